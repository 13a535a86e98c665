"""The commands about whole games: replay, review, solve and puzzle."""

import argparse
from collections.abc import Iterable, Iterator

from burncard import api
from burncard.cli.common import (
    Commands,
    add_command,
    add_rule_options,
    answering,
    chosen_rules,
    content_of,
    print_table,
    rules_text,
)
from burncard.cli.method import INDEX_FLAGS, add_method_options, method_options
from burncard.engine.cards import Card, total_of
from burncard.engine.events import DEALER
from burncard.engine.game import Casino, Record, Solitaire
from burncard.engine.moves import Action
from burncard.engine.results import Pile, PileMark, Pose, RoundResult, worth_of
from burncard.engine.round import Round
from burncard.engine.rules import TENTHS, GameKind, Tenths, amount_text, signed_text
from burncard.strategy.advice import Standard


def register(commands: Commands) -> None:
    run = answering(lambda args: api.replay(content_of(args.file)), _print_replay)
    parser = add_command(commands, "replay", "Play a record through the engine", "burncard replay game.json", run)
    parser.add_argument("file", metavar="FILE", help="a record; - is standard input")

    run = answering(_review, _print_review)
    parser = add_command(commands, "review", "Grade a record", "burncard review game.json --standard chart", run)
    parser.add_argument("file", metavar="FILE", help="a record; - is standard input")
    parser.add_argument(
        "--standard",
        default=Standard.EXACT.value,
        metavar="exact|chart|count",
        help="what to judge by; count is the chart with its indices (default: exact)",
    )
    add_method_options(parser, (*INDEX_FLAGS, "chart"))

    run, summary = answering(_solve, _print_solution), "Find the par and best score of a solitaire deal"
    parser = add_command(commands, "solve", summary, "burncard solve --deal 20261225", run)
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "file", nargs="?", metavar="FILE", help="a record, whose moves are ignored; - is standard input"
    )
    source.add_argument("--deal", metavar="N", help="the deal's number (default: a new one)")
    parser.add_argument("--positions", metavar="N", help="how many positions the search may look at")
    add_rule_options(parser)

    run = answering(lambda args: api.puzzle(args.number, date=args.date), _print_puzzle)
    parser = add_command(commands, "puzzle", "Show a puzzle and its answer", "burncard puzzle 21", run)
    parser.add_argument("number", nargs="?", metavar="N", help="a puzzle of the ladder")
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="that day's puzzle instead (default: today's)")


def _heading(record: Record) -> str:
    return f"{record.game.capitalize()}, deal {record.deal}, rules {rules_text(record.rules)}"


def _print_replay(played: api.Replay) -> None:
    game = played.game
    print(_heading(game.setup), end="\n\n")
    rows = [row for number, result in enumerate(game.results, 1) for row in _settled_rows(number, result)]
    if game.round:
        rows += _open_rows(len(game.results) + 1, game.round)
    if rows:
        print_table([("Round", "Hand", "Cards", "Total", "Outcome", "Net"), *rows])
        print()
    if isinstance(game, Solitaire):
        piles = [_pile_row(game, pile) for pile in Pile]
        print_table([("Pile", "Upright", "Sideways", "Face up", "Worth"), *piles])
        print(f"\nScore: {signed_text(game.net)}")
    elif isinstance(game, Casino):
        print(f"Net: {signed_text(game.net)}\nBankroll: {amount_text(game.bankroll)}")
    print("Next:", ", ".join(game.legal()) or ("nothing, it is finished" if game.finished else "no bet is affordable"))


def _pile_row(game: Solitaire, pile: Pile) -> tuple[object, ...]:
    worth = worth_of((mark for mark in game.marks if mark.pile is pile), game.rules)
    return pile, *(game.marks.count(PileMark(pile, pose)) for pose in Pose), signed_text(worth)


def _settled_rows(number: int, result: RoundResult) -> Iterator[tuple[object, ...]]:
    yield number, "dealer", *_cards_and_total(result.dealer)
    for hand in (*result.others, *result.hands):
        outcome = f"{hand.outcome}, doubled" if hand.doubled else hand.outcome
        yield (
            "",
            _holder(hand.box),
            *_cards_and_total(hand.cards),
            outcome,
            signed_text(hand.net) if hand.box > 0 else "",
        )
    if result.insurance:
        yield "", "insurance", "", "", "win" if result.insurance > 0 else "lose", signed_text(result.insurance)


def _open_rows(number: int, played: Round) -> Iterator[tuple[object, ...]]:
    def visible(index: int) -> tuple[str, object]:
        cards = played.hand_at(index).cards
        face_up = [card for place, card in enumerate(cards) if (index, place) not in played.face_down]
        text, total = _cards_and_total(face_up)
        return (text, total) if face_up == cards else (f"{text} ??", "")

    yield number, "dealer", *visible(DEALER)
    for index, hand in enumerate(played.hands):
        yield "", _holder(hand.box), *visible(index), "to play" if index == played.turn else ""


def _holder(box: int) -> str:
    return f"box {box}" if box > 0 else "other player"


def _cards_and_total(cards: Iterable[Card]) -> tuple[str, int]:
    return " ".join(map(str, cards)), total_of(cards).points


def _review(args: argparse.Namespace) -> api.Review:
    return api.review(content_of(args.file), args.standard, progress=True, **method_options(args))


def _print_review(graded: api.Review) -> None:
    print(_heading(graded.record), end="\n\n")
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


def _solve(args: argparse.Namespace) -> api.Solution:
    source = None if args.file is None else content_of(args.file)
    rules = chosen_rules(args, GameKind.SOLITAIRE)
    return api.solve(source, deal=args.deal, rules=rules, positions=args.positions, progress=True)


def _print_solution(solved: api.Solution) -> None:
    print(_heading(solved.record))
    print(f"\nPar: {'' if solved.par_exact else 'about '}{signed_text(Tenths(round(solved.par * TENTHS)))}")
    _print_line(solved.record, solved.par_moves)
    print(f"\nBest: {'' if solved.exact else 'at least '}{signed_text(Tenths(round(solved.best * TENTHS)))}")
    _print_line(solved.record, solved.moves)


def _print_puzzle(puzzle: api.SolvedPuzzle) -> None:
    name = f"Puzzle {puzzle.number} ({puzzle.chapter})" if puzzle.number else f"Puzzle of {puzzle.date}"
    print(f"{name}: {'the first round' if puzzle.rounds == 1 else 'the first two rounds'} of deal {puzzle.deal}")
    print(f"\nCards: {' '.join(puzzle.cards)}\n\nTarget: +{puzzle.target}")
    _print_line(puzzle.record, puzzle.moves)


def _print_line(record: Record, line: list[str]) -> None:
    game = Solitaire(record)
    rounds: list[list[str]] = []
    for move in map(Action, line):
        game.apply(move)
        if move is Action.DEAL:
            rounds.append([])
        else:
            rounds[-1].append(str(move))
    rows = [
        (number, signed_text(result.net), " ".join(moves))
        for number, (result, moves) in enumerate(zip(game.results, rounds, strict=True), 1)
    ]
    print_table([("Round", "Net", "Moves"), *rows])
