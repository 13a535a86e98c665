"""A picture with its shadow, ready to be drawn many times a frame."""

from dataclasses import dataclass

import pygame
from pygame import Surface


@dataclass(frozen=True)
class Sprite:
    """Sprites are shared through caches, so never draw on one."""

    image: Surface  # run-length encoded: quick to blit onto an opaque surface, slow for anything else
    plain: Surface  # the same pixels, for scaling, rotating and blitting onto a translucent surface
    pad: int  # the shadow's margin on each of the four sides

    @classmethod
    def of(cls, plain: Surface, pad: int) -> "Sprite":
        image = plain.copy()
        image.set_alpha(255, pygame.RLEACCEL)
        return cls(image, plain, pad)
