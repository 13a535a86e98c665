"""burncard indices: the counts at which to leave the chart."""

import argparse

from burncard import api
from burncard.cli.common import Commands, add_command, add_rule_options, print_json, print_table, rules_from, rules_text
from burncard.counting.index_search import SPREAD
from burncard.counting.systems import SYSTEMS
from burncard.presentation.index_words import count_name, key_count_sentence, surrender_first
from burncard.presentation.worth import signed


def register(commands: Commands) -> None:
    example = 'burncard indices --rules "6D H17 DAS LS" --system hi-lo --top 18'
    parser = add_command(commands, "indices", "List the counts at which to leave the chart", example, run)
    add_rule_options(parser)
    add_index_options(parser)


def add_index_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--system", metavar="NAME", help=f"the count: {', '.join(SYSTEMS)} (default: hi-lo)")
    parser.add_argument("--top", metavar="N", help="only the N most valuable indices, and insurance (default: all)")


def run(args: argparse.Namespace) -> None:
    rules = rules_from(args)
    found = api.indices(rules, args.system, top=args.top, progress=True)
    if args.json:
        print_json(found.to_json())
        return
    system = SYSTEMS[found.system]
    print(f"Rules: {rules_text(rules)}. {system.name}, by the {count_name(system)}.\n")
    rows = [
        (play.hand, play.up, signed(play.index), play.move, play.otherwise, f"{play.gain_percent:.4f}%")
        for play in found.indices
    ]
    if found.insurance is not None:
        rows.insert(
            0, ("any", "A", signed(found.insurance), "insure", "decline", f"{found.insurance_gain_percent:.4f}%")
        )
    print_table([("Hand", "Up", "Index", "From it up", "Below it", "Gain"), *rows])
    print(f"\nGains are a share of all that is bet, with a spread of 1 to {SPREAD}.")
    print(key_count_sentence(found.key_count, system))
    if note := surrender_first(rules):
        print(note)
