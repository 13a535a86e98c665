"""Typing: a number on keys that are on the screen, or a line of text on the device's own keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from burncard.engine.errors import BadInputError
from burncard.host.inputs import Input, Typed
from burncard.locale import _, ngettext, number_text
from burncard.notation.values import plain_line
from burncard.scenes.kit.base import Dialog, Shell
from burncard.ui import theme, widgets
from burncard.ui.form import ROW, Form
from burncard.ui.geometry import GAP, TARGET, Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, default_button

_FIELD = "text"
_STYLE = theme.BODY.sized(18)
_KEY_GAP = 6
_TALL_WINDOW = 700  # from this height the keys can afford to be larger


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
        self.announce(f"{self.heading}.", self._note)

    def intercept(self, press: Input) -> bool:
        if isinstance(press, Typed):
            self._typed, self.stale = press.text, True
        return False

    def fill(self, form: Form) -> None:
        form.custom(ROW, lambda box: self._draw_field(form.sheet, box))
        if len(self.text) > self._longest:
            form.paragraph(self.refusal, theme.NOTE.coloured(theme.BAD))
        if self._note:
            form.note(self._note)

    def _draw_field(self, sheet: Sheet, box: Box) -> None:
        sheet.panel(box, theme.INK, theme.GOLD)
        sheet.add(Control(_FIELD, self._prompt, typed=self._typed), box)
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


def _point_five() -> str:
    return number_text(0.5).removeprefix("0")


class Keypad:
    """A number. `say` is given the number after each press. `prompt` stands in the display while it is empty."""

    def __init__(
        self, say: Callable[[str], object], prompt: str, most_digits: int, signed: bool = False, halves: bool = False
    ) -> None:
        self._say, self._prompt, self._most_digits = say, prompt, most_digits
        self._signed, self._halves = signed, halves
        self._digits, self._negative, self._half = "", False, False

    @property
    def value(self) -> float | None:
        """None until there is a digit."""
        if not self._digits:
            return None
        size = int(self._digits) + 0.5 * self._half
        return -size if self._negative else size

    @property
    def text(self) -> str:
        sign = "−" if self._negative else "+" if self._signed and self.value else ""
        return sign + self._digits + (_point_five() if self._half else "")

    def add_to(self, form: Form, flat: bool = False) -> None:
        """As one row, so that the keys and the display stay in one column. `flat` puts the keys in two lines."""
        sheet = form.sheet
        rows = self._rows(flat or sheet.shape is Shape.SHORT)
        key_height = 54 if sheet.box.h >= _TALL_WINDOW else TARGET

        def draw(box: Box) -> None:
            display, box = box.cut_top(key_height + 6, GAP)
            self._display(sheet, display)
            for line, row in zip(box.rows(len(rows), _KEY_GAP), rows, strict=True):
                for cell, key in zip(line.columns(len(row), _KEY_GAP), row, strict=True):
                    if key:
                        caption, control = key
                        style = theme.FIGURE if caption.isdigit() else theme.LABEL.coloured(theme.GOLD)
                        widgets.plate(sheet, cell, control)
                        sheet.text(caption, cell.inset(3, 0), style, spoken=False)
            if self._signed:
                sheet.keys["+"] = partial(self._set_sign, False)

        form.custom(key_height + 6 + GAP + len(rows) * (key_height + _KEY_GAP) - _KEY_GAP, draw)

    def _rows(self, flat: bool) -> list[list[tuple[str, Control] | None]]:
        digits: list[tuple[str, Control] | None] = [
            (digit, Control(f"digit-{digit}", digit, partial(self._type, digit), (digit,))) for digit in "1234567890"
        ]
        sign = "+/−", Control("sign", _("Change the sign"), partial(self._set_sign, not self._negative), ("-",))
        half = _point_five(), Control("half", _("And a half"), self._add_half, (".", ","))
        clear = _("Clear"), Control("clear", _("Clear"), self._clear, ("delete",))
        left, right = sign if self._signed else None, half if self._halves else clear
        if flat:
            has_more = self._signed or self._halves  # Clear alone is not worth a column
            return [[*digits[:5], left], [*digits[5:], right]] if has_more else [digits[:5], digits[5:]]
        return [digits[:3], digits[3:6], digits[6:9], [left, digits[9], right]]

    def _display(self, sheet: Sheet, box: Box) -> None:
        erase = Control("erase", _("Erase the last figure"), self._erase, ("backspace",))
        sheet.panel(box, theme.INK, theme.EDGE)
        sheet.add(erase, key := box.cut_right(TARGET + GAP)[0])
        sheet.icon("backspace", key.centre, 24, theme.IVORY if self.text else theme.FAINT)
        style = theme.FIGURE.sized(28).coloured(theme.GOLD) if self.text else theme.BODY.coloured(theme.FAINT)
        sheet.text(self.text or self._prompt, box.inset(TARGET + GAP, 0), style, spoken=False)
        typed = self.text or _("empty")
        sheet.spoken.append(f"{self._prompt}: {typed}")

    def _type(self, digit: str) -> None:
        if not self._half:  # whoever types “2.5” has had the half since the point
            if len(self._digits) == (most := self._most_digits):
                full = ngettext("There is room for {n} digit.", "There is no room for more than {n} digits.", most)
                self._say(full.format(n=most))
                return
            self._digits = str(int(self._digits + digit))
        self._changed()

    def _set_sign(self, negative: bool) -> None:
        self._negative = negative
        self._changed()

    def _add_half(self) -> None:
        self._digits, self._half = self._digits or "0", not self._half
        self._changed()

    def _erase(self) -> None:
        if self._half:
            self._half = False
        elif self._digits:
            self._digits = self._digits[:-1]
        else:
            self._negative = False
        self._changed()

    def _clear(self) -> None:
        self._digits, self._negative, self._half = "", False, False
        self._changed()

    def _changed(self) -> None:
        signed = {"−": _("minus {number}"), "+": _("plus {number}")}.get(self.text[:1])
        self._say(signed.format(number=self.text[1:]).strip() if signed else self.text or _("Empty"))


class NumberDialog(Dialog):
    """Asks for a number no longer than `most`, with a note under the keypad. A subclass gives it its button."""

    def __init__(self, shell: Shell, prompt: str, most: int, note: str = "", halves: bool = False) -> None:
        super().__init__(shell)
        self.keypad, self._note = Keypad(self.announce, prompt, len(str(most)), halves=halves), note

    def shown(self) -> None:
        self.announce(f"{self.heading}.", self._note, _("Type a number, then press Enter."))

    def fill(self, form: Form) -> None:
        self.keypad.add_to(form)
        if self._note:
            form.note(self._note)
