from dataclasses import replace
from datetime import timedelta

import pytest

from burncard.engine.money import signed_text
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS
from burncard.notation.links import read_link
from burncard.presentation.results import stars_text
from burncard.profile.daily import daily_deal
from burncard.scenes.kit.dialog import Confirm
from burncard.scenes.solitaire.deals import DealsScene
from burncard.scenes.solitaire.scene import SolitaireScene
from burncard.scenes.solitaire.starting import offer_deal
from tests.profile.playing import SOLITAIRE, finish_game
from tests.support.driver import TODAY, Driver
from tests.support.players import start_daily
from tools.gallery.training import show_deals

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


@pytest.mark.parametrize("keys", [["enter"], ["n"], ["r"], ["s", "7", "enter"]])
def test_whatever_would_abandon_a_game_asks_first(driver, keys):
    record = begin(driver)
    driver.key(*keys)
    assert isinstance(driver.scene, Confirm)
    assert driver.player.solitaire.game.record == record
    driver.key("y")
    assert isinstance(driver.scene, SolitaireScene)
    assert [past.abandoned for past in driver.player.archive.history()] == [True]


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


def test_today_s_deal_is_continued_without_a_question(driver):
    start_daily(driver.player)
    record = begin(driver)
    assert driver.control("daily").label == "Continue today’s deal"
    driver.tap("daily")
    assert isinstance(driver.scene, SolitaireScene)
    assert driver.player.solitaire.game.record == record
    assert record.deal == daily_deal(TODAY)


def test_yesterday_s_deal_is_not_taken_for_today_s(driver, monkeypatch):
    start_daily(driver.player)
    begin(driver)
    monkeypatch.setattr(driver.player, "today", lambda: TODAY + timedelta(days=1))
    driver.tap("daily")
    assert isinstance(driver.scene, Confirm)


def test_the_streak_and_score_are_spoken(driver):
    show_deals(driver)
    assert {"Streak: 1 day", f"Points today: {signed_text(driver.player.solitaire.game.net)}"} < set(driver.host.texts)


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


def test_a_screen_left_open_overnight_offers_the_new_day_s_deal():
    driver = Driver()
    driver.tap("deals")
    tomorrow = driver.player.today() + timedelta(1)
    driver.player.today = lambda: tomorrow
    driver.send()
    driver.tap("daily")
    assert (driver.player.solitaire.day, driver.player.solitaire.streak_at_stake) == (tomorrow, True)


def test_a_daily_deal_says_at_the_table_which_day_it_is_for(driver):
    driver.player.change(tips_seen=frozenset({"last-deal"}))
    driver.tap("day-20")
    assert "Round 1 · Daily deal, 20 Dec" in driver.text
    assert "The daily deal of 20 December. The burn card" in driver.text
    driver.tap("menu")
    assert f"The daily deal of 20 December. Its number is {driver.player.solitaire.game.record.deal}." in driver.text


def test_stars_earned_over_a_year_ago_are_still_in_the_calendar():
    driver = Driver()
    start_daily(driver.player)
    finish_game(driver.player, SOLITAIRE)
    driver.player.today = lambda: TODAY + timedelta(430)
    driver.tap("deals")
    while not driver.control("month-previous").refusal:
        driver.tap("month-previous")
    assert driver.control("day-25").label == f"25 December: {stars_text(driver.player.daily.stars_on(TODAY))}"
    assert "day-24" not in driver.ids
