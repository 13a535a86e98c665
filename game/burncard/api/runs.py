"""What `plan` and `simulate` share: reading the bets asked for, and playing runs with a progress bar."""

import re
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache

from burncard.api.common import finish_with_bar
from burncard.api.method import Number
from burncard.counting.bets import MAX_COUNT, MAX_UNITS, Bets, Ramp
from burncard.counting.indices import IndexSet
from burncard.engine.errors import BadInputError
from burncard.engine.moves import BOXES, TABLE_BOXES
from burncard.engine.rules import Rules
from burncard.jobs import finish
from burncard.notation.values import read_whole, shown, tidy
from burncard.planning.choosing import Wishes
from burncard.planning.plan import Figures
from burncard.simulation import simulator
from burncard.simulation.run import Setup, Totals, Trial
from burncard.simulation.tables import program_for
from burncard.strategy.chart import chart_for

MAX_ROUNDS = 10**12
MAX_SEED = 10**15
MAX_JOBS = 256
RAMP_ROUNDS = 20_000_000
"""Both commands choose the best ramp from the same run of this length, so they choose the same one."""

_FASTER = "This would run dozens of times faster with numba, which is missing or will not load: pip install -U numba"


def spread_of(spread: Number) -> int:
    """The top bet in units, given as 12 or as "1-12"."""
    if isinstance(spread, str) and (ends := re.fullmatch(r"(\d+) ?(?:-|:|to) ?(\d+)", tidy(spread))):
        if ends[1] != "1":
            raise BadInputError(f"--spread {shown(spread)} must start from 1, as in 1-12: --unit gives the least bet")
        spread = ends[2]
    return read_whole(spread, "--spread", 1, MAX_UNITS)


def wishes_of(rules: Rules, bets: Bets, spread: Number, unit: Number | None, boxes: Number, bankroll: float) -> Wishes:
    """A ramp among the bets stands as it is. Without one, the best within the spread is wished for."""
    ramp, own_boxes, top = bets.ramp, read_whole(boxes, "--boxes", 1, len(BOXES)), spread_of(spread)
    units = {at: ramp.units(at) for at in (-MAX_COUNT, *(step.start for step in ramp.steps))}
    if own_boxes > 1:
        if any(step.boxes > 1 for step in ramp.steps):
            raise BadInputError("give the boxes in --ramp or in --boxes, not both")
        bets = replace(bets, ramp=Ramp.through(units, lambda _: own_boxes))
    chips = None if unit is None else read_whole(unit, "--unit", rules.min_bet, rules.max_bet)
    most, least_unit = max(units.values()), chips or rules.min_bet
    if most * least_unit > rules.max_bet:
        raise BadInputError(
            f"a bet of {most} units, or {most * least_unit} chips, passes the table's limit of {rules.max_bet};"
            f" --rule max_bet={most * least_unit} raises it"
        )
    return Wishes(rules, bets, ramp.top if ramp.steps else top, bankroll, chips, own_ramp=bool(ramp.steps))


def others_of(others: Number, ramp: Ramp) -> int:
    seated, boxes = read_whole(others, "--others", 0, TABLE_BOXES - 1), max((s.boxes for s in ramp.steps), default=1)
    if seated + boxes > TABLE_BOXES:
        raise BadInputError(
            f"a table has {TABLE_BOXES} boxes: too few for {seated} other players and {boxes} of your own"
        )
    return seated


@dataclass(frozen=True)
class Runs:
    """Runs of one method at one table. Neither the jobs nor the progress bar changes a result."""

    trial: Trial
    jobs: int = field(compare=False)
    progress: bool = field(compare=False)

    def play(self, rounds: int, seed: int, stop: threading.Event | None = None, insure_at: int | None = None) -> Totals:
        """`insure_at` is for a method that has no index for insurance."""
        from tqdm import tqdm  # noqa: PLC0415 (slow to import)

        (rules, others, method), progress = self.trial, self.progress
        chart = finish_with_bar(chart_for(rules), "Working out the chart", progress)
        indices = finish_with_bar(method.indices(rules), "Finding the indices", progress)
        indices = indices if insure_at is None else IndexSet(insure_at, ())
        program = finish(program_for(Setup(rules, method, chart, indices, others, seed)))
        if progress and rounds >= simulator.COMPILE_FROM and not simulator.can_compile():
            print(_FASTER, file=sys.stderr)
        totals = Totals()
        # disable=None shows the bar only where standard error is a terminal.
        with tqdm(
            total=rounds, unit=" rounds", unit_scale=True, leave=False, disable=None if progress else True
        ) as bar:
            for part in simulator.parts(program, rounds, self.jobs, stop):
                totals += part
                bar.update(part.rounds)
        return totals

    def for_the_ramp(self, seed: int = 0, most_rounds: int = MAX_ROUNDS) -> Figures:
        return Figures(planning_run(self, min(RAMP_ROUNDS, most_rounds), seed, 1))


@lru_cache(maxsize=64)
def planning_run(runs: Runs, rounds: int, seed: int, number: int) -> Totals:
    """One of a plan's runs, from shuffles that no `simulate` plays. A script that tries other units reuses it."""
    return runs.play(rounds, seed + number * (MAX_SEED + 1))


@contextmanager
def noting_interrupt() -> Iterator[threading.Event]:
    """Make Ctrl-C set an event, because an exception could leave the totals half added."""
    interrupted = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)
