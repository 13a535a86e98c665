"""The player's drills and their way through the tour. Neither touches their chips, statistics or history."""

from dataclasses import replace

from burncard.profile.keeper import Kept
from burncard.training.progress import Attempt, DrillProgress, Earned, TourProgress
from burncard.training.sitting import Exercise, Mark, Q, Save
from burncard.training.tour import STOP_NAMED, STOPS, Stop


class Drills(Kept[DrillProgress], Save):
    """Each drill's tally under its name, and whatever else its exercise remembers."""

    def note(self, name: str, exercise: Exercise[Q], mark: Mark[Q]) -> None:
        self.update(lambda old: exercise.remember(mark, old.with_answer(name, mark.right)))


class Tour(Kept[TourProgress], Save):
    """The stars earned at each stop, the tests under way, and the felt that has been chosen."""

    def stars(self, stop: Stop) -> int:
        return _stars(self.value, stop)

    @property
    def all_stars(self) -> int:
        return sum(map(self.stars, STOPS))

    @property
    def begun(self) -> bool:
        return bool(self.value.earned or self.value.attempts)

    def is_open(self, stop: Stop) -> bool:
        """A star here or at the stop before opens a stop's lesson. Its test can be taken in any case."""
        place = STOPS.index(stop)
        return not place or any(map(self.stars, STOPS[place - 1 : place + 1]))

    @property
    def next_stop(self) -> Stop | None:
        """The stop of a test under way, else the one after the furthest passed, else any that was skipped."""
        furthest = max((place for place, stop in enumerate(STOPS) if self.stars(stop)), default=0)
        waiting = (stop for stop in STOPS[furthest:] + STOPS if not self.stars(stop))
        return self.unfinished or next(waiting, None)

    @property
    def unfinished(self) -> Stop | None:
        """The stop whose test was last played, if that is not over."""
        attempts = self.value.attempts
        return STOP_NAMED.get(attempts[-1].stop) if attempts else None

    def attempt(self, name: str) -> Attempt | None:
        return next((each for each in self.value.attempts if each.stop == name), None)

    def keep(self, attempt: Attempt) -> None:
        """Save a test under way. That leaves the free tables, so that a reload comes back to the test."""
        old = self._keeper.latest()
        tour = replace(old.tour, attempts=(*_other_attempts(old.tour, attempt.stop), attempt))
        settings, puzzles = replace(old.settings, last_table=None), replace(old.puzzles, left_open=None)
        self._keeper.save(replace(old, tour=tour, settings=settings, puzzles=puzzles))

    def abandon(self, stop: Stop) -> None:
        self.update(lambda old: replace(old, attempts=_other_attempts(old, stop.name)))

    def finish(self, stop: Stop, stars: int) -> None:
        """End a test. A worse result than before takes nothing away."""

        def finished(old: TourProgress) -> TourProgress:
            others = (each for each in old.earned if each.stop != stop.name)
            best = Earned(stop.name, max(stars, _stars(old, stop)))
            return replace(old, earned=(*others, best), attempts=_other_attempts(old, stop.name))

        self.update(finished)

    @property
    def decor(self) -> Stop | None:
        """The stop whose felt and card back have been chosen for free play."""
        stop = STOP_NAMED.get(self.value.decor)
        return stop if stop and self.stars(stop) else None

    def choose_decor(self, stop: Stop | None) -> None:
        self.update(lambda old: replace(old, decor=stop.name if stop else ""))


def _stars(progress: TourProgress, stop: Stop) -> int:
    return max((each.stars for each in progress.earned if each.stop == stop.name), default=0)


def _other_attempts(progress: TourProgress, name: str) -> tuple[Attempt, ...]:
    return tuple(each for each in progress.attempts if each.stop != name)
