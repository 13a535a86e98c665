"""A figure's whole course in a bounded space, for a graph."""

from dataclasses import dataclass, replace
from typing import Annotated

from burncard.engine.money import NOTHING, Tenths
from burncard.training.drills.progress import Count

MAX_SAMPLES = 200


@dataclass(frozen=True, slots=True)
class Series:
    """Every `step`th value is kept. When there are too many, every other one goes and the step doubles."""

    samples: tuple[Tenths, ...] = ()
    step: Annotated[int, range(1, 10**15)] = 1
    length: Count = 0
    latest: Tenths = NOTHING

    def with_value(self, value: Tenths) -> "Series":
        samples, step = self.samples, self.step
        if self.length % step == 0:
            samples += (value,)
        if len(samples) > MAX_SAMPLES:
            samples, step = samples[::2], 2 * step
        return replace(self, samples=samples, step=step, length=self.length + 1, latest=value)

    def points(self) -> list[tuple[int, Tenths]]:
        """(rounds or games played, value) from the start to the latest: none, or at least two."""
        last = self.length - 1
        earlier = [(place * self.step, value) for place, value in enumerate(self.samples) if place * self.step < last]
        return [*earlier, (last, self.latest)] if earlier else []
