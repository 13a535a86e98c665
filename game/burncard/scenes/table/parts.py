"""Parts that suit any game in play: the moves, other players, undo, the way back and the way on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from burncard.engine import events as ev
from burncard.engine.game import Game
from burncard.engine.moves import Action
from burncard.locale import _
from burncard.presentation.speech import RESTOCKING
from burncard.presentation.view import Riffled, Step
from burncard.presentation.words import insurance_question
from burncard.scenes.kit.move_looks import MOVE_KEYS
from burncard.scenes.table.actions import build_buttons, build_moves
from burncard.scenes.table.chrome import HeaderButton, Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import Part, TableScene
from burncard.strategy.chart import others_move
from burncard.ui.form import Button
from burncard.ui.sheet import Control, Sheet

_SECONDS_TO_TAKE_OVER = 1.0


class Moves(Part):
    """The move buttons and what the dealer has to say. `offered` gives fewer buttons than the rules would."""

    def __init__(self, table: TableScene, offered: Sequence[Action] | None = None) -> None:
        super().__init__(table)
        self._offered = offered
        self._news = ""  # of this round, such as the shoe running out

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.Restocked | ev.RoundStarted):
            self._news = _(RESTOCKING[step.stock]) if isinstance(step, ev.Restocked) else ""

    def build(self, sheet: Sheet, felt: Felt) -> None:
        table = self.table
        if table.director.paused:
            return
        if table.view.in_round:
            build_moves(sheet, felt.frame, table.view, table.refusal, self._press, table.advice(), self._offered)
        for action, key in MOVE_KEYS.items():  # a move with no button showing still says why not
            sheet.keys[key] = partial(self._explain_refusal, action)

    def _press(self, move: Action) -> None:
        self.table.note = ""
        if not any(part.takes(move) for part in self.table.parts):
            self.table.play(move)

    def _explain_refusal(self, action: Action) -> None:
        self.table.say(self.table.refusal(action))

    def prompt(self) -> str:
        return self.table.narrator.prompt()

    def message(self) -> Message | None:
        view = self.table.view
        if isinstance(view.step, Riffled | ev.Shuffled):
            return Message(_("Shuffling…"))
        if isinstance(view.step, ev.Peeked):
            return Message(_("The dealer checks for blackjack…"))
        if not self.table.busy and (question := insurance_question(view)):
            return Message(question)
        return Message(self._news) if view.in_round and self._news else None


class OtherPlayers(Part):
    """Makes the other players' moves while the cards are still being dealt, so that one tap skips past them all."""

    def __init__(self, table: TableScene) -> None:
        super().__init__(table)
        # A table opened during their turn may be looking on: the window that dealt then makes their moves.
        self._wait = _SECONDS_TO_TAKE_OVER if table.game.others_turn else 0

    def update(self, seconds: float) -> None:
        game = self.table.game
        self._wait -= seconds
        if game.others_turn and self._wait <= 0 and "others" not in self.table.tasks:
            self.table.tasks.start("others", others_move(game), partial(self._chosen, game))

    def _chosen(self, game: Game, move: Action) -> None:
        if game is self.table.game:
            self.table.play(move)

    def message(self) -> Message | None:
        return Message(_("The other players go first.")) if self.table.view.others_turn else None


class Undoable(Protocol):
    """A game in play whose last move can be taken back."""

    @property
    def can_undo(self) -> bool: ...

    def undo(self) -> None: ...


class Undo(Part):
    """The Undo button. `guard` is given the undoing to do, and may ask the player first."""

    def __init__(
        self, table: TableScene, playing: Undoable, guard: Callable[[Callable[[], None]], object] = lambda undo: undo()
    ) -> None:
        super().__init__(table)
        self._playing, self._guard = playing, guard

    def header_buttons(self) -> list[HeaderButton]:
        # While cards move the engine is ahead, and a dimmed button would give the end of the game away.
        refusal = ""
        if not (self._playing.can_undo or self.table.busy):
            over = self.table.game.finished
            refusal = _("The game is over, so its moves stand.") if over else _("There is no move to take back.")
        return [HeaderButton(Control("undo", _("Undo"), partial(self._guard, self._undo), ("u",), refusal), "undo")]

    def _undo(self) -> None:
        self._playing.undo()
        self.shell.host.announce(_("Undone."))
        self.table.catch_up()


class WayBack(Part):
    """The arrow at the left of the header, which Escape presses too. Its label is marked with N_."""

    def __init__(self, table: TableScene, label: str, leave: Callable[[], object]) -> None:
        super().__init__(table)
        self._label, self._leave = label, leave

    def header_buttons(self) -> list[HeaderButton]:
        return [HeaderButton(Control("back", _(self._label), self._leave, ("escape",)), "back")]


class BetweenRounds(Part):
    """One or two buttons, such as Deal, in the place of the moves while no round is being played."""

    def __init__(self, table: TableScene, buttons: Callable[[], Sequence[Button]]) -> None:
        super().__init__(table)
        self._buttons = buttons

    def build(self, sheet: Sheet, felt: Felt) -> None:
        if not (self.table.view.in_round or self.table.director.paused) and (buttons := self._buttons()):
            build_buttons(sheet, felt.frame, buttons)
