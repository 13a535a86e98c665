"""What a simulation says about each count, and so what some bets win and risk, and how surely that is known."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from burncard.counting.bets import Bets, Outlook
from burncard.engine.money import TENTHS
from burncard.simulation.run import PricedBets, Totals

USABLE_ROUNDS = 4_000_000
"""These give a ramp within a few percent of the best SCORE."""

PRECISION = 0.02
"""A simulation goes on until the win's standard error is this share of it."""

MOST_ROUNDS = 250_000_000
"""Or until it has played these, which give that precision at a SCORE of 10. A smaller win is not worth the wait."""

_LOSS_PRECISION = 0.05
_RARE = 0.0005  # the counts at either end are taken together until they have this share of the rounds
_USUAL_BEND = 0.001  # how far an edge near the usual count strays from the straight line through them all
_SURE = 3  # standard errors from zero
_RANGE = 2  # standard errors to either side, which hold the truth about 19 times in 20


class CountRow(NamedTuple):
    """The edge and the variance are for each chip staked, on all the boxes together."""

    at: int  # the count. The first row stands for all lower ones too, and the last for all higher
    boxes: int
    rounds: int
    share: float  # of the rounds dealt, those of any walks included
    edge: float
    variance: float

    @property
    def error(self) -> float | None:
        """The standard error of the edge as measured."""
        return math.sqrt(self.variance / (self.rounds - 1)) if self.rounds > 1 else None


@dataclass(frozen=True, eq=False)
class Figures:
    totals: Totals
    rough: bool = False  # played by the chart that stands in until the table's own is worked out

    @property
    def usable(self) -> bool:
        return not self.rough and self.totals.rounds >= USABLE_ROUNDS

    @cached_property
    def measured(self) -> tuple[CountRow, ...]:
        """A row for each count, lowest first."""
        groups = [[count] for count in self.totals.counts]
        least = _RARE * self.totals.rounds
        for end in (0, -1):
            while len(groups) > 1 and sum(self.totals.counts[count].rounds for count in groups[end]) < least:
                rare = groups.pop(end)
                groups[end] += rare
        return tuple(map(self._row, groups))

    @cached_property
    def rows(self) -> tuple[CountRow, ...]:
        """The same with smoothed edges, so that a ramp does not chase noise."""
        rows = self.measured
        if len(rows) < 3:
            return rows
        rounds = sum(row.rounds for row in rows)
        centre = sum(row.rounds * row.at for row in rows) / rounds
        width = sum(row.rounds * (row.at - centre) ** 2 for row in rows) / rounds
        usual = sum(row.rounds * row.edge for row in rows) / rounds
        slope = sum(row.rounds * (row.at - centre) * row.edge for row in rows) / rounds / width
        scatter = sum(row.rounds * row.variance for row in rows) / rounds
        smoothed = []
        # Each edge is drawn toward the line through them all: far while it is uncertain, and not at all in the end.
        for row in rows:
            on_line, bend = usual + slope * (row.at - centre), _USUAL_BEND**2 * (1 + (row.at - centre) ** 2 / width)
            trust = bend / (bend + scatter / row.rounds)
            smoothed.append(row._replace(edge=on_line + trust * (row.edge - on_line)))
        return tuple(smoothed)

    def _row(self, counts: Sequence[int]) -> CountRow:
        every = [self.totals.counts[count] for count in counts]
        rounds = sum(sums.rounds for sums in every)
        edge = sum(sums.net / sums.boxes for sums in every) / rounds / TENTHS
        squares = sum(sums.net_squared / sums.boxes**2 for sums in every) / rounds / TENTHS**2
        return CountRow(counts[0], every[0].boxes, rounds, rounds / self.totals.rounds, edge, max(0, squares - edge**2))


@dataclass(frozen=True)
class BetPlan:
    """A count here is the one that the method bets by."""

    figures: Figures
    bets: Bets
    unit: int = 1  # chips

    def units(self, count: int) -> int:
        """The units to bet on each box at this count, or 0 to sit out."""
        return 0 if self.bets.sits_out(count) else self.bets.ramp.units(count)

    def chips(self, count: int) -> int:
        return self.unit * self.units(count)

    def stake(self, count: int) -> int:
        """The chips on all the boxes together."""
        return self.chips(count) * self.bets.ramp.boxes(count)

    @cached_property
    def priced(self) -> PricedBets:
        return self.figures.totals.priced(self.chips)

    @property
    def outlook(self) -> Outlook:
        return self.priced.outlook

    @property
    def plays(self) -> bool:
        """Whether any round is not sat out."""
        return self.priced.average_bet > 0

    @property
    def too_close(self) -> bool:
        """Whether it is still in doubt if these bets win or lose."""
        return self.plays and (self.priced.error is None or abs(self.outlook.mean) < _SURE * self.priced.error)

    @property
    def wins(self) -> bool:
        return self.outlook.mean > 0 and not self.too_close

    @property
    def rounds_wanted(self) -> int:
        """How long a simulation should be, as far as the one so far can tell."""
        mean, deviation = self.outlook
        if not mean:
            return MOST_ROUNDS if self.plays else 0
        return min(MOST_ROUNDS, round((deviation / mean / (PRECISION if mean > 0 else _LOSS_PRECISION)) ** 2))

    @property
    def sharp(self) -> bool:
        return self.figures.usable and self.figures.totals.rounds >= self.rounds_wanted

    def risk_of_ruin(self, bankroll: float) -> float:
        return self.outlook.risk_of_ruin(bankroll) if self.plays else 0.0

    def risk_range(self, bankroll: float) -> tuple[float, float]:
        """The least and the greatest risk of ruin that the win's error leaves open."""
        (mean, deviation), error = self.outlook, self.priced.error
        if not self.plays or error is None:
            return 0.0, float(self.plays)
        least, most = (Outlook(mean + side * _RANGE * error, deviation).risk_of_ruin(bankroll) for side in (1, -1))
        return least, most

    def row_at(self, count: int) -> CountRow:
        return min(self.figures.rows, key=lambda row: abs(row.at - count))

    def cost_of_bet(self, count: int, chips: int) -> float:
        """What staking so many chips in all at this count gives up, in chips, against the plan's bet.

        It is the win lost at the same risk of ruin, so that too large a bet has a cost as well as too small a one.
        """
        row, (mean, deviation) = self.row_at(count), self.outlook
        caution = mean / deviation**2 if mean > 0 else 0
        planned, made = (bet * row.edge - caution * bet**2 * row.variance / 2 for bet in (self.stake(count), chips))
        return max(0, planned - made)
