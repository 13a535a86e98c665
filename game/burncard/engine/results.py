"""How hands and rounds end."""

from enum import StrEnum
from typing import NamedTuple

from burncard.engine.cards import Card
from burncard.engine.money import Tenths


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


class HandResult(NamedTuple):
    box: int
    cards: tuple[Card, ...]
    outcome: Outcome
    net: Tenths
    doubled: bool


class RoundResult(NamedTuple):
    """All but `dealer` and `others` is the player's alone."""

    dealer: tuple[Card, ...]
    hands: tuple[HandResult, ...]
    insurance: Tenths
    net: Tenths
    bets: tuple[Tenths, ...]  # as first placed on boxes 1 to 3
    others: tuple[HandResult, ...] = ()
