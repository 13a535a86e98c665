"""What differs between two tables, in rows and words."""

from itertools import groupby
from typing import NamedTuple

from burncard.engine.rules import RULES, Rules, Surrender
from burncard.presentation.chart_rows import COLUMNS, PARTS, ChartRow, rows_of
from burncard.presentation.table_words import surrender_name
from burncard.strategy.chart import Chart
from burncard.strategy.comparison import Step


class ChangedCells(NamedTuple):
    """Cells of one row that change in the same way."""

    part: str
    row: int
    columns: tuple[int, ...]
    before: str
    after: str

    @property
    def name(self) -> str:
        ups = [COLUMNS[column] for column in self.columns]
        against = f"{ups[0]} to {ups[-1]}" if len(ups) > 2 else " or ".join(ups)
        row = ChartRow(self.part, (self.row,), ())
        return f"{row.label if self.part == 'pair' else row.name} v {against}"


def changed_cells(first: Chart, second: Chart) -> list[ChangedCells]:
    """A pair that both charts play by its total shows only under that total."""
    found = []
    for part in PARTS:
        before, after = (
            {key: row.codes for row in rows_of(each, part) for key in row.keys} for each in (first, second)
        )
        for key in before:
            own = zip(getattr(first, part)[key], getattr(second, part)[key], strict=True)
            changes = [None if old == new else (before[key][at], after[key][at]) for at, (old, new) in enumerate(own)]
            for change, columns in groupby(range(len(COLUMNS)), changes.__getitem__):
                if change and change[0] != change[1]:
                    found.append(ChangedCells(part, key, tuple(columns), *change))
    return found


def value_name(rules: Rules, key: str) -> str:
    if key == "surrender":
        return "None" if rules.surrender is Surrender.NONE else surrender_name(rules, noun="").capitalize()
    return RULES[key].name(getattr(rules, key))


def side_effect(step: Step) -> str:
    """Empty unless the step also moves surrender between late and early."""
    if step.key == "surrender" or step.before.early_surrender == step.after.early_surrender:
        return ""
    return f"This makes surrender {'early' if step.after.early_surrender else 'late'}."


def effect_words(effect_percent: float, estimated: bool = False) -> str:
    """For a change in the house edge."""
    if round(effect_percent, 2) == 0:
        return "About the same" if estimated or abs(effect_percent) > 1e-9 else "No change"
    return f"{'Costs' if effect_percent > 0 else 'Saves'}{' about' if estimated else ''} {abs(effect_percent):.2f}%"


def verdict(names: tuple[str, str], difference_percent: float, estimated: bool = False) -> str:
    """`difference_percent` is the second table's house edge less the first's."""
    chips = round(100 * abs(difference_percent))
    if not chips:
        return "The two tables are about as good as each other."
    better = int(difference_percent < 0)
    name = names[better] if names[0] != names[1] else f"The {('first', 'second')[better]} table"
    return f"{name} is better for you, by {'about ' if estimated else ''}{chips:,} in every 10,000 chips that you bet."
