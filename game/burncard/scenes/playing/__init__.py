"""The parts that both live tables are made of: the moves, the coach, the count and the menu."""
