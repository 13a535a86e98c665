"""Two windows on one save: looking writes nothing, and a table starts over only when its own game has moved on."""

from dataclasses import replace
from datetime import timedelta

import pytest

from burncard.counting.systems import SYSTEMS
from burncard.engine.moves import Bet
from burncard.engine.rules import PRESETS
from burncard.host import inputs
from burncard.profile.planner import Planner
from burncard.profile.player import Player
from burncard.scenes.kit.base import Confirm, Notice
from burncard.scenes.solitaire.deals import offer_deal
from tests.profile.playing import CASINO, SOLITAIRE, finish_round, play_games, step
from tests.support.driver import Driver
from tests.support.memory import MemoryStorage
from tests.support.players import start_daily
from tools.gallery import cases

pytestmark = pytest.mark.usefixtures("unpainted")


def windows(*kinds):
    storage = MemoryStorage()
    drivers = [Driver(storage=storage, speed="instant") for _ in kinds]
    for driver, kind in zip(drivers, kinds, strict=True):
        driver.tap(kind.value)
    return drivers


def wake(driver):
    driver.send(inputs.Signal.RETURNED)
    driver.settle()


def test_looking_at_every_screen_of_the_menu_writes_nothing():
    driver = Driver(speed="instant")
    play_games(driver.player, CASINO, 1)
    start_daily(driver.player)
    play_games(driver.player, SOLITAIRE, 1)
    before = dict(driver.host.storage.texts)
    for name in ("casino", "solitaire", "today", "training", "counting", "statistics", "history", "options"):
        driver.app.open_menu()
        driver.tap(name)
        wake(driver)
        assert driver.host.storage.texts == before, name


def test_a_move_at_the_other_table_disturbs_nothing():
    casino, solitaire = windows(CASINO, SOLITAIRE)
    table = casino.scene
    step(solitaire.player, SOLITAIRE)
    wake(casino)
    step(solitaire.player, SOLITAIRE)
    casino.tap("deal")
    assert casino.app.scenes[0] is table
    assert (len(casino.player.casino.game.moves), len(casino.player.solitaire.game.moves)) == (1, 2)
    assert (casino.player.archive.kept_aside(), casino.player.settings.last_table) == ([], CASINO)
    assert not any("Updated from" in words for words in casino.host.said)


def test_a_move_at_the_same_table_is_caught_up_with_once():
    first, second = windows(CASINO, CASINO)
    first.tap("deal")
    for driver in (second, first, second, first):
        wake(driver)
    assert [sum("Updated from" in words for words in each.host.said) for each in (first, second)] == [0, 1]


def test_the_window_that_dealt_plays_the_other_players_and_the_one_looking_on_writes_nothing():
    dealing, watching = windows(CASINO, CASINO)
    dealing.player.tables.set_others(4)
    for driver in (dealing, watching):
        driver.app.open_table(CASINO)
        wake(driver)
    table, texts = dealing.scene, dealing.host.storage.texts
    dealing.tap("deal", settle=False)
    for _ in range(30):
        before = dict(texts)
        for events in ([inputs.Signal.RETURNED], [], []):
            watching.send(*events)
        assert texts == before
        dealing.send()
    assert dealing.scene is table
    assert len(dealing.player.casino.game.moves) > 4
    assert not dealing.player.casino.game.others_turn


def test_the_other_players_play_on_when_the_window_that_dealt_has_closed():
    [closed] = windows(CASINO)
    closed.player.tables.set_others(4)
    step(closed.player, CASINO)
    assert closed.player.casino.game.others_turn
    driver = Driver(storage=closed.host.storage)
    driver.tap("casino")
    assert not driver.player.casino.game.others_turn


def test_a_window_that_falls_behind_in_the_other_players_turn_makes_no_move_for_the_player():
    storage = MemoryStorage()
    ahead = Driver(storage=storage, speed="instant")
    ahead.player.tables.set_others(4)
    ahead.player.casino.play(Bet(0, 10, 0))
    behind = Driver(storage=storage)
    behind.tap("casino", settle=False)
    ahead.tap("casino")
    made = ahead.player.casino.game.record
    assert ahead.player.casino.game.decision()
    behind.player.change(four_colour=True)  # any save takes in the other window's moves
    behind.settle()
    assert behind.scene.game.record == behind.player.casino.game.record == made


def test_limits_changed_in_the_other_window_change_the_chips_and_the_bet_here():
    here, there = windows(CASINO, CASINO)
    finish_round(there.player, CASINO)
    wake(here)
    there.player.casino.set_rules(replace(there.player.casino.next_rules, min_bet=100, max_bet=5000))
    here.tap("deal")  # aimed at a bet that the table no longer takes
    assert len(here.player.casino.game.results) == 1
    assert here.control("deal").label == "Deal. Betting 100 on box 2"
    assert "chip-500" in here.ids


def test_changing_the_rules_here_is_not_cut_short_by_a_move_at_the_other_table():
    here, there = windows(CASINO, SOLITAIRE)
    finish_round(here.player, CASINO)
    here.app.open_table(CASINO)
    here.settle()
    here.tap("menu", "rules", "preset-strip")
    page = here.scene
    step(there.player, SOLITAIRE)
    wake(here)
    assert here.scene is page


@pytest.mark.parametrize("woken", [False, True])
def test_a_question_left_open_never_abandons_a_game_that_another_window_has_begun_since(woken):
    storage = MemoryStorage()
    asked, other = Driver(storage=storage), Driver(storage=storage)
    step(asked.player, SOLITAIRE)
    offer_deal(asked.app, 77, None)
    asked.settle()
    assert isinstance(asked.scene, Confirm)
    other.player.solitaire.start(500)
    step(other.player, SOLITAIRE)
    if woken:
        wake(asked)
    else:
        asked.key("y")
    assert not isinstance(asked.scene, Confirm)
    assert (asked.player.solitaire.game.setup.deal, asked.player.solitaire.in_progress) == (500, True)


def test_a_question_left_open_never_resets_what_another_window_has_played_since():
    storage = MemoryStorage()
    asked, other = Driver(storage=storage), Driver(storage=storage)
    finish_round(asked.player, CASINO)
    asked.tap("statistics", "reset")
    other.player.archive.refresh()
    finish_round(other.player, CASINO)
    asked.tap("confirm")
    assert asked.player.statistics.of(CASINO).rounds == 2
    asked.tap("reset", "confirm")
    assert asked.player.statistics.of(CASINO).rounds == 0


def test_a_question_about_today_s_deal_does_not_outlast_the_day():
    driver = Driver()
    step(driver.player, SOLITAIRE)
    game, today = driver.player.solitaire.game, driver.player.today()
    driver.tap("today", "daily")
    assert isinstance(driver.scene, Confirm)
    driver.player.today = lambda: today + timedelta(1)
    driver.key("y")
    assert driver.player.solitaire.game is game


def assert_follows_another_window(driver):
    """Once another window has saved, the screen is as it would be if the player had just come back to it."""

    def wording():
        return driver.app.sheet.spoken, [placed.control.label for placed in driver.app.sheet.controls]

    other = Player(driver.host.storage, driver.player.today)
    play_games(other, CASINO, 1)
    other.change_method(system=SYSTEMS["ko"])
    other.tables.sit_at(PRESETS["downtown"], 2, CASINO)
    Planner(other).change(rules=PRESETS["downtown"], bankroll=5000)
    wake(driver)
    woken = wording()
    driver.open(Notice(driver.app, "Away", "For a moment."))
    driver.tap("ok")
    assert woken == wording()


@pytest.mark.slow
@pytest.mark.parametrize("case", ["plan_skill", "plan_side_by_side", "rules_each", "rehearsal_briefing_own"])
def test_figures_are_worked_out_again_for_another_windows_table(case):
    cases()[case](driver := Driver())
    assert_follows_another_window(driver)


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["today", "training", "statistics", "history"])
def test_no_grade_star_or_game_goes_missing_when_another_window_saves(screen):
    driver = Driver()
    start_daily(driver.player)
    play_games(driver.player, SOLITAIRE, 1)
    finish_round(driver.player, CASINO)
    driver.tap(screen)
    assert_follows_another_window(driver)
