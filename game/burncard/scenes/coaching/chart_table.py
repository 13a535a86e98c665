"""The strategy chart's rows, coloured and lettered."""

from collections.abc import Sequence

from burncard.locale import _
from burncard.presentation.chart_rows import COLUMNS, ChartRow, legend_for
from burncard.presentation.words import LETTERS
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.ui import theme
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Sheet

_FILLS = {letter: MOVE_COLOURS[move] for move, letter in LETTERS.items()}
_LABEL_SHARE = 1.55
_SWATCH = 26
_AN_INDEX = "+4"


def draw_heads(sheet: Sheet, box: Box, marked: int | None = None) -> None:
    """The dealer's cards, over the columns."""
    for column, (cell, text) in enumerate(zip(_cells(box)[1:], COLUMNS, strict=True)):
        draw_head(sheet, cell, text, column == marked)


def draw_row(sheet: Sheet, box: Box, row: ChartRow, marked: int | None = None) -> None:
    label, *cells = _cells(box)
    draw_head(sheet, label, row.label, marked is not None)
    for column, (cell, code) in enumerate(zip(cells, row.codes, strict=True)):
        if column == marked:
            continue
        if lines := row.counted[column].lines:
            _draw_counted(sheet, cell.inset(0.75), lines)
        else:
            draw_cell(sheet, cell.inset(0.75), code)


def draw_mark(sheet: Sheet, box: Box, row: ChartRow, marked: int) -> None:
    """The marked cell stands proud of its neighbours, so it is drawn after every row."""
    cell = _cells(box)[1 + marked]
    sheet.panel(cell.inset(-4), theme.IVORY, theme.INK, 8, 2.5)
    if lines := row.counted[marked].lines:
        _write_counted(sheet, cell, lines, theme.INK, theme.INK)
    else:
        sheet.text(row.codes[marked], cell, _lettering(sheet, cell).coloured(theme.INK), spoken=False)


def _draw_counted(sheet: Sheet, box: Box, lines: Sequence[str]) -> None:
    """A cell with an index has no move's colour, since its move depends on the count."""
    sheet.panel(box, theme.INK, theme.EDGE, 4)
    _write_counted(sheet, box, lines, theme.GOLD, theme.IVORY)


def _write_counted(sheet: Sheet, box: Box, lines: Sequence[str], indexed: theme.Colour, plain: theme.Colour) -> None:
    style = theme.SMALL_BOLD.sized(theme.SMALLEST_TEXT / sheet.text_scale)
    lines = [line if sheet.measure(line, style) <= box.w else line.replace("+", "") for line in lines]
    widths = [sheet.measure(line, style) + 3 for line in lines]
    if box.h < 2 * theme.SMALLEST_TEXT and sum(widths) <= box.w:
        places = box.narrowed(sum(widths)).columns(widths)
    else:
        places = Box.around(box.centre, box.w, max(10.5 * len(lines), min(box.h - 2, 30))).rows(len(lines))
    for place, line in zip(places, lines, strict=True):
        sheet.text(line, place.inset(-3, 0), style.coloured(indexed if line[-1].isdigit() else plain), spoken=False)


class Legend:
    """What these codes mean, on as many lines as the width calls for."""

    def __init__(self, sheet: Sheet, width: float, codes: set[str], indices: bool = False) -> None:
        self._words = legend_for(codes)
        if indices:
            self._words[_AN_INDEX] = _("From this count up")
        self._sheet = sheet
        self._style = theme.SMALL.coloured(theme.IVORY).sized(theme.SMALLEST_TEXT / sheet.text_scale)
        self._lines: list[list[tuple[str, float]]] = [[]]
        for code, words in self._words.items():
            wanted = _SWATCH + 6 + sheet.measure(words, self._style) + 14
            if self._lines[-1] and sum(each for _, each in self._lines[-1]) + wanted - 14 > width:
                self._lines.append([])
            self._lines[-1].append((code, wanted))
        self.height = 24.0 * len(self._lines)

    def draw(self, box: Box, align: Align = Align.CENTRE) -> None:
        for place, line in zip(box.rows(len(self._lines)), self._lines, strict=True):
            x = place.x + (place.w + 14 - sum(width for _, width in line)) * align.value
            for code, width in line:
                swatch, words = Box(x, place.cy - 10, width, 20).cut_left(_SWATCH, 6)
                if code == _AN_INDEX:
                    _draw_counted(self._sheet, swatch, [code])
                else:
                    draw_cell(self._sheet, swatch, code)
                self._sheet.text(self._words[code], words, self._style, Align.LEFT, spoken=False)
                x += width


def _cells(box: Box) -> list[Box]:
    return box.columns([_LABEL_SHARE, *[1.0] * len(COLUMNS)])


def _lettering(sheet: Sheet, box: Box) -> theme.Type:
    """Sized by the cell, so that “Dh” and “H” match."""
    size = max(theme.SMALLEST_TEXT, min(box.w * 0.55, box.h * 0.62, 17))
    return theme.SMALL_BOLD.sized(size / sheet.text_scale)


def draw_cell(sheet: Sheet, box: Box, code: str) -> None:
    sheet.panel(box, _FILLS[code[0]], None, 4)
    sheet.text(code, box, _lettering(sheet, box), spoken=False)


def draw_head(sheet: Sheet, box: Box, text: str, marked: bool) -> None:
    if marked:
        sheet.panel(Box.around(box.centre, box.w - 3, min(box.h - 2, 24)), theme.IVORY, None, 6)
    style = _lettering(sheet, box._replace(w=min(box.w, 27), h=27))
    sheet.text(text, box, style.coloured(theme.INK if marked else theme.IVORY), spoken=False)
