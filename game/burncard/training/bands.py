"""Grouping the counts into bands, so that rehearsed rounds can stand for the long run.

Within a band, picked shoes have too many of the higher counts, where the bet is at its top and a small error is free.
So bands are as narrow as the evidence allows: a count stands alone once enough shoes have met it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from burncard.planning.plan import BetPlan, CountRow
from burncard.training.evidence import PARTS, RehearsedShoe, RoundsAtCount

BEST_EDGE = 0.011
_LEAST_WEIGHT = 0.005
_SHOES_A_BAND = 10  # with fewer, one shoe at a rarely rehearsed count can outweigh all the rest
_LEAST_MEETINGS = 2  # shoes, with each kind of count that matters
_MATTERS = 0.1  # of the weight of all rounds


class _Meeting(NamedTuple):
    shoe: int  # its place among those given
    weight: float
    sums: RoundsAtCount


class BandColumns(NamedTuple):
    """Sums in units, with a number for each shoe that met the band."""

    met: list[float]  # the weight of its rounds
    lost: list[float]
    extra: list[float]
    planned: list[float]
    made: list[float]


class CountBand(NamedTuple):
    weight: float  # in the long run, for each round dealt
    variance: float  # likewise, of flawless bets
    seen: list[RoundsAtCount]
    shoes: list[int]  # the places of those that met it
    columns: BandColumns


def bands_of(plan: BetPlan, shoes: Sequence[RehearsedShoe]) -> list[CountBand]:
    meetings, bands = _meetings(plan, shoes), []
    for rows in _kinds(plan):
        groups: list[list[CountRow]] = [[]]
        for place, row in enumerate(rows):
            if min(_shoes_at(part, meetings) for part in (groups[-1], rows[place:])) >= _SHOES_A_BAND:
                groups.append([])
            groups[-1].append(row)
        bands += [_band(plan, group, meetings) for group in groups]
    return bands


def has_met_what_matters(plan: BetPlan, shoes: Sequence[RehearsedShoe]) -> bool:
    meetings, least = _meetings(plan, shoes), _MATTERS * _long_run_weight(plan, plan.figures.rows)
    needed = (rows for rows in _kinds(plan) if _long_run_weight(plan, rows) > least)
    return all(_shoes_at(rows, meetings) >= _LEAST_MEETINGS for rows in needed)


def _kinds(plan: BetPlan) -> Iterator[list[CountRow]]:
    """The losing, the good and the best counts, which never share a band. Each begins with its rarest."""
    ranked = sorted(plan.figures.rows, key=lambda row: row.edge)
    for _, rows in groupby(ranked, lambda row: (row.edge > 0, row.edge >= BEST_EDGE)):
        yield sorted(rows, key=lambda row: -abs(row.edge))


def _weight(plan: BetPlan, row: CountRow) -> float:
    """A round weighs what the plan wins from it, in units, since that is about what an error there can lose."""
    return max(_LEAST_WEIGHT, plan.stake(row.at) / plan.unit * row.edge)


def _long_run_weight(plan: BetPlan, rows: Sequence[CountRow]) -> float:
    return sum(row.share * _weight(plan, row) for row in rows)


def _meetings(plan: BetPlan, shoes: Sequence[RehearsedShoe]) -> dict[int, list[_Meeting]]:
    """What was rehearsed at each of the plan's rows."""
    meetings = defaultdict(list)
    for place, shoe in enumerate(shoes):
        for sums in shoe.counts:
            row = plan.row_at(sums.count)
            meetings[row.at].append(_Meeting(place, sums.rounds * _weight(plan, row), sums))
    return meetings


def _shoes_at(rows: Sequence[CountRow], meetings: dict[int, list[_Meeting]]) -> int:
    return len({each.shoe for row in rows for each in meetings[row.at]})


def _band(plan: BetPlan, rows: Sequence[CountRow], meetings: dict[int, list[_Meeting]]) -> CountBand:
    own = [each for row in rows for each in meetings[row.at]]
    shoes = sorted({each.shoe for each in own})
    columns = BandColumns(*([0.0] * len(shoes) for _ in BandColumns._fields))
    for shoe, weight, sums in own:
        amounts = weight, *(parts / PARTS for parts in (sum(sums.lost), sums.extra, sums.planned, sums.made))
        for column, amount in zip(columns, amounts, strict=True):
            column[shoes.index(shoe)] += amount
    variance = sum(row.share * row.variance * (row.boxes * plan.units(row.at)) ** 2 for row in rows)
    return CountBand(_long_run_weight(plan, rows), variance, [each.sums for each in own], shoes, columns)
