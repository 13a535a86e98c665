"""Turns a language's .po file into the .mo file that the game reads, which also holds its number and date formats.

The build hook runs this file before the project is installed, so it imports only Babel.
"""

import io
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.dates import tokenize_pattern
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "game" / "burncard" / "locale"

# Lato has no narrow spaces and no unbreakable hyphen.
_IN_THE_FONT = str.maketrans("\u202f\u2009\u2011", "\u00a0\u00a0-")
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same source gives the same bytes
_DATE_SKELETONS = {"DAY": "MMMMd", "SHORT_DAY": "MMMd", "SHORT_DATE": "yMMMd", "MONTH": "yMMMM", "SHORT_MONTH": "MMM"}
_DATE_SLOTS = {"d": "day", "y": "year", "MMMM": "month_in_date", "LLLL": "month", "MMM": "short_month"}
_DATE_SLOTS["LLL"] = _DATE_SLOTS["MMM"]


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's English or its translation, as one text for each plural form."""
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def is_translated(message: Message) -> bool:
    return any(forms(message.string)) and not message.fuzzy


def _slots(text: str) -> set[str]:
    """Each with its format, such as "{n:,}"."""
    slots = (part[1:] for part in Formatter().parse(text) if part[1] is not None)
    return {f"{{{name}{f'!{how}' if how else ''}{f':{spec}' if spec else ''}}}" for name, spec, how in slots}


def faults(catalog: Catalog, message: Message) -> Iterator[str]:
    """What would make a translation crash the game or leave something out."""
    english, translated = forms(message.id), forms(message.string)
    wanted = catalog.num_plurals if message.pluralizable else 1
    if len(translated) != wanted or not all(translated):
        yield f"it needs {wanted} form{'s' * (wanted > 1)}"
        return
    form_of = c2py(catalog.plural_expr)
    for form, text in enumerate(translated):
        # A form that serves 21 as well as 1 must say the number, even where the English singular does not.
        only_for_one = all(form_of(n) != form for n in range(200) if n != 1)
        try:
            found = _slots(text)
        except ValueError:
            yield "a brace is not closed"
            continue
        yield from (f"it lacks {slot}" for slot in sorted(_slots(english[0 if only_for_one else -1]) - found))
        yield from (f"the English has no {slot}" for slot in sorted(found.difference(*map(_slots, english))))


def _date_pattern(locale: Locale, skeleton: str) -> str:
    tokens = tokenize_pattern(locale.datetime_skeletons[skeleton].pattern)
    return "".join(part if isinstance(part, str) else f"{{{_DATE_SLOTS[part[0] * part[1]]}}}" for _, part in tokens)


def formats(code: str) -> dict[str, object]:
    """The fields of `burncard.locale.Formats`, from the Unicode CLDR."""
    locale = Locale.parse(code)
    signs, months = locale.number_symbols["latn"], range(1, 13)
    return {
        "tag": code.replace("_", "-"),
        "thousands": signs["group"],
        "decimal_point": signs["decimal"],
        "percent_sign": locale.percent_formats[None].suffix[0] or "%",
        "months": [locale.months["stand-alone"]["wide"][month].capitalize() for month in months],
        "months_in_dates": [locale.months["format"]["wide"][month] for month in months],
        "short_months": [locale.months["format"]["abbreviated"][month] for month in months],
        "weekdays": [locale.days["stand-alone"]["abbreviated"][day].rstrip(".") for day in range(7)],
        "first_weekday": locale.first_week_day,
        "date_patterns": {style: _date_pattern(locale, skeleton) for style, skeleton in _DATE_SKELETONS.items()},
    }


def compiled(catalog: Catalog) -> bytes:
    """Only what is translated goes in, so the rest is shown in English."""
    kept = Catalog(catalog.locale, creation_date=_NO_DATE, fuzzy=False)
    kept.mime_headers = [("Plural-Forms", catalog.plural_forms)]
    for message in catalog:
        if message.id and is_translated(message):
            if fault := next(faults(catalog, message), None):
                raise ValueError(f"{catalog.locale}.po, “{forms(message.id)[0]}”: {fault}")
            texts = tuple(text.translate(_IN_THE_FONT) for text in forms(message.string))
            kept.add(message.id, texts if message.pluralizable else texts[0], context=message.context)
    written = json.dumps(formats(str(catalog.locale)), ensure_ascii=False)
    kept.add("formats", written.translate(_IN_THE_FONT), context="CLDR")
    write_mo(output := io.BytesIO(), kept)
    return output.getvalue()


def compile_all() -> None:
    """Write a .mo file beside each .po file that lacks an up-to-date one."""
    for source in FOLDER.glob("*.po"):
        target = source.with_suffix(".mo")
        if not target.exists() or target.stat().st_mtime <= max(source.stat().st_mtime, Path(__file__).stat().st_mtime):
            target.write_bytes(compiled(read(source.stem)))


if __name__ == "__main__":
    compile_all()
