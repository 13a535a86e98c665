"""Every cell of a chart says what the coach would, and every code has its line in the key."""

import re

import pytest

from burncard.cli.main import main
from burncard.counting.method import MyCount
from burncard.engine.moves import DOUBLE, SPLIT, SURRENDER
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.notation.tables import read_rules
from burncard.presentation.card import PrintedCard
from burncard.presentation.chart_rows import PARTS, meaning, row_of, rows_of
from burncard.scenes.chart import ChartScene
from burncard.strategy.chart import UP_CARDS, HandKind, chart_for, chart_move
from burncard.strategy.odds.play import move_of
from burncard.strategy.odds.prices import price
from tests.support.decisions import decision_of
from tests.support.driver import Driver

EIGHTS_SURRENDER = "6D H17 DAS LS"
TABLES = [*PRESETS, pytest.param(EIGHTS_SURRENDER, marks=pytest.mark.slow)]
CODE = r"[A-Z][a-z]?"


def cells(rules):
    """Each cell's code, with each hand of two cards that it covers."""
    chart = finish(chart_for(rules))
    for part in PARTS:
        for row in rows_of(chart, part):
            for up, code in zip(UP_CARDS, row.codes, strict=True):
                for hand in (hand for key in row.keys for hand in HandKind(part, key).hands()):
                    if (part == "pair") == (hand[0] == hand[1]):
                        yield code, decision_of(hand, up, rules)


def without(decision, barred):
    return decision._replace(legal=tuple(move for move in decision.legal if move is not barred))


@pytest.mark.parametrize("table", TABLES)
def test_each_cell_and_its_fallback_give_the_coachs_move(table):
    for code, decision in cells(read_rules(table, "classic")):
        for asked in (decision, without(decision, SURRENDER), without(decision, DOUBLE)):
            assert move_of(code, asked.legal) is finish(chart_move(asked)), (code, asked.cards, asked.up)


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_each_fallback_is_the_best_of_the_moves_that_are_left(table):
    """A total covers many hands, so one of them may prefer hitting to standing by a little. None may prefer a split."""
    for code, decision in cells(read_rules(table, "classic")):
        if len(code) == 2:
            asked = without(decision, move_of(code, decision.legal))
            values = finish(price(asked)).values
            fallback = values[move_of(code, asked.legal)]
            assert values.get(SPLIT, -9) <= fallback, (code, asked.cards, asked.up)
            assert max(values[move] for move in values if move is not DOUBLE) - fallback < 0.04, (asked.cards, asked.up)


@pytest.mark.slow
def test_eights_against_an_ace_are_surrendered_or_else_split():
    assert row_of(finish(chart_for(read_rules(EIGHTS_SURRENDER, "classic"))), "pair", 8).codes[-1] == "Rp"
    assert meaning("Rp") == "Surrender, else split"


@pytest.mark.slow
@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("counted", [False, True])
def test_the_key_on_the_card_and_on_the_screen_explains_every_code(table, counted, monkeypatch):
    rules, count = read_rules(table, "classic"), MyCount()
    indices = finish(count.method.indices(rules)) if counted else None
    page = PrintedCard("Mine", rules, finish(chart_for(rules)), indices).page()
    used = set(re.findall(rf"(?:<td[^>]*>|<br>)({CODE})", page))
    assert used == set(re.findall(rf"<li><b[^>]*>({CODE})</b>\w", page)) > {"H", "S", "P"}
    driver, written = Driver(method=count.method), set()
    monkeypatch.setattr("burncard.ui.sheet.Sheet.text", lambda _sheet, text, *_rest, **_named: written.add(text))
    driver.open(ChartScene(driver.app, rules, counted=counted))
    assert {meaning(code) for code in used} <= written


@pytest.mark.parametrize("table", TABLES)
def test_the_commands_key_explains_every_code(table, capsys):
    main(["chart", "--rules", table])
    lines = capsys.readouterr().out.splitlines()
    rows = [words[1:] for words in map(str.split, lines) if len(words) == 11 and re.fullmatch(r"[\dAT,]+", words[0])]
    used = {code for row in rows for code in row}
    assert used > {"H", "S", "P", "-"}
    assert {f"{code} {meaning(code)}" for code in used} <= {" ".join(line.split()) for line in lines}
