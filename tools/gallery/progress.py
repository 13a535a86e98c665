"""The skill figures and the daily deal, for a player who mostly follows the chart."""

import random
from datetime import date, timedelta

from burncard.engine.cards import daily_deal
from burncard.engine.moves import Action
from burncard.jobs import finish
from burncard.profile.daily import DAILY_RULES, Attendance
from burncard.profile.friends import Match
from burncard.scenes.train.drills import flash_cards
from burncard.strategy.chart import chart_move
from burncard.training.tour import STOPS
from tests.profile.playing import CASINO, SOLITAIRE, step
from tests.support.driver import TODAY
from tests.support.friends import challenge
from tests.support.players import rewrite
from tools.gallery.training import open_drill


def play_well(player, kind, generator, slips):
    """To the end of the shoe or game."""
    step(player, kind)
    while not player.seat(kind).game.finished:
        decision = player.seat(kind).game.decision()
        if decision and generator.random() >= slips:
            player.seat(kind).play(finish(chart_move(decision)))
        elif decision and Action.HIT in decision.legal:
            player.seat(kind).play(generator.choice([Action.HIT, Action.STAND]))
        else:
            step(player, kind)


def after_some_days(driver):
    generator = random.Random(4)
    for back in (13, 12, 8, 7, 6, 5, 4, 2, 1, 0):
        day = TODAY - timedelta(back)
        driver.player.today = lambda day=day: day
        driver.player.solitaire.start(daily_deal(day), DAILY_RULES)
        play_well(driver.player, SOLITAIRE, generator, 0.2)
    driver.app.open_menu()


def show_skill(driver):
    generator = random.Random(2)
    for shoe in range(10):
        play_well(driver.player, CASINO, generator, 0.5 - 0.05 * shoe)
    driver.tap("statistics")


def show_daily_calendar(driver):
    after_some_days(driver)
    driver.tap("today")


def show_today_new(driver):
    driver.tap("today")


def show_today_backs(driver):
    rewrite(driver.player, attendance=Attendance().with_days(date(2026, 3, 1), date(2026, 11, 30)))
    driver.tap("today", "backs", "back-3")


def show_european_plays(driver):
    driver.tap("today", "daily", "deal")


def show_menu_regular(driver):
    after_some_days(driver)
    driver.player.friends.update(lambda old: old.with_match(Match(challenge("007"))))
    for stop in STOPS[:3]:
        driver.player.tour.finish(stop, 2)
    driver.app.open_menu()
    driver.settle()


def show_left_handed_solitaire(driver):
    driver.player.change(left_handed=True, month_back=1)
    driver.sit(game="solitaire", deal=1, moves=["deal"])


def show_left_handed_bets(driver):
    driver.player.change(left_handed=True)
    driver.tap("casino")


def show_left_handed_drill(driver):
    driver.player.change(left_handed=True)
    open_drill(driver, flash_cards)


def show_tour_fork(driver):
    for stop in STOPS[:6]:
        driver.player.tour.finish(stop, 2)
    driver.tap("tour")


def show_daily_review(driver):
    show_daily_result(driver)
    driver.tap("review")


def show_daily_result(driver):
    show_daily_calendar(driver)
    driver.tap("daily")
