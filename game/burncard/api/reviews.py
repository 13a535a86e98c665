"""Grading a record, and telling luck from skill."""

from dataclasses import dataclass, field

from burncard.api.answer import Answer
from burncard.api.index_lists import my_count
from burncard.api.inputs import RecordSource, record_of
from burncard.api.waiting import finish_with_bar
from burncard.engine.errors import BadInputError
from burncard.engine.record import Record
from burncard.notation.values import read_choice
from burncard.strategy.judge import BY_CHART, EXACT_PLAY, Standard
from burncard.strategy.review import Graded
from burncard.strategy.review import review as grade

_STANDARDS = {each.value: each for each in Standard} | {"my count": Standard.COUNT, "indices": Standard.COUNT}


@dataclass(frozen=True)
class GradedMove(Answer):
    number: int  # its place among the record's moves, from 1
    round: int
    cards: list[str]
    up: str
    move: str
    best: str
    cost: float
    mistake: bool  # a broken index is one even where it cost nothing
    estimate: bool


@dataclass(frozen=True)
class Review(Answer):
    """In chips or points: net = expected + luck − mistakes."""

    standard: str
    net: float
    expected: float
    luck: float
    mistakes: float
    exact_extra: float  # what exact play was worth beyond the chart
    decisions: list[GradedMove]
    record: Record = field(repr=False)


def review(
    record: RecordSource,
    standard: str = "exact",
    *,
    system: str | None = None,
    top: int | str | None = None,
    progress: bool = False,
) -> Review:
    """Grade a record against "exact" play, the "chart", or the "count": `indices` for this `system` and `top`.

    >>> graded = review({"game": "casino", "cards": "6S 6D 5H TC", "moves": ["bet 10 0 0", "stand"]}, "chart")
    >>> [(each.move, each.best) for each in graded.decisions]
    [('stand', 'double')]
    """
    chosen = read_choice(standard, _STANDARDS, "standard")
    if chosen is not Standard.COUNT and (system, top) != (None, None):
        raise BadInputError(f"system and top go with the standard count, not {chosen}")
    judge = my_count(system, top) if chosen is Standard.COUNT else EXACT_PLAY if chosen is Standard.EXACT else BY_CHART
    record = record_of(record)
    found = finish_with_bar(grade(record, judge), "Grading", progress)
    net = int(found.net) if found.net.is_integer() else found.net
    decisions = list(map(_graded_move, found.decisions))
    return Review(chosen.value, net, found.expected, found.luck, found.mistakes, found.exact_extra, decisions, record)


def _graded_move(graded: Graded) -> GradedMove:
    return GradedMove(
        number=graded.move_index + 1,
        round=graded.round_index + 1,
        cards=list(map(str, graded.decision.cards)),
        up=str(graded.decision.up),
        move=graded.move.value,
        best=graded.best.value,
        cost=graded.cost,
        mistake=graded.mistake,
        estimate=graded.advice.estimate,
    )
