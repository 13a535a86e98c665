"""The sums that a simulation keeps, in whole tenths, and the statistics drawn from them."""

import math
from collections import defaultdict
from dataclasses import astuple, dataclass, field

from game.engine.money import TENTHS


@dataclass(slots=True)
class Sums:
    """Over trials that each have a stake (the opening bets) and a net."""

    trials: int = 0
    stake: int = 0
    net: int = 0
    stake_squared: int = 0
    stake_by_net: int = 0
    net_squared: int = 0

    def add(self, stake: int, net: int) -> None:
        self.trials += 1
        self.stake += stake
        self.net += net
        self.stake_squared += stake * stake
        self.stake_by_net += stake * net
        self.net_squared += net * net

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    @property
    def edge(self) -> float:
        """The player's, as a fraction of the stakes."""
        return self.net / self.stake

    @property
    def standard_error(self) -> float | None:
        """Of the edge, which is a ratio of two sums. One trial gives no measure of it."""
        if self.trials < 2:
            return None
        scatter = (
            self.net_squared * self.stake**2
            - 2 * self.stake_by_net * self.net * self.stake
            + self.stake_squared * self.net**2
        )
        return math.sqrt(scatter * self.trials / (self.trials - 1)) / self.stake**2


@dataclass(slots=True)
class Tally:
    by_count: defaultdict[int, Sums] = field(default_factory=lambda: defaultdict(Sums))  # a trial is a round
    shoes: Sums = field(default_factory=Sums)  # rounds of one shoe are not independent, but shoes are

    def merge(self, other: "Tally") -> None:
        self.shoes += other.shoes
        for count, sums in other.by_count.items():
            self.by_count[count] += sums

    @property
    def rounds(self) -> int:
        return sum(sums.trials for sums in self.by_count.values())

    @property
    def average_bet(self) -> float:
        """In chips a round, as are the mean and the deviation."""
        return self.shoes.stake / self.rounds / TENTHS

    @property
    def mean(self) -> float:
        return self.shoes.net / self.rounds / TENTHS

    @property
    def deviation(self) -> float:
        squares = sum(sums.net_squared for sums in self.by_count.values())
        return math.sqrt(squares * self.rounds - self.shoes.net**2) / self.rounds / TENTHS

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing so many chips in endless play, taking the bankroll as a random walk."""
        if self.mean <= 0:
            return 1.0
        return math.exp(-2 * self.mean * bankroll / self.deviation**2) if self.deviation else 0.0
