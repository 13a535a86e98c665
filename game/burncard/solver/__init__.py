"""A solitaire deal's par and best, and puzzles. The engine plays every move; this package only chooses them."""
