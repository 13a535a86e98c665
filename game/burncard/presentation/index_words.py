"""Indices in words, and as they are written in a cell of the chart."""

from typing import NamedTuple

from burncard.counting.indices import Call, Index, IndexSet
from burncard.counting.my_count import IndexEdit
from burncard.counting.systems import CountingSystem
from burncard.engine.cards import DECK
from burncard.engine.legality import PLAYS, SPLIT, SURRENDER, table_moves
from burncard.engine.moves import Action
from burncard.engine.rules import Rules
from burncard.presentation.words import LETTERS, against, row_name
from burncard.presentation.worth import signed
from burncard.strategy.chart import HandKind, StrategyChart


def count_name(system: CountingSystem) -> str:
    return "true count" if system.balanced else "running count"


def index_name(index: Index | IndexEdit) -> str:
    """Such as "Hard 16 against a 10"."""
    return "Insurance" if index.question is Action.INSURE else against(row_name(index.part, index.row), index.up)


def index_rule(index: Index) -> str:
    return f"{index.move.capitalize()} from {signed(index.index)} up, and {index.otherwise} below."


def index_line(index: Index) -> str:
    """Its name and its rule, briefly."""
    return f"{index_name(index)}: {index.move} from {signed(index.index)}"


def call_sentence(call: Call, system: CountingSystem, move: str) -> str:
    """For a call that an index made. `move` is what its button says."""
    assert call.by
    against = "which reaches" if call.count >= call.by.index else "below"
    index = f"your index of {signed(call.by.index)} to {call.by.move}"
    count = f"the {count_name(system)} {'rounds down to' if call.rounded else 'is'} {signed(call.count)}"
    return f"{move}: {count}, {against} {index}."


def surrender_first(rules: Rules) -> str:
    """Without it, a list of indices seems to say that 10,6 stands against a ten. Empty where nobody may surrender."""
    first = "Surrender comes first: an index to stand is for a hand that you do not surrender."
    return first if SURRENDER in table_moves(rules) else ""


def key_count_sentence(count: int | None, system: CountingSystem) -> str:
    if count is None:
        return "At this table the edge stays with the house at every count that comes up."
    return f"Key count: the edge is yours from a {count_name(system)} of {signed(count)}."


class CountedCell(NamedTuple):
    lines: tuple[str, ...] = ()  # "Sh" over "+4"; or for three moves "R0" over "S+4", with hitting left unsaid
    meaning: str = ""


def counted_cell(indices: IndexSet, chart: StrategyChart, kind: HandKind) -> CountedCell:
    """Empty for a cell with no index."""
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
    words = [move if count is None else f"{move} from {signed(count)} up" for move, count in steps]
    return CountedCell(lines, ", else ".join(words if later is None else [*words, Action.HIT]))


def insurance_rule(indices: IndexSet) -> str:
    return "" if indices.insurance is None else f"Insure from {signed(indices.insurance)} up."
