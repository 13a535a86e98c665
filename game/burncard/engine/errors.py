"""Failures that a player can cause, and the reasons for which the rules refuse a move."""

from enum import Enum, auto


class BadInputError(ValueError):
    """Cards, rules, a record or a save that cannot be understood. The message is one line, fit to show as it is."""


class IllegalMoveError(BadInputError):
    """A move that cannot be made now. The game is unchanged."""


class Refusal(Enum):
    """Why the rules refuse a move. `presentation.refusals` has a sentence for each."""

    SHOE_FINISHED = auto()
    GAME_OVER = auto()
    NO_BET_YET = auto()
    NOT_DEALT_YET = auto()
    HAND_IN_PLAY = auto()
    INSURANCE_UNANSWERED = auto()
    INSURANCE_NOT_OFFERED = auto()
    BET_OUTSIDE_LIMITS = auto()
    EMPTY_BET = auto()
    ONLY_ONE_BOX_FREE = auto()
    ONLY_TWO_BOXES_FREE = auto()
    TOO_FEW_CHIPS_TO_BET = auto()
    SPLIT_ACES_GET_ONE_CARD = auto()
    TOO_LATE_TO_DOUBLE = auto()
    NO_DOUBLE_AFTER_SPLIT = auto()
    NO_SOFT_DOUBLE = auto()
    DOUBLE_ONLY_ON_9_TO_11 = auto()
    DOUBLE_ONLY_ON_10_OR_11 = auto()
    TOO_FEW_CHIPS_TO_DOUBLE = auto()
    NO_SPLITTING = auto()
    NOT_A_PAIR = auto()
    BOX_FULL = auto()
    NO_RESPLITTING_ACES = auto()
    TOO_FEW_CHIPS_TO_SPLIT = auto()
    NO_SURRENDER = auto()
    NO_SURRENDER_AFTER_SPLIT = auto()
    TOO_LATE_TO_SURRENDER = auto()
    NO_SURRENDER_AGAINST_ACE = auto()
