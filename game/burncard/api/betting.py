"""Betting by the count: the plan, and the simulation that checks it."""

import itertools
import math
import threading
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from typing import Any, Unpack

from burncard.api.common import Answer, RulesSource, rules_of
from burncard.api.method import MethodOptions, Number, method_of
from burncard.api.runs import MAX_JOBS, MAX_ROUNDS, MAX_SEED, Runs, noting_interrupt, others_of, planning_run, wishes_of
from burncard.counting.bets import HOURS, LUCK, ROUNDS_AN_HOUR, TARGET_RISK_PERCENT, TRIP_HOURS
from burncard.counting.method import Method, Plays
from burncard.engine.cards import new_deal_number
from burncard.engine.rules import Rules, to_chips
from burncard.jobs import finish
from burncard.notation.records import read_bankroll
from burncard.notation.values import read_number, read_whole
from burncard.planning.choosing import TRIP_SHARE, Wishes, remedy_for
from burncard.planning.plan import BetPlan, CountRow, Figures
from burncard.presentation.plan_words import remedy_text, verdict
from burncard.simulation.run import Trial
from burncard.simulation.simulator import can_compile

PLANNED_SPREAD = 8
SIMULATED_SPREAD = 4  # where a system is named
SIMULATED_UNIT = 5
MOST_HOURS = 100_000
MOST_ROUNDS_AN_HOUR = 1000
_SHORTEST_RUN = 10_000_000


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
    rules: Rules = field(repr=False)
    others: int = field(repr=False)
    method: Method = field(repr=False)  # with the bets that were made
    asked_spread: int = field(repr=False)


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
        "rules": wishes.rules,
        "others": trial.others,
        "method": replace(method, bets=bets),
        "asked_spread": wishes.spread,
    }


def _runs(wishes: Wishes, method: Method, others: Number, jobs: Number, progress: bool) -> Runs:
    trial = Trial.of(wishes.rules, others_of(others, wishes.bets.ramp), replace(method, bets=wishes.bets))
    return Runs(trial, read_whole(jobs, "--jobs", 1, MAX_JOBS), progress)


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
    wishes = replace(wishes_of(table, method.bets, spread, unit, boxes, chips), risk=risk / 100)
    runs, number = _runs(wishes, method, others, jobs, progress), read_whole(seed, "--seed", 0, MAX_SEED)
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
            more = _SHORTEST_RUN * math.ceil(wanted / _SHORTEST_RUN) if can_compile() else 0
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
    table, method, wanted = (
        rules_of(rules),
        method_of(options, Plays.CHART),
        read_whole(rounds, "--rounds", 1, MAX_ROUNDS),
    )
    if spread is None:
        spread = SIMULATED_SPREAD if options.get("system") or options.get("tags") else 1
    chips = max(table.min_bet, min(SIMULATED_UNIT, table.max_bet)) if unit is None else unit
    wishes = wishes_of(table, method.bets, spread, chips, boxes, to_chips(read_bankroll(bankroll)))
    runs = _runs(wishes, method, others, jobs, progress)
    number = new_deal_number() if seed is None else read_whole(seed, "--seed", 0, MAX_SEED)
    bets = wishes.held_bets if wishes.own_ramp or wishes.spread == 1 else wishes.plan(runs.for_the_ramp()).bets
    insure_at = finish(method.known_indices(table)).insurance if insure and method.play is Plays.CHART else None
    with noting_interrupt() if stoppable else nullcontext(threading.Event()) as stop:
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
    edge, error = (None, None) if sat_out else (0.0 - 100 * row.edge, _percent(row.error))
    return SimulatedCount(row.at, row.rounds, edge, error)
