"""A row that asks for a number of chips."""

from collections.abc import Callable, Sequence

from burncard.presentation.words import counted
from burncard.profile.settings import MOST_CHIPS
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.scenes.kit.keypad import Keypad
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.sheet import Control


def add_chips_link(
    form: Form, shell: Shell, name: str, caption: str, chips: int, choose: Callable[[int], object]
) -> None:
    text = f"{caption}: {counted(chips, 'chip')}"
    form.link(Control(name, text, lambda: shell.push(ChipsDialog(shell, caption, choose))), text, icon="chip")


class ChipsDialog(Dialog):
    def __init__(self, shell: Shell, title: str, choose: Callable[[int], object]) -> None:
        super().__init__(shell)
        self.title, self._choose = title, choose
        self.keypad = Keypad(shell.host.announce, "Chips", len(str(MOST_CHIPS)))

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. Type a number, then press Enter.")

    def fill(self, form: Form) -> None:
        self.keypad.add_to(form)
        form.paragraph("It is only for the plan: your chips at the table stay as they are.", theme.NOTE)

    def footer(self) -> Sequence[Button]:
        refusal = "" if self.keypad.value else "Type a number above 0 first."
        return [default_button("done", "Done", self._done, refusal)]

    def _done(self) -> None:
        self._choose(int(self.keypad.text))
        self.leave()
