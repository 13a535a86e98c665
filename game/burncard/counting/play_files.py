"""Indices and charts as CSV: written plainly, and read as people keep them."""

import re

from burncard.counting.indices import AS_THE_TABLE, INDEX_RANGE, Index, IndexSet, IndexSheet, OwnRow, with_cell
from burncard.counting.systems import CountingSystem
from burncard.engine.errors import BadInputError
from burncard.engine.moves import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from burncard.locale import _
from burncard.notation.cards import VALUE_NAMES
from burncard.notation.hand_rows import ROWS, part_named, read_rows, row_label, up_card_named
from burncard.notation.spreadsheets import SheetLine, heading_key, in_row, read_entries, read_lines, spreadsheet_text
from burncard.notation.values import read_whole, shown, tidy
from burncard.strategy.chart import UP_CARDS, HandKind, StrategyChart

_SPELLINGS = {
    HIT: ("h", "hit"),
    STAND: ("s", "st", "stand", "stay", "stick"),
    DOUBLE: ("d", "dd", "db", "dbl", "double", "doubledown"),
    SPLIT: ("p", "sp", "y", "split"),
    SURRENDER: ("r", "sr", "su", "sur", "surr", "surrender"),
}
_MOVES = {word: move for move, words in _SPELLINGS.items() for word in words}
_INDEX_COLUMNS = {
    "hand": ("player", "playerhand", "yourhand", "total"),
    "up": ("upcard", "dealer", "dealercard", "dealerupcard", "vs", "against"),
    "index": ("tc", "truecount", "count"),
    "move": ("fromindex", "fromitup", "atorabove", "above", "play", "action"),
    "otherwise": ("below", "belowit", "belowindex", "else"),
}
_INSURANCE = ("insurance", "insure", "ins", "any")
_NEVER = "never"
_CHART_HEADER = ("hand", *(VALUE_NAMES[up - 1] for up in UP_CARDS))


def indices_csv(indices: IndexSet, insurance_offered: bool) -> str:
    insure_from = _NEVER if indices.insurance is None else indices.insurance
    insurance = [("insurance", "A", insure_from, "insure", "decline")] if insurance_offered else []
    plays = [
        (row_label(each.part, each.row), VALUE_NAMES[each.up - 1], each.index, each.move, each.otherwise)
        for each in indices.plays
    ]
    return spreadsheet_text([tuple(_INDEX_COLUMNS), *insurance, *plays])


def read_indices(content: bytes | str, system: CountingSystem, decks: int | None) -> IndexSheet:
    found: dict[tuple[HandKind, Action], Index] = {}
    insures = True
    for number, cells in read_entries(content, _INDEX_COLUMNS, ("hand", "index", "move")):
        with in_row(number):
            if heading_key(cells["hand"]) in _INSURANCE and tidy(cells["index"]) == _NEVER:
                insures = False
                continue
            index = _index(cells)
            if found.setdefault((index.kind, index.question), index) != index:
                raise BadInputError(_("an earlier row has another index for this play"))
    if insures and not found:
        raise BadInputError(_("the file has a header, but no indices"))
    return IndexSheet(system, decks, tuple(found.values()), insures)


def _index(cells: dict[str, str]) -> Index:
    least = re.sub(r"^(?:>=|≥) ?|(?<=\d)\+$|,0+$", "", tidy(cells["index"]))
    count = read_whole(least, _("the index"), INDEX_RANGE[0], INDEX_RANGE[-1])
    hand, *against = re.split(r" ?(?:vs?\.?|against) ?", tidy(cells["hand"]), maxsplit=1)
    if heading_key(hand) in _INSURANCE:
        return Index("insurance", 0, 1, count, Action.INSURE, Action.DECLINE)
    (part, rows), up_label = read_rows(hand), cells["up"] or "".join(against)
    if len(rows) > 1:
        raise BadInputError(_("an index is for one hand, not for {hand}").format(hand=shown(hand)))
    if not (up := up_card_named(up_label)):
        raise BadInputError(_("the dealer’s card must be 2 to 10 or A, not {up}").format(up=shown(up_label)))
    move = _move(cells["move"], part)
    # A list that leaves the other move unsaid may mean either side of the index by "hit".
    usual = HIT if move in (HIT, STAND) else _last_resort(part, rows[0])
    otherwise = _move(cells["otherwise"], part) if cells["otherwise"] else usual
    if move is otherwise:
        raise BadInputError(_("an index needs two moves: one from the index up, and another below it"))
    if part == "pair" and not {SPLIT, SURRENDER} & {move, otherwise}:
        raise BadInputError(_("an index for a pair is to split or to surrender: for any other, write the hand’s total"))
    return Index(part, rows[0], up, count, move, otherwise)


def _move(text: str, part: str) -> Action:
    move = _MOVES.get(heading_key(text))
    if move is None:
        raise BadInputError(_("{move} is not hit, stand, double, split or surrender").format(move=shown(text)))
    if move is SPLIT and part != "pair":
        raise BadInputError(_("only a pair can be split"))
    return move


def _last_resort(part: str, row: int) -> Action:
    """What a bare D or R leaves unsaid: whether the hand hits or stands where that move is not allowed."""
    return STAND if row >= {"hard": 17, "soft": 18, "pair": 9}[part] else HIT


def chart_csv(chart: StrategyChart) -> str:
    """A pair that is not split shows the move of its total."""
    rows: list[tuple[str, ...]] = [_CHART_HEADER]
    for part, lines in ROWS.items():
        for row in lines:
            codes = getattr(chart, part)[row]
            totals = (chart.soft[12] if row == 1 else chart.hard[2 * row]) if part == "pair" else codes
            cells = (total if code == "-" else code for code, total in zip(codes, totals, strict=True))
            rows.append((row_label(part, row), *cells))
    return spreadsheet_text(rows)


def read_chart(content: bytes | str) -> tuple[OwnRow, ...]:
    """A chart may come in parts, each with a heading or a header. A cell that it leaves out stays the table's own."""
    lines, first = read_lines(content, lambda cells: bool(_up_columns(cells)), ",".join(_CHART_HEADER))
    codes: dict[HandKind, str] = {}
    header, part = lines[first], "hard"
    for place, line in enumerate(lines):
        with in_row(line.number):
            part = next(filter(None, map(part_named, line.cells)), part)
            if _up_columns(line.cells):
                header = line
            elif place > first:
                for cell, code in _cells(line, header, part).items():
                    if codes.setdefault(cell, code) != code:
                        message = _("an earlier row plays {hand} differently")
                        raise BadInputError(message.format(hand=row_label(cell.part, cell.row)))
    rows: tuple[OwnRow, ...] = ()
    for cell, code in codes.items():
        rows = with_cell(rows, cell, code)
    if not rows:
        raise BadInputError(_("the file has a header, but no moves"))
    return rows


def _up_columns(cells: list[str]) -> dict[int, int]:
    """The column of each up card, if this line is a header."""
    columns = {up: column for column, cell in enumerate(cells) if (up := up_card_named(cell))}
    return columns if len(columns) == len(UP_CARDS) else {}


def _cells(line: SheetLine, header: SheetLine, under: str) -> dict[HandKind, str]:
    columns = _up_columns(header.cells)
    written = {up: line.cell(column) for up, column in columns.items() if line.cell(column)}
    if not written:  # a heading or a note
        return {}
    if any(line.cells[len(header.cells) :]) or len(line.cells) <= max(columns.values()):
        raise BadInputError(_("it does not have one cell for each of the dealer’s cards"))
    named = (column for column, cell in enumerate(header.cells) if heading_key(cell) in ("hand", "player"))
    part, rows = read_rows(line.cell(next(named, max(0, min(columns.values()) - 1))), under)
    return {HandKind(part, row, up): _code(text, part, row) for row in rows for up, text in written.items()}


def _code(text: str, part: str, row: int) -> str:
    """The chart's own code for one such as D, D/S, Sr, Ph or S4."""
    key = heading_key(text)
    if part == "pair" and key in ("", "n", "ph", "pd", "ps", "yn"):  # whether to split: no, or only with DAS
        return "-" if len(key) < 2 else "Ph"
    if not key:
        return AS_THE_TABLE
    # At a table with Charlies, a code may end in the number of cards from which to hit.
    cards = key[-1] if key[-1] in "34567" and key[:-1] in ("s", "dh", "ds", "rh", "rs") else ""
    key = key.removesuffix(cards)
    two_moves = key not in _MOVES and key[:-1] in _MOVES and key[-1] in "hsp"  # as in Dh
    move = _move(key[:-1] if two_moves else key if key in _MOVES else text, part)
    if move not in (DOUBLE, SURRENDER) and not two_moves:
        return _SPELLINGS[move][0].upper() + cards
    if move is SURRENDER and part == "pair" and not two_moves:
        return "Rp" if row in (1, 8) else "R"
    other = _move(key[-1], part) if two_moves else _last_resort(part, row)
    code = _SPELLINGS[move][0].upper() + _SPELLINGS[other][0]
    if code not in ("Dh", "Ds", "Rh", "Rs", "Rp"):
        raise BadInputError(_("{move} is not hit, stand, double, split or surrender").format(move=shown(text)))
    return code + cards
