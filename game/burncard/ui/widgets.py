"""Buttons, badges, bars and stars, which draw themselves on a sheet, and the forms that hold rows of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import partial
from itertools import accumulate, cycle
from typing import NamedTuple, TypeVar

from burncard.locale import N_, NC_, _
from burncard.ui import theme
from burncard.ui.scroll import Scroll
from burncard.ui.sheet import GAP, TARGET, Align, Box, Control, Pane, Point, Sheet
from burncard.ui.theme import Colour, Type

_KEY_NAMES = {
    "enter": NC_("key", "Enter"),
    "space": NC_("key", "Space"),
    "escape": N_("Esc"),
    "backspace": N_("Bksp"),
    "delete": N_("Del"),
    "pageup": N_("PgUp"),
    "pagedown": N_("PgDn"),
    "home": NC_("key", "Home"),
    "end": NC_("key", "End"),
    "left": NC_("key", "Left"),
    "right": NC_("key", "Right"),
    "up": NC_("key", "Up"),
    "down": NC_("key", "Down"),
}
_ICON = 20
MOST_STARS = 3
ROW = 48
COLUMN_GAP = 24
T = TypeVar("T")
N = TypeVar("N", bound=float)
Wording = Callable[[N], str]


class Look(Enum):
    """Fill, border and ink."""

    PRIMARY = (theme.GOLD, None, theme.INK)
    PLAIN = (theme.RAISED, None, theme.IVORY)
    ON_FELT = (theme.PANEL, theme.EDGE, theme.IVORY)
    CHOSEN = (theme.RAISED, theme.GOLD, theme.GOLD)
    DANGER = (theme.RAISED, theme.BAD, theme.BAD)
    DISABLED = (theme.PANEL, theme.RAISED, theme.FAINT)

    def __init__(self, fill: Colour, border: Colour | None, ink: Colour) -> None:
        self.colours = fill, border, ink


def key_name(key: str) -> str:
    """What is printed on a key: its name, or its letter as a capital."""
    return _(_KEY_NAMES[key]) if key in _KEY_NAMES else key.upper()


def plate(sheet: Sheet, box: Box, control: Control, look: Look = Look.PLAIN, radius: float = theme.RADIUS) -> Colour:
    """A button without a caption. Returns the colour for whatever is written on it."""
    if control.refusal:
        look = Look.DISABLED
    elif control.selected:
        look = Look.CHOSEN
    fill, border, ink = look.colours
    sheet.panel(box, fill, border, radius, 2 if look is Look.CHOSEN else 1)
    sheet.add(control, box, radius)
    return ink


class Button(NamedTuple):
    control: Control
    look: Look = Look.PLAIN
    icon: str = ""
    caption: str | None = None  # if it is not the control's spoken label

    @property
    def text(self) -> str:
        return self.control.label if self.caption is None else self.caption

    def draw(self, sheet: Sheet, box: Box, size: float = theme.LABEL.size) -> None:
        ink = plate(sheet, box, self.control, self.look)
        button_face(sheet, box, self.control, self.text, ink, self.icon, size)

    def draw_as_tool(self, sheet: Sheet, box: Box, tint: Colour | None = None) -> None:
        """With its icon over a small caption."""
        ink = plate(sheet, box, self.control, self.look)
        picture, words = Box.around(box.centre, box.w - 4, min(box.h - 10, 48)).rows([3, 2])
        sheet.icon(self.icon, picture.centre, picture.h - 3, tint or ink)
        sheet.text(self.text, words, theme.NOTE.coloured(ink), spoken=False)


def default_button(name: str, label: str, press: Callable[[], object], refusal: str = "") -> Button:
    """The gold one, which Enter presses."""
    return Button(Control(name, label, press, ("enter",), refusal), Look.PRIMARY)


def button_row(sheet: Sheet, box: Box, buttons: Sequence[Button]) -> None:
    for cell, button in zip(box.handed(box.columns(len(buttons), GAP), sheet.left_handed), buttons, strict=True):
        button.draw(sheet, cell)


def button_face(
    sheet: Sheet, box: Box, control: Control, caption: str, ink: Colour, icon: str = "", size: float = theme.LABEL.size
) -> None:
    """Icon, caption and key in a centred line. The key, then the icon, give way when room is short."""
    key = key_name(control.keys[0]) if control.keys and caption and not sheet.touch else ""
    sheet.stamp(_draw_face, box, caption, key, ink, icon, size)


def _draw_face(sheet: Sheet, box: Box, caption: str, key: str, ink: Colour, icon: str, size: float) -> None:
    style, room = theme.LABEL.coloured(ink).sized(size), box.inset(6, 0)
    words = min(room.w, sheet.measure(caption, style)) if caption else 0
    lead = _ICON + (8 if caption else 0) if icon else 0
    cap = keycap_width(sheet, key) + 8 if key else 0
    if lead + words + cap > room.w or key == caption:
        cap = 0
    if lead + words > room.w and caption:
        lead = 0
    x = room.cx - (lead + words + cap) / 2
    if lead:
        sheet.icon(icon, (x + _ICON / 2, box.cy), _ICON + 2, ink)
    sheet.text(caption, Box(x + lead, box.y, words, box.h), style, spoken=False)
    if cap:
        keycap(sheet, key, (x + lead + words + 4 + cap / 2, box.cy), ink)


def keycap_width(sheet: Sheet, key: str) -> float:
    return max(20, sheet.measure(key, theme.SMALL) + 10)


def keycap(sheet: Sheet, key: str, centre: Point, ink: Colour = theme.IVORY) -> None:
    box = Box.around(centre, keycap_width(sheet, key), 20)
    sheet.panel(box, (*ink, 22), (*ink, 90), 5)
    sheet.text(key, box, theme.SMALL.coloured(ink), spoken=False)


def icon_button(sheet: Sheet, box: Box, control: Control, icon: str, look: Look = Look.PLAIN) -> None:
    sheet.icon(icon, box.centre, 22, plate(sheet, box, control, look, box.h / 2))


def badge(
    sheet: Sheet,
    wordings: Sequence[str],
    room: Box,
    fill: Colour = theme.PANEL,
    ink: Colour = theme.IVORY,
    align: Align = Align.CENTRE,
) -> None:
    """A pill with the first of the wordings that fits the room, kept on the screen."""
    sheet.stamp(_draw_badge, tuple(wordings), room, fill, ink, align)


def _draw_badge(sheet: Sheet, wordings: Sequence[str], room: Box, fill: Colour, ink: Colour, align: Align) -> None:
    style = Type(max(theme.SMALLEST_TEXT, round(room.h * 0.6)), ink, theme.LABEL.face)
    smallest = style.sized(theme.SMALLEST_TEXT / sheet.text_scale)
    text = next((each for each in wordings if sheet.measure(each, smallest) + 8 <= room.w), wordings[-1])
    least = sheet.measure(text, smallest) + 6
    width = max(least, min(room.w, max(room.h * 1.3, sheet.measure(text, style) + room.h * 0.7)))
    x = room.x + (room.w - width) * align.value
    box = room._replace(x=min(max(x, 0), sheet.box.w - width), w=width)
    sheet.panel(box, fill, None, room.h / 2)
    sheet.text(text, box.inset(3, 0), style, spoken=False)


def progress_bar(sheet: Sheet, box: Box, fraction: float, colour: Colour = theme.GOLD) -> None:
    sheet.panel(box, theme.EDGE, None, box.h / 2)
    if fraction > 0:
        sheet.panel(box._replace(w=max(box.h, box.w * min(1, fraction))), colour, None, box.h / 2)


def signed_bar(sheet: Sheet, box: Box, fraction: float) -> None:
    """Grows right from the middle for a gain and left for a loss. `fraction` is from −1 to 1."""
    sheet.panel(box, theme.EDGE, None, box.h / 2)
    length = max(2, abs(fraction) * box.w / 2)
    bar = Box(box.cx if fraction >= 0 else box.cx - length, box.y, length, box.h)
    sheet.panel(bar, theme.sign_colour(fraction), None, min(2, box.h / 2))
    sheet.panel(Box.around(box.centre, 1.5, box.h + 4), theme.IVORY, None, 0)


class Figure(NamedTuple):
    caption: str
    value: str
    colour: Colour = theme.IVORY


def name_and_value(
    sheet: Sheet, box: Box, name: str, value: str, name_style: Type, value_style: Type, share: float
) -> None:
    """At the two ends of a line, of which the value takes this share at most. It says nothing aloud."""
    right, left = box.cut_right(min(box.w * share, sheet.measure(value, value_style)), GAP)
    sheet.text(name, left, name_style, Align.LEFT, spoken=False)
    sheet.text(value, right, value_style, Align.RIGHT, spoken=False)


def toast(sheet: Sheet, text: str) -> None:
    """A passing message across the top of the screen, away from the thumb and the buttons under it."""
    width = min(sheet.box.w - 24, 560, sheet.measure(text, theme.BODY) + 34)
    box = Box(sheet.box.cx - width / 2, 10, width, sheet.paragraph_height(text, width - 32) + 24)
    sheet.panel(box, theme.IVORY)
    sheet.paragraph(text, box.inset(16, 0), theme.BODY.coloured(theme.INK), Align.CENTRE)


def draw_stars(sheet: Sheet, box: Box, earned: int) -> None:
    """Centred, and as large as the box allows. Earned stars are solid and the rest hollow. It says nothing aloud."""
    size = min(box.h, box.w / MOST_STARS)
    for place, cell in enumerate(box.narrowed(MOST_STARS * size).columns(MOST_STARS)):
        icon, colour = ("star", theme.GOLD) if place < earned else ("star-hollow", theme.FAINT)
        sheet.icon(icon, cell.centre, size, colour)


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
        both = Form(sheet, width)
        both.side_by_side(replace(column, rows=rows[:cut]), replace(column, rows=rows[cut:]))
        if both.height <= height and not rows[cut - 1].keep_with_next:
            fitting.append(both)
    return min(fitting, key=lambda form: form.height, default=None)
