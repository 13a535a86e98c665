"""A line of text, typed with the device's own keyboard."""

from collections.abc import Callable, Sequence

from burncard.engine.errors import BadInputError
from burncard.host.inputs import Input, Typed
from burncard.locale import _, ngettext
from burncard.notation.values import plain_line
from burncard.presentation.words import sentences
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.ui import theme
from burncard.ui.form import ROW, Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet

_FIELD = "text"
_STYLE = theme.BODY.sized(18)


class TextDialog(Dialog):
    """Passes a line to `done`, which may refuse it with a BadInputError. The line may be empty.

    Give the control that opens it `types=True`: a phone shows its keyboard only during the tap itself.
    """

    at_top = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        prompt: str,
        longest: int,
        done: Callable[[str], object],
        text: str = "",
        note: str = "",
        verb: str = "",
    ) -> None:
        super().__init__(shell)
        self.title, self._prompt, self._longest, self._done = title, prompt, longest, done
        self._typed, self._note, self.verb = text, note, verb or _("Save")

    @property
    def text(self) -> str:
        return plain_line(self._typed)

    @property
    def refusal(self) -> str:
        """Why the text cannot be taken as it stands. Too long a one is never cut short unasked."""
        most = self._longest
        full = ngettext("There is room for {n:,} character.", "There is room for {n:,} characters.", most)
        return full.format(n=most) if len(self.text) > most else ""

    def shown(self) -> None:
        self.shell.host.announce(sentences(f"{self.heading}.", self._note))

    def intercept(self, press: Input) -> bool:
        if isinstance(press, Typed):
            self._typed, self.stale = press.text, True
        return False

    def fill(self, form: Form) -> None:
        form.custom(ROW, lambda box: self._draw_field(form.sheet, box))
        if len(self.text) > self._longest:
            form.paragraph(self.refusal, theme.NOTE.coloured(theme.BAD))
        if self._note:
            form.paragraph(self._note, theme.NOTE)

    def _draw_field(self, sheet: Sheet, box: Box) -> None:
        sheet.panel(box, theme.INK, theme.GOLD)
        sheet.add(Control(_FIELD, self._prompt, lambda: None, typed=self._typed), box)
        sheet.first_focus = _FIELD
        if self.shell.host.in_browser:  # the page lays a real field over this one
            return
        room, end = box.inset(14, 0), self.text[-80:] + " " * (bool(self.text) and self._typed.endswith(" "))
        while sheet.measure(end, _STYLE) > room.w:
            end = end[1:]
        sheet.text(end or self._prompt, room, _STYLE if end else _STYLE.coloured(theme.FAINT), Align.LEFT, spoken=False)
        caret = Box.around((room.x + (sheet.measure(end, _STYLE) + 2 if end else -3), room.cy), 2, 24)
        sheet.panel(caret, theme.GOLD, None, 0)

    def footer(self) -> Sequence[Button]:
        return [default_button("save", self.verb, self.submit, self.refusal)]

    def submit(self) -> None:
        self.leave()
        try:
            self._done(self.text)
        except BadInputError as error:
            self.shell.push(self)
            self.refuse(str(error))
