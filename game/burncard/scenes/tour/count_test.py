"""The test of the running count: watch a round, then say the count."""

from collections.abc import Callable

from burncard.engine.cards import new_deal_number
from burncard.engine.casino import Casino
from burncard.engine.moves import Bet
from burncard.engine.record import Record
from burncard.engine.rules import GameKind
from burncard.jobs import finish
from burncard.presentation.director import Director
from burncard.presentation.speech import Narrator
from burncard.presentation.tour.stop import Stop
from burncard.presentation.tour.words import Score, count_correction, count_opening
from burncard.presentation.worth import signed
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.illustrations import decor_of
from burncard.scenes.table.actions import build_buttons
from burncard.scenes.table.chrome import HeaderButton, Message, Standing
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import TableScene
from burncard.scenes.tour.lesson import lesson_control
from burncard.scenes.tour.marks import draw_marks
from burncard.scenes.tour.one_sitting import OneSitting
from burncard.scenes.train.numbers import OneQuestion, count_question
from burncard.strategy.chart import chart_move
from burncard.training.tour.counting import HI_LO, CountTest
from burncard.ui.form import default_button
from burncard.ui.sheet import Control, Sheet


class CountTestScene(TableScene):
    takes_answers = False

    def __init__(self, shell: Shell, stop: Stop, test: CountTest, done: Callable[[Score], object]) -> None:
        self.game = Casino(Record(GameKind.CASINO, stop.rules, new_deal_number(), others=1))
        super().__init__(shell, Director.joining(self.game), decor_of(stop))
        self.title, self.stop, self._test, self._done = f"Test: {stop.title}", stop, test, done
        self.sitting = OneSitting(shell, stop)
        self._before = 0.0  # the count as the round began
        self._said = count_opening(test)

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.view, show_totals=False, who="Box 2", show_chips=False)

    @property
    def running(self) -> float:
        return HI_LO.running(self.game.unseen(), self.rules.decks)

    @property
    def _asking(self) -> bool:
        return len(self.game.results) > len(self.sitting.marks)

    def shown(self) -> None:
        self.sitting.explain_restart()
        self.play_out()

    def _deal(self) -> None:
        game, self._before = self.game, self.running
        events = list(game.apply(Bet(box2=self.rules.min_bet)))
        while decision := game.decision() or game.others_decision():
            events += game.apply(finish(chart_move(decision)))
        self._said = f"Count on from {signed(self._before)}."
        self.play_out(events)

    def _ask(self) -> None:
        self.shell.push(
            OneQuestion(self, "Running count", count_question(self.shell.host.announce, HI_LO), self._judge)
        )

    def _judge(self, count: float) -> None:
        right, last = count == self.running, len(self.game.results) == self._test.rounds
        self.sitting.mark(right)
        self.shell.sounds.play("win" if right else "lose")
        self._said = "Right!" if right else count_correction(count, self._before, self.running)
        if right and not last:
            self.shell.host.announce("Right.")
            self._deal()
            self._said = f"Right! {self._said}"

    def header_buttons(self) -> list[HeaderButton]:
        way_out = self._finish if len(self.sitting.marks) == self._test.rounds else self.sitting.leave
        back = Control("back", "Leave the test", way_out, ("escape",))
        return [HeaderButton(back, "back"), HeaderButton(lesson_control(self.shell, self.stop), "help")]

    def _finish(self) -> None:
        self._done(self.sitting.score)

    def standing(self, felt: Felt) -> Standing:
        return Standing(f"{len(self.sitting.marks)} of {self._test.rounds}", "Honest shoe", name="Counted")

    def build_controls(self, sheet: Sheet, felt: Felt) -> None:
        draw_marks(sheet, self.sitting.marks, self._test.rounds)
        if self._asking:
            onward = default_button("count", "Give the count", self._ask, self.waiting)
        elif len(self.sitting.marks) == self._test.rounds:
            onward = default_button("result", "See how you did", self._finish)
        else:
            onward = default_button("deal", "Next round" if self.view.hands else "Deal", self._deal, self.waiting)
        build_buttons(sheet, felt.frame, [onward])

    def prompt(self) -> str:
        return "Give the count." if self._asking else self._said

    def message(self) -> Message:
        return Message(self._said, important=not self._asking)
