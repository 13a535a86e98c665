"""What the table shows and says during a test of hands."""

from dataclasses import replace

import pytest

from burncard.presentation.training_words import may_miss
from burncard.presentation.view import Swept
from burncard.scenes.tour.stops import exam_scene
from burncard.training.progress import Attempt
from burncard.training.sitting import Score
from burncard.training.tour import STOPS
from tests.scenes.test_moments import felt_of
from tests.support.driver import Driver
from tools.gallery.tour import right_move, sit_test

pytestmark = pytest.mark.usefixtures("unpainted")


def played(hand, *moves):
    driver, stop = Driver((360, 640), speed="instant"), STOPS[4]
    driver.player.tour.keep(Attempt(stop.name, 1))
    driver.open(exam_scene(driver.app, replace(stop, test=replace(stop.test, picked=(hand,)))))
    driver.tap("deal", *moves)
    return driver


def test_a_picked_hand_ends_with_its_figure_and_is_swept_away_before_the_next():
    driver = Driver((360, 640))
    sit_test(driver, 1)
    driver.tap("deal")
    view = driver.scene.view
    while view.in_round:
        driver.tap(right_move(driver))
    assert felt_of(driver).moment.figure in ("+10", "−10", "0")
    assert not [words for words in driver.host.said if "You have" in words]
    old, driver.host.said[:] = view.hands[0], []
    driver.tap("deal", settle=False)
    assert (driver.scene.view.step, driver.scene.view.hands) == (Swept(), [old])
    driver.settle()
    assert view.hands[0].known == list(driver.scene.sitting.question.decision.cards)
    assert view.stock == 48
    assert "The cards are shuffled." not in driver.host.said


@pytest.mark.parametrize(
    ("hand", "moves", "nets", "verdict"),
    [
        ("T6 v 9 T", ["hit"], [-100], "Right, though it lost."),
        ("T6 v T", ["surrender"], [-50], "Right!"),
        ("88 v T 7 T A", ["split", "hit", "stand"], [-100, 0], "Right!"),
    ],
)
def test_only_a_move_that_was_beaten_is_said_to_have_lost(hand, moves, nets, verdict):
    driver = played(hand, *moves)
    assert [hand.net for hand in driver.scene.view.result.hands] == nets
    assert driver.scene.message().text.startswith(verdict)


def test_a_right_answer_is_not_followed_by_the_case_for_another():
    driver = played("T2 v 4", "stand")  # in one deck, this 12 is better hit
    assert driver.scene.message().text.endswith("The chart says stand.")


@pytest.mark.parametrize(("decisions", "spare"), [(20, 3), (30, 4)])
def test_the_opening_says_how_many_mistakes_still_earn_a_star(decisions, spare):
    assert may_miss(decisions) == spare
    assert [Score(decisions - missed, decisions).stars for missed in (spare, spare + 1)] == [1, 0]
