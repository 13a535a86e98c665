"""The par and best score of a solitaire deal."""

from dataclasses import dataclass, field

from burncard.api.answer import Answer
from burncard.api.inputs import RecordSource, Table, record_of, rules_of
from burncard.api.waiting import finish_with_bar
from burncard.engine.cards import new_deal_number
from burncard.engine.errors import BadInputError
from burncard.engine.money import to_chips
from burncard.engine.record import Record
from burncard.engine.rules import GameKind
from burncard.notation.records import read_deal
from burncard.notation.values import read_whole
from burncard.solver import solving as solver

MAX_POSITIONS = 100_000_000


@dataclass(frozen=True)
class Solution(Answer):
    deal: int
    par: float  # what exact play scores, with no sight of hidden cards
    best: float  # the top score if you knew every card
    exact: bool  # False if the search was cut short: the top score is then at least `best`
    par_exact: bool  # False if the cards were so stacked that exact play could only be estimated
    moves: list[str]
    par_moves: list[str]
    record: Record = field(repr=False)


def solve(
    record: RecordSource | None = None,
    *,
    deal: int | str | None = None,
    rules: Table = None,
    positions: int | str | None = None,
    progress: bool = False,
) -> Solution:
    """The par and best score of a numbered deal, of a record (whose moves are ignored), or else of a new deal.

    >>> solve(deal=104).best
    160
    """
    if record is None:
        number = new_deal_number() if deal is None else read_deal(deal)
        record = Record(GameKind.SOLITAIRE, rules_of(rules, GameKind.SOLITAIRE), number)
    elif deal is not None or rules is not None:
        raise BadInputError("a record has its own rules and deal: leave those out")
    record = record_of(record)
    limit = None if positions is None else read_whole(positions, "positions", 1, MAX_POSITIONS)
    par, best = finish_with_bar(solver.solve(record, limit), "Solving", progress)
    moves, par_moves = list(map(str, best.moves)), list(map(str, par.moves))
    return Solution(
        record.deal, to_chips(par.score), to_chips(best.score), best.exact, par.exact, moves, par_moves, record
    )
