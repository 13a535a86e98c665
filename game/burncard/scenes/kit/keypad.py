"""Numbers and names typed on keys that are on the screen, since a phone's own keyboard does not open for a canvas."""

from collections.abc import Callable
from functools import partial

from burncard.locale import N_, _, ngettext, number_text
from burncard.presentation.words import sentences
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Control, Sheet
from burncard.ui.theme import GAP, TARGET, Type

_KEY_GAP = 6
_LETTER_GAP = 4
_TALL_WINDOW = 700  # from this height the keys can afford to be larger


def _point_five() -> str:
    return number_text(0.5).removeprefix("0")


def _draw_display(sheet: Sheet, box: Box, room: Box, typed: str, style: Type, prompt: str, erase: Control) -> None:
    """What has been typed, or else the prompt, in `room`, with the erase key at the right of the box."""
    sheet.panel(box, theme.INK, theme.EDGE)
    sheet.add(erase, key := box.cut_right(TARGET + GAP)[0])
    sheet.icon("backspace", key.centre, 24, theme.IVORY if typed else theme.FAINT)
    style = style.coloured(theme.GOLD) if typed else theme.BODY.coloured(theme.FAINT)
    sheet.text(typed or prompt, room, style, spoken=False)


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
            return [[*digits[:5], left], [*digits[5:], right]] if left else [digits[:5], digits[5:]]
        return [digits[:3], digits[3:6], digits[6:9], [left, digits[9], right]]

    def _display(self, sheet: Sheet, box: Box) -> None:
        erase = Control("erase", _("Erase the last figure"), self._erase, ("backspace",))
        _draw_display(sheet, box, box.inset(TARGET + GAP, 0), self.text, theme.FIGURE.sized(28), self._prompt, erase)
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
    """Asks for a whole number no longer than `most`, with a note under the keypad. A subclass gives it its button."""

    def __init__(self, shell: Shell, prompt: str, most: int, note: str = "") -> None:
        super().__init__(shell)
        self.keypad, self._note = Keypad(shell.host.announce, prompt, len(str(most))), note

    def shown(self) -> None:
        self.shell.host.announce(sentences(f"{self.heading}.", self._note, _("Type a number, then press Enter.")))

    def fill(self, form: Form) -> None:
        self.keypad.add_to(form)
        if self._note:
            form.paragraph(self._note, theme.NOTE)


_SHIFT = "^"
_QWERTY = ("1234567890", "qwertyuiop", "asdfghjkl’", "^zxcvbnm& ")
_ALPHABET = ("abcdefg", "hijklmn", "opqrstu", "vwxyz’&", "1234567", "890^ ")  # ten keys abreast would be too small
_SPOKEN = {" ": N_("Space"), "’": N_("Apostrophe"), "&": N_("And sign")}
_IDS = {" ": "space", "’": "apostrophe", "&": "and-sign"}


class LetterPad:
    """A name, whose words begin with capitals unless the shift key says otherwise. `prompt` shows while it is empty."""

    def __init__(self, say: Callable[[str], object], prompt: str, longest: int) -> None:
        self._say, self.prompt, self._longest = say, prompt, longest
        self.text = ""
        self._capital = True

    def type(self, letter: str) -> None:
        if len(self.text) >= (most := self._longest):
            full = ngettext("There is room for {n} letter.", "There is no room for more than {n} letters.", most)
            self._say(full.format(n=most))
        elif letter.isprintable() and not (letter == " " and self._starts_word):
            self._show(self.text + (letter.upper()[0] if self._capital else letter))

    def add_to(self, form: Form) -> None:
        sheet = form.sheet
        rows = _QWERTY if form.width >= 10 * (TARGET + _LETTER_GAP) else _ALPHABET

        def draw(box: Box) -> None:
            display, box = box.cut_top(TARGET + 6, GAP)
            self._display(sheet, display)
            for line, row in zip(box.rows(len(rows), _LETTER_GAP), rows, strict=True):
                cells = line.columns(len(rows[0]), _LETTER_GAP)[: len(row)]
                cells[-1] = cells[-1]._replace(w=line.right - cells[-1].x)
                for cell, letter in zip(cells, row, strict=True):
                    self._key(sheet, cell, letter)

        form.custom(TARGET + 6 + GAP + len(rows) * (TARGET + _LETTER_GAP) - _LETTER_GAP, draw)

    @property
    def _starts_word(self) -> bool:
        return self.text[-1:] in ("", " ")

    def _key(self, sheet: Sheet, cell: Box, letter: str) -> None:
        if letter == _SHIFT:
            shift = Control("shift", _("Capital letter"), self._shift, selected=self._capital)
            sheet.icon("up", cell.centre, 20, widgets.plate(sheet, cell, shift))
            return
        label = _(_SPOKEN[letter]) if letter in _SPOKEN else letter.upper() if self._capital else letter
        widgets.plate(sheet, cell, Control(f"letter-{_IDS.get(letter, letter)}", label, partial(self.type, letter)))
        if letter == " ":
            sheet.text(_("space"), cell.inset(2, 0), theme.NOTE, spoken=False)
        else:
            sheet.text(letter if letter in _SPOKEN else label, cell, theme.LABEL.sized(19), spoken=False)

    def _display(self, sheet: Sheet, box: Box) -> None:
        erase = Control("erase", _("Erase the last letter"), lambda: self._show(self.text[:-1]), ("backspace",))
        room = box.cut_right(TARGET + GAP)[1].inset(12, 0)
        _draw_display(sheet, box, room, self.text and f"{self.text}|", theme.LABEL.sized(20), self.prompt, erase)
        sheet.spoken.append(_("Name: {name}").format(name=self.text or self.prompt))

    def _shift(self) -> None:
        self._capital = not self._capital

    def _show(self, text: str) -> None:
        self.text = text
        self._capital = self._starts_word
        self._say(text or _("Empty"))
