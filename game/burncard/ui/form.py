"""Rows of text and settings for pages and dialogs, in columns that scroll if they must."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate, cycle
from typing import NamedTuple, TypeVar

from burncard.locale import _
from burncard.ui import theme
from burncard.ui.geometry import GAP, TARGET, Box
from burncard.ui.scroll import Scroll
from burncard.ui.sheet import Align, Control, Pane, Sheet
from burncard.ui.theme import Colour, Type
from burncard.ui.widgets import Button, Figure, button_row, name_and_value, plate, progress_bar

ROW = 48
COLUMN_GAP = 24
T = TypeVar("T")
N = TypeVar("N", bound=float)
Wording = Callable[[N], str]


class Row(NamedTuple):
    height: float
    draw: Callable[[Box], None]
    keep_with_next: bool = False


@dataclass
class Form:
    """Collects rows for a column `width` wide. Nothing is drawn until a row is given its place."""

    sheet: Sheet
    width: float
    rows: list[Row] = field(default_factory=list)

    @property
    def height(self) -> float:
        return sum(row.height + GAP for row in self.rows) - GAP if self.rows else 0

    def draw(self, box: Box) -> None:
        for row in self.rows:
            place, box = box.cut_top(row.height, GAP)
            row.draw(place)

    def draw_scrolling(self, scroll: Scroll, column: Box, window: Box) -> None:
        """In `column`. If it is too short, the rows scroll through `window`, which has the bar at its right."""
        if self.height <= max(0, column.h) + 1:
            self.draw(column)
            return
        sheet, edges = self.sheet, [0, *accumulate(row.height + GAP for row in self.rows)]
        scroll.lay(edges, self.height - column.h, sheet.reduced_motion)
        with sheet.scrolling(pane := Pane(scroll, window, sheet.viewport)):
            for row, top in zip(self.rows, edges, strict=False):
                place, said = Box(column.x, column.y + top, column.w, row.height), len(sheet.spoken)
                row.draw(place)
                pane.spoken.append((place, sheet.spoken[said:]))

    def side_by_side(self, *columns: "Form") -> None:
        """One row that holds these narrower forms."""

        def draw(box: Box) -> None:
            for column, place in zip(columns, box.columns(len(columns), COLUMN_GAP), strict=True):
                column.draw(place)

        self.custom(max(column.height for column in columns), draw)

    def sections(self, *fills: Callable[["Form"], None]) -> None:
        """One under another or, where there is room, left and right in turn."""
        halves = [Form(self.sheet, (self.width - COLUMN_GAP) / 2) for _side in range(2)] if self.width >= 680 else []
        for fill, part in zip(fills, cycle(halves or [self]), strict=False):
            fill(part)
        if halves:
            self.side_by_side(*halves)

    def custom(self, height: float, draw: Callable[[Box], None], keep_with_next: bool = False) -> None:
        self.rows.append(Row(height, draw, keep_with_next))

    def keep_together(self) -> None:
        """The last row and the next stay in one column."""
        self.rows[-1] = self.rows[-1]._replace(keep_with_next=True)

    def heading(self, text: str) -> None:
        self.custom(26, lambda box: self.sheet.text(text, box.cut_bottom(18)[0], theme.HEADING, Align.LEFT), True)

    def paragraph(self, text: str, style: Type = theme.BODY, align: Align = Align.LEFT) -> None:
        height = self.sheet.paragraph_height(text, self.width, style) + 2
        self.custom(height, lambda box: self.sheet.paragraph(text, box, style, align))

    def note(self, text: str) -> None:
        self.paragraph(text, theme.NOTE)

    def remark(self, text: str, style: Type = theme.SMALL) -> None:
        """Words about the row above, with which they stay."""
        self.keep_together()
        self.paragraph(text, style)

    def progress(self, text: str, fraction: float) -> None:
        """What is being worked out, over a bar."""
        self.note(text)
        self.custom(8, lambda box: progress_bar(self.sheet, box, fraction))

    def fact(self, name: str, value: str, colour: Colour = theme.IVORY) -> None:
        def draw(box: Box) -> None:
            styles = theme.BODY.coloured(theme.MUTED), theme.LABEL.sized(16).coloured(colour)
            name_and_value(self.sheet, box, name, value, *styles, share=0.6)
            self.sheet.spoken.append(f"{name}: {value}")

        self.custom(self.sheet.line_height(theme.BODY), draw)

    def figures(self, *figures: Figure) -> None:
        def draw(box: Box) -> None:
            for cell, figure in zip(box.columns(len(figures), GAP), figures, strict=True):
                self.sheet.panel(cell, theme.RAISED)
                value, caption = cell.inset(4, 7).rows([3, 2])
                self.sheet.text(figure.value, value, theme.FIGURE.coloured(figure.colour), spoken=False)
                self.sheet.text(figure.caption, caption, theme.SMALL, spoken=False)
                self.sheet.spoken.append(f"{figure.caption}: {figure.value}")

        self.custom(62, draw)

    def buttons(self, *buttons: Button) -> None:
        self.custom(ROW, lambda box: button_row(self.sheet, box, buttons))

    def link(
        self, control: Control, note: str = "", icon: str = "", caption: str = "", side: Button | None = None
    ) -> None:
        """A row that opens something. It shows and says the label and the note, unless given a caption to show."""
        if note and not caption:
            caption, control = control.label, replace(control, label=f"{control.label}. {note}")

        def draw(box: Box) -> None:
            end, box = box.cut_right(TARGET, GAP) if side else (box, box)
            ink = plate(self.sheet, box, control)
            arrow, rest = box.inset(14, 0).cut_right(14, 4)
            self.sheet.icon("right", arrow.centre, 18, theme.FAINT)
            if icon:
                self.sheet.icon(icon, (rest.x + 12, rest.cy), 24, ink if control.refusal else theme.GOLD)
            self._caption(rest.cut_left(36 if icon else 0)[1], caption or control.label, note, ink)
            if side:
                Button(side.control, icon=side.icon, caption="").draw(self.sheet, end)

        width = self.width - 46 - (36 if icon else 0) - (TARGET + GAP if side else 0)
        self.custom(self._row_height(note, width), draw)

    def toggle(self, name: str, caption: str, on: bool, change: Callable[[bool], object], note: str = "") -> None:
        def draw(box: Box) -> None:
            self.sheet.panel(box, theme.RAISED)
            self.sheet.add(Control(name, f"{caption}. {note}".strip(), partial(change, not on), selected=on), box)
            side, rest = box.inset(14, 0).cut_right(48, GAP)
            track = Box.around(side.centre, 48, 28)
            knob = Box.around((track.right - 14 if on else track.x + 14, track.cy), 22, 22)
            self.sheet.panel(track, theme.GOLD if on else theme.PANEL, None if on else theme.EDGE, 14)
            self.sheet.panel(knob, theme.INK if on else theme.FAINT, None, 11)
            if on:
                self.sheet.icon("check", knob.centre, 15, theme.GOLD)
            self._caption(rest, caption, note, theme.IVORY)

        self.custom(self._row_height(note, self.width - 84), draw)

    def segments(
        self, name: str, caption: str, options: Mapping[T, str], chosen: T, change: Callable[[T], object]
    ) -> None:
        """A few choices side by side under a heading. Each control's id is the name, a dash and its position."""

        def draw(box: Box) -> None:
            style = theme.LABEL.sized(15)
            # Crowded choices all shrink alike.
            squeeze = (box.w - 22 * len(options)) / sum(self.sheet.measure(words, style) for words in options.values())
            style = style.sized(max(theme.SMALLEST_TEXT / self.sheet.text_scale, style.size * min(1, squeeze)))
            beyond = [max(6, self.sheet.measure(words, style) + 20 - TARGET) for words in options.values()]
            spare = max(0, box.w + 6 - (TARGET + 6) * len(options))
            weights = [TARGET + spare * each / sum(beyond) for each in beyond]  # none is narrower than a fingertip
            for index, (cell, (value, words)) in enumerate(zip(box.columns(weights, 6), options.items(), strict=True)):
                label, press = f"{caption}: {words}", partial(change, value)
                ink = plate(self.sheet, cell, Control(f"{name}-{index}", label, press, selected=value == chosen))
                self.sheet.text(words, cell.inset(4, 0), style.coloured(ink), spoken=False)

        self.heading(caption)
        self.custom(TARGET, draw)

    def stepper(
        self,
        name: str,
        caption: str,
        options: Mapping[T, str],
        chosen: T,
        change: Callable[[T], object],
        wraps: bool = False,
    ) -> None:
        """One choice of many between two arrows, which stop at the ends unless it wraps. `chosen` is an option."""
        values, shown = list(options), theme.LABEL.sized(15).coloured(theme.GOLD)

        def draw(box: Box) -> None:
            self.sheet.panel(box, theme.RAISED)
            picker, rest = box.cut_right(2 * TARGET + min(150, max(92, box.w * 0.28)))
            before, picker = picker.cut_left(TARGET)
            after, value = picker.cut_right(TARGET)
            self.fitted(caption, rest.cut_left(14)[1], theme.BODY, Align.LEFT)
            self.fitted(options[chosen], value, shown, Align.CENTRE)
            for cell, step, word, arrow, label, at_end in (
                (before, -1, "previous", "left", _("{setting}: {value}. Choose the previous"), _("It goes no lower.")),
                (after, 1, "next", "right", _("{setting}: {value}. Choose the next"), _("It goes no higher.")),
            ):
                place = values.index(chosen) + step
                refusal = "" if wraps or 0 <= place < len(values) else at_end
                spoken = label.format(setting=caption, value=options[chosen])
                press = partial(change, values[place % len(values)])
                self.sheet.add(Control(f"{name}-{word}", spoken, press, refusal=refusal), cell)
                self.sheet.icon(arrow, cell.centre, 20, theme.EDGE if refusal else theme.IVORY)

        self.custom(ROW, draw)

    def numbers(
        self, name: str, caption: str, steps: Iterable[N], chosen: N, change: Callable[[N], object], words: Wording[N]
    ) -> None:
        """A stepper through numbers. The chosen one, which may have come from a file, is always among them."""
        self.stepper(name, caption, {step: words(step) for step in sorted({*steps, chosen})}, chosen, change)

    def fitted(self, text: str, box: Box, style: Type, align: Align) -> None:
        """On one line if it will go, otherwise on two smaller ones."""
        if self.sheet.measure(text, style) <= box.w or " " not in text:
            self.sheet.text(text, box, style, align, spoken=False)
        else:
            self.sheet.paragraph(text, box, style.sized(14 / self.sheet.text_scale), align, spoken=False)

    def _row_height(self, note: str, width: float) -> float:
        return 40 + self.sheet.paragraph_height(note, width, theme.SMALL) if note else ROW

    def _caption(self, box: Box, caption: str, note: str, ink: Colour) -> None:
        if note:
            box, below = box.inset(0, 8).cut_top(22)
            self.sheet.paragraph(note, below, theme.SMALL, spoken=False)
        self.sheet.text(caption, box, theme.BODY.coloured(ink), Align.LEFT, spoken=False)


def fit_in_two(sheet: Sheet, fill: Callable[[Form], None], width: float, height: float) -> Form | None:
    """A form as two even columns in this room, if it will go without parting rows that are kept together."""
    fill(column := Form(sheet, (width - COLUMN_GAP) / 2))
    if column.height > 2 * height + GAP:
        return None
    rows, fitting = column.rows, []
    for cut in range(len(rows) - 1, 0, -1):
        if rows[cut - 1].keep_with_next:
            continue
        both = Form(sheet, width)
        both.side_by_side(replace(column, rows=rows[:cut]), replace(column, rows=rows[cut:]))
        if both.height <= height:
            fitting.append(both)
    return min(fitting, key=lambda form: form.height, default=None)
