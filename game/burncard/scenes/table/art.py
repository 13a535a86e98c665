"""How the pieces on a table look."""

from typing import NamedTuple

import pygame

from burncard.engine.cards import Card
from burncard.kinds import tell_apart
from burncard.ui.art import cards, chips
from burncard.ui.paint import Sprite, sprite_cache
from burncard.ui.theme import WINE, Colour

_LAYER = 0.022  # of a card's width
_EDGES = ((250, 246, 234), (168, 160, 144))


class CardArt(NamedTuple):
    card: Card | None = None
    four_colour: bool = False
    upright_foot: bool = False
    back: Colour = WINE
    small: bool = False  # its face is one large index

    def sprite(self, width: int) -> Sprite:
        if self.card is None:
            return cards.back(width, self.back)
        if self.small:
            return cards.index_face(self.card.rank, self.card.suit, width, self.four_colour)
        return cards.face(self.card.rank, self.card.suit, width, self.four_colour, self.upright_foot)


class StackArt(NamedTuple):
    """Face-down cards, thicker for more of them. The piece's spot is its top card."""

    layers: int
    back: Colour = WINE

    @classmethod
    def of(cls, number: int, full: int, back: Colour = WINE) -> "StackArt":
        return cls(min(16, round(16 * number / full)), back)

    def thickness(self, width: float) -> float:
        return self.layers * _LAYER * width

    def sprite(self, width: int) -> Sprite:
        return _stack(self.layers, width, self.back)


@sprite_cache(8)
def _stack(layers: int, width: int, back: Colour) -> Sprite:
    top, depth = cards.back(width, back), round(layers * _LAYER * width)
    w, h = top.plain.get_size()
    surface = pygame.Surface((w, h + 2 * depth), pygame.SRCALPHA)
    surface.blit(top.plain, (0, 2 * depth))
    card = top.plain.get_rect().inflate(-2 * top.pad, -2 * top.pad)
    radius, line = round(width * cards.CORNER_RADIUS), max(1, width // 70)
    for drop in range(depth, 0, -1):
        edge = pygame.Rect(card.x, card.bottom + depth + drop - 3 * radius, card.w, 3 * radius)
        pygame.draw.rect(surface, _EDGES[drop // line % 2], edge, border_radius=radius)
    surface.blit(top.plain, (0, depth), None, pygame.BLEND_ALPHA_SDL2)
    return Sprite(surface, top.pad)


class ChipArt(NamedTuple):
    chips: int

    def sprite(self, width: int) -> Sprite:
        return chips.chip_stack(self.chips, width)


tell_apart(CardArt | StackArt | ChipArt)
