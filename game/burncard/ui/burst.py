"""A short shower of sparks or chips. It only decorates: nothing waits for it."""

import math
from collections.abc import Callable, Sequence
from random import Random

import pygame

from burncard.ui import paint, theme
from burncard.ui.art.cache import sprite_cache
from burncard.ui.art.vector import Colour, stencil
from burncard.ui.geometry import Point

Spark = Callable[[int], pygame.Surface]
"""A picture of so many pixels across, ready to blit."""

_SHRINKING = (1, 1, 1, 0.8, 0.6, 0.35)  # few sizes, so that few pictures are drawn


@sprite_cache(2)
def _inked(icon: str, colour: Colour, pixels: int) -> pygame.Surface:
    return paint.encoded(stencil(f"icons/{icon}", pixels, colour).copy())


def spark(icon: str, colour: Colour) -> Spark:
    return lambda pixels: _inked(icon, colour, pixels)


GLINTS = (spark("glint", theme.GOLD), spark("glint", theme.IVORY))
STARS = (spark("star", theme.GOLD), *GLINTS)


class Burst:
    """Sizes and places are in layout units. Give `draw` to `sheet.live`, and `update` the time while it is `active`."""

    def __init__(self, sparks: Sequence[Spark] = GLINTS, number: int = 0, seconds: float = 1.0) -> None:
        chance = Random(number)
        self._flights = [
            (chance.choice(sparks), chance.uniform(0, math.tau), chance.uniform(0.25, 1), chance.choice((0.6, 1)))
            for _ in range(number)
        ]
        self._seconds = seconds
        self._elapsed = 0.0 if number else 1.0
        self.aim((0, 0), 0, 1)

    def aim(self, centre: Point, reach: float, scale: float, size: float = 22) -> None:
        self._centre, self._reach, self._size = (centre[0] * scale, centre[1] * scale), reach * scale, size * scale

    @property
    def active(self) -> bool:
        return self._elapsed < 1

    def update(self, seconds: float) -> None:
        self._elapsed += seconds / self._seconds

    def draw(self, surface: pygame.Surface) -> None:
        if not self.active:
            return
        out, fall = self._reach * (1 - (1 - self._elapsed) ** 3), self._reach * 0.45 * self._elapsed**2
        size = self._size * _SHRINKING[int(self._elapsed * len(_SHRINKING))]
        for picture, angle, speed, share in self._flights:
            pixels = max(4, round(size * share))
            x = self._centre[0] + math.cos(angle) * speed * out
            y = self._centre[1] + (math.sin(angle) - 0.3) * speed * out * 0.7 + fall
            surface.blit(picture(pixels), (x - pixels / 2, y - pixels / 2))
