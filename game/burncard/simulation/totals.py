"""What a simulation keeps of its rounds, and the statistics drawn from that.

The sums are for one unit on each box, at every count, so any units and any sitting out can be priced from one run.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from burncard.counting.bets import Outlook
from burncard.engine.money import TENTHS


class CountSums(NamedTuple):
    """The rounds that began at one betting count."""

    boxes: int
    rounds: int
    net: int  # of all the boxes together, in tenths of a unit
    net_squared: int


class PricedBets(NamedTuple):
    """What some bets come to, in chips a round dealt."""

    outlook: Outlook
    error: float | None  # the standard error of the outlook's mean; a single shoe gives no measure of it
    average_bet: float


@dataclass(frozen=True)
class Totals:
    """Totals of one table and method, from different shuffles, may be added."""

    counts: Mapping[int, CountSums] = field(default_factory=dict)  # those that have come up, lowest first
    walked: int = 0  # rounds spent on the way to a fresh shoe
    shoes: int = 0

    def __add__(self, other: "Totals") -> "Totals":
        counts = dict(self.counts)
        for count, more in other.counts.items():
            boxes, rounds, net, net_squared = counts.get(count, (more.boxes, 0, 0, 0))
            counts[count] = CountSums(boxes, rounds + more.rounds, net + more.net, net_squared + more.net_squared)
        return Totals(dict(sorted(counts.items())), self.walked + other.walked, self.shoes + other.shoes)

    @property
    def rounds(self) -> int:
        """The rounds dealt, those of the walks included."""
        return self.walked + sum(sums.rounds for sums in self.counts.values())

    def priced(self, chips_at: Callable[[int], int]) -> PricedBets:
        """The result of betting so many chips on each box at each count, where 0 sits out."""
        rounds, staked, net, net_squared = self.rounds, 0, 0, 0
        if not rounds:
            return PricedBets(Outlook(0, 0), None, 0)
        for count, sums in self.counts.items():
            chips = chips_at(count)
            staked += chips * sums.boxes * sums.rounds
            net += chips * sums.net
            net_squared += chips**2 * sums.net_squared
        deviation = math.sqrt(net_squared * rounds - net**2) / rounds / TENTHS
        error = deviation / math.sqrt(rounds - 1) if self.shoes > 1 else None
        return PricedBets(Outlook(net / rounds / TENTHS, deviation), error, staked / rounds)

    def to_json(self) -> list[list[int]]:
        return [[self.walked, self.shoes], *([count, *sums] for count, sums in self.counts.items())]

    @staticmethod
    def from_json(saved: object) -> "Totals":
        """Raises ValueError for anything that no simulation could have saved."""
        if not isinstance(saved, list) or not all(isinstance(row, list) for row in saved):
            raise ValueError("totals must be rows of numbers")
        if any(type(number) is not int or abs(number) >= 2**63 for row in saved for number in row):
            raise ValueError("totals must be whole numbers")
        (walked, shoes), *rows = saved
        counts = {count: CountSums(boxes, rounds, net, squared) for count, boxes, rounds, net, squared in sorted(rows)}
        if walked < 0 or any(min(boxes, n) < 1 or squared * n < net**2 for boxes, n, net, squared in counts.values()):
            raise ValueError("these totals are impossible")
        totals = Totals(counts, walked, shoes)
        if not 0 <= shoes <= totals.rounds:
            raise ValueError("every shoe has a round")
        return totals
