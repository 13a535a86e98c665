"""Each language as a pack that the page fetches when it is wanted, and the loading page's own sentences."""

import io
from functools import cache
from gettext import GNUTranslations

from burncard.ui.assets import LETTERS
from tools.languages.catalogues import TRANSLATED, compiled_afresh, page_messages
from web.builder.art import ALPHABETS, CHARACTERS, further_fonts
from web.builder.files import Files, fingerprint, zipped


def _pack(code: str) -> Files:
    catalogue = compiled_afresh(code)
    text = "".join(_translations(code)._catalog.values())  # type: ignore[attr-defined]  # it has no other way to list them
    letters = {ord(each) for each in text + text.upper() + text.lower() if each.isprintable()} - CHARACTERS
    return {f"{code}.mo": catalogue} | (further_fonts(letters) if letters else {})


def _translations(code: str) -> GNUTranslations:
    return GNUTranslations(io.BytesIO(compiled_afresh(code)))


@cache
def packs() -> dict[str, tuple[str, bytes]]:
    """The path and content of each pack, by its name."""
    contents = {code: _pack(code) for code in TRANSLATED} | {LETTERS: further_fonts(ALPHABETS)}
    return {name: (f"languages/{name}-{fingerprint(files)}.zip", zipped(files)) for name, files in contents.items()}


def page_words() -> dict[str, dict[str, str]]:
    """They are few, and must be there when nothing else could be fetched, so the page holds them in every language."""
    english = [text for _, text in page_messages()]
    words = {code: dict(zip(english, map(_translations(code).gettext, english), strict=True)) for code in TRANSLATED}
    return {"en": {}} | words
