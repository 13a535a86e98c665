"""Still cards, laid flat or spread as if held in the hand."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pygame

from burncard.ui import paint
from burncard.ui.art import cards
from burncard.ui.art.cache import sprite_cache
from burncard.ui.geometry import Box, Point
from burncard.ui.sheet import Sheet
from burncard.ui.theme import Colour

BACK = "??"
TILT = 9  # degrees between neighbours in a fan
_SMALLEST = 30


class Laid(NamedTuple):
    """A card such as "AS", or BACK. Its centre is measured in card widths."""

    card: str
    x: float = 0
    y: float = 0
    sideways: bool = False
    tilt: float = 0  # degrees clockwise


def draw_cards(sheet: Sheet, laid: Iterable[Laid], origin: Point, width: float, back: Colour = cards.WINE) -> None:
    for card, x, y, sideways, tilt in laid:
        picture = _turned(card, sheet.px(width), sideways, tilt, sheet.four_colour, back)
        sheet.image(picture, (origin[0] + x * width, origin[1] + y * width))


def draw_fan(sheet: Sheet, box: Box, names: Sequence[str]) -> None:
    """Nothing is drawn in a box too small to do the cards justice."""
    width = min(170, box.w / (1.1 + 0.37 * (len(names) - 1)), box.h / 1.8)
    if width >= _SMALLEST:
        turns = [(name, place - (len(names) - 1) / 2) for place, name in enumerate(names)]
        laid = [Laid(name, 0.26 * turn, 0.024 * turn**2 - 0.04, tilt=TILT * turn) for name, turn in turns]
        draw_cards(sheet, laid, box.centre, width)


@sprite_cache(12)
def _turned(name: str, width: int, sideways: bool, tilt: float, four_colour: bool, back: Colour) -> pygame.Surface:
    sprite = cards.back(width, back) if name == BACK else cards.face(name[0], name[1], width, four_colour)
    if sideways:
        return paint.encoded(pygame.transform.rotate(sprite.plain, 90))
    return paint.encoded(pygame.transform.rotozoom(sprite.plain, -tilt, 1)) if tilt else sprite.image
