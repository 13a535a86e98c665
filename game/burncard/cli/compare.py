"""burncard compare: two tables' edges, what each differing rule is worth, and the cells that change."""

import argparse

from burncard import api
from burncard.cli.common import Commands, add_command, percent_text, print_json, print_table, rules_text
from burncard.engine.rules import RULES
from burncard.presentation.chart_rows import legend_for
from burncard.presentation.lab_words import side_effect, value_name, verdict


def register(commands: Commands) -> None:
    summary = "Compare two tables' edges, rules and charts"
    parser = add_command(commands, "compare", summary, 'burncard compare strip "6D H17 DAS 6:5"', run)
    parser.add_argument("tables", nargs=2, metavar="TABLE", help='a preset, or rules in quotes, as in "6D H17 DAS LS"')


def run(args: argparse.Namespace) -> None:
    found = api.compare(*args.tables, progress=True)
    if args.json:
        print_json(found.to_json())
        return
    first, second = found.house_edge_percent
    tables = zip(("First", "Second"), map(rules_text, found.tables), map(percent_text, (first, second)), strict=True)
    print_table([("Table", "Rules", "House edge"), *tables])
    print(f"\n{verdict(('', ''), second - first)}\n")
    _print_rules(found)
    print()
    _print_cells(found)


def _print_rules(found: api.Comparison) -> None:
    rows = [
        (
            RULES[rule.key].caption,
            *(value_name(rules, rule.key) for rules in found.tables),
            ("+" if round(rule.effect_percent, 3) > 0 else "") + percent_text(rule.effect_percent),
            side_effect(rule.step),
        )
        for rule in found.rules
    ]
    print_table([("Rule", "First", "Second", "House edge"), *rows] if rows else [("The rules are the same.",)])


def _print_cells(found: api.Comparison) -> None:
    if not found.runs:
        print("The charts are the same.")
        return
    print_table([("Hand", "First", "Second"), *((run.name, run.before, run.after) for run in found.runs), ()])
    print_table(legend_for({code for run in found.runs for code in (run.before, run.after)}).items())
