"""Card-counting systems, declared as data, and the bets that a count calls for."""

import math
from dataclasses import dataclass
from functools import cached_property
from operator import mul

from burncard.engine.cards import DECK, Counts, count_values

_ONE_DECK = count_values(DECK)
INSURANCE_LEVEL = 3
SPREADS = (2, 4, 8, 12)
"""The top bet of each spread on offer, in units."""


@dataclass(frozen=True)
class CountingSystem:
    key: str
    name: str
    tags: tuple[float, ...]  # what a seen ace, two, ... nine, ten-value adds
    hi_lo_ratio: float = 1  # about how many of its points say as much as one of Hi-Lo's

    @cached_property
    def deck_sum(self) -> float:
        return self._sum(_ONE_DECK)

    @property
    def balanced(self) -> bool:
        return self.deck_sum == 0

    def start(self, decks: int) -> float:
        """An unbalanced count starts low, so that every shoe ends on the sum of one deck: KO's 4 − 4 × decks."""
        return self.deck_sum * (1 - decks)

    def running(self, unseen: Counts, decks: int) -> float:
        return self.start(decks) + decks * self.deck_sum - self._sum(unseen)

    def true(self, unseen: Counts, decks: int) -> float | None:
        """The running count for each deck unseen. None if the system is unbalanced or nothing is unseen."""
        if not self.balanced or not any(unseen):
            return None
        return self.running(unseen, decks) * len(DECK) / sum(unseen)

    def count(self, unseen: Counts, decks: int) -> int:
        """The count that indices and bets go by: the true count rounded down, or an unbalanced running count."""
        return self.count_from(self.running(unseen, decks), sum(unseen))

    def count_from(self, running: float, cards_unseen: int) -> int:
        return math.floor(running * len(DECK) / cards_unseen if self.balanced and cards_unseen else running)

    def _sum(self, cards: Counts) -> float:
        total: float = sum(map(mul, self.tags, cards))
        return total


SYSTEMS = {
    system.key: system
    for system in (
        CountingSystem("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        CountingSystem("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
        CountingSystem("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2), hi_lo_ratio=1.5),
        CountingSystem("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2), hi_lo_ratio=1.6),
        CountingSystem("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2), hi_lo_ratio=1.7),
        CountingSystem("wong-halves", "Wong Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}


def units_at_level(level: int, spread: int) -> int:
    """One unit up to a Hi-Lo true count of +1, then rising evenly to the whole spread at +5."""
    return max(1, min(spread, 1 + math.ceil((spread - 1) * (level - 1) / 4)))
