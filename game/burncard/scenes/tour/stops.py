"""The way through a stop: its lesson, its test and its result. Each opens over the map."""

from collections.abc import Sequence
from functools import partial

from burncard.locale import _
from burncard.presentation.lessons import lesson_of
from burncard.profile.training import StopSave
from burncard.scenes.kit.base import Confirm, Notice, Scene, Shell
from burncard.scenes.kit.illustrations import decor_of
from burncard.scenes.routes import Route
from burncard.scenes.tour.lesson import LessonScene
from burncard.scenes.tour.results import StopResult
from burncard.scenes.tour.tables import CountTable, HandsTable
from burncard.scenes.train.hand_view import HandView
from burncard.scenes.train.number_view import NumberView
from burncard.scenes.train.view import Practice
from burncard.training.hands import IndexCards
from burncard.training.sitting import Sitting
from burncard.training.tables import CountRounds, PlayHands
from burncard.training.tour import STOPS, Stop
from burncard.ui.sheet import Control
from burncard.ui.widgets import Button, default_button


def stop_scene(shell: Shell, stop: Stop) -> Scene:
    """What a press on a stop opens: any test under way there, else its lesson."""
    if shell.player.tour.attempt(stop):
        return exam_scene(shell, stop)
    return lesson_scene(shell, stop) if shell.player.tour.is_open(stop) else _NotOpenYet(shell, stop)


def lesson_scene(shell: Shell, stop: Stop) -> Scene:
    return LessonScene(shell, stop, lambda: shell.replace(exam_scene(shell, stop)))


def exam_scene(shell: Shell, stop: Stop) -> Scene:
    """A stop's test, in the view that suits its exercise."""
    if stop.test is None:
        briefing: Scene = Route.REHEARSAL(shell)
        return briefing
    lesson, sitting = lesson_of(stop), Sitting(stop.test, StopSave(shell.player.tour, stop), stop.length)

    def reread() -> None:
        shell.push(LessonScene(shell, stop, None))

    def start_again() -> None:
        text = _("This test goes back to its first question, with new cards. Stars that you have earned stay.")
        shell.push(Confirm(shell, _("Start again?"), text, _("Start again"), partial(shell.player.tour.abandon, stop)))

    def buttons() -> list[Button]:
        refusal = _("You have not begun it yet.")
        if sitting.marks:
            refusal = _("This test is over.") if sitting.finished else ""
        return [
            Button(Control("lesson", _("See the lesson"), reread, ("l",)), icon="help"),
            Button(Control("restart", _("Start this test again"), start_again, (), refusal), icon="restart"),
        ]

    practice = Practice(
        _(lesson.title), sitting, buttons, lesson.felt, lambda: shell.push(StopResult(shell, stop, sitting)), reread
    )
    if isinstance(stop.test, PlayHands | CountRounds):
        table = HandsTable if isinstance(stop.test, PlayHands) else CountTable
        return table(shell, practice._replace(title=_("Test: {title}").format(title=practice.title)), decor_of(stop))
    return HandView(shell, practice) if isinstance(stop.test, IndexCards) else NumberView(shell, practice)


class _NotOpenYet(Notice):
    closes_on_outside_tap = True

    def __init__(self, shell: Shell, stop: Stop) -> None:
        earlier = _(lesson_of(STOPS[STOPS.index(stop) - 1]).title)
        text = _("A star at “{stop}” opens this stop. If you know it already, go straight to its test.")
        super().__init__(shell, _(lesson_of(stop).title), text.format(stop=earlier))
        self._stop = stop

    def footer(self) -> Sequence[Button]:
        shell = self.shell
        test = default_button("test", _("Take the test"), lambda: shell.replace(exam_scene(shell, self._stop)))
        return [Button(Control("cancel", _("Not now"), self.leave)), test]
