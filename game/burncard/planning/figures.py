"""What a simulation says about each count: its share of the rounds, the edge and the variance."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from burncard.engine.money import TENTHS
from burncard.simulation.totals import Totals

USABLE_ROUNDS = 4_000_000
"""These give a ramp within a few percent of the best SCORE."""

_RARE = 0.0005  # the counts at either end are taken together until they have this share of the rounds
_USUAL_BEND = 0.001  # how far an edge near the usual count strays from the straight line through them all


class CountRow(NamedTuple):
    """The edge and the variance are for each chip staked, on all the boxes together."""

    at: int  # the count. The first row stands for all lower ones too, and the last for all higher
    boxes: int
    rounds: int
    share: float  # of the rounds dealt, those of any walks included
    edge: float
    variance: float

    @property
    def error(self) -> float | None:
        """The standard error of the edge as measured."""
        return math.sqrt(self.variance / (self.rounds - 1)) if self.rounds > 1 else None


@dataclass(frozen=True, eq=False)
class Figures:
    totals: Totals
    rough: bool = False  # played by the chart that stands in until the table's own is worked out

    @property
    def usable(self) -> bool:
        return not self.rough and self.totals.rounds >= USABLE_ROUNDS

    @cached_property
    def measured(self) -> tuple[CountRow, ...]:
        """A row for each count, lowest first."""
        groups = [[count] for count in self.totals.counts]
        least = _RARE * self.totals.rounds
        for end in (0, -1):
            while len(groups) > 1 and sum(self.totals.counts[count].rounds for count in groups[end]) < least:
                rare = groups.pop(end)
                groups[end] += rare
        return tuple(map(self._row, groups))

    @cached_property
    def rows(self) -> tuple[CountRow, ...]:
        """The same with smoothed edges, so that a ramp does not chase noise."""
        return _smoothed(self.measured)

    def _row(self, counts: Sequence[int]) -> CountRow:
        every = [self.totals.counts[count] for count in counts]
        rounds = sum(sums.rounds for sums in every)
        edge = sum(sums.net / sums.boxes for sums in every) / rounds / TENTHS
        squares = sum(sums.net_squared / sums.boxes**2 for sums in every) / rounds / TENTHS**2
        return CountRow(counts[0], every[0].boxes, rounds, rounds / self.totals.rounds, edge, max(0, squares - edge**2))


def _smoothed(rows: Sequence[CountRow]) -> tuple[CountRow, ...]:
    """Each edge is drawn toward the line through them all: far while it is uncertain, and not at all in the end."""
    if len(rows) < 3:
        return tuple(rows)
    rounds = sum(row.rounds for row in rows)
    centre = sum(row.rounds * row.at for row in rows) / rounds
    width = sum(row.rounds * (row.at - centre) ** 2 for row in rows) / rounds
    usual = sum(row.rounds * row.edge for row in rows) / rounds
    slope = sum(row.rounds * (row.at - centre) * row.edge for row in rows) / rounds / width
    scatter = sum(row.rounds * row.variance for row in rows) / rounds
    smoothed = []
    for row in rows:
        on_line, bend = usual + slope * (row.at - centre), _USUAL_BEND**2 * (1 + (row.at - centre) ** 2 / width)
        trust = bend / (bend + scatter / row.rounds)
        smoothed.append(row._replace(edge=on_line + trust * (row.edge - on_line)))
    return tuple(smoothed)
