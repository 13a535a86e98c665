"""burncard solve: the par and best score of a solitaire deal."""

import argparse

from game.cli.common import (
    Commands,
    add_command,
    add_rule_options,
    print_json,
    print_table,
    record_from,
    rules_from,
    rules_text,
)
from game.cli.waiting import finish_with_bar
from game.coach.solver import Line, solve
from game.engine.cards import new_deal_number
from game.engine.errors import BadInputError
from game.engine.money import signed_text, to_chips
from game.engine.moves import Action
from game.engine.reading import read_deal
from game.engine.reading_values import read_whole
from game.engine.record import Record
from game.engine.rules import DEFAULT_PRESET, GameKind
from game.engine.solitaire import Solitaire

MAX_POSITIONS = 100_000_000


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
    record = _record(args)
    positions = None if args.positions is None else read_whole(args.positions, "--positions", 1, MAX_POSITIONS)
    par, best = finish_with_bar(solve(record, positions), "Solving")
    if args.json:
        scores = {"par": to_chips(par.score), "best": to_chips(best.score), "exact": best.exact}
        moves = {"moves": list(map(str, best.moves)), "par_moves": list(map(str, par.moves))}
        print_json({"deal": record.deal, **scores, **moves})
        return
    print(f"Solitaire, deal {record.deal}, rules {rules_text(record.rules)}")
    print(f"\nPar: {signed_text(par.score)}")
    _print_line(record, par)
    print(f"\nBest: {'' if best.exact else 'at least '}{signed_text(best.score)}")
    _print_line(record, best)


def _record(args: argparse.Namespace) -> Record:
    if args.file is None:
        deal = new_deal_number() if args.deal is None else read_deal(args.deal)
        return Record(GameKind.SOLITAIRE, rules_from(args, DEFAULT_PRESET[GameKind.SOLITAIRE]), deal)
    if args.rules is not None or args.rule:
        raise BadInputError("a record has its own rules: leave out --rules and --rule")
    return record_from(args.file)


def _print_line(record: Record, line: Line) -> None:
    game = Solitaire(record)
    deals: list[list[str]] = []
    for move in line.moves:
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
