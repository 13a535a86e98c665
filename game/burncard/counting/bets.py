"""A ramp of bets, and what endless play wins and risks, taking the bankroll as a random walk."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

MAX_UNITS = 1000
MAX_COUNT = 200  # either way from 0


class BetStep(NamedTuple):
    start: int  # the count from which it holds
    units: int


@dataclass(frozen=True, slots=True)
class Ramp:
    """The units bet at each count. Below the first step, the bet is one unit."""

    steps: tuple[BetStep, ...] = ()  # by rising count

    @staticmethod
    def through(units: Mapping[int, int]) -> "Ramp":
        """The ramp that has these units at these counts, in the fewest steps."""
        steps = [BetStep(-MAX_COUNT, 1)]
        for count in sorted(units):
            if units[count] != steps[-1].units:
                steps.append(BetStep(count, units[count]))
        return Ramp(tuple(steps[1:]))

    def units(self, count: int) -> int:
        return next((step.units for step in reversed(self.steps) if count >= step.start), 1)

    @property
    def top(self) -> int:
        return max((step.units for step in self.steps), default=1)

    def __str__(self) -> str:
        return ",".join(f"{start}:{units}" for start, units in self.steps)


ROUNDS_AN_HOUR = 100
HOURS = 100  # how far ahead to look
TRIP_HOURS = 8
LUCK = (0.05, 0.5, 0.95)
"""The unlucky, typical and lucky player, by the share who do worse. Nine in ten lie between the ends."""


def normal_below(deviations: float) -> float:
    return math.erfc(-deviations / math.sqrt(2)) / 2


class Outlook(NamedTuple):
    """The mean and deviation of a round's net in chips, counting the rounds sat out."""

    mean: float
    deviation: float

    @property
    def score(self) -> float:
        return 1_000_000 * (self.mean / self.deviation) ** 2 if self.mean > 0 and self.deviation else 0.0

    @property
    def n0(self) -> float | None:
        """The rounds after which the expected win equals one deviation. None where there is no win to expect."""
        return (self.deviation / self.mean) ** 2 if self.mean > 0 else None

    def after(self, rounds: float) -> "Outlook":
        return Outlook(self.mean * rounds, self.deviation * math.sqrt(rounds))

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing so many chips."""
        if self.mean <= 0:
            return 1.0
        return math.exp(-2 * self.mean * bankroll / self.deviation**2) if self.deviation else 0.0

    def risk_within(self, bankroll: float, rounds: float, left: float = 0) -> float:
        """The chance of losing the bankroll at any time in so many rounds, or of ending them with at most `left`."""
        mean, deviation = self.after(rounds)
        if not deviation:
            return float(bankroll + mean <= left)
        ends_low = normal_below((left - bankroll - mean) / deviation)
        # Those that lose it all and would have come back, by reflection. In logarithms, as both factors can be extreme.
        mirrored = normal_below((mean - bankroll - left) / deviation)
        came_back = math.exp(math.log(mirrored) - 2 * mean * bankroll / deviation**2) if mirrored else 0.0
        return min(1.0, ends_low + came_back)

    def bankroll_after(self, bankroll: float, rounds: float, share: float) -> int:
        """A percentile of the bankroll after so many rounds: 0.05 is the 5th. A player who loses it all stops."""
        mean, deviation = self.after(rounds)
        chips = range(max(0, math.ceil(bankroll + mean + 5 * deviation)))
        return bisect_left(chips, share, key=lambda left: self.risk_within(bankroll, rounds, left))
