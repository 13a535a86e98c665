"""The lab: any hand, and any table, away from a game."""
