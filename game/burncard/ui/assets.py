"""Where the art, sounds and fonts are: in a checkout, an installed wheel or the web archive."""

import importlib.util
from enum import Enum
from functools import lru_cache
from pathlib import Path

import pygame

_PACKAGE = Path(__file__).resolve().parent.parent
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parents[1] / "assets"


class Typeface(Enum):
    """A font file and the package that supplies it."""

    REGULAR = ("font_lato", "Lato-Regular.ttf")
    BOLD = ("font_lato", "Lato-Bold.ttf")
    SERIF = ("font_source_serif_pro", "SourceSerifPro-Bold.ttf")

    @property
    def path(self) -> Path:
        package, file = self.value
        packed = ASSETS / "fonts" / file  # only the web archive carries its own copies
        if packed.exists():
            return packed
        spec = importlib.util.find_spec(package)
        if spec is None or spec.origin is None:
            raise FileNotFoundError(f"the font package {package} is not installed")
        return Path(spec.origin).parent / "files" / file


@lru_cache(maxsize=48)
def font(typeface: Typeface, pixels: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(str(typeface.path), max(1, pixels))
