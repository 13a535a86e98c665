"""What each card is worth to the player, and how closely a system's tags follow that."""

import math
from collections.abc import Sequence
from dataclasses import replace

from burncard.engine.cards import DECK, TEN, VALUES, full_shoe
from burncard.engine.rules import Rules
from burncard.jobs import Job, at_progress
from burncard.strategy.chart import StrategyChart, chart_for, column_of, playing_rules, stored_figures
from burncard.strategy.odds.column import payout_bonus, round_return
from burncard.strategy.odds.deep_shoe import deep_shoe
from burncard.strategy.odds.play import ChartPlay
from burncard.strategy.odds.shoe import without

INSURANCE_EFFECTS = (4,) * 9 + (-9,)
"""In proportion to what taking out each card adds to the worth of insurance."""


def correlation(tags: Sequence[float], effects: Sequence[float]) -> float:
    """Over the cards of a deck. As in the books, Red 7's sevens count a half each."""
    mean = sum(tags[card.value - 1] for card in DECK) / len(DECK)
    pairs = [(tags[card.value - 1] - mean, effects[card.value - 1]) for card in DECK]  # the effects average 0
    lengths = math.prod(math.hypot(*each) for each in zip(*pairs, strict=True))
    return sum(tag * effect for tag, effect in pairs) / lengths if lengths else 0.0


def removal_effects(rules: Rules) -> Job[list[float]]:
    """What taking one card out of a fresh shoe adds to the player's edge, for each value from the ace to the ten."""
    playing, full = playing_rules(rules), full_shoe(rules.decks)
    if stored := stored_figures().get(playing):
        effects = stored.removal_effects
    else:
        effects = yield from effects_by_chart(playing, (yield from chart_for(rules)))
    bonus = payout_bonus(rules.blackjack_pays, full)
    return [effects[value - 1] + payout_bonus(rules.blackjack_pays, without(full, value)) - bonus for value in VALUES]


def effects_by_chart(rules: Rules, chart: StrategyChart) -> Job[list[float]]:
    """At the usual pay-out. Resplits are left out: they are most of the work, and barely move these."""
    rules = replace(rules, max_split_hands=min(rules.max_split_hands, 2))
    full = full_shoe(rules.decks)
    effects = [0.0] * 9
    for up in VALUES:
        column = column_of(chart, up)
        shoe = yield from at_progress((up - 1) / len(VALUES), deep_shoe(without(full, up), up, rules.hit_soft_17))
        play = ChartPlay(shoe, rules, column.totals)
        before = full[up - 1] / sum(full) * (yield from round_return(play, column.pairs))
        for removed in range(1, TEN):
            shoe.draw(removed)
            up_chance = without(full, removed)[up - 1] / (sum(full) - 1)
            effects[removed - 1] += up_chance * (yield from round_return(play, column.pairs)) - before
            shoe.put_back()
    # Removing a card at random changes nothing for a fixed strategy, so the four ten-values cancel the rest.
    return [*effects, -sum(effects) / 4]
