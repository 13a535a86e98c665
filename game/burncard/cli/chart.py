"""burncard chart: the strategy chart and the house edge."""

import argparse

from burncard import api
from burncard.cli.common import (
    Commands,
    add_command,
    add_rule_options,
    percent_text,
    print_json,
    print_table,
    rules_from,
    rules_text,
)
from burncard.notation.cards import VALUE_NAMES
from burncard.presentation.chart_rows import legend_for
from burncard.strategy.chart import UP_CARDS


def register(commands: Commands) -> None:
    example = "burncard chart --rules strip --rule hit_soft_17=true"
    add_rule_options(add_command(commands, "chart", "Show the strategy chart and the house edge", example, run))


def run(args: argparse.Namespace) -> None:
    rules = rules_from(args)
    chart = api.chart(rules, progress=True)
    if args.json:
        print_json(chart.to_json())
        return
    print(f"Rules: {rules_text(rules)}\n")
    _print_cells(chart)
    print(f"\nHouse edge: {percent_text(chart.house_edge_percent)} with best play,", end=" ")
    print(f"{percent_text(chart.chart_house_edge_percent)} by this chart (first round of a fresh shoe)")


def _print_cells(chart: api.Chart) -> None:
    columns = [f"{VALUE_NAMES[up - 1]:2}" for up in UP_CARDS]
    rows: list[tuple[str, ...]] = []
    for part, lines in chart.chart.items():
        rows.append((part.capitalize(), *columns))
        for row, codes in lines.items():
            rows.append(("{0},{0}".format(VALUE_NAMES[int(row) - 1]) if part == "pair" else row, *codes.split()))
        rows.append(())
    print_table(rows)
    used = {code for lines in chart.chart.values() for codes in lines.values() for code in codes.split()}
    print_table(legend_for(used).items())
