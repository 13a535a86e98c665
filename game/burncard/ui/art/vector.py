"""Rasterising the SVG files in assets/art."""

import pygame
from pygame import Surface

from burncard.ui.art.cache import sprite_cache
from burncard.ui.assets import ASSETS

Colour = tuple[int, int, int]


def rasterise(name: str, width: int, aspect: float = 1) -> Surface:
    """A new surface with the drawing at this width. `aspect` is the drawing's height over its width."""
    width = max(1, width)
    loaded = pygame.image.load_sized_svg(str(ASSETS / "art" / f"{name}.svg"), (width, 4 * width))
    # Copying into pygame's own channel order keeps later blits on the fast path. Unlike convert_alpha it needs
    # no display mode, and it drops the empty row or column that the loader's rounding sometimes adds.
    surface = Surface((width, round(width * aspect)), pygame.SRCALPHA)
    loaded.set_alpha(None)
    surface.blit(loaded, (0, 0))
    return surface


@sprite_cache(6)
def stencil(name: str, width: int, colour: Colour, upside_down: bool = False) -> Surface:
    """A black drawing, inked in a colour."""
    if upside_down:
        return pygame.transform.flip(stencil(name, width, colour), True, True)
    surface = rasterise(name, width)
    surface.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return surface


def rounded(size: tuple[int, int], radius: int, colour: Colour) -> Surface:
    """A new anti-aliased rounded rectangle."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    disc = stencil("disc", 2 * radius, colour)
    for right in (0, 1):
        for low in (0, 1):
            corner = (right * (size[0] - radius), low * (size[1] - radius), radius, radius)
            surface.fill((0, 0, 0, 0), corner)
            surface.blit(disc, corner, (right * radius, low * radius, radius, radius))
    return surface
