"""Colours and type."""

from typing import NamedTuple

from burncard.ui.assets import Typeface

Colour = tuple[int, int, int]
Tint = Colour | tuple[int, int, int, int]

CLEAR = (0, 0, 0, 0)
INK = (16, 20, 19)
PANEL = (22, 27, 26)
RAISED = (41, 49, 47)
EDGE = (72, 83, 79)
IVORY = (246, 241, 227)
MUTED = (178, 186, 178)
FAINT = (140, 150, 145)  # disabled labels; still 4.5:1 on PANEL
GOLD = (232, 193, 104)
FELT_GOLD = (222, 196, 130)
GOOD = (126, 217, 154)
BAD = (255, 148, 133)
COOL = (136, 190, 240)

CASINO_GREEN = (19, 94, 62)
SOLITAIRE_BLUE = (38, 86, 112)
PUZZLE_PLUM = (88, 52, 104)
ROOM = (16, 38, 31)
WINE = (168, 34, 47)  # the usual back of a card

SMALLEST_TEXT = 13
RADIUS = 12


class Type(NamedTuple):
    size: float
    colour: Colour = IVORY
    face: Typeface = Typeface.REGULAR

    def coloured(self, colour: Colour) -> "Type":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "Type":
        return self._replace(size=size)


DISPLAY = Type(40, GOLD, Typeface.SERIF)
TITLE = Type(22, IVORY, Typeface.SERIF)
FIGURE = Type(22, IVORY, Typeface.BOLD)
LABEL = Type(17, IVORY, Typeface.BOLD)
BODY = Type(16)
NOTE = Type(14, MUTED)
HEADING = Type(14, GOLD, Typeface.BOLD)
SMALL = Type(13, MUTED)
SMALL_BOLD = Type(13, IVORY, Typeface.BOLD)


class Decor(NamedTuple):
    """The cloth and card back of a table."""

    felt: Colour = CASINO_GREEN  # dark enough for ivory and gold lettering
    back: Colour = WINE


def sign_colour(amount: float) -> Colour:
    return GOOD if amount > 0 else BAD if amount < 0 else IVORY
