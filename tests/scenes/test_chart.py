from dataclasses import replace

import pytest

from burncard.engine.cards import DECK
from burncard.engine.legality import can_split, moves_but_split
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.presentation.chart_rows import row_of, rows_of
from burncard.scenes.coaching.chart import ChartScene
from burncard.strategy.chart import UP_CARDS, chart_for
from burncard.strategy.odds.play import move_of
from tests.support.driver import Driver
from tools.gallery.training import decision_for

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.mark.parametrize("preset", PRESETS)
def test_merging_rows_loses_no_total_and_changes_no_cell(preset):
    chart = finish(chart_for(PRESETS[preset]))
    for part in ("hard", "soft"):
        assert {key: row.codes for row in rows_of(chart, part) for key in row.keys} == getattr(chart, part)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_pair_s_row_alone_gives_the_chart_s_move(preset):
    rules = PRESETS[preset]
    chart = finish(chart_for(rules))
    for card in DECK[:10]:
        values = (card.value, card.value)
        for up, code in zip(UP_CARDS, row_of(chart, "pair", card.value).codes, strict=True):
            legal = [*moves_but_split(rules, values, up), *[Action.SPLIT] * can_split(rules, values)]
            assert move_of(code, legal) is chart.action([card, card], DECK[up - 1], legal)


def test_any_row_can_be_heard_by_keyboard():
    driver = Driver()
    driver.open(ChartScene(driver.app, PRESETS["classic"]))
    driver.key("tab", *["down"] * 5, "enter")
    assert driver.host.said[-1] == "Hard 12. Against 2 or 3, hit. Against 4 to 6, stand. Against 7 to ace, hit."
    assert driver.control("hard-17").label == "Hard 17 or more: always stand."
    assert {"soft-18", "pair-8"} < set(driver.ids)


def test_a_phone_opens_on_the_hand_s_own_table():
    driver, rules = Driver((360, 640), touch=True), PRESETS["strip"]
    driver.open(ChartScene(driver.app, rules, decision_for(rules, "A", "4", "7")))
    assert driver.control("soft").selected
    assert [each.id for each in driver.host.controls if each.label.startswith("Your hand")] == ["soft-18"]
    assert driver.host.said[-1].startswith("Soft 18 against a 4: double.")
    driver.tap("pair")
    assert "pair-8" in driver.ids
    assert "soft-18" not in driver.ids


def test_insurance_marks_no_cell():
    driver, rules = Driver(), PRESETS["classic"]
    driver.open(ChartScene(driver.app, rules, decision_for(rules, "9", "A", "7")))
    assert "never takes insurance" in driver.text
    assert driver.scene.marked is None


def test_the_edge_shown_is_that_of_playing_by_the_chart():
    driver, rules = Driver(), PRESETS["strip"]
    driver.app.push(ChartScene(driver.app, rules))
    assert f"House edge {finish(chart_for(rules)).chart_house_edge_percent:.2f}%" in driver.text


def test_other_rules_are_worked_out_in_the_background_and_can_be_left():
    driver = Driver()
    driver.app.push(ChartScene(driver.app, replace(PRESETS["strip"], decks=7, resplit_aces=True)))
    driver.send()
    assert "Working out the chart" in driver.text
    driver.key("escape")
    assert not isinstance(driver.scene, ChartScene)
