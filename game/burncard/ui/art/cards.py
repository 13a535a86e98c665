"""Card faces and the back, composed from cached parts. Measures are in card widths."""

from functools import cache

import pygame
from pygame import Surface

from burncard.ui.paint import Sprite, rasterise, rounded, sprite_cache, stencil
from burncard.ui.theme import WINE, Colour

ASPECT = 1.4
INDEX_WIDTH = 0.30
INDEX_HEIGHT = 0.33
CORNER_RADIUS = 0.07

IVORY = (253, 250, 241)
MONTH_BACKS = (
    *((28, 62, 122), (128, 26, 84), (20, 104, 84), (84, 58, 148), (62, 110, 34), (14, 100, 132)),
    *((176, 70, 20), (140, 92, 12), (96, 30, 40), (104, 56, 28), (52, 58, 72), (12, 72, 44)),
)
"""The colours of the backs that full months earn, from January. Their ornament is gilded."""
_GLOW = (255, 214, 110)
_EDGE = (176, 168, 150)
_BLACK, _RED = (24, 26, 36), (196, 22, 42)
_TWO_COLOURS = {"S": _BLACK, "H": _RED, "D": _RED, "C": _BLACK}
_FOUR_COLOURS = {"S": _BLACK, "H": _RED, "D": (16, 88, 196), "C": (10, 120, 58)}

_SHADOW = 0.07
_COURT_HALF = 0.86  # the height of one figure's drawing
_NARROWEST = 8  # pixels
_FINE_DETAIL_FROM = 96  # pixels; below this, thin ornament turns to mud

# The centre of each pip: its column (-1, 0 or 1) and its row (-1 at the top to 1 at the bottom).
_CORNERS = [(column, row) for column in (-1, 1) for row in (-1.0, 1.0)]
_SIX = [*_CORNERS, (-1, 0.0), (1, 0.0)]
_EIGHT = [*_CORNERS, *((column, row / 3) for column, row in _CORNERS)]
_PIPS = {
    "2": [(0, -1.0), (0, 1.0)],
    "3": [(0, -1.0), (0, 0.0), (0, 1.0)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0.0)],
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0.0)],
    "T": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}
# A pip's size, and how far the outer columns and rows are from the centre.
_USUAL_PIP_SPACING = (0.195, 0.128, 0.485)
_PIP_SPACING = {"2": (0.27, 0, 0.5), "3": (0.27, 0, 0.5), "9": (0.185, 0.128, 0.485), "T": (0.172, 0.116, 0.485)}


@sprite_cache(88)
def face(rank: str, suit: str, width: int, four_colour: bool = False, upright_foot: bool = False) -> Sprite:
    """With `upright_foot` the lower index reads the right way up, for a stack that grows upward."""
    if rank not in (*_PIPS, *"AJQK") or suit not in _TWO_COLOURS:
        raise ValueError(f"there is no card of rank {rank!r} and suit {suit!r}")
    press = _Press(width, suit_colour(suit, four_colour), upright_foot)
    pip = f"suits/{suit}"
    if rank in _PIPS:
        size, across, down = _PIP_SPACING.get(rank, _USUAL_PIP_SPACING)
        for column, row in _PIPS[rank]:
            press.stamp(pip, size, across * column, down * row)
    elif rank == "A":
        press.card.blit(_artwork("ace" if suit == "S" else "halo", press.width), (press.pad, press.pad))
        if suit != "S":
            press.stamp(pip, 0.42, 0, 0)
        press.stamp(pip, 0.19, 0.345, -0.535)
        if upright_foot:
            press.stamp(pip, 0.19, -0.345, 0.535)
    else:
        press.double_headed(_artwork(f"courts/{rank}{suit}", press.width, _COURT_HALF))
        press.stamp_both_ends(pip, 0.15, -0.108, -0.555)
    press.stamp_both_ends(f"ranks/{rank}", 0.28, -0.344, -0.52)
    small_suit = 0.13 if width >= _FINE_DETAIL_FROM else 0.15  # smaller than a pip, or a 5 would read as a 7
    press.stamp_both_ends(pip, small_suit, -0.344, -0.28 + 1 / press.width)  # a spare pixel keeps a tiny rank clear
    return Sprite(press.card, press.pad)


def month_back(month: int) -> Colour:
    """The back of a month from 1 to 12, or the usual one for 0."""
    return (WINE, *MONTH_BACKS)[month]


@sprite_cache(16)
def back(width: int, colour: Colour = WINE) -> Sprite:
    width = max(width, _NARROWEST)
    card, pad = _blank(width).copy(), _pad(width)
    border = round(width * 0.05)
    field = rounded((width - 2 * border, round(width * ASPECT) - 2 * border), max(1, round(width * 0.035)), colour)
    card.blit(field, (pad + border, pad + border))
    ornament = _artwork("back", width).copy()
    if colour in MONTH_BACKS:
        ornament.fill(_GLOW, special_flags=pygame.BLEND_RGB_MULT)
    card.blit(ornament, (pad, pad))
    return Sprite(card, pad)


@sprite_cache(6)
def index_face(rank: str, suit: str, width: int, four_colour: bool = False) -> Sprite:
    """A card too small for its pips: the rank as large as will go, over the suit."""
    press = _Press(width, suit_colour(suit, four_colour), upright_foot=True)
    press.stamp(f"ranks/{rank}", 0.74, 0, -0.24)
    press.stamp(f"suits/{suit}", 0.44, 0, 0.4)
    return Sprite(press.card, press.pad)


@sprite_cache(6)
def glow(width: int) -> Sprite:
    """A gold light to lay under a card."""
    size = round(width * 1.36), round(width * (ASPECT + 0.36))
    light = pygame.transform.smoothscale(_halo(), size)
    light.fill((0, 0, 0, 0), light.get_rect().inflate(-0.42 * width, -0.42 * width))  # clear pixels cost nothing
    return Sprite(light)


@cache
def _halo() -> Surface:
    halo = Surface((68, 88), pygame.SRCALPHA)
    halo.fill((*_GLOW, 0))
    pygame.draw.rect(halo, (*_GLOW, 215), (7, 7, 54, 74), border_radius=6)
    return pygame.transform.box_blur(pygame.transform.box_blur(halo, 3), 3)


def suit_colour(suit: str, four_colour: bool = False) -> Colour:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


class _Press:
    """Prints on a new card. Places are measured from its centre, so that the two ends match to the pixel."""

    def __init__(self, width: int, ink: Colour, upright_foot: bool) -> None:
        self.width = width = max(width, _NARROWEST)
        self.card, self.pad = _blank(width).copy(), _pad(width)
        self._paper = self.card.subsurface(self.pad, self.pad, width, round(width * ASPECT))
        self._ink = ink
        self._upright_foot = upright_foot

    def stamp(self, name: str, size: float, x: float, y: float) -> None:
        width, height = self._paper.get_size()
        # A stamp can only be centred exactly if it is odd or even as the card is.
        pixels = max(1, width - 2 * round(width * (1 - size) / 2) if x == 0 else round(width * size))
        mark = stencil(name, pixels, self._ink, y > 0 and not self._upright_foot)
        self._paper.blit(mark, (_start(width, pixels, x * width), _start(height, pixels, y * width)))

    def stamp_both_ends(self, name: str, size: float, x: float, y: float) -> None:
        self.stamp(name, size, x, y)
        self.stamp(name, size, -x, -y)

    def double_headed(self, half: Surface) -> None:
        self._paper.blit(pygame.transform.flip(half, True, True), (0, self._paper.get_height() - half.get_height()))
        self._paper.blit(half, (0, 0))


def _start(span: int, length: int, offset: float) -> int:
    """Where something begins if it is centred `offset` from the middle of a span, rounded alike on either side."""
    margin = round((span - length) / 2 - abs(offset))
    return margin if offset <= 0 else span - length - margin


def _artwork(name: str, width: int, height: float = ASPECT) -> Surface:
    return rasterise(name if width >= _FINE_DETAIL_FROM else f"{name}-small", width, height)


def _pad(width: int) -> int:
    return max(2, round(width * _SHADOW))


@sprite_cache(4)
def _blank(width: int) -> Surface:
    height, pad = round(width * ASPECT), _pad(width)
    radius, edge = max(2, round(width * CORNER_RADIUS)), max(1, round(width / 220))
    card = pygame.transform.smoothscale(_shadow(), (width + 2 * pad, height + 2 * pad))
    card.blit(rounded((width, height), radius, _EDGE), (pad, pad))
    card.blit(rounded((width - 2 * edge, height - 2 * edge), radius - edge, IVORY), (pad + edge, pad + edge))
    return card


@cache
def _shadow() -> Surface:
    """Blurred once and scaled to suit. It shows above the card too, to part it from the one beneath in a stack."""
    shadow = Surface((114, 154), pygame.SRCALPHA)
    pygame.draw.rect(shadow, (0, 0, 0, 120), (7, 8, 99, 140), border_radius=8)
    return pygame.transform.box_blur(pygame.transform.box_blur(shadow, 2), 2)
