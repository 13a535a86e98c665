"""burncard plan: the best bet ramp, and what it wins and risks."""

import argparse
from itertools import groupby

from burncard import api
from burncard.api.plans import DEFAULT_SPREAD
from burncard.cli.bets import add_counter_options, counter_options, score_rows
from burncard.cli.common import Commands, add_command, add_rule_options, print_json, print_table, rules_from, rules_text
from burncard.counting.bets import HOURS, ROUNDS_AN_HOUR, TRIP_HOURS
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import Rules
from burncard.presentation.plan_words import counts_text, risk_text
from burncard.presentation.words import counted
from burncard.presentation.worth import signed


def register(commands: Commands) -> None:
    example = "burncard plan --rules strip --spread 1-12 --bankroll 10000"
    parser = add_command(commands, "plan", "Find the best bet ramp, and what it wins and risks", example, run)
    option = parser.add_argument
    option("--spread", metavar="N", help=f"the top bet in units, as 12 or 1-12 (default: {DEFAULT_SPREAD})")
    option("--unit", metavar="CHIPS", help="one unit (default: one that suits the bankroll and the limits)")
    add_counter_options(parser, "indices")
    option("--rounds-per-hour", metavar="N", default=ROUNDS_AN_HOUR, help=f"dealt (default: {ROUNDS_AN_HOUR})")
    option("--hours", metavar="N", default=HOURS, help=f"how far ahead to look (default: {HOURS})")
    option("--trip-money", metavar="CHIPS", help="taken on one trip (default: a quarter of the bankroll)")
    option("--trip-hours", metavar="N", default=TRIP_HOURS, help=f"played on one trip (default: {TRIP_HOURS})")
    add_rule_options(parser)


def run(args: argparse.Namespace) -> None:
    rules = rules_from(args)
    plan = api.plan(
        rules=rules,
        rounds_per_hour=args.rounds_per_hour,
        hours=args.hours,
        trip_money=args.trip_money,
        trip_hours=args.trip_hours,
        progress=True,
        **counter_options(args),
    )
    if args.json:
        print_json(plan.to_json())
        return
    _print_heading(plan, rules)
    _print_bets(plan)
    _print_outlook(plan)


def _print_heading(plan: api.Plan, rules: Rules) -> None:
    play = "with its indices" if plan.play == "indices" else "and the chart"
    print(f"Rules {rules_text(rules)}; {SYSTEMS[plan.system].name} {play}; a unit of {counted(plan.unit, 'chip')}")
    if plan.spread < plan.asked_spread:
        print(
            f"The table’s limit of {rules.max_bet:,} holds the spread to 1–{plan.spread}; --rule max_bet=N raises it."
        )
    if plan.estimated:
        print("This is an estimate from a similar table: burncard simulate will check it.")
    print(f"\n{plan.verdict}\n")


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
            *score_rows(plan.score, plan.n0),
            ("Risk of ruin", f"{risk_text(plan.risk_of_ruin_percent / 100)} with {plan.bankroll:,} chips"),
            ("Risk on a trip", f"{risk_text(plan.trip_risk_percent / 100)} of losing {trip}"),
            (
                f"After {_hours(plan.hours)}",
                f"typically {typical:,} chips; nine times in ten, {unlucky:,} to {lucky:,}",
            ),
        ]
    )
