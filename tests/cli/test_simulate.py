import json
import os
import re
import shutil
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from burncard.engine.errors import BadInputError
from burncard.simulation import simulator
from burncard.simulation.run import BATCH_ROUNDS
from tests.cli.running import ROOT, answer, complaint, output, started


@pytest.mark.slow
def test_one_seed_gives_one_result_for_any_number_of_jobs(capsys):
    words = "simulate", "--rounds", 2 * BATCH_ROUNDS + 1, "--seed", 3, "--jobs"
    alone = answer(capsys, *words, 1)
    assert alone == answer(capsys, *words, 2)
    assert alone["rounds"] == sum(row["rounds"] for row in alone["by_count"]) == 2 * BATCH_ROUNDS + 1
    assert alone["average_bet"] == 5
    assert alone["win_per_100"] == pytest.approx(-5 * alone["house_edge_percent"])
    assert alone["standard_error_percent"] == pytest.approx(112 / alone["rounds"] ** 0.5, rel=0.05)


@pytest.mark.slow
def test_a_counting_system_spreads_the_bets(capsys):
    report = output(capsys, "simulate", "--rounds", 500, "--seed", 1, "--system", "Hi Opt 2", "--unit", 10)
    assert "Hi-Opt II, no indices; bets of 10 to 40" in report
    assert "True count" in report
    assert answer(capsys, "simulate", "--rounds", 500, "--seed", 1, "--system", "ko")["average_bet"] > 5


def test_the_heading_has_only_the_bets_that_are_made(capsys):
    report = output(capsys, "simulate", "--rounds", 500, "--ramp", "1:3,2:2x4", "--sit-out-below", 1)
    assert "bets of 15 to 40 on up to 2 boxes" in report


def test_a_ramp_may_be_typed_loosely_and_start_below_zero(capsys):
    words = "simulate", "--rounds", 500, "--seed", 1, "--system", "ko", "--ramp"
    tidy = answer(capsys, *words, "-1:2,2:4")
    assert tidy == answer(capsys, *words, " +2 : 4; −1:2, ")
    assert tidy["spread"] == 4
    bets = [20 if row["count"] >= 2 else 10 if row["count"] >= -1 else 5 for row in tidy["by_count"]]
    assert (
        tidy["average_bet"] == sum(bet * row["rounds"] for bet, row in zip(bets, tidy["by_count"], strict=True)) / 500
    )


@pytest.mark.slow
def test_rounds_sat_out_are_dealt_all_the_same(capsys):
    words = "simulate", "--rounds", 2000, "--seed", 1, "--spread", "1-4", "--others", 2
    playing, sitting = answer(capsys, *words), answer(capsys, *words, "--sit-out-below", 1)
    for played, sat in zip(playing["by_count"], sitting["by_count"], strict=True):
        assert sat == (
            played if sat["count"] >= 1 else played | {"house_edge_percent": None, "standard_error_percent": None}
        )
    never = output(capsys, *words, "--sit-out-below", 99)
    assert "every round was sat out" in never and "under 0.1% with 1,000 chips" in never


def test_score_and_n0_follow_from_the_win_and_deviation(capsys):
    result = answer(
        capsys, "simulate", "--rounds", 5000, "--seed", 1, "--rule", "blackjack_pays=2:1", "--play", "indices"
    )
    ratio = result["win_per_100"] / 100 / (result["deviation_per_100"] / 10)
    assert (result["score"], result["n0"]) == pytest.approx((10**6 * ratio**2, ratio**-2))


def test_one_round_has_no_standard_error(capsys):
    assert answer(capsys, "simulate", "--rounds", 1)["standard_error_percent"] is None
    assert "unknown from one shoe" in output(capsys, "simulate", "--rounds", 1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--rounds 0", "--rounds must be a whole number from 1"),
        ("--jobs 0", "--jobs must"),
        ("--seed x", "--seed must"),
        ("--system hi-low", 'did you mean "hi-lo"?'),
        ("--ramp 1:12 --unit 25", "limit of 200"),
        ("--bankroll nan", "bankroll must"),
        ("--unit 5 --rule min_bet=10", "--unit must be a whole number from 10"),
        ("--spread 10-120", "must start from 1"),
        ("--ramp 1:2,3", "as in 1:2,2:4"),
        ("--ramp 1:2,1:4", "the count 1 twice"),
        ("--ramp 1:0", "the units in --ramp must"),
        ("--ramp 1:50", "limit of 200"),
        ("--others 5 --boxes 3", "7 boxes"),
        ("--play indexes", 'did you mean "indices"?'),
    ],
)
def test_bad_options_are_named(words, cause, capsys):
    assert cause in complaint(capsys, "simulate", *words.split())


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_the_result_so_far(jobs):
    import termios

    terminal, its_end = os.openpty()
    termios.tcsetwinsize(its_end, (24, 80))
    process = started("simulate", "--rounds", "1e9", "--jobs", jobs, "--json", stderr=its_end, start_new_session=True)
    os.close(its_end)
    try:
        shown = b""
        while not re.search(rb"[kM]/1.00G", shown):  # the progress bar has moved
            shown += os.read(terminal, 4096)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to the workers too
        result = json.loads(process.communicate(timeout=60)[0])
        assert b"Traceback" not in shown + os.read(terminal, 65536)
    finally:
        process.kill()
        os.close(terminal)
    assert (process.returncode, result["interrupted"]) == (130, True)
    assert BATCH_ROUNDS <= result["rounds"] < 10**9


def simulated_in(folder, **environment):
    """Run a short simulation that would be compiled, in a process whose imports look in this folder first."""
    program = """
import sys
from burncard.cli.main import main
from burncard.simulation import simulator
simulator.COMPILE_FROM = 100
sys.exit(main("simulate --rounds 100 --seed 1 --json".split()))
"""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT / "game")]), **environment}
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("failure", ["ModuleNotFoundError", "ImportError", "OSError", "AttributeError"])
def test_it_runs_with_a_missing_or_broken_numba_and_says_how_to_go_faster(failure, tmp_path, capsys):
    for name in ("numba", "numpy"):
        (tmp_path / f"{name}.py").write_text(f"raise {failure}")
    result, messages = simulated_in(tmp_path)
    assert result == answer(capsys, "simulate", "--rounds", 100, "--seed", 1)
    assert "pip install -U numba" in messages


@pytest.mark.slow
def test_it_compiles_where_neither_the_install_nor_the_home_can_be_written(tmp_path, capsys):
    shutil.copytree(ROOT / "game" / "burncard", tmp_path / "burncard", ignore=shutil.ignore_patterns("__pycache__"))
    blocked = tmp_path / "burncard" / "simulation" / "__pycache__"
    blocked.touch()  # nobody can make a folder where a file is, whereas an administrator can ignore permissions
    places = "HOME", "XDG_CACHE_HOME", "BURNCARD_HOME", "NUMBA_CACHE_DIR"
    found = simulated_in(tmp_path, **dict.fromkeys(places, str(blocked / "home")))
    assert found == (answer(capsys, "simulate", "--rounds", 100, "--seed", 1), "")


def test_windows_is_asked_for_no_more_processes_than_it_allows(monkeypatch, capsys):
    def workers(program, stints, jobs, compiled):
        raise BadInputError(f"{jobs} processes")

    monkeypatch.setattr(simulator, "_from_workers", workers)
    monkeypatch.setattr(simulator, "can_compile", lambda: True)
    for platform, most in (("win32", 61), ("linux", 128)):
        monkeypatch.setattr(simulator, "sys", SimpleNamespace(platform=platform))
        assert f"{most} processes" in complaint(capsys, "simulate", "--rounds", "1e10", "--jobs", 128)
