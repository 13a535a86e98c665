"""A table where the player's own game is played: its moves, coach, count and menu."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from game.coach.counting import SYSTEMS
from game.coach.odds.hands import full_shoe
from game.engine import events as ev
from game.engine.cards import Counts
from game.engine.errors import IllegalMoveError
from game.engine.money import amount_text
from game.engine.moves import Action, Move
from game.engine.rules import GameKind, Rules
from game.profile.settings import CoachMode, CountDisplay
from game.scenes.advice import sentence
from game.scenes.base import Shell
from game.scenes.chart import ChartScene
from game.scenes.counting.panel import CountPanel
from game.scenes.counting.parts import count_figures, figures_sentence
from game.scenes.counting.quiz import CountQuiz
from game.scenes.dialog import Confirm
from game.scenes.keys import KeysScene
from game.scenes.pause import PauseDialog
from game.scenes.table.actions import MOVE_KEYS, build_moves
from game.scenes.table.chrome import HeaderButton, Message
from game.scenes.table.coach import TableCoach
from game.scenes.table.felt import Felt
from game.scenes.table.scene import TableScene
from game.table import words
from game.table.director import Director
from game.table.speech import RESTOCKING
from game.table.view import Riffled, Step, TableView
from game.ui.sheet import Control, Sheet
from game.ui.widgets import Figure

_BRIEF = {"Running count": "count", "True count": "true", "Cards left": "left"}


class LiveTable(TableScene):
    kind: GameKind

    def __init__(self, shell: Shell) -> None:
        self.game = shell.player.game(self.kind)
        super().__init__(shell, self._director())
        self.coach = TableCoach(self, self.kind)
        self._situation: object = None
        self._news = ""  # of this round, such as the shoe running out
        self.player.change(last_table=self.kind)

    def _director(self) -> Director:
        """A game with no moves yet shows its shuffle; any other is simply there."""
        if self.game.moves:
            return Director.caught_up_with(self.game.record)
        director = Director(TableView(self.game.setup))
        director.enqueue(self.game.events)
        return director

    def shown(self) -> None:
        if self.game is not self.player.game(self.kind):  # undone, restarted, or given new rules
            self.game = self.player.game(self.kind)
            self.direct(self._director())
        self._situation = None
        self.shell.host.announce(f"{self.title}. {self.narrator.state() if self.game.moves else ''}")
        self.play_out()

    def play(self, move: Move, before: Sequence[ev.Event] = ()) -> None:
        try:
            events = self.player.play(self.kind, move)
        except IllegalMoveError as refusal:  # another window moved first
            self.shell.open_table(self.kind)
            self.shell.tell(str(refusal))
            return
        if isinstance(move, Action):
            self.coach.moved(move)
        self.play_out([*before, *events])

    def with_help(self, helped: Callable[[], object]) -> None:
        """Do what marks a game as helped, asking first if a streak is at stake."""
        if self.kind is GameKind.SOLITAIRE and self.player.streak_at_stake:
            text = "Undo, the chart and the coach keep today’s deal out of your streak."
            self.shell.push(Confirm(self.shell, "Use help?", text, "Use help", helped))
        else:
            helped()

    def after_quiz(self, deal: Callable[[], object]) -> None:
        if self.player.settings.count_display is CountDisplay.QUIZ and self.unseen != full_shoe(self.rules.decks):
            self.shell.push(CountQuiz(self.shell, self.rules, self.unseen, deal))
        else:
            deal()

    @property
    def rules(self) -> Rules:
        """Those of the round in play, or of the next."""
        return self.view.rules

    @property
    def unseen(self) -> Counts:
        return tuple(self.view.unseen)

    def landed(self, step: Step) -> None:
        super().landed(step)
        if isinstance(step, ev.Restocked | ev.RoundStarted):
            self._news = RESTOCKING[step.stock] if isinstance(step, ev.Restocked) else ""

    def rested(self) -> None:
        if self.director.paused:
            return
        view = self.view
        situation = view.in_round, view.rounds, view.active, view.insurance_cost
        if situation != self._situation:
            self._situation = situation
            self.guard()
        self.shell.host.announce(self.narrator.prompt() or self.opening_prompt())
        self.coach.face(self.game.decision())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.busy and not self.director.paused and (mistake := self.coach.take_mistake()):
            self.shell.push(mistake)

    @abstractmethod
    def opening_prompt(self) -> str:
        """What is said between rounds."""

    @abstractmethod
    def opening_message(self) -> Message: ...

    @abstractmethod
    def build_opening(self, sheet: Sheet, felt: Felt) -> None:
        """The controls between rounds."""

    def build_controls(self, sheet: Sheet, felt: Felt) -> None:
        view = self.view
        if view.in_round:
            insuring = view.insurance_cost is not None
            priced = None if self.director.busy else self.coach.priced
            build_moves(sheet, felt.frame, view.rules, insuring, self._refusal, self.play, priced)
        else:
            self.build_opening(sheet, felt)
        sheet.keys |= {
            "g": self._open_chart,
            "k": self._open_count,
            "?": lambda: self.shell.push(KeysScene(self.shell)),
        }
        for action, key in MOVE_KEYS.items():  # a move with no button showing still says why not
            sheet.keys[key] = partial(self._explain_refusal, action)

    def _explain_refusal(self, action: Action) -> None:
        self.say(self.game.refusal(action) or "")

    def _refusal(self, action: Action) -> str | None:
        return self.waiting or self.game.refusal(action)

    def header_buttons(self) -> list[HeaderButton]:
        settings = self.player.settings
        pause = partial(self.shell.push, PauseDialog(self.shell, self.kind, self._open_chart))
        buttons = [HeaderButton(Control("menu", "Menu", pause, ("escape",)), "menu")]
        if settings.count_display is not CountDisplay.OFF:
            count = self._count()
            label = f"{figures_sentence(count)} Show the count and the unseen cards".strip()
            figures = tuple(Figure(_BRIEF[each.caption], each.value) for each in count)
            buttons.append(HeaderButton(Control("count", label, self._open_count, ("k",)), "count", figures))
        if settings.coach is not CoachMode.OFF:
            refusal = "" if self.view.in_round else "The coach advises once you have a hand to play."
            buttons.append(
                HeaderButton(
                    Control("coach", "Ask the coach", partial(self.with_help, self.coach.ask), ("a",), refusal), "coach"
                )
            )
        return buttons

    def _count(self) -> list[Figure]:
        """In full, if the player wants it shown."""
        settings = self.player.settings
        if settings.count_display is not CountDisplay.SHOWN:
            return []
        return count_figures(SYSTEMS[settings.count_system], self.unseen, self.rules.decks)

    def say_table(self) -> None:
        count = figures_sentence(self._count())
        self.shell.host.announce(f"{self.narrator.state()} {count} {self.narrator.prompt() or self.opening_prompt()}")

    def _open_count(self) -> None:
        betting = self.kind is GameKind.CASINO and not self.view.in_round
        self.shell.push(CountPanel(self.shell, self.rules, self.unseen, betting))

    def _open_chart(self) -> None:
        if self.game.round:
            self.with_help(self._open_marked_chart)
        else:
            self.shell.push(ChartScene(self.shell, self.rules))

    def _open_marked_chart(self) -> None:
        self.player.note_coach_used(self.kind)  # marking the hand's cell is advice
        self.shell.push(ChartScene(self.shell, self.rules, self.game.decision()))

    def message(self) -> Message:
        view = self.view
        if isinstance(view.step, Riffled | ev.Shuffled):
            return Message("Shuffling…")
        if isinstance(view.step, ev.Peeked):
            return Message("The dealer checks for blackjack…")
        if not view.in_round:
            return self.opening_message()
        if self.director.busy:
            return Message(self._news)
        if priced := self.coach.priced:
            return Message(sentence(*priced), important=True)
        if self.coach.thinking:
            return Message("The coach is working it out…")
        if view.insurance_cost is not None and view.active is not None:
            name, cost = words.hand_name(view, view.active).lower(), amount_text(view.insurance_cost)
            return Message(f"Insure {name} for {cost}? It pays 2 to 1 if the dealer has blackjack.")
        return Message(self._news)
