"""Measures release 1.0, taken from git's history, beside today's code."""

import inspect
import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
RELEASE = "6d6be56"


@contextmanager
def release_checkout():
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
        yield Path(folder)


def against_release(measure, runs=3):
    """For each of `measure`'s figures, the lowest from 1.0 and the lowest from today's code.

    `measure` returns a dictionary of times. Its source runs alone in new processes, which take turns so that both meet
    the same load. So it must make its own imports, under names that 1.0 had.
    """
    script = f"import json\n{inspect.getsource(measure)}\nprint(json.dumps({measure.__name__}()))"
    with release_checkout() as old:
        turns = [(_run(script, old), _run(script, ROOT)) for _ in range(runs)]
    return {name: tuple(min(turn[side][name] for turn in turns) for side in (0, 1)) for name in turns[0][0]}


def _run(script, root):
    env = {**os.environ, "PYTHONPATH": str(root)}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=root, env=env, text=True)
    return json.loads(printed.splitlines()[-1])
