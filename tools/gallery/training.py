"""The chart, the deals, the count and the drills."""

import itertools
from dataclasses import replace
from unittest.mock import patch

from burncard.counting.method import Method
from burncard.counting.systems import SYSTEMS
from burncard.engine.game import Casino, Record
from burncard.engine.moves import Action, Bet
from burncard.engine.rules import PRESETS, GameKind, HoleCard, Surrender
from burncard.scenes.chart import ChartScene
from burncard.scenes.counting.method import CountingOptionsScene
from burncard.scenes.counting.panel import CountPanel
from burncard.scenes.solitaire.deals import DealsScene
from burncard.scenes.train.drills import flash_cards, true_counts
from burncard.scenes.train.running_count import CountdownDrill, CountQuiz
from burncard.training.progress import BestTime, DrillProgress, DrillTally, Mistake, Tally
from tests.support.players import start_daily

RICH_DECK = (3, 1, 2, 1, 0, 2, 3, 2, 2, 10)
DEEP_SHOE = (30, 21, 19, 24, 17, 20, 26, 27, 25, 118)
PRACTISED = DrillProgress(
    (
        DrillTally("countdown", Tally(24, 19, 4, 7)),
        DrillTally("true-count", Tally(160, 131, 12, 28)),
        DrillTally("flash-cards", Tally(1240, 1153, 37, 112)),
    ),
    (BestTime("hi-lo", 1, 31_400),),
    (Mistake((2, 10), 3), Mistake((1, 7), 9, 2), Mistake((9, 9), 7, 1)),
)


def decision_for(rules, first, up, second):
    table = Casino(Record(GameKind.CASINO, rules, cards=(first, up, second, "5")))
    table.apply(Bet(10))
    return table.decision()


def seeded(seed):
    """While this is in force, every sitting that opens has this seed."""
    return patch("burncard.training.sitting.new_deal_number", lambda: seed)


def open_drill(driver, drill, seed=3):
    with seeded(seed):
        driver.open(drill(driver.app))
    return driver.scene


def run_through(driver, seconds_each=0.6):
    while driver.scene.showing:
        driver.send(seconds=seconds_each)
        driver.key("space", settle=False)
    driver.send(seconds=1)


def type_number(driver, number):
    driver.key(*f"{number:g}")


def show_chart(driver):
    driver.open(ChartScene(driver.app, PRESETS["classic"]))


def show_chart_marked(driver):
    driver.open(ChartScene(driver.app, PRESETS["strip"], decision_for(PRESETS["strip"], "A", "4", "7")))


def show_chart_working(driver):
    rules = replace(PRESETS["downtown"], decks=5, hole_card=HoleCard.NO_PEEK, surrender=Surrender.ANY)
    scene = ChartScene(driver.app, rules)
    scene.tasks.start("chart", itertools.repeat(0.4))  # so that it is still at work in every window
    driver.app.push(scene)


def show_deals(driver):
    start_daily(driver.player)
    while not driver.player.solitaire.game.finished:
        legal = driver.player.solitaire.game.legal()
        driver.player.solitaire.play(Action.STAND if Action.STAND in legal else legal[0])
    driver.open(DealsScene(driver.app))


def show_deals_by_number(driver):
    driver.open(DealsScene(driver.app))
    driver.key("s", *"987654321")


def show_count_panel(driver):
    driver.open(CountPanel(driver.app, PRESETS["classic"], RICH_DECK, betting=True))


def show_count_panel_in_halves(driver):
    driver.player.change(method=Method(SYSTEMS["wong-halves"]))
    driver.open(CountPanel(driver.app, replace(PRESETS["strip"], decks=8), DEEP_SHOE, betting=False))


def show_count_quiz(driver):
    driver.player.change(method=Method(SYSTEMS["wong-halves"]))
    driver.open(CountQuiz(driver.app, PRESETS["classic"], RICH_DECK, lambda: None))
    type_number(driver, -12.5)


def show_count_quiz_answered(driver):
    show_count_quiz(driver)
    driver.key("enter")


def show_count_options(driver):
    driver.open(CountingOptionsScene(driver.app))


def show_training(driver):
    driver.player.drills.update(lambda old: PRACTISED)
    driver.tap("training")


def show_training_counting(driver):
    driver.player.drills.update(lambda old: PRACTISED)
    driver.tap("counting")


def show_training_primer(driver):
    driver.tap("counting", "primer")


def show_drill_countdown(driver):
    driver.player.drills.update(lambda old: PRACTISED)
    open_drill(driver, CountdownDrill)


def show_drill_countdown_running(driver):
    show_drill_countdown(driver)
    with seeded(3):
        driver.tap("group-2", "start", *["next"] * 5)
    driver.send(seconds=7)


def show_drill_countdown_asking(driver):
    driver.player.change(method=Method(SYSTEMS["wong-halves"]))
    show_drill_countdown_running(driver)
    run_through(driver)


def show_drill_countdown_result(driver):
    show_drill_countdown_asking(driver)
    type_number(driver, driver.scene.sitting.question.running)
    driver.key("enter")


def show_drill_true_count(driver):
    driver.player.casino.set_rules(PRESETS["strip"])
    open_drill(driver, true_counts)


def show_drill_true_count_answered(driver):
    driver.player.drills.update(lambda old: PRACTISED)
    open_drill(driver, true_counts)
    with seeded(3):
        driver.key("c", "c", "c", "9", "enter")


def show_drill_flash(driver):
    driver.player.drills.update(lambda old: PRACTISED)
    open_drill(driver, flash_cards, seed=1)


def show_drill_flash_long_mistake(driver):
    driver.player.drills.update(lambda old: DrillProgress(mistakes=(Mistake((1, 1, 2, 2, 2, 2, 3, 3), 6),)))
    open_drill(driver, flash_cards, seed=1)


def show_drill_flash_corrected(driver):
    driver.player.drills.update(lambda old: DrillProgress(mistakes=(Mistake((2, 10), 3),)))
    open_drill(driver, flash_cards, seed=1)
    driver.key("s")
