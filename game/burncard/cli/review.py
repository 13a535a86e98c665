"""burncard review: grade a record, and tell luck from skill."""

import argparse

from burncard import api
from burncard.cli.common import Commands, add_command, content_of, print_json, print_table, rules_text
from burncard.cli.indices import add_index_options
from burncard.strategy.judge import Standard


def register(commands: Commands) -> None:
    parser = add_command(commands, "review", "Grade a record", "burncard review game.json --standard chart", run)
    parser.add_argument("file", metavar="FILE", help="a record; - is standard input")
    parser.add_argument(
        "--standard",
        default=Standard.EXACT.value,
        metavar="exact|chart|count",
        help="what to judge by; count is the chart with its indices (default: exact)",
    )
    add_index_options(parser)


def run(args: argparse.Namespace) -> None:
    graded = api.review(content_of(args.file), args.standard, system=args.system, top=args.top, progress=True)
    if args.json:
        print_json(graded.to_json())
    else:
        _print_review(graded)


def _print_review(graded: api.Review) -> None:
    record = graded.record
    print(f"{record.game.capitalize()}, deal {record.deal}, rules {rules_text(record.rules)}\n")
    mistakes = sorted((each for each in graded.decisions if each.mistake), key=lambda each: -each.cost)
    judge = {"chart": "the chart", "exact": "exact play", "count": "my count"}[graded.standard]
    print(f"Decisions: {len(graded.decisions)}. Mistakes against {judge}: {len(mistakes)}.\n")
    if mistakes:
        print_table([("Round", "Move", "Hand", "Dealer", "Played", "Better", "Cost"), *map(_mistake_row, mistakes)])
        print()
    parts = (("Expected", graded.expected), ("Luck", graded.luck), ("Mistakes", -graded.mistakes), ("Net", graded.net))
    print_table((name, _signed(amount)) for name, amount in parts)
    print(f"\nExact play was worth {graded.exact_extra:,.2f} more than the chart.")


def _mistake_row(mistake: api.GradedMove) -> tuple[object, ...]:
    return (
        mistake.round,
        mistake.number,
        " ".join(mistake.cards),
        mistake.up,
        mistake.move,
        mistake.best,
        f"{mistake.cost:,.2f}" if mistake.cost >= 0.005 else f"{mistake.cost:.4f}",
        "(estimate)" if mistake.estimate else "",
    )


def _signed(amount: float) -> str:
    return f"{amount:+z,.2f}".replace("-", "−") if amount else "0.00"
