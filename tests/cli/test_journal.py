import math
from statistics import NormalDist

import pytest

import burncard
from tests.cli.running import answer, complaint, output

pytestmark = pytest.mark.slow

FLAGS = "--ramp", "1:4,3:8", "--unit", 10, "--rounds", 300_000, "--rounds-per-hour", 60
LOG = "date,rules,hours,hands,result\n01/03/2026,6D S17 DAS,2,,-175\n08/03/2026,2D H17 DAS,9,310,420\n"


@pytest.fixture
def log(tmp_path):
    (tmp_path / "log.csv").write_text(LOG)
    return tmp_path / "log.csv"


def test_the_log_is_set_against_the_plan_of_the_same_flags(log, capsys):
    plan = answer(capsys, "plan", "--rules", "strip", *FLAGS)
    journal = answer(capsys, "journal", log, "--dates", "dmy", "--rules", "strip", *FLAGS)
    expected, deviation = 4.3 * plan["win_per_100"], math.sqrt(4.3) * plan["deviation_per_100"]
    figures = [journal[key] for key in ("sessions", "result", "expected", "deviation", "percentile")]
    assert figures == pytest.approx(
        [2, 245, expected, deviation, 100 * NormalDist(expected, deviation).cdf(245)], abs=0.02
    )


def test_each_row_has_its_own_table_and_the_csv_keeps_what_was_expected(log, capsys):
    words = *FLAGS, "--rule", "penetration=0.6"
    first, second = (answer(capsys, "plan", "--rules", table, *words) for table in ("6D S17 DAS", "2D H17 DAS"))
    kept = burncard.journal(output(capsys, "journal", log, "--dates", "dmy", "--csv", *words).encode())
    assert kept.expected == pytest.approx(1.2 * first["win_per_100"] + 3.1 * second["win_per_100"], abs=0.02)
    assert (kept.kept_expectations, kept.plans) == (2, [])


def test_doubts_name_the_row_and_the_flag_that_settles_them(log, capsys):
    assert "--dates dmy or mdy" in complaint(capsys, "journal", log)
    log.write_text(LOG.replace("2D H17 DAS", "by the bar"))
    said = complaint(capsys, "journal", log, "--dates", "mdy")
    assert "row 3" in said and "--rules" in said


def test_a_unit_that_the_plan_chose_gives_no_verdict_and_is_not_kept(log):
    journal = burncard.journal(log, dates="dmy", rounds=300_000)
    assert (journal.result, journal.within_luck, "--unit" in journal.verdict) == (245, None, True)
    assert [entry.deviation for entry in journal.entries] == [0, 0]
