"""How hands and rounds end, what each wins, and the score cards that it earns in the solitaire."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from burncard.engine.cards import Card, Hand
from burncard.engine.money import NOTHING, Tenths
from burncard.engine.rules import Rules, Surrender

HAND_STAKE = Tenths(100)  # every solitaire hand plays for 10 points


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
    """A settled round. Every field but `dealer` and `others` is about the player alone."""

    dealer: tuple[Card, ...]
    hands: tuple[HandResult, ...]
    insurance: Tenths
    net: Tenths
    bets: tuple[Tenths, ...]  # as first placed on boxes 1 to 3
    others: tuple[HandResult, ...] = ()


# Named here because reaching an enum's member through its class is slow.
_BLACKJACK, _WIN, _PUSH = Outcome.BLACKJACK, Outcome.WIN, Outcome.PUSH
_LOSE, _BUST, _SURRENDER = Outcome.LOSE, Outcome.BUST, Outcome.SURRENDER


def settle_hand(hand: Hand, dealer: Hand, rules: Rules) -> tuple[Outcome, Tenths]:
    """How a finished hand ends against the dealer's, and what it wins or loses."""
    stake = hand.stake
    if hand.surrendered:
        too_late = dealer.blackjack and rules.surrender is Surrender.LATE
        return (_LOSE, -stake) if too_late else (_SURRENDER, -stake // 2)
    if dealer.blackjack and rules.original_bets_only and not hand.blackjack:
        return (_PUSH, NOTHING) if hand.extra else (_LOSE, -hand.bet)
    if hand.points > 21:
        return _BUST, -stake
    if hand.blackjack:
        if dealer.blackjack:
            return _PUSH, NOTHING
        return _BLACKJACK, stake * rules.blackjack_pays.tenths // 10
    if dealer.blackjack:
        return _LOSE, -stake
    if dealer.points > 21 or hand.points > dealer.points or len(hand.cards) == rules.charlie:
        return _WIN, stake
    return (_PUSH, NOTHING) if hand.points == dealer.points else (_LOSE, -stake)


def insurance_net(stake: Tenths, dealer_blackjack: bool) -> Tenths:
    return 2 * stake if dealer_blackjack else -stake


class Pile(StrEnum):
    """The solitaire's score piles: winnings and bets."""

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
