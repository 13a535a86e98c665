"""Turning a running count into a true count by the look of the discard tray."""

import math
import random
from dataclasses import replace
from typing import NamedTuple

from game.coach.counting import SYSTEMS, CountingSystem
from game.coach.drills.progress import DrillProgress
from game.engine.cards import DECK, shuffled

SHOE_SIZES = (1, 2, 6, 8)
_DEALT_PERCENT = (15, 75)


class TrueCountResult(NamedTuple):
    right: bool
    progress: DrillProgress  # to be saved


class TrueCountQuestion:
    """Show a tray that holds `discards` cards out of `decks` decks, and the `running` count; ask for a whole number.

    After `answer`, the working is running ÷ `decks_left` = `exact`, and any number in `accepted` was right.
    The cards are a real shuffle. An unbalanced system has no true count, so Hi-Lo stands in: name `system` on screen.
    """

    def __init__(self, generator: random.Random, system: CountingSystem, decks: int) -> None:
        self.system = system if system.balanced else SYSTEMS["hi-lo"]
        self.decks = decks  # 1 to 8; SHOE_SIZES are the usual ones
        self.running: float = 0
        while abs(self.running) < 2:  # anything less needs no dividing
            shoe = shuffled(DECK * decks, generator)
            self.discards = len(shoe) * generator.randint(*_DEALT_PERCENT) // 100
            self.running = sum(self.system.tags[card.value - 1] for card in shoe[: self.discards])

    @property
    def decks_left(self) -> float:
        return self.decks - self.discards / len(DECK)

    @property
    def exact(self) -> float:
        return self.running / self.decks_left

    @property
    def accepted(self) -> range:
        """Right for someone who judges the tray to the nearest half deck and then rounds either way.

        With one or two decks it is to the nearest quarter, as counters do there.
        """
        slack = 1 / 8 if self.decks <= 2 else 1 / 4
        low, high = sorted(self.running / (self.decks_left + error) for error in (-slack, slack))
        return range(math.floor(low), math.ceil(high) + 1)

    def answer(self, true_count: float, progress: DrillProgress) -> TrueCountResult:
        right = self.accepted[0] <= true_count <= self.accepted[-1]
        return TrueCountResult(right, replace(progress, true_count=progress.true_count.after(right)))
