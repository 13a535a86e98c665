"""The drawings in assets/art as pictures, and the cache that keeps them. Never draw on a cached one."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import update_wrapper
from itertools import product
from typing import Generic, ParamSpec, TypeVar

import pygame
from pygame import Surface

from burncard.ui.assets import ASSETS
from burncard.ui.theme import Colour


@dataclass(frozen=True)
class Sprite:
    """A picture with its shadow, ready to be drawn many times a frame."""

    image: Surface  # run-length encoded: quick to blit onto an opaque surface, slow for anything else
    plain: Surface  # the same pixels, for scaling, rotating and blitting onto a translucent surface
    pad: int  # the shadow's margin on each of the four sides

    @classmethod
    def of(cls, plain: Surface, pad: int) -> "Sprite":
        image = plain.copy()
        image.set_alpha(255, pygame.RLEACCEL)
        return cls(image, plain, pad)


Arguments = ParamSpec("Arguments")
Picture = TypeVar("Picture", bound=Surface | Sprite)

_ENTRY_BYTES = 512  # the key and the objects themselves, so that empty pictures cannot pile up for free


def _weight(picture: Surface | Sprite) -> int:
    surface, copies = (picture.plain, 2) if isinstance(picture, Sprite) else (picture, 1)
    return _ENTRY_BYTES + copies * surface.get_pitch() * surface.get_height()


class SpriteCache(Generic[Arguments, Picture]):
    """A drawing function that remembers its latest pictures. The limit is in bytes, as one can outweigh a thousand."""

    def __init__(self, draw: Callable[Arguments, Picture], limit_bytes: int) -> None:
        update_wrapper(self, draw)
        self.limit_bytes = limit_bytes
        self.held_bytes = 0
        self._draw = draw
        self._pictures: OrderedDict[Hashable, Picture] = OrderedDict()

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Picture:
        key = (args, tuple(kwargs.items()))
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
            return picture
        picture = self._pictures[key] = self._draw(*args, **kwargs)
        self.held_bytes += _weight(picture)
        while self.held_bytes > self.limit_bytes and len(self._pictures) > 1:
            self.held_bytes -= _weight(self._pictures.popitem(last=False)[1])
        return picture

    def clear(self) -> None:
        self._pictures.clear()
        self.held_bytes = 0


def sprite_cache(megabytes: float) -> Callable[[Callable[Arguments, Picture]], SpriteCache[Arguments, Picture]]:
    """Decorate a function (not a method) that has hashable arguments and returns a Surface or a Sprite."""
    return lambda draw: SpriteCache(draw, round(megabytes * 2**20))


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


def with_corners(surface: Surface, disc: Surface, blend: int = 0) -> Surface:
    """Puts a quarter of the disc in each corner: in place of what is there, unless it is to multiply it."""
    radius = disc.width // 2
    for right, low in product((0, 1), repeat=2):
        corner = (right * (surface.width - radius), low * (surface.height - radius), radius, radius)
        if blend != pygame.BLEND_RGBA_MULT:
            surface.fill((0, 0, 0, 0), corner)
        surface.blit(disc, corner, (right * radius, low * radius, radius, radius), blend)
    return surface


def rounded(size: tuple[int, int], radius: int, colour: Colour) -> Surface:
    """A new anti-aliased rounded rectangle."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return with_corners(surface, stencil("disc", 2 * radius, colour))


def icon(name: str, size: int, colour: Colour) -> Surface:
    """A square icon, named as its file in assets/art/icons is."""
    return stencil(f"icons/{name}", size, colour)


@sprite_cache(4)
def logo(size: int) -> Surface:
    """The app's icon, as a tile with rounded corners."""
    return rasterise("logo", size)
