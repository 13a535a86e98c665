"""`simulate` against figures from separate programs, and its standard errors against its own scatter.

About five minutes of CPU. It fails if a figure is more than three standard errors out.
"""

import json
import math
import statistics
import sys
from pathlib import Path

from burncard import api
from burncard.counting.bets import Bets, BetStep, Ramp
from burncard.counting.indices import Index, IndexChoices, IndexSheet
from burncard.counting.method import Method
from burncard.counting.systems import HI_LO
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS
from burncard.simulation.run import batches
from burncard.simulation.simulator import Simulator, cores
from tests.counting.test_search import PUBLISHED
from tools.benchmarks.bench_simulate import program_of

DATA = Path(__file__).parents[2] / "tests" / "data"
ROUNDS = 300_000_000
FLAGS = "system", "start", "ramp", "rounding", "resolution", "ace_side_count", "leave_below", "walk"


def games(name):
    return json.loads((DATA / f"{name}.json").read_text())["games"]


def simulate(rules, rounds, seed, **options):
    return api.simulate(rounds, seed, rules, unit=1, jobs=cores(), progress=True, **options)


def compare(what, ours, error, known, known_error=0):
    """Prints, and returns, how many standard errors lie between the two."""
    apart = (ours - known) / math.hypot(error, known_error)
    print(f"{what}: {ours:.4g} ± {error:.2g}, known {known:.4g}: {apart:+.1f} standard errors", flush=True)
    return apart


def compare_wins(what, run, known):
    what = f"{what} (deviation {run.deviation_per_100:.2f}, known {known['deviation_per_100']}), win per 100"
    return compare(what, run.win_per_100, run.win_standard_error, known["win_per_100"], known["win_standard_error"])


def published_method():
    plays = [
        Index(part, row, up, index, Action(move), Action.STAND if part == "pair" else Action.HIT)
        for (part, move), cells in PUBLISHED.items()
        for (row, up), index in cells.items()
    ]
    insuring = Index("insurance", 0, 1, 3, Action.INSURE, Action.DECLINE)
    return Method(known=IndexChoices(sheets=(IndexSheet(HI_LO, None, (insuring, *plays)),)))


def off_the_top(rounds):
    known = next(game["chart_house_edge_percent"] for game in games("house_edges") if game.get("preset") == "classic")
    run = simulate({"preset": "classic", "penetration": 0}, rounds // 3, 1)
    yield compare("classic off the top, house edge %", run.house_edge_percent, run.standard_error_percent, known)


def counting(rounds):
    for seed, game in enumerate(games("counting"), 10):
        play, rules = game["play"], game["rules"]
        options = {} if play == "chart" else {"method": published_method()}
        run = simulate(rules, rounds, seed, ramp="0:1", **options)
        error, theirs = run.standard_error_percent, math.sqrt(rounds / game["rounds"])
        known = game["flat_house_edge_percent"], error * theirs
        yield compare(f"{play}, flat, house edge %", run.house_edge_percent, error, *known)
        rows = {row.count: row for row in run.by_count}
        for known in game["by_count"]:
            row = rows[known["count"]]
            what = f"  at {row.count:+} (share {row.rounds / rounds:.5f}, known {known['share']}), player's edge %"
            error = row.standard_error_percent
            yield compare(what, -row.house_edge_percent, error, known["player_edge_percent"], error * theirs)
        for key, below in (("with_ramp", None), ("sitting_out_below_1", 1)):
            run = simulate(rules, rounds, seed, ramp=game["ramp"], sit_out_below=below, **options)
            yield compare_wins(f"{play}, {key}", run, game[key])


def methods(rounds):
    for seed, game in enumerate(games("methods"), 20):
        run = simulate(game["rules"], rounds, seed, **{flag: game[flag] for flag in FLAGS if flag in game})
        yield compare_wins(game["about"], run, game["result"])


def errors(rounds):
    """The errors take rounds as independent, although those of a shoe are not quite."""
    ramp = Ramp((BetStep(1, 3), BetStep(2, 5, boxes=2), BetStep(3, 8, boxes=2)))
    for table, bets in (("classic", Bets()), ("classic", Bets(ramp)), ("strip", Bets(ramp, 1, -1))):
        simulator = Simulator(program_of(PRESETS[table], Method(bets=bets), 0), compiled=True)
        chips = {count: 0 if bets.sits_out(count) else bets.ramp.units(count) for count in range(-999, 999)}
        runs = [simulator.play([batch]).priced(chips.get) for batch in batches(rounds)]
        ratio = statistics.stdev(run.outlook.mean for run in runs) / statistics.mean(run.error for run in runs)
        what = f"{table}, bets {str(bets.ramp) or 'flat'}: scatter of {len(runs)} runs ÷ their stated error"
        print(f"{what}: {ratio:.3f} ± {ratio / math.sqrt(2 * len(runs)):.3f}", flush=True)


def main(rounds=ROUNDS) -> None:
    worst = max(map(abs, [*off_the_top(rounds), *counting(rounds), *methods(rounds)]))
    print(f"At worst {worst:.1f} standard errors (target: within 3)")
    errors(rounds)
    sys.exit(worst > 3)
