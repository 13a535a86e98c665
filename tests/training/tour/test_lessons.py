"""The lessons are true, they are enough, and the tests tell them from guessing."""

from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement, product

import pytest

from burncard.engine.cards import total_of
from burncard.engine.game import Casino, Record
from burncard.engine.moves import PLAYS, Action, moves_on
from burncard.jobs import finish
from burncard.presentation.lessons import SLIDES, lesson_of
from burncard.strategy.chart import chart_move, playing_rules, stored_figures
from burncard.training.flash_cards import HandQuestion
from burncard.training.progress import stars_for
from burncard.training.tour import STOPS, PlayHands
from tests.support.decisions import decision_of
from tests.support.sittings import sit
from tests.training.tour.pupil import LAZY, SPLIT_AGAINST, marks_of, pupil


def passes(stop, strategy, trials):
    sittings = [marks_of(stop, strategy, seed) for seed in range(trials)]
    return sum(stars_for(sum(marks), len(marks)) > 0 for marks in sittings) / trials


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_picked_test_asks_nothing_that_the_lessons_have_not_said(number):
    assert all(all(marks_of(STOPS[number - 1], partial(pupil, stops=number), seed)) for seed in range(40))


@pytest.mark.parametrize("number", [5, 6])
def test_the_lessons_give_the_marked_move_for_every_hand_that_an_honest_shoe_can_deal(number):
    rules, asked = STOPS[number - 1].rules, 0
    for size, up, from_split in product((2, 3), range(1, 11), (False, True)):
        for values in combinations_with_replacement(range(1, 11), size):
            legal = moves_on(rules, values, up, from_split)
            decision = decision_of(values, up, rules, legal=legal, from_split=from_split)
            if len(legal) > 1 and total_of(decision.cards).points < 21:
                assert pupil(decision, number) is finish(chart_move(decision)), (values, up, from_split)
                asked += 1
    assert asked > 2000


def test_the_pairs_are_worded_as_the_pupil_plays_them():
    """The other tests hold the pupil to the marking, so the player must read just what the pupil does."""
    spans = [f"{pair}s against {min(ups)} to {max(ups)}" for pair, ups in SPLIT_AGAINST.items()]
    said = f"{', '.join(spans[:-1])}, and {spans[-1]} but not 7."
    assert said in SLIDES[STOPS[3].name][-1].text
    assert said in SLIDES[STOPS[4].name][-1].points[0]


@pytest.mark.parametrize("stop", STOPS[:6], ids=lambda stop: stop.name)
def test_each_pictured_hand_is_captioned_with_the_marked_move(stop):
    for slide in SLIDES[stop.name]:
        shown = [cards[0] for _, cards in slide.hands if cards.endswith("??")]
        for caption, cards in slide.hands:
            move = caption.partition(": ")[2]
            if shown and move in PLAYS:
                hand = "".join(card[0] for card in cards.split()) + " v " + shown[0]
                sitting = sit(replace(stop.test, picked=(hand,)))
                sitting.answer(Action.DEAL)
                sitting.advance()
                assert sitting.question.wanted == move, caption


@pytest.mark.parametrize("number", [2, 3, 4])
def test_a_picked_test_needs_its_own_lesson(number):
    assert passes(STOPS[number - 1], partial(pupil, stops=number - 1), 20) <= 0.1


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 6])
def test_lazy_play_seldom_earns_a_star(number):
    """An honest shoe can deal a run of easy hands: copying the dealer passes stop 5 about one time in nine."""
    most = 0.1 if STOPS[number - 1].test.picked else 0.25
    assert max(passes(STOPS[number - 1], strategy, 12) for strategy in LAZY.values()) <= most


def test_stops_are_named_once_and_their_charts_need_no_working_out():
    assert len({stop.name for stop in STOPS}) == len({lesson_of(stop).felt for stop in STOPS}) == len(STOPS)
    assert all(2 <= len(SLIDES[stop.name]) <= 3 for stop in STOPS)
    assert all(playing_rules(stop.rules) in stored_figures() for stop in STOPS if isinstance(stop.test, PlayHands))


def test_an_honest_shoe_is_a_numbered_shuffle_with_nothing_on_top():
    stop = STOPS[4]
    run = sit(stop.test).exercise
    assert run.game.stock == Casino(Record(run.game.setup.game, stop.rules, run.game.setup.deal)).stock
    shoe = run.game
    while not shoe.finished:
        assert run.game is shoe
        question = run.ask()
        run.take(question, question.wanted if isinstance(question, HandQuestion) else Action.DEAL, True, False)
    assert len(shoe.results) > 3
