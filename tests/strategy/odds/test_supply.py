"""Shoes that can run out."""

import random
from dataclasses import replace

import pytest

from burncard.engine.cards import DECK, count_values
from burncard.engine.game import Record, start
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS, GameKind, HoleCard
from burncard.jobs import finish
from burncard.presentation.explanation import explain
from burncard.strategy.advice import EXACT_PLAY, advise
from burncard.strategy.odds.prices import price, round_can_run_out
from tests.support.brute_force import mean_net
from tests.support.decisions import decision_of, play_out

CLASSIC = replace(PRESETS["classic"], insurance=False)
NEWER_RULES = replace(PRESETS["european"], charlie=5, hit_split_aces=True, original_bets_only=True)


@pytest.mark.parametrize("hole_card", HoleCard)
@pytest.mark.parametrize("move", [Action.STAND, Action.DOUBLE])
@pytest.mark.parametrize("unseen", [(1, 1, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 1, 0, 0, 0, 0, 0, 0, 0)])
def test_the_last_unseen_cards_come_before_those_that_follow(hole_card, move, unseen):
    rules, following = replace(CLASSIC, hole_card=hole_card), (1, 0, 0, 0, 2, 0, 0, 0, 1, 3)
    prices = finish(price(decision_of((6, 5), 10, rules, unseen, following=following)))
    assert prices.estimate
    assert prices.values[move] == pytest.approx(mean_net(rules, (6, 10, 5), unseen, [move], None, following))


def test_a_shoe_that_is_said_to_last_does():
    """The brute force has no cards to follow here, and fails if it needs one."""
    rng, lasted = random.Random(2), 0

    def greedy(played):
        return next(move for move in (Action.SPLIT, Action.HIT, Action.STAND) if move in played.legal())

    for _ in range(150):
        rules = replace(CLASSIC, hole_card=rng.choice(list(HoleCard)))
        first, second, up = rng.randint(5, 10), rng.randint(7, 10), rng.randint(2, 9)
        decision = decision_of((first, second), up, rules, count_values(rng.sample(DECK, rng.randint(2, 5))))
        if not round_can_run_out(decision):
            assert -2 <= mean_net(rules, (first, up, second), decision.unseen, [], greedy) <= 2
            lasted += 1
    assert lasted > 50


def test_a_few_cards_are_enough_if_they_are_high():
    assert not finish(price(decision_of((10, 6), 7, CLASSIC, (0, 0, 0, 0, 1, 0, 0, 1, 0, 1)))).estimate
    assert finish(price(decision_of((10, 6), 7, CLASSIC, (0, 1, 1, 0, 1, 0, 0, 0, 0, 0)))).estimate


def test_later_hands_and_face_down_cards_shorten_the_supply():
    decision = decision_of((10, 6), 7, CLASSIC, (0, 0, 0, 0, 1, 0, 0, 1, 0, 1))
    assert finish(price(decision._replace(waiting=1))).estimate
    assert finish(price(decision._replace(drawable=0))).estimate


def test_one_box_at_the_classic_table_gets_exact_figures_to_the_end_of_the_shoe():
    met = [each for deal in range(100) for each in play_out(start(Record(GameKind.CASINO, CLASSIC, deal)))]
    assert min(sum(decision.unseen) for decision in met) < 18
    assert not any(finish(price(each)).estimate for each in met if sum(each.unseen) < 24)


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["classic", "european", "strip", "downtown", "charlie"])
def test_any_remnant_of_a_shoe_gets_sane_advice(preset):
    rng, estimates = random.Random(preset), 0
    for _ in range(60):
        value = rng.randint(1, 10)
        values = rng.choice(((value, value), (value, rng.randint(2, 9))))
        pool = rng.choice((DECK, DECK[:3] * 4, DECK[9:13] * 4, [DECK[value - 1]] * 9))
        unseen = count_values(rng.sample(pool, rng.randint(0, 7)))
        decision = decision_of(values, rng.choice((1, 2, 6, 10)), {**PRESETS, "charlie": NEWER_RULES}[preset])._replace(
            unseen=unseen,
            drawable=max(sum(unseen) - rng.randint(1, 3), 0),
            following=count_values(rng.sample(DECK, rng.choice((0, 1, 30)))),
        )
        advice = finish(advise(decision))
        assert all(-8 - 1e-9 <= worth <= 8 + 1e-9 for worth in advice.values.values()), decision
        assert 0 <= advice.bust_chance <= 1
        assert explain(advice, EXACT_PLAY).endswith(".")
        assert advice.estimate or decision.drawable
        estimates += advice.estimate
    assert estimates > 30
