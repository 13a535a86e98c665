"""What the table says of a decision."""

import pytest

from burncard.presentation.results import UNLUCKY
from tests.support.driver import Driver

pytestmark = pytest.mark.usefixtures("unpainted")

GOOD_SPLIT = "Pair of 8s against a 10: good split."  # named, since another hand is then to be played
REMARKS = (UNLUCKY, GOOD_SPLIT, "Good double.")


def after(cards, *keys, **settings):
    driver = Driver(speed="instant", **settings)
    driver.sit(game="casino", rules="downtown", cards=cards, moves=["bet 10 0 0"])
    driver.key(*keys)
    return driver


@pytest.mark.parametrize(
    ("cards", "keys", "remark", "right"),
    [
        ("T T 6 9 T", "h", UNLUCKY, 1),
        ("T T 6 9 T", "s", None, 0),  # it lost, but it was wrong
        ("T 9 T 9", "s", None, 1),  # it won, and it was easy
        ("8 T 8 9 3", "p", GOOD_SPLIT, 1),
        ("8 T 8 9 3", "ap", None, 1),  # the coach had said so
        ("A 6 7 T 2 T", "d", "Good double.", 1),
    ],
)
def test_a_hard_right_move_is_praised_and_a_right_one_that_lost_is_consoled(cards, keys, remark, right):
    driver = after(cards, *keys)
    assert [words for words in REMARKS if words in driver.text] == ([remark] if remark else [])
    assert [words for words in driver.host.said if words in REMARKS] == ([remark] if remark else [])
    assert (driver.scene.grades.tally.asked, driver.scene.grades.tally.right) == (1, right)


def test_a_coach_that_is_off_says_nothing_and_still_counts():
    driver = after("T T 6 9 T", "h", coach="off")
    assert UNLUCKY not in driver.text
    assert driver.scene.grades.tally.right == 1
