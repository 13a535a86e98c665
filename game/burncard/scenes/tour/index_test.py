"""The test of insurance and the index plays: flash cards of the indices that the lesson gives."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from burncard.presentation.index_words import index_line
from burncard.presentation.tour.stop import Stop
from burncard.presentation.tour.words import Score
from burncard.scenes.kit.base import Shell
from burncard.scenes.tour.lesson import add_lesson_button, lesson_control
from burncard.scenes.tour.marks import draw_marks
from burncard.scenes.tour.one_sitting import OneSitting
from burncard.scenes.train.index_cards import IndexDrill
from burncard.training.drills.flash_cards import FlashCard, FlashResult
from burncard.training.tour.counting import IndexTest
from burncard.ui.geometry import Box
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Figure


class IndexTestScene(IndexDrill):
    title = "Index plays"

    def __init__(self, shell: Shell, stop: Stop, test: IndexTest, done: Callable[[Score], object]) -> None:
        super().__init__(shell, stop.rules, taught=test.indices)
        self.cloth, self.stop, self._test, self._done = stop.felt, stop, test, done
        self.sitting = OneSitting(shell, stop)

    def shown(self) -> None:
        self.sitting.explain_restart()
        super().shown()

    @property
    def _finished(self) -> bool:
        return len(self.sitting.marks) == self._test.cards

    def conclude(self, result: FlashResult, verdict: str, reason: str = "") -> None:
        """The drills' own tallies are left as they are."""
        index = self.asked.call.by
        self.sitting.mark(result.right, index_line(index) if index else "")
        super().conclude(result._replace(progress=self.player.drills.value), verdict, reason)

    def next_card(self) -> None:
        if self._finished:
            self._done(self.sitting.score)
        else:
            super().next_card()

    def leave(self) -> None:
        if self._finished:
            self.next_card()
        else:
            self.sitting.leave()

    def scores(self) -> Sequence[Figure]:
        marks = self.sitting.marks
        return Figure("Answered", f"{len(marks)} of {self._test.cards}"), Figure("Right", str(sum(marks)))

    def chart_button(self, card: FlashCard) -> Control:
        return replace(lesson_control(self.shell, self.stop), id="reread", label="Lesson", keys=())

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        draw_marks(sheet, self.sitting.marks, self._test.cards)
        return add_lesson_button(sheet, super().build_body(sheet, body, bar), self.shell, self.stop)
