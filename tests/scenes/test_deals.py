from dataclasses import replace

import pytest

from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS
from burncard.notation.links import read_link
from burncard.scenes.kit.base import Confirm
from burncard.scenes.solitaire.deals import DealsScene, offer_deal
from burncard.scenes.solitaire.scene import SolitaireScene
from tests.support.driver import Driver
from tests.support.players import history_of

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def driver():
    driver = Driver(speed="instant")
    driver.open(DealsScene(driver.app))
    return driver


def begin(driver):
    driver.player.solitaire.play(Action.DEAL)
    driver.scene.stale = True
    return driver.player.solitaire.game.record


def test_a_deal_is_typed_or_tapped(driver):
    driver.key("s", "enter")
    assert driver.host.said[-1] == "Type a deal’s number first."
    driver.key("0", "4", "7", "backspace")
    driver.tap("digit-2")
    driver.key("enter")
    assert driver.player.solitaire.game.setup.deal == 42
    assert isinstance(driver.scene, SolitaireScene)


def test_no_number_can_be_typed_that_is_not_a_deal(driver):
    driver.key("s", *"-9.99999999999", "enter")
    assert driver.player.solitaire.game.setup.deal == 999_999_999


@pytest.mark.parametrize("keys", [["n"], ["r"], ["s", "7", "enter"]])
def test_whatever_would_abandon_a_game_asks_first(driver, keys):
    record = begin(driver)
    driver.key(*keys)
    assert isinstance(driver.scene, Confirm)
    assert driver.player.solitaire.game.record == record
    driver.key("y")
    assert isinstance(driver.scene, SolitaireScene)
    assert [past.abandoned for past in history_of(driver.player)] == [True]


def test_saying_no_keeps_the_game(driver):
    record = begin(driver)
    driver.key("n", "enter")
    assert isinstance(driver.scene, DealsScene)
    assert driver.player.solitaire.game.record == record


def test_the_game_in_progress_is_only_opened(driver):
    record = begin(driver)
    offer_deal(driver.app, record.deal, replace(record.rules, penetration=0.1))
    assert isinstance(driver.scene, SolitaireScene)
    assert driver.player.solitaire.game.record == record


def test_the_same_number_under_other_rules_is_another_game(driver):
    offer_deal(driver.app, begin(driver).deal, PRESETS["strip"])
    driver.tap("confirm")
    assert driver.player.solitaire.game.rules == PRESETS["strip"]


def test_the_link_leads_back_to_the_deal(driver):
    driver.player.solitaire.start(77, PRESETS["downtown"])
    driver.scene.stale = True
    driver.tap("copy")
    assert driver.host.copied.startswith(driver.host.public_url)
    assert read_link(driver.host.copied) == (77, PRESETS["downtown"])


def test_with_no_public_address_the_deal_is_copied_in_words(driver):
    driver.host.public_url = ""
    driver.player.solitaire.start(77)
    driver.scene.stale = True
    driver.tap("copy")
    assert driver.host.copied.startswith("Burn Card deal 77, European rules.")
