"""The tour: its tests, and how far the player has come."""
