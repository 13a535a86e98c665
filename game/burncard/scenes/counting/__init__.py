"""The player's method, and the count at the tables."""
