"""The strategy chart as rows: merged, labelled and put into words."""

from collections.abc import Collection
from itertools import groupby
from string import digits
from typing import NamedTuple

from burncard.counting.indices import IndexSet
from burncard.presentation.index_words import CountedCell, counted_cell
from burncard.strategy.chart import UP_CARDS, HandKind, StrategyChart

PARTS = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
COLUMNS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")

LEGEND = {
    "H": "hit",
    "S": "stand",
    "P": "split",
    "Dh": "double, else hit",
    "Ds": "double, else stand",
    "Rh": "surrender, else hit",
    "Rs": "surrender, else stand",
    "R": "surrender, else go by the total",
    "-": "go by the total",
}
_MEANINGS = LEGEND | {"Sh": "stand, else hit"}  # it comes only over an index
_LOW_HARD, _HIGH = 8, {"hard": 17, "soft": 20}  # rows from these outward share a line while they are alike


def meaning(code: str) -> str:
    """With Charlies, a code can end in the number of cards from which the hand hits instead."""
    return f"{LEGEND[code[:-1]]}, but hit from {code[-1]} cards" if code[-1].isdigit() else _MEANINGS[code]


def legend_for(codes: Collection[str]) -> dict[str, str]:
    """The meaning of each code in use. One of those with a number stands for them all."""
    plain = {code.rstrip(digits) for code in codes}
    numbered = sorted((code for code in codes if code not in _MEANINGS), key=lambda code: (len(code), code))
    return {code: meaning(code) for code in (*filter(plain.__contains__, _MEANINGS), *numbered[:1])}


class ChartRow(NamedTuple):
    part: str
    keys: tuple[int, ...]  # the totals that it covers, or the value of the pair
    codes: tuple[str, ...]
    counted: tuple[CountedCell, ...] = (CountedCell(),) * len(COLUMNS)  # where not empty, it replaces the code

    @property
    def shown(self) -> set[str]:
        """The codes for a legend to explain. One that an index has replaced is not among them."""
        plain = {code for code, cell in zip(self.codes, self.counted, strict=True) if not cell.lines}
        return plain | {
            cell.lines[0] for cell in self.counted if cell.lines and cell.lines[0] in _MEANINGS.keys() - {"R"}
        }

    @property
    def label(self) -> str:
        first, last = self.keys[0], self.keys[-1]
        if self.part == "pair":
            return {1: "A,A", 10: "10s"}.get(first, f"{first},{first}")
        return str(first) if first == last else f"{first}+" if last == 21 else f"{first}–{last}"

    @property
    def name(self) -> str:
        first, last = self.keys[0], self.keys[-1]
        if self.part == "pair":
            return f"A pair of {'ace' if first == 1 else first}s"
        return f"{self.part.capitalize()} {first}{'' if first == last else ' or more' if last == 21 else f' to {last}'}"

    @property
    def sentence(self) -> str:
        meanings = [cell.meaning or meaning(code) for code, cell in zip(self.codes, self.counted, strict=True)]
        if len(set(meanings)) == 1:
            return f"{self.name}: always {meanings[0]}."
        clauses = []
        for words, run in groupby(zip(meanings, (*COLUMNS[:-1], "ace"), strict=True), lambda cell: cell[0]):
            ups = [up for _, up in run]
            span = f"{ups[0]} to {ups[-1]}" if len(ups) > 2 else " or ".join(ups)
            clauses.append(f"Against {span}, {words}.")
        return f"{self.name}. {' '.join(clauses)}"


def rows_of(chart: StrategyChart, part: str, indices: IndexSet | None = None) -> list[ChartRow]:
    def row(key: int, codes: tuple[str, ...]) -> ChartRow:
        if indices is None:
            return ChartRow(part, (key,), codes)
        # Trying every cell would cost several frames. A pair may go by its total.
        ups = {index.up for index in indices.plays if index.row in (key, 2 * key)}
        counted = tuple(
            counted_cell(indices, chart, HandKind(part, key, up)) if up in ups else CountedCell() for up in UP_CARDS
        )
        return ChartRow(part, (key,), codes, counted)

    if part == "pair":
        return [row(value, _pair_codes(chart, value)) for value in (*range(2, 11), 1)]
    rows: list[ChartRow] = []
    for total, codes in sorted((chart.hard if part == "hard" else chart.soft).items()):
        new = row(total, codes)
        if rows and rows[-1]._replace(keys=new.keys) == new and not _LOW_HARD < total <= _HIGH[part]:
            rows[-1] = rows[-1]._replace(keys=(*rows[-1].keys, total))
        else:
            rows.append(new)
    return rows


def row_of(chart: StrategyChart, part: str, key: int) -> ChartRow:
    return next(row for row in rows_of(chart, part) if key in row.keys)


def _pair_codes(chart: StrategyChart, value: int) -> tuple[str, ...]:
    """A pair that is not split shows its total's move, so that nobody has to look in two places."""
    by_total = [code.rstrip(digits) for code in (chart.soft[12] if value == 1 else chart.hard[2 * value])]
    return tuple(
        {"-": total, "R": "R" + total[-1].lower()}.get(code, code)
        for code, total in zip(chart.pair[value], by_total, strict=True)
    )
