"""A name typed on keys that are on the screen: a phone's own keyboard does not open for a canvas."""

from collections.abc import Callable
from functools import partial

from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Control, Sheet
from burncard.ui.theme import GAP, TARGET

_SHIFT = "^"
_KEY_GAP = 4
_QWERTY = ("1234567890", "qwertyuiop", "asdfghjkl’", "^zxcvbnm& ")
_ALPHABET = ("abcdefg", "hijklmn", "opqrstu", "vwxyz’&", "1234567", "890^ ")  # ten keys abreast would be too small
_SPOKEN = {" ": "Space", "’": "Apostrophe", "&": "And sign"}
_IDS = {" ": "space", "’": "apostrophe", "&": "and-sign"}


class LetterPad:
    """Each word begins with a capital unless the shift key says otherwise. `prompt` shows while nothing is typed."""

    def __init__(self, say: Callable[[str], object], prompt: str, longest: int) -> None:
        self._say, self.prompt, self._longest = say, prompt, longest
        self.text = ""
        self._capital = True

    def type(self, letter: str) -> None:
        if len(self.text) >= self._longest:
            self._say(f"There is no room for more than {self._longest} letters.")
        elif letter.isprintable() and not (letter == " " and self._starts_word):
            self._show(self.text + (letter.upper()[0] if self._capital else letter))

    def add_to(self, form: Form) -> None:
        sheet = form.sheet
        rows = _QWERTY if form.width >= 10 * (TARGET + _KEY_GAP) else _ALPHABET

        def draw(box: Box) -> None:
            display, box = box.cut_top(TARGET + 6, GAP)
            self._display(sheet, display)
            for line, row in zip(box.rows(len(rows), _KEY_GAP), rows, strict=True):
                cells = line.columns(len(rows[0]), _KEY_GAP)[: len(row)]
                cells[-1] = cells[-1]._replace(w=line.right - cells[-1].x)
                for cell, letter in zip(cells, row, strict=True):
                    self._key(sheet, cell, letter)

        form.custom(TARGET + 6 + GAP + len(rows) * (TARGET + _KEY_GAP) - _KEY_GAP, draw)

    @property
    def _starts_word(self) -> bool:
        return self.text[-1:] in ("", " ")

    def _key(self, sheet: Sheet, cell: Box, letter: str) -> None:
        if letter == _SHIFT:
            shift = Control("shift", "Capital letter", self._shift, selected=self._capital)
            sheet.icon("up", cell.centre, 20, widgets.plate(sheet, cell, shift))
            return
        label = _SPOKEN.get(letter) or (letter.upper() if self._capital else letter)
        widgets.plate(sheet, cell, Control(f"letter-{_IDS.get(letter, letter)}", label, partial(self.type, letter)))
        if letter == " ":
            sheet.text("space", cell.inset(2, 0), theme.NOTE, spoken=False)
        else:
            sheet.text(letter if letter in _SPOKEN else label, cell, theme.LABEL.sized(19), spoken=False)

    def _display(self, sheet: Sheet, box: Box) -> None:
        sheet.panel(box, theme.INK, theme.EDGE)
        erase, room = box.cut_right(TARGET + GAP)
        sheet.add(Control("erase", "Erase the last letter", lambda: self._show(self.text[:-1]), ("backspace",)), erase)
        sheet.icon("backspace", erase.centre, 24, theme.IVORY if self.text else theme.FAINT)
        style = theme.LABEL.sized(20).coloured(theme.GOLD) if self.text else theme.BODY.coloured(theme.FAINT)
        sheet.text(f"{self.text}|" if self.text else self.prompt, room.inset(12, 0), style, spoken=False)
        sheet.spoken.append(f"Name: {self.text or self.prompt}")

    def _shift(self) -> None:
        self._capital = not self._capital

    def _show(self, text: str) -> None:
        self.text = text
        self._capital = self._starts_word
        self._say(text or "Empty")
