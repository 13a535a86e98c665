"""Daily and endless puzzles, which are found on the device.

Everyone must get the same puzzle for a date, for ever. So `daily_puzzle` rests only on the rules, the greedy player
and `WEEK`, which must never change, and not on the ladder or its measure of difficulty. `LEVELS` may be tuned.
"""

import hashlib
from datetime import date
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from burncard.engine.cards import MAX_DEAL, daily_deal, new_deal_number
from burncard.jobs import Job
from burncard.solver.puzzle import Puzzle, lines_of, puzzle_from, surprises

# Each kind of puzzle has its own deal numbers, so that none can repeat another.
LADDER_DEALS = range(1_000_000)
DAILY_DEALS = range(LADDER_DEALS.stop, 500_000_000)
ENDLESS_DEALS = range(DAILY_DEALS.stop, MAX_DEAL + 1)
_YEAR = 366


class Grade(NamedTuple):
    """How hard a puzzle is to be."""

    rounds: int
    lines: range  # how many ways there are to play it
    surprises: range  # how many of its moves the greedy player would not make


WEEK = (
    Grade(1, range(1, 21), range(1, 2)),
    Grade(1, range(21, 61), range(1, 2)),
    Grade(1, range(15, 81), range(2, 3)),
    Grade(1, range(40, 201), range(2, 4)),
    Grade(2, range(150, 801), range(2, 4)),
    Grade(2, range(300, 1501), range(3, 5)),
    Grade(2, range(500, 4001), range(4, 99)),
)


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


LEVELS = {
    Level.EASY: Grade(1, range(1, 41), range(1, 2)),
    Level.MEDIUM: Grade(1, range(20, 201), range(2, 99)),
    Level.HARD: Grade(2, range(200, 2001), range(2, 99)),
}


def daily_puzzle(day: date) -> Job[Puzzle]:
    """That day's puzzle: easy on Monday, and hard on Sunday."""
    digest = hashlib.sha256(f"burncard puzzle {day.isoformat()}".encode()).digest()
    return _first(WEEK[day.weekday()], DAILY_DEALS, int.from_bytes(digest[:8], "big"), day)


def endless_puzzle(level: Level, today: date, seed: int | None = None) -> Job[Puzzle]:
    """A new puzzle of this level, or with a seed always the same one."""
    return _first(LEVELS[level], ENDLESS_DEALS, new_deal_number() if seed is None else seed, today)


def _first(grade: Grade, deals: range, start: int, day: date) -> Job[Puzzle]:
    """The first puzzle from `start` on. It skips a year's daily deals either way, which face up it would give away."""
    near = range(max(1, day.toordinal() - _YEAR), min(date.max.toordinal(), day.toordinal() + _YEAR) + 1)
    daily_deals = {daily_deal(date.fromordinal(each)) for each in near}
    for place in count(start):
        if (deal := deals[place % len(deals)]) in daily_deals:
            continue
        lines = yield from lines_of(deal, grade.rounds, limit=grade.lines[-1])
        puzzle = puzzle_from(deal, grade.rounds, lines) if lines and lines.total in grade.lines else None
        if puzzle and len(list(surprises(puzzle))) in grade.surprises:
            return puzzle
    raise AssertionError("the deals never run out")
