"""The tour: its map, lessons and tests."""
