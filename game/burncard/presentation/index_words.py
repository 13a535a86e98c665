"""Indices in words, and as they are written in a cell of the chart."""

from typing import NamedTuple

from burncard.counting.indices import Call, Index, IndexEdit, IndexSet
from burncard.counting.systems import CountingSystem
from burncard.engine.cards import DECK
from burncard.engine.legality import PLAYS, SPLIT, SURRENDER, table_moves
from burncard.engine.moves import Action
from burncard.engine.rules import Rules
from burncard.locale import NC_, _
from burncard.presentation.words import LETTERS, action_name, against, row_name
from burncard.presentation.worth import signed
from burncard.strategy.chart import HandKind, StrategyChart

_VERBS = {
    Action.HIT: NC_("move, inside a sentence", "hit"),
    Action.STAND: NC_("move, inside a sentence", "stand"),
    Action.DOUBLE: NC_("move, inside a sentence", "double"),
    Action.SPLIT: NC_("move, inside a sentence", "split"),
    Action.SURRENDER: NC_("move, inside a sentence", "surrender"),
    Action.INSURE: NC_("move, inside a sentence", "insure"),
    Action.DECLINE: NC_("move, inside a sentence", "decline"),
}


def move_verb(move: Action) -> str:
    """A move's name as it is written inside a sentence, such as "hit"."""
    return _(_VERBS[move])


def count_name(system: CountingSystem) -> str:
    """The count that the system goes by, as it is named inside a sentence."""
    # Translators: these fill {name} or {count} in several sentences. Word those so that one form serves all.
    return _("true count") if system.by_true_count else _("running count")


def count_label(system: CountingSystem) -> str:
    """The count that the system goes by, as a label."""
    return _("True count") if system.by_true_count else _("Running count")


def index_name(index: Index | IndexEdit) -> str:
    """Such as "Hard 16 against a 10"."""
    return _("Insurance") if index.question is Action.INSURE else against(row_name(index.part, index.row), index.up)


def index_rule(index: Index) -> str:
    moves = {"move": action_name(index.move), "other": move_verb(index.otherwise)}
    return _("{move} from {count} up, and {other} below.").format(count=signed(index.index), **moves)


def index_line(index: Index) -> str:
    """Such as "Hard 16 against a 10: stand from 0"."""
    line = _("{hand}: {move} from {count}")
    return line.format(hand=index_name(index), move=move_verb(index.move), count=signed(index.index))


def call_sentence(call: Call, system: CountingSystem, move: str) -> str:
    """Why an index calls for a move. `move` is what its button says."""
    assert call.by
    reached = call.count >= call.by.index
    if call.rounded and call.count > 0 and reached:
        said = _("{move}: the {name} rounds up to {count}, which reaches your index of {index} to {play}.")
    elif call.rounded and call.count > 0:
        said = _("{move}: the {name} rounds up to {count}, below your index of {index} to {play}.")
    elif call.rounded and reached:
        said = _("{move}: the {name} rounds down to {count}, which reaches your index of {index} to {play}.")
    elif call.rounded:
        said = _("{move}: the {name} rounds down to {count}, below your index of {index} to {play}.")
    elif reached:
        said = _("{move}: the {name} is {count}, which reaches your index of {index} to {play}.")
    else:
        said = _("{move}: the {name} is {count}, below your index of {index} to {play}.")
    counts = {"count": signed(call.count), "index": signed(call.by.index)}
    return said.format(move=move, name=count_name(system), play=move_verb(call.by.move), **counts)


def surrender_first(rules: Rules) -> str:
    """A note without which a list of indices seems to say that 10,6 stands against a ten. Empty with no surrender."""
    note = _("Surrender comes first: an index to stand is for a hand that you do not surrender.")
    return note if SURRENDER in table_moves(rules) else ""


def key_count_sentence(count: int | None, system: CountingSystem) -> str:
    if count is None:
        return _("At this table the edge stays with the house at every count that comes up.")
    if system.by_true_count:
        return _("Key count: the edge is yours from a true count of {count}.").format(count=signed(count))
    return _("Key count: the edge is yours from a running count of {count}.").format(count=signed(count))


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


def insurance_rule(indices: IndexSet) -> str:
    return "" if indices.insurance is None else _("Insure from {count} up.").format(count=signed(indices.insurance))
