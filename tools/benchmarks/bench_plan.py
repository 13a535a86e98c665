"""`plan` against figures known from outside. About two minutes of CPU."""

import math
import sys

from burncard import api
from burncard.simulation.simulator import cores
from tools.benchmarks.bench_agreement import FLAGS, compare, compare_wins, games, published_method


def plan(rules, seed, **options):
    return api.plan(12, rules=rules, unit=1, seed=seed, jobs=cores(), progress=True, **options)


def methods():
    for seed, game in enumerate(games("methods"), 20):
        flags = {flag: game[flag] for flag in FLAGS if flag in game}
        yield compare_wins(game["about"], plan(game["rules"], seed, play="chart", **flags), game["result"])


def counting():
    for seed, game in enumerate(games("counting"), 10):
        play, rules = game["play"], game["rules"]
        options = {"play": "chart"} if play == "chart" else {"method": published_method()}
        for key, below in (("with_ramp", None), ("sitting_out_below_1", 1)):
            made = plan(rules, seed, ramp=game["ramp"], sit_out_below=below, **options)
            yield compare_wins(f"{play}, {key}", made, game[key])
        # The known best ramp has fractions of a unit, so it is the SCORE that can be compared.
        best, known = plan(rules, seed, **options), game["with_best_ramp"]
        errors = [
            2 * score * error / win
            for score, error, win in (
                (best.score, best.win_standard_error, best.win_per_100),
                (known["score"], known["win_standard_error"], known["win_per_100"]),
            )
        ]
        yield compare(
            f"{play}, best ramp {best.method.bets.ramp}, SCORE", best.score, errors[0], known["score"], errors[1]
        )
        rows = {row.count: row for row in best.by_count}
        for known in game["by_count"]:
            row, what = rows[known["count"]], f"  at {known['count']:+}, player's edge %"
            theirs = row.standard_error_percent * math.sqrt(best.rounds / game["rounds"])
            yield compare(
                what, row.player_edge_percent, row.standard_error_percent, known["player_edge_percent"], theirs
            )


def main() -> None:
    apart = [abs(each) for each in (*methods(), *counting())]
    print(f"At worst {max(apart):.1f} standard errors, in {len(apart)} comparisons (target: within 3)")
    sys.exit(max(apart) > 3)
