"""The strategy chart and the house edge."""

from dataclasses import dataclass

from burncard.api.answer import Answer
from burncard.api.inputs import Table, rules_of
from burncard.api.waiting import finish_with_bar
from burncard.strategy.chart import chart_for


@dataclass(frozen=True)
class Chart(Answer):
    house_edge_percent: float  # with best play, in the first round of a fresh shoe
    chart_house_edge_percent: float  # the same, playing by the chart
    chart: dict[str, dict[str, str]]  # hard, soft and pair rows, each ten codes for up cards 2 to 9, T, A
    rules: dict[str, object]


def chart(rules: Table = None, *, progress: bool = False) -> Chart:
    """A table's strategy chart and house edge. With `progress`, a terminal shows a bar during a long wait.

    >>> strip = chart("strip")
    >>> round(strip.house_edge_percent, 2)
    0.33
    >>> strip.chart["hard"]["12"]
    'H H S S S H H H H H'
    """
    table = rules_of(rules)
    found = finish_with_bar(chart_for(table), "Working out the chart", progress)
    return Chart(found.house_edge_percent, found.chart_house_edge_percent, found.cells_to_json(), table.to_json())
