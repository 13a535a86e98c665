"""How well the player has decided, as it is saved."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce
from typing import Annotated

from burncard.engine.record import Record
from burncard.strategy.chart import HandKind
from burncard.strategy.grading import MoveGrade
from burncard.training.drills.progress import Count, Tally

RECENT = 1000
EVERY_MOVE = 10_000  # more than any record holds
EVERY_OLD_GAME = 100  # as many as release 1.0's history held
COST_SCALE = 100  # a mistake can cost far less than a tenth

RIGHT, WRONG, NO_DECISION = "+", "-", "."
Verdicts = Annotated[str, re.compile(f"[-+.]{{0,{EVERY_MOVE}}}")]


def verdicts_of(grades: Iterable[MoveGrade | None]) -> str:
    return "".join(NO_DECISION if grade is None else WRONG if grade.mistake else RIGHT for grade in grades)


def tally_of(verdicts: str) -> Tally:
    return reduce(Tally.after, (verdict == RIGHT for verdict in verdicts if verdict != NO_DECISION), Tally())


@dataclass(frozen=True, slots=True)
class Ungraded:
    """A game that was left, or taken back, before its moves from `start` on had been graded."""

    record: Record
    start: Count
    counted: Count = 0  # moves before this one are kept out of the skill figures


@dataclass(frozen=True, slots=True)
class Leak:
    """What mistakes have cost on one row of the chart."""

    part: Annotated[str, ("hard", "soft", "pair")]
    row: Annotated[int, range(1, 22)]
    mistakes: Count
    cost: Count  # in tenths, times COST_SCALE


@dataclass(frozen=True, slots=True)
class Skill:
    """A stretch of decisions at one table. Its tally's streak is the run of right ones at its end."""

    decisions: Tally = field(default_factory=Tally)
    opening_run: Count = 0  # so that a run can be joined to earlier play
    recent: Verdicts = ""  # oldest first
    leaks: tuple[Leak, ...] = ()  # the costliest first
    old_games: Count = 0  # how many of the history's games from before grading are counted, newest first

    @staticmethod
    def of(grades: Iterable[MoveGrade | None]) -> "Skill":
        made = [grade for grade in grades if grade]
        verdicts = verdicts_of(made)
        leaks = [
            Leak(*HandKind.of(decision)[:2], 1, round(cost * decision.bet * COST_SCALE))
            for decision, cost, mistake in made
            if mistake and not decision.about_insurance  # the chart has no row for it
        ]
        return Skill(tally_of(verdicts), len(verdicts.partition(WRONG)[0]), verdicts[-RECENT:], _merged(leaks))

    def then(self, later: "Skill") -> "Skill":
        first, second = self.decisions, later.decisions
        across = first.streak + later.opening_run
        run = across if second.right == second.asked else second.streak
        best_run = max(first.best_streak, second.best_streak, across)
        return Skill(
            Tally(first.asked + second.asked, first.right + second.right, run, best_run),
            across if first.right == first.asked else self.opening_run,
            (self.recent + later.recent)[-RECENT:],
            _merged(self.leaks + later.leaks),
            self.old_games + later.old_games,
        )

    def trend(self, window: int) -> list[float]:
        """The percentage right in each run of so many recent decisions, oldest first."""
        ends = range(window, len(self.recent) + 1)
        return [100 * self.recent.count(RIGHT, end - window, end) / window for end in ends]


def _merged(leaks: Iterable[Leak]) -> tuple[Leak, ...]:
    mistakes, costs = Counter[tuple[str, int]](), Counter[tuple[str, int]]()
    for leak in leaks:
        mistakes[leak.part, leak.row] += leak.mistakes
        costs[leak.part, leak.row] += leak.cost
    return tuple(Leak(*row, mistakes[row], cost) for row, cost in costs.most_common())
