"""Indices: their list, the chart with them, their flash cards and the coach's use of them."""

from burncard.counting.known import IndexChoices
from burncard.counting.method import Method
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import PRESETS
from burncard.scenes.coaching.chart import ChartScene
from burncard.scenes.train.drills import IndexTraining, index_cards
from burncard.strategy.judge import Standard
from tools.gallery.training import decision_for, open_drill

STRIP = PRESETS["strip"]
# Twelve meets a 3 after a round of small cards.
RICH_SHOE = {"game": "casino", "cards": "2 5 7 3 4 6 5 T 2 T", "moves": ["bet 10 10 10", "stand", "stand"]}


def show_indices(driver):
    driver.player.casino.set_rules(STRIP)
    driver.player.change(method=Method(known=IndexChoices(5)))
    driver.open(IndexTraining(driver.app))


def show_indices_illustrious(driver):
    show_indices(driver)
    driver.tap("list-1")


def show_indices_editing(driver):
    show_indices(driver)
    driver.tap("index-hard-12-3-stand", "index-next")


def show_indices_chart(driver):
    driver.player.change(standard=Standard.COUNT)
    driver.open(ChartScene(driver.app, STRIP, decision_for(STRIP, "T", "T", "5")))


def show_indices_chart_crowded(driver):
    driver.player.change(standard=Standard.COUNT, method=Method(SYSTEMS["ko"], known=IndexChoices(60)))
    driver.open(ChartScene(driver.app, STRIP))


def show_indices_card(driver):
    open_drill(driver, lambda shell: index_cards(shell, STRIP))


def show_indices_card_corrected(driver):
    show_indices_card(driver)
    question = driver.scene.question
    driver.tap(next(move for move in question.decision.legal if move is not question.wanted))


def show_indices_advice(driver):
    driver.player.change(standard=Standard.COUNT)
    driver.sit(**RICH_SHOE)
    driver.tap("coach")
