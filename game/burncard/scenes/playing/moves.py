"""The player's own game at a table: keeping the view level with it, and making its moves."""

from collections.abc import Sequence
from functools import partial

from burncard.engine import events as ev
from burncard.engine.errors import IllegalMoveError
from burncard.engine.moves import Action, Move
from burncard.presentation import words
from burncard.presentation.director import Director
from burncard.presentation.refusals import why_not
from burncard.presentation.speech import RESTOCKING
from burncard.presentation.view import Riffled, Step
from burncard.scenes.kit.move_looks import MOVE_KEYS
from burncard.scenes.playing.coach import TableCoach
from burncard.scenes.table.actions import build_moves
from burncard.scenes.table.chrome import Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.part import Part
from burncard.scenes.table.scene import TableScene
from burncard.ui.sheet import Sheet


class Moves(Part):
    def __init__(self, table: TableScene, coach: TableCoach) -> None:
        self._table, self._coach, self._kind = table, coach, table.view.kind
        self.game = table.player.game(self._kind)
        self._read_out = False
        self._news = ""  # of this round, such as the shoe running out

    @property
    def overtaken(self) -> bool:
        """The game has been undone, restarted, given new rules or played on elsewhere."""
        return self.game is not self._table.player.game(self._kind)

    def shown(self) -> None:
        """The cards are read out only if they are new to the player: a counter must not hear one twice."""
        table = self._table
        if self.overtaken:
            self.game, self._read_out = table.player.game(self._kind), False
            table.direct(Director.joining(self.game))
        if not self._read_out and self.game.moves:
            table.shell.host.announce(table.narrator.state())
        self._read_out = True
        table.play_out()

    def play(self, move: Move, before: Sequence[ev.Event] = ()) -> None:
        table = self._table
        try:
            events = table.player.play(self._kind, move)
        except IllegalMoveError as refusal:  # another window moved first
            table.shell.open_table(self._kind)
            table.shell.tell(str(refusal))
            return
        if isinstance(move, Action):
            self._coach.moved(move)
        table.play_out([*before, *events])

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.Restocked | ev.RoundStarted):
            self._news = RESTOCKING[step.stock] if isinstance(step, ev.Restocked) else ""

    def build(self, sheet: Sheet, felt: Felt) -> None:
        table = self._table
        if table.director.paused:
            return
        if table.view.in_round:
            build_moves(sheet, felt.frame, table.view, self._refusal, self.play, self._coach.priced)
        for action, key in MOVE_KEYS.items():  # a move with no button showing still says why not
            sheet.keys[key] = partial(self._explain_refusal, action)

    def _explain_refusal(self, action: Action) -> None:
        self._table.say(why_not(self.game, action))

    def _refusal(self, action: Action) -> str | None:
        return self._table.waiting or why_not(self.game, action)

    def prompt(self) -> str:
        return self._table.narrator.prompt()

    def message(self) -> Message | None:
        view = self._table.view
        if isinstance(view.step, Riffled | ev.Shuffled):
            return Message("Shuffling…")
        if isinstance(view.step, ev.Peeked):
            return Message("The dealer checks for blackjack…")
        if not self._table.busy and (question := words.insurance_question(view)):
            return Message(question)
        return Message(self._news) if view.in_round and self._news else None
