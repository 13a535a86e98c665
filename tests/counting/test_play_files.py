"""Indices, charts and whole methods as files."""

import json
from dataclasses import replace

import pytest

from burncard.api.method import method_of
from burncard.counting.indices import Index, IndexChoices, OwnRow
from burncard.counting.method import EVERY_INDEX, Method
from burncard.counting.play_files import chart_csv, indices_csv, read_chart, read_indices
from burncard.counting.systems import HI_LO
from burncard.engine.errors import BadInputError
from burncard.engine.moves import DOUBLE, HIT, SPLIT, STAND
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.notation.spreadsheets import read_entries, spreadsheet_text
from burncard.profile.method_file import method_text, read_any_part, read_method

INDICES = (
    "hand,up,below,index,from_index\n16,T,hit,0,stand\n12,3,hit,2,stand\nTT,5,stand,5,split\nA8,6,stand,1,double\n"
)
CHART = """Hand;2;3;4;5;6;7;8;9;10;A
16;S;S;S;S;S;H;H;Sr;Sr;H
11;D;D;D;D;D;D;D;D;D;H
A7;S;D;D;D;D;S;S;H;H;H
88;P;P;P;P;P;P;P;P;P;P
"""
READ_INDICES = (
    Index("hard", 16, 10, 0, STAND, HIT),
    Index("hard", 12, 3, 2, STAND, HIT),
    Index("pair", 10, 5, 5, SPLIT, STAND),
    Index("soft", 19, 6, 1, DOUBLE, STAND),
)
READ_CHART = (
    OwnRow("hard", 16, "S S S S S H H Rh Rh H"),
    OwnRow("hard", 11, "Dh Dh Dh Dh Dh Dh Dh Dh Dh H"),
    OwnRow("soft", 18, "S Ds Ds Ds Ds S S H H H"),
    OwnRow("pair", 8, "P P P P P P P P P P"),
)
SAVED_AS = {
    "plain": str.encode,
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Unicode text": lambda text: text.replace(";", "\t").replace(",", "\t").encode("utf-16"),
    "under a title": lambda text: f"Mes écarts, 2026\n\n{text}\n\n".encode("cp1252"),
    "shouted": lambda text: text.upper().encode(),
}


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_a_sheet_reads_alike_however_it_was_saved(saved):
    assert read_indices(saved(INDICES), HI_LO, 6).indices == READ_INDICES
    assert read_chart(saved(CHART)) == READ_CHART


def test_a_list_may_name_the_dealers_card_with_the_hand_and_leave_the_other_move_unsaid():
    text = 'Hand;TC;Action\n16 vs 10;0+;S\nhard 12 v 3;+2;Stand\n"10,10 v 5";≥5;P\nA-8 v. 6;1,0;dbl\n'
    assert read_indices(text, HI_LO, 6).indices == READ_INDICES


def test_a_chart_may_come_in_parts_with_spans_and_gaps():
    ups = "2,3,4,5,6,7,8,9,T,A"
    rows = read_chart(f"Soft totals\n,{ups}\n20+,S,,,,,,,,,\nPairs,{ups}\n4,N,,,Y/N,,,,,,\nHard\n5-6,,,,,,,,,,R/H\n")
    assert rows == (
        *(OwnRow("soft", row, "S . . . . . . . . .") for row in (20, 21)),
        OwnRow("pair", 4, "- . . Ph . . . . . ."),
        *(OwnRow("hard", row, ". . . . . . . . . Rh") for row in (5, 6)),
    )
    splits = [finish(Method(cells=rows).chart(PRESETS[table])).pair[4][3] for table in ("strip", "classic")]
    assert splits == ["P", "-"]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("16,T,hit,1,stand", "row 6: an earlier row"),
        ("13,2,,-1,hit", "row 6: .* two moves"),
        ("13,2,hit,2.4,stand", "row 6: .* whole number"),
        ("13,2,hit,1,split", "row 6: only a pair"),
        ("77,T,hit,1,stand", "row 6: an index for a pair"),
        ("8-Aug,T,hit,1,split", 'row 6: "8-aug" is not a hand'),
        ("A,7,2,stand,1,double", "row 6 has more cells"),
    ],
)
def test_a_bad_index_names_its_row_and_cause(row, reason):
    with pytest.raises(BadInputError, match=reason):
        read_indices(INDICES + row, HI_LO, 6)


@pytest.mark.parametrize(
    ("row", "reason"),
    [("12;H;H;S;S;S;H;H;H;H", "one cell for each"), ("12" + ";X" * 10, "not hit"), ("15+" + ";S" * 10, "hard 16")],
)
def test_a_bad_row_of_a_chart_is_named(row, reason):
    with pytest.raises(BadInputError, match=f"row 6: .*{reason}"):
        read_chart(CHART + row)


def test_a_cell_in_the_windows_encoding_is_refused_with_its_row_and_the_cure():
    with pytest.raises(BadInputError, match=r"row 6: .*UTF-8"):
        read_indices(f"{INDICES}13,2,hit,–1,stand".encode("cp1252"), HI_LO, 6)
    with pytest.raises(BadInputError, match=r"row 6: .*UTF-8"):
        read_chart(f"{CHART}13–15{';S' * 10}".encode("cp1252"))


@pytest.mark.slow
@pytest.mark.parametrize("table", ["classic", "strip", "european"])
def test_what_is_written_is_read_back_as_the_same_play(table):
    rules = PRESETS[table]
    chart, indices = finish(EVERY_INDEX.chart(rules)), finish(EVERY_INDEX.indices(rules))
    files = {"chart": chart_csv(chart).encode(), "indices": indices_csv(indices, rules.insurance).encode()}
    assert finish(method_of(files).chart(rules)) == chart
    assert finish(method_of(files).indices(rules)) == indices


def test_a_file_insures_unless_it_says_never_and_holds_only_for_its_decks():
    strip, sheet = PRESETS["strip"], read_indices(INDICES, HI_LO, 6)
    method = Method(known=IndexChoices(sheets=(sheet,)))
    indices = finish(method.indices(strip))
    assert (indices.insurance, set(indices.plays)) == (3, set(READ_INDICES))
    never = indices_csv(replace(indices, insurance=None), True).encode()
    assert finish(method_of({"indices": never}).indices(strip)).insurance is None
    assert len(finish(method.indices(PRESETS["classic"])).plays) == 20


@pytest.mark.slow
def test_a_files_indices_for_moves_that_the_table_forbids_are_not_played():
    sheet = read_indices(f"{INDICES}14,T,hit,3,surrender\ninsurance,A,,3,insure", HI_LO, None)
    indices = finish(Method(known=IndexChoices(sheets=(sheet,))).indices(replace(PRESETS["downtown"], insurance=False)))
    assert (indices.insurance, set(indices.plays)) == (None, set(READ_INDICES))


def test_text_that_looks_like_a_formula_stays_text():
    places = ["=SUM(A1)", "+1", "-x", "@home", "'=quoted", 'O\'Hare, "the" one']
    text = spreadsheet_text([("place", "net"), *((place, -5) for place in places)])
    assert "\n'=SUM(A1),-5\n" in text
    assert [row["place"] for _, row in read_entries(text, {"place": (), "net": ()}, ["place", "net"])] == places


def test_a_whole_method_comes_back_from_its_file_and_flags_change_parts_of_it():
    counting = {
        "tags": "3-6:1 7:0.5 T:-1",
        "start": -4,
        "rounding": "round",
        "resolution": "half",
        "ace_side_count": True,
    }
    bets = {"ramp": "1:2,2:2x4", "sit_out_below": -2, "leave_below": -1, "walk": 8}
    method = method_of(counting | bets | {"indices": INDICES.encode(), "chart": CHART.encode()})
    assert read_method(method_text(method)) == method
    changed = method_of({"method": method_text(method).encode(), "walk": 0})
    assert changed == replace(method, bets=replace(method.bets, walk=0))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"burncard_method": 2}, "newer release"),
        ({"rounding": "up"}, "rounding"),
        ({"system": {"tags": "2:1 2:2"}}, "two tags"),
        ({"cells": [{"part": "soft", "row": 3, "codes": "H H H H H H H H H H"}]}, "no row"),
        ({"cells": [{"part": "hard", "row": 12, "codes": "P P P P P P P P P P"}]}, "only a pair"),
    ],
)
def test_a_spoilt_method_file_names_the_cause(change, reason):
    with pytest.raises(BadInputError, match=reason):
        read_method(json.dumps(json.loads(method_text(Method())) | change))


@pytest.mark.parametrize("opening", ["// mine\n", "```json\n"])
def test_a_method_with_something_before_it_is_not_taken_for_a_sheet(opening):
    with pytest.raises(BadInputError, match="not JSON"):
        read_any_part((opening + method_text(EVERY_INDEX)).encode(), HI_LO, 6)
