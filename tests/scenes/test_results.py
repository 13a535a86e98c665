"""A finished game's result: what it leads with, that it adds up, and that it can always be opened again."""

import random
from datetime import timedelta

import pytest

from burncard.engine.money import signed_text
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.notation.links import share_link
from burncard.presentation.results import against_par, score_lines, stars_text, why
from burncard.profile.daily import DAILY_RULES, daily_deal
from burncard.profile.scorekeeping import decisions_by_chart
from burncard.scenes.menu.arrival import arrive
from burncard.scenes.solitaire.result import ResultDialog
from burncard.training.progress import stars_for
from tests.profile.playing import SOLITAIRE, finish_game, open_player
from tests.support.driver import TODAY, Driver
from tests.support.memory import MemoryStorage
from tests.support.players import start_daily

pytestmark = pytest.mark.usefixtures("unpainted")


def after_the_daily():
    """Then New game was pressed."""
    driver = Driver(speed="instant")
    start_daily(driver.player)
    game = finish_game(driver.player, SOLITAIRE)
    driver.player.solitaire.start()
    driver.app.open_menu()
    return driver, game


def by_the_daily_screen_after_midnight(driver):
    driver.tap("deals")
    assert driver.control("daily").label == "See today’s result"
    driver.player.today = lambda: TODAY + timedelta(1)
    driver.control("daily").press()


def by_the_calendar(driver):
    driver.tap("deals")
    driver.tap("day-25", settle=False)


def by_history(driver):
    driver.tap("history")
    driver.tap("game-0", settle=False)


def by_a_link(driver):
    driver.host.link = share_link(driver.host.public_url, daily_deal(TODAY), DAILY_RULES)
    arrive(driver.app)


@pytest.mark.parametrize("reopen", [by_the_daily_screen_after_midnight, by_the_calendar, by_history, by_a_link])
def test_a_finished_game_s_result_reopens_and_disturbs_nothing(reopen):
    driver, game = after_the_daily()
    before = dict(driver.host.storage.texts)
    reopen(driver)
    assert isinstance(driver.scene, ResultDialog)
    assert driver.scene.game.record == game.record
    assert driver.host.storage.texts == before


@pytest.mark.slow
def test_the_result_leads_with_par_and_its_copy_has_the_calendar_s_stars():
    driver, game = after_the_daily()
    by_history(driver)
    driver.settle()
    assert driver.scene.title.endswith(" par")
    driver.tap("copy")
    stars = driver.player.daily.stars_on(TODAY)
    opening = f"Burn Card daily {TODAY} {'★' * stars}{'☆' * (3 - stars)}: I scored {signed_text(game.net)}, par "
    assert driver.host.copied.startswith(opening)
    assert ", best " in driver.host.copied


def test_the_lines_add_up_to_the_score():
    player, generator = open_player(MemoryStorage()), random.Random(1)
    for deal in range(20):
        player.solitaire.start(deal, PRESETS["classic"])
        game = finish_game(player, SOLITAIRE, generator)
        assert sum(amount for _, amount in score_lines(game.results)) == game.net


def test_good_play_on_bad_cards_is_told_so():
    assert [against_par(lead) for lead in (150, 0, -10)] == [
        "15 points above par",
        "Level with par",
        "1 point below par",
    ]
    assert why(-300, -300, 0).endswith("Even the coach does not win on these cards.")
    assert why(-300, 100, 2) == "You lose: a win needs a score above zero. Review shows your 2 mistakes."


def test_the_menu_marks_today_s_deal_only_while_it_waits():
    assert "waiting" in Driver().control("deals").label
    assert "waiting" not in after_the_daily()[0].control("deals").label


def test_a_missed_day_starts_from_the_calendar_and_a_day_to_come_does_not():
    driver = Driver(speed="instant")
    driver.tap("deals")
    assert "day-26" not in driver.ids
    assert driver.control("month-next").refusal
    driver.tap("month-previous", "day-30")
    assert driver.player.solitaire.day == TODAY.replace(month=11, day=30)
    assert driver.player.solitaire.marks == {"late"}


def test_a_daily_s_stars_reach_the_calendar_though_its_result_was_never_opened():
    driver, game = after_the_daily()
    driver = Driver(storage=driver.host.storage)
    driver.app.open_menu()
    driver.tap("deals")
    tally = finish(decisions_by_chart(game.record))
    assert driver.control("day-25").label.endswith(stars_text(stars_for(tally.right, tally.asked)))
