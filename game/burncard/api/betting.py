"""Betting by the count: the plan, and the simulation that checks it."""

import itertools
import math
import re
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Unpack

from burncard.api.common import Answer, Number, RulesSource, finish_with_bar, rules_of
from burncard.api.method import MethodOptions, method_of
from burncard.counting.bets import (
    HOURS,
    LUCK,
    MAX_COUNT,
    MAX_UNITS,
    ROUNDS_AN_HOUR,
    TARGET_RISK_PERCENT,
    TRIP_HOURS,
    Bets,
    Ramp,
)
from burncard.counting.indices import IndexSet
from burncard.counting.method import Method, Plays
from burncard.engine.cards import new_deal_number
from burncard.engine.errors import BadInputError
from burncard.engine.money import to_chips
from burncard.engine.moves import BOXES, TABLE_BOXES
from burncard.engine.rules import Rules
from burncard.jobs import finish
from burncard.notation.records import read_bankroll
from burncard.notation.values import read_flag, read_number, read_whole, shown, tidy
from burncard.planning.choosing import TRIP_SHARE, Wishes, remedy_for
from burncard.planning.plan import BetPlan, CountRow, Figures
from burncard.presentation.plan_words import remedy_text, verdict
from burncard.simulation import simulator
from burncard.simulation.run import Totals, Trial
from burncard.simulation.tables import program_for
from burncard.strategy.chart import chart_for

PLANNED_SPREAD = 8
SIMULATED_SPREAD = 4  # where a system is named
SIMULATED_UNIT = 5
MOST_HOURS = 100_000
MOST_ROUNDS_AN_HOUR = 1000
MAX_ROUNDS = 10**12
MAX_SEED = 10**15
MAX_JOBS = 256
RAMP_ROUNDS = 20_000_000
"""Both commands choose the best ramp from the same run of this length, so they choose the same one."""

_SHORTEST_RUN = 10_000_000  # of those that sharpen a plan's price

_FASTER = "This would run dozens of times faster with numba, which is missing or will not load: pip install -U numba"


def _spread_of(spread: Number) -> int:
    """The top bet in units, given as 12 or as "1-12"."""
    if isinstance(spread, str) and (ends := re.fullmatch(r"(\d+) ?(?:-|:|to) ?(\d+)", tidy(spread))):
        if ends[1] != "1":
            raise BadInputError(f"--spread {shown(spread)} must start from 1, as in 1-12: --unit gives the least bet")
        spread = ends[2]
    return read_whole(spread, "--spread", 1, MAX_UNITS)


def _wishes_of(rules: Rules, bets: Bets, spread: Number, unit: Number | None, boxes: Number, bankroll: float) -> Wishes:
    """A ramp among the bets stands as it is. Without one, the best within the spread is wished for."""
    ramp, own_boxes, top = bets.ramp, read_whole(boxes, "--boxes", 1, len(BOXES)), _spread_of(spread)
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


@dataclass(frozen=True)
class Runs:
    """Runs of one method at one table. Neither the jobs nor the progress bar changes a result."""

    trial: Trial
    jobs: int = field(compare=False)
    progress: bool = field(compare=False)

    @staticmethod
    def of(wishes: Wishes, method: Method, others: Number, jobs: Number, progress: bool) -> "Runs":
        seated = read_whole(others, "--others", 0, TABLE_BOXES - 1)
        boxes = max((step.boxes for step in wishes.bets.ramp.steps), default=1)
        if seated + boxes > TABLE_BOXES:
            raise BadInputError(
                f"a table has {TABLE_BOXES} boxes: too few for {seated} other players and {boxes} of your own"
            )
        trial = Trial.of(wishes.rules, seated, replace(method, bets=wishes.bets))
        return Runs(trial, read_whole(jobs, "--jobs", 1, MAX_JOBS), progress)

    def play(self, rounds: int, seed: int, stop: threading.Event | None = None, insure_at: int | None = None) -> Totals:
        """`insure_at` is for a method that has no index for insurance."""
        from tqdm import tqdm  # noqa: PLC0415 (slow to import)

        rules, method, progress = self.trial.rules, self.trial.method, self.progress
        chart = finish_with_bar(chart_for(rules), "Working out the chart", progress)
        indices = finish_with_bar(method.indices(rules), "Finding the indices", progress)
        indices = indices if insure_at is None else IndexSet(insure_at, ())
        program = finish(program_for(self.trial, chart, indices, seed))
        if progress and rounds >= simulator.COMPILE_FROM and not simulator.can_compile():
            print(_FASTER, file=sys.stderr)
        totals = Totals()
        hidden = None if self.progress else True  # None shows the bar only where standard error is a terminal
        with tqdm(total=rounds, unit=" rounds", unit_scale=True, leave=False, disable=hidden) as bar:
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
def _noting_interrupt() -> Iterator[threading.Event]:
    """Make Ctrl-C set an event, because an exception could leave the totals half added."""
    interrupted = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)


@dataclass(frozen=True)
class RampStep(Answer):
    count: int
    units: int  # on each box, from that count up
    boxes: int = 1


@dataclass(frozen=True)
class Betting(Answer):
    """What a plan and a simulation both tell. Money is in chips, and rounds are those dealt, played or not."""

    rounds: int
    seed: int
    system: str
    play: str
    count_kind: str  # "true" or "running"
    ramp: list[RampStep]  # one box of one unit below the first
    unit: int
    spread: int  # as asked, or as the table's limit allows
    sit_out_below: int | None
    leave_below: int | None
    average_bet: float
    win_per_100: float
    win_standard_error: float | None  # None from a single shoe, or with no bets
    deviation_per_100: float
    score: float
    n0: float | None  # None where there is no win
    bankroll: float
    risk_of_ruin_percent: float
    risk_of_ruin_range_percent: list[float]  # with the win two standard errors higher, and two lower
    wishes: Wishes = field(repr=False)
    others: int = field(repr=False)
    method: Method = field(repr=False)  # with the bets that were made


def _betting(made: BetPlan, wishes: Wishes, trial: Trial, seed: int) -> dict[str, Any]:
    (outlook, error, average_bet), bets, method = made.priced, made.bets, trial.method
    return {
        "rounds": made.figures.totals.rounds,
        "seed": seed,
        "system": method.system.key,
        "play": method.play.value,
        "count_kind": "true" if method.system.by_true_count else "running",
        "ramp": [RampStep(step.start, step.units, step.boxes) for step in bets.ramp.steps],
        "unit": made.unit,
        "spread": wishes.allowed_spread,
        "sit_out_below": bets.sit_out_below,
        "leave_below": bets.leave_below,
        "average_bet": average_bet,
        "win_per_100": 100 * outlook.mean,
        "win_standard_error": 100 * error if made.plays and error is not None else None,
        "deviation_per_100": outlook.after(100).deviation,
        "score": outlook.score,
        "n0": outlook.n0,
        "bankroll": wishes.bankroll,
        "risk_of_ruin_percent": 100 * made.risk_of_ruin(wishes.bankroll),
        "risk_of_ruin_range_percent": [100 * risk for risk in made.risk_range(wishes.bankroll)],
        "wishes": wishes,
        "others": trial.others,
        "method": replace(method, bets=bets),
    }


def _percent(share: float | None) -> float | None:
    return None if share is None else 100 * share


@dataclass(frozen=True)
class PlannedCount(Answer):
    count: int  # the first stands for all lower ones too, and the last for all higher
    share: float
    player_edge_percent: float
    standard_error_percent: float | None
    bet: int  # chips on each box; 0 sits out
    boxes: int


@dataclass(frozen=True)
class Plan(Betting):
    wins: bool  # beyond doubt
    too_close_to_call: bool
    verdict: str
    target_risk_percent: float
    remedy: str | None  # the change that would reach the target risk, where one is needed and there is one
    estimated: bool  # the simulation stopped short of its usual precision
    win_per_hour: float
    deviation_per_hour: float
    trip_money: float
    trip_hours: float
    trip_risk_percent: float
    hours: float
    bankroll_after: list[int]  # those hours, for the unlucky, typical and lucky: 5%, 50% and 95% do worse
    by_count: list[PlannedCount]
    rounds_per_hour: float


def plan(
    spread: Number = PLANNED_SPREAD,
    bankroll: Number = 1000,
    rules: RulesSource = None,
    *,
    unit: Number | None = None,
    boxes: Number = 1,
    others: Number = 0,
    target_risk: Number = TARGET_RISK_PERCENT,
    rounds_per_hour: Number = ROUNDS_AN_HOUR,
    hours: Number = HOURS,
    trip_money: Number | None = None,
    trip_hours: Number = TRIP_HOURS,
    rounds: Number | None = None,
    seed: Number = 0,
    jobs: Number = 1,
    progress: bool = False,
    **options: Unpack[MethodOptions],
) -> Plan:
    """The best ramp within the spread, or the one given, and what it wins and risks.

    It simulates so many `rounds`, or else until the win is known to 2%, which takes some seconds.

    >>> strip = plan(spread="1-12", bankroll=10_000, rules="strip", rounds=4_000_000)
    >>> strip.wins, strip.ramp[0].count, strip.ramp[-1].units
    (True, 1, 12)
    """
    table, method, chips = rules_of(rules), method_of(options), to_chips(read_bankroll(bankroll))
    pace = read_number(rounds_per_hour, "--rounds-per-hour", 1, MOST_ROUNDS_AN_HOUR)
    ahead, trip = read_number(hours, "--hours", 0, MOST_HOURS), read_number(trip_hours, "--trip-hours", 0, MOST_HOURS)
    taken = chips / TRIP_SHARE if trip_money is None else read_number(trip_money, "--trip-money", 0, 10**12)
    risk = read_number(str(target_risk).strip().removesuffix("%"), "--target-risk, in percent,", 0.01, 99)
    wishes = replace(_wishes_of(table, method.bets, spread, unit, boxes, chips), risk=risk / 100)
    runs, number = Runs.of(wishes, method, others, jobs, progress), read_whole(seed, "--seed", 0, MAX_SEED)
    made = _priced(wishes, runs, number, None if rounds is None else read_whole(rounds, "--rounds", 1, MAX_ROUNDS))
    outlook, remedy = made.outlook, finish(remedy_for(wishes, made))
    return Plan(
        **_betting(made, wishes, runs.trial, number),
        wins=made.wins,
        too_close_to_call=made.too_close,
        verdict=verdict(made, wishes),
        target_risk_percent=risk,
        remedy=remedy_text(made, wishes, remedy) if remedy else None,
        estimated=not made.sharp,
        win_per_hour=outlook.after(pace).mean,
        deviation_per_hour=outlook.after(pace).deviation,
        trip_money=taken,
        trip_hours=trip,
        trip_risk_percent=100 * outlook.risk_within(taken, trip * pace),
        hours=ahead,
        bankroll_after=[outlook.bankroll_after(chips, ahead * pace, share) for share in LUCK],
        by_count=[
            PlannedCount(row.at, row.share, 100 * row.edge, _percent(row.error), made.chips(row.at), row.boxes)
            for row in made.figures.measured
        ],
        rounds_per_hour=pace,
    )


def _priced(wishes: Wishes, runs: Runs, seed: int, rounds: int | None) -> BetPlan:
    """The first run chooses the ramp, and further ones sharpen its price. Uncompiled, those would take many minutes."""
    made = wishes.plan(runs.for_the_ramp(seed, rounds or MAX_ROUNDS))
    for number in itertools.count(2):
        totals = made.figures.totals
        if rounds:
            more = rounds - totals.rounds
        else:  # at most four times as many, since a short run can be far out about what is wanted
            wanted = min(made.rounds_wanted, 5 * totals.rounds) - totals.rounds
            more = _SHORTEST_RUN * math.ceil(wanted / _SHORTEST_RUN) if simulator.can_compile() else 0
        if more <= 0:
            break
        made = replace(made, figures=Figures(totals + planning_run(runs, more, seed, number)))
    return replace(wishes, bets=made.bets, own_ramp=True).plan(made.figures)


@dataclass(frozen=True)
class SimulatedCount(Answer):
    count: int  # as in a plan
    rounds: int
    house_edge_percent: float | None  # None where the rounds were sat out
    standard_error_percent: float | None


@dataclass(frozen=True)
class Simulation(Betting):
    house_edge_percent: float | None  # of the opening bets; None if there were none
    standard_error_percent: float | None  # None from a single shoe
    by_count: list[SimulatedCount]
    interrupted: bool
    wanted: int = field(repr=False)  # rounds


def simulate(
    rounds: Number = 1_000_000,
    seed: Number | None = None,
    rules: RulesSource = None,
    *,
    spread: Number | None = None,
    unit: Number | None = None,
    insure: bool = False,
    boxes: Number = 1,
    others: Number = 0,
    bankroll: Number = 1000,
    jobs: Number = 1,
    progress: bool = False,
    stoppable: bool = False,
    **options: Unpack[MethodOptions],
) -> Simulation:
    """Play many rounds. One seed gives one result, with or without numba and for any number of `jobs`.

    More than one job starts processes, so a script needs the usual `if __name__ == "__main__"`. With `stoppable`,
    Ctrl-C returns the result so far.

    >>> run = simulate(rounds=20_000, seed=1, rules="strip", ramp="1:2,2:4,3:8")
    >>> run.rounds, run.spread
    (20000, 8)
    """
    table, method = rules_of(rules), method_of(options, Plays.CHART)
    wanted = read_whole(rounds, "--rounds", 1, MAX_ROUNDS)
    insure = read_flag(insure or False, "insure")
    if spread is None:
        spread = SIMULATED_SPREAD if options.get("system") or options.get("tags") else 1
    chips = max(table.min_bet, min(SIMULATED_UNIT, table.max_bet)) if unit is None else unit
    wishes = _wishes_of(table, method.bets, spread, chips, boxes, to_chips(read_bankroll(bankroll)))
    runs = Runs.of(wishes, method, others, jobs, progress)
    number = new_deal_number() if seed is None else read_whole(seed, "--seed", 0, MAX_SEED)
    bets = wishes.held_bets if wishes.own_ramp or wishes.spread == 1 else wishes.plan(runs.for_the_ramp()).bets
    insure_at = finish(method.known_indices(table)).insurance if insure and method.play is Plays.CHART else None
    with _noting_interrupt() if stoppable else nullcontext(threading.Event()) as stop:
        totals = runs.play(wanted, number, stop, insure_at)
    if not totals.rounds:
        raise KeyboardInterrupt
    made = BetPlan(Figures(totals), bets, wishes.unit or table.min_bet)
    outlook, error, average_bet = made.priced
    return Simulation(
        **_betting(made, wishes, runs.trial, number),
        house_edge_percent=0.0 - 100 * outlook.mean / average_bet if average_bet else None,
        standard_error_percent=100 * error / average_bet if average_bet and error is not None else None,
        by_count=[_simulated(row, bets.sits_out(row.at)) for row in made.figures.measured],
        interrupted=totals.rounds < wanted,
        wanted=wanted,
    )


def _simulated(row: CountRow, sat_out: bool) -> SimulatedCount:
    edge, error = (None, None) if sat_out else (0.0 - 100 * row.edge, _percent(row.error))  # never -0.0
    return SimulatedCount(row.at, row.rounds, edge, error)
