"""A band across the cloth that carries one large figure."""

from enum import Enum
from typing import NamedTuple

import pygame
from pygame import Surface

from burncard.ui import theme
from burncard.ui.assets import Font, Typeface
from burncard.ui.paint import Sprite, sprite_cache
from burncard.ui.theme import Colour

_FADE = (0, 0.3, 0.85, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0.85, 0.3, 0)
_TEXT_SHARE = 0.72


class Tone(Enum):
    """The band from top to bottom, its edge, the caption's and the figure's ink, and its share of the room."""

    QUIET = (((16, 20, 19),) * 2, None, theme.MUTED, theme.IVORY, 0.8)
    SORRY = (((26, 14, 15),) * 2, None, theme.MUTED, theme.BAD, 0.8)
    GLAD = (((30, 28, 20), (10, 12, 10)), theme.GOLD, theme.IVORY, (255, 214, 110), 1.0)
    GRAND = (((255, 238, 176), (246, 204, 104), (222, 162, 56)), (255, 246, 214), (70, 28, 8), (40, 16, 6), 1.0)

    def __init__(self, band: tuple[Colour, ...], edge: Colour | None, caption: Colour, figure: Colour, share: float):
        self.band, self.edge, self.caption_ink, self.figure_ink, self.share = band, edge, caption, figure, share


class RibbonArt(NamedTuple):
    caption: str
    figure: str
    tone: Tone
    aspect: float

    def sprite(self, width: int) -> Sprite:
        return _ribbon(self, width)


@sprite_cache(4)
def _ribbon(art: RibbonArt, width: int) -> Sprite:
    tone = art.tone
    height = max(2, round(width * art.aspect * tone.share))
    surface = _band(tone, width, height).copy()
    words = _words(art, height)
    if (needed := sum(each.width for each, _ in words)) > _TEXT_SHARE * width:
        words = _words(art, height * _TEXT_SHARE * width / needed)
    x = (width - sum(each.width for each, _ in words)) // 2
    for picture, middle in words:
        surface.blit(picture, (x, round(height / 2 - middle)))
        x += picture.width
    return Sprite(surface)


def _words(art: RibbonArt, height: float) -> list[tuple[Surface, float]]:
    """Each with the middle of its capitals."""
    serif, bold = Font(Typeface.SERIF, round(height * 0.4)), Font(Typeface.BOLD, round(height * 0.8))
    caption = serif.render(f"{art.caption.upper()}   ", art.tone.caption_ink)
    return [(caption, serif.middle), (bold.render(art.figure, art.tone.figure_ink), bold.middle)]


@sprite_cache(4)
def _band(tone: Tone, width: int, height: int) -> Surface:
    band = _fading(tone.band, (width, height))
    if tone.edge:
        edge = _fading((tone.edge,) * 2, (width, max(1, height // 30)))
        band.blits([(edge, (0, 0)), (edge, (0, height - edge.height))])
    return band


def _fading(colours: tuple[Colour, ...], size: tuple[int, int]) -> Surface:
    small = Surface((len(_FADE), len(colours)), pygame.SRCALPHA)
    for y, colour in enumerate(colours):
        for x, strength in enumerate(_FADE):
            small.set_at((x, y), (*colour, round(255 * strength)))
    return pygame.transform.smoothscale(small, size)
