"""Saving the chosen table under a name."""

import itertools
from collections.abc import Sequence

from burncard.engine.errors import BadInputError
from burncard.engine.rules import GameKind
from burncard.host.inputs import Input, Key
from burncard.profile.tables import LONGEST_NAME
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.keypad import LetterPad
from burncard.scenes.kit.page import Page
from burncard.ui.form import Button, Form, default_button
from burncard.ui.sheet import Control


def add_save_link(form: Form, shell: Shell, kind: GameKind) -> None:
    caption = "Save this table under a name"
    form.link(Control("save", caption, lambda: shell.push(NameScene(shell, kind)), ("s",)), caption, icon="plus")


class NameScene(Page):
    title = "Name this table"
    speaks_changes = False  # the pad says what was typed

    def __init__(self, shell: Shell, kind: GameKind) -> None:
        super().__init__(shell)
        self.kind = kind
        self.seating = self.player.tables
        names = (f"My table {number}" if number > 1 else "My table" for number in itertools.count(1))
        self.pad = LetterPad(shell.host.announce, next(n for n in names if not self.seating.called(n)), LONGEST_NAME)

    @property
    def name(self) -> str:
        return self.pad.text.strip() or self.pad.prompt

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. Type a name, or keep “{self.pad.prompt}”, then press Enter.")

    def intercept(self, press: Input) -> bool:
        """Once typing has begun no control has the focus, so Space is a space and Enter saves."""
        if not isinstance(press, Key) or (press.name == "space" and self.interaction.focus):
            return False
        letter = " " if press.name == "space" else press.name
        if len(letter) != 1:
            return False
        self.pad.type(letter)
        self.interaction.focus, self.stale = None, True
        return True

    def fill(self, form: Form) -> None:
        self.pad.add_to(form)

    def footer(self) -> Sequence[Button]:
        caption = "Replace the table of that name" if self.seating.called(self.name) else "Save"
        return [default_button("save", caption, self._save)]

    def _save(self) -> None:
        try:
            self.seating.save_as(self.name, self.kind)
        except BadInputError as error:
            self.refuse(str(error))
        else:
            self.leave()
            self.shell.tell(f"Saved as “{self.name}”.")
