"""The method's screens, used on a phone, and the screens that follow from it."""

from dataclasses import replace
from itertools import product

import pytest

from burncard.counting.bets import Bets, BetStep, Ramp
from burncard.counting.indices import IndexChoices, IndexEdit, OwnRow
from burncard.counting.method import Method
from burncard.counting.systems import HI_LO, SYSTEMS, CountingSystem, Resolution, Rounding, TrueCounting
from burncard.engine.moves import STAND
from burncard.engine.rules import PRESETS
from burncard.profile.planner import Planner
from burncard.profile.settings import CountDisplay
from burncard.scenes.counting.method import CountingOptionsScene
from burncard.scenes.routes import Route
from burncard.scenes.train.drills import flash_cards, true_counts
from burncard.strategy.chart import HandKind
from burncard.training.exercises import TrueCounts
from tests.counting.test_play_files import CHART, INDICES, READ_CHART, READ_INDICES
from tests.support.driver import Driver
from tests.support.sittings import questions, sit


def phone(**settings):
    driver = Driver((360, 640), touch=True, **settings)
    driver.player.casino.set_rules(PRESETS["strip"])
    return driver


def at_method(**settings):
    driver = phone(**settings)
    driver.open(Route.METHOD(driver.app))
    return driver


def saved(driver):
    return Driver(storage=driver.host.storage).player.method


def test_a_beginner_sees_only_the_name_of_the_system():
    driver = phone()
    driver.open(CountingOptionsScene(driver.app))
    assert [name for name in driver.ids if not name.startswith("display")] == ["back", "method"]
    assert driver.control("method").label.endswith("Hi-Lo")


def test_own_tags_are_saved_and_kept_while_another_system_is_tried():
    driver = at_method()
    driver.tap("rounding-1", "resolution-2", "system", "system-own", "rank-2", "tag-previous", "rank-5", "tag-next")
    assert saved(driver).system == HI_LO
    driver.tap("save", "system-zen", "system-own")
    own = CountingSystem.own((-1, 0.5, 1, 1, 1.5, 1, 0, 0, 0, -1))
    assert saved(driver) == Method(own, Rounding.TRUNCATE, Resolution.HALF)


def test_a_systems_own_start_is_kept_while_another_is_tried_and_can_be_put_back():
    driver = at_method()
    driver.tap("system", "system-ko", "start-next")
    own = saved(driver).system
    driver.tap("system-zen", "system-ko")
    assert saved(driver).system == own and own.own_start is not None
    driver.tap("start-previous", "system-zen", "system-ko")
    assert saved(driver).system.own_start is None


def test_a_cell_is_changed_shown_and_put_back():
    driver = at_method()
    driver.tap("own-chart", "hard-12", "rank-2", "move-S", "done")
    assert saved(driver).cells == (OwnRow("hard", 12, "S . . . . . . . . ."),)
    assert "Against 2: Stand" in driver.control("hard-12").label
    driver.tap("reset", "confirm")
    assert "Against 2 or 3: Hit" in driver.control("hard-12").label


def test_flash_cards_teach_the_players_own_cell():
    driver = phone(method=Method(cells=(OwnRow("hard", 11, "S S S S S S S S S S"),)))
    driver.open(flash_cards(driver.app, HandKind("hard", 11)))
    assert driver.scene.question.accepted == [STAND]
    driver.tap("hit")
    assert "your own chart says stand" in driver.text
    driver.tap("chart")
    assert "Against any card: Stand" in driver.control("hard-11").label


def test_files_are_taken_only_once_the_player_agrees():
    edits = tuple(IndexEdit(HI_LO, decks, "hard", 16, 10, STAND, 1) for decks in (2, 6))
    driver = at_method(method=(before := Method(known=IndexChoices(edits=edits))))
    driver.give_file(INDICES.encode())
    driver.tap("cancel")
    driver.give_file(b"date,result\n2026-03-01,5\n")
    assert "no header" in driver.text
    driver.tap("ok")
    assert saved(driver) == before
    for text in (INDICES, CHART):
        driver.give_file(text.encode())
        driver.tap("confirm")
    method = saved(driver)
    assert (method.known.sheets[0].indices, method.known.edits, method.cells) == (READ_INDICES, edits[:1], READ_CHART)
    driver.tap("export-indices", "export-chart")
    assert "soft 19,6,1,double,stand" in driver.host.exported["burncard-indices.csv"]
    assert "hard 16,S,S,S,S,S,H,H,Rh,Rh,H" in driver.host.exported["burncard-chart.csv"]


def test_the_table_and_its_quiz_count_only_the_red_sevens():
    driver = phone(method=Method(SYSTEMS["red-7"]), count_display=CountDisplay.QUIZ)
    driver.sit(game="casino", rules="strip", cards="7H 7D 7S TC", moves=["bet 10 0 0", "stand"])
    driver.tap("quiz")
    assert driver.scene.sitting.question.accepted == (-12 + 2 - 1,)


@pytest.mark.parametrize(("rounding", "resolution"), list(product(Rounding, Resolution)))
def test_the_true_count_drill_takes_the_methods_own_answer(rounding, resolution):
    counting = TrueCounting(HI_LO, rounding, resolution)
    for decks in (1, 6):
        for question in questions(sit(TrueCounts(counting, decks), decks), 8):
            assert counting.count_from(question.running, 52 * decks - question.discards) in question.accepted


def test_the_true_count_drill_says_how_the_player_rounds():
    driver = phone(method=Method(rounding=Rounding.TRUNCATE, resolution=Resolution.HALF))
    driver.open(true_counts(driver.app))
    assert "in half decks" in driver.text
    assert "drop the fraction" in driver.text


@pytest.mark.slow
def test_a_whole_method_goes_to_another_device_with_its_bets():
    method = Method(CountingSystem.own(HI_LO.tags), Rounding.TRUNCATE, known=IndexChoices(illustrious=True))
    bets = Bets(Ramp((BetStep(1, 2), BetStep(2, 4, 2))), leave_below=-1)
    first, second = at_method(method=method), at_method()
    Planner(first.player).take_bets(bets)
    first.tap("export-method")
    second.give_file(first.host.exported["burncard-method.json"].encode())
    second.tap("confirm")
    assert Planner(second.player).method == replace(method, bets=bets)
    assert second.player.settings.own_system == method.system
