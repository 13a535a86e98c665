"""The test of the true count and the bet: for each tray, one and then the other."""

import math
from collections.abc import Callable

from burncard.presentation.tour.stop import Stop
from burncard.presentation.tour.words import Score
from burncard.presentation.worth import signed
from burncard.scenes.counting.discards import working
from burncard.scenes.kit.base import Shell
from burncard.scenes.tour.lesson import add_lesson_button
from burncard.scenes.tour.marks import draw_marks
from burncard.scenes.tour.one_sitting import OneSitting
from burncard.scenes.train.numbers import NumberDrill, Question, bet_question, true_count_question
from burncard.training.tour.counting import BetTest
from burncard.ui.geometry import Box
from burncard.ui.sheet import Sheet


class BetTestScene(NumberDrill):
    def __init__(self, shell: Shell, stop: Stop, test: BetTest, done: Callable[[Score], object]) -> None:
        super().__init__(shell)
        self.title, self.cloth, self.stop, self._test, self._done = "Count and bet", stop.felt, stop, test, done
        self.sitting = OneSitting(shell, stop)
        self._trays = test.questions(self.generator, stop.rules.decks)
        self.count = 0  # the true count to bet on
        self.question = self._next_tray()

    def shown(self) -> None:
        self.sitting.explain_restart()
        super().shown()

    def _next_tray(self) -> Question:
        self.tray = tray = next(self._trays)
        return true_count_question(self.shell.host.announce, tray.running, tray.discards, tray.decks)

    @property
    def _finished(self) -> bool:
        return len(self.sitting.marks) == 2 * self._test.trays

    def answered(self, number: float) -> None:
        if self.question.tray:
            right = number in self.tray.accepted
            self.count = int(number) if right else math.floor(self.tray.exact)
            self.sitting.mark(right, "Divide by the decks left, not by those in the tray, and round down")
            following = bet_question(self.shell.host.announce, "true count", self.count)
            self.conclude(right, working(self.tray), lambda: self.ask(following))
        else:
            chips = self.stop.rules.min_bet * self._test.ramp.units(self.count)
            lesson = f"At a true count of {signed(self.count)}, bet {chips}"
            self.sitting.mark(number == chips, lesson)
            self.conclude(number == chips, f"{lesson}.", self._go_on)

    def _go_on(self) -> None:
        if self._finished:
            self._done(self.sitting.score)
        else:
            self.ask(self._next_tray())

    def leave(self) -> None:
        if self._finished:
            self._go_on()
        else:
            self.sitting.leave()

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        draw_marks(sheet, self.sitting.marks, 2 * self._test.trays)
        return add_lesson_button(sheet, super().build_body(sheet, body, bar), self.shell, self.stop)
