"""The Today screen, the home screen's ways in, and the European plays."""

from datetime import date, timedelta

import pytest

from burncard.engine.cards import daily_deal
from burncard.engine.game import Record, start
from burncard.engine.moves import Action
from burncard.jobs import finish
from burncard.profile.daily import DAILY_RULES, Attendance
from burncard.profile.scorekeeping import decisions_by_chart
from burncard.scenes.kit.base import Confirm
from burncard.scenes.solitaire.european import EuropeanPlays, european_plays
from burncard.scenes.solitaire.scene import SolitaireScene
from burncard.strategy.chart import UP_CARDS, HandKind
from burncard.training.tour import STOPS
from burncard.ui.art.cards import MONTH_BACKS
from tests.profile.playing import SOLITAIRE, finish_game
from tests.support.driver import TODAY, Driver
from tests.support.players import rewrite, start_daily
from tests.training.tour.pupil import pupil
from tools.gallery.puzzles import solve

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def driver():
    return Driver((360, 640), touch=True, speed="instant")


def test_today_s_deal_is_continued_without_a_question_but_not_taken_for_tomorrow_s(driver):
    start_daily(driver.player)
    driver.player.solitaire.play(Action.DEAL)
    driver.tap("today", "daily")
    assert isinstance(driver.scene, SolitaireScene)
    assert driver.player.solitaire.game.moves == [Action.DEAL]
    driver.app.open_menu()
    driver.tap("today")
    driver.player.today = lambda: TODAY + timedelta(1)
    driver.send()
    driver.tap("daily")
    assert isinstance(driver.scene, Confirm)


def test_the_home_screen_and_today_tell_the_streak(driver):
    rewrite(driver.player, attendance=Attendance().with_days(TODAY - timedelta(4), TODAY - timedelta(2)))
    driver.app.open_menu()
    assert driver.control("today").label.endswith("3 days")
    driver.tap("today")
    assert "Missing yesterday is forgiven" in driver.host.said[-1]
    assert ["Counted" in driver.control(f"day-{day}").label for day in (20, 21, 23, 24)] == [False, True, True, False]
    assert "forgiven" in driver.control("day-24").label


def test_a_missed_day_starts_from_the_calendar_and_a_day_to_come_does_not(driver):
    driver.player.change(tips_seen=frozenset({"last-deal"}))
    driver.tap("today")
    assert "day-26" not in driver.ids
    assert driver.control("month-next").refusal
    driver.tap("month-previous", "day-30", "daily")
    assert (driver.player.solitaire.day, driver.player.solitaire.saved.marks) == (date(2026, 11, 30), {"late"})
    assert "The daily deal of 30 November. The burn card" in driver.text


def test_stars_earned_over_a_year_ago_are_still_in_the_calendar(driver):
    start_daily(driver.player)
    finish_game(driver.player, SOLITAIRE)
    driver.player.today = lambda: TODAY + timedelta(430)
    driver.tap("today")
    while not driver.control("month-previous").refusal:
        driver.tap("month-previous")
    assert driver.control("day-25").label.startswith(f"25 December: {driver.player.daily.stars_on(TODAY)} star")
    assert "day-24" not in driver.ids


def test_a_full_month_s_back_is_chosen_and_dealt(driver):
    rewrite(driver.player, attendance=Attendance().with_days(date(2026, 11, 1), date(2026, 11, 30)))
    driver.tap("today", "backs", "back-11", "back-10")
    assert driver.control("back-10").refusal
    driver = Driver(storage=driver.host.storage)
    driver.tap("solitaire")
    assert driver.scene.decor.back == MONTH_BACKS[10]


@pytest.mark.parametrize(
    ("way", "stars", "shown"), [("solitaire", 0, False), ("solitaire", 1, True), ("today daily", 0, True)]
)
def test_the_european_plays_come_once_before_the_first_round(driver, way, stars, shown):
    driver.player.tour.finish(STOPS[0], stars)
    driver.tap(*way.split(), "deal")
    assert isinstance(driver.scene, EuropeanPlays) == shown
    if shown:
        assert not driver.player.solitaire.game.moves
        driver.tap("deal")
    assert driver.player.solitaire.game.moves == [Action.DEAL]
    driver.tap("menu", "restart", "confirm", "deal", "menu", "european")
    assert "Hard 11 v 10 or A" in driver.text
    driver.player.tour.finish(STOPS[4], 1)
    driver.tap("close", "menu", "restart", "confirm", "deal")
    assert isinstance(driver.scene, EuropeanPlays)


@pytest.mark.slow
@pytest.mark.parametrize(("days_later", "streak"), [(0, 1), (1, 1), (7, 0)])
def test_the_daily_puzzle_counts_for_the_streak_if_solved_in_time(driver, days_later, streak):
    driver.tap("today", "daily-puzzle")
    driver.player.today = lambda: TODAY + timedelta(days_later)
    solve(driver)
    assert (driver.player.daily.streak, driver.player.puzzles.stars_on(TODAY)) == (streak, 3)


@pytest.mark.slow
@pytest.mark.parametrize(("lessons", "without_the_plays"), [(5, 40), (6, 39)])
def test_the_tour_s_pupil_makes_no_mistake_in_120_dailies_once_shown_the_european_plays(lessons, without_the_plays):
    def dailies_with_a_mistake(plays):
        wrong = 0
        for number in range(120):
            game = start(Record(SOLITAIRE, DAILY_RULES, daily_deal(date(2027, 1, 1) + timedelta(number))))
            while not game.finished:
                decision = game.decision()
                told = decision and plays.get(HandKind.of(decision))
                game.apply(
                    Action.DEAL if not decision else told if told in decision.legal else pupil(decision, lessons)
                )
            tally = finish(decisions_by_chart(game.record))
            wrong += tally.right < tally.asked
        return wrong

    shown = {
        HandKind(run.part, run.row, UP_CARDS[column]): move
        for move, runs in european_plays().items()
        for run in runs
        for column in run.columns
    }
    assert (dailies_with_a_mistake({}), dailies_with_a_mistake(shown)) == (without_the_plays, 0)


def test_after_the_sixth_stop_the_tour_offers_puzzles_beside_counting(driver):
    for stop in STOPS[:6]:
        driver.app.open_menu()
        driver.player.tour.finish(stop, 1)
        driver.tap("tour")
        assert ({"puzzles", "onward"} <= set(driver.ids)) == (stop.number == 6)
    driver.tap("puzzles")
    assert type(driver.scene).__module__.startswith("burncard.scenes.puzzles")


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1280, 720)])
@pytest.mark.parametrize(
    ("way", "name"), [("casino", "deal"), ("solitaire deal", "hit"), ("training flash-cards", "hit")]
)
def test_the_left_handed_layout_mirrors_the_buttons(size, way, name):
    centres = []
    for left_handed in (False, True):
        driver = Driver(size, touch=True, speed="instant", left_handed=left_handed)
        driver.tap(*way.split())
        centres.append(next(placed.box.cx for placed in driver.app.sheet.controls if placed.control.id == name))
    assert abs(centres[0] - centres[1]) > 20
    assert sum(centres) == pytest.approx(driver.app.sheet.box.w)
