"""The solver's time, its longest step, and its agreement with a plain search of whole decks."""

import gc
import statistics
import time
from dataclasses import replace

from burncard.engine.game import Record, start
from burncard.engine.rules import PRESETS, GameKind
from burncard.jobs import finish
from burncard.solver.solving import best, solve
from tests.support.exhaustive import keyed_search

DEALS = {"european": 50, "classic": 25, "downtown": 6, "strip": 3}
COMPARED = (104, 108, 146)  # a key of the place alone gets these wrong


def timed(record):
    """The line, and the seconds of each step."""
    job, steps = best(record), []
    gc.collect()
    while True:
        began = time.process_time()
        try:
            next(job)
        except StopIteration as end:
            return end.value, steps
        steps.append(time.process_time() - began)


def main() -> None:
    for name, deals in DEALS.items():
        totals, slow_steps, exact = [], [], 0
        for deal in range(deals):
            line, steps = timed(Record(GameKind.SOLITAIRE, PRESETS[name], deal))
            totals.append(sum(steps))
            slow_steps.append(statistics.quantiles(steps, n=1000)[-1])
            exact += line.exact
        print(
            f"{name}: {exact} of {deals} deals exact{' (target: all)' if PRESETS[name].decks == 1 else ''}; "
            f"median {statistics.median(totals):.2f} s, longest {max(totals):.2f} s; "
            f"999 steps in 1,000 within {1000 * statistics.median(slow_steps):.1f} ms (aim: 2)"
        )
    heaviest = replace(PRESETS["strip"], decks=8, resplit_aces=True, hit_split_aces=True)
    for name, cards in (("shuffled", ()), ("stacked for splits", ("K", *"2" * 32, *"A" * 32, *"3" * 32, *"4" * 32))):
        began = time.process_time()
        finish(solve(Record(GameKind.SOLITAIRE, heaviest, 1, cards=cards)))
        print(f"par and best, eight decks {name}: {time.process_time() - began:.1f} s (aim: about 10)")
    for deal in COMPARED:
        record = Record(GameKind.SOLITAIRE, PRESETS["european"], deal)
        began = time.process_time()
        ours = finish(best(record)).score
        between = time.process_time()
        plain = keyed_search(start(record), returned_in_key=12)
        ratio = (time.process_time() - between) / (between - began)
        print(f"deal {deal}: best {ours / 10:g}, plain search {plain / 10:g} (target: equal), {ratio:.0f} times faster")
