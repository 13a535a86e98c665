"""The journal as a spreadsheet, with its dates, amounts and lengths of time as people write them."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from enum import StrEnum

from burncard.engine.errors import BadInputError
from burncard.locale import ENGLISH, _
from burncard.notation.spreadsheets import in_row, read_entries, spreadsheet_text
from burncard.notation.values import plain_line, read_whole, shown, tidy
from burncard.planning.journal import (
    CENTS,
    LONGEST_TEXT,
    MOST_EXPECTED,
    MOST_HOURS,
    MOST_MONEY,
    MOST_ROUNDS,
    YEARS,
    Entry,
)

_COLUMNS = {
    "date": ("sessiondate", "dateplayed", "datetime"),
    "place": ("casino", "venue", "location", "where"),
    "table": ("rules", "tablerules"),
    "hours": ("hrs", "hoursplayed"),
    "rounds": ("hands", "handsplayed", "roundsplayed"),
    "result": ("net", "profit", "winloss", "wonlost", "profitloss", "pl", "pnl", "netresult", "netwin", "winnings"),
    "expected": (),
    "deviation": (),
    "note": ("notes", "comment", "comments"),
    "duration": ("timeplayed",),
}
_WRITTEN = [name for name in _COLUMNS if name != "duration"]
_LONGEST_DURATION = 24  # hours: a larger number under that heading is more likely minutes
_SUMMARY = re.compile(r"\b(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|average|avg|mean)\b:?", re.IGNORECASE)

_CURRENCY = re.compile(r"[a-z]{0,2}\$|[£€¥₹₩₽]|\b(?:usd|eur|gbp|cad|aud|nzd|chf|kr|zł)\b")
_FAR_BACK = 5  # years
_SPREADSHEET_DAY_0 = date(1899, 12, 30)
_TIME_OF_DAY = re.compile(r"(?:,? (?:at )?|t)\d{1,2}:\d\d.*")
_NO_PART_OF_A_DATE = re.compile(r"\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|of)\b|(?<=\d)(?:st|nd|rd|th)\b")
_GROUPED = re.compile(r"[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?", re.ASCII)  # 1,250.50 or 1 250,5
_PLAIN = re.compile(r"\d{1,15}(?:[.,]\d*)?(?:e[+-]?\d\d?)?|[.,]\d+", re.ASCII)
_LOSS = re.compile(r"\(-?(.*)\)|-(.*)|(.*)-")  # (250), -250 or 250-
_CLOCK = re.compile(r"(\d{1,3}):([0-5]\d)(?::[0-5]\d)?")  # 2:30
_IN_WORDS = re.compile(rf"(?:({_PLAIN.pattern}) ?(?:h|hrs?|hours?|$))? ?(?:(\d{{1,5}}) ?(?:m|mins?|minutes?)?)?")


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"
    YEAR_FIRST = "ymd"


class DateOrderError(BadInputError):
    """The dates can be read in several orders. `readings` has what each order makes of the date `given`."""

    def __init__(self, row: int, given: str, readings: Mapping[DateOrder, date]) -> None:
        message = _("row {n}: the date {given} could be {days}, and no other row settles it")
        super().__init__(message.format(n=row, given=shown(given), days=" / ".join(map(str, readings.values()))))
        self.given, self.readings = given, readings


def read_log(content: bytes | str, order: DateOrder | None = None) -> dict[int, Entry]:
    """The entries by the number of their row."""
    rows = {row: cells for row, cells in read_entries(content, _COLUMNS, ("date", "result")) if not _is_aside(cells)}
    marks = _decimal_marks(cells[name] for cells in rows.values() for name in ("result", "hours", "duration"))
    entries, currencies = dict[int, Entry](), set[str]()
    for row, cells in rows.items():
        with in_row(row):
            entry = _entry(cells, marks)
            is_total = not (entry.place or entry.table) and len(entries) > 1 and not cells["date"]
            if is_total and entry.result == sum(each.result for each in entries.values()):
                continue
            currencies.update(_CURRENCY.findall(cells["result"].lower()))
            if len(currencies) > 1:
                raise BadInputError(_("its result is in another currency than those above it"))
            entries[row] = entry
    if not entries:
        raise BadInputError(_("the file has no entries under its header"))
    days = _days({row: rows[row]["date"] for row in entries}, order)
    return {row: replace(entry, day=days[row]) for row, entry in entries.items()}


def _is_aside(cells: dict[str, str]) -> bool:
    """A row that says it is a total, or a remark with no figures."""
    has_figures = cells["date"][:1].isdigit() or any(cells[name] for name in ("result", "hours", "duration", "rounds"))
    says_total = _SUMMARY.search(cells["date"]) if cells["date"] else any(map(_SUMMARY.fullmatch, cells.values()))
    return bool(says_total) or not has_figures


def _entry(cells: dict[str, str], marks: Collection[str]) -> Entry:
    """All but its date, which depends on the other rows."""
    place, table, note = (plain_line(cells[name]) for name in ("place", "table", "note"))
    if len(longest := max(place, table, note, key=len)) > LONGEST_TEXT:
        message = _("the text {text} is longer than the limit of {limit:,} characters")
        raise BadInputError(message.format(text=shown(longest), limit=LONGEST_TEXT))
    result = _cents(cells["result"], _("the result"), marks)
    minutes = _minutes(cells["hours"], MOST_HOURS) or _minutes(cells["duration"], _LONGEST_DURATION)
    rounds = read_whole(re.sub(r"[ .,'’\s](?=\d{3}\b)", "", cells["rounds"]) or 0, _("the rounds"), 0, MOST_ROUNDS)
    expected = deviation = 0
    if cells["expected"] and cells["deviation"]:
        expected = _cents(cells["expected"], _("the expected result"), marks, MOST_EXPECTED)
        deviation = abs(_cents(cells["deviation"], _("the deviation"), marks, MOST_EXPECTED))
    return Entry(date.min, result, minutes, rounds, place, table, expected=expected, deviation=deviation, note=note)


def _days(cells: Mapping[int, str], order: DateOrder | None) -> dict[int, date]:
    """A column of dates by row. They are all in one order, which is either given or the only one that fits."""
    orders, readings = [order] if order else list(DateOrder), {}
    for row, text in cells.items():
        with in_row(row):
            readings[row] = _readings(text)
            orders = [each for each in orders if each in readings[row]]
            if not orders:
                message = _("the date {given} has its day and month in another order than the rest")
                raise BadInputError(message.format(given=shown(text)))
    columns = {each: {row: days[each] for row, days in readings.items()} for each in orders}
    # 13/03/26 might be in 2013, but nobody who writes it so is asked about that.
    starts = {each: min(days.values()).year for each, days in columns.items()}
    if DateOrder.YEAR_FIRST in orders and starts[DateOrder.YEAR_FIRST] < starts[orders[0]] - _FAR_BACK:
        orders.remove(DateOrder.YEAR_FIRST)
    for row, days in readings.items():
        if len({days[each] for each in orders}) > 1:
            raise DateOrderError(row, cells[row], {each: days[each] for each in orders})
    return columns[orders[0]]


def _readings(text: str) -> dict[DateOrder, date]:
    """The day that each order makes of it. A date that can mean only one day means it in every order."""
    plain = _NO_PART_OF_A_DATE.sub(" ", _TIME_OF_DAY.sub("", tidy(text)))
    if re.fullmatch(r"[2-7]\d{4}(\.\d+)?", plain):  # a spreadsheet's own number for the day
        return dict.fromkeys(DateOrder, _SPREADSHEET_DAY_0 + timedelta(int(plain[:5])))
    parts = re.findall(r"\d{1,4}|[^\W\d]+", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", plain))
    found = {order: day for order in DateOrder if (day := _day(parts, order))}
    if not found:
        raise BadInputError(_("{given} is not a date such as 2027-01-31").format(given=shown(text)))
    is_plain = len(parts[0]) == 4 or not "".join(parts).isdigit()
    return dict.fromkeys(DateOrder, next(iter(found.values()))) if is_plain else found


def _day(parts: list[str], order: DateOrder) -> date | None:
    with suppress(ValueError):
        day, month, year = (dict(zip(order, parts, strict=True))[letter] for letter in "dmy")
        named = [n for n, name in enumerate(ENGLISH.months, 1) if len(month) > 2 and name.lower().startswith(month)]
        full_year = int(year)
        if len(year) == 2:
            full_year += 2000 if 2000 + full_year <= date.today().year + 1 else 1900
        if full_year in YEARS:
            return date(full_year, named[0] if named else int(month), int(day))
    return None


def _decimal_marks(cells: Iterable[str]) -> set[str]:
    """Those of the point and the comma that these numbers show to be decimal marks."""
    return {mark for cell in cells for mark in re.findall(r"\d([.,])(?:\d{1,2}|\d{4,})(?![\d.,])", cell)}


def _cents(text: str, what: str, marks: Collection[str], most: int = MOST_MONEY) -> int:
    """Read money. `marks` are the decimal marks of the rest of its file, which settle what 1.250 and 1,250 mean.

    >>> [_cents(text, "the result", ",") for text in ("($1,250.50)", "-1.250,5 €", "1.250")]
    [-125050, -125050, 125000]
    """
    plain = _CURRENCY.sub("", tidy(text)).strip()
    loss = _LOSS.fullmatch(plain)
    digits = ("".join(loss.groups("")) if loss else plain.removeprefix("+")).strip()
    if grouped := _GROUPED.fullmatch(digits):
        mark = grouped[1]
        doubtful = mark in marks or (mark == "." and "," not in marks and "€" not in text)
        if doubtful and not grouped[2] and digits.count(mark) == 1:
            message = _("{what} {given} is ambiguous: write it with no mark for thousands, and at most two decimals")
            raise BadInputError(message.format(what=what, given=shown(text)))
        digits = digits.replace(mark, "")
    elif plain == "-" and plain != text:  # "$ -" is how accounts write nothing
        digits = "0"
    if not _PLAIN.fullmatch(digits) or (size := float(digits.replace(",", "."))) > most:
        message = _("{what} must be a number up to {most:,}, not {given}")
        raise BadInputError(message.format(what=what, most=most, given=shown(text)))
    return round(CENTS * (-size if loss else size))


def _minutes(text: str, most_hours: int) -> int:
    """A length of time, which is 0 for an empty cell.

    >>> {_minutes(text, 24) for text in ("2.5", "2,5 hours", "2:30", "2h30", "150 min")}
    {150}
    """
    found = _CLOCK.fullmatch(tidy(text)) or _IN_WORDS.fullmatch(tidy(text))
    minutes = round(60 * float((found[1] or "0").replace(",", "."))) + int(found[2] or 0) if found else -1
    if not 0 <= minutes <= 60 * most_hours:
        message = _("the hours must be written like 2.5, 2:30 or 150 min, and be at most {most:,}, not {given}")
        raise BadInputError(message.format(most=most_hours, given=shown(text)))
    return minutes


def log_text(entries: Iterable[Entry]) -> str:
    """CSV. It begins with the mark by which Excel knows UTF-8, and has none that reading takes for another encoding."""
    return "\ufeff" + spreadsheet_text([_WRITTEN, *map(_row, entries)]).replace("\ufffd", "?")


def _row(entry: Entry) -> list[str | float]:
    length: list[str | float] = [round(entry.minutes / 60, 2) or "", entry.rounds or ""]
    expectation = [cents / CENTS if entry.deviation else "" for cents in (entry.expected, entry.deviation)]
    return [str(entry.day), entry.place, entry.table, *length, entry.result / CENTS, *expectation, entry.note]
