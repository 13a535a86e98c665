"""The menu at a table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from burncard.engine.rules import GameKind
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.sheet import Control


class PauseDialog(Dialog):
    closes_on_outside_tap = True

    def __init__(self, shell: Shell, kind: GameKind, about: str, items: Sequence[Button]) -> None:
        super().__init__(shell)
        self.title, self._about, self._items = kind.capitalize(), about, items

    def fill(self, form: Form) -> None:
        form.paragraph(self._about, theme.NOTE)
        for pair in zip(self._items[::2], self._items[1::2], strict=True):
            form.buttons(*map(self._leaving_first, pair))

    def _leaving_first(self, item: Button) -> Button:
        return item._replace(control=replace(item.control, press=partial(self._choose, item.control)))

    def _choose(self, control: Control) -> None:
        self.leave()
        control.press()

    def footer(self) -> Sequence[Button]:
        return [
            Button(Control("main-menu", "Main menu", self.shell.open_menu, ("m",))),
            default_button("resume", "Resume", self.leave),
        ]
