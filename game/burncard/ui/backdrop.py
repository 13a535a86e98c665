"""Felt to lay things on, and the wood edge and padded rail that curve round a table's.

A cloth's colour is its brightest part: the vignette and the grain only ever darken it.
"""

import math
from functools import cache, lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from burncard.ui.geometry import Box
from burncard.ui.paint import encoded, sprite_cache, with_corners
from burncard.ui.sheet import Sheet
from burncard.ui.theme import CLEAR, FELT_GOLD, Colour

_CORNER_DARKENING = 0.52
_LIGHT_SAMPLES = 25
_GRAIN_TILE = 192
_GRAIN_LEVELS = 7
_FLOOR = (14, 11, 11)
_BRASS = (196, 156, 78)
_WOOD = ((0, (62, 26, 12)), (0.3, (142, 76, 36)), (0.6, (116, 56, 26)), (1, (58, 24, 12)))
_LEATHER = ((0, (10, 7, 7)), (0.1, (40, 30, 28)), (0.3, (66, 50, 45)), (0.6, (42, 31, 29)), (1, (6, 5, 5)))
_WOOD_SHARE = 0.22
_POINTS = 96
_Shades = tuple[tuple[float, Colour], ...]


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


class Rim(NamedTuple):
    """The edge of the cloth: straight down to `shoulder`, then round like a squared-off ellipse."""

    cx: float
    shoulder: float
    half_width: float
    depth: float
    squareness: float
    rail: float  # its thickness
    back: float = 0  # where the dealer's edge is, if it shows

    def lift(self, x: float) -> float:
        """How much higher the edge is here than in the middle."""
        across = min(1, abs(x - self.cx) / self.half_width)
        return self.depth * (1 - math.pow(1 - math.pow(across, self.squareness), 1 / self.squareness))

    def scaled(self, scale: float) -> "Rim":
        return Rim(*(length * scale for length in self))._replace(squareness=self.squareness)

    def course(self, outward: float) -> list[tuple[float, float]]:
        a, b, power = self.half_width + outward, self.depth + outward, 2 / self.squareness
        angles = (math.pi * step / _POINTS for step in range(_POINTS + 1))
        curve = [
            (
                self.cx + math.copysign(a * math.pow(abs(math.cos(angle)), power), math.cos(angle)),
                self.shoulder + b * math.pow(abs(math.sin(angle)), power),
            )
            for angle in angles
        ]
        return [(self.cx + a, -2), *curve, (self.cx - a, -2)]


def _draw_rail(surface: Surface, rim: Rim) -> None:
    """The rim is in pixels."""
    wood, (w, h) = rim.rail * _WOOD_SHARE, surface.size
    beyond = [(-2 * w, -2), (-2 * w, 2 * h), (3 * w, 2 * h), (3 * w, -2)]
    pygame.draw.polygon(surface, _FLOOR, [*rim.course(0), *beyond])
    _bands(surface, rim, wood, rim.rail, _LEATHER, grain=0)
    _bands(surface, rim, 0, wood, _WOOD, grain=9)
    for outward in range(-1, max(1, round(rim.rail / 30))):
        pygame.draw.aalines(surface, _BRASS, False, rim.course(outward))
    pygame.draw.aalines(surface, _LEATHER[0][1], False, rim.course(wood))
    if rim.back:
        surface.fill(_FLOOR, (0, 0, w, rim.back))
        rows = round(wood * 0.7)
        for row in range(rows):
            surface.fill(_shade(_WOOD, row / rows), (0, rim.back - 1 - row, w, 1))
        surface.fill(_BRASS, (0, rim.back, w, max(1, rim.rail / 40)))


def _bands(surface: Surface, rim: Rim, start: float, end: float, shades: _Shades, grain: int) -> None:
    count, chance = max(2, min(28, round(end - start))), Random(7)
    courses = [rim.course(start + (end - start) * band / count) for band in range(count + 1)]
    for band, (inner, outer) in enumerate(pairwise(courses)):
        colour = _shade(shades, (band + 0.5) / count).lerp("black", chance.randint(0, grain) / 40)
        pygame.draw.polygon(surface, colour, inner + outer[::-1])


def _shade(shades: _Shades, share: float) -> pygame.Color:
    (near, first), (far, second) = next(pair for pair in pairwise(shades) if share <= pair[1][0])
    return pygame.Color(first).lerp(second, (share - near) / (far - near))


@lru_cache(maxsize=2)
def _felt(pixels: tuple[int, int], colour: Colour, rim: Rim | None) -> Surface:
    """A whole window's is megabytes, so only the last few are kept."""
    picture = felt((max(1, pixels[0]), max(1, pixels[1])), colour)
    if rim:
        _draw_rail(picture, rim)
    # A browser's canvas has its channels in the other order, and swapping them on every frame costs two flips.
    return picture.convert() if pygame.display.get_surface() else picture


def lay_felt(sheet: Sheet, colour: Colour, rim: Rim | None = None) -> None:
    sheet.image(_felt(sheet.viewport.pixels, colour, rim and rim.scaled(sheet.scale)), sheet.box.centre)


def felt_tile(sheet: Sheet, box: Box, colour: Colour, radius: float = 16) -> None:
    """A piece of felt with round corners and a gold edge."""
    size = sheet.rect(box).size
    sheet.image(_cloth(size, colour, min(sheet.px(radius), min(size) // 2)), box.centre)
    sheet.panel(box, CLEAR, (*FELT_GOLD, 170), radius, 1.5)


@sprite_cache(12)
def _cloth(size: tuple[int, int], colour: Colour, radius: int) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    surface.blit(felt(size, colour), (0, 0))
    corners = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(corners, "white", (radius, radius), radius)
    return encoded(with_corners(surface, corners, pygame.BLEND_RGBA_MULT))
