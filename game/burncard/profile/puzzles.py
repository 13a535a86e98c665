"""What is saved of the puzzles: the stars of each solved one, and the moves of each that is in mid-play."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from burncard.engine.game import Record

Rounds = Annotated[int, range(1, 3)] | None  # None for a whole deal


@dataclass(frozen=True, slots=True)
class PuzzleTry:
    """A puzzle in mid-play. Undoing and restarting change only its moves."""

    record: Record
    rounds: Rounds
    missed: bool = False  # a line has been played to its end, and fell short
    hinted: bool = False
    level: str = ""  # of an endless puzzle
    daily: date | None = None
    begun: date | None = None  # says whether a daily puzzle was under way at midnight


@dataclass(frozen=True, slots=True)
class PuzzleResult:
    deal: int
    rounds: Rounds
    stars: Annotated[int, range(1, 4)]
    daily: date | None = None
    level: str = ""


@dataclass(frozen=True, slots=True)
class PuzzleProgress:
    """Both lists have the latest last."""

    solved: tuple[PuzzleResult, ...] = ()
    tries: tuple[PuzzleTry, ...] = ()
    left_open: PuzzleTry | None = None  # says only which puzzle a reload comes back to: its moves are among the tries

    def result(self, deal: int, rounds: int | None) -> PuzzleResult | None:
        return next((each for each in self.solved if each.deal == deal and each.rounds == rounds), None)

    def try_at(self, setup: Record, rounds: int | None) -> PuzzleTry | None:
        same_deal = (each for each in self.tries if each.record.deal == setup.deal and each.rounds == rounds)
        return next((each for each in same_deal if replace(each.record, moves=()) == setup), None)

    def with_try(self, old: PuzzleTry | None, new: PuzzleTry | None) -> "PuzzleProgress":
        others = tuple(each for each in self.tries if each is not old)
        return replace(self, tries=(*others, new) if new else others)

    def stars_for(self, attempt: PuzzleTry) -> int:
        """A puzzle that has been solved before is not at its first try."""
        return 1 if attempt.hinted else 2 if attempt.missed or self.result(attempt.record.deal, attempt.rounds) else 3

    def with_solved(self, new: PuzzleResult) -> "PuzzleProgress":
        """Solving a puzzle again never takes away a star."""
        if old := self.result(new.deal, new.rounds):
            new = replace(old, stars=max(old.stars, new.stars), daily=old.daily or new.daily)
        return replace(self, solved=(*(each for each in self.solved if each is not old), new))
