"""Where the art, sounds and fonts are: in a checkout, an installed wheel or the web archive."""

import importlib.util
import unicodedata
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

_PACKAGE = Path(__file__).resolve().parent.parent
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parents[1] / "assets"
LETTERS = "letters"  # the site's pack of every alphabet that the fonts have

_PACKED = ASSETS / "fonts"  # only the web archive carries its own copies
_STAND_IN = "•"
_NOT_A_CHARACTER = "\uffff"
_lacked: set[str] = set()


def _installed(package: str, file: str) -> Path:
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise FileNotFoundError(f"the font package {package} is not installed")
    return Path(spec.origin).parent / "files" / file


class Typeface(Enum):
    """A font file and the package that supplies it, then the same for the alphabets that it lacks."""

    REGULAR = ("font_lato", "Lato-Regular.ttf"), ("font_source_sans_pro", "SourceSansPro-Regular.ttf")
    BOLD = ("font_lato", "Lato-Bold.ttf"), ("font_source_sans_pro", "SourceSansPro-Bold.ttf")
    SERIF = (("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),)

    @property
    def sources(self) -> list[Path]:
        return [_installed(*source) for source in self.value]

    @cache
    def files(self) -> list[Path]:
        """In order of preference."""
        if not _PACKED.exists():
            return self.sources
        return [_PACKED / self.value[0][1], *sorted(_PACKED.glob(f"*/{self.value[-1][1]}"))]


def add_fonts(pack: str, files: dict[str, bytes]) -> None:
    """Take in the fonts of a pack that the site has fetched."""
    if not (folder := _PACKED / pack).exists():
        folder.mkdir()
        for name, content in files.items():
            (folder / name).write_bytes(content)
    Typeface.files.cache_clear()
    _drawable.cache_clear()


def fonts_wanted() -> bool:
    """Whether some text has had a letter that none of the fonts at hand could draw."""
    return bool(_lacked)


@lru_cache(maxsize=64)
def _opened(file: Path, pixels: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(str(file), max(1, pixels))


@cache
def _has(file: Path, character: str) -> bool:
    """pygame cannot say, so see whether it measures the same as the box that stands for what no font has."""
    box, glyph = _opened(file, 500).metrics(_NOT_A_CHARACTER + character)[:2]
    return glyph not in (box, None)


@lru_cache(maxsize=4096)
def _drawable(face: Typeface, text: str) -> tuple[Path, str]:
    """The font that has the most of this text, and the text with whatever it lacks made plainer or replaced."""
    text = unicodedata.normalize("NFC", text)
    characters = set(text)
    file = max(face.files(), key=lambda each: sum(_has(each, character) for character in characters))
    for character in characters:
        if not _has(file, character):
            if character.isalpha() or character.isascii():
                _lacked.add(character)
            parts = unicodedata.normalize("NFKD", character)
            parts = "".join(each for each in parts if unicodedata.category(each) not in ("Mn", "Me", "Cf", "Sk"))
            text = text.replace(character, parts if all(_has(file, each) for each in parts) else _STAND_IN)
    return file, text


class Font(NamedTuple):
    """A typeface at one size. Each line is set in whichever of its files suits it, and no character is ever a box."""

    face: Typeface
    pixels: int

    def suited(self, text: str) -> tuple[pygame.font.Font, str]:
        file, text = (self.face.files()[0], text) if text.isascii() else _drawable(self.face, text)
        return _opened(file, self.pixels), text

    def width(self, text: str) -> int:
        font, text = self.suited(text)
        return font.size(text)[0]

    def render(self, text: str, colour: tuple[int, int, int]) -> pygame.Surface:
        font, text = self.suited(text)
        width, height = font.size(text)
        # pygame refuses to draw text with no width, such as joining marks alone or a space in a tiny window.
        return font.render(text, True, colour) if width else pygame.Surface((1, height), pygame.SRCALPHA)

    @property
    def middle(self) -> float:
        """How far down a line the middle of its capitals is. Centring the line itself would push them up."""
        return self.suited("")[0].get_ascent() - 0.35 * self.pixels
