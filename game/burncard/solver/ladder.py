"""The ladder: numbered puzzles in chapters of one idea each. `tools.ladder` picks them, and they are stored."""

import json
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from burncard.engine.money import Chips, to_tenths
from burncard.engine.moves import Action
from burncard.solver.puzzle import Puzzle, setup_of

FILE = Path(__file__).with_name("ladder.json")


class Idea(StrEnum):
    """What a chapter teaches, in the order of the chapters."""

    FIT = "fit"
    LEAVE_THE_BUST = "leave_the_bust"
    DOUBLE = "double"
    GIVE_UP_A_HAND = "give_up_a_hand"
    FEED = "feed"
    SPLIT_TO_WIN = "split_to_win"
    SOFT_ACE = "soft_ace"
    SPLIT_TO_USE_UP = "split_to_use_up"
    STEER = "steer"
    GIVE_UP_A_ROUND = "give_up_a_round"


def moves_taught(idea: Idea) -> list[Action]:
    """The moves that this chapter's puzzles offer, and may need."""
    taught = list(Idea)[: list(Idea).index(idea) + 1]
    later = {Idea.DOUBLE: Action.DOUBLE, Idea.SPLIT_TO_WIN: Action.SPLIT}
    return [Action.HIT, Action.STAND, *(move for chapter, move in later.items() if chapter in taught)]


class Chapter(NamedTuple):
    idea: Idea
    numbers: range  # of its puzzles, which count from 1 through the whole ladder
    puzzles: tuple[Puzzle, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    found, first = [], 1
    for idea, rows in json.loads(FILE.read_bytes()).items():
        puzzles = tuple(
            Puzzle(setup_of(deal), rounds, to_tenths(Chips(target)), tuple(map(Action, line.split())), most_cards)
            for deal, rounds, target, most_cards, line in rows
        )
        found.append(Chapter(Idea(idea), range(first, first + len(puzzles)), puzzles))
        first += len(puzzles)
    return tuple(found)


@cache
def ladder() -> dict[int, Puzzle]:
    """Every puzzle by its number. A number may change with the order, so save a puzzle's deal and rounds instead."""
    return dict(enumerate((puzzle for chapter in chapters() for puzzle in chapter.puzzles), 1))


def chapter_of(number: int) -> Chapter:
    return next(chapter for chapter in chapters() if number in chapter.numbers)


def number_of(deal: int, rounds: int | None) -> int | None:
    """The puzzle's number, if it is on the ladder."""
    return next((number for number, each in ladder().items() if (each.deal, each.rounds) == (deal, rounds)), None)
