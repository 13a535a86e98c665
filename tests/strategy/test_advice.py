import random
from dataclasses import replace

import pytest

from burncard.engine.events import DEALER
from burncard.engine.game import Record, replay, start
from burncard.engine.moves import Action
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import PRESETS, GameKind, HoleCard
from burncard.jobs import finish
from burncard.notation.cards import card_named
from burncard.presentation.explanation import explain
from burncard.strategy.advice import BY_CHART, EXACT_PLAY, OWN_CARDS, SMALL_CARDS, TENS, UnusualCards, advise
from tests.support.decisions import decision_of, play_out
from tests.support.playing import random_move


def spoken_advice(game):
    decision = game.decision()
    advice = finish(advise(decision))
    return advice, explain(advice, EXACT_PLAY)


def with_hidden_cards_shuffled(game, rng):
    """The same moves, replayed on a deck whose hole card, face-down doubles and undealt cards have changed places."""
    order = start(game.setup).stock[::-1]
    dealt = len(order) - len(game.stock)
    face_down = [game.round.hand_at(hand).cards[place] for hand, place in game.round.face_down]
    places = [order.index(card) for card in face_down] + list(range(dealt, len(order)))
    for place, card in zip(places, rng.sample([order[place] for place in places], len(places)), strict=True):
        order[place] = card
    burn = [game.burn] if game.setup.game is GameKind.SOLITAIRE else []
    return replace(game.record, cards=tuple(map(str, burn + order)))


@pytest.mark.parametrize("kind", GameKind)
@pytest.mark.parametrize("rules", [PRESETS["classic"], replace(PRESETS["european"], hole_card=HoleCard.NO_PEEK)])
@pytest.mark.slow
def test_hidden_cards_never_change_the_advice(kind, rules):
    rng, changed = random.Random(7), {"hole": 0, "double": 0, "order": 0}
    for deal in range(5):
        game = start(Record(kind, rules, deal))
        while game.legal() and len(game.stock) > 13:
            if game.round:
                record = with_hidden_cards_shuffled(game, rng)
                hole = record.cards[hole_place(game, kind)]
                peek_would_tell = {game.round.up.value, card_named(hole).value} == {1, 10}
                if rules.hole_card is not HoleCard.PEEK or not peek_would_tell:
                    twin = replay(record)
                    assert spoken_advice(twin) == spoken_advice(game)
                    changed["order"] += twin.stock != game.stock
                    for hand, place in game.round.face_down:
                        ours, theirs = (each.round.hand_at(hand).cards[place].value for each in (game, twin))
                        changed["hole" if hand == DEALER else "double"] += ours != theirs
            game.apply(Action.DOUBLE if Action.DOUBLE in game.legal() else random_move(game, rng))
    assert min(changed["hole"], changed["order"]) > 10
    assert changed["double"] > 0 or kind is GameKind.CASINO


def hole_place(game, kind):
    return start(game.setup).stock[::-1].index(game.round.dealer.cards[1]) + (kind is GameKind.SOLITAIRE)


def test_the_chart_standard_forgives_the_chart_and_anything_better():
    advice = finish(advise(decision_of((10, 3), 2, seen=(10,) * 9)))
    assert (advice.choice(BY_CHART), advice.choice(EXACT_PLAY)) == (Action.STAND, Action.HIT)
    assert advice.cost(Action.STAND, BY_CHART) == advice.cost(Action.HIT, BY_CHART) == 0
    assert advice.cost(Action.HIT, EXACT_PLAY) == 0
    values = advice.values
    assert advice.cost(Action.STAND, EXACT_PLAY) == values[Action.HIT] - values[Action.STAND] > 0
    assert advice.cost(Action.SURRENDER, BY_CHART) == values[Action.STAND] - values[Action.SURRENDER] > 0


def test_equal_moves_are_no_mistake_and_do_not_overturn_the_chart():
    advice = finish(advise(decision_of((10, 6), 9, PRESETS["european"], (0,) * 9 + (12,))))
    assert advice.best is advice.chart is Action.HIT
    assert advice.cost(Action.STAND, EXACT_PLAY) == 0


def test_good_insurance_is_never_the_charts_and_never_a_mistake():
    advice = finish(advise(decision_of((2, 3), 1, seen=(4, 5, 6, 7), legal=INSURANCE_ANSWERS)))
    assert (advice.chart, advice.best) == (Action.DECLINE, Action.INSURE)
    assert advice.cost(Action.INSURE, BY_CHART) == advice.cost(Action.DECLINE, BY_CHART) == 0
    assert advice.cost(Action.DECLINE, EXACT_PLAY) == pytest.approx((3 * 16 / 45 - 1) / 2)


@pytest.mark.parametrize(
    ("values", "up", "seen", "cause"),
    [
        ((10, 2), 4, (), OWN_CARDS),
        ((10, 3), 2, (10,) * 6, UnusualCards(TENS, rich=False)),
        ((7, 5), 3, (1, 2, 3, 4, 5, 6, 7, 8, 9) * 2, UnusualCards(TENS, rich=True)),
        ((4, 2, 10), 10, (10, 10, 10, 10, 7, 7, 8, 8, 9, 9, 1, 1, 6, 6, 6, 2, 2, 3, 3), UnusualCards((5,), rich=True)),
        ((6, 4), 10, (2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 10, 10, 10), UnusualCards(SMALL_CARDS, rich=False)),
    ],
)
def test_the_cause_of_an_overturn(values, up, seen, cause):
    advice = finish(advise(decision_of(values, up, seen=seen)))
    assert advice.best is not advice.chart
    assert advice.cause == cause


@pytest.mark.slow
def test_interleaved_and_dropped_jobs_give_the_same_advice():
    rules = replace(PRESETS["downtown"], decks=1, max_split_hands=3)
    decisions = [decision_of(values, 7, rules) for values in ((8, 8), (10, 6), (3, 3))]
    dropped = advise(decisions[0])
    for _ in range(12):
        next(dropped)
    del dropped
    jobs, results = dict(enumerate(map(advise, decisions))), {}
    while jobs:
        for number, job in list(jobs.items()):
            try:
                next(job)
            except StopIteration as end:
                results[number] = end.value
                del jobs[number]
    assert [results[number] for number in range(3)] == [finish(advise(decision)) for decision in decisions]


def test_every_decision_of_a_shoe_dealt_to_its_last_card_gets_advice():
    rng, rules = random.Random(5), replace(PRESETS["classic"], penetration=0.9)
    estimates = 0
    for deal in range(12):
        game = start(Record(GameKind.CASINO, rules, deal))
        for decision in play_out(game, lambda _, game=game: random_move(game, rng), bet=(5, 5, 5)):
            if decision.drawable < 12:
                advice = finish(advise(decision))
                assert set(advice.values) == set(decision.legal)
                assert advice.estimate or decision.drawable or decision.about_insurance
                estimates += advice.estimate
    assert estimates > 10
