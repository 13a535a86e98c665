"""Buttons, badges, bars and stars, which draw themselves on a sheet."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from burncard.locale import N_, NC_, _
from burncard.ui import theme
from burncard.ui.geometry import GAP, Box, Point
from burncard.ui.sheet import Align, Control, Sheet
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
