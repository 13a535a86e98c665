"""The sums that a simulation keeps, in whole tenths, and the statistics drawn from them."""

import math
from collections import defaultdict
from dataclasses import dataclass, field

from burncard.counting.bets import Outlook
from burncard.engine.money import TENTHS

COUNT_LIMIT = 8
"""`by_count` goes by the true count without its fraction, up to this, or by an unbalanced running count."""


@dataclass(slots=True)
class Sums:
    """Running sums over trials that each have a stake (the opening bets) and a net."""

    trials: int = 0
    stake: int = 0
    net: int = 0
    stake_squared: int = 0
    stake_by_net: int = 0
    net_squared: int = 0

    def merge(self, other: "Sums") -> None:
        self.trials += other.trials
        self.stake += other.stake
        self.net += other.net
        self.stake_squared += other.stake_squared
        self.stake_by_net += other.stake_by_net
        self.net_squared += other.net_squared

    @property
    def edge(self) -> float:
        """The player's edge, as a fraction of the stakes."""
        return self.net / self.stake

    @property
    def standard_error(self) -> float | None:
        """The standard error of the edge, which is a ratio of two sums. One trial gives no measure of it."""
        if self.trials < 2 or not self.stake:
            return None
        scatter = (
            self.net_squared * self.stake**2
            - 2 * self.stake_by_net * self.net * self.stake
            + self.stake_squared * self.net**2
        )
        return math.sqrt(scatter * self.trials / (self.trials - 1)) / self.stake**2


@dataclass(slots=True)
class RunTotals:
    """All that is kept of the rounds played."""

    by_count: defaultdict[int, Sums] = field(default_factory=lambda: defaultdict(Sums))  # a trial is a round
    shoes: Sums = field(default_factory=Sums)  # rounds of one shoe are not independent, but shoes are
    by_floor: defaultdict[int, Sums] = field(default_factory=lambda: defaultdict(Sums))  # as a ramp counts

    def sums_at(self, count: float, balanced: bool) -> tuple[Sums, Sums]:
        """The two that a round at this count belongs in."""
        whole = max(-COUNT_LIMIT, min(int(count), COUNT_LIMIT)) if balanced else int(count)
        return self.by_count[whole], self.by_floor[math.floor(count)]

    def merge(self, other: "RunTotals") -> None:
        self.shoes.merge(other.shoes)
        for ours, theirs in ((self.by_count, other.by_count), (self.by_floor, other.by_floor)):
            for count, sums in theirs.items():
                ours[count].merge(sums)

    @property
    def rounds(self) -> int:
        return sum(sums.trials for sums in self.by_count.values())

    @property
    def average_bet(self) -> float:
        """The average is in chips a round, as are the mean and the deviation."""
        return self.shoes.stake / self.rounds / TENTHS

    @property
    def mean(self) -> float:
        return self.shoes.net / self.rounds / TENTHS

    @property
    def deviation(self) -> float:
        squares = sum(sums.net_squared for sums in self.by_count.values())
        return math.sqrt(squares * self.rounds - self.shoes.net**2) / self.rounds / TENTHS

    @property
    def outlook(self) -> Outlook:
        return Outlook(self.mean, self.deviation)
