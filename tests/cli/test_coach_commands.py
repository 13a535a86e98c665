"""burncard odds, chart and review."""

import json
import shlex
from pathlib import Path

import pytest

from burncard.cli.main import main

DATA = Path(__file__).parents[1] / "data"
CASES = json.loads((DATA / "ev_cases.json").read_text())["cases"]
CLASSIC = json.loads((DATA / "house_edges.json").read_text())["games"][0]


@pytest.fixture
def output(capsys):
    def run(line):
        assert main(shlex.split(line)) == 0
        printed = capsys.readouterr()
        assert not printed.err
        return json.loads(printed.out) if "--json" in line else printed.out

    return run


@pytest.fixture
def record(tmp_path):
    def write(*moves):
        path = tmp_path / "game.json"
        path.write_text(json.dumps({"game": "casino", "cards": "TS 4D 2H TC TH 6S 6D 5C", "moves": moves}))
        return shlex.quote(str(path))

    return write


@pytest.mark.parametrize("case", CASES[::40])
def test_odds_give_the_reference_values(output, case):
    rules = " ".join(f"--rule {key}={value}" for key, value in case["rules"].items())
    unseen = ",".join(map(str, case["unseen"]))
    odds = output(f"odds {' '.join(case['player'])} --up {case['up']} --unseen {unseen} {rules} --json")
    assert {move: odds[move] for move in case["ev"]} == pytest.approx(case["ev"], abs=1e-9)
    assert odds[odds["best"]] == pytest.approx(max(value for value in case["ev"].values() if value is not None))


@pytest.mark.parametrize(
    "line",
    [
        "odds 10h,6♠ --up k --seen 5 --seen 5d",
        "odds --seen '5 5' Q 6 --up T",
        "odds 'T 6' --up T --unseen 4,4,4,4,2,3,4,4,4,14",
    ],
)
def test_one_decision_may_be_written_in_many_ways(output, line):
    assert output(f"{line} --json") == output("odds T 6 --up T --seen 5,5 --json") != output("odds T 6 --up T --json")


def test_odds_table(output):
    lines = output("odds 8 8 --up A").splitlines()
    assert lines[0] == "8 8 (hard 16) against A"
    assert [line.split()[0] for line in lines[4:8]] == ["split", "hit", "stand", "double"]
    assert lines[4].endswith("best, chart")
    assert lines[-1] == "Insurance, per chip insured: −0.0204"  # 3 × 16 / 49 − 1


def test_a_nearly_empty_shoe_is_marked(output):
    line = "odds 2 2 --up 2 --unseen 1,0,0,0,0,0,0,0,0,0"
    assert "estimates" in output(line)
    assert output(f"{line} --json")["estimate"]


def test_21_can_only_stand(output):
    odds = output("odds A K --up 9 --json")
    assert (odds["stand"], odds["hit"], odds["double"], odds["best"]) == (1.5, None, None, "stand")


def test_chart(output):
    chart = output("chart --json")
    assert chart["chart"] == CLASSIC["chart"]
    assert chart["house_edge_percent"] == pytest.approx(CLASSIC["house_edge_percent"], abs=1e-6)
    table = [" ".join(line.split()) for line in output("chart").splitlines()]
    assert {f"16 {CLASSIC['chart']['hard']['16']}", f"7,7 {CLASSIC['chart']['pair']['7']}"} < set(table)
    assert "Rs Surrender, else stand" in table
    assert table[-1].startswith("House edge: 0.087% with best play, 0.115% by this chart")


def test_review_is_against_exact_play_unless_asked(output, record):
    path = record("bet 10 0 0", "stand")
    exactly, by_chart = output(f"review {path} --json"), output(f"review {path} --standard chart --json")
    (decision,) = exactly["decisions"]
    assert (decision["move"], decision["best"], exactly["net"]) == ("stand", "hit", 10)
    assert exactly["mistakes"] == decision["cost"] > by_chart["mistakes"] == 0
    assert exactly["net"] == pytest.approx(exactly["expected"] + exactly["luck"] - exactly["mistakes"])


def test_review_lists_the_dearest_mistake_first(output, record):
    lines = output(f"review {record('bet 10 0 0', 'stand', 'bet 10 0 0', 'surrender')}").splitlines()
    assert [line.split()[5:7] for line in lines[5:7]] == [["surrender", "double"], ["stand", "hit"]]
    assert ["Net", "+5.00"] in [line.split() for line in lines]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odds T --up 5", "at least two cards"),
        ("odds T 6 9 --up 5", "bust with 25"),
        ("odds T 6", "--up"),
        ("odds T 6 --up '5 5'", "one card"),
        ("odds T 6 --up ''", "one card"),
        ("odds T X --up 5", "not a card"),
        ("odds 5S 6 --up 5s", "copies of 5S"),
        ("odds 5 5 --up 5 --seen '5 5'", "copies of 5"),
        ("odds T 6 --up 5 --unseen 1,2,3", "ten counts"),
        ("odds T 6 --up 5 --unseen 1,1,1,1,1,1,1,1,1,-1", "count of T"),
        ("odds T 6 --up 5 --unseen 1,1.5,1,1,1,1,1,1,1,1", "count of 2"),
        ("odds T 6 --up 5 --unseen nan,1,1,1,1,1,1,1,1,1", "count of A"),
        ("odds T 6 --up 5 --unseen 4,4,4,4,4,3,4,4,4,15", "copies of 5"),
        ("odds T 6 --up 5 --unseen 0,0,0,0,0,0,0,0,0,0", "No cards"),
        ("odds T 6 --up A --unseen 0,0,0,0,0,0,0,0,0,9", "blackjack"),
        ("odds T 6 --up 5 --seen 2 --unseen 1,1,1,1,1,1,1,1,1,1", "not both"),
        ("chart --rule decks=9", "decks"),
        ("chart --rules vegas", "vegas"),
        ("review RECORD --standard perfect", "perfect"),
        ("review RECORD", "move 2 (split)"),
        ("review RECORD.missing", "cannot read"),
    ],
)
def test_bad_input_gets_one_line(capsys, record, line, cause):
    assert main(shlex.split(line.replace("RECORD", record("bet 10 0 0", "split")))) == 2
    printed = capsys.readouterr()
    assert not printed.out
    assert printed.err.count("\n") == 1
    assert cause in printed.err
