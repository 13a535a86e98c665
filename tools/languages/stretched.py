"""A pretend language, "long", in which every message is 35% longer. It shows where a layout has no room to spare."""

import re
from functools import cache

from babel.messages.catalog import Catalog

from tools.languages.catalogues import template
from tools.languages.compiling import compiled, forms

GROWTH = 0.35


def stretched(text: str) -> str:
    """Each word outside the slots ends with its own last letters again, making up for spaces and stops too."""

    def longer(found: re.Match[str]) -> str:
        word = found[0]
        return word if word[0] == "{" else word + word[len(word) - round(GROWTH * (len(word) + 1.3)) :].lower()

    return re.sub(r"\{.*?\}|[A-Za-z]{2,}", longer, text)


@cache
def compiled_long() -> bytes:
    catalog = Catalog("de")
    for message in template():
        if message.id:
            texts = tuple(map(stretched, forms(message.id)))
            catalog.add(message.id, texts if message.pluralizable else texts[0], context=message.context)
    return compiled(catalog)
