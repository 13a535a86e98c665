"""Challenges between friends."""
