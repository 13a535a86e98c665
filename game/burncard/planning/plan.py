"""Bets in real chips at one table, what they win and risk, and how surely that is known."""

from dataclasses import dataclass
from functools import cached_property

from burncard.counting.bets import Bets, Outlook
from burncard.planning.figures import CountRow, Figures
from burncard.simulation.totals import PricedBets

PRECISION = 0.02
"""A simulation goes on until the win's standard error is this share of it."""

MOST_ROUNDS = 250_000_000
"""Or until it has played these, which give that precision at a SCORE of 10. A smaller win is not worth the wait."""

_LOSS_PRECISION = 0.05
_SURE = 3  # standard errors from zero
_RANGE = 2  # standard errors to either side, which hold the truth about 19 times in 20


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

    @property
    def score_error(self) -> float:
        mean, error = self.outlook.mean, self.priced.error or 0
        return 2 * self.outlook.score * error / mean if mean > 0 else 0.0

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
