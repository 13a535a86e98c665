"""What a count says about the unseen cards, and how often each count comes up.

Richness is a true count that is not rounded: how far the tags of 52 unseen cards fall short of a fresh deck's.
"""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul

from burncard.counting.systems import CountingSystem
from burncard.engine.cards import DECK, full_shoe
from burncard.engine.rules import Rules
from burncard.jobs import Job
from burncard.strategy.edge import estimated_edge
from burncard.strategy.odds.hands import NORMAL_SHARES

_LEAST_PENETRATION = 0.5  # a shoe that is shuffled sooner is hardly worth counting, but still gets sound indices
_DEPTHS = 24
_ON_THE_TABLE = 4  # cards seen by the first decision
_DEVIATIONS = 4.5
_RAREST = 2e-5
_MANY_CARDS = 100_000


@dataclass(frozen=True, slots=True)
class Level:
    count: int  # as the player has it: the true count rounded down, or an unbalanced running count
    share: float  # of decisions
    richness: float  # on average


def tilted(cards: Sequence[float], system: CountingSystem, richness: float) -> list[float]:
    """The expected share of each value among those of these cards that are unseen. Each leans by its tag."""
    shares = [count / sum(cards) for count in cards]
    mean = sum(map(mul, shares, system.tags))
    variance = sum(share * (tag - mean) ** 2 for share, tag in zip(shares, system.tags, strict=True))
    lean = ((system.deck_sum - richness) / len(DECK) - mean) / variance
    leaning = [max(0.0, share * (1 + lean * (tag - mean))) for share, tag in zip(shares, system.tags, strict=True)]
    return [share / sum(leaning) for share in leaning]


def along(places: Sequence[float], values: Sequence[float], place: float) -> float:
    """On the straight line between the two nearest of these rising places."""
    after = max(1, min(bisect(places, place), len(places) - 1))
    slope = (values[after] - values[after - 1]) / (places[after] - places[after - 1])
    return values[after] + slope * (place - places[after])


def tag_moments(system: CountingSystem) -> tuple[float, float]:
    """The mean of a fresh deck's tags, and their deviation."""
    mean, tags = system.deck_sum / len(DECK), zip(NORMAL_SHARES, system.tags, strict=True)
    return mean, math.sqrt(sum(share * (tag - mean) ** 2 for share, tag in tags))


def levels_of(rules: Rules, system: CountingSystem) -> Job[list[Level]]:
    """Lowest first. At each depth the running count is taken to be normally distributed."""
    size, (mean, spread) = rules.decks * len(DECK), tag_moments(system)
    step = 0.5 if any(tag % 1 for tag in system.tags) else 1
    shares: dict[int, float] = defaultdict(float)
    sums: dict[int, float] = defaultdict(float)
    for depth in range(_DEPTHS):
        dealt = max(rules.penetration, _LEAST_PENETRATION) * size * (depth + 0.5) / _DEPTHS
        unseen = size - min(round(dealt) + _ON_THE_TABLE, size - _ON_THE_TABLE)
        centre = system.deck_sum - mean * unseen
        deviation = spread * math.sqrt(unseen * (size - unseen) / (size - 1))
        reach = _DEVIATIONS * deviation
        for steps in range(round((centre - reach) / step), round((centre + reach) / step) + 1):
            running = steps * step
            chance = math.exp(-(((running - centre) / deviation) ** 2) / 2) * step / (deviation * math.sqrt(math.tau))
            count = system.count_from(running, unseen)
            shares[count] += chance / _DEPTHS
            sums[count] += chance / _DEPTHS * (running - centre) * len(DECK) / unseen
        yield None
    return [Level(count, share, sums[count] / share) for count, share in sorted(shares.items()) if share > _RAREST]


def key_count(rules: Rules, system: CountingSystem) -> Job[int | None]:
    """The least count at which the player has the edge, or None if there is none."""
    fresh = Level(system.count(full_shoe(rules.decks), rules.decks), 1, 0)
    for level in (yield from levels_of(rules, system)) if rules.penetration else [fresh]:
        unseen = tuple(round(_MANY_CARDS * share) for share in tilted(full_shoe(1), system, level.richness))
        if (yield from estimated_edge(rules, unseen)) > 0:
            return level.count
        yield None
    return None
