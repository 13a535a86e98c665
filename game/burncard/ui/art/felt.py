"""The cloth. Its colour is its brightest part: the vignette and the grain only ever darken it."""

from functools import cache, lru_cache
from random import Random

import pygame
from pygame import Surface

from burncard.ui.art.vector import Colour

CASINO_GREEN = (19, 94, 62)
SOLITAIRE_BLUE = (38, 86, 112)
ROOM = (16, 38, 31)

_CORNER_DARKENING = 0.52
_LIGHT_SAMPLES = 25
_GRAIN_TILE = 192
_GRAIN_LEVELS = 7


def felt(size: tuple[int, int], colour: Colour) -> Surface:
    """A new opaque surface. Only a quarter is worked out; the rest is its mirror image, which is a plain copy."""
    cloth = Surface(size, 0, 32)
    left, top = size[0] // 2, size[1] // 2
    quarter = pygame.transform.smoothscale(_light(colour), (size[0] - left, size[1] - top))
    for y in range(0, quarter.height, _GRAIN_TILE):
        for x in range(0, quarter.width, _GRAIN_TILE):
            quarter.blit(_grain(), (x, y), special_flags=pygame.BLEND_RGB_SUB)
    for mirrored, x in ((quarter, left), (pygame.transform.flip(quarter, True, False), 0)):
        cloth.blit(mirrored, (x, top))
        cloth.blit(pygame.transform.flip(mirrored, False, True), (x, 0))
    return cloth


@lru_cache(maxsize=8)
def _light(colour: Colour) -> Surface:
    """The lower right quarter of the vignette, in miniature."""
    light = Surface((_LIGHT_SAMPLES, _LIGHT_SAMPLES), 0, 32)
    for y in range(_LIGHT_SAMPLES):
        for x in range(_LIGHT_SAMPLES):
            reach = (x * x + y * y) / (2 * (_LIGHT_SAMPLES - 1) ** 2)
            light.set_at((x, y), [round(channel * (1 - _CORNER_DARKENING * reach)) for channel in colour])
    return light


@cache
def _grain() -> Surface:
    """Grey noise, which also dithers away the vignette's steps."""
    levels = bytes(byte * _GRAIN_LEVELS // 256 for byte in range(256))
    noise = Random(21).randbytes(_GRAIN_TILE**2).translate(levels)
    pixels = bytearray(3 * len(noise))
    pixels[0::3] = pixels[1::3] = pixels[2::3] = noise
    tile = Surface((_GRAIN_TILE, _GRAIN_TILE), 0, 32)
    tile.blit(pygame.image.frombytes(bytes(pixels), tile.get_size(), "RGB"), (0, 0))
    return tile
