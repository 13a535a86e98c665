"""`burncard.Table`, and answers as a notebook shows them."""

import random
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import burncard
from burncard import BadInputError, Table
from burncard.engine.cards import MAX_DEAL


def play_out(table):
    moves = []
    while table.legal:
        moves.append(table.chart_move)
        table.play(moves[-1])
    return moves


def dealt(**options):
    table = Table("strip", seed=1, **options)
    table.bet(10)
    assert (table.hand, table.up, table.total, table.soft) == (["JD", "TC"], "9S", 20, False)
    return table


def test_it_plays_on_from_shoe_to_shoe_as_each_shoes_record_does():
    table, deals = Table("downtown", 10_000, seed=5), random.Random(5)
    for _shoe in range(3):
        record = {"game": "casino", "rules": "downtown", "deal": int(deals.random() * (MAX_DEAL + 1)), "moves": []}
        before, nets = table.bankroll, []
        assert table.count == 0
        while (found := burncard.replay(record)).legal:
            table.bet(10, 0, 25)
            record["moves"] += ["bet 10 0 25", *play_out(table)]
            nets.append(table.last_net)
        assert (nets, table.bankroll - before) == ([each.net for each in found.rounds], found.net)


def test_the_count_is_the_methods_and_leaves_out_the_hole_card():
    counts = [dealt(**method).count for method in ({}, {"rounding": "truncate"}, {"system": "ko"})]
    assert counts == [-1, 0, -22]  # two tens, out of six decks
    assert dealt(tags="9:1 T:-1", start=0).count == -1


def test_the_side_count_moves_only_the_count_for_bets_and_indices_only_the_methods_move():
    table, side_counted, departed = Table("strip", 10**6, 2, system="hi-opt-1", ace_side_count=True), 0, 0
    plain = Table("strip", 10**6, 2, system="hi-opt-1", play="chart")
    for _round in range(300):
        assert table.count == plain.count == plain.bet_count
        side_counted += table.bet_count != table.count
        table.bet(10)
        plain.bet(10)
        while table.legal:
            departed += table.method_move != table.chart_move
            assert plain.method_move == table.chart_move
            plain.play(plain.chart_move)
            table.play(table.chart_move)
    assert min(side_counted, departed) > 0


def test_advice_prices_the_legal_moves_as_odds_does():
    table = dealt()
    odds = burncard.odds(table.hand, table.up, "strip")
    assert table.advice.best == odds.best
    assert table.advice.values == pytest.approx({move: getattr(odds, move) for move in table.legal})


def test_other_players_never_leave_the_script_their_turn():
    table = Table("strip", 10_000, seed=3, others=6)
    for _round in range(100):
        table.bet(10)
        while table.legal:
            assert table._game.decision()
            table.play(table.chart_move)
    assert table.rounds == 100
    with pytest.raises(BadInputError, match="only one box"):
        table.bet(10, 10)


@pytest.mark.parametrize(
    ("in_round", "ask", "cause"),
    [
        (False, lambda table: table.bet(2.5), "whole number"),
        (False, lambda table: table.bet(True), "whole number"),
        (False, lambda table: table.bet(-5), "takes a bet of"),
        (False, lambda table: table.bet(), "1 to 3 boxes"),
        (False, lambda table: table.bet(101), "only 100 chips"),
        (False, lambda table: table.play("hit"), "bet first"),
        (False, lambda table: table.hand, "No hand"),
        (False, lambda table: table.advice, "No hand"),
        (True, lambda table: table.bet(10), "Finish the hand"),
        (True, lambda table: table.play("insure"), "not on offer"),
        (True, lambda table: table.play("hti"), 'mean "hit"'),
        (True, lambda table: table.play(["hit"]), "unknown move"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(in_round, ask, cause):
    table = dealt() if in_round else Table("strip", 100)
    before = repr(table), table.legal, table.rounds
    with pytest.raises(BadInputError, match=cause):
        ask(table)
    assert (repr(table), table.legal, table.rounds) == before


def test_being_broke_waits_for_the_end_of_the_round_and_then_says_so():
    table = dealt(bankroll=10)
    assert (table.bankroll, table.broke, "double" in table.legal) == (0, False, False)
    while table.legal:
        table.play("Hit")
    assert (table.last_net, table.broke) == (-10, True)
    with pytest.raises(BadInputError, match="broke"):
        table.bet(1)


def test_a_whole_number_from_numpy_is_a_bet_and_a_ramp_is_not_passed_over():
    table = Table("strip", seed=1)
    table.bet(pytest.importorskip("numpy").int64(10))
    assert table.bankroll == 990
    with pytest.raises(TypeError, match="ramp"):
        Table(ramp="1:2")


def rows_shown(answer):
    return [[cell.text for cell in row] for row in ElementTree.fromstring(answer._repr_html_()).iter("tr")]


def test_a_notebook_shows_charts_and_indices_as_tables_and_text_as_text():
    chart = rows_shown(burncard.chart("strip"))
    assert chart[0] == ["hand", *"23456789TA"]
    assert ["hard 12", *"HHSSSHHHHH"] in chart
    text = "<script>alert(1)</script> & co"
    indices = rows_shown(replace(burncard.indices("strip", top=1), system=text))
    assert indices[1][:4] == ["hard 14", "T", "3", "surrender"]
    assert ["system", text] in indices
