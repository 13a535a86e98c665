"""How to play a table: one decision's odds, the chart, two tables side by side, counting systems and indices."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from operator import sub
from typing import Any, TypeAlias, Unpack

from burncard.api.common import Answer, Number, RulesSource, finish_with_bar, rules_of
from burncard.api.method import CountOptions, method_of
from burncard.counting.correlations import INSURANCE_EFFECTS, correlation, removal_effects
from burncard.counting.index_search import key_count
from burncard.counting.indices import Index, IndexSet
from burncard.counting.lab import LabQuestion
from burncard.counting.method import Method
from burncard.counting.play_files import chart_csv, indices_csv
from burncard.counting.systems import SYSTEMS, Tags
from burncard.engine.cards import Counts, count_values, full_shoe
from burncard.engine.errors import BadInputError
from burncard.engine.moves import Action
from burncard.engine.rules import Rules
from burncard.jobs import finish
from burncard.notation.cards import VALUE_NAMES, BareTotal, card_named, check_copies, read_question, read_run
from burncard.notation.hand_rows import row_label
from burncard.notation.values import as_list, read_whole
from burncard.presentation.chart_rows import legend_for
from burncard.presentation.lab_words import ChangedCells, changed_cells
from burncard.strategy.advice import Advice, advise
from burncard.strategy.chart import UP_CARDS, StrategyChart, chart_for
from burncard.strategy.comparing import RuleStep, charts_between, steps_between
from burncard.strategy.odds.prices import dealer_chances, price

Cards: TypeAlias = str | int | Sequence[str | int]
Unseen: TypeAlias = str | Sequence[int]


@dataclass(frozen=True)
class Odds(Answer):
    """Each move's expected net per initial bet, or None where it is illegal."""

    stand: float | None
    hit: float | None
    double: float | None
    split: float | None
    surrender: float | None
    best: str
    chart: str  # the chart's move
    insurance: float | None  # per chip insured, where it would have been offered
    bust_chance: float  # of taking one card
    estimate: bool  # the unseen cards could run out
    cards: list[str]  # the hand by value, aces and then the highest first: for a bare total, the cards chosen
    up: str
    dealer: dict[str, float]  # the chance of ending on each of 17 to 21, blackjack and bust, if the hand stands
    advice: Advice = field(repr=False, compare=False)


def odds(
    hand: Cards, up: Cards | None = None, rules: RulesSource = None, *, seen: Cards = (), unseen: Unseen | None = None
) -> Odds:
    """Value one decision. `seen` takes other cards out of the shoe; `unseen` instead counts those left, aces first.

    >>> sixteen = odds("16 vs 10")
    >>> sixteen.cards, sixteen.best, sixteen.surrender, sixteen.split
    (['T', '6'], 'surrender', -0.5, None)
    >>> odds("T2", up=6, seen="4 4 5 5 3").best
    'stand'
    """
    question = _question(rules_of(rules), *read_question(hand, up), read_run(seen), unseen)
    decision = question.decision()
    dealer = finish(dealer_chances(decision))
    advice = finish(advise(decision))
    values = {move: round(value, 14) for move, value in advice.values.items()}  # so that half a bet prints as -0.5
    insuring = finish(price(replace(question, insurance=True).decision())) if question.may_insure else None
    totals = {str(total): chance for total, chance in dealer.totals.items()}
    return Odds(
        stand=values.get(Action.STAND),
        hit=values.get(Action.HIT),
        double=values.get(Action.DOUBLE),
        split=values.get(Action.SPLIT),
        surrender=values.get(Action.SURRENDER),
        best=advice.best.value,
        chart=advice.chart.value,
        insurance=2 * insuring.values[Action.INSURE] if insuring else None,  # it costs half a bet
        bust_chance=advice.bust_chance,
        estimate=advice.estimate,
        cards=sorted((VALUE_NAMES[card.value - 1] for card in decision.cards), key="AT98765432".index),
        up=VALUE_NAMES[decision.up.value - 1],
        dealer=totals | {"blackjack": dealer.blackjack, "bust": dealer.bust},
        advice=advice,
    )


def _question(
    rules: Rules, hand: tuple[str, ...] | BareTotal, up: str, seen: tuple[str, ...], unseen: Unseen | None
) -> LabQuestion:
    if seen and unseen is not None:
        raise BadInputError("give the cards seen or the counts unseen, not both")
    counts = None if unseen is None else _read_unseen(unseen)
    question = LabQuestion(rules, (), card_named(up), count_values(map(card_named, seen)))
    if isinstance(hand, BareTotal):
        hand = hand.likeliest_cards(question.unseen() if counts is None else tuple(map(sub, question.left(), counts)))
    check_copies((*hand, up, *seen), rules.decks, any_ten=True)
    question = replace(question, cards=tuple(map(card_named, hand)))
    if counts is None:
        return question
    for name, count, most in zip(VALUE_NAMES, counts, question.left(), strict=True):
        if count > most:
            raise BadInputError(
                f"unseen has {count} copies of {name}, but with decks={rules.decks} only {most} can be left"
            )
    return replace(question, seen=tuple(map(sub, question.left(), counts)))


def _read_unseen(given: Unseen) -> Counts:
    words = given.replace(",", " ").split() if isinstance(given, str) else as_list(given)
    if len(words) != len(VALUE_NAMES):
        raise BadInputError(f"unseen takes a list of ten counts, for A, 2 to 9 and T, not {len(words)}")
    most = max(full_shoe(8))
    return tuple(
        read_whole(word, f"the unseen count of {name}", 0, most) for name, word in zip(VALUE_NAMES, words, strict=True)
    )


@dataclass(frozen=True)
class Chart(Answer):
    house_edge_percent: float  # with best play, in the first round of a fresh shoe
    chart_house_edge_percent: float  # the same, playing by the chart
    chart: dict[str, dict[str, str]]  # hard, soft and pair rows, each ten codes for up cards 2 to 9, T, A
    rules: dict[str, object]
    cells: StrategyChart = field(repr=False)

    def to_csv(self) -> str:
        """What the command prints with --csv, and `chart=` reads."""
        return chart_csv(self.cells)

    def legend(self) -> dict[str, str]:
        """What each of the chart's codes means."""
        return legend_for({code for rows in self.chart.values() for line in rows.values() for code in line.split()})

    def _shown(self) -> dict[str, Any]:
        data, columns = super()._shown(), ["hand", *(VALUE_NAMES[up - 1] for up in UP_CARDS)]
        for part, rows in data.pop("chart").items():
            lines = ([row_label(part, int(row)), *line.split()] for row, line in rows.items())
            data[part] = [dict(zip(columns, line, strict=True)) for line in lines]
        return data | self.legend()


def chart(rules: RulesSource = None, *, progress: bool = False) -> Chart:
    """A table's strategy chart and house edge. With `progress`, a terminal shows a bar during a long wait.

    >>> strip = chart("strip")
    >>> round(strip.house_edge_percent, 2)
    0.33
    >>> strip.chart["hard"]["12"]
    'H H S S S H H H H H'
    """
    table = rules_of(rules)
    found = finish_with_bar(chart_for(table), "Working out the chart", progress)
    return Chart(
        found.house_edge_percent, found.chart_house_edge_percent, found.cells_to_json(), table.to_json(), found
    )


@dataclass(frozen=True)
class RuleChange(Answer):
    key: str
    from_: object
    to: object
    effect_percent: float  # on the house edge, once the rules before it have changed
    step: RuleStep = field(repr=False)


@dataclass(frozen=True)
class CellChange(Answer):
    hand: str  # such as "hard 16", "soft 19" or "pair T"
    up: str
    from_: str  # a chart's code
    to: str


@dataclass(frozen=True)
class Comparison(Answer):
    house_edge_percent: list[float]  # each table's, with best play in the first round of a fresh shoe
    rules: list[RuleChange]
    cells: list[CellChange]
    tables: tuple[Rules, Rules] = field(repr=False)
    runs: list[ChangedCells] = field(repr=False)


def compare(first: RulesSource, second: RulesSource, *, progress: bool = False) -> Comparison:
    """Two tables' edges, what each differing rule is worth, and the chart's cells that change.

    >>> found = compare("6D H17 DAS LS", "6D S17 DAS LS")
    >>> [(rule.key, round(rule.effect_percent, 2)) for rule in found.rules]
    [('hit_soft_17', -0.2)]
    >>> found.cells[0].to_json()
    {'hand': 'hard 11', 'up': 'A', 'from': 'Dh', 'to': 'H'}
    """
    one, other = rules_of(first), rules_of(second)
    charts = finish_with_bar(charts_between(one, other), "Working out the charts", progress)
    edge = {rules: chart.house_edge_percent for rules, chart in charts.items()}
    before, after = one.to_json(), other.to_json()
    rules = [
        RuleChange(step.key, before[step.key], after[step.key], edge[step.after] - edge[step.before], step)
        for step in steps_between(one, other)
    ]
    runs = changed_cells(charts[one], charts[other])
    cells = [
        CellChange(row_label(run.part, run.row), VALUE_NAMES[UP_CARDS[column] - 1], run.before, run.after)
        for run in runs
        for column in run.columns
    ]
    return Comparison([edge[one], edge[other]], rules, cells, (one, other), runs)


@dataclass(frozen=True)
class RatedSystem(Answer):
    system: str  # as --system takes it, or "own"
    name: str
    tags: list[float]  # from the ace to the ten
    start: float  # the running count of a fresh shoe at this table
    count_kind: str  # "true" or "running"
    betting_correlation: float
    insurance_correlation: float


@dataclass(frozen=True)
class Systems(Answer):
    systems: list[RatedSystem]  # with `tags`, that system first
    effects_of_removal_percent: list[float]  # on the player's edge, of one card out of the shoe, aces first
    rules: dict[str, object]


def systems(
    rules: RulesSource = None, *, tags: Tags | None = None, start: Number | None = None, progress: bool = False
) -> Systems:
    """Each counting system's tags, and how well they follow this table's effects of removal.

    >>> own = systems("strip", tags="2-6:1 T:-1 A:-1").systems[0]
    >>> round(own.betting_correlation, 2), round(own.insurance_correlation, 2)
    (0.96, 0.76)
    """
    if tags is None and start is not None:
        raise BadInputError("--start goes with --tags")
    table, own = rules_of(rules), [] if tags is None else [method_of({"tags": tags, "start": start}).system]
    effects = finish_with_bar(removal_effects(table), "Working out the effects of removal", progress)
    rated = [
        RatedSystem(
            system.key,
            system.name,
            list(system.tags),
            system.start(table.decks),
            "true" if system.by_true_count else "running",
            correlation(system.tags, effects),
            correlation(system.tags, INSURANCE_EFFECTS),
        )
        for system in (*own, *SYSTEMS.values())
    ]
    return Systems(rated, [100 * effect for effect in effects], table.to_json())


@dataclass(frozen=True)
class IndexPlay(Answer):
    hand: str  # such as "hard 16", "soft 19" or "pair T"
    up: str
    index: int
    move: str  # at the index or above
    otherwise: str
    gain_percent: float  # of all that is bet, with a spread of 1 to 8


@dataclass(frozen=True)
class Indices(Answer):
    """Counts are true counts, rounded in the method's way, or else running counts."""

    system: str
    tags: list[float]  # from the ace to the ten
    insurance: int | None  # None where it is not offered, or never taken
    insurance_gain_percent: float
    key_count: int | None  # the least at which the player has the edge
    indices: list[IndexPlay]  # the most valuable first
    rules: dict[str, object]
    method: Method = field(repr=False)
    known: IndexSet = field(repr=False)

    def to_csv(self) -> str:
        """What the command prints with --csv, and `indices=` reads."""
        return indices_csv(self.known, bool(self.rules["insurance"]))


def indices(
    rules: RulesSource = None, system: str | None = None, *, progress: bool = False, **method: Unpack[CountOptions]
) -> Indices:
    """A table's indices for a method, by default Hi-Lo. `top` keeps only so many of the most valuable.

    >>> found = indices("strip", top=2)
    >>> found.insurance
    3
    >>> [(play.hand, play.up, play.index, play.move) for play in found.indices]
    [('hard 14', 'T', 3, 'surrender'), ('pair T', '6', 4, 'split')]
    """
    table, used = rules_of(rules), method_of({**method, "system": system}, allowed=CountOptions)
    found = finish_with_bar(used.known_indices(table), "Working out the indices", progress)
    return Indices(
        used.system.key,
        list(used.system.tags),
        found.insurance,
        found.insurance_gain_percent,
        finish(key_count(table, used.counting)),
        list(map(_play, found.plays)),
        table.to_json(),
        used,
        found,
    )


def _play(index: Index) -> IndexPlay:
    hand, up = row_label(index.part, index.row), VALUE_NAMES[index.up - 1]
    return IndexPlay(hand, up, index.index, index.move.value, index.otherwise.value, index.gain_percent)
