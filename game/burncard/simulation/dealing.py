"""The numbered shuffles as rows of numbers for the loop, in plain Python."""

import random
from collections.abc import Callable, MutableSequence, Sequence
from itertools import accumulate
from typing import Protocol

from burncard.engine.cards import DECK, shuffled
from burncard.simulation import loop
from burncard.simulation.loop import Lookups, LoopRules, Shoes
from burncard.simulation.setup import next_deal

PADDING = 240
"""More cards than a round can take."""

DECK_VALUES = [card.value for card in DECK]


class Machine(Protocol):
    """What differs when the loop is compiled: how its numbers are held, and how the shoes are shuffled."""

    tables: Lookups

    @property
    def play(self) -> Callable[..., tuple[int, int, int, int, int]]: ...
    def zeros(self, length: int) -> MutableSequence[int]: ...
    def deal(self, source: random.Random, shoes: int) -> tuple[Sequence[int], Shoes]:
        """The next so many deal numbers, and their shoes."""


class PlainMachine:
    play = staticmethod(loop.play)

    def __init__(self, game: LoopRules, tables: Lookups, start: int) -> None:
        self.tables = tables
        self._start = start
        self._values = DECK_VALUES * (game.size // len(DECK))
        self._left = cards_left(game.size)

    def zeros(self, length: int) -> MutableSequence[int]:
        return [0] * length

    def deal(self, source: random.Random, shoes: int) -> tuple[Sequence[int], Shoes]:
        deals = [next_deal(source) for _ in range(shoes)]
        orders = [shuffled(self._values, random.Random(deal)) for deal in deals]
        tag, tens, zeros = self.tables.tags.__getitem__, [10] * PADDING, [0] * PADDING
        running = [[*accumulate(map(tag, order), initial=self._start), *zeros] for order in orders]
        return deals, Shoes([order + tens for order in orders], running, self._left)


def cards_left(size: int) -> list[int]:
    return [*range(size, -1, -1), *[1] * PADDING]


def restock(shoes: Shoes, shoe: int, deal: int, discards: int, tags: Sequence[int]) -> None:
    """Fill a shoe's padding as the engine goes on when it empties: with its discards shuffled, then fresh decks."""
    size = int(shoes.left[0])
    empty, generator = int(shoes.running[shoe][size]), random.Random(deal)
    stock = shuffled(DECK_VALUES * (size // len(DECK)), generator)[:discards]
    cards: list[int] = []
    running: list[int] = []
    left: list[int] = []
    while len(cards) < PADDING:
        stock = shuffled(stock or DECK_VALUES, generator)
        counts = list(accumulate(tags[value] for value in stock))
        cards += stock
        running += [empty - counts[-1] + count for count in counts]
        left += range(len(stock) - 1, -1, -1)
        stock = []
    shoes.cards[shoe][size:] = cards[:PADDING]
    shoes.running[shoe][size + 1 :] = running[:PADDING]
    shoes.left[size + 1 :] = left[:PADDING]
