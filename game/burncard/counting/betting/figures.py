"""Each count's share of the rounds, edge and variance: stored for the presets, and estimated from those for others."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from burncard.cache import cached_job
from burncard.counting.betting.counts import Level, levels
from burncard.counting.betting.endless import endless_edges, insurance_gain
from burncard.counting.indices.counts import along
from burncard.counting.systems import CountingSystem
from burncard.engine.rules import PRESETS, Rules
from burncard.jobs import Job
from burncard.strategy.stored import playing_rules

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
        return (yield from _estimate(_essence(rules), system, indices, others, name))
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
    return _essence(rules) == _essence(other)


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


def _essence(rules: Rules) -> Rules:
    """One value for all the tables that are worth the same to a counter."""
    return replace(
        playing_rules(rules),
        blackjack_pays=rules.blackjack_pays,
        insurance=rules.insurance,
        penetration=rules.penetration,
    )


def _distance(rules: Rules, named: Rules) -> float:
    """The decks count for most, as the other rules can be priced."""
    ours, theirs = _essence(rules).to_json(), _essence(named).to_json()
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


def _shoe_gain(rules: Rules, level: Level, gains: _Gains) -> float:
    return gains.shoe / rules.decks + gains.unseen * level.thinning + gains.in_round * level.thinning_in_round


@cached_job(limit=16)
def _estimate(rules: Rules, system: CountingSystem, indices: bool, others: int, name: str) -> Job[Figures]:
    """The named table's figures in an equally rich shoe, moved by what the rules that differ are worth there."""
    named, stored = _essence(PRESETS[name]), _stored_rows(name, system, indices)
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
        edge = along(places, edges, within) + gains.point * max(0, richness - within) + _shoe_gain(rules, level, gains)
        edge += along(KNOTS, shifts, richness) + insurance * insurance_gain(system, richness)
        rows.append(CountRow(count, level.share, edge, along(places, variances, within)))
    return Figures(_without_rare(rows), estimated=True)
