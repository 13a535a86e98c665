"""The coach at a live table. It thinks in the background, so the player never waits for it."""

import itertools
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from burncard.engine.decision import Decision
from burncard.engine.events import Event
from burncard.engine.game import Game
from burncard.engine.moves import Action, Move
from burncard.engine.rules import GameKind
from burncard.profile.player import Player
from burncard.profile.settings import CoachMode
from burncard.scenes.coaching.advice import MistakeDialog, sentence, spoken_advice
from burncard.scenes.kit.dialog import Confirm
from burncard.scenes.playing import screens
from burncard.scenes.table.actions import Priced
from burncard.scenes.table.chrome import HeaderButton, Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import Part, TableScene
from burncard.strategy.advice import Advice, advise
from burncard.strategy.judge import BY_CHART, Judge
from burncard.ui.sheet import Control, Sheet

_THINKING = "The coach is working it out…"
_MOST_UNGRADED = 6
_NOTICEABLE_WAIT = 0.5


@dataclass(slots=True)
class Seated:
    player: Player
    kind: GameKind

    @property
    def game(self) -> Game:
        return self.player.seat(self.kind).game

    def play(self, move: Move) -> list[Event]:
        return self.player.seat(self.kind).play(move)


@dataclass(slots=True)
class _Question:
    task: str
    decision: Decision
    judge: Judge
    advice: Advice | None = None
    asked: bool = False
    waited: float = 0
    move: Action | None = None


class TableCoach(Part):
    """Every decision is priced, asked for or not, because the flash cards learn from the player's mistakes."""

    def __init__(self, table: TableScene, at_stake: Callable[[], bool] = lambda: False) -> None:
        """`at_stake` says whether help would cost the player a daily streak."""
        super().__init__(table)
        self._kind, self._at_stake = table.view.kind, at_stake
        self._numbers = itertools.count()
        self._now: _Question | None = None
        self._recent: deque[_Question] = deque()
        self._mistake: MistakeDialog | None = None

    @property
    def _mode(self) -> CoachMode:
        """The coach never volunteers help that would cost the player a daily streak."""
        mode = self.player.settings.coach
        return CoachMode.ON_REQUEST if self._at_stake() and mode is not CoachMode.OFF else mode

    @property
    def thinking(self) -> bool:
        return bool(self._now and self._now.asked and not self._now.advice)

    @property
    def priced(self) -> Priced | None:
        """The advice to show."""
        now = self._now
        if now and now.asked and now.advice and self._mode is not CoachMode.OFF and not self.table.busy:
            return Priced(now.decision, now.advice, now.judge)
        return None

    def advice(self) -> Priced | None:
        return self.priced

    def rested(self) -> None:
        if self.table.director.paused:
            return
        decision, judge = self.table.game.decision(), self.player.settings.judge
        if decision is None:
            self._now = None
        elif self._now is None or (self._now.decision, self._now.judge) != (decision, judge):
            self._now = question = _Question(f"advice-{next(self._numbers)}", decision, judge)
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
                self.shell.host.announce(_THINKING)
        if self._mistake and not self.table.busy and not self.table.director.paused:
            self.player.seat(self._kind).note_coach_used()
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
        refusal = "" if self.table.view.in_round else "The coach advises once you have a hand to play."
        ask = Control("coach", "Ask the coach", partial(self.with_help, self.ask), ("a",), refusal)
        return [HeaderButton(ask, "coach")]

    def message(self) -> Message | None:
        if priced := self.priced:
            return Message(sentence(*priced), important=True)
        return Message(_THINKING) if self.thinking else None

    def with_help(self, helped: Callable[[], object]) -> None:
        """Do what marks a game as helped, asking first if a streak is at stake."""
        if self._at_stake():
            text = "Undo and the coach’s help keep today’s deal out of your streak."
            self.shell.push(Confirm(self.shell, "Use help?", text, "Use help", helped))
        else:
            helped()

    def open_review(self) -> None:
        self.player.seat(self._kind).note_coach_used()
        screens.open_review(self.shell, self.table.game.record)

    def open_chart(self) -> None:
        if decision := self.table.game.decision():
            self.with_help(partial(self._open_marked_chart, decision))
        else:
            screens.open_chart(self.shell, self.table.rules)

    def _open_marked_chart(self, decision: Decision) -> None:
        self.player.seat(self._kind).note_coach_used()  # marking the hand's cell is advice
        screens.open_chart(self.shell, decision.rules, decision)

    def _answered(self, question: _Question, advice: Advice) -> None:
        question.advice = advice
        self._grade(question)
        if question is self._now:
            self._advise()

    def _advise(self) -> None:
        if priced := self.priced:
            self.player.seat(self._kind).note_coach_used()
            self.shell.host.announce(spoken_advice(*priced))

    def _grade(self, question: _Question) -> None:
        advice, move = question.advice, question.move
        if advice is None or move is None or not advice.is_mistake(move, question.judge):
            return
        if advice.cost(move, BY_CHART):
            self.player.drills.update(lambda old: old.with_real_mistake(question.decision))
        if self._mode is CoachMode.AFTER_MISTAKES:
            self._mistake = MistakeDialog(self.shell, question.decision, advice, move)
