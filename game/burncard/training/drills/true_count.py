"""Turning a running count into a true count by the look of the discard tray."""

import math
import random
from dataclasses import replace
from typing import NamedTuple

from burncard.counting.systems import SYSTEMS, CountingSystem
from burncard.engine.cards import DECK, full_shoe
from burncard.training.drills.progress import DrillProgress

SHOE_SIZES = (1, 2, 6, 8)
_DEALT_PERCENT = (15, 80)
_EYE_ERROR = 1 / 4  # of a step
_LEAST_COUNT = 3  # any divisor gives about the same answer for less
_MOST_DEVIATIONS = 3  # a running count further out than this is hardly ever met


def eye_step(decks: int) -> float:
    """Counters judge the tray in half decks, and in quarters with one or two decks."""
    return 1 / 4 if decks <= 2 else 1 / 2


def true_counts_by_eye(running: float, unseen: int, decks: int) -> range:
    """What someone may fairly say who judges the decks left to the nearest step, or nearly so, and rounds down."""
    step = eye_step(decks)
    steps = unseen / (len(DECK) * step)
    judged = (steps or 1, *(max(1, round(steps + error)) for error in (-_EYE_ERROR, _EYE_ERROR)))
    counts = [math.floor(round(running / (each * step), 9)) for each in judged]
    return range(min(counts), max(counts) + 1)


class TrueCountResult(NamedTuple):
    right: bool
    progress: DrillProgress  # to be saved


class TrueCountQuestion:
    """Show a tray that holds `discards` cards out of `decks` decks, and the `running` count; ask for a whole number.

    After `answer`, the working is running ÷ `decks_left` = `exact`, and any number in `accepted` was right.
    An unbalanced system has no true count, so Hi-Lo stands in: name `system` on screen.
    """

    def __init__(self, generator: random.Random, system: CountingSystem, decks: int) -> None:
        self.system = system if system.balanced else SYSTEMS["hi-lo"]
        self.decks = decks  # 1 to 8; SHOE_SIZES are the usual ones
        size = decks * len(DECK)
        squares = sum(count * tag**2 for count, tag in zip(full_shoe(decks), self.system.tags, strict=True))
        self.running: float = 0
        while not self.running:  # the depth comes first, so that every depth is asked and no one divisor will do
            self.discards = size * generator.randint(*_DEALT_PERCENT) // 100
            most = round(_MOST_DEVIATIONS * math.sqrt(squares * self.discards * (size - self.discards)) / size)
            self.running = generator.choice([each for each in range(-most, most + 1) if self._tells_skill(each)] or [0])

    def _tells_skill(self, running: int) -> bool:
        """Few answers are right, not dividing gives none of them, and the working does not seem to round up."""
        accepted = true_counts_by_eye(running, self._unseen, self.decks)
        lazy = abs(running) < _LEAST_COUNT or 0 in accepted or running in accepted
        return len(accepted) <= 2 and not lazy and round(running / self.decks_left, 9) % 1 < 0.95

    @property
    def _unseen(self) -> int:
        return self.decks * len(DECK) - self.discards

    @property
    def decks_left(self) -> float:
        return self.decks - self.discards / len(DECK)

    @property
    def exact(self) -> float:
        return round(self.running / self.decks_left, 9)

    @property
    def accepted(self) -> range:
        return true_counts_by_eye(self.running, self._unseen, self.decks)

    def answer(self, true_count: float, progress: DrillProgress) -> TrueCountResult:
        right = self.accepted[0] <= true_count <= self.accepted[-1]
        return TrueCountResult(right, replace(progress, true_count=progress.true_count.after(right)))
