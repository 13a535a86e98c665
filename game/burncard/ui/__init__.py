"""Widgets, art, animation and sound. Knows no rules."""
