"""burncard solve: the par and best score of a solitaire deal."""

import argparse

from burncard import api
from burncard.cli.common import (
    Commands,
    add_command,
    add_rule_options,
    chosen_rules,
    content_of,
    print_json,
    print_table,
    rules_text,
)
from burncard.engine.money import TENTHS, Tenths, signed_text
from burncard.engine.moves import Action
from burncard.engine.record import Record
from burncard.engine.rules import GameKind
from burncard.engine.solitaire import Solitaire


def register(commands: Commands) -> None:
    summary = "Find the par and best score of a solitaire deal"
    parser = add_command(commands, "solve", summary, "burncard solve --deal 20261225", run)
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "file", nargs="?", metavar="FILE", help="a record, whose moves are ignored; - is standard input"
    )
    source.add_argument("--deal", metavar="N", help="the deal's number (default: a new one)")
    parser.add_argument("--positions", metavar="N", help="how many positions the search may look at")
    add_rule_options(parser)


def run(args: argparse.Namespace) -> None:
    source = None if args.file is None else content_of(args.file)
    rules = chosen_rules(args, GameKind.SOLITAIRE)
    solved = api.solve(source, deal=args.deal, rules=rules, positions=args.positions, progress=True)
    if args.json:
        print_json(solved.to_json())
        return
    print(f"Solitaire, deal {solved.deal}, rules {rules_text(solved.record.rules)}")
    print(f"\nPar: {'' if solved.par_exact else 'about '}{signed_text(Tenths(round(solved.par * TENTHS)))}")
    _print_line(solved.record, solved.par_moves)
    print(f"\nBest: {'' if solved.exact else 'at least '}{signed_text(Tenths(round(solved.best * TENTHS)))}")
    _print_line(solved.record, solved.moves)


def _print_line(record: Record, line: list[str]) -> None:
    game = Solitaire(record)
    deals: list[list[str]] = []
    for move in map(Action, line):
        game.apply(move)
        if move is Action.DEAL:
            deals.append([])
        else:
            deals[-1].append(str(move))
    rows = [
        (number, signed_text(result.net), " ".join(moves))
        for number, (result, moves) in enumerate(zip(game.results, deals, strict=True), 1)
    ]
    print_table([("Deal", "Net", "Moves"), *rows])
