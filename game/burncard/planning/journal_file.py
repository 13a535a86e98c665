"""The journal as a spreadsheet."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date

from burncard.engine.errors import BadInputError
from burncard.locale import _
from burncard.notation.log_cells import CURRENCY, DateOrder, decimal_marks, read_amount, read_days, read_minutes
from burncard.notation.spreadsheets import in_row, read_entries, spreadsheet_text
from burncard.notation.values import plain_line, read_whole, shown
from burncard.planning.journal import CENTS, LONGEST_TEXT, MOST_HOURS, MOST_MONEY, MOST_ROUNDS, Entry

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
_WRITTEN = list(_COLUMNS)[:-1]
_LONGEST_DURATION = 24  # hours: a larger number under that heading is more likely minutes
_SUMMARY = re.compile(r"\b(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|average|avg|mean)\b:?", re.IGNORECASE)


def read_log(content: bytes | str, order: DateOrder | None = None) -> dict[int, Entry]:
    """The entries by the number of their row."""
    rows = {row: cells for row, cells in read_entries(content, _COLUMNS, ("date", "result")) if not _is_aside(cells)}
    marks = decimal_marks(cells[name] for cells in rows.values() for name in ("result", "hours", "duration"))
    entries, currencies = dict[int, Entry](), set[str]()
    for row, cells in rows.items():
        with in_row(row):
            entry = _entry(cells, marks)
            is_total = not (entry.place or entry.table) and len(entries) > 1 and not cells["date"]
            if is_total and entry.result == sum(each.result for each in entries.values()):
                continue
            currencies.update(CURRENCY.findall(cells["result"].lower()))
            if len(currencies) > 1:
                raise BadInputError(_("its result is in another currency than those above it"))
            entries[row] = entry
    if not entries:
        raise BadInputError(_("the file has no entries under its header"))
    days = read_days({row: rows[row]["date"] for row in entries}, order)
    return {row: replace(entry, day=days[row]) for row, entry in entries.items()}


def _is_aside(cells: dict[str, str]) -> bool:
    """A row that says it is a total, or a remark with no figures."""
    if cells["date"][:1].isdigit() or any(cells[name] for name in ("result", "hours", "duration", "rounds")):
        return bool(_SUMMARY.search(cells["date"]) if cells["date"] else any(map(_SUMMARY.fullmatch, cells.values())))
    return True


def _entry(cells: dict[str, str], marks: Collection[str]) -> Entry:
    """All but its date, which depends on the other rows."""
    place, table, note = (plain_line(cells[name]) for name in ("place", "table", "note"))
    if len(longest := max(place, table, note, key=len)) > LONGEST_TEXT:
        message = _("the text {text} is longer than the limit of {limit:,} characters")
        raise BadInputError(message.format(text=shown(longest), limit=LONGEST_TEXT))
    result = round(CENTS * read_amount(cells["result"], _("the result"), MOST_MONEY, marks))
    minutes = read_minutes(cells["hours"], MOST_HOURS) or read_minutes(cells["duration"], _LONGEST_DURATION)
    rounds = read_whole(re.sub(r"[ .,'’\s](?=\d{3}\b)", "", cells["rounds"]) or 0, _("the rounds"), 0, MOST_ROUNDS)
    entry = Entry(date.min, result, minutes, rounds, place, table, note=note)
    if not (cells["expected"] and cells["deviation"]):
        return entry
    expected = round(CENTS * read_amount(cells["expected"], _("the expected result"), MOST_MONEY, marks))
    deviation = round(CENTS * read_amount(cells["deviation"], _("the deviation"), MOST_MONEY, marks))
    return replace(entry, expected=expected, deviation=abs(deviation))


def log_text(entries: Iterable[Entry]) -> str:
    """CSV. It begins with the mark by which Excel knows UTF-8."""
    return "\ufeff" + spreadsheet_text([_WRITTEN, *map(_row, entries)])


def _row(entry: Entry) -> list[str | float]:
    length: list[str | float] = [round(entry.minutes / 60, 2) or "", entry.rounds or ""]
    expectation = [cents / CENTS if entry.deviation else "" for cents in (entry.expected, entry.deviation)]
    return [str(entry.day), entry.place, entry.table, *length, entry.result / CENTS, *expectation, entry.note]
