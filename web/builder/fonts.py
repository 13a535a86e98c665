"""The game's fonts, cut down to the characters it can show."""

import io
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from burncard.ui.assets import Typeface
from web.builder.files import Files

CHARACTERS = {*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "−×·…‘’“”–—½≈›‹•±≥≤")}  # noqa: RUF001

_LICENCE_FILES = ("OFL.txt", "LICENSE.txt")
_COPYRIGHT, _FAMILY, _STYLE, _UNIQUE, _FULL, _POSTSCRIPT, _LICENCE, _LICENCE_URL = 0, 1, 2, 3, 4, 6, 13, 14


def fonts() -> Files:
    return {typeface.path.name: _cut_down(typeface) for typeface in Typeface} | font_licences()


def font_licences() -> Files:
    return {f"{face.path.stem.partition('-')[0]}-licence.txt": _licence(face.path).read_bytes() for face in Typeface}


def _licence(font: Path) -> Path:
    return next(path for name in _LICENCE_FILES if (path := font.with_name(name)).exists())


def _cut_down(typeface: Typeface) -> bytes:
    options = subset.Options(legacy_kern=True, notdef_outline=True, hinting=False, layout_features=["kern", "liga"])
    options.name_IDs = [_COPYRIGHT, _STYLE, _LICENCE, _LICENCE_URL]
    font = TTFont(typeface.path, recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=CHARACTERS)
    subsetter.subset(font)
    # A subset is a modified font, and the Open Font License reserves the original's name.
    for name_id in (_FAMILY, _UNIQUE, _FULL, _POSTSCRIPT):
        font["name"].setName(f"BurnCard{typeface.name.title()}", name_id, 3, 1, 0x409)
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()
