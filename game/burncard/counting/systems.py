"""Card-counting systems, declared as data, and how a true count is taken from one."""

import math
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from operator import mul

from burncard.engine.cards import DECK, RED_SEVENS, Card, Counts, Unseen, full_shoe

_ONE_DECK = full_shoe(1)

OWN = "own"
MAX_TAG = 12
MAX_DECK_SUM = 24  # KO's is 4; with much more, a running count says little but how deep the shoe is
MAX_START = 99


@dataclass(frozen=True)
class CountingSystem:
    key: str
    name: str
    tags: tuple[float, ...]  # what a seen ace, two, ... nine, ten-value adds on average, in wholes and halves
    own_start: int | None = None  # the running count of a fresh shoe, where the player chose it
    red_sevens: bool = False  # a red seven counts twice the seven's tag, and a black one nothing
    never_divides: bool = False  # it goes by its running count, although it is balanced

    @staticmethod
    def own(tags: tuple[float, ...], start: int | None = None) -> "CountingSystem":
        return CountingSystem(OWN, "Custom", tags, start)

    @property
    def tags_key(self) -> str:
        """Like `key`, but it also tells one set of the player's own tags from another."""
        return " ".join(f"{tag:g}" for tag in self.tags) if self.key == OWN else self.key

    @cached_property
    def deck_sum(self) -> float:
        return self._sum(_ONE_DECK)

    @property
    def balanced(self) -> bool:
        return self.deck_sum == 0

    @property
    def by_true_count(self) -> bool:
        return self.balanced and not self.never_divides

    @property
    def has_halves(self) -> bool:
        """Whether a running count can end in a half."""
        return any(self.tag(card) % 1 for card in DECK)

    @cached_property
    def deviation(self) -> float:
        """Of the tag of one card from a fresh deck."""
        mean = self.deck_sum / len(DECK)
        return math.sqrt(sum((self.tag(card) - mean) ** 2 for card in DECK) / len(DECK))

    def tag(self, card: Card) -> float:
        tag = self.tags[card.value - 1]
        return 2 * tag * (card in RED_SEVENS) if self.red_sevens and card.value == 7 else tag

    def start(self, decks: int) -> float:
        """An unbalanced count starts low: KO's shoe ends on the sum of one deck, and Red 7's on 0."""
        if self.own_start is not None:
            return self.own_start
        return self.deck_sum * ((0 if self.red_sevens else 1) - decks)

    def running(self, unseen: Counts, decks: int) -> float:
        """Where the unseen cards are only numbers, as in the lab, half of their sevens are taken to be red."""
        to_come = self._sum(unseen)
        if self.red_sevens and isinstance(unseen, Unseen):
            to_come += self.tags[6] * (2 * unseen.red_sevens - unseen[6])
        return self.start(decks) + decks * self.deck_sum - to_come

    def _sum(self, cards: tuple[float, ...]) -> float:
        total: float = sum(map(mul, self.tags, cards))
        return total


SYSTEMS = {
    system.key: system
    for system in (
        CountingSystem("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        CountingSystem("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
        CountingSystem("red-7", "Red 7", (-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1), red_sevens=True),
        CountingSystem("ace-five", "Ace-Five", (-1, 0, 0, 0, 1, 0, 0, 0, 0, 0), never_divides=True),
        CountingSystem("hi-opt-1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        CountingSystem("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        CountingSystem("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        CountingSystem("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        CountingSystem("wong-halves", "Wong Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
        CountingSystem("revere", "Revere Point Count", (-2, 1, 2, 2, 2, 2, 1, 0, 0, -2)),
        CountingSystem("uston-apc", "Uston APC", (0, 1, 2, 2, 3, 2, 2, 1, -1, -3)),
    )
}
HI_LO = SYSTEMS["hi-lo"]


class Rounding(StrEnum):
    FLOOR = "floor"  # −0.3 is −1
    TRUNCATE = "truncate"  # −0.3 is 0
    ROUND = "round"  # halves go away from zero

    def whole(self, number: float) -> int:
        if self is Rounding.ROUND:
            return math.trunc(number + math.copysign(0.5, number))
        return math.floor(number) if self is Rounding.FLOOR else math.trunc(number)


class Resolution(StrEnum):
    """How finely the decks left are judged."""

    EXACT = "exact"
    QUARTER = "quarter"
    HALF = "half"
    WHOLE = "whole"

    @property
    def cards(self) -> int:
        """In one step."""
        return {"exact": 1, "quarter": 13, "half": 26, "whole": 52}[self]

    def judged(self, cards_unseen: int) -> int:
        """The cards that the player takes to be left: the nearest step, with halves going up, and at least one."""
        step = self.cards
        return max(1, (2 * cards_unseen + step) // (2 * step)) * step


@dataclass(frozen=True)
class TrueCounting:
    """A system, and the way in which its running count becomes the count that hands are played by."""

    system: CountingSystem = HI_LO
    rounding: Rounding = Rounding.FLOOR
    resolution: Resolution = Resolution.EXACT

    def true(self, unseen: Counts, decks: int) -> float | None:
        """The true count before rounding. None if the system has none, or nothing is unseen."""
        if not self.system.by_true_count or not any(unseen):
            return None
        return self.system.running(unseen, decks) * len(DECK) / self.resolution.judged(sum(unseen))

    def count(self, unseen: Counts, decks: int) -> int:
        """The count that indices go by: the rounded true count, or else the running count rounded down."""
        return self.count_from(self.system.running(unseen, decks), sum(unseen))

    def count_from(self, running: float, cards_unseen: int) -> int:
        if not self.system.by_true_count:
            return math.floor(running)
        return self.rounding.whole(running * len(DECK) / self.resolution.judged(cards_unseen))
