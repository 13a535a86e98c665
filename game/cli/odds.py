"""burncard odds: the value of each move in one decision."""

import argparse

from game.cli.common import Commands, add_command, add_rule_options, print_json, print_table, rules_from, rules_text
from game.coach.advice import Advice, advise
from game.coach.explanation import explain
from game.coach.jobs import finish
from game.coach.odds.hands import ACE, without
from game.coach.odds.legal import can_split, moves_but_split
from game.coach.odds.prices import price
from game.coach.odds.supply import hole_card_is_possible
from game.coach.standard import Standard
from game.engine.cards import Counts, full_shoe, total_of
from game.engine.decision import Decision
from game.engine.errors import BadInputError
from game.engine.moves import Action
from game.engine.reading import card_named, check_copies, read_cards
from game.engine.reading_values import read_whole
from game.engine.round import INSURANCE_ANSWERS
from game.engine.rules import DEFAULT_PRESET, GameKind, HoleCard, Rules

_MOVES = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
_VALUE_NAMES = "A23456789T"


def register(commands: Commands) -> None:
    parser = add_command(commands, "odds", "Value one decision", 'burncard odds T 6 --up T --seen "5 4 3"', run)
    parser.add_argument("cards", nargs="+", metavar="CARD", help="the hand, such as AS 7 or T,6; T is any ten-value")
    parser.add_argument("--up", required=True, metavar="CARD", help="the dealer's up card")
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
    decision = _read_decision(args)
    advice = finish(advise(decision))
    if args.json:
        print_json(_advice_json(decision, advice))
    else:
        _print_advice(decision, advice)


def _read_decision(args: argparse.Namespace) -> Decision:
    rules = rules_from(args, DEFAULT_PRESET[GameKind.CASINO])
    hand, up, seen = read_cards(args.cards), read_cards(args.up), read_cards(args.seen)
    if len(up) != 1:
        raise BadInputError(f"--up takes one card, not {len(up)}")
    if len(hand) < 2:
        raise BadInputError("a hand needs at least two cards")
    check_copies(hand + up + seen, rules.decks, any_ten=True)
    cards, up_card = tuple(map(card_named, hand)), card_named(up[0])
    if (points := total_of(cards).points) > 21:
        raise BadInputError(f"the hand is bust with {points}, so there is nothing to decide")
    left = without(full_shoe(rules.decks), *(card_named(name).value for name in hand + up + seen))
    unseen = left if args.unseen is None else _read_unseen(args.unseen, left, rules)
    values = tuple(card.value for card in cards)
    legal = moves_but_split(rules, values, up_card.value) + (Action.SPLIT,) * can_split(rules, values)
    drawable = sum(unseen) - (rules.hole_card is not HoleCard.NONE)
    # As at the table, what has gone from the shoe would be shuffled to follow it.
    discards = without(tuple(map(int.__sub__, full_shoe(rules.decks), unseen)), up_card.value, *values)
    decision = Decision(rules, cards, up_card, legal, unseen, max(drawable, 0), discards)
    if not any(unseen):
        raise BadInputError("no cards are left unseen")
    if not hole_card_is_possible(decision):
        raise BadInputError("every unseen card gives the dealer a blackjack, so the peek would have ended the round")
    return decision


def _read_unseen(text: str, left: Counts, rules: Rules) -> Counts:
    words = text.replace(",", " ").split()
    if len(words) != len(_VALUE_NAMES):
        raise BadInputError(f"--unseen takes ten counts, for A, 2 to 9 and T, not {len(words)}")
    counts = []
    for name, word, most in zip(_VALUE_NAMES, words, left, strict=True):
        count = read_whole(word, f"the unseen count of {name}", 0, max(full_shoe(8)))
        if count > most:
            raise BadInputError(
                f"--unseen has {count} copies of {name}, but with decks={rules.decks} only {most} can be left"
            )
        counts.append(count)
    return tuple(counts)


def _advice_json(decision: Decision, advice: Advice) -> dict[str, object]:
    return {
        **{move.value: advice.values.get(move) for move in _MOVES},
        "best": advice.best,
        "chart": advice.chart,
        "insurance": _insurance(decision),
        "bust_chance": advice.bust_chance,
        "estimate": advice.estimate,
    }


def _insurance(decision: Decision) -> float | None:
    """Per chip insured, where it would have been offered."""
    if not decision.rules.insurance or decision.up.value != ACE or len(decision.cards) != 2:
        return None
    return 2 * finish(price(decision._replace(legal=INSURANCE_ANSWERS))).values[Action.INSURE]


def _print_advice(decision: Decision, advice: Advice) -> None:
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
    if points < 21:
        print(explain(decision, advice, Standard.EXACT))
        print(f"Chance of busting on one card: {advice.bust_chance:.1%}")
    if (insurance := _insurance(decision)) is not None:
        print(f"Insurance, per chip insured: {_signed(insurance)}")
    if advice.estimate:
        print("These figures are estimates, as the unseen cards could run out.")


def _signed(value: float) -> str:
    return f"{value:+z.4f}".replace("-", "−")
