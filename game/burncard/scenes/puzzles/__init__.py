"""The puzzles: their table, the ladder, and the ways to open one."""
