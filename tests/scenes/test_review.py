"""Trying a review's mistakes again, and a broken index that cost nothing."""

import pytest

from burncard import api
from burncard.counting.indices import MOST_PLAYS, IndexChoices
from burncard.counting.method import Method
from burncard.notation.records import read_record
from burncard.profile.settings import CoachMode
from burncard.scenes.advice import MistakeDialog
from burncard.scenes.review import ReviewScene
from burncard.strategy.advice import Standard
from tests.support.driver import Driver

pytestmark = pytest.mark.usefixtures("unpainted")

STOOD_ON_11 = {"game": "casino", "cards": "6S 6D 5H TC 9D", "moves": ["bet 10 0 0", "stand"]}
# With one deck the count is +1, which reaches the index to stand, but this ten and 2 do better to hit.
TEN_AND_TWO = {"game": "casino", "rules": "classic", "cards": "TS 4D 2H 9C 5D 9D", "moves": ["bet 10 0 0"]}


def mended(driver):
    return "corrected it" in driver.control("mistake-1").label


def test_only_a_right_retry_made_before_the_answer_shows_earns_a_tick():
    driver = Driver()
    driver.open(ReviewScene(driver.app, read_record(STOOD_ON_11)))
    driver.tap("mistake-1", "hit", "back")
    assert not mended(driver)
    driver.tap("mistake-1")
    assert "advised" not in driver.control("double").label
    driver.tap("stand", "double", "back")
    assert not mended(driver)
    driver.tap("mistake-1", "double", "back")
    assert mended(driver)


def test_a_broken_index_that_cost_nothing_is_a_mistake_at_the_table_in_the_review_and_to_a_script():
    driver = Driver(
        standard=Standard.COUNT, method=Method(known=IndexChoices(MOST_PLAYS)), coach=CoachMode.AFTER_MISTAKES
    )
    driver.sit(**TEN_AND_TWO)
    driver.tap("hit")
    assert isinstance(driver.scene, MistakeDialog)
    assert "against your method" in driver.text
    driver.tap("ok")
    assert "0% right" in driver.text
    driver.open(ReviewScene(driver.app, driver.player.casino.game.record))
    assert "mistake-1" in driver.ids
    (graded,) = api.review(TEN_AND_TWO | {"moves": ["bet 10 0 0", "hit"]}, "count").decisions
    assert (graded.best, graded.cost, graded.mistake) == ("stand", 0, True)
