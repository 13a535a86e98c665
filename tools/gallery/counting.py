"""Indices: their list, the chart with them, their flash cards and the coach's use of them."""

from burncard.counting.indices import IndexChoices, OwnRow
from burncard.counting.method import Method
from burncard.counting.play_files import read_indices
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import PRESETS
from burncard.scenes.chart import ChartScene
from burncard.scenes.routes import Route
from burncard.scenes.train.drills import IndexTraining, index_cards
from burncard.strategy.advice import Standard
from tools.gallery.training import decision_for, open_drill

STRIP = PRESETS["strip"]
OWN_INDICES = b"hand,up,index,move\n16,T,0,stand\n12,3,2,stand\nA8,6,1,double\n"
OWN_CELLS = (OwnRow("hard", 16, ". . . . . . . H S H"),)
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


def show_method(driver):
    driver.player.casino.set_rules(STRIP)
    driver.open(Route.METHOD(driver.app))


def show_method_side_count(driver):
    driver.player.change_method(system=SYSTEMS["hi-opt-2"], ace_side_count=True, cells=OWN_CELLS)
    show_method(driver)


def show_method_systems(driver):
    show_method(driver)
    driver.tap("system", "system-red-7")


def show_method_tags(driver):
    show_method(driver)
    driver.tap("system", "system-own", "rank-7", "tag-next")


def show_method_own_chart(driver):
    driver.player.change_method(cells=OWN_CELLS)
    show_method(driver)
    driver.tap("own-chart")


def show_method_own_row(driver):
    show_method_own_chart(driver)
    driver.tap("hard-16", "rank-10")


def show_method_import(driver):
    show_method(driver)
    driver.tap("indices")
    driver.give_file(OWN_INDICES)


def show_method_imported(driver):
    driver.player.change_method(known=IndexChoices(sheets=(read_indices(OWN_INDICES, SYSTEMS["hi-lo"], 6),)))
    show_method(driver)
    driver.tap("indices")


def show_method_count_panel(driver):
    driver.player.change_method(system=SYSTEMS["hi-opt-2"], ace_side_count=True)
    driver.sit(**RICH_SHOE | {"moves": [*RICH_SHOE["moves"], "stand"]})
    driver.key("k")
