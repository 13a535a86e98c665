"""The view of a sitting that is dealt at a table, with its clock and the questions that open over it."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from burncard.engine.events import Event
from burncard.engine.game import Casino
from burncard.engine.moves import Action
from burncard.host.inputs import Input
from burncard.jobs import finish
from burncard.locale import N_, _, pgettext
from burncard.presentation import training_words as words
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.table.scene import TableScene
from burncard.scenes.train.number_view import NumberEntry, NumberView
from burncard.scenes.train.view import Practice
from burncard.training.sitting import Clock, Given, Sitting
from burncard.ui import theme, widgets
from burncard.ui.backdrop import Decor
from burncard.ui.sheet import Align, Box, Sheet
from burncard.ui.widgets import Button, default_button

_LONGEST_TICK = 0.5  # a hidden or stalled window is not the player's slowness
_HURRY = 3


class SittingInPlay:
    """A sitting as a table's game in play. Its exercise has a `game`."""

    def __init__(self, sitting: Sitting[Any]) -> None:
        self._sitting = sitting

    @property
    def game(self) -> Casino:
        game: Casino = self._sitting.exercise.game  # type: ignore[attr-defined]
        return game

    def play(self, move: Given) -> Sequence[Event]:
        events = self._sitting.answer(move)
        self._sitting.advance()
        return events


class SittingTable(TableScene):
    """A table that shows a sitting, and keeps up with what another window does with it."""

    shows_chips = False
    playing: SittingInPlay

    def __init__(self, shell: Shell, practice: Practice, decor: Decor) -> None:
        self.practice, self.title, self.sitting = practice, practice.title, practice.sitting
        finish(self.sitting.open())
        super().__init__(shell, SittingInPlay(self.sitting), decor)

    def shown(self) -> None:
        if self.sitting.outdated:
            finish(self.sitting.open())
        super().shown()

    def intercept(self, press: Input) -> bool:
        if not self.sitting.outdated:
            return super().intercept(press)
        self.shown()
        self.shell.tell(_("Updated from your other window."))
        return True

    def leave(self) -> None:
        """A test that is over gives its stars first."""
        if self.sitting.finished and self.practice.done:
            self.practice.done()
        else:
            super().leave()

    def onward(self, next_round: str) -> list[Button]:
        """The button between rounds."""
        if self.sitting.finished:
            return [default_button("result", _("See how you did"), self.leave, self.waiting)]
        label = next_round if self.view.hands else pgettext("verb", "Deal")
        return [default_button("deal", label, partial(self.play, Action.DEAL), self.waiting)]


class UnderTheClock(Scene):
    """Whatever opens over a sitting's table leaves its clock running."""

    sitting: Sitting[Any]

    @property
    def ticking(self) -> bool:
        return self.sitting.clock.left > 0

    def update(self, seconds: float) -> None:
        tick(self.sitting.clock, seconds, self)

    def build(self, sheet: Sheet) -> None:
        super().build(sheet)  # type: ignore[safe-super]
        draw_clock(sheet, self.sitting.clock)


class QuestionOverTable(UnderTheClock, NumberView):
    """One question of a table's sitting, which hides the cards. The table is `given` the number."""

    check_label = N_("Done")

    def __init__(self, table: SittingTable, prompt: words.NumberPrompt, given: Callable[[float], object]) -> None:
        super().__init__(table.shell, Practice(prompt.name, table.sitting, cloth=table.decor.felt))
        self.entry, self._given = NumberEntry(table.shell, self.sitting, prompt), given

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. {self.entry.prompt.spoken}")

    def _open(self) -> None:
        """The table catches up with another window, since the question may have changed."""
        self.shell.pop()

    def check(self) -> None:
        self.shell.pop()
        self._given(self.entry.keypad.value or 0)

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        time, bar = super().build_body(sheet, body, bar).cut_right(64)
        sheet.text(clock_text(self.sitting.clock), time, theme.FIGURE, Align.RIGHT, spoken=False)
        return bar


def clock_text(clock: Clock) -> str:
    return (
        pgettext("out of time", "Late")
        if clock.late
        else _("{n} s").format(n=math.ceil(clock.left))
        if clock.allowed
        else ""
    )


def tick(clock: Clock, seconds: float, showing: Scene) -> None:
    if clock.left:
        before = math.ceil(clock.left)
        clock.spent += min(seconds, _LONGEST_TICK)
        showing.stale |= math.ceil(clock.left) != before
        if clock.late:
            showing.shell.sounds.play("refuse")
            showing.shell.host.announce(_("Time is up."))


def draw_clock(sheet: Sheet, clock: Clock) -> None:
    """A bar along the top of the screen, where the corner of an eye will catch it."""
    if clock.allowed:
        bar = Box(0, 1, sheet.box.w, 5).inset(10, 0).narrowed(720)
        share = 1 if clock.late else math.ceil(clock.left) / clock.allowed
        widgets.progress_bar(sheet, bar, share, theme.GOLD if clock.left > _HURRY else theme.BAD)
