"""Which of a record's decisions were right, and which were hard."""

from typing import NamedTuple

from burncard.engine.cards import total_of
from burncard.engine.game import Record, steps
from burncard.engine.moves import Action, Decision, Move
from burncard.jobs import Job
from burncard.strategy.advice import Judge, advise


class MoveGrade(NamedTuple):
    decision: Decision
    cost: float  # per initial bet; 0 for a right move
    mistake: bool  # a broken index is one even where it cost nothing


def grade_moves(record: Record, judge: Judge, first: int = 0) -> Job[list[MoveGrade | None]]:
    """Grade each move from `first` on, with None for a bet, a deal or another player's move.

    It prices only the moves that differ from the judge's, so it is far quicker than a review.
    """
    grades: list[MoveGrade | None] = []
    for index, (move, game) in enumerate(zip(record.moves, steps(record), strict=False)):
        if index >= first:
            decision = game.decision()
            grades.append((yield from _grade(decision, move, judge)) if decision else None)
        yield None
    return grades


def _grade(decision: Decision, move: Move, judge: Judge) -> Job[MoveGrade]:
    assert isinstance(move, Action)
    if move is (yield from judge.by_rote(decision)):
        return MoveGrade(decision, 0.0, False)
    advice = yield from advise(decision, judge)
    return MoveGrade(decision, advice.cost(move, judge), advice.is_mistake(move, judge))


def is_hard(decision: Decision, right_move: Action) -> bool:
    """Whether instinct says otherwise. Instinct stands on 15 or more, and on 12 or more against a weak card."""
    points, soft = total_of(decision.cards)
    if right_move is Action.HIT:
        return points >= 18 if soft else points >= 15 or (points >= 12 and 2 <= decision.up.value <= 6)
    if right_move is Action.STAND:
        return points <= 12
    if right_move is Action.DOUBLE:
        return soft or points < 10 or decision.up.value in (1, 9, 10)
    if right_move is Action.SPLIT:
        return not soft
    return right_move is not Action.DECLINE
