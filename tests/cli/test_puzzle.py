from datetime import date, datetime

import pytest

import burncard
from tests.cli.running import answer, complaint, output, record_file


@pytest.mark.parametrize("words", [[1], [200], ["--date", "2027-01-10"]])
def test_the_moves_replay_to_the_target(words, tmp_path, capsys):
    puzzle = answer(capsys, "puzzle", *words)
    file = record_file(tmp_path, {"game": "solitaire", "deal": puzzle["deal"], "moves": puzzle["moves"]})
    replayed = answer(capsys, "replay", file)
    assert (replayed["net"], len(replayed["rounds"])) == (puzzle["target"], puzzle["rounds"])
    assert replayed["rounds"][0]["dealer"][0] == puzzle["cards"][3]
    assert f"Target: +{puzzle['target']}\n" in output(capsys, "puzzle", *words)


def test_a_day_may_be_given_in_any_usual_form():
    forms = (" 2027-01-04 ", "20270104", date(2027, 1, 4), datetime(2027, 1, 4, 23, 59))
    assert {burncard.puzzle(date=form).date for form in forms} == {"2027-01-04"}
    assert date.today().isoformat() <= burncard.puzzle().date


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([0], "1 to 200"),
        ([201], "1 to 200"),
        (["--date", "2027-02-30"], "real day"),
        (["--date", "1/2/2027"], "year-month-day"),
        ([1, "--date", "2027-01-01"], "not both"),
    ],
)
def test_bad_input_names_its_cause(words, cause, capsys):
    assert cause in complaint(capsys, "puzzle", *words)
