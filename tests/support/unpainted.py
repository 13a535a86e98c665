"""Fixtures for tests that read no pixels. They can still read everything that a screen writes, says and offers."""

import sys
from functools import cache, lru_cache

import pygame
import pytest

from burncard.ui import assets, backdrop, paint
from burncard.ui.paint import SpriteCache
from burncard.ui.sheet import Sheet
from tests.support.driver import FakeHost

FIRST_PIXEL = (0, 0, 1, 1)


class Peephole(pygame.Surface):
    """Takes every drawing call, but paints only its first pixel."""

    def set_clip(self, area):
        super().set_clip(FIRST_PIXEL)


_peephole = lru_cache(maxsize=32)(lambda size: Peephole(size, 0, 32))
_draw_felt = backdrop._felt.__wrapped__


@cache
def _felt(pixels, colour, rim):
    """Drawn whole, once. Only a pixel is kept, since each is megabytes."""
    return _draw_felt(pixels, colour, rim).subsurface(FIRST_PIXEL).copy()


@pytest.fixture(scope="module")
def unpainted():
    """Every picture is made and every frame is drawn, but the pixels are not copied."""
    draw, dim = Sheet.draw, paint.dim

    def resize(host, size, ratio):
        host.pixel_ratio, host.surface = ratio, _peephole((round(size[0] * ratio), round(size[1] * ratio)))
        host.surface.set_clip(None)

    def draw_clipped(sheet, surface):  # what lies under a dialog has a surface of its own
        surface.set_clip(FIRST_PIXEL)
        draw(sheet, surface)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(FakeHost, "resize", resize)
        patch.setattr(Sheet, "draw", draw_clipped)
        patch.setattr(paint, "dim", lambda surface: dim(surface.subsurface(FIRST_PIXEL)))
        patch.setattr(backdrop, "_felt", _felt)
        yield


def _in_the_game(wanted):
    modules = [module for name, module in sys.modules.items() if name.startswith(("burncard.ui.", "burncard.scenes."))]
    return [(module, name, each) for module in modules for name, each in vars(module).items() if wanted(each)]


@pytest.fixture(scope="module")
def unseen(unpainted):
    """For going through many windows: each SVG file is also read only once, and more of everything is kept."""
    load = pygame.image.load_sized_svg
    thumbnail = cache(lambda path: load(path, (8, 32)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load_sized_svg", lambda path, size: thumbnail(path))
        for pictures in {each for _, _, each in _in_the_game(_is_sprite_cache)}:
            patch.setattr(pictures, "limit_bytes", 4 * pictures.limit_bytes)
        patch.setattr(assets, "_opened", cache(assets._opened.__wrapped__))
        for name in ("text_width", "wrapped"):
            patch.setattr(paint, name, cache(getattr(paint, name).__wrapped__))
        yield
    # No picture made from a thumbnail may reach a test that does read pixels.
    for _, _, pictures in _in_the_game(_is_sprite_cache):
        pictures.clear()
    for _, _, remembered in _in_the_game(lambda each: isinstance(each, type(_felt)) and each is not _felt):
        remembered.cache_clear()


def _is_sprite_cache(each):
    return isinstance(each, SpriteCache)
