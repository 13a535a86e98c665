"""How answers are printed. The function named after a command prints its report for a person to read."""

import argparse
import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, TypeVar, cast

from burncard import api
from burncard.api.betting import Betting
from burncard.api.common import rules_of
from burncard.counting.index_search import SPREAD
from burncard.engine.cards import Card, total_of
from burncard.engine.errors import BadInputError
from burncard.engine.events import DEALER
from burncard.engine.game import Casino, Record, Solitaire
from burncard.engine.money import TENTHS, Tenths, amount_text, signed_text
from burncard.engine.moves import Action
from burncard.engine.results import Pile, PileMark, Pose, RoundResult, worth_of
from burncard.engine.round import Round
from burncard.engine.rules import PRESETS, RULES, Rules
from burncard.notation.cards import VALUE_NAMES
from burncard.notation.tables import shorthand
from burncard.presentation.chart_rows import legend_for
from burncard.presentation.explanation import explain
from burncard.presentation.lab_words import side_effect, value_name, verdict
from burncard.presentation.method_words import (
    count_label,
    counting_sentence,
    key_count_sentence,
    method_line,
    surrender_first,
)
from burncard.presentation.plan_words import bet_text, counts_text, range_text, risk_range_text, risk_text
from burncard.presentation.rule_words import surrender_name
from burncard.presentation.words import sentences, signed
from burncard.strategy.advice import EXACT_PLAY
from burncard.strategy.chart import UP_CARDS

AnswerT = TypeVar("AnswerT", bound=api.Answer)

_FIGURE = re.compile(r"[-+−]?\d[\d,.]*%?")


def show(args: argparse.Namespace, answer: AnswerT, report: Callable[[AnswerT], None]) -> None:
    """Print an answer as JSON, as CSV, or as its report."""
    if getattr(args, "csv", False):
        if args.json:
            raise BadInputError("give --json or --csv, not both")
        if isinstance(sys.stdout, io.TextIOWrapper):  # a file for the game to read, whatever the terminal speaks
            sys.stdout.reconfigure(encoding="utf-8")
        print(cast(Any, answer).to_csv(), end="")
    elif args.json:
        print_json(answer.to_json())
    else:
        report(answer)


def print_json(data: object) -> None:
    print(json.dumps(data, allow_nan=False))


def print_table(rows: Iterable[Sequence[object]]) -> None:
    """Print rows in columns. A column of figures is aligned to the right."""
    table = [[str(cell) for cell in row] for row in rows]
    for column in range(max(map(len, table), default=0)):
        filled = [row for row in table if column < len(row)]
        width = max(len(row[column]) for row in filled)
        body = [row[column] for row in filled[1:] if row[column]]
        align = str.rjust if body and all(map(_FIGURE.fullmatch, body)) else str.ljust
        for row in filled:
            row[column] = align(row[column], width)
    for row in table:
        print("  ".join(row).rstrip())


def _rules_text(rules: Rules) -> str:
    """A preset's name, with the one setting that may differ from it, or else the shorthand."""
    changes = {
        name: [f"{key}={str(value).lower()}" for key, value in rules.to_json().items() if value != getattr(preset, key)]
        for name, preset in PRESETS.items()
    }
    name = min(changes, key=lambda name: len(changes[name]))
    text = " with ".join([name, *changes[name]]) if len(changes[name]) <= 1 else shorthand(rules)
    return f"{text}, {surrender_name(rules)}" if rules.early_surrender else text


def _percent(percent: float) -> str:
    return f"{percent:z.3f}%".replace("-", "−")


def odds(found: api.Odds) -> None:
    advice, decision = found.advice, found.advice.decision
    points, soft = total_of(decision.cards)
    hand = " ".join(card.rank for card in decision.cards)
    print(f"{hand} ({'soft' if soft else 'hard'} {points}) against {decision.up.rank}")
    print(f"Rules: {_rules_text(decision.rules)}. Cards unseen: {sum(decision.unseen)}.\n")
    rows = [("Move", "Net per bet", "")]
    for move in sorted(advice.values, key=lambda move: (move is not advice.best, -advice.values[move])):
        notes = [note for note, noted in (("best", advice.best), ("chart", advice.chart)) if move is noted]
        rows.append((move, signed(advice.values[move], 4), ", ".join(notes)))
    print_table(rows)
    print()
    if len(decision.legal) > 1:
        print(explain(advice, EXACT_PLAY))
        print(f"Chance of busting on one card: {advice.bust_chance:.1%}")
    print("Dealer ends on", ", ".join(f"{end}: {chance:.1%}" for end, chance in found.dealer.items() if chance))
    if found.insurance is not None:
        print(f"Insurance, per chip insured: {signed(found.insurance, 4)}")
    if advice.estimate:
        print("These figures are estimates, as the unseen cards could run out.")


def chart(found: api.Chart) -> None:
    print(f"Rules: {_rules_text(rules_of(found.rules))}\n")
    columns = [f"{VALUE_NAMES[up - 1]:2}" for up in UP_CARDS]
    rows: list[tuple[str, ...]] = []
    for part, lines in found.chart.items():
        rows.append((part.capitalize(), *columns))
        for row, codes in lines.items():
            rows.append(("{0},{0}".format(VALUE_NAMES[int(row) - 1]) if part == "pair" else row, *codes.split()))
        rows.append(())
    print_table(rows)
    print_table(found.legend().items())
    best, by_chart = _percent(found.house_edge_percent), _percent(found.chart_house_edge_percent)
    print(f"\nHouse edge: {best} with best play, {by_chart} by this chart (first round of a fresh shoe)")


def compare(found: api.Comparison) -> None:
    first, second = found.house_edge_percent
    tables = zip(("First", "Second"), map(_rules_text, found.tables), map(_percent, (first, second)), strict=True)
    print_table([("Table", "Rules", "House edge"), *tables])
    print(f"\n{verdict(('', ''), second - first)}\n")
    rows: list[tuple[str, ...]] = [("Rule", "First", "Second", "House edge")]
    for rule in found.rules:
        values = (value_name(rules, rule.key) for rules in found.tables)
        rows.append((RULES[rule.key].caption, *values, f"{signed(rule.effect_percent, 3)}%", side_effect(rule.step)))
    print_table(rows if found.rules else [("The rules are the same.",)])
    print()
    cells = [("Hand", "First", "Second"), *((run.name, run.before, run.after) for run in found.runs), ()]
    print_table(cells if found.runs else [("The charts are the same.",)])
    print_table(legend_for({code for run in found.runs for code in (run.before, run.after)}).items())


def systems(found: api.Systems) -> None:
    print(f"Rules: {_rules_text(rules_of(found.rules))}\n")
    rows = [("System", "Flag", *VALUE_NAMES, "Start", "Count", "Betting", "Insurance")]
    for each in found.systems:
        correlations = f"{each.betting_correlation:z.2f}", f"{each.insurance_correlation:z.2f}"
        rows.append((each.name, each.system, *map(signed, (*each.tags, each.start)), each.count_kind, *correlations))
    print_table(rows)
    print()
    print("Betting and Insurance are correlations, where 1 is perfect. Red 7 counts a red seven +1 and a black one 0.")
    print("\nEffects of removal: what one card out of a fresh shoe adds to the player’s edge, in percent.")
    print_table([tuple(VALUE_NAMES), [signed(effect, 3) for effect in found.effects_of_removal_percent]])


def indices(found: api.Indices) -> None:
    rules = rules_of(found.rules)
    print(f"Rules: {_rules_text(rules)}. {counting_sentence(found.method)}\n")
    rows = [("Hand", "Up", "Index", "From it up", "Below it", "Gain")]
    if found.insurance is not None:
        rows.append(("any", "A", signed(found.insurance), "insure", "decline", f"{found.insurance_gain_percent:.4f}%"))
    for play in found.indices:
        rows.append((play.hand, play.up, signed(play.index), play.move, play.otherwise, f"{play.gain_percent:.4f}%"))
    print_table(rows)
    print(f"\nGains are a share of all that is bet, with a spread of 1 to {SPREAD}.")
    print(key_count_sentence(found.key_count, found.method.system))
    if note := surrender_first(rules):
        print(note)


def _print_heading(record: Record) -> None:
    print(f"{record.game.capitalize()}, deal {record.deal}, rules {_rules_text(record.rules)}\n")


def replay(played: api.Replay) -> None:
    game = played.game
    _print_heading(game.setup)
    rows = [row for number, result in enumerate(game.results, 1) for row in _settled_rows(number, result)]
    if game.round:
        rows += _open_rows(len(game.results) + 1, game.round)
    if rows:
        print_table([("Round", "Hand", "Cards", "Total", "Outcome", "Net"), *rows])
        print()
    if isinstance(game, Solitaire):
        print_table([("Pile", "Upright", "Sideways", "Face up", "Worth"), *(_pile_row(game, pile) for pile in Pile)])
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
        net = signed_text(hand.net) if hand.box > 0 else ""
        yield "", _holder(hand.box), *_cards_and_total(hand.cards), outcome, net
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


def review(graded: api.Review) -> None:
    _print_heading(graded.record)
    mistakes = sorted((each for each in graded.decisions if each.mistake), key=lambda each: -each.cost)
    judge = {"chart": "the chart", "exact": "exact play", "count": "my count"}[graded.standard]
    print(f"Decisions: {len(graded.decisions)}. Mistakes against {judge}: {len(mistakes)}.\n")
    if mistakes:
        print_table([("Round", "Move", "Hand", "Dealer", "Played", "Better", "Cost"), *map(_mistake_row, mistakes)])
        print()
    parts = (("Expected", graded.expected), ("Luck", graded.luck), ("Mistakes", -graded.mistakes), ("Net", graded.net))
    print_table((name, signed(amount, 2)) for name, amount in parts)
    print(f"\nExact play was worth {graded.exact_extra:,.2f} more than the chart.")


def _mistake_row(made: api.GradedMove) -> tuple[object, ...]:
    cost = f"{made.cost:,.2f}" if made.cost >= 0.005 else f"{made.cost:.4f}"
    note = "(estimate)" if made.estimate else ""
    return made.round, made.number, " ".join(made.cards), made.up, made.move, made.best, cost, note


def solve(solved: api.Solution) -> None:
    _print_heading(solved.record)
    print(f"Par: {'' if solved.par_exact else 'about '}{signed_text(Tenths(round(solved.par * TENTHS)))}")
    _print_line(solved.record, solved.par_moves)
    print(f"\nBest: {'' if solved.exact else 'at least '}{signed_text(Tenths(round(solved.best * TENTHS)))}")
    _print_line(solved.record, solved.moves)


def puzzle(solved: api.SolvedPuzzle) -> None:
    name = f"Puzzle {solved.number} ({solved.chapter})" if solved.number else f"Puzzle of {solved.date}"
    print(f"{name}: {'the first round' if solved.rounds == 1 else 'the first two rounds'} of deal {solved.deal}")
    print(f"\nCards: {' '.join(solved.cards)}\n\nTarget: +{solved.target}")
    _print_line(solved.record, solved.moves)


def _print_line(record: Record, line: list[str]) -> None:
    """Print a line of play, with a row for each round."""
    game = Solitaire(record)
    rounds: list[list[str]] = []
    for move in map(Action, line):
        game.apply(move)
        if move is Action.DEAL:
            rounds.append([])
        else:
            rounds[-1].append(str(move))
    played = enumerate(zip(game.results, rounds, strict=True), 1)
    rows = [(number, signed_text(result.net), " ".join(moves)) for number, (result, moves) in played]
    print_table([("Round", "Net", "Moves"), *rows])


def _print_method(answer: Betting) -> None:
    rules, bets = answer.wishes.rules, answer.method.bets
    parts = [
        f"Rules {_rules_text(rules)}",
        method_line(answer.method, rules.decks, with_tags=True),
        range_text(bets, answer.unit).lower().removesuffix("."),
    ]
    if (boxes := {step.boxes for step in bets.steps_played}) != {1}:
        parts[-1] += f" on up to {max(boxes)} boxes" if len(boxes) > 1 else f" on {max(boxes)} boxes"
    if bets.sit_out_below is not None:
        parts.append(f"sitting out below {signed(bets.sit_out_below)}")
    if bets.leave_below is not None:
        parts.append(f"leaving below {signed(bets.leave_below)}")
    if answer.others:
        parts.append("1 other player" if answer.others == 1 else f"{answer.others} other players")
    print("; ".join([*parts, f"seed {answer.seed}"]))
    if answer.spread < answer.wishes.spread:
        limit = f"The table’s limit of {rules.max_bet:,} holds the spread to 1–{answer.spread}"
        print(f"{limit}; --rule max_bet=N raises it.")
    print()


def _win_text(answer: Betting, rounds: float) -> str:
    win, error = signed(answer.win_per_100 * rounds / 100, 2), answer.win_standard_error
    return f"{win} ± {error * rounds / 100:,.2f} chips" if error else f"{win} chips"


def _risk_rows(answer: Betting) -> list[tuple[str, str]]:
    risk = risk_text(answer.risk_of_ruin_percent / 100)
    ends = risk_range_text(*(percent / 100 for percent in answer.risk_of_ruin_range_percent))
    return [
        ("SCORE", f"{answer.score:,.1f}"),
        ("N0", "never: there is no win" if answer.n0 is None else f"{answer.n0:,.0f} rounds"),
        ("Risk of ruin", f"{risk}{'' if ends == risk else f' ({ends})'} with {answer.bankroll:,} chips"),
    ]


def _counts_of(answer: api.Plan | api.Simulation, low: int, high: int) -> str:
    first, last = answer.by_count[0].count, answer.by_count[-1].count
    if first == last:
        return signed(low)
    return counts_text(None if low == first else low, None if high == last else high)


def simulate(result: api.Simulation) -> None:
    _print_method(result)
    stopped, edge = f" (stopped short of {result.wanted:,})" if result.interrupted else "", result.house_edge_percent
    print_table(
        [
            ("Rounds", f"{result.rounds:,}{stopped}"),
            ("House edge", "none: every round was sat out" if edge is None else f"{signed(edge, 2)}%"),
            ("Standard error", _error_text(result.standard_error_percent) or "unknown from one shoe or no bets"),
            ("Average bet", f"{result.average_bet:,.2f} chips"),
            ("Win per 100 rounds", _win_text(result, 100)),
            ("Deviation per 100 rounds", f"{result.deviation_per_100:,.2f} chips"),
            *_risk_rows(result),
        ]
    )
    print()
    rows = [(count_label(result.method.system), "Bet", "Rounds", "Player’s edge", "Standard error")]
    for row in result.by_count:
        counts, bet = _counts_of(result, row.count, row.count), bet_text(result.method.bets, result.unit, row.count)
        won = "" if row.house_edge_percent is None else f"{signed(-row.house_edge_percent, 2)}%"
        rows.append((counts, bet, f"{row.rounds:,}", won, _error_text(row.standard_error_percent)))
    print_table(rows)


def _error_text(percent: float | None) -> str:
    return "" if percent is None else f"{percent:.2f}%"


def plan(made: api.Plan) -> None:
    _print_method(made)
    print(f"{sentences(made.verdict, made.remedy or '')}\n")
    table = [(count_label(made.method.system), "Bet", "Rounds", "Player’s edge")]
    for bet, same in groupby(made.by_count, lambda row: bet_text(made.method.bets, made.unit, row.count)):
        rows = list(same)
        share = sum(row.share for row in rows)
        edge = sum(row.share * row.player_edge_percent for row in rows) / share
        table.append((_counts_of(made, rows[0].count, rows[-1].count), bet, f"{share:.1%}", f"{signed(edge, 2)}%"))
    print_table(table)
    print()
    unlucky, typical, lucky = made.bankroll_after
    ahead = f"typically {typical:,} chips; nine times in ten, {unlucky:,} to {lucky:,}"
    trip = f"{made.trip_money:,.0f} chips in {_hours(made.trip_hours)}"
    print_table(
        [
            ("Win per hour", f"{_win_text(made, made.rounds_per_hour)} in {made.rounds_per_hour:,g} rounds"),
            ("Swing per hour", f"{made.deviation_per_hour:,.2f} chips (one standard deviation)"),
            *_risk_rows(made),
            ("Risk on a trip", f"{risk_text(made.trip_risk_percent / 100)} of losing {trip}"),
            (f"After {_hours(made.hours)}", ahead),
            ("Rounds simulated", f"{made.rounds:,}"),
        ]
    )


def _hours(hours: float) -> str:
    return "1 hour" if hours == 1 else f"{hours:,g} hours"


def journal(log: api.Journal) -> None:
    for made in log.plans:
        _print_method(made)
    kept = f" ({log.kept_expectations:,} with the expectation in the file)" if log.kept_expectations else ""
    print_table(
        [
            ("Sessions", f"{log.sessions:,}{kept}"),
            ("Result", signed(log.result, 2)),
            ("Expected", signed(log.expected, 2)),
            ("Deviation", f"{log.deviation:,.2f}"),
            *([] if log.within_luck is None else [("Percentile", f"{log.percentile:.1f}")]),
        ]
    )
    print(f"\n{log.verdict}")
