"""The way through a stop: its lesson, its test and its result. Each opens over the map."""

from collections.abc import Callable, Sequence
from functools import partial

from burncard.presentation.tour.stop import Stop
from burncard.presentation.tour.stops import STOPS
from burncard.presentation.tour.words import Score
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.kit.dialog import Notice
from burncard.scenes.routes import Route
from burncard.scenes.tour.lesson import LessonScene
from burncard.scenes.tour.result import TestResult
from burncard.training.tour.counting import BetTest, CountTest, IndexTest, RehearsalTest
from burncard.training.tour.hands import HandsTest
from burncard.ui.form import Button, default_button
from burncard.ui.sheet import Control


def open_tour(shell: Shell) -> None:
    """Open the map, and over it any test under way."""
    shell.open(Route.TOUR_MAP)
    if stop := shell.player.tour.unfinished:
        open_stop(shell, stop)


def open_stop(shell: Shell, stop: Stop) -> None:
    tour = shell.player.tour
    if tour.attempt(stop):
        open_test(shell, stop)
    elif tour.is_open(stop):
        open_lesson(shell, stop)
    else:
        shell.push(_NotOpenYet(shell, stop))


def open_lesson(shell: Shell, stop: Stop) -> None:
    shell.push(LessonScene(shell, stop, _instead(shell, 1, open_test, stop)))


def open_test(shell: Shell, stop: Stop) -> None:
    shell.push(_test_scene(shell, stop, partial(finish_test, shell, stop)))


def _test_scene(shell: Shell, stop: Stop, done: Callable[[Score], object]) -> Scene:
    """Each is imported only now, to keep start-up short. All but the rehearsal, which has a report, call `done`."""
    match stop.test:
        case HandsTest():
            from burncard.scenes.tour.hands_test import HandsTestScene

            return HandsTestScene(shell, stop, stop.test, done)
        case CountTest():
            from burncard.scenes.tour.count_test import CountTestScene

            return CountTestScene(shell, stop, stop.test, done)
        case BetTest():
            from burncard.scenes.tour.bet_test import BetTestScene

            return BetTestScene(shell, stop, stop.test, done)
        case IndexTest():
            from burncard.scenes.tour.index_test import IndexTestScene

            return IndexTestScene(shell, stop, stop.test, done)
        case RehearsalTest():
            from burncard.scenes.tour.rehearsal.briefing import BriefingScene

            return BriefingScene(shell)


def finish_test(shell: Shell, stop: Stop, score: Score) -> None:
    tour = shell.player.tour
    before = tour.stars(stop)
    tour.finish(stop, score.stars)
    if not score.stars:
        onward = Control("lesson", "See the lesson", _instead(shell, 2, open_lesson, stop))
    else:
        following = STOPS[STOPS.index(stop) + 1]
        onward = Control("onward", "Next stop", _instead(shell, 2, open_stop, following), ("enter",))
    shell.push(TestResult(shell, stop, score, before, _instead(shell, 2, open_test, stop), onward))


def _instead(shell: Shell, scenes: int, opener: Callable[[Shell, Stop], None], stop: Stop) -> Callable[[], None]:
    """A press that opens something in place of the top few scenes."""

    def go() -> None:
        for _ in range(scenes):
            shell.pop()
        opener(shell, stop)

    return go


class _NotOpenYet(Notice):
    closes_on_outside_tap = True

    def __init__(self, shell: Shell, stop: Stop) -> None:
        earlier = STOPS[STOPS.index(stop) - 1]
        text = f"A star at “{earlier.title}” opens this stop. If you know it already, go straight to its test."
        super().__init__(shell, stop.title, text)
        self._stop = stop

    def footer(self) -> Sequence[Button]:
        test = default_button("test", "Take the test", _instead(self.shell, 1, open_test, self._stop))
        return [Button(Control("cancel", "Not now", self.leave)), test]
