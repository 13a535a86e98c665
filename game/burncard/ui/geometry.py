"""Places on the screen, in layout units. One unit is never less than a CSS pixel."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

import pygame

Point = tuple[float, float]

TARGET = 44
"""The least width and height of a control."""
GAP = 8


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @classmethod
    def enclosing(cls, boxes: Sequence["Box"]) -> "Box":
        x, y = min(box.x for box in boxes), min(box.y for box in boxes)
        return cls(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def narrowed(self, most: float) -> "Box":
        return Box.around(self.centre, min(self.w, most), self.h)

    def handed(self, places: Iterable["Box"], left_handed: bool) -> list["Box"]:
        """Places in this box that were laid out for the right thumb, mirrored if they are for the left."""
        return [place._replace(x=2 * self.cx - place.right) if left_handed else place for place in places]

    def in_pixels(self, scale: float) -> pygame.Rect:
        x, y, w, h = self
        return pygame.Rect(round(x * scale), round(y * scale), max(1, round(w * scale)), max(1, round(h * scale)))

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def cut_top(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip, and the rest."""
        return self._replace(h=size), Box(self.x, self.y + size + gap, self.w, self.h - size - gap)

    def cut_bottom(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - size, self.w, size), self._replace(h=self.h - size - gap)

    def cut_left(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(w=size), Box(self.x + size + gap, self.y, self.w - size - gap, self.h)

    def cut_right(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - size, self.y, size, self.h), self._replace(w=self.w - size - gap)

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        """So many equal columns, or one for each weight."""
        return [Box(x, self.y, w, self.h) for x, w in _divide(self.x, self.w, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [Box(self.x, y, self.w, h) for y, h in _divide(self.y, self.h, shares, gap)]

    def grid(self, rows: int, columns: int, gap: float = 0) -> list["Box"]:
        """Equal cells, in the order of reading."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def _divide(start: float, length: float, shares: int | Sequence[float], gap: float) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(weights) - 1)) / (sum(weights) or 1)
    spans = []
    for weight in weights:
        spans.append((start, unit * weight))
        start += unit * weight + gap
    return spans


class Shape(Enum):
    TALL = auto()
    WIDE = auto()
    SHORT = auto()  # a phone on its side


class Viewport(NamedTuple):
    pixels: tuple[int, int]
    scale: float  # device pixels in a layout unit

    @classmethod
    def of(cls, pixels: tuple[int, int], pixel_ratio: float) -> "Viewport":
        """Big windows magnify the layout, so that 4K looks like a laptop and not like a stamp; tiny ones shrink it."""
        w, h = max(1, pixels[0]) / pixel_ratio, max(1, pixels[1]) / pixel_ratio
        magnified = min(w / 1180, h / 720) if w > h else min(w / 520, h / 900)
        least_w, least_h = (560, 320) if w > h else (320, 520)
        return cls(pixels, pixel_ratio * min(max(1, magnified), w / least_w, h / least_h))

    @property
    def box(self) -> Box:
        return Box(0, 0, max(1, self.pixels[0]) / self.scale, max(1, self.pixels[1]) / self.scale)

    @property
    def shape(self) -> Shape:
        box = self.box
        if box.w <= box.h:
            return Shape.TALL
        return Shape.SHORT if box.h < 540 or box.w < 720 else Shape.WIDE
