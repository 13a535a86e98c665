"""A line of play, such as par or best, shown on the table."""

from collections.abc import Sequence

from burncard.engine.game import Record, start
from burncard.engine.moves import Action, Move
from burncard.engine.rules import signed_text
from burncard.host.inputs import Input
from burncard.locale import N_, _, pgettext
from burncard.presentation.words import hand_summary, move_name, round_summary
from burncard.scenes.kit.base import Shell
from burncard.scenes.table.chrome import Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.parts import WayBack, build_buttons
from burncard.scenes.table.scene import Part, TableScene, UnsavedGame
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Button, Look, default_button

_READING_TIME = 1.2


class WatchScene(TableScene):
    """A recorded line of play. `who` names its player, such as "Coach"."""

    takes_answers = False

    def __init__(self, shell: Shell, record: Record, who: str) -> None:
        super().__init__(shell, UnsavedGame(start(record)))
        self.title, self.who = _("Watching: {who}").format(who=who), who
        self._playback = Playback(self, record.moves)
        self.parts = [WayBack(self, N_("Back"), self.leave), self._playback]

    @property
    def ticking(self) -> bool:
        return self._playback.running

    def intercept(self, press: Input) -> bool:
        """No press here can make a move, so none needs swallowing."""
        return False


class Playback(Part):
    """Makes the recorded moves one by one, saying each before it is made."""

    def __init__(self, table: TableScene, moves: Sequence[Move]) -> None:
        super().__init__(table)
        self._moves, self._paused, self._read_for = moves, False, 0.0

    @property
    def running(self) -> bool:
        return not (self._paused or self.table.view.finished)

    def update(self, seconds: float) -> None:
        if self.running and not self.table.animating:
            self._read_for += seconds
            if self._read_for >= _READING_TIME:
                self._step()

    def _step(self) -> None:
        table = self.table
        table.director.skip()
        self._read_for, table.stale = 0, True
        if table.game.finished:
            table.director.score()
            table.play_out()
        else:
            table.play(self._moves[len(table.game.moves)])

    def _toggle(self) -> None:
        self._paused = not self._paused

    def build(self, sheet: Sheet, felt: Felt) -> None:
        label, icon = (pgettext("a recording", "Play"), "play") if self._paused else (_("Pause"), "pause")
        buttons = [
            Button(Control("pause", label, self._toggle, ("enter",)), Look.ON_FELT, icon),
            Button(Control("step", _("Next move"), self._step, ("n",)), Look.ON_FELT),
        ]
        done = default_button("done", _("Done"), self.table.leave)
        build_buttons(sheet, felt.frame, [done] if self.table.view.finished else buttons)

    def prompt(self) -> str:
        view = self.table.view
        return self.message().text if view.in_round or view.finished else ""

    def message(self) -> Message:
        table, who = self.table, self.table.who
        if table.view.finished:
            return Message(
                _("{who} scores {score}.").format(who=who, score=signed_text(table.view.score)), important=True
            )
        if table.director.busy:
            return Message("")
        if decision := table.game.decision():
            move = self._moves[len(table.game.moves)]
            assert isinstance(move, Action)
            hand, name = hand_summary(decision.cards, decision.up), move_name(decision, move)
            return Message(_("{hand}. {who} chooses {move}.").format(hand=hand, who=who, move=name), important=True)
        return Message(round_summary(table.view, who))
