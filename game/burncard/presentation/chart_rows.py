"""The strategy chart as rows: merged, labelled and put into words."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from string import digits
from typing import NamedTuple

from burncard.counting.indices import IndexSet
from burncard.engine.cards import DECK
from burncard.engine.moves import PLAYS, SPLIT
from burncard.locale import N_, _, pgettext
from burncard.presentation.method_words import move_verb
from burncard.presentation.words import LETTERS, action_name, row_name, sentences, signed
from burncard.strategy.chart import UP_CARDS, HandKind, StrategyChart

PARTS = {"hard": N_("Hard totals"), "soft": N_("Soft totals"), "pair": N_("Pairs")}
COLUMNS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")

_MOVES = {letter: move for move, letter in LETTERS.items()}
_LOW_HARD, _HIGH = 8, {"hard": 17, "soft": 20}  # rows from these outward share a line while they are alike


def meaning(code: str) -> str:
    """A code in words. Its capital is the move, and a small letter the move to make if that one is not allowed.

    >>> meaning("Rp"), meaning("S4")
    ('Surrender, else split', 'Stand, but hit from 4 cards')
    """
    if code == "-":
        return _("Play by the total")
    letters = code.rstrip(digits)
    move, other = action_name(_MOVES[letters[0]]), move_verb(_MOVES[letters[-1].upper()])
    if letters == code:
        return move if len(code) == 1 else _("{move}, else {other}").format(move=move, other=other)
    if len(letters) == 1:
        return _("{move}, but hit from {n} cards").format(move=move, n=code[-1])
    return _("{move}, else {other}, but hit from {n} cards").format(move=move, other=other, n=code[-1])


def legend_for(codes: Collection[str]) -> dict[str, str]:
    """The meaning of each of these codes. Those that end in a number of cards share one example."""
    plain = sorted({code.rstrip(digits) for code in codes}, key=lambda code: ("HSPDR-".index(code[0]), code))
    numbered = sorted((code for code in codes if code[-1].isdigit()), key=lambda code: (len(code), code))
    return {code: meaning(code) for code in (*plain, *numbered[:1])}


def span_of(ups: Sequence[str]) -> str:
    """A run of the dealer's cards, such as "7", "2 or 3" or "4 to 6"."""
    span = _("{first} to {last}") if len(ups) > 2 else _("{first} or {last}")
    return ups[0] if len(ups) == 1 else span.format(first=ups[0], last=ups[-1])


class CountedCell(NamedTuple):
    lines: tuple[str, ...] = ()  # "Sh" over "+4"; or for three moves "R0" over "S+4", with hitting left unsaid
    meaning: str = ""


def counted_cell(indices: IndexSet, chart: StrategyChart, kind: HandKind) -> CountedCell:
    """A cell of the chart as the player's indices change it. It is empty if none does."""
    hands = kind.hands()
    if not hands or not kind.up:
        return CountedCell()
    legal = [move for move in PLAYS if move is not SPLIT or kind.part == "pair"]
    steps = indices.steps(chart, [DECK[value - 1] for value in hands[0]], DECK[kind.up - 1], legal)[:2]
    if all(count is None for _, count in steps):
        return CountedCell()
    (first, least), (second, later) = steps
    lines: tuple[str, ...]
    if least is not None and later is None:
        lines = LETTERS[first] + LETTERS[second].lower(), signed(least)
    else:  # a hyphen, as the cell has no room for a letter, a minus sign and two digits
        lines = tuple(LETTERS[move] + ("" if at is None else signed(at).replace("−", "-")) for move, at in steps)
    if later is None:
        said = _("{move} from {count} up, else {other}")
    elif least is None:
        said = _("{move}, else {other} from {later} up, else hit")
    else:
        said = _("{move} from {count} up, else {other} from {later} up, else hit")
    counts = {"count": signed(least or 0), "later": signed(later or 0)}
    return CountedCell(lines, said.format(move=action_name(first), other=move_verb(second), **counts))


class ChartRow(NamedTuple):
    part: str
    keys: tuple[int, ...]  # the totals that it covers, or the value of the pair
    codes: tuple[str, ...]
    counted: tuple[CountedCell, ...] = (CountedCell(),) * len(COLUMNS)  # where not empty, it replaces the code

    @property
    def label(self) -> str:
        first, last = self.keys[0], self.keys[-1]
        if self.part == "pair":
            return {1: "A,A", 10: _("10s")}.get(first, f"{first},{first}")
        return str(first) if first == last else f"{first}+" if last == 21 else f"{first}–{last}"

    @property
    def name(self) -> str:
        first, last = row_name(self.part, self.keys[0]), self.keys[-1]
        name = _("{hand} or more") if last == 21 else _("{hand} to {last}")
        return first if len(self.keys) == 1 else name.format(hand=first, last=last)

    @property
    def sentence(self) -> str:
        meanings = [cell.meaning or meaning(code) for code, cell in zip(self.codes, self.counted, strict=True)]
        if len(set(meanings)) == 1:
            return _("{hand}. Against any card: {play}.").format(hand=self.name, play=meanings[0])
        against = dict(zip((*COLUMNS[:-1], pgettext("after against", "ace")), meanings, strict=True))
        runs = groupby(against, against.get)
        plays = (_("Against {cards}: {play}.").format(cards=span_of(list(ups)), play=play) for play, ups in runs)
        return sentences(f"{self.name}.", *plays)


def codes_in(rows: Iterable[ChartRow]) -> set[str]:
    """The codes that these rows show. Of a cell with an index, that is the letters on each of its lines."""
    cells = [cell for row in rows for cell in zip(row.codes, row.counted, strict=True)]
    lettered = {line.rstrip("+-−" + digits) for code, counted in cells for line in counted.lines} - {""}
    return lettered | {code for code, counted in cells if not counted.lines}


def rows_of(chart: StrategyChart, part: str, indices: IndexSet | None = None) -> list[ChartRow]:
    rows: list[ChartRow] = []
    for key in keys_of(chart, part):
        row = ChartRow(part, (key,), codes_of(chart, part, key))
        if indices:  # trying every cell would cost several frames. A pair may go by its total
            ups = {index.up for index in indices.plays if index.row in (key, 2 * key)}
            cells = {up: counted_cell(indices, chart, HandKind(part, key, up)) for up in ups}
            row = row._replace(counted=tuple(cells.get(up, CountedCell()) for up in UP_CARDS))
        may_join = part != "pair" and not _LOW_HARD < key <= _HIGH[part]
        if may_join and rows and (rows[-1].codes, rows[-1].counted) == (row.codes, row.counted):
            rows[-1] = rows[-1]._replace(keys=(*rows[-1].keys, key))
        else:
            rows.append(row)
    return rows


def row_of(chart: StrategyChart, part: str, key: int) -> ChartRow:
    return next(row for row in rows_of(chart, part) if key in row.keys)


def differing_columns(row: ChartRow, other: StrategyChart) -> list[int]:
    """The columns in which a row of one chart differs from another chart."""
    theirs = [codes_of(other, row.part, key) for key in row.keys]
    return [column for column, code in enumerate(row.codes) if any(codes[column] != code for codes in theirs)]


def keys_of(chart: StrategyChart, part: str) -> Sequence[int]:
    """The totals or pairs that have a row in this part, in the order in which they are shown."""
    return UP_CARDS if part == "pair" else sorted(getattr(chart, part))


def codes_of(chart: StrategyChart, part: str, key: int) -> tuple[str, ...]:
    """A pair that is not split shows its total's move, so that nobody has to look in two places."""
    if part != "pair":
        return (chart.hard if part == "hard" else chart.soft)[key]
    by_total = [code.rstrip(digits) for code in (chart.soft[12] if key == 1 else chart.hard[2 * key])]
    codes = zip(chart.pair[key], by_total, strict=True)
    return tuple({"-": total, "R": "R" + total[-1].lower()}.get(code, code) for code, total in codes)
