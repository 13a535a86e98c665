import gc
import itertools
import os
import sys

import pytest

from burncard.locale import use_language

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.update(LANG="C.UTF-8", LANGUAGE="en")  # a real window would speak the developer's language

# Containers often turn the bytecode cache off, and then each process that a test starts compiles the game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

gc.set_threshold(50_000)  # at the default of 700, a twentieth of the run goes on collecting

pytest_plugins = ["tests.support.unpainted"]

_homes = itertools.count()


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def scratch_home(tmp_path_factory, monkeypatch):
    """No test may touch the player's real saves. Few save anything, so the folder is left for the game to make."""
    monkeypatch.setenv("BURNCARD_HOME", str(tmp_path_factory.getbasetemp() / f"home-{next(_homes)}"))


@pytest.fixture(autouse=True)
def short_plans(monkeypatch):
    """A plan is sharp after a few million rounds, and not a hundred."""
    monkeypatch.setattr("burncard.planning.plan.MOST_ROUNDS", 4_000_000)
    monkeypatch.setattr("burncard.api.betting.RAMP_ROUNDS", 4_000_000)


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language(None)


def pytest_addoption(parser):
    parser.addoption("--language", help="reach each screen of the layout test in this language, and check only that")
