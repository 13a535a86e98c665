"""The player's edge as a shoe grows richer, priced in an endless shoe: a real table's in shape, but not in level."""

from collections.abc import Sequence
from dataclasses import replace

from burncard.counting.betting.counts import chances_at
from burncard.counting.systems import CountingSystem
from burncard.engine.rules import Rules
from burncard.jobs import Job
from burncard.strategy.chart import Chart, column_of
from burncard.strategy.odds.first_round import payout_bonus, round_return
from burncard.strategy.odds.hands import ACE, TEN, VALUES
from burncard.strategy.odds.play import BestPlay, ChartPlay
from burncard.strategy.odds.short_shoe import endless_shoe
from burncard.strategy.stored import playing_rules

_MANY_CARDS = 10**6


def endless_edges(
    rules: Rules, system: CountingSystem, richnesses: Sequence[float], chart: Chart | None = None
) -> Job[list[float]]:
    """By the chart if there is one, or else with best play. Without insurance."""
    # Splitting again is most of the work and worth little, so it is priced only once.
    simple = replace(rules, max_split_hands=min(rules.max_split_hands, 2))
    edges = []
    for richness in richnesses:
        edges.append((yield from _edge(simple, chances_at(system, richness), chart)))
    if simple == rules:
        return edges
    middle = len(edges) // 2
    resplits = (yield from _edge(rules, chances_at(system, richnesses[middle]), chart)) - edges[middle]
    return [edge + resplits for edge in edges]


def insurance_gain(system: CountingSystem, richness: float) -> float:
    chances = chances_at(system, richness)
    return chances[ACE - 1] * max(0, 3 * chances[TEN - 1] - 1) / 2


def _edge(rules: Rules, chances: list[float], chart: Chart | None) -> Job[float]:
    playing = playing_rules(rules)
    edge = payout_bonus(rules.blackjack_pays, [chance * _MANY_CARDS for chance in chances])
    for up in VALUES:
        shoe = endless_shoe(chances, up, rules.hit_soft_17)
        if chart:
            column = column_of(chart, up)
            net = yield from round_return(ChartPlay(shoe, playing, column.totals), column.pairs)
        else:
            net = yield from round_return(BestPlay(shoe, playing))
        edge += chances[up - 1] * net
    return edge
