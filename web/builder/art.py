"""The game's fonts, cut down to the characters it can show, and the site's icons and link preview."""

import io
from pathlib import Path

import pygame
from fontTools import subset
from fontTools.ttLib import TTFont

from burncard.locale import LANGUAGES
from burncard.ui.art.cards import face
from burncard.ui.assets import ASSETS, Font, Typeface
from burncard.ui.backdrop import felt
from web.builder.files import Files

CHARACTERS = {*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "−×·…‘’“”–—½≈›‹•±≥≤œŒŸ„‚€")}  # noqa: RUF001
# For names: the rest of the Latin alphabet, Greek, Cyrillic and Vietnamese.
ALPHABETS = {*range(0x100, 0x250), *range(0x370, 0x500), *range(0x1E00, 0x1F00)}

_LICENCE_FILES = ("OFL.txt", "LICENSE.txt")
_COPYRIGHT, _FAMILY, _STYLE, _UNIQUE, _FULL, _POSTSCRIPT, _LICENCE, _LICENCE_URL = 0, 1, 2, 3, 4, 6, 13, 14

ICON_SIZES = (180, 192, 512)
PREVIEW_SIZE = (1200, 630)
POSTER_SIZE = (960, 600)
FOR_OTHER_PAGES = {"preview.jpg", "poster.jpg"}  # the game plays offline without them

_FELT, _IVORY, _GOLD = (20, 104, 68), (253, 250, 241), (230, 182, 76)


def fonts() -> Files:
    """The archive's fonts, with only as much of other alphabets as the languages' own names need."""
    names = {ord(letter) for name in LANGUAGES.values() for letter in name}
    files = {face.sources[0].name: _cut_down(face, face.sources[0], CHARACTERS) for face in Typeface}
    further = Typeface.BOLD.sources[-1]
    return files | {f"names/{further.name}": _cut_down(Typeface.BOLD, further, names - CHARACTERS)} | font_licences()


def further_fonts(letters: set[int]) -> Files:
    """A line is set in one font, so these have the usual characters too."""
    return {face.sources[-1].name: _cut_down(face, face.sources[-1], CHARACTERS | letters) for face in Typeface}


def font_licences() -> Files:
    paths = [path for face in Typeface for path in face.sources]
    return {f"{path.stem.partition('-')[0]}-licence.txt": _licence(path).read_bytes() for path in paths}


def _licence(font: Path) -> Path:
    return next(path for name in _LICENCE_FILES if (path := font.with_name(name)).exists())


def _cut_down(typeface: Typeface, file: Path, characters: set[int]) -> bytes:
    options = subset.Options(legacy_kern=True, notdef_outline=True, hinting=False, layout_features=["kern", "liga"])
    options.name_IDs = [_COPYRIGHT, _STYLE, _LICENCE, _LICENCE_URL]
    font = TTFont(file, recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    # A subset is a modified font, and the Open Font License reserves the original's name.
    for name_id in (_FAMILY, _UNIQUE, _FULL, _POSTSCRIPT):
        font["name"].setName(f"BurnCard{typeface.name.title()}", name_id, 3, 1, 0x409)
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()


def pictures() -> Files:
    icons = {f"icon-{size}.png": pygame.image.load_sized_svg(ASSETS / "icon.svg", (size, size)) for size in ICON_SIZES}
    every = icons | {"preview.jpg": _preview(), "poster.jpg": _poster()}
    return {name: _encoded(picture, name) for name, picture in every.items()}


def _lay_blackjack(picture: pygame.Surface, x: int, y: int, width: int) -> None:
    for rank, suit, angle, offset in (("K", "H", 9, -0.28), ("A", "S", -8, 0.28)):
        card = pygame.transform.rotozoom(face(rank, suit, 2 * width).plain, angle, 0.5)
        picture.blit(card, card.get_rect(center=(x + offset * width, y)))


def _poster() -> pygame.Surface:
    """Its only words are the game's name, so it suits every language. A narrow frame crops only felt."""
    picture = felt(POSTER_SIZE, _FELT).copy()
    _lay_blackjack(picture, 480, 200, 170)
    name = Font(Typeface.SERIF, 60).render("Burn Card", _IVORY)
    picture.blit(name, name.get_rect(center=(480, 395)))
    return picture


def _preview() -> pygame.Surface:
    picture = felt(PREVIEW_SIZE, _FELT).copy()
    _lay_blackjack(picture, 315, 322, 250)
    picture.blit(Font(Typeface.SERIF, 108).render("Burn Card", _IVORY), (590, 185))
    for line, text in enumerate(("Blackjack, with a coach that knows", "what every move is worth")):
        picture.blit(Font(Typeface.REGULAR, 34).render(text, _GOLD), (596, 335 + 46 * line))
    return picture


def _encoded(picture: pygame.Surface, name: str) -> bytes:
    output = io.BytesIO()
    pygame.image.save(picture, output, name)
    return output.getvalue()
