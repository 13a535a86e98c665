"""Many rounds, played flat or counting."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field

from burncard.api import bets
from burncard.api.answer import Answer
from burncard.api.bets import Number, RampSource
from burncard.api.inputs import Table, rules_of
from burncard.api.waiting import finish_with_bar
from burncard.counting.index_search import indices_for
from burncard.engine.cards import new_deal_number
from burncard.engine.money import TENTHS, Tenths, to_chips
from burncard.engine.moves import BOXES
from burncard.notation.records import read_bankroll
from burncard.notation.values import read_whole
from burncard.simulation.setup import Setup
from burncard.simulation.tally import Sums, Tally
from burncard.strategy.chart import chart_for

MAX_ROUNDS = 10**12
MAX_SEED = 10**15
MAX_JOBS = 256
DEFAULT_SPREAD = 4
DEFAULT_UNIT = 5
_FASTER = "This would run dozens of times faster with numba, the extra named fast: pip install numba"


@dataclass(frozen=True)
class SimulatedCount(Answer):
    count: int  # the true count without its fraction, up to 8 either way; or KO's running count
    rounds: int
    house_edge_percent: float | None  # None where every round was sat out
    standard_error_percent: float | None


@dataclass(frozen=True)
class Simulation(Answer):
    rounds: int  # dealt, those sat out included
    house_edge_percent: float | None  # of the opening bets; None if there were none
    standard_error_percent: float | None  # None from a single shoe
    seed: int
    system: str
    spread: int
    play: str
    average_bet: float  # chips a round dealt
    win_per_100: float
    win_standard_error: float | None
    deviation_per_100: float
    score: float
    n0: float | None  # None where there is no win
    bankroll: float
    risk_of_ruin_percent: float
    count_kind: str  # "true" or "running"
    by_count: list[SimulatedCount]
    interrupted: bool
    setup: Setup = field(repr=False)
    wanted: int = field(repr=False)  # rounds


def simulate(
    rounds: Number = 1_000_000,
    seed: Number | None = None,
    rules: Table = None,
    *,
    system: str | None = None,
    spread: Number | None = None,
    ramp: RampSource | None = None,
    unit: Number | None = None,
    play: str = "chart",
    insure: bool = False,
    boxes: Number = 1,
    others: Number = 0,
    sit_out_below: Number | None = None,
    bankroll: Number = 1000,
    jobs: Number = 1,
    progress: bool = False,
    stoppable: bool = False,
) -> Simulation:
    """Play many rounds. One seed gives one result, with or without numba and for any number of `jobs`.

    More than one job starts processes, so a script needs the usual `if __name__ == "__main__"`. With `stoppable`,
    Ctrl-C returns the result so far.

    >>> run = simulate(rounds=20_000, seed=1, rules="strip", ramp="1:2,2:4,3:8")
    >>> run.rounds, run.spread
    (20000, 8)
    """
    wanted, cores = read_whole(rounds, "--rounds", 1, MAX_ROUNDS), read_whole(jobs, "--jobs", 1, MAX_JOBS)
    table, counting, tenths = rules_of(rules), bets.system_of(system), read_bankroll(bankroll)
    steps, by_indices = None if ramp is None else bets.ramp_of(ramp), bets.plays_indices(play)
    top = bets.spread_of(spread) if spread is not None else 1 if system is None else DEFAULT_SPREAD
    top = steps.top if steps else top
    own_boxes = read_whole(boxes, "--boxes", 1, len(BOXES))
    setup = Setup(
        rules=table,
        seed=new_deal_number() if seed is None else read_whole(seed, "--seed", 0, MAX_SEED),
        system=counting,
        spread=top,
        unit=bets.unit_of(max(table.min_bet, min(DEFAULT_UNIT, table.max_bet)) if unit is None else unit, top, table),
        boxes=own_boxes,
        insure=insure,
        ramp=steps,
        others=bets.others_of(others, own_boxes),
        sit_out_below=bets.sit_out_of(sit_out_below),
        chart=finish_with_bar(chart_for(table), "Working out the chart", progress),
        indices=finish_with_bar(indices_for(table, counting), "Finding the indices", progress) if by_indices else None,
    )
    with noting_interrupt() if stoppable else nullcontext(threading.Event()) as stop:
        tally = played(setup, wanted, cores, stop, progress)
    if not tally.rounds:
        raise KeyboardInterrupt
    return _answer(setup, tally, tenths, wanted)


def played(setup: Setup, rounds: int, jobs: int, stop: threading.Event, progress: bool) -> Tally:
    # Both are slow to import, and no other function needs them.
    from tqdm import tqdm

    from burncard.simulation.workers import COMPILE_FROM, can_compile, tallies

    if progress and rounds >= COMPILE_FROM and not can_compile():
        print(_FASTER, file=sys.stderr)
    tally = Tally()
    # disable=None shows the bar only where standard error is a terminal.
    with tqdm(total=rounds, unit=" rounds", unit_scale=True, leave=False, disable=None if progress else True) as bar:
        for part in tallies(setup, rounds, jobs, stop):
            tally.merge(part)
            bar.update(part.rounds)
    return tally


@contextmanager
def noting_interrupt() -> Iterator[threading.Event]:
    """Ctrl-C sets the event, where an exception could have left a tally half added."""
    interrupted = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)


def _answer(setup: Setup, tally: Tally, bankroll: Tenths, wanted: int) -> Simulation:
    edge, error = _house_edge(tally.shoes)
    return Simulation(
        rounds=tally.rounds,
        house_edge_percent=edge,
        standard_error_percent=error,
        seed=setup.seed,
        system=setup.system.key,
        spread=setup.spread,
        play="indices" if setup.indices else "chart",
        average_bet=tally.average_bet,
        win_per_100=100 * tally.mean,
        win_standard_error=None if error is None else error * tally.average_bet,
        deviation_per_100=10 * tally.deviation,
        score=tally.outlook.score,
        n0=tally.outlook.n0,
        bankroll=to_chips(bankroll),
        risk_of_ruin_percent=100 * tally.risk_of_ruin(bankroll / TENTHS) if tally.average_bet else 0.0,
        count_kind="true" if setup.system.balanced else "running",
        by_count=[SimulatedCount(at, sums.trials, *_house_edge(sums)) for at, sums in sorted(tally.by_count.items())],
        interrupted=tally.rounds < wanted,
        setup=setup,
        wanted=wanted,
    )


def _house_edge(sums: Sums) -> tuple[float | None, float | None]:
    """And its standard error, both in percent."""
    error = sums.standard_error
    return 0.0 - 100 * sums.edge if sums.stake else None, None if error is None else 100 * error
