"""A solitaire deal's par and best, and puzzles."""
