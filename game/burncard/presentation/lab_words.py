"""What the lab says about a hand, and about the differences between two tables."""

from itertools import groupby
from typing import NamedTuple

from burncard.counting.lab import Count, LabQuestion
from burncard.engine.cards import total_of
from burncard.engine.rules import RULES, Rules
from burncard.locale import _, ngettext, number_text, pgettext
from burncard.presentation.chart_rows import COLUMNS, PARTS, ChartRow, codes_of, keys_of, span_of
from burncard.presentation.rule_words import surrender_label
from burncard.presentation.words import hand_summary, sentences, signed, total_text
from burncard.strategy.chart import StrategyChart
from burncard.strategy.comparing import RuleStep
from burncard.strategy.odds.prices import DealerChances


def hand_caption(question: LabQuestion) -> str:
    cards = question.cards
    if len(cards) < 2:
        return _("Your hand")
    total = total_of(cards)
    if total.points == 21 and len(cards) == 2 and not question.split:
        return _("Blackjack")
    return _("You have {total}").format(total=total_text(total))


def question_text(question: LabQuestion) -> str:
    """A complete question, such as "Soft 18 against a 9"."""
    assert question.up
    hand = hand_summary(question.cards, question.up)
    return _("{hand}, after a split").format(hand=hand) if question.split else hand


def next_step(question: LabQuestion) -> str:
    """What to do about a question that is not complete."""
    if len(question.cards) < 2:
        return _("Choose your second card.") if question.cards else _("Choose your two cards, then the dealer’s.")
    return _("Now choose the dealer’s card.")


def seen_caption(question: LabQuestion) -> str:
    if isinstance(question.seen, Count):
        return _("Count {count}").format(count=signed(question.seen.true))
    seen = sum(question.seen)
    return ngettext("{n} card", "{n} cards", seen).format(n=seen) if seen else pgettext("cards seen", "None")


def shoe_text(question: LabQuestion, unseen: int) -> str:
    seen, left = question.seen, ngettext("{n} card unseen.", "{n} cards unseen.", unseen).format(n=unseen)
    if isinstance(seen, Count):
        typical = _("A typical shoe at a {system} true count of {count}.")
        return sentences(typical.format(system=seen.system.name, count=signed(seen.true)), left)
    return sentences("" if any(seen) else _("A fresh shoe."), left)


def chance_text(chance: float) -> str:
    """A percentage. Only a certainty is written as 0% or 100%."""
    if 0 < chance <= 0.005:
        return "<" + number_text(0.01, ".0%")
    return ">" + number_text(0.99, ".0%") if 0.995 <= chance < 1 - 1e-9 else number_text(chance, ".0%")


def endings(dealer: DealerChances) -> dict[str, float]:
    totals = {str(total): chance for total, chance in dealer.totals.items()}
    return totals | {_("Blackjack"): dealer.blackjack, _("Bust"): dealer.bust}


def spoken_endings(dealer: DealerChances) -> str:
    chances = ", ".join(f"{name}: {chance_text(chance)}" for name, chance in endings(dealer).items())
    return _("How the dealer ends: {chances}.").format(chances=chances)


class ChangedCells(NamedTuple):
    """Cells of one row that change in the same way."""

    part: str
    row: int
    columns: tuple[int, ...]
    before: str
    after: str

    @property
    def name(self) -> str:
        row, ups = ChartRow(self.part, (self.row,), ()), span_of([COLUMNS[column] for column in self.columns])
        return _("{hand} v {cards}").format(hand=row.label if self.part == "pair" else row.name, cards=ups)


def changed_cells(first: StrategyChart, second: StrategyChart) -> list[ChangedCells]:
    """A pair that both charts play by its total shows only under that total."""
    found = []
    for part in PARTS:
        for key in keys_of(first, part):
            before, after = codes_of(first, part, key), codes_of(second, part, key)
            own = zip(getattr(first, part)[key], getattr(second, part)[key], strict=True)
            changes = [None if old == new else (before[at], after[at]) for at, (old, new) in enumerate(own)]
            for change, columns in groupby(range(len(COLUMNS)), changes.__getitem__):
                if change and change[0] != change[1]:
                    found.append(ChangedCells(part, key, tuple(columns), *change))
    return found


def value_name(rules: Rules, key: str) -> str:
    """One rule's value at this table. Surrender is named for how it works out there: early or late."""
    return surrender_label(rules) if key == "surrender" else RULES[key].name(getattr(rules, key))


def side_effect(step: RuleStep) -> str:
    """What a step's effect on the edge does not tell, such as that it turns surrender from late to early."""
    if step.key == "penetration":
        return _("This matters only to a counter: compare the tables’ bet plans.")
    if step.key == "surrender" or step.before.early_surrender == step.after.early_surrender:
        return ""
    return _("This makes surrender early.") if step.after.early_surrender else _("This makes surrender late.")


def effect_words(effect_percent: float, estimated: bool = False) -> str:
    """What a change in the house edge costs or saves the player."""
    if round(effect_percent, 2) == 0:
        return _("About the same") if estimated or abs(effect_percent) > 1e-9 else _("No change")
    if effect_percent > 0:
        said = _("Costs about {share:.2%}") if estimated else _("Costs {share:.2%}")
    else:
        said = _("Saves about {share:.2%}") if estimated else _("Saves {share:.2%}")
    return said.format(share=abs(effect_percent) / 100)


def verdict(names: tuple[str, str], difference_percent: float, estimated: bool = False) -> str:
    """Which table is better. `difference_percent` is the second table's house edge less the first's."""
    chips = round(100 * abs(difference_percent))
    if not chips:
        return _("The two tables are about as good as each other.")
    if names[0] == names[1]:
        names = _("The first table"), _("The second table")
    if estimated:
        said = _("{table} is better for you, by about {chips:,} in every 10,000 chips that you bet.")
    else:
        said = _("{table} is better for you, by {chips:,} in every 10,000 chips that you bet.")
    return said.format(table=names[difference_percent < 0], chips=chips)
