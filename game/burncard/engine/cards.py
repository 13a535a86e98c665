"""Playing cards, hands and their totals, and the numbered shuffle."""

import hashlib
import random
import secrets
from collections.abc import Iterable, Sequence
from datetime import date
from math import floor
from typing import NamedTuple, Self, TypeVar

from burncard.engine.money import NOTHING, Tenths

T = TypeVar("T")

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)
MAX_DEAL = 999_999_999

Counts = tuple[int, ...]
"""Ten numbers of cards: aces, twos, ... nines, ten-values."""


class Card(NamedTuple):
    rank: str
    suit: str
    value: int  # an ace is 1

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank, suit, min(place + 1, 10)) for suit in SUITS for place, rank in enumerate(RANKS))
RED_SEVENS = Card("7", "H", 7), Card("7", "D", 7)


class Total(NamedTuple):
    points: int
    soft: bool


def total_of(cards: Iterable[Card]) -> Total:
    values = [card.value for card in cards]
    hard = sum(values)
    soft = hard <= 11 and 1 in values
    return Total(hard + 10 * soft, soft)


def is_pair(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and cards[0].value == cards[1].value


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


def count_values(cards: Iterable[Card]) -> Counts:
    counts = [0] * 10
    for card in cards:
        counts[card.value - 1] += 1
    return tuple(counts)


class Unseen(tuple[int, ...]):
    """The counts of a real game's unseen cards, which also know what one counting system asks of their colours."""

    red_sevens: int

    @classmethod
    def of(cls, counts: Iterable[int], red_sevens: int) -> Self:
        unseen = cls(counts)
        unseen.red_sevens = red_sevens
        return unseen


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


def shuffled(cards: Iterable[T], generator: random.Random) -> list[T]:
    """A Fisher-Yates shuffle on random(), the only part of the generator that Python keeps stable across versions."""
    order = list(cards)
    draw = generator.random
    for i in range(len(order) - 1, 0, -1):
        j = floor(draw() * (i + 1))
        order[i], order[j] = order[j], order[i]
    return order


def new_deal_number() -> int:
    """A number from the system's entropy, because pygbag seeds the global generator alike for every visitor."""
    return secrets.randbelow(MAX_DEAL + 1)


def daily_deal(day: date) -> int:
    """That day's deal number, the same for everyone. It is a hash, so that nobody can guess it and play it early."""
    digest = hashlib.sha256(f"burncard daily {day.isoformat()}".encode()).digest()
    return int.from_bytes(digest[:8], "big") % (MAX_DEAL + 1)
