"""Failures that a player can cause."""


class BadInputError(ValueError):
    """Cards, rules, a record or a save that cannot be understood. The message is one line, fit to show as it is."""


class IllegalMoveError(BadInputError):
    """A move that cannot be made now. The game is unchanged."""
