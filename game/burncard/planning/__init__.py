"""Bet plans, priced from a simulation of one method at one table."""
