"""burncard review: grade a record, and tell luck from skill."""

import argparse

from game.cli.common import Commands, add_command, print_json, print_table, record_from, rules_text
from game.cli.waiting import finish_with_bar
from game.coach.review import Graded, Review, review
from game.coach.standard import Standard
from game.engine.reading_values import read_choice


def register(commands: Commands) -> None:
    parser = add_command(commands, "review", "Grade a record", "burncard review game.json --standard chart", run)
    parser.add_argument("file", metavar="FILE", help="a record; - is standard input")
    parser.add_argument(
        "--standard", default=Standard.EXACT.value, metavar="exact|chart", help="what to judge by (default: exact)"
    )


def run(args: argparse.Namespace) -> None:
    standard = read_choice(args.standard, {standard.value: standard for standard in Standard}, "standard")
    record = record_from(args.file)
    graded = finish_with_bar(review(record, standard), "Grading")
    if args.json:
        print_json(_review_json(graded, standard))
        return
    print(f"{record.game.capitalize()}, deal {record.deal}, rules {rules_text(record.rules)}\n")
    _print_review(graded, standard)


def _review_json(graded: Review, standard: Standard) -> dict[str, object]:
    return {
        "standard": standard,
        "net": int(graded.net) if graded.net.is_integer() else graded.net,
        "expected": graded.expected,
        "luck": graded.luck,
        "mistakes": graded.mistakes,
        "exact_extra": graded.exact_extra,
        "decisions": [
            {
                "number": each.move_index + 1,
                "round": each.round_index + 1,
                "cards": list(map(str, each.decision.cards)),
                "up": str(each.decision.up),
                "move": each.move,
                "best": each.best,
                "cost": each.cost,
                "estimate": each.advice.estimate,
            }
            for each in graded.decisions
        ],
    }


def _print_review(graded: Review, standard: Standard) -> None:
    mistakes = sorted((each for each in graded.decisions if each.cost), key=lambda each: -each.cost)
    judge = "the chart" if standard is Standard.CHART else "exact play"
    print(f"Decisions: {len(graded.decisions)}. Mistakes against {judge}: {len(mistakes)}.\n")
    if mistakes:
        print_table([("Round", "Move", "Hand", "Dealer", "Played", "Better", "Cost"), *map(_mistake_row, mistakes)])
        print()
    parts = (("Expected", graded.expected), ("Luck", graded.luck), ("Mistakes", -graded.mistakes), ("Net", graded.net))
    print_table((name, _signed(amount)) for name, amount in parts)
    print(f"\nExact play was worth {graded.exact_extra:,.2f} more than the chart.")


def _mistake_row(mistake: Graded) -> tuple[object, ...]:
    return (
        mistake.round_index + 1,
        mistake.move_index + 1,
        " ".join(map(str, mistake.decision.cards)),
        mistake.decision.up,
        mistake.move,
        mistake.best,
        f"{mistake.cost:,.2f}" if mistake.cost >= 0.005 else f"{mistake.cost:.4f}",
        "(estimate)" if mistake.advice.estimate else "",
    )


def _signed(amount: float) -> str:
    return f"{amount:+z,.2f}".replace("-", "−") if amount else "0.00"
