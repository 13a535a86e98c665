"""The first wrong move of a line: the one after which the puzzle's target can no longer be reached."""

from collections.abc import Sequence
from typing import NamedTuple

from burncard.engine.moves import Move
from burncard.jobs import Job
from burncard.solver.puzzle import Puzzle
from burncard.solver.round_map import Budget
from burncard.solver.search import Search
from burncard.solver.solving import positions_for
from burncard.solver.survey import SURVEY_SHARE, Survey


class Hint(NamedTuple):
    place: int  # how many of the moves were right, `deal` included; all of them, if none is wrong yet
    move: Move  # a right move to make there
    proven: bool = True  # False if a whole deal's search was cut short, so that the player's move might do too


def hint(puzzle: Puzzle, moves: Sequence[Move]) -> Job[Hint | None]:
    """The first wrong move, or else the next right one. None once the puzzle is solved.

    It takes one step, except for a whole deal, where a move off the known line may be on another that is as good.
    """
    if puzzle.is_solved(puzzle.after(moves)):
        return None
    line, survey = puzzle.line, None
    place = _shared(line, moves)
    while puzzle.rounds is None and place < len(moves):
        opening, positions = puzzle.after(), positions_for(puzzle.setup.rules)
        opening.narrated = False
        if survey is None:
            survey = Survey(opening, Budget(positions))
            yield from survey.make()
        budget = Budget(round(positions * (1 - SURVEY_SHARE)))
        search = Search(survey, budget, start=moves[: place + 1])
        search.score, search.moves = puzzle.target - 1, line
        for progress in search.run(opening):
            if search.score >= puzzle.target:
                break
            yield progress
        if search.score < puzzle.target:
            return Hint(place, line[place], proven=not (budget.cut_short or survey.cut_short))
        line = search.moves
        place = _shared(line, moves)
    return Hint(place, line[place])


def _shared(line: Sequence[Move], moves: Sequence[Move]) -> int:
    """How many moves the two have in common from the start."""
    return next((place for place, move in enumerate(moves) if move != line[place]), len(moves))
