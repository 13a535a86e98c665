"""A run of the simulator: what it plays, how it is cut up, and the totals that it gives back.

A run is cut into batches, each with its own shuffles from the seed, and their totals are whole numbers. So they may
be played anywhere and added in any order, and the result is the same.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from burncard.counting.bets import WALK, Bets, Outlook
from burncard.counting.method import Method
from burncard.engine.money import TENTHS
from burncard.engine.rules import Rules
from burncard.simulation.loop import BY_COUNT, REACH, SHOES, WALKED, Lookups, LoopRules

BATCH_ROUNDS = 50_000
"""A batch ends in mid-shoe, and so has slightly too few late rounds. At this length that costs 0.02% of a win."""

FIRST_ROUNDS = 5_000  # in the first batch for a screen, so that it has something to show at once
PAUSE_SECONDS = 1  # a screen's run rests once nobody has asked for its totals for this long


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
    """Sums for one unit on each box at every count, so that any units and any sitting out can be priced from one run.

    Totals of one table and method, from different shuffles, may be added.
    """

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


class Trial(NamedTuple):
    """All that decides which cards are dealt and how they are played. Units, sitting out and limits do not."""

    rules: Rules
    others: int
    method: Method

    @staticmethod
    def of(rules: Rules, others: int, method: Method) -> "Trial":
        leave_below = method.bets.leave_below
        bets = Bets(method.bets.ramp.flat, None, leave_below, WALK if leave_below is None else method.bets.walk)
        return Trial(rules.at_limits_of(Rules()), others, replace(method, bets=bets))


class Program(NamedTuple):
    """A trial as the loop takes it. It holds only whole numbers, so it can go to a Web Worker as JSON."""

    game: LoopRules
    tables: Lookups
    seed: tuple[int, int]

    def totals(self, sums: Sequence[int]) -> Totals:
        """Read the sums that the loop has kept."""
        places = zip(range(-REACH, REACH + 1), self.tables.boxes_at, range(BY_COUNT, len(sums), 3), strict=True)
        counts = {count: CountSums(boxes, *map(int, sums[at : at + 3])) for count, boxes, at in places if sums[at]}
        return Totals(counts, int(sums[WALKED]), int(sums[SHOES]))


class Run(Protocol):
    """A simulation that goes on beside the game. It rests whenever nobody has asked for its totals for a second."""

    @property
    def failed(self) -> bool:
        """Its workers could not start, or were ended from outside, so no more totals will come."""

    def totals(self) -> Totals:
        """The totals so far. They are empty at first."""

    def stop(self) -> None:
        """End its workers. The totals stay as they are."""


class Batch(NamedTuple):
    number: int
    rounds: int


def batches(rounds: int) -> Iterator[Batch]:
    for number, played in enumerate(range(0, rounds, BATCH_ROUNDS)):
        yield Batch(number, min(BATCH_ROUNDS, rounds - played))
