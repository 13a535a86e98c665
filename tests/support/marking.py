"""A pseudo-language that shows up unmarked text, and the messages that Babel finds in the source."""

import re
import string
from functools import cache
from gettext import NullTranslations
from pathlib import Path

from babel.messages.extract import extract_from_file

from burncard.locale import ENGLISH

PACKAGE = Path(__file__).parents[2] / "game" / "burncard"
MARKERS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_ACCENTED = str.maketrans(string.ascii_letters, "àßçðéƒĝĥîĵķĺɱñöþǫŕšţüṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĹṀÑÖÞǪŔŠŢÜṼŴẊÝŽ")


def accented(message):
    """The message with no plain letter left outside its slots."""
    return "".join(part if part[:1] == "{" else part.translate(_ACCENTED) for part in re.split(r"(\{.*?\})", message))


PSEUDO_FORMATS = ENGLISH._replace(
    **{names: [accented(name) for name in getattr(ENGLISH, names)] for names in ("months", "short_months", "weekdays")}
)


class PseudoCatalogue(NullTranslations):
    """Accents every message, and notes each (context, message) that is looked up."""

    def __init__(self):
        super().__init__()
        self.looked_up = set()

    def pgettext(self, context, message):
        self.looked_up.add((context, message))
        return accented(message)

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, singular, plural, n):
        self.looked_up.add((None, (singular, plural)))
        return accented(singular if n == 1 else plural)


@cache
def marking_sources():
    """The text of each module that uses `burncard.locale`, by its path."""
    sources = {path: path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}
    return {path: source for path, source in sources.items() if "from burncard.locale import" in source}


@cache
def extracted_messages():
    found = (each for path in marking_sources() for each in extract_from_file("python", path, MARKERS))
    return {(context, message) for _, message, _, context in found}
