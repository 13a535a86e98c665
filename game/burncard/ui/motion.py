"""What moves on a sheet: cards and chips that the stage eases to their places, and showers of sparks.

Motion only decorates, and nothing waits for it.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, Protocol

import pygame

from burncard.ui import theme
from burncard.ui.geometry import Point
from burncard.ui.paint import Sprite, encoded, icon, sprite_cache


class Art(Protocol):
    """What a piece looks like. Equal values look the same."""

    def sprite(self, width: int) -> Sprite: ...


class Spot(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0

    @classmethod
    def at(cls, centre: Point, width: float) -> "Spot":
        return cls(centre[0], centre[1], width)


class Piece(NamedTuple):
    key: Hashable
    art: Art
    spot: Spot
    enters: tuple[Art, Spot] | None = None  # how it starts if it is new; it comes in above the others
    turns_over: bool = True  # when its look changes, as a card does


class _Actor:
    def __init__(self, piece: Piece, was: Art, start: Spot, raised: bool = False) -> None:
        self.piece, self.was, self.start, self.raised = piece, was, start, raised
        self.elapsed = 0.0 if (was, start) != (piece.art, piece.spot) else 1.0  # as a fraction of the glide
        self.resting: tuple[pygame.Surface, tuple[int, int]] | None = None

    def spot(self) -> Spot:
        eased = 1 - (1 - self.elapsed) ** 3
        return Spot(*[a + (b - a) * eased for a, b in zip(self.start, self.piece.spot, strict=True)])


class Stage:
    def __init__(self) -> None:
        self._glide = 0.0
        self._actors: dict[Hashable, _Actor] = {}
        self._scale = 1.0

    @property
    def moving(self) -> bool:
        return any(actor.elapsed < 1 for actor in self._actors.values())

    def arrange(self, pieces: Iterable[Piece], scale: float, glide: float) -> None:
        """Each piece takes `glide` seconds to reach its spot. With 0 they are all there at once."""
        before, self._actors = self._actors, {}
        for piece in pieces:
            actor = before.get(piece.key)
            if not glide:
                actor = _Actor(piece, piece.art, piece.spot)
            elif actor is None:
                actor = _Actor(piece, *(piece.enters or (piece.art, piece.spot)), raised=True)
            elif (actor.piece.art, actor.piece.spot) != (piece.art, piece.spot):
                actor = _Actor(piece, actor.piece.art if piece.turns_over else piece.art, actor.spot())
            self._actors[piece.key] = actor
        self._scale, self._glide = scale, glide

    def update(self, seconds: float) -> None:
        for actor in self._actors.values():
            if actor.elapsed < 1:
                actor.elapsed = min(1, actor.elapsed + seconds / self._glide)

    def draw(self, surface: pygame.Surface) -> None:
        for actor in sorted(self._actors.values(), key=lambda actor: actor.raised and actor.elapsed < 1):
            if actor.elapsed < 1:
                self._draw_moving(surface, actor)
            else:
                actor.resting = actor.resting or self._at_rest(actor.piece)
                surface.blit(*actor.resting)

    def _at_rest(self, piece: Piece) -> tuple[pygame.Surface, tuple[int, int]]:
        sprite = piece.art.sprite(self._pixels(piece.spot.width))
        image = encoded(pygame.transform.rotate(sprite.plain, piece.spot.angle)) if piece.spot.angle else sprite.image
        return image, self._corner(image, piece.spot)

    def _draw_moving(self, surface: pygame.Surface, actor: _Actor) -> None:
        spot, art, squeeze = actor.spot(), actor.piece.art, 1.0
        if actor.was != art:
            turn = max(0.0, (actor.elapsed - 0.3) / 0.7) if actor.start != actor.piece.spot else actor.elapsed
            squeeze = abs(math.cos(math.pi * turn))
            art = actor.was if turn < 0.5 else art
        # The larger of the two sizes is scaled down, so that nothing is ever stretched.
        drawn = self._pixels(max(actor.start.width if art == actor.was else 0, actor.piece.spot.width))
        sprite, zoom = art.sprite(drawn), self._pixels(spot.width) / drawn
        if zoom == 1 and squeeze == 1 and not spot.angle:
            surface.blit(sprite.image, self._corner(sprite.image, spot))
            return
        w, h = sprite.plain.get_size()
        image = pygame.transform.scale(sprite.plain, (max(1, round(w * zoom * squeeze)), max(1, round(h * zoom))))
        if spot.angle:
            image = pygame.transform.rotate(image, spot.angle)
        surface.blit(image, self._corner(image, spot), None, pygame.BLEND_ALPHA_SDL2)

    def _pixels(self, width: float) -> int:
        return max(4, round(width * self._scale))

    def _corner(self, image: pygame.Surface, spot: Spot) -> tuple[int, int]:
        w, h = image.get_size()
        return round(spot.x * self._scale - w / 2), round(spot.y * self._scale - h / 2)


Spark = Callable[[int], pygame.Surface]
"""A picture of so many pixels across, ready to blit."""

_SHRINKING = (1, 1, 1, 0.8, 0.6, 0.35)  # few sizes, so that few pictures are drawn


@sprite_cache(2)
def _inked(name: str, colour: theme.Colour, pixels: int) -> pygame.Surface:
    return encoded(icon(name, pixels, colour).copy())


def spark(name: str, colour: theme.Colour) -> Spark:
    return partial(_inked, name, colour)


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
