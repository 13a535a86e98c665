"""Chips, face-on for the buttons and stacked for the betting boxes."""

import pygame
from pygame import Surface

from burncard.ui.assets import Font, Typeface
from burncard.ui.paint import Sprite, drawing, rasterise, sprite_cache

VALUES = (25_000, 5000, 1000, 500, 100, 25, 5, 1)
TALLEST_STACK = 8

_INK = (24, 26, 36)
_SHADOW = 0.1  # in diameters, like the rest
_THICKNESS = 0.11
_TYPE_SIZES = {1: 0.46, 2: 0.39, 3: 0.3}  # by the number of characters
_LEANS = (0, 0.02, -0.015, 0.01, -0.02, 0.015, 0, -0.015)  # no hand stacks chips quite straight


@sprite_cache(4)
def chip(value: int, diameter: int) -> Sprite:
    if value not in VALUES:
        raise ValueError(f"there is no chip worth {value}")
    diameter, pad = max(diameter, 4), _pad(diameter)
    surface = rasterise("chips/shadow", diameter + 2 * pad)
    surface.blit(rasterise(f"chips/{value}", diameter), (pad, pad))
    name = f"{value // 1000}K" if value >= 1000 else str(value)
    text = Font(Typeface.BOLD, max(4, round(diameter * _TYPE_SIZES[len(name)]))).render(name, _INK)
    ink = text.get_bounding_rect(64)
    surface.blit(text, ((surface.width - ink.width) // 2 - ink.x, (surface.height - ink.height) // 2 - ink.y))
    return Sprite(surface, pad)


def chip_stack(amount: int, diameter: int) -> Sprite:
    """One stack seen from slightly above, its bottom chip centred in the sprite. With no chips it is clear."""
    return _stack(stacked_values(amount), max(diameter, 4))


def stacked_values(amount: int) -> tuple[int, ...]:
    """The chips that stand for an amount, bottom first. Too tall a stack loses some of its commonest colour."""
    counts = {}
    rest = max(amount, 0)
    for value in VALUES:
        count, rest = divmod(rest, value)
        counts[value] = min(count, TALLEST_STACK)
    while sum(counts.values()) > TALLEST_STACK:
        counts[max(reversed(VALUES), key=counts.__getitem__)] -= 1
    return tuple(value for value in VALUES for _ in range(counts[value]))


@sprite_cache(8)
def _stack(values: tuple[int, ...], diameter: int) -> Sprite:
    pad, step = _pad(diameter), max(1, round(diameter * _THICKNESS))
    rise = step * max(0, len(values) - 1)
    surface = Surface((diameter + 2 * pad, diameter + 2 * (pad + rise)), pygame.SRCALPHA)
    if values:
        surface.blit(drawing("chips/shadow-tilted", diameter + 2 * pad).plain, (0, rise))
    for level, value in enumerate(values):
        place = (pad + round(diameter * _LEANS[level]), pad + rise - level * step)
        surface.blit(drawing(f"chips/{value}-tilted-{level % 2}", diameter).plain, place)
    return Sprite(surface, pad)


def _pad(diameter: int) -> int:
    return max(2, round(diameter * _SHADOW))
