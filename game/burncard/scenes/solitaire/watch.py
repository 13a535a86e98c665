"""A line of play, such as par or best, shown on the table."""

from burncard.engine.money import signed_text
from burncard.engine.record import Record
from burncard.engine.replay import start
from burncard.host.inputs import Input
from burncard.presentation.director import Director
from burncard.presentation.view import TableView
from burncard.presentation.words import hand_summary, round_summary
from burncard.scenes.kit.base import Shell
from burncard.scenes.table.actions import build_buttons
from burncard.scenes.table.chrome import HeaderButton, Message, Standing
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import TableScene
from burncard.ui.form import Button, default_button
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Look

_READING_TIME = 1.2


class WatchScene(TableScene):
    who: str
    takes_answers = False

    def __init__(self, shell: Shell, record: Record, who: str) -> None:
        super().__init__(shell, Director(TableView(record)))
        self.title, self.who, self._moves = f"Watching {who.lower()}", who, record.moves
        self._game = start(record)
        self._playing = True
        self._read_for = 0.0

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}.")
        self.play_out([] if self.view.burn else self._game.events)

    def rested(self) -> None:
        if self.view.in_round or self.view.finished:
            self.shell.host.announce(self.message().text)

    @property
    def ticking(self) -> bool:
        return self._playing and not self.view.finished

    def intercept(self, press: Input) -> bool:
        """No press here can make a move, so none needs swallowing."""
        return False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.ticking and not self.animating:
            self._read_for += seconds
            if self._read_for >= _READING_TIME:
                self._step()

    def _step(self) -> None:
        self.director.skip()
        self._read_for, self.stale = 0, True
        if self._game.finished:
            self.director.score()
            self.play_out()
        else:
            self.play_out(self._game.apply(self._moves[len(self._game.moves)]))

    def _toggle(self) -> None:
        self._playing = not self._playing

    def header_buttons(self) -> list[HeaderButton]:
        return [HeaderButton(Control("back", "Back", self.shell.pop, ("escape",)), "back")]

    def build_controls(self, sheet: Sheet, felt: Felt) -> None:
        verb = "pause" if self._playing else "play"
        buttons = [
            Button(Control("pause", verb.capitalize(), self._toggle, ("enter",)), Look.ON_FELT, verb),
            Button(Control("step", "Next move", self._step, ("n",)), Look.ON_FELT),
        ]
        done = default_button("done", "Done", self.shell.pop)
        build_buttons(sheet, felt.frame, [done] if self.view.finished else buttons)

    def standing(self, felt: Felt) -> Standing:
        return felt.standing()._replace(name=self.who)

    def message(self) -> Message:
        if self.view.finished:
            return Message(f"{self.who} scores {signed_text(self.view.score)}.", important=True)
        if self.director.busy:
            return Message("")
        if decision := self._game.decision():
            hand, move = hand_summary(decision.cards, decision.up), self._moves[len(self._game.moves)]
            return Message(f"{hand}: {self.who.lower()} will {move}.", important=True)
        return Message(round_summary(self.view, self.who))
