"""A ramp of bets, and what endless play wins and risks, taking the bankroll as a random walk."""

import math
from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from burncard.engine.moves import BOXES

MAX_UNITS = 1000
MAX_COUNT = 200  # either way from 0
WALK = 5
MAX_WALK = 1000
ROUNDS_AN_HOUR = 100
HOURS = 100  # how far ahead to look
TRIP_HOURS = 8
TARGET_RISK_PERCENT = 5
LUCK = (0.05, 0.5, 0.95)
"""The unlucky, typical and lucky player, by the share who do worse. Nine in ten lie between the ends."""

BetCount = Annotated[int, range(-MAX_COUNT, MAX_COUNT + 1)]


@dataclass(frozen=True, slots=True, order=True)
class BetStep:
    start: BetCount  # the count from which it holds
    units: Annotated[int, range(1, MAX_UNITS + 1)]  # on each box
    boxes: Annotated[int, range(1, len(BOXES) + 1)] = 1

    def __str__(self) -> str:
        return f"{self.start}:{self.boxes}x{self.units}" if self.boxes > 1 else f"{self.start}:{self.units}"


_ONE_UNIT = BetStep(-MAX_COUNT, 1)


@dataclass(frozen=True, slots=True)
class Ramp:
    """The boxes played at each count, and the units on each. Below the first step, the bet is one box of one unit."""

    steps: tuple[BetStep, ...] = ()  # by rising count

    def __post_init__(self) -> None:
        object.__setattr__(self, "steps", tuple(sorted(self.steps)))

    @staticmethod
    def through(units: Mapping[int, int], boxes: Callable[[int], int] = lambda _count: 1) -> "Ramp":
        """The ramp that has these units at these counts, in the fewest steps."""
        steps = [_ONE_UNIT]
        for count in sorted(units):
            if (units[count], boxes(count)) != (steps[-1].units, steps[-1].boxes):
                steps.append(BetStep(count, units[count], boxes(count)))
        return Ramp(tuple(steps[1:]))

    def step(self, count: int) -> BetStep:
        return next((step for step in reversed(self.steps) if count >= step.start), _ONE_UNIT)

    @property
    def flat(self) -> "Ramp":
        """The same boxes, with one unit on each."""
        return Ramp.through({step.start: 1 for step in self.steps}, self.boxes)

    def units(self, count: int) -> int:
        """On each box."""
        return self.step(count).units

    def boxes(self, count: int) -> int:
        return self.step(count).boxes

    @property
    def top(self) -> int:
        """The most units on the table at once."""
        return max((step.boxes * step.units for step in self.steps), default=1)

    def __str__(self) -> str:
        return ",".join(map(str, self.steps))


@dataclass(frozen=True, slots=True)
class Bets:
    """All that a counter does between rounds, by the count that they bet by."""

    ramp: Ramp = Ramp()
    sit_out_below: BetCount | None = None
    leave_below: BetCount | None = None  # before any round but a shoe's first
    walk: Annotated[int, range(MAX_WALK + 1)] = WALK  # the rounds that it takes to reach a fresh shoe

    @property
    def steps_played(self) -> list[BetStep]:
        """The ramp's bets, the one below its first step included, but for those that are sat out."""
        lowest = -MAX_COUNT if self.sit_out_below is None else self.sit_out_below
        return [self.ramp.step(lowest), *(step for step in self.ramp.steps if step.start > lowest)]

    def sits_out(self, count: int) -> bool:
        return self.sit_out_below is not None and count < self.sit_out_below

    def leaves(self, count: int) -> bool:
        return self.leave_below is not None and count < self.leave_below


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
