"""The line icons and the logo. The surfaces are shared through caches, so never draw on one."""

from pygame import Surface

from burncard.ui.art.cache import sprite_cache
from burncard.ui.art.vector import Colour, rasterise, stencil


def icon(name: str, size: int, colour: Colour) -> Surface:
    """A square icon, named as its file in assets/art/icons is."""
    return stencil(f"icons/{name}", size, colour)


@sprite_cache(4)
def logo(size: int) -> Surface:
    """The app's icon, as a tile with rounded corners."""
    return rasterise("logo", size)
