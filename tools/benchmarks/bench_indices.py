"""Indices: their cost beside a chart's, and whether the exact odds of real shuffles agree on each side of them."""

import random
from statistics import mean
from time import process_time

from burncard.counting.index_search import indices_for
from burncard.counting.method import Method
from burncard.counting.systems import SYSTEMS, TrueCounting
from burncard.engine.cards import VALUES, full_shoe
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.strategy.chart import work_out_chart
from burncard.strategy.odds.prices import price
from burncard.strategy.odds.shoe import without
from burncard.training.flash_cards import IndexCards
from tests.support.decisions import decision_of
from tests.support.playing import random_rules
from tests.support.sittings import questions, sit

HI_LO = SYSTEMS["hi-lo"]


def steps_of(job):
    steps, last = [], process_time()
    for _ in job:
        steps.append(process_time() - last)
        last = process_time()
    return steps


def lead_at(counts_wanted, index, rules, generator, deals=60):
    """The exact lead of the index's move, over real shuffles that have one of these true counts with the hand dealt."""
    leads = []
    while len(leads) < deals:
        hand = generator.choice(index.kind.hands())
        counts = without(full_shoe(rules.decks), index.up, *hand)
        cards = generator.sample(VALUES, round(sum(counts) * generator.uniform(0.45, 0.85)), counts=counts)
        unseen = tuple(map(cards.count, VALUES))
        if TrueCounting(HI_LO).count(unseen, rules.decks) in counts_wanted:
            values = finish(price(decision_of(hand, index.up, rules, unseen, legal=index[4:6]))).values
            leads.append(values[index.move] - values[index.otherwise])
    return mean(leads)


def main() -> None:
    generator = random.Random(1)
    for name in ("classic", "strip"):
        rules = PRESETS[name]
        steps, chart = steps_of(indices_for(rules, TrueCounting(HI_LO))), sum(steps_of(work_out_chart(rules)))
        print(
            f"{name}: {sum(steps):.2f} s, {sum(steps) / chart:.2f} of a chart; longest step {1000 * max(steps):.1f} ms"
        )
    for name in ("classic", "downtown"):
        rules = PRESETS[name]
        plays = [each for each in finish(indices_for(rules, TrueCounting(HI_LO))).plays[:12] if abs(each.index) < 6]
        off = [
            each[:4]
            for each in plays
            if lead_at(range(each.index - 3, each.index - 1), each, rules, generator) > 0
            or lead_at(range(each.index + 1, each.index + 3), each, rules, generator) < 0
        ]
        print(f"{name}: of {len(plays)} indices, these are more than 1 out for a hand of two cards: {off}")
    asked = 0
    for _ in range(12):
        rules, system = random_rules(generator, decks=1), generator.choice(list(SYSTEMS.values()))
        cards = IndexCards(rules, Method(), taught=finish(indices_for(rules, TrueCounting(system))))
        for question in questions(sit(cards, generator.randrange(10**9)), 500):
            card, call = question.decision, question.call
            assert call.move in card.legal, (rules, card)
            asked += call.by is not None
    print(f"random rules and systems: an index decides {asked} of 6000 flash cards")
