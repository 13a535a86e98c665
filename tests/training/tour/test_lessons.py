"""The lessons are true, they are enough, and the tests tell them from guessing."""

from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement, product

import pytest

from burncard.engine.casino import Casino
from burncard.engine.moves import Action
from burncard.engine.record import Record
from burncard.presentation.tour.stops import STOPS
from burncard.strategy.stored import playing_rules, stored_figures
from burncard.training.stars import stars_for
from burncard.training.tour.hands import HandsTest, Run
from tests.training.tour.pupil import LAZY, at_another_casino, marks_of, pupil


def passes(stop, strategy, trials):
    sittings = [marks_of(stop, strategy, seed) for seed in range(trials)]
    return sum(stars_for(sum(marks), len(marks)) > 0 for marks in sittings) / trials


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_picked_test_asks_nothing_that_the_lessons_have_not_said(number):
    assert all(all(marks_of(STOPS[number - 1], partial(pupil, stops=number), seed)) for seed in range(40))


def test_the_first_five_lessons_are_enough_to_pass_the_fifth():
    assert passes(STOPS[4], partial(pupil, stops=5), 150) >= 0.98


def test_all_that_the_sixth_lesson_says_is_its_charts():
    stop, said = STOPS[5], 0
    for (first, second), up in product(combinations_with_replacement("A23456789T", 2), "A23456789T"):
        run = Run(replace(stop.test, picked=(f"{first}{second} v {up}",)), replace(stop.rules, insurance=False), 0)
        run.apply(Action.DEAL)
        if (decision := run.decision()) and (move := at_another_casino(decision)):
            assert move is run.by_the_chart(decision), decision
            said += 1
    assert said > 50


@pytest.mark.parametrize("number", [2, 3, 4])
def test_a_picked_test_needs_its_own_lesson(number):
    assert passes(STOPS[number - 1], partial(pupil, stops=number - 1), 20) <= 0.1


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 6])
def test_lazy_play_seldom_earns_a_star(number):
    """An honest shoe can deal a run of easy hands: copying the dealer passes stop 5 about one time in nine."""
    most = 0.1 if STOPS[number - 1].test.picked else 0.25
    assert max(passes(STOPS[number - 1], strategy, 12) for strategy in LAZY.values()) <= most


def test_stops_are_named_once_and_their_charts_need_no_working_out():
    assert len({stop.name for stop in STOPS}) == len({stop.felt for stop in STOPS}) == len(STOPS)
    assert all(2 <= len(stop.lesson) <= 3 for stop in STOPS)
    assert all(playing_rules(stop.rules) in stored_figures() for stop in STOPS if isinstance(stop.test, HandsTest))


def test_an_honest_shoe_is_a_numbered_shuffle_with_nothing_on_top():
    stop = STOPS[4]
    run = Run(stop.test, stop.rules, 1)
    assert run.game.stock == Casino(Record(run.game.setup.game, stop.rules, run.game.setup.deal)).stock
    shoe = run.game
    while not shoe.finished:
        assert run.game is shoe
        run.apply(run.by_the_chart(run.decision()) if run.decision() else Action.DEAL)
    assert len(shoe.results) > 3
