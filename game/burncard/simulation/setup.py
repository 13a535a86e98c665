"""What a simulation plays, and how it is cut up.

A run is cut into batches, each with its own shuffles from the seed, and their tallies are whole numbers. So they may
be played anywhere and added in any order, and the result is the same.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from burncard.counting.bets import Ramp
from burncard.counting.indices import IndexSet
from burncard.counting.systems import SYSTEMS, CountingSystem
from burncard.engine.cards import MAX_DEAL
from burncard.engine.rules import Rules
from burncard.strategy.chart import StrategyChart

BATCH_ROUNDS = 10_000


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    chart: StrategyChart
    seed: int
    system: CountingSystem = SYSTEMS["hi-lo"]
    spread: int = 1  # without a ramp, bets rise evenly to this many units; 1 bets flat
    unit: int = 1  # chips
    boxes: int = 1
    insure: bool = False  # without indices, from a Hi-Lo true count of +3 or its like
    indices: IndexSet | None = None
    ramp: Ramp | None = None
    others: int = 0  # they play by the chart
    sit_out_below: int | None = None  # the round is dealt as if the player had played


class Batch(NamedTuple):
    number: int
    rounds: int


def batches(rounds: int) -> Iterator[Batch]:
    for number, played in enumerate(range(0, rounds, BATCH_ROUNDS)):
        yield Batch(number, min(BATCH_ROUNDS, rounds - played))


def deal_source(seed: int, batch: Batch) -> random.Random:
    return random.Random(f"{seed}/{batch.number}")


def next_deal(source: random.Random) -> int:
    return int(source.random() * (MAX_DEAL + 1))
