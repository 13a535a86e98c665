"""What a player can do. str(move) is its form in a record."""

from enum import StrEnum
from typing import NamedTuple

BOXES = (1, 2, 3)
MAX_BET = 200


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
    """Whole chips on each box; 0 leaves it empty."""

    box1: int = 0
    box2: int = 0
    box3: int = 0

    def __str__(self) -> str:
        return f"bet {self.box1} {self.box2} {self.box3}"


Move = Action | Bet
