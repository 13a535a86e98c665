"""Cached pictures of the plain things: panels, rings and lines of text. Sizes are in device pixels."""

from functools import lru_cache

import pygame

from burncard.ui.art.sprites import sprite_cache, with_corners
from burncard.ui.assets import Font, Typeface
from burncard.ui.theme import CLEAR, Colour, Tint

_OVERSAMPLE = 4  # smoothscale is exact only for powers of two; otherwise corners come out darker than their panel


def encoded(surface: pygame.Surface) -> pygame.Surface:
    """Run-length encoding makes a blit some fifty times faster in WebAssembly."""
    surface.set_alpha(255, pygame.RLEACCEL)
    return surface


@sprite_cache(4)
def _disc(radius: int, fill: Tint, border: Tint | None, line: int) -> pygame.Surface:
    big = radius * _OVERSAMPLE
    rim = border or fill
    disc = pygame.Surface((2 * big, 2 * big), pygame.SRCALPHA)
    disc.fill((*rim[:3], 0))  # the rim's own colour, or averaging would darken the edge
    pygame.draw.circle(disc, rim, (big, big), big)
    if border:
        pygame.draw.circle(disc, _inside(fill, border), (big, big), big - line * _OVERSAMPLE)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))


def _inside(fill: Tint, border: Tint) -> Tint:
    return (*border[:3], 0) if fill == CLEAR else fill


@sprite_cache(24)
def panel(w: int, h: int, radius: int, fill: Tint, border: Tint | None, line: int) -> pygame.Surface:
    surface = pygame.Surface((w, h), pygame.SRCALPHA)
    surface.fill(border or fill)
    if border:
        surface.fill(_inside(fill, border), (line, line, w - 2 * line, h - 2 * line))
    if radius := min(radius, w // 2, h // 2):
        with_corners(surface, _disc(radius, fill, border, line), pygame.BLEND_RGBA_ADD)
    return encoded(surface)


@sprite_cache(8)
def lettering(text: str, face: Typeface, pixels: int, colour: Colour, width: int) -> pygame.Surface:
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


def dim(surface: pygame.Surface) -> None:
    veil = pygame.Surface(surface.get_size(), 0, surface)
    veil.set_alpha(165)
    surface.blit(veil, (0, 0))
