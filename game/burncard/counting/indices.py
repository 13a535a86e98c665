"""Where a counter leaves the table's chart: index plays, the choice of those that they know, and their own cells."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated

from burncard.counting.systems import CountingSystem
from burncard.engine.cards import Card
from burncard.engine.errors import BadInputError
from burncard.engine.moves import DOUBLE, HIT, PLAYS, SPLIT, STAND, SURRENDER, Action, moves_on
from burncard.engine.rules import Rules
from burncard.locale import _
from burncard.notation.hand_rows import ROWS
from burncard.strategy.chart import UP_CARDS, HandKind, StrategyChart

MOST_PLAYS = 60
INDEX_RANGE = range(-999, 1000)
QUESTIONS = (SURRENDER, SPLIT, DOUBLE, STAND)
"""A player asks whether to make each of these in turn, and otherwise hits. A hand may have an index for each."""

_ILLUSTRIOUS = {
    ("hard", STAND): ((16, 10), (16, 9), (15, 10), (13, 2), (13, 3), (12, 2), (12, 3), (12, 4), (12, 5), (12, 6)),
    ("hard", DOUBLE): ((11, 1), (10, 10), (10, 1), (9, 2), (9, 7)),
    ("pair", SPLIT): ((10, 5), (10, 6)),
    ("hard", SURRENDER): ((14, 10), (15, 10), (15, 9), (15, 1)),
}
"""With insurance, the Illustrious 18 and Fab 4 of Don Schlesinger's Blackjack Attack: each a row and an up card."""

AS_THE_TABLE = "."
_CODE = r"(H|S|Dh|Ds|Rh|Rs)[3-7]?|Rp|Ph|P|R|-|\."  # Ph splits only where a split hand may double


@dataclass(frozen=True, slots=True)
class Index:
    part: Annotated[str, ("hard", "soft", "pair", "insurance")]  # with the next two, as in HandKind
    row: Annotated[int, range(22)]
    up: Annotated[int, range(1, 11)]
    index: Annotated[int, INDEX_RANGE]
    move: Action  # at the index or above
    otherwise: Action
    gain_percent: float = field(default=0.0, compare=False)  # of all that is bet, over play by the chart

    @property
    def kind(self) -> HandKind:
        return HandKind(self.part, self.row, self.up)

    @property
    def question(self) -> Action:
        return next(move for move in (Action.INSURE, *QUESTIONS) if move in (self.move, self.otherwise))

    def move_at(self, count: int) -> Action:
        return self.move if count >= self.index else self.otherwise


@dataclass(frozen=True, slots=True)
class Call:
    """What a counter does with one hand."""

    move: Action
    count: int
    by: Index | None = None  # without one, it is the chart's move
    rounded: bool = False  # away from zero, so that the count is not the whole part of the one on show
    own: bool = False  # it is the move of the player's own chart, and not that of the table's


@dataclass(frozen=True)
class IndexSet:
    insurance: int | None  # None where it is not offered, or never taken
    plays: tuple[Index, ...]  # the most valuable first
    insurance_gain_percent: float = 0.0
    most_cards: int = 21  # a longer hand is close to a Charlie, which matters more than the count

    def holding(self, every: Sequence[Index]) -> "IndexSet":
        """A set like this one, but of these indices, among which may be that of insurance."""
        insurance = next((index.index for index in every if index.question is Action.INSURE), None)
        plays = tuple(index for index in every if index.question is not Action.INSURE)
        return replace(self, insurance=insurance, plays=plays)

    @property
    def insuring(self) -> Index | None:
        """Insurance as an index like the others."""
        if self.insurance is None:
            return None
        return Index("insurance", 0, 1, self.insurance, Action.INSURE, Action.DECLINE, self.insurance_gain_percent)

    @property
    def every(self) -> tuple[Index, ...]:
        """Insurance, then the plays."""
        return (self.insuring, *self.plays) if self.insuring else self.plays

    def action(
        self, chart: StrategyChart, cards: Sequence[Card], up: Card, legal: Collection[Action], count: int
    ) -> Action:
        return self.call(chart, cards, up, legal, count).move

    def call(
        self, chart: StrategyChart, cards: Sequence[Card], up: Card, legal: Collection[Action], count: int
    ) -> Call:
        if Action.INSURE in legal:
            return Call(self.insuring.move_at(count) if self.insuring else Action.DECLINE, count, self.insuring)
        left, first = list(legal), None
        for question in filter(legal.__contains__, QUESTIONS):
            index = self._index_for(question, chart, cards, up, left)
            move = index.move_at(count) if index else chart.action(cards, up, left)
            if move is question or (index and move is SPLIT):
                return Call(move, count, index or first)
            first = first or index
            left.remove(question)
        return Call(HIT, count, first)

    def steps(
        self, chart: StrategyChart, cards: Sequence[Card], up: Card, legal: Collection[Action]
    ) -> list[tuple[Action, int | None]]:
        """The moves that `call` may come to, in order, each with the least count for it if it has one."""
        left = list(legal)
        steps: list[tuple[Action, int | None]] = []
        for question in filter(legal.__contains__, QUESTIONS):
            if index := self._index_for(question, chart, cards, up, left):
                steps.append((index.move, index.index))
                if index.otherwise in (question, SPLIT):
                    steps.append((index.otherwise, None))
            elif chart.action(cards, up, left) is question:
                steps.append((question, None))
                if question in (SPLIT, STAND):
                    return steps
            left.remove(question)
        return [*steps, (HIT, None)]

    def _index_for(
        self, question: Action, chart: StrategyChart, cards: Sequence[Card], up: Card, legal: Collection[Action]
    ) -> Index | None:
        """A pair goes by its total, unless it has an index or a move on the chart of its own."""
        if len(cards) > self.most_cards or (question is STAND and HIT not in legal):
            return None
        values = [card.value for card in cards]
        own = self._by_cell.get((HandKind.of_values(values, up.value), question)) if SPLIT in legal else None
        if own or chart.cell(cards, up, legal)[0] == "pair":
            return own
        return self._by_cell.get((HandKind.of_values(values, up.value, may_split=False), question))

    @cached_property
    def _by_cell(self) -> dict[tuple[HandKind, Action], Index]:
        return {(index.kind, index.question): index for index in self.plays}


NO_INDICES = IndexSet(None, ())


@dataclass(frozen=True, slots=True)
class IndexEdit:
    """A player's change to one index. As in a book, it holds for one system and one number of decks."""

    system: CountingSystem
    decks: int
    part: str
    row: int
    up: int
    question: Action
    index: Annotated[int, INDEX_RANGE] | None = None  # without one, as worked out
    used: bool | None = None  # without a choice, it is used if it is among the most valuable

    @staticmethod
    def of(index: Index, system: CountingSystem, decks: int) -> "IndexEdit":
        """An edit of this index that changes nothing."""
        return IndexEdit(system, decks, index.part, index.row, index.up, index.question)

    @property
    def blank(self) -> "IndexEdit":
        return replace(self, index=None, used=None)

    def applied_to(self, index: Index) -> Index:
        return index if self.index is None else replace(index, index=self.index)


@dataclass(frozen=True, slots=True)
class IndexSheet:
    """Indices from the player's own file. For their system and decks, they are known in place of the usual ones."""

    system: CountingSystem
    decks: int | None  # None is any number
    indices: tuple[Index, ...]
    insures: bool = True  # at the index that was found, unless the file has its own

    def __post_init__(self) -> None:
        for index in self.indices:
            moves = {index.move, index.otherwise}
            is_play = index.row in ROWS.get(index.part, ()) and len(moves.intersection(PLAYS)) == 2
            if not is_play and index != IndexSet(index.index, ()).insuring:
                raise BadInputError(_("an index has a hand or moves that are not possible"))


def _can_arise(index: Index, rules: Rules) -> bool:
    if index.question is Action.INSURE:
        return rules.insurance
    hands = index.kind.hands()
    return not hands or any(index.question in moves_on(rules, hand, index.up) for hand in hands)


@dataclass(frozen=True, slots=True)
class IndexChoices:
    number: Annotated[int, range(MOST_PLAYS + 1)] = 20  # of the most valuable plays; insurance comes as well
    edits: tuple[IndexEdit, ...] = ()
    illustrious: bool = False  # those plays, in place of the most valuable
    sheets: tuple[IndexSheet, ...] = ()  # the latest first

    def sheet_for(self, system: CountingSystem, decks: int) -> IndexSheet | None:
        return next((sheet for sheet in self.sheets if sheet.system == system and sheet.decks in (None, decks)), None)

    def with_sheet(self, sheet: IndexSheet) -> "IndexChoices":
        """These choices with a file in place of any other file or edit for its system and decks."""
        scope = sheet.system, sheet.decks
        others = (other for other in self.sheets if (other.system, other.decks) != scope)
        edits = tuple(edit for edit in self.edits if (edit.system, edit.decks) != scope)
        return replace(self, sheets=(sheet, *others), edits=edits)

    def offered(self, found: IndexSet, system: CountingSystem, rules: Rules) -> IndexSet:
        """The indices to choose among: those that were found, with any of the player's file that this table allows."""
        sheet = self.sheet_for(system, rules.decks)
        if sheet is None:
            return found
        rest = {(index.kind, index.question): index for index in found.every}
        own = [
            replace(index, gain_percent=rest.pop((index.kind, index.question), index).gain_percent)
            for index in sheet.indices
            if _can_arise(index, rules)
        ]
        return found.holding(sorted([*own, *rest.values()], key=lambda index: -index.gain_percent))

    def usual(self, offered: IndexSet, system: CountingSystem, decks: int) -> tuple[Index, ...]:
        """Those of the indices on offer that are used unless an edit says otherwise."""
        if sheet := self.sheet_for(system, decks):
            plays = [each for each in offered.plays if each in sheet.indices]
            offered = offered if sheet.insures else replace(offered, insurance=None)
        elif self.illustrious:
            plays = [
                each for each in offered.plays if each.kind[1:] in _ILLUSTRIOUS.get((each.part, each.question), ())
            ]
        else:
            plays = list(offered.plays[: self.number])
        return replace(offered, plays=tuple(plays)).every

    def edit_of(self, index: Index, system: CountingSystem, decks: int) -> IndexEdit:
        blank = IndexEdit.of(index, system, decks)
        return next((edit for edit in self.edits if edit.blank == blank), blank)

    def with_edit(self, edit: IndexEdit) -> "IndexChoices":
        """These choices with an edit in place of any other of its index. A blank edit undoes the change."""
        others = tuple(other for other in self.edits if other.blank != edit.blank)
        return replace(self, edits=others if edit == edit.blank else (*others, edit))

    def applied_to(self, found: IndexSet, system: CountingSystem, rules: Rules) -> IndexSet:
        """The indices that the player knows at this table, as they have edited them."""
        offered = self.offered(found, system, rules)
        usual, edits = self.usual(offered, system, rules.decks), {edit.blank: edit for edit in self.edits}
        used = []
        for index in offered.every:
            blank = IndexEdit.of(index, system, rules.decks)
            edit = edits.get(blank, blank)
            if index in usual if edit.used is None else edit.used:
                used.append(edit.applied_to(index))
        return found.holding(used)


@dataclass(frozen=True, slots=True)
class OwnRow:
    """One row of the player's own chart, which they play at every table."""

    part: Annotated[str, tuple(ROWS)]
    row: int
    codes: Annotated[str, re.compile(rf"({_CODE})( ({_CODE})){{9}}")]  # as in a chart; a dot leaves the table's own

    def __post_init__(self) -> None:
        if self.row not in ROWS[self.part]:
            raise BadInputError(_("the chart has no row {part} {row}").format(part=self.part, row=self.row))
        if self.part != "pair" and re.search(r"P|Rp|R\b|-", self.codes):
            raise BadInputError(_("only a pair can be split, or go by its total"))


def own_cell_count(rows: tuple[OwnRow, ...]) -> int:
    return sum(code != AS_THE_TABLE for row in rows for code in row.codes.split())


def with_cell(rows: tuple[OwnRow, ...], cell: HandKind, code: str) -> tuple[OwnRow, ...]:
    """The rows with one cell changed. A row that no longer has a cell of its own is left out."""
    blank = [AS_THE_TABLE] * len(UP_CARDS)
    codes = {(row.part, row.row): row.codes.split() for row in rows}
    codes.setdefault(cell[:2], blank[:])[UP_CARDS.index(cell.up)] = code
    return tuple(OwnRow(part, row, " ".join(each)) for (part, row), each in codes.items() if each != blank)


def own_chart(chart: StrategyChart, rows: tuple[OwnRow, ...], double_after_split: bool) -> StrategyChart:
    """The table's chart with the player's cells in it. Its house edges remain those of the table's."""
    parts = {part: dict(getattr(chart, part)) for part in ROWS}
    for own in sorted(rows, key=lambda own: own.part == "pair"):
        codes = own.codes.replace("Ph", "P" if double_after_split else "-").split()
        if own.part == "pair":  # a pair that is played like its total goes by the total, whose indices then apply
            total = parts["soft"][12] if own.row == 1 else parts["hard"][2 * own.row]
            codes = ["-" if code == same else code for code, same in zip(codes, total, strict=True)]
        theirs = zip(codes, parts[own.part][own.row], strict=True)
        parts[own.part][own.row] = tuple(usual if code == AS_THE_TABLE else code for code, usual in theirs)
    return replace(chart, hard=parts["hard"], soft=parts["soft"], pair=parts["pair"])
