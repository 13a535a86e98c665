"""A pseudo-language that shows up unmarked text, and the messages that Babel finds in the source."""

import re
import string
from functools import cache
from gettext import NullTranslations

from burncard.locale import ENGLISH
from tools.languages.catalogues import template

_ACCENTED = str.maketrans(string.ascii_letters, "àßçðéƒĝĥîĵķĺɱñöþǫŕšţüṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĹṀÑÖÞǪŔŠŢÜṼŴẊÝŽ")


def accented(message):
    """The message with no plain letter left outside its slots."""
    return "".join(part if part[:1] == "{" else part.translate(_ACCENTED) for part in re.split(r"(\{.*?\})", message))


_DATE_NAMES = "months", "months_in_dates", "short_months", "weekdays"
PSEUDO_FORMATS = ENGLISH._replace(
    **{names: [accented(name) for name in getattr(ENGLISH, names)] for names in _DATE_NAMES}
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
