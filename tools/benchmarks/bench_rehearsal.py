"""How each way of playing fares in the rehearsal, and how long a shoe takes to pick."""

import time
from itertools import product

from burncard.counting.method import Method
from burncard.counting.systems import HI_LO, SYSTEMS, Resolution, Rounding
from burncard.jobs import finish
from tests.training.rehearsal.players import (
    LAZY,
    LAZY_ROAMERS,
    ByEye,
    Counter,
    LosesTheCount,
    conditions_for,
    picked,
    roaming,
)
from tests.training.rehearsal.test_methods import OwnWay

TRIALS = 40


def main() -> None:
    methods = [
        Method(system, rounding, resolution, ace_side_count=system is not HI_LO)
        for system, rounding, resolution in product((HI_LO, SYSTEMS["hi-opt-2"]), Rounding, Resolution)
    ]
    flawless = [OwnWay(roaming(method)).sit(seed).stars for method, seed in product(methods, range(TRIALS))]
    print(f"Flawless under each rounding and resolution, roaming: {flawless.count(3)} of {len(flawless)} perfect")
    tables = (("hi-lo", "strip"), ("hi-lo", "classic"), ("ko", "six_deck"), ("zen", "downtown"))
    cases = [(f"{system} at {table}", conditions_for(system, table), [*LAZY]) for system, table in tables]
    for name, conditions, lazy in [*cases, ("sitting out, leaving and two boxes", roaming(), [*LAZY, *LAZY_ROAMERS])]:
        started = time.process_time()
        seeds = [picked(conditions, trial) for trial in range(TRIALS)]
        print(f"{name}: {(time.process_time() - started) / TRIALS:.3f} s to pick a shoe")
        print(f"  {'':<16}{'passes':>8}{'perfect':>9}{'one skill':>11}{'cost':>7}")
        for player in (Counter, ByEye, LosesTheCount, *lazy):
            reports = [player(conditions).sit(seed) for seed in seeds]
            passes, perfect = (sum(report.stars >= least for report in reports) / TRIALS for least in (1, 3))
            apart = sum(sum(each.right < each.asked for each in report.grades) <= 1 for report in reports) / TRIALS
            cost = sum(sum(finish(report.costs()).values()) for report in reports[:10])
            share = cost / sum(report.expected_win for report in reports[:10])
            print(f"  {player.__name__:<16}{passes:>8.0%}{perfect:>9.0%}{apart:>11.0%}{share:>7.0%}", flush=True)
