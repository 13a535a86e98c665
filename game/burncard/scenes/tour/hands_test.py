"""A stop's test, played on its own table. Each move is marked at once, with the coach's reason."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from burncard.engine.decision import Decision
from burncard.engine.legality import table_moves
from burncard.engine.moves import Action
from burncard.engine.rules import Surrender
from burncard.host.inputs import Input
from burncard.presentation.director import Director
from burncard.presentation.explanation import explain
from burncard.presentation.moment import Moment
from burncard.presentation.refusals import why_not
from burncard.presentation.speech import Narrator
from burncard.presentation.tour import words
from burncard.presentation.tour.stop import Stop
from burncard.presentation.words import insurance_question, round_summary, sentences
from burncard.profile.sitting import Sitting
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Confirm
from burncard.scenes.kit.illustrations import decor_of
from burncard.scenes.table.actions import build_buttons, build_moves
from burncard.scenes.table.chrome import Frame, HeaderButton, Message, Standing
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.felt.casino import CasinoFelt
from burncard.scenes.table.scene import TableScene
from burncard.scenes.tour.lesson import lesson_control
from burncard.scenes.tour.marks import draw_marks
from burncard.strategy.advice import Advice, advise
from burncard.strategy.judge import BY_CHART
from burncard.training.tour.hands import HandsTest
from burncard.ui.form import Button
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Look


@dataclass(slots=True)
class _Question:
    decision: Decision
    chart: Action
    advice: Advice | None = None
    tried: Action | None = None  # a move that is not the chart's, which only the advice can judge

    @property
    def reason(self) -> str:
        """Where these very cards favour another move, that finer point would only unteach the lesson."""
        if self.advice is None:
            return ""
        if not self.tried and self.advice.choice(BY_CHART) is not self.advice.best:
            return f"The chart says {self.chart}."
        return explain(self.decision, self.advice, BY_CHART, self.tried)


class _Felt(CasinoFelt):
    @property
    def moment(self) -> Moment | None:
        """Its sign may leave out surrender, but that is no change of rules to make way for."""
        return super().moment


class HandsTestScene(TableScene):
    def __init__(self, shell: Shell, stop: Stop, test: HandsTest, done: Callable[[words.Score], object]) -> None:
        self.title, self.stop, self._test, self._done = f"Test: {stop.title}", stop, test, done
        self._tour = shell.player.tour
        self.sitting = Sitting(self._tour, stop, test)
        super().__init__(shell, Director.joining(self.sitting.run.game), decor_of(stop))
        self._asking: _Question | None = None
        self._answered: _Question | None = None  # the last of this round, if it was right at the first try
        self._ask()

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.view, self.player.settings.show_totals, show_chips=False)

    def shown(self) -> None:
        if self.sitting.outdated:
            self._sit_again()
        self.shell.host.announce(f"{self.title}. {self.narrator.state() if self.view.hands else ''}")
        self.play_out()

    def intercept(self, press: Input) -> bool:
        if not self.sitting.outdated:
            return super().intercept(press)
        self._sit_again()
        self.play_out()
        self.shell.tell("Caught up with your other window.")
        return True

    def _sit_again(self) -> None:
        self.sitting, self._answered = Sitting(self._tour, self.stop, self._test), None
        self.direct(Director.joining(self.sitting.run.game))
        self._ask()

    def _ask(self) -> None:
        """The coach starts on a decision while its cards are still on their way."""
        run, self._asking = self.sitting.run, None
        if decision := run.decision():
            self._asking = question = _Question(decision, run.by_the_chart(decision))
            self.tasks.start(f"advice-{len(run.made)}", advise(decision), partial(self._advised, question))

    def _advised(self, question: _Question, advice: Advice) -> None:
        question.advice = advice
        if question is self._asking and question.tried:
            self._choose(question, question.tried)

    def _choose(self, question: _Question, move: Action) -> None:
        """As at the free tables, a move that is as good as the chart's with these very cards is no mistake."""
        question.tried = None if move is question.chart else move
        if question.tried and question.advice is None:
            return
        if question.advice and question.advice.cost(move, BY_CHART):
            self.sitting.miss()
            self.shell.sounds.play("refuse")
            self.shell.host.announce(self.message().text)
            return
        self._answered = None if self.sitting.correcting else question
        if self._answered:
            self.shell.host.announce(self._praise(question, "Right."))
        self._play(move)

    def _play(self, move: Action) -> None:
        run, shoe = self.sitting.run, self.sitting.run.game
        events = self.sitting.play(move)
        if run.game is not shoe and self._test.picked:  # a shuffle before every hand would be too long to watch
            self.director.swap_shoe(run.game.setup)
            events = run.game.events
        self._ask()
        self.play_out(events)

    def _deal(self) -> None:
        self._answered = None
        self._play(Action.DEAL)

    def _finish(self) -> None:
        marks, lessons = self.sitting.marks, (words.correction(*miss) for miss in self.sitting.misses)
        self._done(words.Score(sum(marks), len(marks), tuple(dict.fromkeys(lessons))))

    def _start_again(self) -> None:
        text = "This test goes back to its first decision, with new cards. Stars that you have earned stay."
        self.shell.push(Confirm(self.shell, "Start again?", text, "Start again", lambda: self._tour.abandon(self.stop)))

    def header_buttons(self) -> list[HeaderButton]:
        shell, finished = self.shell, self.sitting.run.finished
        refusal = "This test is over." if finished else "" if self.sitting.marks else "You have not begun it yet."
        return [
            HeaderButton(
                Control("back", "Back to the map", self._finish if finished else shell.pop, ("escape",)), "back"
            ),
            HeaderButton(Control("restart", "Start this test again", self._start_again, (), refusal), "restart"),
            HeaderButton(lesson_control(shell, self.stop), "help"),
        ]

    def lay_out(self, frame: Frame) -> Felt:
        """The sign offers no surrender until that has been taught."""
        rules = self.rules if Action.SURRENDER in self._test.moves else replace(self.rules, surrender=Surrender.NONE)
        return _Felt(frame, self.view, self.player.settings, rules=rules)

    def standing(self, felt: Felt) -> Standing:
        made = len(self.sitting.marks)
        return Standing(f"{made} of {max(made, self._test.decisions)}", words.source_name(self._test), name="Decided")

    def build_controls(self, sheet: Sheet, felt: Felt) -> None:
        draw_marks(sheet, self.sitting.marks, self._test.decisions)
        if self.view.in_round:
            moves = [move for move in table_moves(self.rules) if move in self._test.moves]
            build_moves(sheet, felt.frame, self.view, self._refusal, self._press, None, actions=moves)
        elif not self.busy:
            if self.sitting.run.finished:
                onward = Control("result", "See how you did", self._finish, ("enter",))
            else:
                onward = Control("deal", "Next hand" if self.view.hands else "Deal", self._deal, ("enter",))
            build_buttons(sheet, felt.frame, [Button(onward, Look.PRIMARY)])

    def _press(self, move: Action) -> None:
        if self._asking and not self._judging:
            self.note = ""
            self._choose(self._asking, move)

    @property
    def _judging(self) -> bool:
        return bool(self._asking and self._asking.tried and not self._asking.advice)

    def _refusal(self, move: Action) -> str | None:
        if self.sitting.correcting and self._asking and not self.busy:
            return None if move is self._asking.chart else self.message().text
        return self.waiting or why_not(self.sitting.run.game, move)

    def prompt(self) -> str:
        if self.view.in_round:
            return self.message().text if self.sitting.correcting else self.narrator.prompt()
        over = "That was the last hand." if self.sitting.run.finished else ""
        return sentences(self.narrator.prompt() if self.view.hands else self.message().text, over)

    def message(self) -> Message:
        asking, answered = self._asking, self._answered
        if self.busy:
            return Message("Right!" if answered else "", important=True)
        if asking and self.sitting.correcting:
            return Message(
                sentences("Not quite.", asking.reason, f"Press {asking.chart.capitalize()}."), important=True
            )
        if asking:
            asked = insurance_question(self.view) or words.question(asking.decision)
            asked = "The coach is working it out…" if self._judging else asked
            return Message(f"Right! {asked}" if answered else asked)
        if self.view.result is None:
            return Message(words.RESTARTED if self.sitting.restarted else words.opening(self._test), important=True)
        if answered:
            verdict = words.right_move(self.view.result, answered.decision)
            return Message(self._praise(answered, verdict), important=True)
        return Message(round_summary(self.view))

    @staticmethod
    def _praise(question: _Question, verdict: str) -> str:
        if question.tried:
            return f"{verdict} The chart says {question.chart}, but with these cards your move is as good."
        return sentences(verdict, question.reason)
