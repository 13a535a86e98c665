"""A ramp in real chips at one table, and what it wins and risks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from burncard.counting.bets import MAX_UNITS, Outlook, Ramp
from burncard.counting.fitted import CountRow, Figures
from burncard.engine.rules import Rules

UNITS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, 100, 150, 200, 250, 500, 1000, 2000, 5000, 10_000)
"""Bets that are easy to make."""

BEARABLE_RUIN = 0.05
TRIP_SHARE = 4  # one part in so many of the bankroll is taken on a trip
_DOUBT = 0.0005  # an estimate may be out by this much in edge ÷ variance, so no bet is raised for less
_FINENESS = 1.04  # between one steepness of ramp that is tried and the next


@dataclass(frozen=True)
class BetPlan:
    """The bets on one box. A count is the true count rounded down, or an unbalanced system's running count."""

    figures: Figures
    ramp: Ramp
    unit: int = 1  # chips
    sit_out_below: int | None = None

    def units(self, count: int) -> int:
        """The units to bet at this count, or 0 to sit out."""
        return 0 if self.sit_out_below is not None and count < self.sit_out_below else self.ramp.units(count)

    def chips(self, count: int) -> int:
        return self.unit * self.units(count)

    @cached_property
    def outlook(self) -> Outlook:
        return _outlook(self.figures.rows, [self.chips(row.at) for row in self.figures.rows])

    @property
    def average_bet(self) -> float:
        """The chips bet in an average round, counting those sat out."""
        return sum(row.share * self.chips(row.at) for row in self.figures.rows)

    @property
    def share_played(self) -> float:
        return sum(row.share for row in self.figures.rows if self.units(row.at))

    def risk_of_ruin(self, bankroll: float) -> float:
        return self.outlook.risk_of_ruin(bankroll) if self.share_played else 0.0

    def row_at(self, count: int) -> CountRow:
        return min(self.figures.rows, key=lambda row: abs(row.at - count))

    def cost_of_bet(self, count: int, chips: int) -> float:
        """What betting so many chips at this count gives up, in chips, against the plan's bet.

        It is the win lost at the same risk of ruin, so that too large a bet has a cost as well as too small a one.
        """
        row, (mean, deviation) = self.row_at(count), self.outlook
        caution = mean / deviation**2 if mean > 0 else 0
        planned, made = (bet * row.edge - caution * bet**2 * row.variance / 2 for bet in (self.chips(count), chips))
        return max(0, planned - made)


def spread_within(rules: Rules, spread: int, unit: int) -> int:
    return max(1, min(spread, rules.max_bet // unit, MAX_UNITS))


@lru_cache(maxsize=32)
def best_ramp(figures: Figures, spread: int, sit_out_below: int | None = None) -> Ramp:
    """The ramp with the highest SCORE: bets in proportion to edge ÷ variance. If none wins, it is flat."""
    rows = figures.rows
    played = [sit_out_below is None or row.at >= sit_out_below for row in rows]
    doubt = _DOUBT if figures.estimated else 0
    worths = [worth if worth > doubt else 0 for worth in _rising_worths(rows)]
    good = [worth for worth in worths if worth > 0]
    best, best_score = [1] * len(rows), 0.0
    for step in range(math.ceil(math.log(spread * good[-1] / good[0], _FINENESS)) + 1 if good else 0):
        steepness = _FINENESS**step / good[-1]
        bets = [max(1, min(round(steepness * worth), spread)) for worth in worths]
        score = _outlook(rows, [bet if plays else 0 for bet, plays in zip(bets, played, strict=True)]).score
        if score > best_score and not math.isclose(score, best_score):  # larger bets of the same shape only tie
            best, best_score = bets, score
    return Ramp.through({row.at: bet for row, bet, plays in zip(rows, best, played, strict=True) if plays})


def _rising_worths(rows: Sequence[CountRow]) -> list[float]:
    """Edge ÷ variance, pooled over any counts where it falls, so that the bets can be learned as rising steps."""
    pools: list[tuple[float, float, int]] = []  # the win, the risk and the number of rows
    for row in rows:
        win, risk, length = row.share * row.edge, row.share * row.variance, 1
        while pools and pools[-1][0] * risk >= win * pools[-1][1]:
            lower = pools.pop()
            win, risk, length = win + lower[0], risk + lower[1], length + lower[2]
        pools.append((win, risk, length))
    return [win / risk for win, risk, length in pools for _ in range(length)]


def suited_unit(rules: Rules, in_units: BetPlan, bankroll: float) -> int:
    """The largest easy unit that keeps the top bet within the limit and the risk bearable, or else the minimum bet."""
    allowed = [unit for unit in UNITS if rules.min_bet < unit <= rules.max_bet // in_units.ramp.top]
    bearable = (unit for unit in allowed if in_units.outlook.risk_of_ruin(bankroll / unit) <= BEARABLE_RUIN)
    return max(bearable, default=rules.min_bet)


def _outlook(rows: Sequence[CountRow], bets: Sequence[int]) -> Outlook:
    mean = squares = 0.0
    for (_, share, edge, variance), bet in zip(rows, bets, strict=True):
        mean += share * bet * edge
        squares += share * bet * bet * (variance + edge * edge)
    return Outlook(mean, math.sqrt(squares - mean * mean))
