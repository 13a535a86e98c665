"""Counting down a deck against the clock."""

import random
from dataclasses import replace
from typing import NamedTuple

from burncard.counting.systems import CountingSystem
from burncard.engine.cards import DECK, Card, shuffled
from burncard.training.drills.progress import BestTime, DrillProgress

GROUP_SIZES = (1, 2, 3)
_HELD_BACK = {1: 6, 2: 6, 3: 7}  # so that the rest divide into whole groups


class CountdownResult(NamedTuple):
    right: bool
    wanted: float  # the right answer
    seconds: float
    new_best: bool
    progress: DrillProgress  # to be saved


class Countdown:
    """One run. Create it as the first cards appear, show `showing`, and call `advance` at each press until `finished`.

    Then ask for the running count, which starts from 0 in every system, and pass it to `answer`. Times are seconds
    on any clock. A few cards are `held_back`, so that the answer cannot be known; show them with the result.
    """

    def __init__(self, generator: random.Random, system: CountingSystem, at_a_time: int, now: float) -> None:
        deck = shuffled(DECK, generator)
        self.system = system
        self.at_a_time = at_a_time  # one of GROUP_SIZES
        self.held_back = tuple(deck[: _HELD_BACK[at_a_time]])
        self.cards = tuple(deck[len(self.held_back) :])
        self.passed = 0  # cards that have been shown and put away
        self._started = self._stopped = now

    @property
    def showing(self) -> tuple[Card, ...]:
        """Empty once the run is finished."""
        return self.cards[self.passed : self.passed + self.at_a_time]

    @property
    def finished(self) -> bool:
        return self.passed == len(self.cards)

    def advance(self, now: float) -> None:
        """The clock stops as the last cards are put away, so typing the answer costs no time."""
        if not self.finished:
            self.passed += self.at_a_time
            self._stopped = now

    def seconds(self, now: float) -> float:
        return max(0.0, (self._stopped if self.finished else now) - self._started)

    def answer(self, count: float, progress: DrillProgress) -> CountdownResult:
        """Only a right answer to a finished run can set a best time."""
        wanted = sum(self.system.tags[card.value - 1] for card in self.cards[: self.passed])
        right, milliseconds = count == wanted, round(1000 * self.seconds(self._stopped))
        best = progress.best_seconds(self.system.key, self.at_a_time)
        new_best = right and self.finished and (best is None or milliseconds / 1000 < best)
        progress = replace(progress, countdown=progress.countdown.after(right))
        if new_best:
            progress = progress.with_best_time(BestTime(self.system.key, self.at_a_time, milliseconds))
        return CountdownResult(right, wanted, milliseconds / 1000, new_best, progress)
