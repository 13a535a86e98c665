"""Playing cards, their totals, and the numbered shuffle."""

import hashlib
import random
import secrets
from collections.abc import Iterable, Sequence
from datetime import date
from math import floor
from typing import NamedTuple, Self, TypeVar

T = TypeVar("T")

RANKS = "A23456789TJQK"
SUITS = "SHDC"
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


def count_red_sevens(cards: Sequence[Card]) -> int:
    return sum(map(cards.count, RED_SEVENS))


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
