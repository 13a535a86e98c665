"""Felt to lay things on. A whole window's is megabytes, so only the last few are kept."""

from functools import lru_cache

import pygame

from burncard.ui import paint
from burncard.ui.art.sprites import sprite_cache, with_corners
from burncard.ui.art.table import Rim, felt, table
from burncard.ui.geometry import Box
from burncard.ui.sheet import Sheet
from burncard.ui.theme import FELT_GOLD, Colour


@lru_cache(maxsize=2)
def _felt(pixels: tuple[int, int], colour: Colour, rim: Rim | None) -> pygame.Surface:
    size = max(1, pixels[0]), max(1, pixels[1])
    picture = table(size, colour, rim) if rim else felt(size, colour)
    # A browser's canvas has its channels in the other order, and swapping them on every frame costs two flips.
    return picture.convert() if pygame.display.get_surface() else picture


def lay_felt(sheet: Sheet, colour: Colour, rim: Rim | None = None) -> None:
    sheet.image(_felt(sheet.viewport.pixels, colour, rim and rim.scaled(sheet.scale)), sheet.box.centre)


def felt_tile(sheet: Sheet, box: Box, colour: Colour, radius: float = 16) -> None:
    """A piece of felt with round corners and a gold edge."""
    size = sheet.rect(box).size
    sheet.image(_cloth(size, colour, min(sheet.px(radius), min(size) // 2)), box.centre)
    sheet.panel(box, paint.CLEAR, (*FELT_GOLD, 170), radius, 1.5)


@sprite_cache(12)
def _cloth(size: tuple[int, int], colour: Colour, radius: int) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.blit(felt(size, colour), (0, 0))
    corners = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(corners, "white", (radius, radius), radius)
    return paint.encoded(with_corners(surface, corners, pygame.BLEND_RGBA_MULT))
