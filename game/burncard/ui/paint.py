"""Pictures and the caches that keep them: the drawings in assets/art, panels and lines of text.

Sizes are in device pixels. Never draw on a cached picture.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, update_wrapper
from itertools import product
from typing import Generic, ParamSpec, TypeVar

import pygame
from pygame import Surface

from burncard.ui.assets import ASSETS, Font, Typeface
from burncard.ui.theme import CLEAR, Colour, Tint

_ENTRY_BYTES = 512  # the key and the objects themselves, so that empty pictures cannot pile up for free
_OVERSAMPLE = 4  # smoothscale is exact only for powers of two; otherwise corners come out darker than their panel


def encoded(surface: Surface) -> Surface:
    """Run-length encoding makes a blit some fifty times faster in WebAssembly."""
    surface.set_alpha(255, pygame.RLEACCEL)
    return surface


class Sprite:
    """A picture with its shadow, ready to be drawn many times a frame."""

    def __init__(self, plain: Surface, pad: int = 0) -> None:
        self.plain = plain  # for scaling, rotating and blitting onto a translucent surface
        self.image = encoded(plain.copy())  # quick to blit onto an opaque surface, slow for anything else
        self.pad = pad  # the shadow's margin on each of the four sides


Arguments = ParamSpec("Arguments")
Picture = TypeVar("Picture", bound=Surface | Sprite)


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


@sprite_cache(12)
def drawing(name: str, width: int, aspect: float = 1) -> Sprite:
    """A drawing in its own colours."""
    return Sprite(rasterise(name, width, aspect))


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
            surface.fill(CLEAR, corner)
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
def _disc(radius: int, fill: Tint, border: Tint | None, line: int) -> Surface:
    big = radius * _OVERSAMPLE
    rim = border or fill
    disc = Surface((2 * big, 2 * big), pygame.SRCALPHA)
    disc.fill((*rim[:3], 0))  # the rim's own colour, or averaging would darken the edge
    pygame.draw.circle(disc, rim, (big, big), big)
    if border:
        pygame.draw.circle(disc, _inside(fill, border), (big, big), big - line * _OVERSAMPLE)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))


def _inside(fill: Tint, border: Tint) -> Tint:
    return (*border[:3], 0) if fill == CLEAR else fill


@sprite_cache(24)
def panel(w: int, h: int, radius: int, fill: Tint, border: Tint | None, line: int) -> Surface:
    surface = Surface((w, h), pygame.SRCALPHA)
    surface.fill(border or fill)
    if border:
        surface.fill(_inside(fill, border), (line, line, w - 2 * line, h - 2 * line))
    if radius := min(radius, w // 2, h // 2):
        with_corners(surface, _disc(radius, fill, border, line), pygame.BLEND_RGBA_ADD)
    return encoded(surface)


@sprite_cache(8)
def lettering(text: str, face: Typeface, pixels: int, colour: Colour, width: int) -> Surface:
    """Condensed, if it is wider than `width`."""
    line = Font(face, pixels).render(text, colour)
    return encoded(pygame.transform.smoothscale(line, (width, line.height)) if 0 < width < line.width - 1 else line)


@lru_cache(maxsize=4096)
def text_width(text: str, face: Typeface, pixels: int) -> int:
    return Font(face, pixels).width(text)


@lru_cache(maxsize=256)
def wrapped(text: str, face: Typeface, pixels: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    measure = Font(face, pixels).width
    for word in text.split(" "):
        if lines and measure(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and measure(word) > width:  # a long address or file name
            fits = max(1, len(word) * width // measure(word) - 1)
            lines.append(word[:fits])
            word = word[fits:]
        lines.append(word)
    return tuple(lines)


def dim(surface: Surface) -> None:
    veil = Surface(surface.get_size(), 0, surface)
    veil.set_alpha(165)
    surface.blit(veil, (0, 0))


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    """The first colour, with this share of the second."""
    mix = pygame.Color(first).lerp(second, share)
    return mix.r, mix.g, mix.b
