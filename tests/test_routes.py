"""The table of routes, and the ways of moving between screens."""

import ast
import inspect
import subprocess
import sys
from pathlib import Path

import pytest

from burncard.engine.rules import GameKind
from burncard.scenes.routes import Route
from tests.support.driver import Driver

ROOT = Path(__file__).parents[1]
TABLES = ("scenes.casino", "scenes.solitaire.scene", "scenes.table.scene")
DEEPER = (
    "profile.planner",
    "counting.index_search",
    "counting.lab",
    "training.rehearsal",
    "strategy.review",
    "solver",
    "scenes.chart",
    "scenes.counting.method",
    "scenes.help",
    "scenes.lab",
    "scenes.plan",
    "scenes.history",
    "scenes.statistics",
    "scenes.replays",
    "scenes.review",
    "scenes.setup.options",
    "scenes.setup.rules",
    "scenes.solitaire.deals",
    "scenes.solitaire.dialogs",
    "scenes.solitaire.european",
    "scenes.tour",
    "scenes.train",
)
STARTING = """
import sys
from burncard.engine.rules import GameKind
from burncard.scenes.menu.main import arrive
from tests.support.driver import Driver

app = Driver().app
for table in (None, *GameKind):
    arrive(app, table)
    app.step(0, [])
    print(*(name.removeprefix("burncard.") for name in sys.modules))
"""


@pytest.mark.slow
def test_the_menu_and_the_tables_open_without_the_screens_that_they_lead_to():
    """Every module that is imported before the first frame is time that a phone spends on the loading screen."""
    started = subprocess.run([sys.executable, "-c", STARTING], cwd=ROOT, capture_output=True, text=True, check=True)
    menu, casino, solitaire = (set(line.split()) for line in started.stdout.splitlines()[-3:])
    paths = [ROOT / "game" / "burncard" / name.replace(".", "/") for name in DEEPER]
    assert [path for path in paths if not (path.is_dir() or path.with_suffix(".py").is_file())] == []
    assert menu.isdisjoint(TABLES)
    assert "scenes.solitaire.scene" not in casino
    assert solitaire.issuperset(TABLES)
    assert solitaire.intersection(DEEPER) == set()


@pytest.mark.parametrize("route", Route, ids=lambda route: route.name)
def test_every_route_leads_to_something_that_takes_the_shell(route):
    assert next(iter(inspect.signature(route.load()).parameters)) == "shell"


def uses_of_routes(source):
    """(route, the arguments after the shell, the keywords) for each call that names a route."""
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        words = [ast.unparse(each) for each in (call.func, *call.args)]
        for place, word in enumerate(words):
            before = words[place - 1].rpartition(".")[2] if place else "called"
            if word.removeprefix("Route.") in Route.__members__ and before in ("called", "open", "opener", "switch_to"):
                given = words[place + 1 :] if place else words[2:]
                yield Route[word.removeprefix("Route.")], given, {each.arg: None for each in call.keywords}


@pytest.mark.slow
def test_every_use_of_a_route_gives_the_arguments_that_it_takes():
    """mypy cannot see through a route, so this stands in for it."""
    sources = [path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py")]
    uses = [use for source in sources if "Route." in source for use in uses_of_routes(source)]
    assert uses
    for route, given, named in uses:
        inspect.signature(route.load()).bind("shell", *given, **named)


def test_going_back_to_a_route_closes_whatever_lies_over_it():
    app = Driver().app
    app.open(Route.OPTIONS)
    options = app.scene
    app.open(Route.KEYS)
    app.open(Route.HELP, GameKind.CASINO)
    app.back_to(Route.OPTIONS)
    assert app.scenes[1:] == [options]
    app.back_to(Route.KEYS)
    assert [type(scene) for scene in app.scenes] == [Route.MENU.load()]


def test_replacing_the_top_scene_leaves_those_beneath():
    app = Driver().app
    app.open(Route.OPTIONS)
    app.replace(keys := Route.KEYS(app))
    assert [type(scene) for scene in app.scenes] == [Route.MENU.load(), type(keys)]
