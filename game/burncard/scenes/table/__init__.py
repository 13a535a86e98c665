"""Showing a game on a table, whoever is playing it."""
