"""A pseudo-language that shows up unmarked text, and the messages that Babel finds in the source."""

import re
import string
from functools import cache
from gettext import NullTranslations

from burncard.locale import ENGLISH
from tools.languages.catalogues import template

_ACCENTED = str.maketrans(string.ascii_letters, "àßçðéƒĝĥîĵķĺɱñöþǫŕšţüṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĹṀÑÖÞǪŔŠŢÜṼŴẊÝŽ")


def accented(message):
    """The message with no plain letter, and no number written the English way, left outside its slots."""
    return "".join(part if part[:1] == "{" else _foreign(part) for part in re.split(r"(\{.*?\})", message))


def _foreign(text):
    return re.sub(r"(?<=\d)[.,](?=\d)", "·", text).replace("%", "°").translate(_ACCENTED)


_DATE_NAMES = "months", "months_in_dates", "short_months", "weekdays"
PSEUDO_FORMATS = ENGLISH._replace(
    thousands="’",
    decimal_point="·",
    percent_sign="°",
    **{names: [accented(name) for name in getattr(ENGLISH, names)] for names in _DATE_NAMES},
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
def extracted_messages():
    return {(message.context, message.id) for message in template()}
