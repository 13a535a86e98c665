"""Help at a table: the coach, who thinks in the background, and a first word for a newcomer."""

import itertools
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from burncard.engine import events as ev
from burncard.engine.decision import Decision
from burncard.engine.moves import Action, Move
from burncard.locale import N_, _
from burncard.presentation.view import Step
from burncard.presentation.words import sentences
from burncard.profile.settings import CoachMode
from burncard.scenes.coaching.advice import MistakeDialog, sentence, spoken_advice
from burncard.scenes.routes import Route
from burncard.scenes.table.chrome import HeaderButton, Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import Part, Priced, TableScene
from burncard.strategy.advice import Advice, advise
from burncard.strategy.judge import Judge
from burncard.ui.sheet import Control, Sheet

_THINKING = N_("The coach is working it out…")
_MOST_UNGRADED = 6
_NOTICEABLE_WAIT = 0.5


@dataclass(slots=True)
class _Pricing:
    """A decision that the coach is working on or has priced, and the move made on it since."""

    task: str
    decision: Decision
    judge: Judge
    advice: Advice | None = None
    asked: bool = False
    waited: float = 0
    move: Action | None = None


class TableCoach(Part):
    """Prices each decision in spare time, so that its advice is ready if it is asked for.

    `note_help` records that the game was played with the coach's help.
    """

    def __init__(self, table: TableScene, note_help: Callable[[], object]) -> None:
        super().__init__(table)
        self._note_help = note_help
        self._numbers = itertools.count()
        self._now: _Pricing | None = None
        self._recent: deque[_Pricing] = deque()
        self._mistake: MistakeDialog | None = None

    @property
    def _mode(self) -> CoachMode:
        return self.player.settings.coach

    @property
    def thinking(self) -> bool:
        return bool(self._now and self._now.asked and not self._now.advice)

    def advice(self) -> Priced | None:
        now = self._now
        if now and now.asked and now.advice and self._mode is not CoachMode.OFF and not self.table.busy:
            return Priced(now.decision, now.advice, now.judge)
        return None

    def rested(self) -> None:
        if self.table.director.paused:
            return
        decision, judge = self.table.game.decision(), self.player.settings.judge
        if decision is None or self._mode is CoachMode.OFF:
            self._now = None
        elif self._now is None or (self._now.decision, self._now.judge) != (decision, judge):
            self._now = question = _Pricing(f"advice-{next(self._numbers)}", decision, judge)
            answered = partial(self._answered, question)
            self.table.tasks.start(question.task, advise(decision, judge), answered, spare_time=True)
            self._recent.append(question)
            if len(self._recent) > _MOST_UNGRADED:
                self.table.tasks.cancel(self._recent.popleft().task)
        if self._now and not self._now.asked and self._mode is CoachMode.ALWAYS:
            self.ask()

    def ask(self) -> None:
        self.table.note = ""
        if self._now:
            self._now.asked = True
            self.table.tasks.hurry(self._now.task)
            self._advise()

    def update(self, seconds: float) -> None:
        """A wait long enough to notice is spoken of, as it is shown."""
        if self._now and self.thinking:
            before, self._now.waited = self._now.waited, self._now.waited + seconds
            if before < _NOTICEABLE_WAIT <= self._now.waited:
                self.shell.host.announce(_(_THINKING))
        if self._mistake and not self.table.busy and not self.table.director.paused:
            self._note_help()
            self.shell.push(self._mistake)
            self._mistake = None

    def moved(self, move: Move) -> None:
        question, self._now = self._now, None
        if question and isinstance(move, Action):
            question.move = move
            self._grade(question)

    def build(self, sheet: Sheet, felt: Felt) -> None:
        sheet.keys["g"] = self.open_chart

    def header_buttons(self) -> list[HeaderButton]:
        if self._mode is CoachMode.OFF:
            return []
        refusal = "" if self.table.view.in_round else _("The coach advises once you have a hand to play.")
        ask = Control("coach", _("Ask the coach"), self.ask, ("a",), refusal)
        return [HeaderButton(ask, "coach")]

    def message(self) -> Message | None:
        if priced := self.advice():
            return Message(sentence(*priced), important=True)
        return Message(_(_THINKING)) if self.thinking else None

    def open_review(self) -> None:
        self._note_help()
        self.shell.open(Route.REVIEW, self.table.game.record)

    def open_chart(self) -> None:
        if decision := self.table.game.decision():
            self._note_help()  # pointing out the hand's cell is advice
            self.shell.open(Route.CHART, decision.rules, decision)
        else:
            self.shell.open(Route.CHART, self.table.rules)

    def _answered(self, question: _Pricing, advice: Advice) -> None:
        question.advice = advice
        self._grade(question)
        if question is self._now:
            self._advise()

    def _advise(self) -> None:
        if priced := self.advice():
            self._note_help()
            self.shell.host.announce(spoken_advice(*priced))

    def _grade(self, question: _Pricing) -> None:
        advice, move = question.advice, question.move
        if self._mode is CoachMode.AFTER_MISTAKES and advice and move and advice.is_mistake(move, question.judge):
            self._mistake = MistakeDialog(self.shell, question.decision, advice, move)


_LEARNING_ROUNDS = 3


class Aim(Part):
    """Tells a newcomer the aim of the game. Like any tip it goes once read, which here takes a few rounds."""

    @property
    def _name(self) -> str:
        return f"aim-{self.table.view.kind}"

    def _is_new(self) -> bool:
        return self._name not in self.player.settings.tips_seen

    def landed(self, step: Step) -> None:
        player, view = self.player, self.table.view
        learned = max(view.rounds, player.statistics.of(view.kind).rounds) >= _LEARNING_ROUNDS
        if isinstance(step, ev.RoundEnded) and learned and self._is_new():
            player.change(tips_seen=player.settings.tips_seen | {self._name})

    def message(self) -> Message | None:
        table = self.table
        if table.busy or not table.view.in_round or not self._is_new():
            return None
        bulb = "" if self.player.settings.coach is CoachMode.OFF else _("The bulb asks the coach.")
        return Message(sentences(_("Get nearer 21 than the dealer without going over. Hit takes a card."), bulb))
