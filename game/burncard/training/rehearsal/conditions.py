"""What a rehearsal holds the player to: a table, a system, its indices and a bet plan."""

from dataclasses import dataclass
from typing import NamedTuple

from burncard.counting.indices import Indices
from burncard.counting.plan import BetPlan
from burncard.counting.systems import CountingSystem
from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.engine.rules import Rules
from burncard.strategy.chart import Chart
from burncard.training.drills.true_count import true_counts_by_eye


class Position(NamedTuple):
    shoe: int
    round: int  # counted from 1 over all the shoes
    running: float
    unseen: int
    out_of_tray: int  # the unseen cards, and those still lying on the table


@dataclass(frozen=True, eq=False)
class Conditions:
    rules: Rules
    others: int
    system: CountingSystem
    chart: Chart
    indices: Indices
    plan: BetPlan

    @property
    def flat(self) -> bool:
        """No count changes the bet, so betting is not put to the test."""
        return len({self.bet(row.at) for row in self.plan.figures.rows}) == 1

    def count(self, at: Position, drift: float = 0) -> int:
        """Exactly, for someone whose running count is out by `drift`."""
        return self.system.count_from(at.running + drift, at.unseen)

    def by_eye(self, running: float, unseen: int) -> range:
        if self.system.balanced:
            return true_counts_by_eye(running, unseen, self.rules.decks)
        count = self.system.count_from(running, unseen)
        return range(count, count + 1)

    def fair_counts(self, at: Position, drift: float = 0) -> list[int]:
        """By any fair reading of the tray, with or without an allowance for the cards on the table."""
        return [count for left in (at.unseen, at.out_of_tray) for count in self.by_eye(at.running + drift, left)]

    def bet(self, count: int) -> int:
        """The player keeps their seat, so where the plan sits out they make its least bet."""
        return self.plan.unit * self.plan.ramp.units(count)

    def move(self, decision: Decision, count: int) -> Action:
        return self.indices.action(self.chart, decision.cards, decision.up, decision.legal, count)
