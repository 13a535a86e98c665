import json
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from burncard.engine.cards import full_shoe
from burncard.engine.moves import Action
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import PRESETS, DoubleOn, HoleCard, Payout, Surrender
from burncard.jobs import finish
from burncard.notation.tables import read_rules
from burncard.presentation.chart_rows import legend_for
from burncard.strategy import chart as charts
from burncard.strategy.chart import FILE, UP_CARDS, chart_for, chart_move, playing_rules
from burncard.strategy.odds.column import column_and_returns, round_return
from burncard.strategy.odds.deep_shoe import deep_shoe
from burncard.strategy.odds.play import BestPlay
from burncard.strategy.odds.prices import price
from burncard.strategy.odds.shoe import without
from tests.support.decisions import card, decision_of
from tools.figures import figures_of, seal_of

GAMES = json.loads((Path(__file__).parents[1] / "data" / "house_edges.json").read_text())["games"]
CLASSIC = PRESETS["classic"]
EARLY_SURRENDER = replace(CLASSIC, hole_card=HoleCard.NO_PEEK, surrender=Surrender.ANY, max_split_hands=1)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_stored_figures_are_what_the_generator_makes(preset):
    """Slow after any change to the arithmetic, until `python dev.py figures` seals them again."""
    stored = json.loads(FILE.read_text())[preset]
    if stored.pop("seal") != seal_of(PRESETS[preset], stored):
        made = figures_of(PRESETS[preset])
        assert stored.pop("chart") == made.pop("chart")
        assert stored == {key: pytest.approx(figure, abs=2e-12) for key, figure in made.items()}


def test_a_seal_breaks_with_the_figures_the_rules_the_legal_moves_or_the_arithmetic(monkeypatch):
    seals = {seal_of(CLASSIC, [0.1]), seal_of(CLASSIC, [0.2]), seal_of(replace(CLASSIC, decks=2), [0.1])}
    monkeypatch.setattr("tools.figures.moves_but_split", lambda *_: ())
    seals.add(seal_of(CLASSIC, [0.1]))
    monkeypatch.setattr(Path, "read_text", lambda *_: "other arithmetic")
    seals.add(seal_of(CLASSIC, [0.1]))
    assert len(seals) == 5


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.get("preset", "custom"))
def test_reference_edges_and_charts(game):
    rules = read_rules(game["rules"], "classic")
    chart = finish(chart_for(rules))
    assert chart.house_edge_percent == pytest.approx(game["house_edge_percent"], abs=1e-6)
    assert chart.chart_house_edge_percent == pytest.approx(game["chart_house_edge_percent"], abs=1e-6)
    assert chart.cells_to_json().keys() == game["chart"].keys()
    for part, rows in game["chart"].items():
        assert list(map(str, getattr(chart, part))) == list(rows)
        for row, codes in rows.items():
            for up, ours, theirs in zip(UP_CARDS, getattr(chart, part)[int(row)], codes.split(), strict=True):
                if ours == "Rp":  # the reference says to surrender, and not what to do if that is not allowed
                    assert (
                        theirs
                        if theirs != "-"
                        else game["chart"]["hard"][str(2 * int(row))].split()[UP_CARDS.index(up)]
                    )[0] == "R"
                elif ours != theirs:  # only for two aces that can't be split, and a near tie
                    assert (part, row, ours, theirs) == ("soft", "12", "Dh", "H")
                    values = finish(price(decision_of((1, 1), up, rules))).values
                    assert 0 < values[Action.DOUBLE] - values[Action.HIT] < 0.005


@pytest.mark.parametrize("preset", PRESETS)
def test_pay_out_insurance_and_penetration_need_no_new_chart(preset):
    rules = PRESETS[preset]
    job = chart_for(replace(rules, blackjack_pays=Payout.SIX_TO_FIVE, insurance=not rules.insurance, penetration=0.1))
    with pytest.raises(StopIteration) as at_once:
        next(job)
    assert at_once.value.value.cells_to_json() == finish(chart_for(rules)).cells_to_json()


def test_six_to_five_costs_three_tenths_of_each_winning_blackjack():
    usual, mean = (finish(chart_for(replace(CLASSIC, blackjack_pays=Payout(pays)))) for pays in ("3:2", "6:5"))
    winning = 2 * 4 / 52 * 16 / 51 * (1 - 2 * 3 / 50 * 15 / 49)
    assert mean.house_edge_percent - usual.house_edge_percent == pytest.approx(100 * 0.3 * winning)
    assert mean.chart_house_edge_percent - usual.chart_house_edge_percent == pytest.approx(100 * 0.3 * winning)


@pytest.mark.slow
def test_a_custom_chart_survives_being_dropped_and_shows_its_progress():
    assert len(list(islice(chart_for(EARLY_SURRENDER), 40))) == 40
    progress = list(chart_for(EARLY_SURRENDER))
    assert progress == sorted(progress)
    assert progress[0] < 0.2 < 0.9 < progress[-1] < 1
    assert list(chart_for(EARLY_SURRENDER)) == []
    chart = finish(chart_for(EARLY_SURRENDER))
    assert [chart.hard[total][-1] for total in (8, 14, 17, 18)] == ["H", "Rh", "Rs", "S"]
    assert {code for codes in chart.pair.values() for code in codes} == {"-", "R"}
    assert {code for rows in (chart.hard, chart.soft) for codes in rows.values() for code in codes} <= {
        "H",
        "S",
        "Dh",
        "Ds",
        "Rh",
        "Rs",
    }
    assert chart.house_edge_percent < chart.chart_house_edge_percent < chart.house_edge_percent + 0.06
    for up in UP_CARDS:
        for values in [(low, high) for low in range(1, 11) for high in range(low, 11)] + [(2, 4, 10), (1, 2, 5)]:
            decision = decision_of(values, up, EARLY_SURRENDER)
            assert finish(chart_move(decision)) is chart.action(decision.cards, decision.up, decision.legal)


@pytest.mark.parametrize("up", [1, 10])
@pytest.mark.parametrize("surrender", [Surrender.NONE, Surrender.LATE])
@pytest.mark.slow
def test_original_bets_only_is_the_peek_game(up, surrender):
    """No other up card can make a blackjack."""
    peek = replace(CLASSIC, surrender=surrender, double_after_split=True, max_split_hands=3)
    unchecked = replace(peek, hole_card=HoleCard.NONE, original_bets_only=True)
    expected, found = (finish(column_and_returns(playing_rules(rules), up)) for rules in (peek, unchecked))
    assert found.column == expected.column
    assert found[1:] == pytest.approx(expected[1:], abs=1e-12)


@pytest.mark.parametrize(("changes", "up"), [({"hit_split_aces": True}, 6), ({"charlie": 5}, 4), ({"charlie": 6}, 10)])
def test_skipping_moves_that_are_far_behind_changes_no_return(changes, up):
    rules = replace(CLASSIC, double=DoubleOn.ANY, double_after_split=True, hit_soft_17=True, **changes)
    every_move = BestPlay(finish(deep_shoe(without(full_shoe(1), up), up, True)), rules)
    assert finish(column_and_returns(rules, up)).by_best == pytest.approx(finish(round_return(every_move)), abs=1e-11)


@pytest.mark.parametrize(
    ("values", "up", "move"),
    [
        ((10, 4), 4, Action.STAND),
        ((8, 4, 2), 4, Action.STAND),
        ((6, 3, 3, 2), 4, Action.HIT),
        ((1, 9), 4, Action.STAND),
        ((1, 2, 3, 4), 4, Action.HIT),
        ((10, 7), 9, Action.STAND),
        ((8, 4, 3, 2), 9, Action.HIT),
    ],
)
def test_a_chart_for_charlies_goes_by_the_number_of_cards(values, up, move):
    decision = decision_of(values, up, replace(PRESETS["strip"], charlie=5))
    assert finish(chart_move(decision)) is finish(price(decision)).best is move


def test_a_legend_explains_the_codes_in_use_and_one_number_for_all():
    assert legend_for({"S4", "H", "Ds3", "S3"}) == {
        "H": "Hit",
        "S": "Stand",
        "Ds": "Double, else stand",
        "S3": "Stand, but hit from 3 cards",
    }


def test_one_decision_under_custom_rules_works_out_one_column():
    rules = replace(CLASSIC, double=DoubleOn.TEN_OR_ELEVEN, hit_soft_17=True)
    assert finish(chart_move(decision_of((5, 4), 6, rules))) is Action.HIT
    assert [up for known, up in charts._column.results if known == playing_rules(rules)] == [6]
    assert list(chart_move(decision_of((5, 5), 6, replace(rules, penetration=0.2)))) == []


@pytest.mark.parametrize(
    ("values", "up", "barred", "cell", "action"),
    [
        ((8, 8), 10, None, ("pair", 8, 8), Action.SPLIT),
        ((8, 8), 10, Action.SPLIT, ("hard", 16, 8), Action.SURRENDER),
        ((7, 7), 10, None, ("pair", 7, 8), Action.SURRENDER),
        ((7, 7), 10, Action.SURRENDER, ("hard", 14, 8), Action.HIT),
        ((5, 5), 2, None, ("hard", 10, 0), Action.DOUBLE),
        ((6, 5), 1, Action.DOUBLE, ("hard", 11, 9), Action.HIT),
        ((4, 2, 10), 10, None, ("hard", 16, 8), Action.STAND),
        ((1, 1), 6, Action.SPLIT, ("soft", 12, 4), Action.HIT),
        ((1, 7), 9, None, ("soft", 18, 7), Action.HIT),
    ],
)
def test_the_cell_that_decides(values, up, barred, cell, action):
    decision, chart = decision_of(values, up), finish(chart_for(CLASSIC))
    hand = decision.cards, decision.up, [move for move in decision.legal if move is not barred]
    assert (chart.cell(*hand), chart.action(*hand)) == (cell, action)


def test_the_chart_never_insures():
    assert finish(chart_for(CLASSIC)).action((card(1), card(10)), card(1), INSURANCE_ANSWERS) is Action.DECLINE
