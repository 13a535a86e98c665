"""Generates the bet plan's stored figures: `python -m tools.plan_figures`.

Each of 120 ways to play is simulated, in about 90 minutes of CPU. What a real shoe adds to an endless one is nearly the
same for all of them, so that difference is then fitted to all, which takes out much of the noise that is left.
"""

import hashlib
import json
import pickle
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, groupby, product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from burncard.counting.fitted import (
    FILE,
    HUNDREDTHS,
    KNOTS,
    MILLIONTHS,
    CountRow,
    endless_edges,
    insurance_gain,
    levels,
)
from burncard.counting.index_search import indices_for, interpolate
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.simulation.setup import Setup
from burncard.simulation.simulator import tallies
from burncard.simulation.tables import tables_for
from burncard.simulation.tally import RunTotals, Sums
from burncard.strategy.chart import chart_for

PLAYS = ("chart", "indices")
_KEPT = Path("build/by_count")  # finished runs, by a digest of their tables
_MILLIONS_OF_ROUNDS = {  # the thinner a counter's edge, the more it takes to know the win to about 1.3%
    "classic": 60,
    "european": 80,
    "downtown": 120,
    "strip": 200,
    "six_deck_surrender": 250,
    "six_deck": 400,
    "eight_deck_surrender": 400,
    "single_deck": 500,
    "european_shoe": 600,
    "eight_deck": 800,
}
_RARE = 0.0005
_CURVE_KNOTS = (-15, -7, -3, 0, 3, 6, 10, 16)

# How far the difference is expected to vary at one deck, from all that it may depend on. It goes as 1 / decks.
_SCATTER = {
    (): 0.01,
    ("play",): 0.003,
    ("table",): 0.0015,
    ("system", "play"): 0.0015,
    ("table", "system", "play"): 0.0004,
}
_COUNT_SCATTER = 0.001
_SMOOTHNESS = 6  # in richness


class Run(NamedTuple):
    table: str
    system: str
    play: str


class Point(NamedTuple):
    run: Run
    row: CountRow  # as simulated
    rounds: int
    richness: float
    endless_edge: float


def simulated(run: Run) -> RunTotals:
    rules, system = PRESETS[run.table], SYSTEMS[run.system]
    indices = finish(indices_for(rules, system)) if run.play == "indices" else None
    setup = Setup(rules, finish(chart_for(rules)), int(_digest(run), 16) % 10**15, system, indices=indices)
    rounds = _MILLIONS_OF_ROUNDS[run.table] * 10**6
    kept = _KEPT / _digest((setup.seed, rounds, tables_for(setup)))
    if not kept.exists():
        print(*run, flush=True)
        tally = RunTotals()
        for part in tallies(setup, rounds):
            tally.merge(part)
        _KEPT.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(pickle.dumps(tally))
    loaded: RunTotals = pickle.loads(kept.read_bytes())
    return loaded


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def points_of(run: Run) -> list[Point]:
    rules, system, tally = PRESETS[run.table], SYSTEMS[run.system], simulated(run)
    expected = finish(levels(rules, system, 0))
    counts = [count for count, level in expected.items() if level.share >= _RARE]
    curve = finish(
        endless_edges(rules, system, _CURVE_KNOTS, finish(chart_for(rules)) if run.play == "chart" else None)
    )
    grouped = {count: Sums() for count in counts}
    for count, sums in tally.by_floor.items():
        grouped[min(counts, key=lambda kept: abs(kept - count))].merge(sums)
    points = []
    for count, sums in grouped.items():
        near = [level for at, level in expected.items() if min(counts, key=lambda kept: abs(kept - at)) == count]
        richness = sum(level.share * level.richness for level in near) / sum(level.share for level in near)
        edge = interpolate(_CURVE_KNOTS, curve, richness)
        if run.play == "indices" and rules.insurance:
            edge += insurance_gain(system, richness)
        row = CountRow(
            count, sums.trials / tally.rounds, sums.edge, sums.net_squared / sums.stake_squared - sums.edge**2
        )
        points.append(Point(run, row, sums.trials, richness, edge))
    return points


def fitted_edges(points: list[Point]) -> list[float]:
    """By Gaussian-process regression of the simulated edge less the endless one."""
    rows = [point.row for point in points]
    decks = np.array([PRESETS[point.run.table].decks for point in points])
    richness, endless = np.array([(point.richness, point.endless_edge) for point in points]).T
    prior = np.zeros((len(points), len(points)))
    for names, scatter in _SCATTER.items():
        kinds = np.unique(
            [repr([getattr(point.run, name) for name in names]) for point in points], return_inverse=True
        )[1]
        prior += scatter**2 * np.equal.outer(kinds, kinds)
    prior *= 0.5 + 0.5 * np.exp(-((np.subtract.outer(richness, richness) / _SMOOTHNESS) ** 2) / 2)
    prior += _COUNT_SCATTER**2 * np.eye(len(points))
    prior /= np.outer(decks, decks)
    noise = np.diag([point.row.variance / point.rounds for point in points])
    differences = np.array([row.edge for row in rows]) - endless
    return list(endless + prior @ np.linalg.solve(prior + noise, differences))


def _column(numbers: list[float], scale: int) -> str:
    return " ".join(str(round(number * scale)) for number in numbers)


def main() -> None:
    stored: dict[str, dict[str, object]] = {name: {"rules": rules.to_json()} for name, rules in PRESETS.items()}
    columns: dict[tuple[str, str], dict[str, str]] = {}
    for shoes in (True, False):
        tables = [name for name, rules in PRESETS.items() if (rules.decks > 2) == shoes]
        with ProcessPoolExecutor() as pool:
            points = list(chain(*pool.map(points_of, map(Run._make, product(tables, SYSTEMS, PLAYS)))))
        for run, pairs in groupby(zip(points, fitted_edges(points), strict=True), lambda pair: pair[0].run):
            own, edges = zip(*pairs, strict=True)
            columns.setdefault((run.table, run.system), {}).update(
                {
                    "counts": _column([point.row.at for point in own], 1),
                    "richness": _column([point.richness for point in own], HUNDREDTHS),
                    f"{run.play} shares": _column([point.row.share for point in own], MILLIONTHS),
                    f"{run.play} edges": _column(list(edges), MILLIONTHS),
                    f"{run.play} variances": _column([point.row.variance for point in own], HUNDREDTHS),
                }
            )
    for (table, system), made in columns.items():
        endless = finish(endless_edges(PRESETS[table], SYSTEMS[system], KNOTS))
        stored[table][system] = made | {"endless edges": _column(endless, MILLIONTHS)}
    FILE.write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")
    print(f"Wrote {FILE}")


if __name__ == "__main__":
    main()
