"""The solitaire's two score piles, and what each card in them is worth."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from burncard.engine.money import Tenths
from burncard.engine.results import HandResult, Outcome
from burncard.engine.rules import Rules

HAND_STAKE = Tenths(100)  # every solitaire hand plays for 10 points


class Pile(StrEnum):
    W = "W"
    B = "B"


class Pose(StrEnum):
    UPRIGHT = "upright"
    SIDEWAYS = "sideways"
    FACE_UP = "face_up"


class PileMark(NamedTuple):
    """One score card: where it lies, and how."""

    pile: Pile
    pose: Pose

    def worth(self, rules: Rules) -> Tenths:
        if self.pile is Pile.B:
            return Tenths({Pose.UPRIGHT: -300, Pose.SIDEWAYS: -100, Pose.FACE_UP: -50}[self.pose])
        return Tenths({Pose.UPRIGHT: 100, Pose.SIDEWAYS: 10 * rules.blackjack_pays.tenths, Pose.FACE_UP: 50}[self.pose])


def worth_of(marks: Iterable[PileMark], rules: Rules) -> Tenths:
    return Tenths(sum(mark.worth(rules) for mark in marks))


def winning_poses(hand: HandResult) -> tuple[Pose, ...]:
    """How a hand's own first cards go to W."""
    match hand.outcome:
        case Outcome.BLACKJACK:
            return Pose.UPRIGHT, Pose.SIDEWAYS
        case Outcome.WIN:
            return (Pose.UPRIGHT,) * (3 if hand.doubled else 2)
        case Outcome.PUSH:
            return (Pose.UPRIGHT,)
        case Outcome.SURRENDER:
            return (Pose.FACE_UP,)
        case _:
            return ()
