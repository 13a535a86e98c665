"""How often the skill-priced range holds a scripted player's long-run win, and its width. Twelve minutes of CPU."""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import fmean, median

from burncard.counting.bets import Bets
from burncard.counting.method import Method
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.planning.choosing import Wishes
from burncard.planning.plan import Figures
from burncard.simulation.compiled import arrays
from burncard.simulation.run import Trial, batches
from burncard.simulation.simulator import Simulator
from burncard.simulation.tables import trial_program
from burncard.training.expectation import expectation, recent
from burncard.training.rehearsal import Conditions
from burncard.training.shuffles import ThoroughRehearsal
from tests.training.rehearsal.erring import Faults, evidence
from tests.training.rehearsal.players import picked
from tools.benchmarks.erring_loop import loss_a_round

RULES, OTHERS, METHOD = PRESETS["strip"], 3, Method()
PLAYERS = {
    "Flawless": Faults(),
    "Miscounts in 1 round of 5": Faults(miscounts=0.2),
    "Loses the count in 1 round of 25": Faults(loses_count=0.04),
    "Sees half as many decks again": Faults(tray=1.5),
    "Slips on 1% of draws": Faults(chart_slips=0.01),
    "Slips on 4% of draws": Faults(chart_slips=0.04),
    "Forgets half the indices": Faults(forgets_index=0.5),
    "Misses 1 raise in 5": Faults(wrong_bets=0.2),
    "Never bets over 5 units": Faults(most_units=5.0),
    "A little of each": Faults(0.05, 0.01, 1.1, 0.005, 0.1, 0.03),
    "A lot of each": Faults(0.2, 0.04, 1.25, 0.02, 0.4, 0.1),
}
REHEARSALS = 300  # sat by each player. Each trial draws a few of them
LUMPY = 3  # times the rehearsals and the paired rounds, for a player whose loss comes from a few lost counts
TRIALS = 100
SEED = 1000  # the bands were chosen on seeds below this. Move it on after any further tuning
LENGTHS = (5, 12, 30)  # rehearsals
PLAN_ROUNDS, PLANS, LONG_ROUNDS, PAIRED_ROUNDS = 25_000_000, TRIALS, 1_000_000_000, 15_000_000


def program(seed):
    return finish(trial_program(Trial.of(RULES, OTHERS, METHOD), SEED + seed))


def simulated(seed, rounds):
    return Figures(Simulator(program(seed), compiled=True).play(batches(rounds)))


def plans_and_flawless_win(pool):
    """One ramp priced from several simulations, so that the flawless figure errs too, and its win in a longer one."""
    long, first, *others = pool.map(
        simulated, [1 + PLANS, *range(1 + PLANS)], [LONG_ROUNDS, *[PLAN_ROUNDS] * (1 + PLANS)]
    )
    plan = Wishes(RULES, Bets(), 12, 10_000, unit=5).plan(first)
    return [replace(plan, figures=figures) for figures in others], replace(plan, figures=long).outlook.mean


def true_loss(plan, faults, rounds):
    game, tables, _ = program(0)
    (units,) = arrays([[plan.units(count) for count in range(-1000, 1001)]])
    return [plan.unit * each for each in loss_a_round(game, tables._make(arrays(tables)), units, faults, rounds, SEED)]


def judged(plans, sat, length, truth):
    """The share of trials with enough evidence, the share of their ranges that hold the truth, and the usual width."""
    generator, ranges = random.Random(SEED + length), []
    for trial in range(TRIALS):
        shoes = recent([shoe for each in generator.choices(sat, k=length) for shoe in each])
        if found := expectation(plans[trial % PLANS], shoes, 10_000):
            ranges.append(found)
    held = fmean(each.least <= truth <= each.most for each in ranges)
    return len(ranges) / TRIALS, held, median(each.most - each.least for each in ranges)


def measured(conditions, seeds, plans, flawless, faults):
    turns = LUMPY if faults.loses_count else 1
    loss, error = true_loss(conditions.plan, faults, turns * PAIRED_ROUNDS)
    sittings = ((seed, turn) for seed in seeds for turn in range(turns))
    sat = [evidence(conditions, faults, seed, kind=ThoroughRehearsal, turn=turn).shoes for seed, turn in sittings]
    return loss, error, [judged(plans, sat, length, flawless - loss) for length in LENGTHS]


def main() -> None:
    with ProcessPoolExecutor() as pool:
        (plans, flawless), coverage = plans_and_flawless_win(pool), []
        chart, indices = finish(METHOD.chart(RULES)), finish(METHOD.indices(RULES))
        conditions = Conditions(RULES, OTHERS, METHOD, chart, indices, plans[0])
        seeds = list(pool.map(partial(picked, conditions), range(SEED, SEED + REHEARSALS), chunksize=25))
        print(f"As shares of the flawless win. After {LENGTHS} rehearsals: priced, held, width", flush=True)
        rows = pool.map(partial(measured, conditions, seeds, plans, flawless), PLAYERS.values())
        for name, (loss, error, results) in zip(PLAYERS, rows, strict=True):
            cells = "".join(f" |{priced:5.0%}{held:5.0%}{width / flawless:5.0%}" for priced, held, width in results)
            print(f"{name:<34}{1 - loss / flawless:5.0%} ±{error / flawless:3.0%}{cells}", flush=True)
            coverage += [held for _, held, _ in results]
    print(f"Held {fmean(coverage):.0%} in all, and {min(coverage):.0%} at worst (target: 87% to 95%, and 80%)")
    sys.exit(not 0.87 <= fmean(coverage) <= 0.95 or min(coverage) < 0.8)
