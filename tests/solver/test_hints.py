import random
from dataclasses import replace

import pytest

from burncard.engine.game import Record
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS, GameKind
from burncard.jobs import at_once, finish
from burncard.solver import solving
from burncard.solver.ladder import ladder
from burncard.solver.puzzle import whole_deal
from burncard.solver.solving import Hint, best, hint
from tests.solver.test_solver import TOO_MANY_LINES, short_deal
from tests.support.exhaustive import every_line


def test_a_hint_names_the_first_wrong_move_or_else_the_next_right_one():
    puzzle = ladder()[1]
    assert at_once(hint(puzzle, [Action.DEAL, Action.HIT, Action.STAND, Action.STAND])) == Hint(2, Action.HIT)
    assert at_once(hint(puzzle, [Action.DEAL])) == Hint(1, Action.HIT)
    assert finish(hint(puzzle, puzzle.line)) is None


@pytest.mark.slow
def test_a_whole_deal_s_hint_accepts_every_line_that_reaches_the_target(monkeypatch):
    other_lines = 0
    for seed in sorted(set(range(30)) - TOO_MANY_LINES):
        record, rng = short_deal(seed, monkeypatch), random.Random(seed)
        puzzle = whole_deal(record, *finish(best(record))[:2])
        moves, wrong_at = [], None
        while legal := puzzle.after(moves).legal():
            right = [move for move in legal if every_line(puzzle.after([*moves, move])) == puzzle.target]
            moves.append(rng.choice(right if right and rng.random() < 0.8 else legal))
            if wrong_at is None and moves[-1] not in right:
                wrong_at = len(moves) - 1
            found = finish(hint(puzzle, moves))
            if wrong_at is None and puzzle.after(moves).finished:
                assert found is None
                continue
            assert (found.place, found.proven) == (len(moves) if wrong_at is None else wrong_at, True)
            assert every_line(puzzle.after([*moves[: found.place], found.move])) == puzzle.target
            other_lines += tuple(moves[: found.place]) != puzzle.line[: found.place]
    assert other_lines > 5


def test_a_hint_from_a_search_cut_short_is_not_called_proven(monkeypatch):
    record = Record(GameKind.SOLITAIRE, PRESETS["european"], 104)
    puzzle = whole_deal(record, *finish(best(record, 1))[:2])
    other = next(move for move in puzzle.after(puzzle.line[:1]).legal() if move != puzzle.line[1])
    monkeypatch.setattr(solving, "positions_for", lambda rules: 1)
    assert not finish(hint(replace(puzzle, target=10_000), [Action.DEAL, other])).proven
