"""Odds, charts, counts, reviews, the solver, drills and simulation."""
