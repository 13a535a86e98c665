"""burncard odds: the value of each move in one decision."""

import argparse

from burncard import api
from burncard.cli.common import (
    Commands,
    add_command,
    add_rule_options,
    chosen_rules,
    print_json,
    print_table,
    rules_text,
)
from burncard.engine.cards import total_of
from burncard.engine.rules import GameKind
from burncard.presentation.explanation import explain
from burncard.strategy.judge import EXACT_PLAY


def register(commands: Commands) -> None:
    parser = add_command(commands, "odds", "Value one decision", 'burncard odds A7 v 9 --seen "5 4 3"', run)
    parser.add_argument(
        "cards", nargs="+", metavar="CARD", help="the hand, such as A7, T 6 or soft 18, or a question such as 16 vs 10"
    )
    parser.add_argument("--up", metavar="CARD", help="the dealer's up card, unless the question has it")
    gone = parser.add_mutually_exclusive_group()
    gone.add_argument(
        "--seen", action="append", default=[], metavar='"CARD ..."', help="other cards that are out of the shoe"
    )
    gone.add_argument(
        "--unseen",
        metavar="A,2,...,T",
        help="ten counts of the cards not seen, aces to tens, with the hand and the up card already out",
    )
    add_rule_options(parser)


def run(args: argparse.Namespace) -> None:
    odds = api.odds(args.cards, args.up, chosen_rules(args, GameKind.CASINO), seen=args.seen, unseen=args.unseen)
    if args.json:
        print_json(odds.to_json())
    else:
        _print_odds(odds)


def _print_odds(odds: api.Odds) -> None:
    decision, advice = odds.decision, odds.advice
    points, soft = total_of(decision.cards)
    hand = " ".join(card.rank for card in decision.cards)
    print(f"{hand} ({'soft' if soft else 'hard'} {points}) against {decision.up.rank}")
    print(f"Rules: {rules_text(decision.rules)}. Cards unseen: {sum(decision.unseen)}.\n")
    rows = [("Move", "Net per bet", "")]
    for move in sorted(advice.values, key=lambda move: (move is not advice.best, -advice.values[move])):
        notes = [note for note, noted in (("best", advice.best), ("chart", advice.chart)) if move is noted]
        rows.append((move, _signed(advice.values[move]), ", ".join(notes)))
    print_table(rows)
    print()
    if len(decision.legal) > 1:
        print(explain(decision, advice, EXACT_PLAY))
        print(f"Chance of busting on one card: {advice.bust_chance:.1%}")
    print("Dealer ends on", ", ".join(f"{end}: {chance:.1%}" for end, chance in odds.dealer.items() if chance))
    if odds.insurance is not None:
        print(f"Insurance, per chip insured: {_signed(odds.insurance)}")
    if advice.estimate:
        print("These figures are estimates, as the unseen cards could run out.")


def _signed(value: float) -> str:
    return f"{value:+z.4f}".replace("-", "−")
