"""The parts that the player's own two tables share: the coach, the grades, the count and the menu."""
