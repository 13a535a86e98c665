"""The counts at which to leave the chart."""

from dataclasses import dataclass

from burncard.api.answer import Answer
from burncard.api.bets import system_of
from burncard.api.inputs import Table, rules_of
from burncard.api.waiting import finish_with_bar
from burncard.counting.index_search import key_count
from burncard.counting.indices import MOST_PLAYS, Index
from burncard.counting.my_count import IndexChoices, MyCount
from burncard.engine.cards import RANKS
from burncard.jobs import finish
from burncard.notation.values import read_whole


@dataclass(frozen=True)
class IndexPlay(Answer):
    hand: str  # such as "hard 16", "soft 19" or "pair T"
    up: str
    index: int
    move: str  # at the index or above
    otherwise: str
    gain_percent: float  # of all that is bet, with a spread of 1 to 8


@dataclass(frozen=True)
class Indices(Answer):
    """Counts are true counts rounded down, or for an unbalanced system running counts."""

    system: str
    insurance: int | None  # None where it is not offered
    insurance_gain_percent: float
    key_count: int | None  # the least at which the player has the edge
    indices: list[IndexPlay]  # the most valuable first
    rules: dict[str, object]


def indices(
    rules: Table = None, system: str | None = None, *, top: int | str | None = None, progress: bool = False
) -> Indices:
    """A table's indices for a counting system, by default Hi-Lo. `top` keeps only so many of the most valuable.

    >>> found = indices("strip", top=2)
    >>> found.insurance
    3
    >>> [(play.hand, play.up, play.index, play.move) for play in found.indices]
    [('hard 14', 'T', 3, 'surrender'), ('pair T', '6', 4, 'split')]
    """
    table, count = rules_of(rules), my_count(system, top)
    found = finish_with_bar(count.indices(table), "Working out the indices", progress)
    key, plays = finish(key_count(table, count.system)), list(map(_play, found.plays))
    return Indices(count.system.key, found.insurance, found.insurance_gain_percent, key, plays, table.to_json())


def my_count(system: str | None, top: int | str | None) -> MyCount:
    number = MOST_PLAYS if top is None else read_whole(top, "--top", 0, MOST_PLAYS)
    return MyCount(system_of(system), IndexChoices(number))


def _play(index: Index) -> IndexPlay:
    hand = f"{index.part} {RANKS[index.row - 1] if index.part == 'pair' else index.row}"
    return IndexPlay(
        hand, RANKS[index.up - 1], index.index, index.move.value, index.otherwise.value, index.gain_percent
    )
