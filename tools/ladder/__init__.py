"""Picks the ladder's puzzles by searching deals, and writes them to `solver/ladder.json`."""
