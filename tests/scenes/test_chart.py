from dataclasses import replace

import pytest

from burncard.counting.method import Plays
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.presentation.chart_rows import rows_of
from burncard.scenes.chart import ChartScene
from burncard.strategy.advice import Standard
from burncard.strategy.chart import chart_for
from tests.support.driver import Driver
from tools.gallery.training import decision_for

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.mark.parametrize("preset", PRESETS)
def test_merging_rows_loses_no_total_and_changes_no_cell(preset):
    chart = finish(chart_for(PRESETS[preset]))
    for part in ("hard", "soft"):
        assert {key: row.codes for row in rows_of(chart, part) for key in row.keys} == getattr(chart, part)


def test_any_row_can_be_heard_by_keyboard():
    driver = Driver()
    driver.open(ChartScene(driver.app, PRESETS["classic"]))
    driver.key("tab", *["down"] * 5, "enter")
    assert driver.host.said[-1] == "Hard 12. Against 2 or 3: Hit. Against 4 to 6: Stand. Against 7 to ace: Hit."
    assert driver.control("hard-17").label == "Hard 17 or more. Against any card: Stand."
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


def test_a_counter_who_keeps_to_the_chart_is_not_told_that_indices_are_coming():
    driver = Driver()
    driver.player.change(standard=Standard.COUNT)
    driver.player.change_method(play=Plays.CHART)
    driver.app.push(ChartScene(driver.app, replace(PRESETS["strip"], decks=7, resplit_aces=True)))
    assert "Working out the chart" in driver.text


def test_other_rules_are_worked_out_in_the_background_and_can_be_left():
    driver = Driver()
    driver.app.push(ChartScene(driver.app, replace(PRESETS["strip"], decks=7, resplit_aces=True)))
    driver.send()
    assert "Working out the chart" in driver.text
    driver.key("escape")
    assert not isinstance(driver.scene, ChartScene)
