"""burncard replay: play a record through the engine."""

import argparse
from collections.abc import Iterable, Iterator

from burncard import api
from burncard.cli.common import Commands, add_command, content_of, print_json, print_table, rules_text
from burncard.engine.cards import Card, total_of
from burncard.engine.casino import Casino
from burncard.engine.events import DEALER
from burncard.engine.game import Game
from burncard.engine.money import amount_text, signed_text
from burncard.engine.piles import Mark, Pile, Pose, worth_of
from burncard.engine.results import RoundResult
from burncard.engine.round import Round
from burncard.engine.solitaire import Solitaire


def register(commands: Commands) -> None:
    parser = add_command(commands, "replay", "Play a record through the engine", "burncard replay game.json", run)
    parser.add_argument("file", metavar="FILE", help="a record; - is standard input")


def run(args: argparse.Namespace) -> None:
    played = api.replay(content_of(args.file))
    if args.json:
        print_json(played.to_json())
    else:
        _print_game(played.game)


def _print_game(game: Game) -> None:
    print(f"{game.setup.game.capitalize()}, deal {game.setup.deal}, rules {rules_text(game.rules)}\n")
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
    return pile, *(game.marks.count(Mark(pile, pose)) for pose in Pose), signed_text(worth)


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
