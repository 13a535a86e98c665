"""Failures that a player can cause. Each message is one line, fit to show as it is."""


class BadInputError(ValueError):
    """Cards, rules, a record or a save that cannot be understood."""


class IllegalMoveError(BadInputError):
    """A move that the rules refuse. The game is unchanged."""
