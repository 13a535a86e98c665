"""The desktop's runs, in real processes."""

import multiprocessing
import os
import subprocess
import sys
import time

import pytest

from burncard.simulation import simulator
from burncard.simulation.run import BATCH_ROUNDS, FIRST_ROUNDS
from burncard.simulation.simulator import BackgroundRun
from tests.cli.running import ROOT
from tests.simulation.test_simulation import program_of

pytestmark = pytest.mark.slow

A_GAME = """
import sys, time
from burncard.simulation.simulator import BackgroundRun
from tests.simulation.test_simulation import program_of

run = BackgroundRun(program_of())
while run.totals().rounds <= {rounds} and not run.failed:
    time.sleep(0.01)
print(run.failed, "numba" in sys.modules, flush=True)
sys.stdin.readline()
"""


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def a_game(rounds, *first_on_path):
    path = os.pathsep.join(map(str, [*first_on_path, ROOT / "game", ROOT]))
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", A_GAME.format(rounds=rounds)]
    return subprocess.Popen(command, env=os.environ | {"PYTHONPATH": path}, text=True, **pipes)


@pytest.fixture
def run():
    started = BackgroundRun(program_of())
    yield started
    started.stop()
    until(lambda: not multiprocessing.active_children())


def test_totals_keep_coming_until_the_run_is_stopped(run):
    until(lambda: run.totals().rounds > 20 * BATCH_ROUNDS)
    assert run.totals().rounds % BATCH_ROUNDS == FIRST_ROUNDS
    run.stop()
    until(lambda: not multiprocessing.active_children())
    assert run.totals().rounds > 20 * BATCH_ROUNDS and not run.failed


def test_a_run_rests_while_nobody_asks_for_its_totals(run, monkeypatch):
    until(lambda: run.totals().rounds > BATCH_ROUNDS)
    with monkeypatch.context() as patch:
        patch.setattr(simulator, "PAUSE_SECONDS", -1)  # so that no asking is recent enough
        time.sleep(0.5)
        seen = {run.totals().rounds for _ in range(10) if not time.sleep(0.1)}
    assert len(seen) <= 2  # a stint may have been under way
    until(lambda: run.totals().rounds > max(seen))


def test_a_run_says_when_its_worker_has_been_ended(run):
    until(lambda: run.totals().rounds)
    multiprocessing.active_children()[0].kill()
    until(lambda: run.totals().rounds and run.failed)


@pytest.mark.parametrize("killed", [False, True])
def test_the_game_never_loads_numba_and_its_workers_end_with_it(killed):
    with a_game(BATCH_ROUNDS) as game:
        assert game.stdout.readline().split() == ["False", "False"]
        if killed:
            game.kill()
        assert game.communicate(timeout=60) == ("", "")  # the workers hold these pipes too


def test_a_run_goes_on_uncompiled_with_a_broken_numba(tmp_path):
    (tmp_path / "numba.py").write_text("raise OSError")
    with a_game(BATCH_ROUNDS, tmp_path) as game:
        assert game.communicate(timeout=120) == ("False False\n", "")
