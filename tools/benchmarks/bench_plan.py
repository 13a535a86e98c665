"""`plan` against a long `simulate` of its own ramp, for each system. About an hour of CPU."""

import subprocess
import sys
import time
from itertools import count

from burncard import api
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import PRESETS
from burncard.simulation.simulator import cores

SEEDS = count(2026)  # none that the stored figures came from
SPREAD = 12
NOISE = 0.25  # the standard error of the simulated win that is aimed at, as a share of the target
MOST_ROUNDS = 1_000_000_000
OTHER_TABLES = {
    "4D S17 DAS 80%": {},
    "3D H17 D10 LS 70%": {"play": "chart"},
    "2D S17 DAS RSA LS 50%": {"others": 3},
    "1D H17 65%": {"others": 2},
    "1D H17 6:5 55%": {"others": 5},
    "2D H17 85%": {"play": "chart"},
    "5D H17 6CC": {},
    "8D S17 DAS ES10 85%": {},
    "6D H17 DAS 6:5 80%": {"sit_out_below": 4},
    "6D S17 DAS RSA LS 83%": {"others": 4},
    "2D H17 DAS D10 60%": {"others": 1},
    "1D S17 D9 ENHC 70%": {"others": 2},
    "1D S17 60%": {"others": 4},  # only two short rounds leave room for a third
    "1D S17 75%": {"others": 5},  # the cards often run out
}


def compare(table, system, target, play="indices", **options):
    plan = api.plan(SPREAD, rules=table, system=system, unit=1, play=play, **options)
    ratio = plan.deviation_per_100 * 10 / plan.win_per_100
    rounds = min(MOST_ROUNDS, round((ratio / (NOISE * target)) ** 2))
    ramp = {step.count: step.units for step in plan.ramp}
    run = api.simulate(rounds, next(SEEDS), table, system=system, ramp=ramp, unit=1, jobs=cores(), play=play, **options)
    win, error = plan.win_per_100 / run.win_per_100 - 1, run.win_standard_error / abs(run.win_per_100)
    deviation = plan.deviation_per_100 / run.deviation_per_100 - 1
    missed = abs(deviation) > target or abs(win) > target + 2 * error
    verdict = "MISSED" if missed else "within the noise of the target" if abs(win) > target else "met"
    print(
        f"{table:<22}{system:<12}{play:<8}{rounds / 1e6:>4.0f}M rounds"
        f"  win {plan.win_per_100:6.2f} v {run.win_per_100:6.2f} {win:+6.1%} ± {error:4.1%}"
        f"  deviation {deviation:+5.1%}  target {target:.0%}: {verdict}",
        flush=True,
    )


def seconds_to_answer(table):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "burncard", "plan", "--rules", table], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    slowest = max(map(seconds_to_answer, OTHER_TABLES))
    print(f"burncard plan: {seconds_to_answer('strip'):.2f} s at strip, at most {slowest:.2f} s at others (target: 1)")
    for system in SYSTEMS:
        for table in PRESETS:
            compare(table, system, 0.05)
        for table, options in OTHER_TABLES.items():
            compare(table, system, 0.15, **options)
    for table in PRESETS:
        compare(table, "hi-lo", 0.05, "chart")
