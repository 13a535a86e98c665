import json
import os
import signal
import sys

import pytest

from game.coach.simulation import BATCH_ROUNDS
from tests.cli.running import answer, complaint, output, started


def test_one_seed_gives_one_result_for_any_number_of_jobs(capsys):
    words = "simulate", "--rounds", 2 * BATCH_ROUNDS + 1, "--seed", 3, "--jobs"
    alone = answer(capsys, *words, 1)
    assert alone == answer(capsys, *words, 2)
    assert alone["rounds"] == sum(row["rounds"] for row in alone["by_count"]) == 2 * BATCH_ROUNDS + 1
    assert alone["average_bet"] == 5
    assert alone["win_per_100"] == pytest.approx(-5 * alone["house_edge_percent"])
    assert alone["standard_error_percent"] == pytest.approx(112 / alone["rounds"] ** 0.5, rel=0.05)


def test_a_counting_system_spreads_the_bets(capsys):
    report = output(capsys, "simulate", "--rounds", 500, "--seed", 1, "--system", "Hi Opt 2", "--unit", 10)
    assert "bets of 10 to 40 by Hi-Opt II" in report
    assert "Hi-Opt II true count" in report
    assert answer(capsys, "simulate", "--rounds", 500, "--seed", 1, "--system", "ko")["average_bet"] > 5


def test_one_round_has_no_standard_error(capsys):
    assert answer(capsys, "simulate", "--rounds", 1)["standard_error_percent"] is None
    assert "unknown from one shoe" in output(capsys, "simulate", "--rounds", 1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--rounds 0", "--rounds must be a whole number from 1"),
        ("--jobs 0", "--jobs must"),
        ("--seed x", "--seed must"),
        ("--system hilo", 'did you mean "hi-lo"?'),
        ("--spread 12 --unit 25", "limit of 200"),
        ("--bankroll nan", "bankroll must"),
    ],
)
def test_bad_options_are_named(words, cause, capsys):
    assert cause in complaint(capsys, "simulate", *words.split())


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_the_result_so_far(jobs):
    import termios

    terminal, its_end = os.openpty()
    termios.tcsetwinsize(its_end, (24, 80))
    process = started("simulate", "--rounds", "1e9", "--jobs", jobs, "--json", stderr=its_end, start_new_session=True)
    os.close(its_end)
    try:
        shown = b""
        while b"k/1.00G" not in shown:  # the progress bar has moved
            shown += os.read(terminal, 4096)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to the workers too
        result = json.loads(process.communicate(timeout=60)[0])
        assert b"Traceback" not in shown + os.read(terminal, 65536)
    finally:
        process.kill()
        os.close(terminal)
    assert (process.returncode, result["interrupted"]) == (130, True)
    assert BATCH_ROUNDS <= result["rounds"] < 10**9
