import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from burncard.engine.cards import DECK, count_values, full_shoe, total_of
from burncard.engine.moves import Action
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import PRESETS, HoleCard, Payout
from burncard.jobs import finish
from burncard.notation.cards import card_named
from burncard.notation.tables import read_rules
from burncard.strategy.odds.prices import price
from tests.support.decisions import card, decision_of
from tests.support.oracle import BUST, Oracle
from tests.support.playing import random_rules

CASES = json.loads((Path(__file__).parents[2] / "data" / "ev_cases.json").read_text())["cases"]


@pytest.mark.parametrize("part", range(4))
def test_reference_values(part):
    for case in CASES[part::4]:
        values = [card_named(name).value for name in case["player"]]
        rules = read_rules(case["rules"], "classic")
        prices = finish(price(decision_of(values, card_named(case["up"]).value, rules, case["unseen"])))
        expected = {move: value for move, value in case["ev"].items() if value is not None}
        assert prices.values == pytest.approx(expected, abs=1e-9, rel=0), case
        assert not prices.estimate, case


def test_small_random_shoes_equal_the_plain_recursion():
    rng = random.Random(4)
    compared = splits = 0
    while compared < 120:
        rules = random_rules(rng, max_split_hands=2, insurance=False)
        first, second, third, up, *rest = rng.sample(DECK * 2, rng.randint(14, 24))
        cards = rng.choice(((first, first), (first, second), (first, second, third)))
        if total_of(cards).points >= 21:
            continue
        values = [each.value for each in cards]
        decision = decision_of(values, up.value, rules, count_values(rest))
        prices = finish(price(decision))
        if prices.estimate:
            continue
        oracle = Oracle(rules, up.value)
        assert prices.values == pytest.approx(oracle.values(values, decision.unseen, decision.legal), abs=1e-12)
        busting = sum(chance for value, chance, _ in oracle.draws(decision.unseen) if sum(values) + value > 21)
        assert prices.bust_chance == pytest.approx(busting)
        assert prices.dealer_bust_chance == pytest.approx(oracle.dealer(decision.unseen)[BUST])
        compared += 1
        splits += Action.SPLIT in decision.legal
    assert splits > 20


def test_a_hole_card_that_is_not_checked_is_as_good_as_none():
    no_peek, none = (replace(PRESETS["classic"], hole_card=hole) for hole in (HoleCard.NO_PEEK, HoleCard.NONE))
    assert finish(price(decision_of((8, 8), 10, no_peek))) == finish(price(decision_of((8, 8), 10, none)))


@pytest.mark.parametrize("hole_card", HoleCard)
def test_surrender_always_costs_half(hole_card):
    prices = finish(price(decision_of((10, 6), 10, replace(PRESETS["classic"], hole_card=hole_card))))
    assert prices.values[Action.SURRENDER] == pytest.approx(-0.5)


@pytest.mark.parametrize(("hole_card", "worth"), [(HoleCard.PEEK, 1.2), (HoleCard.NONE, 1.2 * 46 / 49)])
def test_a_blackjack_stands_at_its_pay_out(hole_card, worth):
    rules = replace(PRESETS["classic"], hole_card=hole_card, blackjack_pays=Payout.SIX_TO_FIVE)
    assert finish(price(decision_of((1, 10), 10, rules))).values == {Action.STAND: pytest.approx(worth)}


@pytest.mark.parametrize("hole_card", HoleCard)
@pytest.mark.parametrize(("tens", "best"), [(9, Action.DECLINE), (10, Action.DECLINE), (11, Action.INSURE)])
def test_insurance_is_half_a_bet_on_the_tens(hole_card, tens, best):
    rules = replace(PRESETS["classic"], hole_card=hole_card)
    prices = finish(price(decision_of((9, 9), 1, rules, (2, 4, 4, 4, 4, 2, 0, 0, 0, tens), legal=INSURANCE_ANSWERS)))
    assert prices.values == pytest.approx({Action.INSURE: (3 * tens / (20 + tens) - 1) / 2, Action.DECLINE: 0})
    assert (prices.best, prices.estimate) == (best, False)


def test_insurance_on_a_card_yet_to_be_dealt_goes_by_the_cards_that_follow():
    rules = replace(PRESETS["classic"], hole_card=HoleCard.NONE)
    decision = decision_of((9, 9), 1, rules, legal=INSURANCE_ANSWERS)
    prices = finish(price(decision._replace(unseen=(0,) * 10, drawable=0, following=count_values([card(10)]))))
    assert (prices.values[Action.INSURE], prices.estimate) == (1, True)


def test_the_longest_hands_of_the_largest_shoe():
    rules = replace(PRESETS["strip"], decks=8, hit_soft_17=True)
    decision = decision_of((1,) * 14, 1, rules, (17, *full_shoe(8)[1:]))
    expected = Oracle(rules, 1).values((1,) * 14, decision.unseen, decision.legal)
    assert finish(price(decision)).values == pytest.approx(expected, abs=1e-12)
