"""Marks the sentences that a player sees or hears, and writes them, numbers and dates in the language in use.

Mark a whole sentence where it is written, with named slots for whatever varies:

>>> _("Deal {number}").format(number=2)
'Deal 2'
>>> ngettext("{n:,} round", "{n:,} rounds", 3000).format(n=3000)
'3,000 rounds'
"""

import io
import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from enum import Enum
from gettext import GNUTranslations, NullTranslations
from typing import NamedTuple

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
}


class DateStyle(Enum):
    """The ways in which a date is shown, each with its English pattern."""

    DAY = "{day} {month_in_date}"
    SHORT_DAY = "{day} {short_month}"
    SHORT_DATE = "{day} {short_month} {year}"
    MONTH = "{month} {year}"
    SHORT_MONTH = "{short_month}"


_MONTHS = "January February March April May June July August September October November December"
_SHORT_MONTHS = [month[:3] for month in _MONTHS.split()]
_DATE_PATTERNS = {style.name: style.value for style in DateStyle}


class Formats(NamedTuple):
    """How a language writes numbers and dates. The defaults are English, and tools/languages makes the others."""

    tag: str = "en"  # as HTML names the language
    thousands: str = ","
    decimal_point: str = "."
    percent_sign: str = "%"
    months: Sequence[str] = _MONTHS.split()
    months_in_dates: Sequence[str] = _MONTHS.split()
    short_months: Sequence[str] = _SHORT_MONTHS
    weekdays: Sequence[str] = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
    first_weekday: int = 0  # Monday, as in `datetime`
    date_patterns: Mapping[str, str] = _DATE_PATTERNS


ENGLISH = Formats()
_UNTRANSLATED = NullTranslations()
_catalogue, _formats = _UNTRANSLATED, ENGLISH


def use_catalogue(catalogue: NullTranslations, formats: Formats = ENGLISH) -> None:
    """Look every sentence up in this catalogue, and write numbers and dates in these formats, from now on."""
    global _catalogue, _formats
    _catalogue, _formats = catalogue, formats


def use_language(compiled: bytes | None) -> None:
    """Speak the language of this .mo file from now on, or English."""
    if compiled is None:
        use_catalogue(_UNTRANSLATED)
    else:
        catalogue = GNUTranslations(io.BytesIO(compiled))
        use_catalogue(catalogue, Formats(**json.loads(catalogue.pgettext("CLDR", "formats"))))


def best_language(tags: Iterable[str]) -> str:
    """The first of these languages that the game speaks, whatever the country, or empty.

    >>> best_language(["nl", "pt-PT", "en"])
    'pt_BR'
    """
    offered = {code.partition("_")[0]: code for code in LANGUAGES}
    return next(filter(None, (offered.get(tag.lower().replace("_", "-").partition("-")[0]) for tag in tags)), "")


def language_tag() -> str:
    return _formats.tag


def catalogue_in_use() -> NullTranslations:
    """The catalogue, to be part of the key of any cache that holds translated text."""
    return _catalogue


def number_text(number: float, spec: str = ",") -> str:
    """A number formatted as `format` would, with the language's own separators and percent sign."""
    signs = {ord(","): _formats.thousands, ord("."): _formats.decimal_point, ord("%"): _formats.percent_sign}
    return format(number, spec).translate(signs)


def percent_text(percent: float) -> str:
    """A percentage with only as many places as it needs, such as "5%" or "0.25%"."""
    return number_text(percent, "g") + _formats.percent_sign


def date_text(day: date, style: DateStyle = DateStyle.DAY) -> str:
    """A date in words, such as "25 December"."""
    names = {"month": _formats.months, "month_in_date": _formats.months_in_dates, "short_month": _formats.short_months}
    months = {slot: each[day.month - 1] for slot, each in names.items()}
    return _formats.date_patterns[style.name].format(day=day.day, year=day.year, **months)


def month_name(month: int) -> str:
    """The name of a month from 1 to 12."""
    return _formats.months[month - 1]


def weekdays() -> list[tuple[int, str]]:
    """Each day's number in `datetime` and its short name, starting from the first day of the week."""
    days = list(enumerate(_formats.weekdays))
    return days[_formats.first_weekday :] + days[: _formats.first_weekday]


class _NumberInSlot(NamedTuple):
    number: float

    def __format__(self, spec: str) -> str:
        return number_text(self.number, spec)


class Translation(str):
    """A sentence in the language in use. Numbers that fill its slots are written in that language too."""

    def format(self, *unnamed: object, **slots: object) -> str:
        local = {name: _NumberInSlot(each) for name, each in slots.items() if isinstance(each, int | float)}
        return super().format(*unnamed, **slots | local)


class _InContext(str):
    """English that `NC_` has marked, with the context under which to look it up."""

    context: str


def _(message: str) -> str:
    """The sentence in the language in use. Never call it on import, because the language can change later."""
    if isinstance(message, _InContext):
        return pgettext(message.context, str(message))
    return Translation(message and _catalogue.gettext(message))  # a catalogue files its own header under ""


def ngettext(singular: str, plural: str, n: int) -> str:
    """The form of a sentence that suits the number n."""
    return Translation(_catalogue.ngettext(singular, plural, n))


def pgettext(context: str, message: str) -> str:
    """A short text that has different meanings in different places, such as "Deal" on a button and as a noun."""
    return Translation(_catalogue.pgettext(context, message))


def N_(message: str) -> str:  # noqa: N802 (gettext's usual name)
    """Mark a sentence in a constant or a declaration. Whoever shows it passes it through `_` then."""
    return message


def NC_(context: str, message: str) -> str:  # noqa: N802 (gettext's usual name)
    """Like `N_`, for a text that needs a context as in `pgettext`."""
    marked = _InContext(message)
    marked.context = context
    return marked
