"""A least-recently-used cache bounded by bytes, since one picture can outweigh a thousand others."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import update_wrapper
from typing import Generic, ParamSpec, TypeVar

from pygame import Surface

from burncard.ui.art.sprite import Sprite

Arguments = ParamSpec("Arguments")
Picture = TypeVar("Picture", bound=Surface | Sprite)

_ENTRY_BYTES = 512  # the key and the objects themselves, so that empty pictures cannot pile up for free


def _weight(picture: Surface | Sprite) -> int:
    surface, copies = (picture.plain, 2) if isinstance(picture, Sprite) else (picture, 1)
    return _ENTRY_BYTES + copies * surface.get_pitch() * surface.get_height()


class SpriteCache(Generic[Arguments, Picture]):
    """A drawing function that remembers its pictures. The newest is kept even if it alone is over the limit."""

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
