"""The units bet at each count. A count is the true count rounded down, or an unbalanced system's running count."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

MAX_UNITS = 1000
MAX_COUNT = 200  # either way from 0


class Step(NamedTuple):
    start: int  # the count from which it holds
    units: int


@dataclass(frozen=True, slots=True)
class Ramp:
    """One unit below the first step."""

    steps: tuple[Step, ...] = ()  # by rising count

    @staticmethod
    def through(units: Mapping[int, int]) -> "Ramp":
        """With these units at these counts, in the fewest steps."""
        steps = [Step(-MAX_COUNT, 1)]
        for count in sorted(units):
            if units[count] != steps[-1].units:
                steps.append(Step(count, units[count]))
        return Ramp(tuple(steps[1:]))

    def units(self, count: int) -> int:
        return next((step.units for step in reversed(self.steps) if count >= step.start), 1)

    @property
    def top(self) -> int:
        return max((step.units for step in self.steps), default=1)

    def __str__(self) -> str:
        return ",".join(f"{start}:{units}" for start, units in self.steps)
