"""The plays that someone who learned at the tour's tables must change under the European rules."""

from itertools import groupby

from burncard.engine.legality import DOUBLE, HIT, SPLIT, STAND
from burncard.engine.moves import Action
from burncard.jobs import finish
from burncard.presentation.lab_words import ChangedCells, changed_cells
from burncard.profile.daily import DAILY_RULES
from burncard.strategy.chart import chart_for
from burncard.strategy.odds.play import move_of
from burncard.training.tour import STOP_NAMED

_TAUGHT_AT = ("whole-chart", "six-decks")


def european_plays() -> dict[Action, list[ChangedCells]]:
    """The hands on which either chart of the tour would be wrong, under the move that is right.

    A move that the European rules do not offer, such as a surrender, cannot be made by mistake, so it is left out.
    """
    european, cells = finish(chart_for(DAILY_RULES)), set[tuple[str, int, int, str]]()  # stored charts come at once
    for stop in _TAUGHT_AT:
        for run in changed_cells(finish(chart_for(STOP_NAMED[stop].rules)), european):
            if _move(run, run.before) is not _move(run, run.after):
                cells |= {(run.part, run.row, column, run.after) for column in run.columns}
    plays: dict[Action, list[ChangedCells]] = {HIT: [], STAND: [], DOUBLE: [], SPLIT: []}
    for (part, row, code, _offset), alike in groupby(
        enumerate(sorted(cells)), lambda each: (each[1][0], each[1][1], each[1][3], each[1][2] - each[0])
    ):
        run = ChangedCells(part, row, tuple(cell[2] for _place, cell in alike), "", code)
        plays[_move(run, code)].append(run)
    return {move: runs for move, runs in plays.items() if runs}


def _move(run: ChangedCells, code: str) -> Action:
    """What a chart's code comes to on this hand, with the moves that the European rules allow."""
    pair = run.part == "pair"
    points, soft = (2 * run.row, run.row == 1) if pair else (run.row, run.part == "soft")
    allowed = {HIT: True, STAND: True, SPLIT: pair, DOUBLE: DAILY_RULES.double.allows(points, soft)}
    return move_of(code, [move for move in allowed if allowed[move]])
