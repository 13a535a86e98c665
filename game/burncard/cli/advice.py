"""The commands about how to play a table: odds, chart and compare."""

from burncard import api
from burncard.api.common import rules_of
from burncard.cli.common import (
    Commands,
    add_command,
    add_csv_option,
    add_rule_options,
    answering,
    print_table,
    rules_from,
    rules_text,
)
from burncard.engine.cards import total_of
from burncard.engine.rules import RULES
from burncard.notation.cards import VALUE_NAMES
from burncard.presentation.chart_rows import legend_for
from burncard.presentation.explanation import explain
from burncard.presentation.lab_words import side_effect, value_name, verdict
from burncard.strategy.advice import EXACT_PLAY
from burncard.strategy.chart import UP_CARDS


def register(commands: Commands) -> None:
    run = answering(
        lambda args: api.odds(args.cards, args.up, rules_from(args), seen=args.seen, unseen=args.unseen), _print_odds
    )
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

    run = answering(lambda args: api.chart(rules_from(args), progress=True), _print_chart)
    example = "burncard chart --rules strip --rule hit_soft_17=true"
    parser = add_command(commands, "chart", "Show the strategy chart and the house edge", example, run)
    add_csv_option(parser, "--chart")
    add_rule_options(parser)

    run = answering(lambda args: api.compare(*args.tables, progress=True), _print_comparison)
    example = 'burncard compare strip "6D H17 DAS 6:5"'
    parser = add_command(commands, "compare", "Compare two tables' edges, rules and charts", example, run)
    parser.add_argument("tables", nargs=2, metavar="TABLE", help='a preset, or rules in quotes, as in "6D H17 DAS LS"')


def _print_odds(odds: api.Odds) -> None:
    decision, advice = odds.decision, odds.advice
    points, soft = total_of(decision.cards)
    hand = " ".join(card.rank for card in decision.cards)
    print(f"{hand} ({'soft' if soft else 'hard'} {points}) against {decision.up.rank}")
    print(f"Rules: {rules_text(decision.rules)}. Cards unseen: {sum(decision.unseen)}.\n")
    rows = [("Move", "Net per bet", "")]
    for move in sorted(advice.values, key=lambda move: (move is not advice.best, -advice.values[move])):
        notes = [note for note, noted in (("best", advice.best), ("chart", advice.chart)) if move is noted]
        rows.append((move, _figure(advice.values[move], "+z.4f"), ", ".join(notes)))
    print_table(rows)
    print()
    if len(decision.legal) > 1:
        print(explain(decision, advice, EXACT_PLAY))
        print(f"Chance of busting on one card: {advice.bust_chance:.1%}")
    print("Dealer ends on", ", ".join(f"{end}: {chance:.1%}" for end, chance in odds.dealer.items() if chance))
    if odds.insurance is not None:
        print(f"Insurance, per chip insured: {_figure(odds.insurance, '+z.4f')}")
    if advice.estimate:
        print("These figures are estimates, as the unseen cards could run out.")


def _figure(value: float, spec: str) -> str:
    return format(value, spec).replace("-", "−")


def _percent(percent: float) -> str:
    return f"{_figure(percent, 'z.3f')}%"


def _print_chart(chart: api.Chart) -> None:
    print(f"Rules: {rules_text(rules_of(chart.rules))}\n")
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
    print(f"\nHouse edge: {_percent(chart.house_edge_percent)} with best play,", end=" ")
    print(f"{_percent(chart.chart_house_edge_percent)} by this chart (first round of a fresh shoe)")


def _print_comparison(found: api.Comparison) -> None:
    first, second = found.house_edge_percent
    tables = zip(("First", "Second"), map(rules_text, found.tables), map(_percent, (first, second)), strict=True)
    print_table([("Table", "Rules", "House edge"), *tables])
    print(f"\n{verdict(('', ''), second - first)}\n")
    _print_rules(found)
    print()
    _print_cells(found)


def _print_rules(found: api.Comparison) -> None:
    rows = [
        (
            RULES[rule.key].caption,
            *(value_name(rules, rule.key) for rules in found.tables),
            ("+" if round(rule.effect_percent, 3) > 0 else "") + _percent(rule.effect_percent),
            side_effect(rule.step),
        )
        for rule in found.rules
    ]
    print_table([("Rule", "First", "Second", "House edge"), *rows] if rows else [("The rules are the same.",)])


def _print_cells(found: api.Comparison) -> None:
    if not found.runs:
        print("The charts are the same.")
        return
    print_table([("Hand", "First", "Second"), *((run.name, run.before, run.after) for run in found.runs), ()])
    print_table(legend_for({code for run in found.runs for code in (run.before, run.after)}).items())
