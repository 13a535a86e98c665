"""What a player can do. str(move) is its form in a record."""

from enum import StrEnum
from typing import NamedTuple

from burncard.engine.money import NO_CHIPS, Chips

BOXES = (1, 2, 3)
MIN_BET, MAX_BET = Chips(1), Chips(200)  # unless the rules say otherwise
MAX_OTHERS = 6
TABLE_BOXES = 7  # the player's and the other players' together


class Action(StrEnum):
    BET = "bet"  # in a list of legal moves it stands for any Bet
    DEAL = "deal"
    INSURE = "insure"
    DECLINE = "decline"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


class Bet(NamedTuple):
    """The whole chips bet on each box. 0 leaves a box empty."""

    box1: Chips = NO_CHIPS
    box2: Chips = NO_CHIPS
    box3: Chips = NO_CHIPS

    def __str__(self) -> str:
        return f"bet {self.box1} {self.box2} {self.box3}"


Move = Action | Bet
