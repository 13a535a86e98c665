"""Measures an earlier commit, taken from git's history, beside today's code.

The earlier commit is release 1.1, unless the environment variable BURNCARD_EARLIER names another.
"""

import ast
import inspect
import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
RELEASE = os.environ.get("BURNCARD_EARLIER", "15d8a79")
RELEASE_NAME = os.environ.get("BURNCARD_EARLIER", "1.1")


@contextmanager
def release_checkout():
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
        yield Path(folder)


def run_python(checkout, *arguments):
    """Run Python on one checkout's code, and return what it prints."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, {_source_root(checkout), checkout}))}
    return subprocess.check_output([sys.executable, *arguments], cwd=checkout, env=environment, text=True)


def against_release(measure, runs=3, earlier=None):
    """For each of `measure`'s figures, the lowest from the earlier commit and the lowest from today's code.

    `measure` returns a dictionary of times. Its source runs alone in new processes, which take turns so that both meet
    the same load, so it must make its own imports. It imports today's names, and each is looked for wherever the
    earlier commit defined it. Where a name or a call has changed since, `earlier` is the function to run there instead.
    """
    with release_checkout() as old:
        then = _script(earlier or measure, old)
        turns = [(_figures(then, old), _figures(_script(measure), ROOT)) for _ in range(runs)]
    return {name: tuple(min(turn[side][name] for turn in turns) for side in (0, 1)) for name in turns[0][0]}


def _figures(script, checkout):
    return json.loads(run_python(checkout, "-c", script).splitlines()[-1])


def _script(measure, checkout=None):
    tree = ast.parse(inspect.getsource(measure))
    source = ast.unparse(_ImportsOf(checkout).visit(tree) if checkout else tree)
    return f"import json\n{source}\nprint(json.dumps({measure.__name__}()))"


def _source_root(checkout):
    """Until 1.1 the package was the folder `game` itself."""
    return checkout / "game" if (checkout / "game" / "burncard").is_dir() else checkout


class _ImportsOf(ast.NodeTransformer):
    """Points each import from the game or its tests at the module that defines the name in another checkout."""

    def __init__(self, checkout):
        self._sources = {
            ".".join(path.relative_to(root).with_suffix("").parts): path.read_text(encoding="utf-8")
            for folder, root in (("game", _source_root(checkout)), ("tests", checkout))
            for path in sorted((checkout / folder).rglob("*.py"))
        }

    def visit_ImportFrom(self, node):
        if not node.module.startswith(("burncard.", "tests.")):
            return node
        return [ast.ImportFrom(self._home(alias.name, node.module), [alias], 0) for alias in node.names]

    def _home(self, name, today):
        definition = re.compile(rf"^((def|class) {name}\b|{name}(: .*)? = )", re.MULTILINE)
        homes = [module for module, source in self._sources.items() if definition.search(source)]
        if not homes:
            raise LookupError(f"{RELEASE_NAME} has no {name}: give against_release an `earlier` function")
        return max(homes, key=lambda home: len(set(home.split(".")) & set(today.split("."))))
