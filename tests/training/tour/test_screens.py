"""The tour as a player meets it."""

import json
from dataclasses import replace

import pytest

from burncard.engine.moves import Action
from burncard.engine.rules import GameKind
from burncard.presentation.lessons import SLIDES, lesson_of
from burncard.profile.settings import Speed
from burncard.scenes.menu.main import arrive
from burncard.scenes.tour.map import MapScene
from burncard.training.progress import Attempt
from burncard.training.tour import STOPS
from burncard.ui.theme import Decor
from tests.support.driver import Driver
from tests.support.players import export_of, history_of, profile_of
from tests.training.tour.pupil import pupil
from tools.gallery.tour import earn, right_move, sit_test, wrong_move

pytestmark = pytest.mark.usefixtures("unpainted")


def phone(**options):
    return Driver((360, 640), touch=True, speed=Speed.INSTANT, reduced_motion=True, **options)


def tour_of(driver):
    return driver.player.tour


def marks(driver):
    return [mark.right for mark in driver.scene.sitting.marks]


def play_test(driver, choose):
    """To its result. A move that is refused is followed by the right one."""
    while "result" not in driver.ids:
        sitting = driver.scene.sitting
        decision = getattr(sitting.question, "decision", None)
        driver.tap("deal" if decision is None else right_move(driver) if sitting.verdict else choose(decision))
    driver.tap("result")


def missing_the_first(driver, mistakes):
    return lambda _: wrong_move(driver) if marks(driver).count(False) < mistakes else right_move(driver)


@pytest.mark.slow
def test_a_newcomer_goes_from_the_menu_through_five_stops_and_their_own_game_is_untouched(monkeypatch):
    monkeypatch.setattr("burncard.training.sitting.new_deal_number", lambda: 7)
    driver = phone()
    before = profile_of(driver.player)
    driver.key("t", "enter")
    for number, stop in enumerate(STOPS[:5], 1):
        assert driver.scene.title == lesson_of(stop).title
        driver.tap(*["next"] * (len(SLIDES[stop.name]) - 1), "test")
        assert ("chosen for this lesson" in driver.text) == (number < 5)
        assert driver.scene.decor == Decor(lesson_of(stop).felt, lesson_of(stop).back)
        play_test(driver, lambda decision, number=number: pupil(decision, number))
        assert tour_of(driver).stars(stop) >= (3 if number < 5 else 1)
        driver.tap("onward")
    assert replace(profile_of(driver.player), tour=before.tour) == before
    assert history_of(driver.player) == []
    assert [type(scene).__name__ for scene in driver.app.scenes] == ["MenuScene", "MapScene", "LessonScene"]


def test_free_play_is_two_taps_from_a_new_menu():
    driver = phone()
    driver.tap("casino", "deal")
    assert driver.player.casino.game.moves


def test_only_the_moves_taught_so_far_have_buttons():
    driver = phone()
    sit_test(driver, 1)
    driver.tap("deal")
    assert {*driver.ids} & {*Action} == {"hit", "stand"}


def test_a_mistake_is_explained_counted_once_and_survives_a_reload():
    driver = phone()
    sit_test(driver, 1)
    driver.tap("deal")
    right, wrong, cards = right_move(driver), wrong_move(driver), driver.scene.sitting.question.decision.cards
    driver.tap(wrong, wrong)
    assert f"Not quite. {right.capitalize()}" in driver.host.said[-1]
    assert marks(driver) == [False]

    again = phone(storage=driver.host.storage)
    arrive(again.app)
    again.settle()
    assert again.scene.sitting.question.decision.cards == cards
    assert f"Not quite. {right.capitalize()}" in again.text
    again.tap(right)
    assert marks(again) == [False]
    assert "Right" not in again.text


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, 7))
def test_every_test_of_hands_is_just_as_it_was_after_a_reload(number):
    driver = phone()
    sit_test(driver, number)
    sitting = driver.scene.sitting
    while len(sitting.marks) < 5:
        if "deal" in driver.ids:
            driver.tap("deal")
        else:
            right = right_move(driver)
            wrong = next(move for move in sitting.question.decision.legal if move not in sitting.question.accepted)
            driver.tap(*[wrong] * (len(sitting.marks) == 1), right)
    again = phone(storage=driver.host.storage)
    arrive(again.app)
    again.settle()
    assert marks(again) == marks(driver) == [True, False, True, True, True]
    assert (again.scene.game.events, again.ids) == (driver.scene.game.events, driver.ids)


def test_a_wrong_move_made_before_the_coach_is_ready_is_still_marked():
    driver = phone()
    sit_test(driver, 4)
    driver.tap("deal", settle=False)
    driver.tap(wrong_move(driver), settle=False)
    assert marks(driver) == []
    driver.settle()
    assert marks(driver) == [False]


def test_a_failed_test_opens_nothing_and_a_worse_one_takes_nothing_away():
    driver = phone()
    sit_test(driver, 1)
    play_test(driver, missing_the_first(driver, 5))
    assert (driver.scene.title, tour_of(driver).is_open(STOPS[1])) == ("Not yet", False)
    assert "To remember" in driver.text
    earn(driver, 3)
    driver.tap("again")
    play_test(driver, missing_the_first(driver, 2))
    assert (driver.scene.score.stars, tour_of(driver).stars(STOPS[0])) == (1, 3)
    assert "still 3 stars" in driver.text
    driver.key("escape")
    assert "3 of" in driver.host.said[-1] and isinstance(driver.scene, MapScene)


def test_any_test_can_be_taken_at_once_and_its_new_stars_arrive_with_a_sound():
    driver = Driver(speed=Speed.INSTANT)
    sounds = []
    driver.app.sounds.play = sounds.append
    driver.tap("tour", "stop-6", "test")
    assert driver.scene.rules.hit_soft_17
    play_test(driver, lambda _: right_move(driver))
    assert sounds.count("star") == 3
    driver.tap("use")
    driver.app.open_table(GameKind.CASINO)
    assert driver.scene.decor == Decor(lesson_of(STOPS[5]).felt, lesson_of(STOPS[5]).back)


def test_a_felt_is_chosen_in_options_only_once_it_is_earned():
    driver = phone()
    earn(driver, 1)
    driver.tap("options", "decor", "decor-doubling")
    assert tour_of(driver).decor is None
    driver.tap("decor-hit-or-stand")
    assert tour_of(driver).decor is STOPS[0]
    driver.tap("decor-house")
    assert tour_of(driver).decor is None


def test_starting_again_and_another_window_both_reach_the_open_test():
    driver = phone()
    sit_test(driver, 2)
    other = phone(storage=driver.host.storage)
    other.tap("tour", "deal")
    other.tap(wrong_move(other))
    driver.tap("deal")
    assert marks(driver) == [False]
    driver.tap("restart", "confirm")
    assert (marks(driver), tour_of(driver).unfinished) == ([], None)


def test_an_attempt_that_cannot_be_replayed_starts_afresh_and_says_so():
    driver = phone()
    tour_of(driver).keep(Attempt(STOPS[0].name, 1, (Action.SPLIT,), (-1, 99)))
    driver.tap("tour")
    assert "starts afresh" in driver.text
    driver.tap("deal")
    assert tour_of(driver).attempt(STOPS[0].name).answers == ("deal",)


def test_progress_is_exported_and_imported():
    driver, other = phone(), phone()
    earn(driver, 3, 2)
    sit_test(driver, 3)
    other.give_file(json.loads(export_of(driver.player)))
    other.tap("confirm")
    assert profile_of(other.player).tour == profile_of(driver.player).tour
    assert tour_of(other).all_stars == 5
