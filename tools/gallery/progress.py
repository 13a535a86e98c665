"""The skill figures and the daily deal, for a player who mostly follows the chart."""

import random
from datetime import timedelta

from burncard.engine.moves import Action
from burncard.jobs import finish
from burncard.profile.daily import DAILY_RULES, daily_deal
from burncard.strategy.chart import chart_move
from tests.profile.playing import CASINO, SOLITAIRE, step
from tests.support.driver import TODAY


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
    for back in (9, 8, 5, 2, 1, 0):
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
    driver.tap("deals")


def show_daily_result(driver):
    show_daily_calendar(driver)
    driver.tap("daily")
