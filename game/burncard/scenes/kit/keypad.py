"""A number typed on keys that are on the screen, for a thumb, and on the keyboard too."""

from collections.abc import Callable
from functools import partial

from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Control, Sheet
from burncard.ui.theme import GAP, TARGET

_KEY_GAP = 6
_TALL_WINDOW = 700  # from this height the keys can afford to be larger


class Keypad:
    """`say` is given the number after each press. `prompt` stands in the display while it is empty."""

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
        return sign + self._digits + (".5" if self._half else "")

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
        sign = "+/−", Control("sign", "Change the sign", partial(self._set_sign, not self._negative), ("-",))
        half = ".5", Control("half", "And a half", self._add_half, (".", ","))
        clear = "Clear", Control("clear", "Clear", self._clear, ("delete",))
        left, right = sign if self._signed else None, half if self._halves else clear
        if flat:
            return [[*digits[:5], left], [*digits[5:], right]] if left else [digits[:5], digits[5:]]
        return [digits[:3], digits[3:6], digits[6:9], [left, digits[9], right]]

    def _display(self, sheet: Sheet, box: Box) -> None:
        sheet.panel(box, theme.INK, theme.EDGE)
        erase = box.cut_right(TARGET + GAP)[0]
        sheet.add(Control("erase", "Erase the last figure", self._erase, ("backspace",)), erase)
        sheet.icon("backspace", erase.centre, 24, theme.IVORY if self.text else theme.FAINT)
        style = theme.FIGURE.sized(28).coloured(theme.GOLD) if self.text else theme.BODY.coloured(theme.FAINT)
        sheet.text(self.text or self._prompt, box.inset(erase.w, 0), style, spoken=False)
        sheet.spoken.append(f"{self._prompt}: {self.text or 'empty'}")

    def _type(self, digit: str) -> None:
        if not self._half:  # whoever types “2.5” has had the half since the point
            if len(self._digits) == self._most_digits:
                self._say(f"There is no room for more than {self._most_digits} digits.")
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
        self._say(self.text.replace("−", "minus ").replace("+", "plus ").strip() or "Empty")
