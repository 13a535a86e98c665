"""burncard simulate: play many rounds by the chart, flat or counting."""

import argparse
import math
from itertools import takewhile

from game.cli.common import (
    INTERRUPTED,
    Commands,
    add_command,
    add_rule_options,
    print_json,
    print_table,
    rules_from,
    rules_text,
)
from game.cli.waiting import finish_with_bar
from game.cli.workers import cores, noting_interrupt, tallies
from game.coach.chart import chart_for
from game.coach.counting import SYSTEMS
from game.coach.simulation import BATCH_ROUNDS, COUNT_LIMIT, Plan, batches
from game.coach.tally import Sums, Tally
from game.engine.cards import new_deal_number
from game.engine.errors import BadInputError
from game.engine.money import TENTHS, amount_text, to_chips
from game.engine.moves import BOXES, MAX_BET
from game.engine.reading import read_bankroll
from game.engine.reading_values import read_choice, read_whole
from game.engine.rules import DEFAULT_PRESET, GameKind

MAX_ROUNDS = 10**12
MAX_SEED = 10**15
MAX_JOBS = 256
DEFAULT_SPREAD = 4


def register(commands: Commands) -> None:
    example = "burncard simulate --rounds 20000 --seed 1 --system hi-lo --spread 8"
    parser = add_command(commands, "simulate", "Play many rounds by the chart, flat or counting", example, run)
    option = parser.add_argument
    option("--rounds", metavar="N", default=1_000_000, help="how many to play (default: 1,000,000)")
    option("--seed", metavar="S", help="one seed always gives one result (default: a new one)")
    option("--jobs", metavar="J", help="how many cores to use (default: all)")
    option("--system", metavar="NAME", help=f"count, and bet by the count: {', '.join(SYSTEMS)}")
    option("--spread", metavar="N", help=f"the top bet in units (default: {DEFAULT_SPREAD} with --system, else 1)")
    option("--unit", metavar="CHIPS", default=5, help="the least bet (default: 5)")
    option("--boxes", metavar="N", default=1, help="boxes played, each with the same bet (default: 1)")
    option("--insure", action="store_true", help="take insurance from a Hi-Lo true count of +3, or its like")
    option("--bankroll", metavar="CHIPS", default=1000, help="for the risk of ruin (default: 1,000)")
    add_rule_options(parser)


def run(args: argparse.Namespace) -> int:
    rounds = read_whole(args.rounds, "--rounds", 1, MAX_ROUNDS)
    jobs = cores() if args.jobs is None else read_whole(args.jobs, "--jobs", 1, MAX_JOBS)
    bankroll = read_bankroll(args.bankroll)
    plan = _plan(args)
    tally = simulate(plan, rounds, jobs)
    if not tally.rounds:
        return INTERRUPTED
    if args.json:
        print_json({**_figures(plan, tally, bankroll), "interrupted": tally.rounds < rounds})
    else:
        _print_report(plan, tally, bankroll, rounds)
    return INTERRUPTED if tally.rounds < rounds else 0


def simulate(plan: Plan, rounds: int, jobs: int) -> Tally:
    """After Ctrl-C, the tally of the rounds played so far."""
    from tqdm import tqdm  # slow to import, and no other command needs it

    tally = Tally()
    # disable=None shows the bar only where standard error is a terminal.
    with (
        noting_interrupt() as interrupted,
        tqdm(total=rounds, unit=" rounds", unit_scale=True, leave=False, disable=None) as bar,
    ):
        work = takewhile(lambda _: not interrupted.is_set(), batches(rounds))
        for part in tallies(plan, work, min(jobs, math.ceil(rounds / BATCH_ROUNDS))):
            tally.merge(part)
            bar.update(part.rounds)
    return tally


def _plan(args: argparse.Namespace) -> Plan:
    rules = rules_from(args, DEFAULT_PRESET[GameKind.CASINO])
    seed = new_deal_number() if args.seed is None else read_whole(args.seed, "--seed", 0, MAX_SEED)
    system = read_choice("hi-lo" if args.system is None else args.system, SYSTEMS, "counting system")
    usual_spread = 1 if args.system is None else DEFAULT_SPREAD
    spread = usual_spread if args.spread is None else read_whole(args.spread, "--spread", 1, MAX_BET)
    unit = read_whole(args.unit, "--unit", 1, MAX_BET)
    boxes = read_whole(args.boxes, "--boxes", 1, len(BOXES))
    if spread * unit > MAX_BET:
        raise BadInputError(f"a spread of {spread} units of {unit} chips passes the table's limit of {MAX_BET}")
    chart = finish_with_bar(chart_for(rules), "Working out the chart")
    return Plan(rules, chart, seed, system, spread, unit, boxes, args.insure)


def _figures(plan: Plan, tally: Tally, bankroll: int) -> dict[str, object]:
    return {
        "rounds": tally.rounds,
        **_edge_figures(tally.shoes),
        "seed": plan.seed,
        "system": plan.system.key,
        "spread": plan.spread,
        "average_bet": tally.average_bet,
        "win_per_100": 100 * tally.mean,
        "deviation_per_100": 10 * tally.deviation,
        "bankroll": to_chips(bankroll),
        "risk_of_ruin_percent": 100 * tally.risk_of_ruin(bankroll / TENTHS),
        "count_kind": "true" if plan.system.balanced else "running",
        "by_count": [
            {"count": count, "rounds": sums.trials, **_edge_figures(sums)}
            for count, sums in sorted(tally.by_count.items())
        ],
    }


def _edge_figures(sums: Sums) -> dict[str, float | None]:
    error = sums.standard_error
    return {
        "house_edge_percent": 0.0 - 100 * sums.edge,
        "standard_error_percent": None if error is None else 100 * error,
    }


def _print_report(plan: Plan, tally: Tally, bankroll: int, wanted: int) -> None:
    bets = f"flat bets of {plan.unit}"
    if plan.spread > 1:
        bets = f"bets of {plan.unit} to {plan.unit * plan.spread} by {plan.system.name}"
    boxes = f" on {plan.boxes} boxes" if plan.boxes > 1 else ""
    print(f"Rules {rules_text(plan.rules)}; {bets}{boxes}; seed {plan.seed}\n")
    stopped = f" (stopped short of {wanted:,})" if tally.rounds < wanted else ""
    print_table(
        [
            ("Rounds", f"{tally.rounds:,}{stopped}"),
            ("House edge", f"{_signed(-100 * tally.shoes.edge)}%"),
            ("Standard error", _error_text(tally.shoes) or "unknown from one shoe"),
            ("Average bet", f"{tally.average_bet:,.2f} chips"),
            ("Win per 100 rounds", f"{_signed(100 * tally.mean)} chips"),
            ("Deviation per 100 rounds", f"{10 * tally.deviation:,.2f} chips"),
            ("Risk of ruin", f"{tally.risk_of_ruin(bankroll / TENTHS):.1%} with {amount_text(bankroll)} chips"),
        ]
    )
    print()
    heading = f"{plan.system.name} {'true' if plan.system.balanced else 'running'} count"
    rows = [
        (_count_text(plan, count), f"{sums.trials:,}", f"{_signed(100 * sums.edge)}%", _error_text(sums))
        for count, sums in sorted(tally.by_count.items())
    ]
    print_table([(heading, "Rounds", "Player’s edge", "Standard error"), *rows])


def _count_text(plan: Plan, count: int) -> str:
    text = _signed(count, places=0)
    if plan.system.balanced and abs(count) == COUNT_LIMIT:
        return f"{text} or {'more' if count > 0 else 'less'}"
    return text


def _error_text(sums: Sums) -> str:
    return "" if sums.standard_error is None else f"{sums.standard_error:.2%}"


def _signed(number: float, places: int = 2) -> str:
    text = f"{abs(number):,.{places}f}"
    return text if round(number, places) == 0 else ("−" if number < 0 else "+") + text
