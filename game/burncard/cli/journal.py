"""The command that sets a log of real play against the plan."""

import argparse
import sys

from burncard import api
from burncard.cli.betting import PLAN_OPTIONS, add_plan_options, keywords, print_heading
from burncard.cli.common import Commands, add_command, add_csv_option, content_of, print_table, show
from burncard.presentation.words import signed


def register(commands: Commands) -> None:
    example = "burncard journal sessions.csv --spread 1-12 --unit 10"
    parser = add_command(commands, "journal", "Set a log of real play against the plan", example, _run)
    parser.add_argument("file", metavar="FILE", help="CSV with date, result, and hours or rounds; - is standard input")
    parser.add_argument("--dates", metavar="ORDER", help="dmy, mdy or ymd, where the file does not settle it")
    add_csv_option(parser, "the game")
    add_plan_options(parser)


def _run(args: argparse.Namespace) -> None:
    options = keywords(args, *PLAN_OPTIONS) | {"rules": args.rules, "rule": args.rule, "dates": args.dates}
    journal = api.journal(content_of(args.file), **options)
    show(args, journal, _print_journal)
    if journal.within_luck is None and args.csv:
        print("burncard: no expectation was added: give the --unit that you played", file=sys.stderr)


def _print_journal(journal: api.Journal) -> None:
    for plan in journal.plans:
        print_heading(plan)
    kept = f" ({journal.kept_expectations:,} with the expectation in the file)" if journal.kept_expectations else ""
    print_table(
        [
            ("Sessions", f"{journal.sessions:,}{kept}"),
            ("Result", signed(journal.result, 2)),
            ("Expected", signed(journal.expected, 2)),
            ("Deviation", f"{journal.deviation:,.2f}"),
            *([] if journal.within_luck is None else [("Percentile", f"{journal.percentile:.1f}")]),
        ]
    )
    print(f"\n{journal.verdict}")
