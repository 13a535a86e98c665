"""Two tables side by side, and an unusual chart."""

from dataclasses import replace

from burncard.engine.rules import PRESETS, DoubleOn, HoleCard, Surrender
from burncard.scenes.chart import ChartScene


def open_two_tables(driver, first, second):
    driver.tap("training", "compare", settle=False)
    for place, preset in enumerate((first, second)):
        driver.tap(f"table-{place}", f"preset-{preset}", settle=False)
    driver.settle()


def show_two_tables(driver):
    open_two_tables(driver, "strip", "six_deck")


def show_two_tables_waiting(driver):
    driver.tap("training")
    driver.tap("compare", settle=False)
    while driver.scene.tasks and len(driver.scene._edges) < 2:
        driver.send()
    driver.scene.tasks.run = lambda *_, **__: False


def show_chart_with_charlies(driver):
    early = replace(PRESETS["classic"], hole_card=HoleCard.NONE, surrender=Surrender.ANY, double=DoubleOn.ANY)
    driver.open(ChartScene(driver.app, replace(early, charlie=5, max_split_hands=1)))
