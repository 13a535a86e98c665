"""Messages as numbered lines of plain text, for translating many at once without retyping the English.

A message's number comes from its English, so it stays right however the source changes meanwhile.
"""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator

from babel.messages.catalog import Catalog, Message

from tools.languages.compiling import faults, forms, is_translated

BETWEEN_FORMS = " || "


def numbered(catalog: Catalog) -> dict[str, Message]:
    """Five digits each, or all ten for messages whose first five are alike."""
    whole = {f"{zlib.crc32(repr((each.context, each.id)).encode()):010}"[::-1]: each for each in catalog if each.id}
    uses = Counter(number[:5] for number in whole)
    return {number[:5] if uses[number[:5]] == 1 else number: message for number, message in whole.items()}


def _line(texts: Iterable[str]) -> str:
    return BETWEEN_FORMS.join(texts).replace("\n", "\\n").replace("\u00a0", "~")


def lines(messages: dict[str, Message]) -> Iterator[str]:
    """Grouped by the first file that has each. A translation follows its English on a line that starts with "="."""
    place = ""
    for number, message in messages.items():
        if place != (place := message.locations[0][0]):
            yield f"# {place}"
        notes = "".join(f"  <<{note}>>" for note in (message.context, *message.auto_comments) if note)
        yield f"{number} {_line(forms(message.id))}{notes}"
        if is_translated(message):
            yield f"= {_line(forms(message.string))}"


def load(catalog: Catalog, text: str) -> Iterator[str]:
    """Take every sound line of "number translation" into the catalogue, and yield what is wrong with the others."""
    messages, seen = numbered(catalog), set()
    for line in text.splitlines():
        number, _, words = line.strip().partition(" ")
        if not number or number.startswith("#"):
            continue
        if number not in messages or number in seen:
            yield f"{number}: {'it is given twice' if number in seen else 'no message has this number now'}"
            continue
        seen.add(number)
        message = messages[number]
        english = forms(message.id)[0]
        before, after = english[: -len(english.lstrip())], english[len(english.rstrip()) :]
        given = [
            each.strip() for each in words.replace("\\n", "\n").replace("~", "\u00a0").split(BETWEEN_FORMS.strip())
        ]
        texts = tuple(each and before + each + after for each in given)
        if found := list(dict.fromkeys(faults(catalog, Message(message.id, texts)))):
            yield f"{number}: {'; '.join(found)}. The English is: {_line(forms(message.id))}"
        else:
            message.string = texts if message.pluralizable else texts[0]
            message.flags.discard("fuzzy")
