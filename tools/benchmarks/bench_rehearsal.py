"""How each way of playing fares in the rehearsal, and how long a shoe takes to pick."""

import time

from burncard.jobs import finish
from tests.training.rehearsal.players import LAZY, ByEye, Counter, LosesTheCount, conditions_for, picked

TRIALS = 40


def main() -> None:
    for system, table in (("hi-lo", "strip"), ("hi-lo", "classic"), ("ko", "six_deck"), ("zen", "downtown")):
        conditions, started = conditions_for(system, table), time.process_time()
        seeds = [picked(conditions, trial) for trial in range(TRIALS)]
        print(f"{system} at {table}: {(time.process_time() - started) / TRIALS:.3f} s to pick a shoe")
        print(f"  {'':<16}{'passes':>8}{'perfect':>9}{'one skill':>11}{'cost':>7}")
        for player in (Counter, ByEye, LosesTheCount, *LAZY):
            reports = [player(conditions).sit(seed) for seed in seeds]
            passes, perfect = (sum(report.stars >= least for report in reports) / TRIALS for least in (1, 3))
            apart = sum(sum(each.right < each.asked for each in report.grades) <= 1 for report in reports) / TRIALS
            cost = sum(sum(finish(report.costs()).values()) for report in reports[:10])
            share = cost / sum(report.expected_win for report in reports[:10])
            print(f"  {player.__name__:<16}{passes:>8.0%}{perfect:>9.0%}{apart:>11.0%}{share:>7.0%}", flush=True)
