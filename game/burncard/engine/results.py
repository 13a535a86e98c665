"""A hand in play, how it ends against the dealer's, and the score cards that it earns in the solitaire."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from burncard.engine.cards import DECK, Card
from burncard.engine.rules import NOTHING, Rules, Surrender, Tenths

HAND_STAKE = Tenths(100)  # every solitaire hand plays for 10 points


class Hand:
    """A hand, whose total is kept up to date as cards arrive because every rule asks for it."""

    __slots__ = ("bet", "blackjack", "box", "cards", "doubled", "extra", "from_split", "points", "soft", "surrendered")

    def __init__(self, box: int = 0, bet: Tenths = NOTHING, from_split: bool = False) -> None:
        self.box = box  # the player's are 1 to 3; other players' count up to -1
        self.bet = bet
        self.from_split = from_split
        self.extra = False  # a split added it to its box
        self.cards: list[Card] = []
        self.points = 0
        self.soft = False
        self.blackjack = False
        self.doubled = False
        self.surrendered = False

    @staticmethod
    def of(values: tuple[int, ...], from_split: bool = False) -> "Hand":
        hand = Hand(from_split=from_split)
        for value in values:
            hand.add(DECK[value - 1])
        return hand

    def add(self, card: Card) -> None:
        self.cards.append(card)
        points = self.points + card.value
        if points <= 11 and card.value == 1:
            points += 10
            self.soft = True
        elif points > 21 and self.soft:
            points -= 10
            self.soft = False
        self.points = points
        self.blackjack = points == 21 and len(self.cards) == 2 and not self.from_split

    def copy(self) -> "Hand":
        other = Hand(self.box, self.bet, self.from_split)
        other.cards = self.cards.copy()
        other.points, other.soft, other.blackjack = self.points, self.soft, self.blackjack
        other.doubled, other.surrendered, other.extra = self.doubled, self.surrendered, self.extra
        return other

    def halves(self) -> list["Hand"]:
        """The two one-card hands that a split makes."""
        halves = [Hand(self.box, self.bet, from_split=True) for _ in self.cards]
        for half, card in zip(halves, self.cards, strict=True):
            half.add(card)
        halves[0].extra, halves[1].extra = self.extra, True
        return halves

    @property
    def stake(self) -> Tenths:
        return 2 * self.bet if self.doubled else self.bet

    @property
    def split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == 1

    @property
    def standing(self) -> bool:
        """Whether the hand is still in the round, being neither bust nor surrendered."""
        return self.points <= 21 and not self.surrendered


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
