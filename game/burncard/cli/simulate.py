"""burncard simulate: play many rounds, flat or counting."""

import argparse

from burncard import api
from burncard.api.simulations import DEFAULT_SPREAD, DEFAULT_UNIT
from burncard.cli.bets import add_counter_options, counter_options, score_rows
from burncard.cli.common import (
    INTERRUPTED,
    Commands,
    add_command,
    add_rule_options,
    print_json,
    print_table,
    rules_from,
    rules_text,
)
from burncard.presentation.words import counted
from burncard.presentation.worth import signed
from burncard.simulation.setup import Setup
from burncard.simulation.tally import COUNT_LIMIT


def register(commands: Commands) -> None:
    example = "burncard simulate --rounds 20000 --seed 1 --system hi-lo --spread 8"
    parser = add_command(commands, "simulate", "Play many rounds, flat or counting", example, run)
    option = parser.add_argument
    option("--rounds", metavar="N", default=1_000_000, help="how many to deal (default: 1,000,000)")
    option("--seed", metavar="S", help="one seed always gives one result (default: a new one)")
    option("--jobs", metavar="J", help="the most cores to use (default: all)")
    add_counter_options(parser, "chart")
    option(
        "--spread",
        metavar="N",
        help=f"without --ramp, the top bet in units (default: {DEFAULT_SPREAD} with --system, else 1)",
    )
    option("--unit", metavar="CHIPS", help=f"one unit (default: {DEFAULT_UNIT}, or the table's least)")
    option("--boxes", metavar="N", default=1, help="boxes played, each with the same bet (default: 1)")
    option("--insure", action="store_true", help="with the chart, insure from a Hi-Lo true count of +3 or its like")
    add_rule_options(parser)


def run(args: argparse.Namespace) -> int:
    from burncard.simulation.workers import cores  # slow to import, and no other command needs it

    result = api.simulate(
        args.rounds,
        args.seed,
        rules_from(args),
        insure=args.insure,
        boxes=args.boxes,
        jobs=cores() if args.jobs is None else args.jobs,
        progress=True,
        stoppable=True,
        **counter_options(args),
    )
    if args.json:
        print_json(result.to_json())
    else:
        _print_report(result)
    return INTERRUPTED if result.interrupted else 0


def _print_report(result: api.Simulation) -> None:
    setup = result.setup
    print(f"Rules {rules_text(setup.rules)}; {_player_text(setup)}; seed {result.seed}\n")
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
            *score_rows(result.score, result.n0),
            ("Risk of ruin", f"{result.risk_of_ruin_percent:.1f}% with {result.bankroll:,} chips"),
        ]
    )
    print()
    rows = [
        (
            _count_text(setup, row.count),
            f"{row.rounds:,}",
            "" if row.house_edge_percent is None else f"{signed(-row.house_edge_percent, 2)}%",
            _error_text(row.standard_error_percent),
        )
        for row in result.by_count
    ]
    print_table(
        [(f"{setup.system.name} {result.count_kind} count", "Rounds", "Player’s edge", "Standard error"), *rows]
    )
    if setup.system.balanced and (setup.ramp or setup.indices or setup.sit_out_below is not None):
        print("\nThese rows drop the fraction, so −0.3 is in row 0. Bets and indices round down, so for them it is −1.")


def _player_text(setup: Setup) -> str:
    name, top = setup.system.name, setup.unit * setup.spread
    parts = [f"bets of {setup.unit} to {top} by {name}" if setup.spread > 1 else f"flat bets of {setup.unit}"]
    if setup.boxes > 1:
        parts[0] += f" on {setup.boxes} boxes"
    if setup.indices:
        parts.append(f"{name} indices")
    if setup.sit_out_below is not None:
        parts.append(f"sitting out below {signed(setup.sit_out_below, 0)}")
    if setup.others:
        parts.append(counted(setup.others, "other player"))
    return "; ".join(parts)


def _count_text(setup: Setup, count: int) -> str:
    if setup.system.balanced and abs(count) == COUNT_LIMIT:
        return f"{signed(count, 0)} or {'more' if count > 0 else 'less'}"
    return signed(count, 0)


def _error_text(percent: float | None) -> str:
    return "" if percent is None else f"{percent:.2f}%"
