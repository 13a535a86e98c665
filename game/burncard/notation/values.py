"""Reading single values as people type them, and naming what is wrong with one."""

import difflib
import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from typing import SupportsIndex, TypeVar

from burncard.engine.errors import BadInputError
from burncard.locale import _

Name = TypeVar("Name", bound=str)

MAX_DIGITS = 40
MAX_KEYS = 1_000
MAX_KEY_LENGTH = 200
MAX_TEXT = 10_000
_JOINERS = "\u200c\u200d"  # unseen, but Persian, Indian scripts and emoji are spelt with them
_SHOWN_LENGTH = 40
_NUMBER = re.compile(r"[+-]?([1-9]\d{0,2}(,\d{3})+(\.\d*)?|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)", re.ASCII)
_POINT_FOR_THOUSANDS = re.compile(r"[$£€]* ?([+-]?[1-9]\d{0,2}\.\d{3})", re.ASCII)
_SCALES = {"k": "e3", "m": "e6"}
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Marks that editors and emoji keyboards add unseen, and the dashes that they put for a hyphen.
_TYPOGRAPHY = str.maketrans(dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f") | dict.fromkeys("−–\u2010", "-"))


def one_line(text: str, limit: int = _SHOWN_LENGTH) -> str:
    """Someone's text, shortened, with everything that could break or drive a terminal spelt out."""
    safe = "".join(letter if _is_plain(letter) else ascii(letter)[1:-1] for letter in text[: limit + 1])
    return safe if len(safe) <= limit else safe[: limit - 3] + "..."


def _is_plain(letter: str) -> bool:
    return letter.isprintable() or letter in _JOINERS


def plain_line(text: str) -> str:
    r"""Typed text as it was typed, less control and direction characters and extra spaces.

    >>> plain_line(" MGM  café\n\u202emcCoy")
    'MGM café mcCoy'
    """
    kept = "".join(letter for letter in text if _is_plain(letter) or letter.isspace())
    return " ".join(kept.split()).strip(f" {_JOINERS}")


def shown(value: object) -> str:
    """A value from the input, as a message names it."""
    if isinstance(value, str):
        return f'"{one_line(value)}"'
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, int | float):
        return _("so large a number") if abs(value) > 10**MAX_DIGITS else str(value)
    return _("an object") if isinstance(value, Mapping) else _("a list")


def tidy(text: str) -> str:
    """The text in lower case, with single plain spaces."""
    if len(text) > MAX_TEXT:
        message = _("the text {text} is longer than the limit of {limit:,} characters")
        raise BadInputError(message.format(text=shown(text), limit=MAX_TEXT))
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).lower().split())


def as_key(text: str) -> str:
    """The form in which `No peek`, `no-peek` and `no_peek` are one word."""
    return re.sub(r"[ _-]+", "_", tidy(text)).replace("_:", ":").replace(":_", ":")


def nearest(word: str, valid: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_key = {as_key(name): name for name in valid}
    close = difflib.get_close_matches(as_key(word[:_SHOWN_LENGTH]), by_key, n=1, cutoff=cutoff)
    return by_key[close[0]] if close else None


def read_choice(value: object, choices: Iterable[Name], what: str) -> Name:
    """The one that was meant, of some names or of the members of a StrEnum."""
    if isinstance(value, str):
        for choice in choices:
            if as_key(choice) == as_key(value):
                return choice
        # Among numbers such as 3:2, a near spelling is no sign of what was meant.
        if (close := nearest(value, choices)) and not close[0].isdigit():
            message = _('unknown {what} {value}: did you mean "{close}"?')
            raise BadInputError(message.format(what=what, value=shown(value), close=close))
    message = _("unknown {what} {value}: choose from {choices}")
    raise BadInputError(message.format(what=what, value=shown(value), choices=", ".join(choices)))


def read_flag(value: object, what: str) -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and tidy(value) in _TRUTHS:
        return _TRUTHS[tidy(value)]
    raise BadInputError(_("{what} must be true or false, not {value}").format(what=what, value=shown(value)))


def read_number(value: object, what: str, least: float, most: float) -> float:
    number = _unambiguous_number(value, what)
    if not least <= number <= most:
        message = _("{what} must be a number from {least:,} to {most:,}, not {value}")
        raise BadInputError(message.format(what=what, least=least, most=most, value=shown(value)))
    return number + 0.0  # turns -0.0 into 0.0


def read_share(value: object, what: str, least: float, most: float) -> float:
    """Read a share, written as 0.75 or as 75%."""
    text = tidy(value) if isinstance(value, str) else ""
    number = round(_as_number(text[:-1]) / 100, 12) if text.endswith("%") else _as_number(value)
    if not least <= number <= most:
        message = _("{what} must be from {least:.0%} to {most:.0%}, or from {least} to {most}, not {value}")
        raise BadInputError(message.format(what=what, least=least, most=most, value=shown(value)))
    return number + 0.0


def read_whole(value: object, what: str, least: int, most: int) -> int:
    number = _unambiguous_number(value, what)
    if not least <= number <= most or number != int(number):
        message = _("{what} must be a whole number from {least:,} to {most:,}, not {value}")
        raise BadInputError(message.format(what=what, least=least, most=most, value=shown(value)))
    return int(number)


def read_date(value: object, what: str) -> date:
    try:
        return date.fromisoformat(value.isoformat()[:10] if isinstance(value, date) else tidy(str(value)))
    except ValueError:
        message = _("{what} must be a real day, written as year-month-day like 2027-01-31, not {value}")
        raise BadInputError(message.format(what=what, value=shown(value))) from None


def _unambiguous_number(value: object, what: str) -> float:
    """Refuses 10.000, which is ten thousand in much of the world and ten in the rest."""
    if isinstance(value, str) and (found := _POINT_FOR_THOUSANDS.fullmatch(tidy(value))):
        message = _("{what} {value} is ambiguous: write {large} or {small}")
        large, small = found[1].replace(".", ""), f"{float(found[1]):.6g}"
        if small == found[1]:
            small += "0"  # or it would be as ambiguous as before
        raise BadInputError(message.format(what=what, value=shown(value), large=large, small=small))
    return _as_number(value)


def _as_number(value: object) -> float:
    """What is not a number becomes NaN, which lies in no range."""
    if isinstance(value, str) and len(text := tidy(value).lstrip("$£€")) <= MAX_DIGITS:
        text = text[:-1] + _SCALES[text[-1]] if text[-1:] in _SCALES else text
        return float(text.replace(",", "")) if _NUMBER.fullmatch(text) else math.nan
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):  # NumPy's whole numbers are no ints
        return int(value)
    return value if isinstance(value, float) else math.nan


def as_list(value: object) -> list[object]:
    """The items of a list, an array or the like. Anything else is one item."""
    return list(value) if isinstance(value, Collection) and not isinstance(value, str | Mapping) else [value]


def read_object(value: object, what: str) -> dict[str, object]:
    """A JSON object, with its keys in their plain form."""
    if not isinstance(value, Mapping):
        raise BadInputError(_("{what} must be a JSON object, not {value}").format(what=what, value=shown(value)))
    if len(value) > MAX_KEYS:
        raise BadInputError(_("{what} has more than {limit:,} keys").format(what=what, limit=MAX_KEYS))
    entries: dict[str, object] = {}
    for name, entry in value.items():
        if len(str(name)) > MAX_KEY_LENGTH:
            message = _("the key {key} is longer than the limit of {limit} characters")
            raise BadInputError(message.format(key=shown(name), limit=MAX_KEY_LENGTH))
        if (key := as_key(str(name))) in entries:
            raise BadInputError(_("the key {key} appears twice in {what}").format(key=shown(key), what=what))
        entries[key] = entry
    return entries
