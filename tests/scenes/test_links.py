"""Links that open a screen or a table."""

from dataclasses import replace

import pytest

from burncard.engine.rules import PRESETS, GameKind
from burncard.notation.tables import read_rules
from burncard.presentation.rule_words import PRESET_NAMES
from burncard.profile import tables
from burncard.scenes.kit.base import Confirm, Notice
from burncard.scenes.menu.linked import SCREENS
from burncard.scenes.menu.main import arrive
from burncard.scenes.routes import Route
from tests.support.driver import Driver

LINK, LINKED = "?open=casino&rules=2D+H17+DAS+6:5+65%", read_rules("2D H17 DAS 6:5 65%", "classic")
OWN = replace(PRESETS["strip"], decks=4)


def visit(link, before=None):
    driver = Driver(link=link, storage=before and before.host.storage)
    arrive(driver.app)
    driver.settle()
    return driver


def with_rules(rules):
    driver = Driver()
    driver.player.casino.set_rules(rules)
    return driver


@pytest.mark.slow
def test_each_name_opens_a_screen_of_its_own():
    scenes = [visit(f"?embed&open={name}").scene for name in SCREENS]
    assert not any(isinstance(scene, (Notice, Route.MENU.load())) for scene in scenes)
    assert len({(type(scene), scene.heading) for scene in scenes}) == len(SCREENS)


@pytest.mark.parametrize("link", [LINK, "#open=Casino&amp;rules=2d,h17,das,6%3A5,65%25."])
def test_a_newcomer_sits_down_at_once(link):
    driver = visit(link)
    assert isinstance(driver.scene, Route.CASINO.load())
    assert driver.player.casino.game.rules == LINKED


def test_own_rules_change_only_by_agreement_and_are_then_kept_as_a_table():
    driver = visit(LINK, with_rules(OWN))
    assert isinstance(driver.scene, Confirm)
    driver.key("enter")
    assert (driver.player.casino.next_rules, driver.player.tables.named) == (OWN, ())
    driver = visit(LINK, driver)
    driver.tap("confirm")
    assert driver.player.casino.game.rules == LINKED
    assert [table.rules for table in driver.player.tables.named] == [OWN]
    assert not isinstance(visit(LINK, driver).scene, Confirm)


def test_the_question_calls_the_visitors_table_by_its_name():
    assert PRESET_NAMES["european"] in visit(LINK, with_rules(PRESETS["european"])).text
    before = with_rules(OWN)
    before.player.tables.save_as("My local", GameKind.CASINO)
    assert "My local" in visit(LINK, before).text


def test_own_rules_stay_if_there_is_no_room_to_keep_them(monkeypatch):
    monkeypatch.setattr(tables, "MOST_TABLES", 0)
    driver = visit(LINK, with_rules(OWN))
    driver.tap("confirm")
    assert isinstance(driver.scene, Notice)
    assert driver.player.casino.next_rules == OWN


def test_a_hand_in_play_is_finished_under_its_own_rules():
    driver = visit("?open=casino")
    driver.tap("deal")
    before = driver.player.casino.game
    assert before.round
    driver = visit(LINK, driver)
    driver.tap("confirm")
    seat = driver.player.casino
    assert (seat.game.rules, seat.game.moves, seat.next_rules) == (before.rules, before.moves, LINKED)


def test_the_chart_takes_rules_without_changing_the_visitors():
    driver = visit("?open=chart&rules=downtown", with_rules(OWN))
    assert (driver.scene.rules, driver.player.casino.next_rules) == (PRESETS["downtown"], OWN)


@pytest.mark.parametrize(
    "link",
    ["open=", "open=evil", "open=casino&rules=evil", "open=casino&rules=", "open=casino&rules=99D",
     "open=casino&rules=H17+S17", "open=today&rules=strip", "open=casino&open=today"],
)  # fmt: skip
def test_a_bad_link_is_explained_and_changes_nothing(link):
    driver = visit(f"?{link}", with_rules(OWN))
    assert type(driver.scene) is Notice
    assert "evil" not in driver.text
    assert driver.player.casino.next_rules == OWN
