"""The cloth and card back of a table."""

from typing import NamedTuple

from burncard.ui.art.cards import WINE
from burncard.ui.art.felt import CASINO_GREEN
from burncard.ui.art.vector import Colour


class Decor(NamedTuple):
    felt: Colour = CASINO_GREEN  # dark enough for ivory and gold lettering
    back: Colour = WINE
