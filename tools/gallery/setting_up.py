"""Setting up a table: single rules, limits and players, a bankroll, and tables saved under a name."""

from dataclasses import replace

from burncard.engine.rules import PRESETS, GameKind, HoleCard
from burncard.scenes.routes import Route
from burncard.scenes.setup.rules import EachRuleScene, NameDialog, RulesScene, SeatingScene
from burncard.scenes.statistics import StatisticsScene
from tests.profile.playing import finish_round

CASINO = GameKind.CASINO
LOCAL = replace(PRESETS["strip"], min_bet=25, max_bet=1000)


def show_rules_named(driver):
    seating = driver.player.tables
    driver.player.casino.set_rules(replace(PRESETS["european"], min_bet=10_000, max_bet=100_000))
    seating.save_as("The Hippodrome On Friday", CASINO)
    driver.player.casino.set_rules(LOCAL)
    seating.set_others(3)
    seating.save_as("My Local", CASINO)
    driver.open(RulesScene(driver.app, CASINO))


def show_rules_each(driver):
    driver.open(EachRuleScene(driver.app, CASINO))


def show_rules_each_estimated(driver):
    driver.player.casino.set_rules(replace(LOCAL, decks=7, hole_card=HoleCard.NONE, penetration=0.12345))
    driver.app.push(EachRuleScene(driver.app, CASINO))
    while not driver.scene.estimates:
        driver.send()


def show_rules_seating(driver):
    driver.player.casino.set_rules(LOCAL)
    driver.open(SeatingScene(driver.app))


def show_rules_bankroll(driver):
    show_rules_seating(driver)
    driver.tap("bankroll")
    driver.key(*"5000")


def show_rules_name(driver):
    driver.open(NameDialog(driver.app, CASINO))
    driver.type("21")


def show_statistics_new_line(driver):
    for _ in range(6):
        finish_round(driver.player, CASINO)
    driver.player.tables.choose_bankroll(5000)
    driver.open(StatisticsScene(driver.app))


def show_linked_table(driver):
    driver.player.casino.set_rules(replace(PRESETS["european"], decks=4, hit_soft_17=True, min_bet=25))
    Route.LINK(driver.app, "?open=casino&rules=8D+H17+DAS+LS+RSA+6:5+75%25")
    driver.settle()
