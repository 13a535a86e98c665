"""A double tap never falls through to what appears under the finger, and steady tapping is never shut out."""

import pytest

from burncard.host import inputs
from burncard.profile.settings import Speed
from burncard.scenes.menu.main import MenuScene
from burncard.scenes.train.drills import true_counts
from tests.support.driver import Driver

pytestmark = pytest.mark.usefixtures("unpainted")

SIXTEEN_AGAINST_TEN = {"game": "casino", "cards": "TS TH 6S 9D 5C", "moves": ["bet 0 10 0"]}
SIZES = [(360, 640), (390, 844), (1280, 720)]


def drum(driver, spot, taps, interval):
    for _ in range(taps):
        driver.send(inputs.PointerDown(*spot), inputs.PointerUp(*spot))
        for _ in range(5):
            driver.send(seconds=interval / 5)
    driver.settle()


def spot_of(driver, name):
    return driver.app.sheet.rect(driver._placed(name).box).center


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.slow
def test_a_double_tap_on_anything_in_the_menu_does_what_one_tap_does(size):
    for name in Driver(size).ids:
        once, twice = Driver(size, touch=True), Driver(size, touch=True)
        drum(once, spot_of(once, name), 1, 0.25)
        drum(twice, spot_of(twice, name), 2, 0.25)
        assert twice.text == once.text, name
        assert twice.player.casino.next_rules == once.player.casino.next_rules


def test_a_double_tap_on_main_menu_stays_there():
    driver = Driver((390, 844), touch=True)
    driver.tap("casino", "menu")
    drum(driver, spot_of(driver, "main-menu"), 2, 0.2)
    assert isinstance(driver.scene, MenuScene)


@pytest.mark.parametrize("press", ["tap", "enter", "reader"])
def test_a_double_press_on_check_leaves_the_verdict_showing(press):
    driver = Driver((390, 844), touch=True)
    driver.open(true_counts(driver.app))
    driver.key("1")
    if press == "tap":
        drum(driver, spot_of(driver, "check"), 2, 0.2)
    else:
        driver.send(inputs.Key("enter") if press == "enter" else inputs.Activated("check"))
        driver.send(inputs.Key("enter") if press == "enter" else inputs.Activated("next"), seconds=0.1)
    assert "next" in driver.ids


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("chip", [1, 5, 25])
def test_steady_taps_on_a_chip_count_as_soon_as_it_can_have_been_seen(size, chip):
    driver = Driver(size, touch=True)
    driver.sit(game="casino", cards=SIXTEEN_AGAINST_TEN["cards"])
    spot = spot_of(driver, f"chip-{chip}")
    driver.tap("deal")
    driver.tap("stand", settle=False)
    drum(driver, spot, 6, 0.25)  # the first skips the dealer's turn, and the second is too soon
    assert driver.scene.betting.slip.bet[1] == 10 + 4 * chip


def test_steady_taps_on_stand_stand_each_hand_in_turn():
    driver = Driver(speed=Speed.INSTANT)
    driver.sit(game="casino", cards="TS TH TD 6C 9S 9H 9D 8C", moves=["bet 5 5 5"])
    drum(driver, spot_of(driver, "stand"), 3, 0.4)
    assert len(driver.player.casino.game.results) == 1


def test_a_double_tap_on_deal_deals_once_even_if_the_round_is_over_at_once():
    driver = Driver(speed=Speed.INSTANT)
    driver.sit(game="casino", cards="AS 9H KS 9D")
    drum(driver, spot_of(driver, "deal"), 2, 0.2)
    assert len(driver.player.casino.game.moves) == len(driver.player.casino.game.results) == 1
