"""The bet plan."""

from dataclasses import replace

from burncard.counting.method import Method
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import PRESETS, Payout
from burncard.profile.planner import Planner
from burncard.scenes.plan import PlanScene


def open_plan(driver, rules=None, **settings):
    driver.player.change(**settings)
    Planner(driver.player).change(rules=rules, bankroll=rules and 10_000)
    driver.open(PlanScene(driver.app))
    return driver


def show_plan(driver):
    open_plan(driver, PRESETS["strip"], spread=12)


def show_plan_unbeatable(driver):
    open_plan(
        driver,
        replace(PRESETS["six_deck"], blackjack_pays=Payout.SIX_TO_FIVE, min_bet=100),
        method=Method(SYSTEMS["ko"]),
    )


def show_plan_game(driver):
    open_plan(driver).tap("game")


def show_plan_bankroll(driver):
    open_plan(driver).tap("bankroll")
