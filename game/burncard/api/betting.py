"""Betting by the count: the plan, the simulation that checks it, and the inputs that they share."""

import re
import signal
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from burncard.api.common import Answer, Table, finish_with_bar, rules_of
from burncard.counting.bets import HOURS, LUCK, MAX_COUNT, MAX_UNITS, ROUNDS_AN_HOUR, TRIP_HOURS, Bets, BetStep, Ramp
from burncard.counting.fitted import figures_for, with_rare_counts
from burncard.counting.index_search import indices_for
from burncard.counting.indices import IndexSet
from burncard.counting.method import Method
from burncard.counting.plan import TRIP_SHARE, BetPlan, best_ramp, spread_within, suited_unit
from burncard.counting.systems import INSURANCE_LEVEL, SYSTEMS, CountingSystem, units_at_level
from burncard.engine.cards import new_deal_number
from burncard.engine.errors import BadInputError
from burncard.engine.money import TENTHS, Tenths, to_chips
from burncard.engine.moves import BOXES, TABLE_BOXES
from burncard.engine.rules import Rules
from burncard.jobs import finish
from burncard.notation.records import read_bankroll
from burncard.notation.values import as_key, read_choice, read_number, read_whole, shown, tidy
from burncard.presentation.plan_words import verdict
from burncard.simulation import simulator
from burncard.simulation.setup import Program, Setup
from burncard.simulation.tables import program_for
from burncard.simulation.totals import CountSums, Totals
from burncard.strategy.chart import chart_for

Number: TypeAlias = float | str
"""A number, or one as it is typed."""

RampSource: TypeAlias = str | Mapping[int, int]
"""The units from each count up: "1:2,2:4", or {1: 2, 2: 4}."""

PLAYS = {"chart": False, "indices": True}


def system_of(name: str | None) -> CountingSystem:
    """The counting system with this key or printed name, with or without the spaces and hyphens."""
    named = {_squeezed(word): system for system in SYSTEMS.values() for word in (system.key, system.name)}
    name = "hi-lo" if name is None else name
    return named.get(_squeezed(str(name))) or read_choice(name, SYSTEMS, "counting system")


def _squeezed(name: str) -> str:
    return as_key(name).replace("_", "")


def plays_indices(play: str) -> bool:
    return read_choice(play, PLAYS, "way to play")


def spread_of(spread: Number) -> int:
    """The top bet in units, given as 12 or as "1-12"."""
    if isinstance(spread, str) and (ends := re.fullmatch(r"(\d+) ?(?:-|:|to) ?(\d+)", tidy(spread))):
        if ends[1] != "1":
            raise BadInputError(f"--spread {shown(spread)} must start from 1, as in 1-12: --unit gives the least bet")
        spread = ends[2]
    return read_whole(spread, "--spread", 1, MAX_UNITS)


def ramp_of(source: RampSource) -> Ramp:
    if isinstance(source, str):
        pairs = [step.split(":") for step in re.split(r"[,; ]+", re.sub(" ?: ?", ":", tidy(source)).strip(",; "))]
    else:
        pairs = [[str(count), str(units)] for count, units in source.items()]
    if any(len(pair) != 2 for pair in pairs):
        raise BadInputError(f"--ramp must be counts and their units, as in 1:2,2:4,3:8, not {shown(source)}")
    steps: dict[int, int] = {}
    for count, units in pairs:
        if (start := read_whole(count, "a count in --ramp", -MAX_COUNT, MAX_COUNT)) in steps:
            raise BadInputError(f"--ramp has the count {start} twice")
        steps[start] = read_whole(units, "the units in --ramp", 1, MAX_UNITS)
    return Ramp(tuple(BetStep(*step) for step in steps.items()))


def others_of(others: Number, boxes: int = 1) -> int:
    seated = read_whole(others, "--others", 0, TABLE_BOXES - 1)
    if seated + boxes > TABLE_BOXES:
        raise BadInputError(
            f"a table has {TABLE_BOXES} boxes: too few for {seated} other players and {boxes} of your own"
        )
    return seated


def sit_out_of(count: Number | None) -> int | None:
    return None if count is None else read_whole(count, "--sit-out-below", -MAX_COUNT, MAX_COUNT)


def unit_of(unit: Number, spread: int, rules: Rules) -> int:
    chips = read_whole(unit, "--unit", rules.min_bet, rules.max_bet)
    if spread * chips > rules.max_bet:
        raise BadInputError(
            f"a spread of {spread} units of {chips} chips passes the table's limit of {rules.max_bet};"
            f" --rule max_bet={spread * chips} raises it"
        )
    return chips


PLANNED_SPREAD = 8
MOST_HOURS = 100_000
MOST_ROUNDS_AN_HOUR = 1000


@dataclass(frozen=True)
class RampStep(Answer):
    count: int
    units: int  # from that count up


@dataclass(frozen=True)
class PlannedCount(Answer):
    count: int  # the first stands for all lower ones too, and the last for all higher
    share: float
    player_edge_percent: float
    bet: int  # chips; 0 sits out


@dataclass(frozen=True)
class Plan(Answer):
    ramp: list[RampStep]  # one unit below the first
    unit: int
    spread: int  # as asked, or as the table's limit allows
    sit_out_below: int | None
    system: str
    play: str
    wins: bool
    verdict: str
    estimated: bool  # from the figures of another table
    average_bet: float
    win_per_100: float
    deviation_per_100: float
    win_per_hour: float
    deviation_per_hour: float
    score: float
    n0: float | None  # None where there is no win
    bankroll: float
    risk_of_ruin_percent: float
    trip_money: float
    trip_hours: float
    trip_risk_percent: float
    hours: float
    bankroll_after: list[int]  # those hours, for the unlucky, typical and lucky: 5%, 50% and 95% do worse
    by_count: list[PlannedCount]
    rounds_per_hour: float
    asked_spread: int = field(repr=False)


def plan(
    spread: Number = PLANNED_SPREAD,
    bankroll: Number = 1000,
    rules: Table = None,
    *,
    system: str | None = None,
    ramp: RampSource | None = None,
    unit: Number | None = None,
    play: str = "indices",
    others: Number = 0,
    sit_out_below: Number | None = None,
    rounds_per_hour: Number = ROUNDS_AN_HOUR,
    hours: Number = HOURS,
    trip_money: Number | None = None,
    trip_hours: Number = TRIP_HOURS,
    progress: bool = False,
) -> Plan:
    """The best ramp within the spread, or the one given, and what it wins and risks on one box.

    >>> strip = plan(spread="1-12", bankroll=10_000, rules="strip")
    >>> strip.wins, strip.ramp[0].count, strip.ramp[-1].units
    (True, 1, 12)
    >>> plan(spread=4, rules="6D H17 6:5").wins
    False
    """
    table, counting, by_indices = rules_of(rules), system_of(system), plays_indices(play)
    tenths, sits_out, seated = read_bankroll(bankroll), sit_out_of(sit_out_below), others_of(others)
    chips = tenths / TENTHS
    pace = read_number(rounds_per_hour, "--rounds-per-hour", 1, MOST_ROUNDS_AN_HOUR)
    ahead, trip = read_number(hours, "--hours", 0, MOST_HOURS), read_number(trip_hours, "--trip-hours", 0, MOST_HOURS)
    taken = chips / TRIP_SHARE if trip_money is None else read_number(trip_money, "--trip-money", 0, 10**12)
    given = None if ramp is None else ramp_of(ramp)
    asked = given.top if given else spread_of(spread)
    least = unit_of(table.min_bet if unit is None else unit, given.top if given else 1, table)
    top = spread_within(table, asked, least)

    figures = finish_with_bar(figures_for(table, counting, by_indices, seated), "Pricing the table", progress)
    turns = [step.start for step in given.steps] if given else []
    if any(turn is not None and not figures.rows[0].at < turn <= figures.rows[-1].at for turn in [*turns, sits_out]):
        figures = finish(with_rare_counts(figures, table, counting, seated))
    in_units = BetPlan(figures, given or best_ramp(figures, top, sits_out), 1, sits_out)
    made = replace(in_units, unit=suited_unit(table, in_units, chips) if unit is None else least)
    outlook = made.outlook
    return Plan(
        ramp=[RampStep(step.start, step.units) for step in made.ramp.steps],
        unit=made.unit,
        spread=top,
        sit_out_below=sits_out,
        system=counting.key,
        play="indices" if by_indices else "chart",
        wins=outlook.mean > 0,
        verdict=verdict(made, top, chips),
        estimated=figures.estimated,
        average_bet=made.average_bet,
        win_per_100=outlook.after(100).mean,
        deviation_per_100=outlook.after(100).deviation,
        win_per_hour=outlook.after(pace).mean,
        deviation_per_hour=outlook.after(pace).deviation,
        score=outlook.score,
        n0=outlook.n0,
        bankroll=to_chips(tenths),
        risk_of_ruin_percent=100 * made.risk_of_ruin(chips),
        trip_money=taken,
        trip_hours=trip,
        trip_risk_percent=100 * outlook.risk_within(taken, trip * pace),
        hours=ahead,
        bankroll_after=[outlook.bankroll_after(chips, ahead * pace, share) for share in LUCK],
        by_count=[PlannedCount(row.at, row.share, 100 * row.edge, made.chips(row.at)) for row in figures.rows],
        rounds_per_hour=pace,
        asked_spread=asked,
    )


MAX_ROUNDS = 10**12
MAX_SEED = 10**15
MAX_JOBS = 256
DEFAULT_SPREAD = 4
DEFAULT_UNIT = 5
_FASTER = "This would run dozens of times faster with numba, which is missing or will not load: pip install -U numba"


@dataclass(frozen=True)
class SimulatedCount(Answer):
    count: int  # that the method bets by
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
    unit: int = field(repr=False)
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
    table, counting, tenths = rules_of(rules), system_of(system), read_bankroll(bankroll)
    steps, by_indices = None if ramp is None else ramp_of(ramp), plays_indices(play)
    top = spread_of(spread) if spread is not None else 1 if system is None else DEFAULT_SPREAD
    top = steps.top if steps else top
    own_boxes = read_whole(boxes, "--boxes", 1, len(BOXES))
    chips = unit_of(max(table.min_bet, min(DEFAULT_UNIT, table.max_bet)) if unit is None else unit, top, table)
    counts = range(-MAX_COUNT, MAX_COUNT + 1)
    units = {at: steps.units(at) if steps else units_at_level(int(at / counting.hi_lo_ratio), top) for at in counts}
    bets = Bets(Ramp.through(units, steps.boxes if steps and own_boxes == 1 else lambda _: own_boxes))
    method = Method(counting, bets=replace(bets, sit_out_below=sit_out_of(sit_out_below)))
    seated = others_of(others, own_boxes)
    number = new_deal_number() if seed is None else read_whole(seed, "--seed", 0, MAX_SEED)
    chart = finish_with_bar(chart_for(table), "Working out the chart", progress)
    indices = IndexSet(round(INSURANCE_LEVEL * counting.hi_lo_ratio), ()) if insure else None
    if by_indices:
        indices = finish_with_bar(indices_for(table, method.counting), "Finding the indices", progress)
    setup = Setup(table, method, chart, indices, seated, number)
    with noting_interrupt() if stoppable else nullcontext(threading.Event()) as stop:
        tally = played(finish(program_for(setup)), wanted, cores, stop, progress)
    if not tally.rounds:
        raise KeyboardInterrupt
    return _answer(setup, tally, tenths, wanted, chips, top)


def played(program: Program, rounds: int, jobs: int, stop: threading.Event, progress: bool) -> Totals:
    from tqdm import tqdm  # noqa: PLC0415 (slow to import)

    if progress and rounds >= simulator.COMPILE_FROM and not simulator.can_compile():
        print(_FASTER, file=sys.stderr)
    tally = Totals()
    # disable=None shows the bar only where standard error is a terminal.
    with tqdm(total=rounds, unit=" rounds", unit_scale=True, leave=False, disable=None if progress else True) as bar:
        for part in simulator.parts(program, rounds, jobs, stop):
            tally += part
            bar.update(part.rounds)
    return tally


@contextmanager
def noting_interrupt() -> Iterator[threading.Event]:
    """Make Ctrl-C set an event, because an exception could leave the totals half added."""
    interrupted = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)


def _answer(setup: Setup, totals: Totals, bankroll: Tenths, wanted: int, unit: int, spread: int) -> Simulation:
    bets = setup.method.bets
    outlook, error, average_bet = totals.priced(lambda at: 0 if bets.sits_out(at) else unit * bets.ramp.units(at))
    return Simulation(
        rounds=totals.rounds,
        house_edge_percent=0.0 - 100 * outlook.mean / average_bet if average_bet else None,
        standard_error_percent=100 * error / average_bet if average_bet and error is not None else None,
        seed=setup.seed,
        system=setup.method.system.key,
        spread=spread,
        play="indices" if setup.indices and setup.indices.plays else "chart",
        average_bet=average_bet,
        win_per_100=100 * outlook.mean,
        win_standard_error=100 * error if average_bet and error is not None else None,
        deviation_per_100=10 * outlook.deviation,
        score=outlook.score,
        n0=outlook.n0,
        bankroll=to_chips(bankroll),
        risk_of_ruin_percent=100 * outlook.risk_of_ruin(bankroll / TENTHS) if average_bet else 0.0,
        count_kind="true" if setup.method.system.by_true_count else "running",
        by_count=[_at_count(at, sums, bets.sits_out(at)) for at, sums in totals.counts.items()],
        interrupted=totals.rounds < wanted,
        setup=setup,
        unit=unit,
        wanted=wanted,
    )


def _at_count(count: int, sums: CountSums, sat_out: bool) -> SimulatedCount:
    if sat_out:
        return SimulatedCount(count, sums.rounds, None, None)
    error = sums.edge_error
    return SimulatedCount(count, sums.rounds, 0.0 - 100 * sums.edge, None if error is None else 100 * error)
