"""Builds the site, in each of its forms. Run it as `python dev.py web`."""
