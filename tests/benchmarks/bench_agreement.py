"""The simulator against an edge known from outside, and counting against flat bets. About 15 minutes of CPU.

To tell 0.05 points, two standard errors must be within them: with a deviation of 1.12 bets, some 20 million rounds.
"""

import json
from dataclasses import replace
from pathlib import Path

from game.cli.simulate import simulate
from game.cli.workers import cores
from game.coach.chart import chart_for
from game.coach.jobs import finish
from game.coach.simulation import Plan
from game.engine.rules import PRESETS

SEED = 1
AGREEMENT_ROUNDS = 20_500_000
COUNTING_ROUNDS = 1_000_000


def edge_and_error(plan, rounds):
    """The house's, in percent."""
    tally = simulate(plan, rounds, cores())
    if tally.rounds < rounds:
        raise KeyboardInterrupt
    return -100 * tally.shoes.edge, 100 * tally.shoes.standard_error


def main() -> None:
    games = json.loads((Path(__file__).parents[1] / "data" / "house_edges.json").read_text())["games"]
    known = next(game["chart_house_edge_percent"] for game in games if game.get("preset") == "classic")
    flat = Plan(PRESETS["classic"], finish(chart_for(PRESETS["classic"])), SEED)

    flat_edge, flat_error = edge_and_error(flat, COUNTING_ROUNDS)
    spread_edge, spread_error = edge_and_error(replace(flat, spread=4), COUNTING_ROUNDS)
    # The errors are added outright, which holds however the two runs of one seed are correlated.
    lead = (flat_edge - spread_edge) / (flat_error + spread_error)
    print(f"classic, {COUNTING_ROUNDS:,} rounds: house edge {flat_edge:+.3f}% ± {flat_error:.3f} flat,", end=" ")
    print(f"{spread_edge:+.3f}% ± {spread_error:.3f} with a Hi-Lo spread of 4")
    print(f"  counting leads by {lead:.1f} standard errors (target: above 3)", flush=True)

    edge, error = edge_and_error(replace(flat, rules=replace(flat.rules, penetration=0)), AGREEMENT_ROUNDS)
    print(f"classic at penetration 0, {AGREEMENT_ROUNDS:,} rounds: house edge {edge:+.4f}%, known {known:+.4f}%")
    print(f"  two standard errors are {2 * error:.4f} points (target: at most 0.05)")
    print(f"  they differ by {abs(edge - known) / error:.2f} standard errors (target: at most 3)")
