"""Every module that is imported before the first frame is time that a phone spends on the loading screen."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
TABLES = ("scenes.casino.scene", "scenes.solitaire.scene", "scenes.table.scene")
DEEPER = (
    "counting.betting.counts",
    "counting.indices.search",
    "strategy.question",
    "training.rehearsal",
    "strategy.review",
    "solver",
    "scenes.coaching.chart",
    "scenes.counting.options",
    "scenes.help",
    "scenes.lab",
    "scenes.plan",
    "scenes.progress",
    "scenes.review",
    "scenes.setup.options",
    "scenes.setup.rules",
    "scenes.solitaire.deals",
    "scenes.solitaire.result",
    "scenes.tour",
    "scenes.train",
)
STARTING = """
import sys
from burncard.engine.rules import GameKind
from burncard.scenes.menu.arrival import arrive
from tests.support.driver import Driver

app = Driver().app
for table in (None, *GameKind):
    arrive(app, table)
    app.step(0, [])
    print(*(name.removeprefix("burncard.") for name in sys.modules))
"""


def test_the_menu_and_the_tables_open_without_the_screens_that_they_lead_to():
    started = subprocess.run([sys.executable, "-c", STARTING], cwd=ROOT, capture_output=True, text=True, check=True)
    menu, casino, solitaire = (set(line.split()) for line in started.stdout.splitlines()[-3:])
    paths = [ROOT / "game" / "burncard" / name.replace(".", "/") for name in DEEPER]
    assert [path for path in paths if not (path.is_dir() or path.with_suffix(".py").is_file())] == []
    assert menu.isdisjoint(TABLES)
    assert "scenes.solitaire.scene" not in casino
    assert solitaire.issuperset(TABLES)
    assert solitaire.intersection(DEEPER) == set()
