"""Each count's share of the rounds, edge and variance: stored for the presets, and estimated from those for others.

An estimate finds how often each count comes up from the cards alone, and prices differing rules in an endless shoe.
"""

import json
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from burncard.counting.bets import normal_below
from burncard.counting.index_search import interpolate, tag_moments, tilted
from burncard.counting.systems import CountingSystem
from burncard.engine.cards import DECK
from burncard.engine.rules import PRESETS, Rules
from burncard.jobs import Job, cached_job
from burncard.strategy.chart import StrategyChart, column_of, playing_rules
from burncard.strategy.odds.first_round import payout_bonus, round_return
from burncard.strategy.odds.hands import ACE, NORMAL_SHARES, TEN, VALUES
from burncard.strategy.odds.play import BestPlay, ChartPlay
from burncard.strategy.odds.shoe import endless_shoe

CARDS_A_HAND = 2.73  # the dealer's too
_HI_LO_SCALE = len(DECK) * math.sqrt(40 / 52)  # a deck, times the deviation of Hi-Lo's tags
_FURTHEST = 4.5  # deviations
_FEWEST = 10  # cards: a thinner shoe gains no more

# Low cards make long rounds. So a round that starts early for its number has a low count, and one that starts late a
# high one, which matters where the cut card allows only the first. Fitted to the shares in simulations.
_CARDS_A_POINT = 0.26  # more dealt for each tag deviation of running count
_VARIANCE_A_HAND = 0.7  # of the cards dealt, beyond what the count explains

# Of what a rich shoe is worth, the part that is kept if it lasts for the deal but not for the draws. Fitted, as above.
_WORTH_IN_THE_DEAL = 0.7


class FittedLevel(NamedTuple):
    """One count: its share of the rounds dealt, and averages over those."""

    share: float
    richness: float  # about the Hi-Lo true count, whatever the system
    thinning: float  # how much 1 / decks unseen has grown since the shuffle
    thinning_in_round: float  # and how much more it grows between the bet and the play


def levels(rules: Rules, system: CountingSystem, others: int) -> Job[dict[int, FittedLevel]]:
    """By rising count. At each depth, the running count is taken to be normally distributed."""
    size, start, points = len(DECK) * rules.decks, system.start(rules.decks), points_in_one(system)
    mean, deviation = tag_moments(system)
    sums: defaultdict[int, list[float]] = defaultdict(lambda: [0, 0, 0, 0])
    for dealt, (rounds, lean, variance) in _starts_by_depth(rules, others).items():
        left, centre = size - dealt, start + mean * dealt
        likeliest, width = centre + lean * deviation, deviation * math.sqrt(variance) or 1e-9
        low, high = (math.floor((likeliest + side * _FURTHEST * width) * points) for side in (-1, 1))
        counts = [step / points for step in range(low, high + 2)]
        weights = [_bell(running - likeliest, width**2) for running in counts]
        scale, lasting = rounds / sum(weights), _lasting(left, others)
        worth = lasting - (1 - lasting) * left / max(dealt, left)  # the discards lean the other way
        at_bet, at_play = (len(DECK) / max(cards, _FEWEST) for cards in (left, left - 3 - CARDS_A_HAND * others))
        for running, weight in zip(counts, weights, strict=True):
            count = math.floor(running * len(DECK) / left if system.balanced else running)
            totals, share = sums[count], weight * scale
            totals[0] += share
            totals[1] += share * worth * (running - centre) / left * _HI_LO_SCALE / deviation
            totals[2] += share * lasting * (at_bet - 1 / rules.decks)
            totals[3] += share * lasting * (at_play - at_bet)
        yield None
    in_all = sum(totals[0] for totals in sums.values())
    return {
        count: FittedLevel(share / in_all, *(total / share for total in totals))
        for count, (share, *totals) in sorted(sums.items())
        if share
    }


def points_in_one(system: CountingSystem) -> int:
    """The steps that the running count takes from 0 to 1: two for a system with halves."""
    return math.lcm(*(Fraction(tag).limit_denominator(1000).denominator for tag in system.tags))


def chances_at(system: CountingSystem, richness: float) -> list[float]:
    """Of each value, aces to tens."""
    return tilted(NORMAL_SHARES, system, richness * len(DECK) * tag_moments(system)[1] / _HI_LO_SCALE)


def _starts_by_depth(rules: Rules, others: int) -> dict[int, tuple[float, float, float]]:
    """The chance that a round starts after so many cards, and the count's mean and variance then, in tag deviations."""
    size, hands = len(DECK) * rules.decks, others + 2
    sums: defaultdict[int, list[float]] = defaultdict(lambda: [0, 0, 0], {0: [1, 0, 0]})
    for played in range(hands, rules.cut // 2 + 1, hands):
        usual = CARDS_A_HAND * played
        usually_left = max(size - usual, _FEWEST)
        drift = usual * usually_left / (size - 1)  # the running count's variance
        scatter = _CARDS_A_POINT**2 * drift + _VARIANCE_A_HAND * played
        explained, reach = _CARDS_A_POINT**2 * drift / scatter, _FURTHEST * math.sqrt(scatter)
        for dealt in range(max(2 * played, math.ceil(usual - reach)), min(rules.cut, math.ceil(usual + reach))):
            chance, left = _bell(dealt - usual, scatter) / math.sqrt(math.tau * scatter), size - dealt
            lean = explained * (dealt - usual) / _CARDS_A_POINT * left / usually_left
            totals = sums[dealt]
            totals[0] += chance
            totals[1] += chance * lean
            totals[2] += chance * (lean**2 + (1 - explained) * dealt * left / (size - 1))
    return {
        dealt: (chance, leans / chance, squares / chance - (leans / chance) ** 2)
        for dealt, (chance, leans, squares) in sums.items()
    }


def _lasting(left: int, others: int) -> float:
    """How much of a round's worth comes from these cards, and not from the discards that follow if they run out."""
    hands = others + 2
    draws = normal_below((left - CARDS_A_HAND * hands + 0.5) / math.sqrt(hands))
    return _WORTH_IN_THE_DEAL * (left >= 2 * hands - 1) + (1 - _WORTH_IN_THE_DEAL) * draws


def _bell(distance: float, variance: float) -> float:
    return math.exp(-(distance**2) / (2 * variance))


_MANY_CARDS = 10**6


def endless_edges(
    rules: Rules, system: CountingSystem, richnesses: Sequence[float], chart: StrategyChart | None = None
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


def _edge(rules: Rules, chances: list[float], chart: StrategyChart | None) -> Job[float]:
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


FILE = Path(__file__).with_name("by_count.json")
"""Made by `tools.plan_figures`."""

KNOTS = (-2, 2, 6)
"""The richnesses at which two tables' rules are compared."""

MILLIONTHS, HUNDREDTHS = 10**6, 100  # how shares and edges are stored, and how the rest is

_RARE = 0.0005  # counts further out than this share of the rounds are taken together


class _Gains(NamedTuple):
    """At the same count, a few cards are better than many. The first three are edges for each 1 / decks."""

    shoe: float
    unseen: float  # as that has grown since the shuffle
    in_round: float  # and between the bet and the play
    point: float  # for each point of richness beyond those stored


# Fitted to simulations of one to eight decks, 50% to 90% dealt, with up to six other players.
_BY_CHART = _Gains(0.0072, 0.0025, 0, 0.003)
_BY_TRUE_COUNT = _Gains(0.0044, 0.0057, 0.006, 0.0056)
_BY_RUNNING_COUNT = _Gains(0.009, 0.0029, 0.0041, 0.0038)


class CountRow(NamedTuple):
    """For a bet of one unit on one box."""

    at: int  # the count. The first row stands for all lower ones too, and the last for all higher
    share: float
    edge: float
    variance: float


class Figures(NamedTuple):
    rows: tuple[CountRow, ...]
    estimated: bool


def figures_for(rules: Rules, system: CountingSystem, indices: bool, others: int = 0) -> Job[Figures]:
    """At once for a named table with nobody else at it. `indices` includes insurance."""
    name = min(PRESETS, key=lambda name: _distance(rules, PRESETS[name]))
    if others or not same_game(rules, PRESETS[name]):
        return (yield from _estimate(_counters_rules(rules), system, indices, others, name))
    return Figures(_stored_rows(name, system, indices), estimated=False)


def with_rare_counts(figures: Figures, rules: Rules, system: CountingSystem, others: int) -> Job[Figures]:
    """The first and last rows taken apart into the counts that they stand for, for a ramp that changes out there."""
    every, rows = (yield from levels(rules, system, others)), figures.rows
    parted = []
    for row in rows:
        own = {at: level for at, level in every.items() if max(rows[0].at, min(at, rows[-1].at)) == row.at}
        share = sum(level.share for level in own.values())
        usual = sum(level.share * level.richness for level in own.values()) / share
        for at, level in own.items():
            edge = row.edge + _BY_TRUE_COUNT.point * (level.richness - usual)
            parted.append(CountRow(at, row.share * level.share / share, edge, row.variance))
    return figures._replace(rows=tuple(parted))


def same_game(rules: Rules, other: Rules) -> bool:
    """For a counter, at any limits."""
    return _counters_rules(rules) == _counters_rules(other)


def _without_rare(rows: list[CountRow]) -> tuple[CountRow, ...]:
    while len(rows) > 1 and rows[0].share < _RARE:
        rows = [_joined(rows[1], rows[0]), *rows[2:]]
    while len(rows) > 1 and rows[-1].share < _RARE:
        rows = [*rows[:-2], _joined(rows[-2], rows[-1])]
    return tuple(rows)


def _joined(kept: CountRow, other: CountRow) -> CountRow:
    share = kept.share + other.share
    edge = (kept.share * kept.edge + other.share * other.edge) / share
    return CountRow(kept.at, share, edge, (kept.share * kept.variance + other.share * other.variance) / share)


def _counters_rules(rules: Rules) -> Rules:
    """One value for all the tables that are worth the same to a counter."""
    return replace(
        playing_rules(rules),
        blackjack_pays=rules.blackjack_pays,
        insurance=rules.insurance,
        penetration=rules.penetration,
    )


def _distance(rules: Rules, named: Rules) -> float:
    """The decks count for most, as the other rules can be priced."""
    ours, theirs = _counters_rules(rules).to_json(), _counters_rules(named).to_json()
    return 50 * abs(1 / rules.decks - 1 / named.decks) + sum(ours[key] != theirs[key] for key in ours)


@cache
def _stored() -> Any:
    return json.loads(FILE.read_text(encoding="utf-8"))


def _stored_column(name: str, system: CountingSystem, key: str, scale: int) -> list[float]:
    return [int(number) / scale for number in _stored()[name][system.key][key].split()]


def _stored_rows(name: str, system: CountingSystem, indices: bool) -> tuple[CountRow, ...]:
    play = "indices" if indices else "chart"
    shares, edges = (_stored_column(name, system, f"{play} {key}", MILLIONTHS) for key in ("shares", "edges"))
    variances = _stored_column(name, system, f"{play} variances", HUNDREDTHS)
    counts = map(int, _stored_column(name, system, "counts", 1))
    return tuple(map(CountRow._make, zip(counts, shares, edges, variances, strict=True)))


def _shoe_gain(rules: Rules, level: FittedLevel, gains: _Gains) -> float:
    return gains.shoe / rules.decks + gains.unseen * level.thinning + gains.in_round * level.thinning_in_round


@cached_job(limit=16)
def _estimate(rules: Rules, system: CountingSystem, indices: bool, others: int, name: str) -> Job[Figures]:
    """The named table's figures in an equally rich shoe, moved by what the rules that differ are worth there."""
    named, stored = _counters_rules(PRESETS[name]), _stored_rows(name, system, indices)
    gains = _BY_CHART if not indices else _BY_TRUE_COUNT if system.balanced else _BY_RUNNING_COUNT
    shifts = [0.0] * len(KNOTS)
    if replace(rules, decks=named.decks, penetration=named.penetration, insurance=named.insurance) != named:
        ours = yield from endless_edges(rules, system, KNOTS)
        theirs = _stored_column(name, system, "endless edges", MILLIONTHS)
        shifts = [our - their for our, their in zip(ours, theirs, strict=True)]
    insurance = rules.insurance - named.insurance if indices else 0
    by_richness = dict(zip(_stored_column(name, system, "richness", HUNDREDTHS), stored, strict=True))
    places, named_levels = sorted(by_richness), (yield from levels(named, system, 0))
    edges = [row.edge - _shoe_gain(named, named_levels[row.at], gains) for row in map(by_richness.__getitem__, places)]
    variances = [by_richness[place].variance for place in places]
    rows = []
    for count, level in (yield from levels(rules, system, others)).items():
        richness, within = level.richness, max(places[0], min(level.richness, places[-1]))
        edge = (
            interpolate(places, edges, within)
            + gains.point * max(0, richness - within)
            + _shoe_gain(rules, level, gains)
        )
        edge += interpolate(KNOTS, shifts, richness) + insurance * insurance_gain(system, richness)
        rows.append(CountRow(count, level.share, edge, interpolate(places, variances, within)))
    return Figures(_without_rare(rows), estimated=True)
