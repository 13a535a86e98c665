"""A finished game's result: what it leads with, that it adds up, and that it can always be opened again."""

import random
from datetime import timedelta

import pytest

from burncard.engine.cards import daily_deal
from burncard.engine.money import signed_text
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.notation.links import share_link
from burncard.presentation.results import headline, score_lines, stars_text, why
from burncard.profile.daily import DAILY_RULES
from burncard.profile.scorekeeping import decisions_by_chart, stars_for_deal
from burncard.scenes import review
from burncard.scenes.menu.main import arrive
from burncard.scenes.solitaire.dialogs import ResultDialog
from burncard.solver.solving import Line
from burncard.training.progress import Tally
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
    driver.tap("today")
    assert driver.control("daily").label.endswith("See the result")
    driver.player.today = lambda: TODAY + timedelta(1)
    driver.control("daily").press()


def by_the_calendar(driver):
    driver.player.today = lambda: TODAY + timedelta(2)
    driver.tap("today", "day-25")
    driver.tap("daily", settle=False)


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
def test_the_result_has_one_headline_and_its_copy_has_the_calendar_s_stars():
    driver, game = after_the_daily()
    by_history(driver)
    driver.settle()
    assert driver.scene.title == headline(finish(decisions_by_chart(game.record)))
    assert not any(words in driver.text for words in ("You lose", "You win", "above par", "below par", "Watch"))
    driver.tap("copy")
    stars = driver.player.daily.stars_on(TODAY)
    opening = f"Burn Card daily {TODAY} {'★' * stars}{'☆' * (3 - stars)}: I scored {signed_text(game.net)}, the coach "
    assert driver.host.copied.startswith(opening)
    assert ", best " in driver.host.copied


def test_the_lines_add_up_to_the_score():
    player, generator = open_player(MemoryStorage()), random.Random(1)
    for deal in range(20):
        player.solitaire.start(deal, PRESETS["classic"])
        game = finish_game(player, SOLITAIRE, generator)
        assert sum(amount for _, amount in score_lines(game.results)) == game.net


def test_good_play_on_bad_cards_is_told_so():
    assert why(-300, -300, Tally(12, 12)).endswith("Even the coach does not win on these cards.")
    assert "coach" not in why(-300, -300, Tally(12, 11))
    assert "luck" in why(350, -150, Tally(14, 9)) and "luck" not in why(-150, -150, Tally(14, 9))


@pytest.mark.parametrize("asked", [5, 14, 40])
def test_each_mistake_costs_a_star(asked):
    assert [stars_for_deal(Tally(asked, asked - mistakes)) for mistakes in range(5)] == [3, 2, 1, 0, 0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "package"), [("face-up", "puzzles"), ("daily-puzzle", "puzzles"), ("challenge", "friends")]
)
def test_the_result_leads_on_to_puzzles_and_friends(name, package):
    driver, _game = after_the_daily()
    by_history(driver)
    driver.tap(name)
    assert type(driver.scene).__module__.startswith(f"burncard.scenes.{package}.")


def test_a_daily_s_stars_reach_the_calendar_though_its_result_was_never_opened():
    driver, game = after_the_daily()
    driver = Driver(storage=driver.host.storage)
    driver.app.open_menu()
    driver.tap("today")
    tally = finish(decisions_by_chart(game.record))
    assert f"25 December: {stars_text(stars_for_deal(tally))}." in driver.control("day-25").label


def test_par_and_best_are_worked_out_once_though_the_review_opens_meanwhile(monkeypatch):
    searches = []

    def search(setup):
        searches.append(setup)
        while not isinstance(driver.scene, review.ReviewScene):
            yield None
        return Line(0, ())

    monkeypatch.setattr(review, "par", search)
    monkeypatch.setattr(review, "best", search)
    driver, _ = after_the_daily()
    by_history(driver)
    while not searches:
        driver.send()
    driver.tap("review", "back")
    assert len(searches) == 2
    assert sum(said.startswith("The coach scores") for said in driver.host.said) == 1
