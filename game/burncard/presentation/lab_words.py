"""What the lab says about a hand, and about the differences between two tables."""

from itertools import groupby
from typing import NamedTuple

from burncard.counting.lab import Count, LabQuestion
from burncard.engine.cards import total_of
from burncard.engine.rules import RULES, Rules
from burncard.presentation.chart_rows import COLUMNS, PARTS, ChartRow, rows_of
from burncard.presentation.table_words import surrender_label
from burncard.presentation.words import RANK_NAMES, counted, hand_summary, sentences, total_text
from burncard.presentation.worth import signed
from burncard.strategy.chart import StrategyChart
from burncard.strategy.comparison import RuleChange
from burncard.strategy.odds.prices import DealerChances


def as_sentence(fault: str) -> str:
    return fault and f"{fault[0].upper()}{fault[1:]}."


def hand_caption(question: LabQuestion) -> str:
    cards = question.cards
    if len(cards) < 2:
        return "Your hand"
    total = total_of(cards)
    if total.points == 21 and len(cards) == 2 and not question.split:
        return "Blackjack"
    return f"You have {total_text(total)}"


def spoken_cards(question: LabQuestion) -> str:
    return ", ".join(RANK_NAMES[card.rank] for card in question.cards) or "no cards yet"


def question_text(question: LabQuestion) -> str:
    """Of a question that is complete."""
    assert question.up
    return hand_summary(question.cards, question.up) + (", after a split" if question.split else "")


def next_step(question: LabQuestion) -> str:
    """For a question that is not complete."""
    if len(question.cards) < 2:
        return "Choose your second card." if question.cards else "Choose your two cards, then the dealer’s."
    return "Now choose the dealer’s card."


def seen_caption(question: LabQuestion) -> str:
    if isinstance(question.seen, Count):
        return f"Count {signed(question.seen.true)}"
    return counted(sum(question.seen), "card") if any(question.seen) else "None"


def shoe_text(question: LabQuestion, unseen: int) -> str:
    seen = question.seen
    if isinstance(seen, Count):
        return f"A typical shoe at a {seen.system.name} true count of {signed(seen.true)}, with {unseen} cards unseen."
    return sentences("" if any(seen) else "A fresh shoe.", f"{counted(unseen, 'card')} unseen.")


def chance_text(chance: float) -> str:
    """Only a certainty is written as one."""
    if chance > 0 and f"{chance:.0%}" == "0%":
        return "<1%"
    return ">99%" if chance < 1 - 1e-9 and f"{chance:.0%}" == "100%" else f"{chance:.0%}"


def endings(dealer: DealerChances) -> dict[str, float]:
    totals = {str(total): chance for total, chance in dealer.totals.items()}
    return totals | {"Blackjack": dealer.blackjack, "Bust": dealer.bust}


def spoken_endings(dealer: DealerChances) -> str:
    chances = ", ".join(f"{name.lower()}: {chance_text(chance)}" for name, chance in endings(dealer).items())
    return f"How the dealer ends: {chances}."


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


def changed_cells(first: StrategyChart, second: StrategyChart) -> list[ChangedCells]:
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
        return surrender_label(rules)
    return RULES[key].name(getattr(rules, key))


def side_effect(step: RuleChange) -> str:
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
