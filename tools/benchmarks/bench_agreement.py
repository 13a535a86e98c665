"""The simulator against figures known from outside. About three minutes of CPU."""

import json
import math
from pathlib import Path

from burncard import api
from burncard.simulation.simulator import cores

DATA = Path(__file__).parents[1] / "data"
ROUNDS = 300_000_000


def simulate(rules, rounds=ROUNDS, **options):
    return api.simulate(rounds, 1, rules, unit=1, jobs=cores(), progress=True, **options)


def report(what, ours, error, known, known_error=0, target="within 3"):
    apart = (ours - known) / math.hypot(error, known_error)
    print(
        f"{what}: {ours:.4g} ± {error:.2g}, known {known:.4g}: {apart:+.1f} standard errors (target: {target})",
        flush=True,
    )


def main(rounds=ROUNDS) -> None:
    games = json.loads((DATA / "house_edges.json").read_text())["games"]
    known = next(game["chart_house_edge_percent"] for game in games if game.get("preset") == "classic")
    run = simulate({"preset": "classic", "penetration": 0}, rounds // 10)
    report("classic off the top, house edge %", run.house_edge_percent, run.standard_error_percent, known)

    for game in json.loads((DATA / "counting.json").read_text())["games"]:
        play = "chart" if game["play"] == "chart" else "indices"
        if play == "chart":
            run = simulate(game["rules"], rounds)
            error = run.standard_error_percent
            known = game["flat_house_edge_percent"], error * math.sqrt(rounds / game["rounds"])
            report("strip, flat, house edge %", run.house_edge_percent, error, *known)
        for key, below in (("with_ramp", None), ("sitting_out_below_1", 1)):
            run, known = simulate(game["rules"], rounds, ramp=game["ramp"], play=play, sit_out_below=below), game[key]
            # The known figures are for the published indices alone, and ours are for all.
            target = "within 3" if play == "chart" else "above -3"
            errors = run.win_standard_error, known["win_per_100"], known["win_standard_error"]
            report(f"strip, {play}, {key}, win per 100", run.win_per_100, *errors, target)
            print(f"  deviation {run.deviation_per_100:.2f}, known {known['deviation_per_100']};", end=" ")
            print(f"SCORE {run.score:.1f}, known {known['score']}")
