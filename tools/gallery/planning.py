"""The bet plan."""

from dataclasses import replace

from burncard.counting.bets import BetStep, Ramp
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import PRESETS, GameKind, Payout
from burncard.jobs import finish
from burncard.profile.planner import Planner
from burncard.scenes.plan.scene import PlanScene
from burncard.scenes.tour.results import keep_evidence
from burncard.training.rehearsal import Conditions
from tests.training.rehearsal.erring import Faults, rehearse

STRIP = replace(PRESETS["strip"], min_bet=10, max_bet=500)


def open_plan(driver, rules=None, **bets):
    planner = Planner(driver.player)
    planner.change(rules=rules, bankroll=rules and 10_000)
    if bets:
        planner.change_bets(**bets)
    driver.open(PlanScene(driver.app))
    return driver


def show_plan(driver):
    open_plan(driver, PRESETS["strip"])


def show_plan_with_boxes(driver):
    open_plan(driver, STRIP, ramp=Ramp((BetStep(2, 1, 2),)), leave_below=-1).find("suit")


def show_plan_sharpening(driver):
    Planner(driver.player).change(rules=STRIP)
    driver.app.push(scene := PlanScene(driver.app))
    while not scene.pricing.plan:
        driver.send()


def show_plan_unbeatable(driver):
    driver.player.change_method(system=SYSTEMS["ko"])
    open_plan(driver, replace(PRESETS["six_deck"], blackjack_pays=Payout.SIX_TO_FIVE, min_bet=100))


def show_plan_table(driver):
    open_plan(driver).tap("table", "change")


def show_plan_bankroll(driver):
    open_plan(driver).tap("bankroll")


def show_plan_side_by_side(driver):
    driver.player.tables.save_as("2D H17", GameKind.CASINO, (replace(PRESETS["downtown"], min_bet=5), 2))
    open_plan(driver, STRIP).tap("side-by-side")


def rehearse_plan(driver, times):
    player, plan = driver.player, open_plan(driver, STRIP).scene.pricing.plan
    method = player.method
    chart, indices = finish(method.chart(STRIP)), finish(method.indices(STRIP))
    conditions = Conditions(STRIP, Planner(player).others, method, chart, indices, plan)
    for seed in range(times):
        keep_evidence(player, rehearse(conditions, Faults(miscounts=0.1, wrong_bets=0.15), seed), own_table=True)
    return driver


def show_plan_skill(driver):
    rehearse_plan(driver, 8).tap("skill")


def show_plan_skill_too_little(driver):
    rehearse_plan(driver, 1).tap("skill")
