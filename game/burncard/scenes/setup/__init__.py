"""Choosing rules and options, and looking after saved data."""
