"""The part of a puzzle's table that gives hints."""

from functools import partial

from burncard.engine.moves import Action, Move
from burncard.locale import _
from burncard.presentation.words import action_name
from burncard.profile.puzzle_seat import PuzzleSeat
from burncard.scenes.kit.dialog import Confirm, wait_for
from burncard.scenes.table.chrome import HeaderButton, Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import Part, TableScene
from burncard.solver.hints import Hint, hint
from burncard.ui import theme
from burncard.ui.paint import CLEAR
from burncard.ui.sheet import Control, Sheet


class Hints(Part):
    """A hint goes back to the first wrong move, and rings the right one."""

    def __init__(self, table: TableScene, seat: PuzzleSeat) -> None:
        super().__init__(table)
        self._seat, self._game = seat, seat.game  # the game in which the hint was given
        self._given: tuple[Action, str] | None = None  # the move, and the words for it

    @property
    def control(self) -> Control:
        refusal = _("You have solved it.") if self._seat.stars and not self.table.busy else ""
        return Control("hint", _("Hint"), self._ask, ("a",), refusal)

    def header_buttons(self) -> list[HeaderButton]:
        return [HeaderButton(self.control, "coach")]

    def _ask(self) -> None:
        seat = self._seat
        if seat.attempt.hinted or self.player.puzzles.progress.result(seat.puzzle.deal, seat.puzzle.rounds):
            self._find()
        else:
            text = _("A hint shows your first wrong move, or the next right one. The puzzle is then worth one star.")
            self.shell.push(Confirm(self.shell, _("Take a hint?"), text, _("Show me"), self._find))

    def _find(self) -> None:
        moves = tuple(self.table.game.moves)
        wait_for(self.shell, _("Checking your moves…"), hint(self._seat.puzzle, moves), partial(self._give, moves))

    def _give(self, moves: tuple[Move, ...], found: Hint | None) -> None:
        table = self.table
        if found is None or table.outdated or not isinstance(found.move, Action):
            return
        if found.move is Action.DEAL:
            words = _("Right so far. Deal the next round.")
        elif found.place == len(moves):
            words = (_("Right so far. Now: {move}.") if len(moves) > 1 else _("Begin with: {move}.")).format(
                move=action_name(found.move)
            )
        else:
            words = _("You first went wrong here. Instead: {move}.") if found.proven else _("Try this here: {move}.")
            words = words.format(move=action_name(found.move))
        self._seat.rewind(found.place, hinted=True)
        self._given, self._game = (found.move, words), self._seat.game
        self.shell.replace(table)  # it catches up as it is shown, and speaks once even if a dialog has just closed

    def moved(self, move: Move) -> None:
        self._given = None

    def shown(self) -> None:
        if self._given and self._game is not self.table.game:
            self._given = None

    def message(self) -> Message | None:
        return Message(self._given[1], important=True) if self._given else None

    def build(self, sheet: Sheet, felt: Felt) -> None:
        if self._given and (placed := sheet.find(self._given[0].value)):
            sheet.panel(placed.box.inset(-3), CLEAR, theme.GOLD, theme.RADIUS + 3, 3)
