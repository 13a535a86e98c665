"""Reading a table as spreadsheets save it, and writing one that they open safely."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from burncard.engine.errors import BadInputError
from burncard.locale import _
from burncard.notation.files import text_of
from burncard.notation.values import MAX_TEXT, shown, tidy

MAX_SHEET_BYTES = 1_000_000
_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 30  # lines
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class NoHeaderError(BadInputError):
    """The file may be a table of another kind."""


class SheetLine(NamedTuple):
    number: int  # of the row, as a spreadsheet shows it
    cells: list[str]

    def cell(self, column: int) -> str:
        """Text in another encoding is refused only here, since a title or a column that is passed over does no harm."""
        text = self.cells[column] if column < len(self.cells) else ""
        if "\ufffd" in text:
            raise BadInputError(_("it has a character that cannot be read: save the file as CSV UTF-8"))
        return text


def read_lines(
    content: bytes | str, is_header: Callable[[list[str]], bool], header: str
) -> tuple[list[SheetLine], int]:
    """The lines that hold anything, and the place of the header among them. `header` is an example of one.

    The delimiter is whichever makes a header of one of the first lines, so a title above it does no harm.
    """
    text = text_of(content, MAX_SHEET_BYTES)
    if text.startswith(("PK\3\4", "\ufffd\ufffd\x11")) or "\0" in text:  # .xlsx, .xls or any binary file
        raise BadInputError(_("this is a workbook or some other file that is not text: save it as CSV"))
    for delimiter in _DELIMITERS:
        lines = _lines(text, delimiter)
        start = list(islice(lines, _HEADER_WITHIN))
        for place, line in enumerate(start):
            if is_header(line.cells):
                return [*start, *lines], place
    raise NoHeaderError(_("the file has no header such as {header}").format(header=header))


def _lines(text: str, delimiter: str) -> Iterator[SheetLine]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, row in enumerate(reader, 1):
            cells = [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in map(str.strip, row)]
            if any(cells[1:]) or (any(cells) and not cells[0].startswith("#")):  # neither empty nor a comment
                yield SheetLine(number, cells)
    except csv.Error:
        message = _("a quotation mark is not closed, or a cell is too long, by line {n}")
        raise BadInputError(message.format(n=reader.line_num)) from None


def heading_key(heading: str) -> str:
    """The form in which "Up card", "up_card" and "UpCard (dealer)" are one word."""
    return re.sub(r"\(.*\)|[\W_]", "", tidy(heading[: MAX_TEXT // 100]))


def read_entries(
    content: bytes | str, columns: Mapping[str, Collection[str]], needed: Sequence[str]
) -> list[tuple[int, dict[str, str]]]:
    """Each row's number, and its cells by the name of their column. An absent column's cells are empty.

    `columns` gives each name the other headings that mean it, as `heading_key` spells them. Others are passed over.
    """
    names = {heading: name for name, others in columns.items() for heading in (name, *others)}

    def named(cells: list[str]) -> list[str | None]:
        return [names.get(heading_key(cell)) for cell in cells]

    lines, place = read_lines(content, lambda cells: set(named(cells)) >= set(needed), ",".join(columns))
    header, entries = lines[place], []
    places: dict[str, int] = {}
    for column, name in enumerate(named(header.cells)):
        if name and places.setdefault(name, column) != column:
            twins = {"first": shown(header.cells[places[name]]), "second": shown(header.cells[column])}
            raise BadInputError(_("the columns {first} and {second} mean the same: remove one").format(**twins))
    for line in lines[place + 1 :]:
        if any(line.cells[len(header.cells) :]):
            raise BadInputError(_("row {n} has more cells than the header").format(n=line.number))
        if line.cells != header.cells:
            with in_row(line.number):
                cells = {name: line.cell(column) for name, column in places.items()}
            entries.append((line.number, dict.fromkeys(columns, "") | cells))
    return entries


@contextmanager
def in_row(number: int) -> Iterator[None]:
    """Names the row in the message of any fault."""
    try:
        yield
    except BadInputError as error:
        raise BadInputError(_("row {n}: {fault}").format(n=number, fault=error)) from None


def spreadsheet_text(rows: Iterable[Sequence[str | float]]) -> str:
    """CSV. Text that a spreadsheet would take for a formula gets an apostrophe, which reading takes off again."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return text.getvalue()
