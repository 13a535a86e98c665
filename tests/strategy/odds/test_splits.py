"""Splits against the real engine, played through every order of a small shoe."""

from dataclasses import replace

import pytest

from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS, HoleCard
from burncard.jobs import finish
from burncard.strategy.odds.deep_shoe import deep_shoe
from burncard.strategy.odds.play import ChartPlay, move_of
from burncard.strategy.odds.prices import price
from burncard.strategy.odds.shoe import HANDS
from tests.support.brute_force import mean_net
from tests.support.decisions import decision_of

TABLE = replace(PRESETS["strip"], insurance=False)


def counts(by_value):
    return tuple(by_value.get(value, 0) for value in range(1, 11))


def split_or_stand(played):
    return Action.SPLIT if Action.SPLIT in played.legal() else Action.STAND


@pytest.mark.parametrize("hole_card", HoleCard)
@pytest.mark.parametrize("limit", [2, 3, 4])
@pytest.mark.parametrize(("resplit_aces", "up"), [(True, 10), (True, 6), (False, 10)])
def test_split_aces(hole_card, limit, resplit_aces, up):
    rules = replace(TABLE, hole_card=hole_card, max_split_hands=limit, resplit_aces=resplit_aces)
    unseen = counts({1: 3, 7: 3, 10: 7})
    prices = finish(price(decision_of((1, 1), up, rules, unseen)))
    assert prices.values[Action.SPLIT] == pytest.approx(
        mean_net(rules, (1, up, 1), unseen, [Action.SPLIT], split_or_stand), abs=1e-12
    )


@pytest.mark.parametrize("hole_card", HoleCard)
@pytest.mark.parametrize("limit", [3, 4])
@pytest.mark.parametrize("tens", [0, 1, 12])
def test_resplit_tens(hole_card, limit, tens):
    """No card here can help such high hands, so best play is to stand."""
    rules = replace(TABLE, hole_card=hole_card, max_split_hands=limit)
    unseen = counts({8: 8, 9: 8, 10: tens})
    prices = finish(price(decision_of((10, 10), 1, rules, unseen)))
    assert prices.values[Action.SPLIT] == pytest.approx(
        mean_net(rules, (10, 1, 10), unseen, [Action.SPLIT], split_or_stand), abs=1e-12
    )


def test_a_shoe_of_nothing_but_pair_cards():
    prices = finish(price(decision_of((10, 10), 9, TABLE, counts({10: 30}))))
    assert prices.values[Action.SPLIT] == pytest.approx(4)


@pytest.mark.parametrize(("hole_card", "up"), [(HoleCard.PEEK, 1), (HoleCard.NO_PEEK, 1), (HoleCard.NONE, 7)])
def test_three_hands_that_hit_and_double(hole_card, up):
    rules = replace(TABLE, hole_card=hole_card, max_split_hands=3)
    unseen = counts({4: 4, 7: 7, 10: 9})
    codes = {(hard, soft): "Dh" if hard == 11 else "H" if hard < 15 else "S" for hard, soft in HANDS}

    def choose(played):
        legal = played.legal()
        return Action.SPLIT if Action.SPLIT in legal else move_of(codes[played.hand.points, False], legal)

    play = ChartPlay(finish(deep_shoe(unseen, up, rules.hit_soft_17)), rules, codes)
    assert finish(play.split_value(7)) / play.reached() == pytest.approx(
        mean_net(rules, (7, up, 7), unseen, [Action.SPLIT], choose), abs=1e-12
    )


@pytest.mark.parametrize("hole_card", HoleCard)
@pytest.mark.parametrize(
    ("limit", "second_cards", "splits", "waiting"),
    [(3, (1,), 1, 1), (4, (1,), 1, 1), (4, (1, 1), 2, 2), (4, (7, 1), 1, 0), (3, (7, 1), 1, 0)],
)
def test_a_resplit_is_worth_what_it_adds_to_the_whole_box(hole_card, limit, second_cards, splits, waiting):
    rules = replace(TABLE, hole_card=hole_card, max_split_hands=limit, resplit_aces=True)
    unseen = counts({1: 4, 7: 5, 10: 8})
    decision = decision_of((1, 1), 10, rules, unseen, legal=(Action.STAND, Action.SPLIT), from_split=True)
    values = finish(price(decision._replace(hands_in_box=splits + 1, waiting_in_box=waiting, waiting=waiting))).values
    after_split, after_stand = (
        mean_net(rules, (1, 10, 1, *second_cards), unseen, [Action.SPLIT] * splits + [move], split_or_stand)
        for move in (Action.SPLIT, Action.STAND)
    )
    assert values[Action.SPLIT] - values[Action.STAND] == pytest.approx(after_split - after_stand, abs=1e-12)


@pytest.mark.parametrize("obo", [False, True])
@pytest.mark.parametrize(("charlie", "hit_split_aces"), [(0, True), (5, False), (5, True)])
def test_the_newer_rules_against_the_engine(obo, charlie, hit_split_aces):
    rules = replace(TABLE, hole_card=HoleCard.NONE, max_split_hands=2, original_bets_only=obo, charlie=charlie)
    rules = replace(rules, hit_split_aces=hit_split_aces)
    unseen, stand = counts({1: 9, 10: 9}), "S4" if charlie else "S"
    codes = {(hard, soft): "Dh" if hard == 2 and obo else "H" if hard < 13 else stand for hard, soft in HANDS}
    codes[11, True] = "S"

    def choose(played):
        hand = played.hand
        return move_of(codes[hand.points - 10 * hand.soft, hand.soft], played.legal(), len(hand.cards))

    play = ChartPlay(finish(deep_shoe(unseen, 10, rules.hit_soft_17)), rules, codes)
    for move, job in ((Action.SPLIT, play.split_value(1)), (Action.HIT, play.value_of(Action.HIT, 2, True))):
        assert play.net(finish(job)) == pytest.approx(mean_net(rules, (1, 10, 1), unseen, [move], choose), abs=1e-12)


def test_only_the_first_hand_of_a_box_holds_the_original_bet():
    rules, unseen = replace(TABLE, hole_card=HoleCard.NONE, original_bets_only=True), counts({1: 5, 9: 5, 10: 10})
    second = decision_of((10, 9), 10, rules, unseen, legal=(Action.STAND,), from_split=True, hands_in_box=2)
    first = second._replace(waiting_in_box=1, waiting=1)
    assert finish(price(second)).values == {Action.STAND: pytest.approx(-0.5)}
    assert finish(price(first)).values == {Action.STAND: pytest.approx(-0.75)}
