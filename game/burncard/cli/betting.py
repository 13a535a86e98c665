"""The commands about betting by the count: simulate and plan."""

import argparse
from itertools import groupby
from typing import Any

from burncard import api
from burncard.api.betting import PLANNED_SPREAD, SIMULATED_SPREAD, SIMULATED_UNIT, Betting
from burncard.cli.common import (
    INTERRUPTED,
    Commands,
    add_command,
    add_rule_options,
    print_table,
    rules_from,
    rules_text,
    show,
)
from burncard.cli.method import add_method_options, method_options
from burncard.counting.bets import HOURS, ROUNDS_AN_HOUR, TARGET_RISK_PERCENT, TRIP_HOURS
from burncard.presentation.method_words import method_line
from burncard.presentation.plan_words import bet_text, counts_text, range_text, risk_range_text, risk_text
from burncard.presentation.words import sentences, signed
from burncard.simulation.simulator import cores

PLAN_OPTIONS = "target_risk", "rounds_per_hour", "hours", "trip_money", "trip_hours"


def register(commands: Commands) -> None:
    _add_simulate(commands)
    _add_plan(commands)


def _add_shared_options(parser: argparse.ArgumentParser, spread: str, unit: str, play: str) -> None:
    option = parser.add_argument
    option("--spread", metavar="N", help=f"without --ramp, bet the best ramp up to N units (default: {spread})")
    option("--unit", metavar="CHIPS", help=f"one unit (default: {unit})")
    option("--boxes", metavar="N", help="boxes played at every count, each with the same bet (default: 1)")
    option("--others", metavar="N", help="other players at the table (default: 0)")
    option("--bankroll", metavar="CHIPS", help="for the risk of ruin (default: 1,000)")
    option("--jobs", metavar="J", default=cores(), help="the most cores to use (default: all)")
    add_method_options(parser, play=play)
    add_rule_options(parser)


def keywords(args: argparse.Namespace, *own: str) -> dict[str, Any]:
    """The options that were given, as keywords for `api.simulate` or `api.plan`."""
    names = "rounds", "seed", "spread", "unit", "boxes", "others", "bankroll", "jobs", *own
    given = {name: value for name in names if (value := getattr(args, name)) is not None}
    return {"rules": rules_from(args), "progress": True, **given, **method_options(args)}


def print_heading(answer: Betting) -> None:
    rules, bets = answer.rules, answer.method.bets
    parts = [
        f"Rules {rules_text(rules)}",
        method_line(answer.method, rules.decks, with_tags=True),
        range_text(bets, answer.unit).lower().removesuffix("."),
    ]
    if (boxes := {step.boxes for step in bets.steps_played}) != {1}:
        parts[-1] += f" on up to {max(boxes)} boxes" if len(boxes) > 1 else f" on {max(boxes)} boxes"
    if bets.sit_out_below is not None:
        parts.append(f"sitting out below {signed(bets.sit_out_below)}")
    if bets.leave_below is not None:
        parts.append(f"leaving below {signed(bets.leave_below)}")
    if answer.others:
        parts.append("1 other player" if answer.others == 1 else f"{answer.others} other players")
    print("; ".join([*parts, f"seed {answer.seed}"]))
    if answer.spread < answer.asked_spread:
        limit = f"The table’s limit of {rules.max_bet:,} holds the spread to 1–{answer.spread}"
        print(f"{limit}; --rule max_bet=N raises it.")
    print()


def _win_text(answer: Betting, rounds: float) -> str:
    error = answer.win_standard_error
    return (
        signed(answer.win_per_100 * rounds / 100, 2) + (f" ± {error * rounds / 100:,.2f}" if error else "") + " chips"
    )


def _risk_rows(answer: Betting) -> list[tuple[str, str]]:
    risk = risk_text(answer.risk_of_ruin_percent / 100)
    ends = risk_range_text(*(percent / 100 for percent in answer.risk_of_ruin_range_percent))
    return [
        ("SCORE", f"{answer.score:,.1f}"),
        ("N0", "never: there is no win" if answer.n0 is None else f"{answer.n0:,.0f} rounds"),
        ("Risk of ruin", f"{risk}{'' if ends == risk else f' ({ends})'} with {answer.bankroll:,} chips"),
    ]


def _counts_of(answer: api.Plan | api.Simulation, low: int, high: int) -> str:
    first, last = answer.by_count[0].count, answer.by_count[-1].count
    if first == last:
        return signed(low)
    return counts_text(None if low == first else low, None if high == last else high)


def _add_simulate(commands: Commands) -> None:
    example = "burncard simulate --rounds 20000 --seed 1 --system hi-lo --ramp 1:2,2:4,3:8"
    parser = add_command(commands, "simulate", "Play many rounds, flat or counting", example, _run_simulate)
    option = parser.add_argument
    option("--rounds", metavar="N", help="how many to deal (default: 1,000,000)")
    option("--seed", metavar="S", help="one seed always gives one result (default: a new one)")
    option("--insure", action="store_true", help="with the chart, insure from the system's index for it")
    spread, unit = f"{SIMULATED_SPREAD} with --system or --tags, else 1", f"{SIMULATED_UNIT}, or the table's least"
    _add_shared_options(parser, spread, unit, "chart")


def _run_simulate(args: argparse.Namespace) -> int:
    result = api.simulate(stoppable=True, **keywords(args, "insure"))
    show(args, result, _print_report)
    return INTERRUPTED if result.interrupted else 0


def _print_report(result: api.Simulation) -> None:
    print_heading(result)
    stopped, edge = f" (stopped short of {result.wanted:,})" if result.interrupted else "", result.house_edge_percent
    print_table(
        [
            ("Rounds", f"{result.rounds:,}{stopped}"),
            ("House edge", "none: every round was sat out" if edge is None else f"{signed(edge, 2)}%"),
            ("Standard error", _error_text(result.standard_error_percent) or "unknown from one shoe or no bets"),
            ("Average bet", f"{result.average_bet:,.2f} chips"),
            ("Win per 100 rounds", _win_text(result, 100)),
            ("Deviation per 100 rounds", f"{result.deviation_per_100:,.2f} chips"),
            *_risk_rows(result),
        ]
    )
    print()
    rows = [
        (
            _counts_of(result, row.count, row.count),
            bet_text(result.method.bets, result.unit, row.count),
            f"{row.rounds:,}",
            "" if row.house_edge_percent is None else f"{signed(-row.house_edge_percent, 2)}%",
            _error_text(row.standard_error_percent),
        )
        for row in result.by_count
    ]
    print_table([(_count_heading(result), "Bet", "Rounds", "Player’s edge", "Standard error"), *rows])


def _count_heading(answer: Betting) -> str:
    return "True count" if answer.count_kind == "true" else "Running count"


def _error_text(percent: float | None) -> str:
    return "" if percent is None else f"{percent:.2f}%"


def _add_plan(commands: Commands) -> None:
    example = "burncard plan --rules strip --spread 1-12 --bankroll 10000"
    parser = add_command(commands, "plan", "Find the best bet ramp, and what it wins and risks", example, _run_plan)
    add_plan_options(parser)


def add_plan_options(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("--target-risk", metavar="PERCENT", help=f"the risk of ruin to keep within (default: {TARGET_RISK_PERCENT})")
    option("--rounds-per-hour", metavar="N", help=f"dealt (default: {ROUNDS_AN_HOUR})")
    option("--hours", metavar="N", help=f"how far ahead to look (default: {HOURS})")
    option("--trip-money", metavar="CHIPS", help="taken on one trip (default: a quarter of the bankroll)")
    option("--trip-hours", metavar="N", help=f"played on one trip (default: {TRIP_HOURS})")
    option("--rounds", metavar="N", help="how many to simulate (default: enough to know the win to 2%%)")
    option("--seed", metavar="S", help="one seed always gives one plan (default: 0)")
    _add_shared_options(parser, str(PLANNED_SPREAD), "the largest that keeps to the target risk", "indices")


def _run_plan(args: argparse.Namespace) -> None:
    show(args, api.plan(**keywords(args, *PLAN_OPTIONS)), _print_plan)


def _print_plan(plan: api.Plan) -> None:
    print_heading(plan)
    print(f"{sentences(plan.verdict, plan.remedy or '')}\n")
    table = [(_count_heading(plan), "Bet", "Rounds", "Player’s edge")]
    for bet, same in groupby(plan.by_count, lambda row: bet_text(plan.method.bets, plan.unit, row.count)):
        rows = list(same)
        share = sum(row.share for row in rows)
        edge = sum(row.share * row.player_edge_percent for row in rows) / share
        table.append((_counts_of(plan, rows[0].count, rows[-1].count), bet, f"{share:.1%}", f"{signed(edge, 2)}%"))
    print_table(table)
    print()
    _print_outlook(plan)


def _hours(hours: float) -> str:
    return "1 hour" if hours == 1 else f"{hours:,g} hours"


def _print_outlook(plan: api.Plan) -> None:
    unlucky, typical, lucky = plan.bankroll_after
    trip = f"{plan.trip_money:,.0f} chips in {_hours(plan.trip_hours)}"
    print_table(
        [
            ("Win per hour", f"{_win_text(plan, plan.rounds_per_hour)} in {plan.rounds_per_hour:,g} rounds"),
            ("Swing per hour", f"{plan.deviation_per_hour:,.2f} chips (one standard deviation)"),
            *_risk_rows(plan),
            ("Risk on a trip", f"{risk_text(plan.trip_risk_percent / 100)} of losing {trip}"),
            (
                f"After {_hours(plan.hours)}",
                f"typically {typical:,} chips; nine times in ten, {unlucky:,} to {lucky:,}",
            ),
            ("Rounds simulated", f"{plan.rounds:,}"),
        ]
    )
