"""The commands about betting by the count: simulate and plan."""

import argparse
from functools import partial
from itertools import groupby
from typing import Any

from burncard import api
from burncard.api.betting import DEFAULT_SPREAD, DEFAULT_UNIT, PLANNED_SPREAD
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
from burncard.counting.bets import HOURS, ROUNDS_AN_HOUR, TRIP_HOURS
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import Rules
from burncard.presentation.plan_words import counts_text, risk_text
from burncard.presentation.worth import signed
from burncard.simulation.simulator import cores


def register(commands: Commands) -> None:
    _add_simulate(commands)
    _add_plan(commands)


def _add_counter_options(parser: argparse.ArgumentParser, play: str) -> None:
    option = parser.add_argument
    option("--system", metavar="NAME", help=f"the count: {', '.join(SYSTEMS)} (default: hi-lo)")
    option("--ramp", metavar="STEPS", help="the units from each count up, and one below the first: 1:2,2:4,3:8")
    option("--play", metavar="HOW", default=play, help=f"chart, or indices, which include insurance (default: {play})")
    option("--others", metavar="N", default=0, help="other players at the table (default: 0)")
    option("--sit-out-below", metavar="COUNT", help="bet nothing at lower counts")
    option("--bankroll", metavar="CHIPS", default=1000, help="for the risk of ruin (default: 1,000)")


def _counter_options(args: argparse.Namespace) -> dict[str, Any]:
    """The options that were given, as keywords for `api.simulate` or `api.plan`."""
    names = "system", "spread", "unit", "ramp", "play", "others", "sit_out_below", "bankroll"
    return {name: value for name in names if (value := getattr(args, name)) is not None}


def _score_rows(score: float, n0: float | None) -> list[tuple[str, str]]:
    return [("SCORE", f"{score:,.1f}"), ("N0", "never: there is no win" if n0 is None else f"{n0:,.0f} rounds")]


def _add_simulate(commands: Commands) -> None:
    example = "burncard simulate --rounds 20000 --seed 1 --system hi-lo --spread 8"
    parser = add_command(commands, "simulate", "Play many rounds, flat or counting", example, _run_simulate)
    option = parser.add_argument
    option("--rounds", metavar="N", default=1_000_000, help="how many to deal (default: 1,000,000)")
    option("--seed", metavar="S", help="one seed always gives one result (default: a new one)")
    option("--jobs", metavar="J", help="the most cores to use (default: all)")
    _add_counter_options(parser, "chart")
    option(
        "--spread",
        metavar="N",
        help=f"without --ramp, the top bet in units (default: {DEFAULT_SPREAD} with --system, else 1)",
    )
    option("--unit", metavar="CHIPS", help=f"one unit (default: {DEFAULT_UNIT}, or the table's least)")
    option("--boxes", metavar="N", default=1, help="boxes played, each with the same bet (default: 1)")
    option("--insure", action="store_true", help="with the chart, insure from a Hi-Lo true count of +3 or its like")
    add_rule_options(parser)


def _run_simulate(args: argparse.Namespace) -> int:
    result = api.simulate(
        args.rounds,
        args.seed,
        rules_from(args),
        insure=args.insure,
        boxes=args.boxes,
        jobs=cores() if args.jobs is None else args.jobs,
        progress=True,
        stoppable=True,
        **_counter_options(args),
    )
    show(args, result, _print_report)
    return INTERRUPTED if result.interrupted else 0


def _print_report(result: api.Simulation) -> None:
    setup = result.setup
    print(f"Rules {rules_text(setup.rules)}; {_player_text(result)}; seed {result.seed}\n")
    stopped = f" (stopped short of {result.wanted:,})" if result.interrupted else ""
    edge, error = result.house_edge_percent, result.win_standard_error
    print_table(
        [
            ("Rounds", f"{result.rounds:,}{stopped}"),
            ("House edge", "none: every round was sat out" if edge is None else f"{signed(edge, 2)}%"),
            ("Standard error", _error_text(result.standard_error_percent) or "unknown from one shoe or no bets"),
            ("Average bet", f"{result.average_bet:,.2f} chips"),
            ("Win per 100 rounds", f"{signed(result.win_per_100, 2)} chips" + (f" ± {error:,.2f}" if error else "")),
            ("Deviation per 100 rounds", f"{result.deviation_per_100:,.2f} chips"),
            *_score_rows(result.score, result.n0),
            ("Risk of ruin", f"{result.risk_of_ruin_percent:.1f}% with {result.bankroll:,} chips"),
        ]
    )
    print()
    rows = [
        (
            signed(row.count, 0),
            f"{row.rounds:,}",
            "" if row.house_edge_percent is None else f"{signed(-row.house_edge_percent, 2)}%",
            _error_text(row.standard_error_percent),
        )
        for row in result.by_count
    ]
    print_table(
        [(f"{setup.method.system.name} {result.count_kind} count", "Rounds", "Player’s edge", "Standard error"), *rows]
    )


def _player_text(result: api.Simulation) -> str:
    setup, unit, bets = result.setup, result.unit, result.setup.method.bets
    name, top = setup.method.system.name, unit * result.spread
    parts = [f"bets of {unit} to {top} by {name}" if result.spread > 1 else f"flat bets of {unit}"]
    if bets.ramp.boxes(0) > 1:
        parts[0] += f" on {bets.ramp.boxes(0)} boxes"
    if result.play == "indices":
        parts.append(f"{name} indices")
    if bets.sit_out_below is not None:
        parts.append(f"sitting out below {signed(bets.sit_out_below, 0)}")
    if setup.others:
        parts.append("1 other player" if setup.others == 1 else f"{setup.others} other players")
    return "; ".join(parts)


def _error_text(percent: float | None) -> str:
    return "" if percent is None else f"{percent:.2f}%"


def _add_plan(commands: Commands) -> None:
    example = "burncard plan --rules strip --spread 1-12 --bankroll 10000"
    parser = add_command(commands, "plan", "Find the best bet ramp, and what it wins and risks", example, _run_plan)
    option = parser.add_argument
    option("--spread", metavar="N", help=f"the top bet in units, as 12 or 1-12 (default: {PLANNED_SPREAD})")
    option("--unit", metavar="CHIPS", help="one unit (default: one that suits the bankroll and the limits)")
    _add_counter_options(parser, "indices")
    option("--rounds-per-hour", metavar="N", default=ROUNDS_AN_HOUR, help=f"dealt (default: {ROUNDS_AN_HOUR})")
    option("--hours", metavar="N", default=HOURS, help=f"how far ahead to look (default: {HOURS})")
    option("--trip-money", metavar="CHIPS", help="taken on one trip (default: a quarter of the bankroll)")
    option("--trip-hours", metavar="N", default=TRIP_HOURS, help=f"played on one trip (default: {TRIP_HOURS})")
    add_rule_options(parser)


def _run_plan(args: argparse.Namespace) -> None:
    rules = rules_from(args)
    plan = api.plan(
        rules=rules,
        rounds_per_hour=args.rounds_per_hour,
        hours=args.hours,
        trip_money=args.trip_money,
        trip_hours=args.trip_hours,
        progress=True,
        **_counter_options(args),
    )
    show(args, plan, partial(_print_plan, rules))


def _print_plan(rules: Rules, plan: api.Plan) -> None:
    unit = "1 chip" if plan.unit == 1 else f"{plan.unit:,} chips"
    play = "with its indices" if plan.play == "indices" else "and the chart"
    print(f"Rules {rules_text(rules)}; {SYSTEMS[plan.system].name} {play}; a unit of {unit}")
    if plan.spread < plan.asked_spread:
        print(
            f"The table’s limit of {rules.max_bet:,} holds the spread to 1–{plan.spread}; --rule max_bet=N raises it."
        )
    if plan.estimated:
        print("This is an estimate from a similar table: burncard simulate will check it.")
    print(f"\n{plan.verdict}\n")
    _print_bets(plan)
    _print_outlook(plan)


def _print_bets(plan: api.Plan) -> None:
    heading = "True count" if SYSTEMS[plan.system].balanced else "Running count"
    table = [(heading, "Bet", "Rounds", "Player’s edge")]
    for bet, same in groupby(plan.by_count, lambda row: row.bet):
        rows = list(same)
        low, high = (None if rows[end] is plan.by_count[end] else rows[end].count for end in (0, -1))
        share = sum(row.share for row in rows)
        edge = sum(row.share * row.player_edge_percent for row in rows) / share
        table.append((counts_text(low, high), f"{bet:,}" if bet else "sit out", f"{share:.1%}", f"{signed(edge, 2)}%"))
    print_table(table)
    print()


def _hours(hours: float) -> str:
    return "1 hour" if hours == 1 else f"{hours:,g} hours"


def _print_outlook(plan: api.Plan) -> None:
    unlucky, typical, lucky = plan.bankroll_after
    trip = f"{plan.trip_money:,.0f} chips in {_hours(plan.trip_hours)}"
    print_table(
        [
            ("Win per hour", f"{signed(plan.win_per_hour, 2)} chips in {plan.rounds_per_hour:,g} rounds"),
            ("Swing per hour", f"{plan.deviation_per_hour:,.2f} chips (one standard deviation)"),
            *_score_rows(plan.score, plan.n0),
            ("Risk of ruin", f"{risk_text(plan.risk_of_ruin_percent / 100)} with {plan.bankroll:,} chips"),
            ("Risk on a trip", f"{risk_text(plan.trip_risk_percent / 100)} of losing {trip}"),
            (
                f"After {_hours(plan.hours)}",
                f"typically {typical:,} chips; nine times in ten, {unlucky:,} to {lucky:,}",
            ),
        ]
    )
