"""Arriving, and choosing what to do."""
