"""Two tables side by side."""

from dataclasses import dataclass, field

from burncard.api.answer import Answer
from burncard.api.inputs import Table, rules_of
from burncard.api.waiting import finish_with_bar
from burncard.engine.rules import Rules
from burncard.presentation.lab_words import ChangedCells, changed_cells
from burncard.strategy.chart import UP_CARDS
from burncard.strategy.comparison import RuleStep, charts_between, steps_between

_RANKS = dict(enumerate("A23456789T", 1))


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


def compare(first: Table, second: Table, *, progress: bool = False) -> Comparison:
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
    rules = [
        RuleChange(
            step.key, one.to_json()[step.key], other.to_json()[step.key], edge[step.after] - edge[step.before], step
        )
        for step in steps_between(one, other)
    ]
    runs = changed_cells(charts[one], charts[other])
    cells = [
        CellChange(f"{part} {_RANKS[row] if part == 'pair' else row}", _RANKS[UP_CARDS[column]], before, after)
        for part, row, columns, before, after in runs
        for column in columns
    ]
    return Comparison([edge[one], edge[other]], rules, cells, (one, other), runs)
