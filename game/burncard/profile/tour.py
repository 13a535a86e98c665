"""The player's way through the tour. It never touches their chips, statistics or history."""

from collections.abc import Callable
from dataclasses import replace

from burncard.presentation.tour.stop import Stop
from burncard.presentation.tour.stops import STOPS
from burncard.profile.keeper import Keeper
from burncard.training.tour.progress import Attempt, TourProgress


class Tour:
    def __init__(self, saved: Keeper) -> None:
        self._saved = saved

    @property
    def _progress(self) -> TourProgress:
        return self._saved.profile.tour

    def stars(self, stop: Stop) -> int:
        return self._progress.stars(stop.name)

    @property
    def all_stars(self) -> int:
        return sum(map(self.stars, STOPS))

    @property
    def begun(self) -> bool:
        return bool(self._progress.earned or self._progress.attempts)

    def is_open(self, stop: Stop) -> bool:
        """A shut stop's test can still be taken."""
        place = STOPS.index(stop)
        return not place or any(map(self.stars, STOPS[place - 1 : place + 1]))

    @property
    def next_stop(self) -> Stop | None:
        """That of a test under way, else the one after the furthest passed, else any that was skipped."""
        furthest = max((place for place, stop in enumerate(STOPS) if self.stars(stop)), default=0)
        waiting = (stop for stop in STOPS[furthest:] + STOPS if not self.stars(stop))
        return self.unfinished or next(waiting, None)

    @property
    def unfinished(self) -> Stop | None:
        """The stop whose test was last played, if that is not over."""
        latest = [attempt.stop for attempt in self._progress.attempts[-1:]]
        return next((stop for stop in STOPS if stop.name in latest), None)

    def attempt(self, stop: Stop) -> Attempt | None:
        return self._progress.attempt(stop.name)

    def keep(self, attempt: Attempt) -> None:
        """Playing a test leaves the free tables, so that a reload comes back to the test."""
        self._saved.update(
            lambda profile: replace(
                profile, tour=profile.tour.with_attempt(attempt), settings=replace(profile.settings, last_table=None)
            )
        )

    def abandon(self, stop: Stop) -> None:
        self._change(lambda progress: progress.without_attempt(stop.name))

    def finish(self, stop: Stop, stars: int) -> None:
        self._change(lambda progress: progress.with_result(stop.name, stars))

    @property
    def decor(self) -> Stop | None:
        """The stop whose felt and card back have been chosen for free play."""
        return next((stop for stop in STOPS if stop.name == self._progress.decor and self.stars(stop)), None)

    def choose_decor(self, stop: Stop | None) -> None:
        self._change(lambda progress: replace(progress, decor=stop.name if stop else ""))

    def _change(self, change: Callable[[TourProgress], TourProgress]) -> None:
        self._saved.update(lambda profile: replace(profile, tour=change(profile.tour)))
