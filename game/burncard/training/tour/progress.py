"""What is saved of the tour. Stops go by name, so more can be added anywhere in it."""

from dataclasses import dataclass, replace
from typing import Annotated

from burncard.engine.moves import Action
from burncard.training.stars import STAR_PERCENTS


@dataclass(frozen=True, slots=True)
class Earned:
    stop: str
    stars: Annotated[int, range(len(STAR_PERCENTS) + 1)]


@dataclass(frozen=True, slots=True)
class Attempt:
    """A test under way. Its cards all follow from the seed, so replaying the moves restores it."""

    stop: str
    seed: int
    moves: tuple[Action, ...] = ()
    missed: tuple[int, ...] = ()  # the decisions, counted from 0, at which a wrong move was tried first


@dataclass(frozen=True, slots=True)
class TourProgress:
    earned: tuple[Earned, ...] = ()  # the best of each test that has been finished
    attempts: tuple[Attempt, ...] = ()  # one a stop at most, the latest last
    decor: str = ""  # the stop whose felt and card back the casino table wears

    def stars(self, stop: str) -> int:
        return max((each.stars for each in self.earned if each.stop == stop), default=0)

    def attempt(self, stop: str) -> Attempt | None:
        return next((each for each in self.attempts if each.stop == stop), None)

    def with_attempt(self, attempt: Attempt) -> "TourProgress":
        return replace(self, attempts=(*self.without_attempt(attempt.stop).attempts, attempt))

    def without_attempt(self, stop: str) -> "TourProgress":
        return replace(self, attempts=tuple(each for each in self.attempts if each.stop != stop))

    def with_result(self, stop: str, stars: int) -> "TourProgress":
        """A worse result takes nothing away."""
        others = (each for each in self.earned if each.stop != stop)
        return replace(self.without_attempt(stop), earned=(*others, Earned(stop, max(stars, self.stars(stop)))))
