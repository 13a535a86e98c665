"""Installed outside the checkout, from a wheel and from a git URL, the game and the manual's examples work."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support.manual import COMMAND_LINE, PAGES, blocks, examples, game_links
from tools.languages.catalogues import TRANSLATED

ROOT = Path(__file__).resolve().parents[1]

pytestmark = pytest.mark.slow

# Runs the real command, and closes the window once a frame is up.
PLAY = """
import sys, pygame, burncard
from importlib.metadata import distribution
from burncard.host.desktop import DesktopHost
from burncard.ui.assets import ASSETS

def present(host):
    colours = {tuple(host.surface.get_at((x, y))) for x in range(0, 360, 3) for y in range(0, 390, 3)}
    print(burncard.__file__, ASSETS, len(colours), sep="\\n")
    pygame.event.post(pygame.Event(pygame.QUIT))

DesktopHost.present = present
sys.exit(distribution("burncard").entry_points["burncard"].load()(["solitaire", "--deal", "2"]))
"""

SCRIPT = """
import sys, burncard
best: str = burncard.odds("A 7", up="9", rules="strip").best
edge: str = burncard.chart().house_edge_percent
print(best, "pygame" in sys.modules)
"""
# Runs each command line that it is given, and then the examples of the manual's page for Python.
MANUAL = """
import doctest, shlex, sys, burncard
from burncard.cli import commands, main
from burncard import *

commands._open = lambda *_: 0
page, *lines = sys.argv[1:]
for line in lines:
    assert main.main(shlex.split(line, comments=True)[1:]) == 0, line
results = doctest.testfile(page, module_relative=False)
assert results.attempted and not results.failed
print(burncard.__file__)
"""
LINKS = """
import sys
from burncard.counting.lab import read_hand_link
from burncard.notation.links import read_link

assert sys.argv[1:]
for link in sys.argv[1:]:
    assert read_link(link) or read_hand_link(link), link
"""
NO_NETWORK = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile", "--disable-pip-version-check")


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def assets_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.*") if path.suffix not in (".py", ".pyc")}


@pytest.fixture
def project(tmp_path):
    """A copy of the working tree, so that what is not yet committed is tested too."""
    copy = tmp_path / "project"
    for folder in ("game", "assets", "tools/languages"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__", "*.mo"))
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, copy)
    return copy


def wheel(project):
    run(sys.executable, "-m", "build", "--no-isolation", project)  # by way of the source distribution
    return next((project / "dist").glob("*.whl"))


def git_url(project):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for words in (["init"], ["add", "."], [*identity, "commit", "-m", "Test"]):
        run("git", *words, cwd=project)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_game_runs_with_all_its_assets_beside_a_users_own_game_py(source, project, tmp_path):
    target = tmp_path / "installed"
    (tmp_path / "game.py").write_text("raise SystemExit('the game of the user was imported')")
    (tmp_path / "game.json").write_text(blocks(COMMAND_LINE, "json")[0])
    (tmp_path / "sessions.csv").write_text(blocks(COMMAND_LINE, "csv")[0])
    run(sys.executable, "-m", "pip", "install", *NO_NETWORK, "--target", target, source(project))
    environment = os.environ | {"PYTHONPATH": str(target), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    package, assets, colours = run(sys.executable, "-c", PLAY, cwd=tmp_path, env=environment).splitlines()[:3]
    assert Path(package).is_relative_to(target)
    assert Path(assets).is_relative_to(target)
    assert assets_in(Path(assets)) == assets_in(ROOT / "assets")
    assert int(colours) > 20
    assert {path.stem for path in Path(package).parent.glob("locale/*.mo")} == set(TRANSLATED)
    options = {"cwd": tmp_path, "env": environment}
    (command,) = target.glob("*/burncard*")
    assert run(command, "--version", **options) == run(sys.executable, "-m", "burncard", "--version", **options)
    assert "Net: +20" in run(sys.executable, "-m", "burncard", "replay", "game.json", **options)
    (tmp_path / "script.py").write_text(SCRIPT)
    assert run(sys.executable, "script.py", **options) == "hit False\n"
    run(sys.executable, "-c", LINKS, *game_links(), **options)
    # The command line's page goes first, and the others add only what it has not shown.
    lines = examples(COMMAND_LINE)
    lines += [line for page in PAGES for line in examples(page) if line not in lines]
    printed = run(sys.executable, "-c", MANUAL, ROOT / "docs" / "python.md", *lines, **options)
    assert Path(printed.splitlines()[-1]).is_relative_to(target)


def test_an_editable_install_gives_burncard_and_its_types(project, tmp_path):
    venv.create(tmp_path / "venv")
    (packages,) = (tmp_path / "venv").glob("**/site-packages")
    run(sys.executable, "-m", "pip", "install", *NO_NETWORK, "--target", packages, "--editable", project)
    python = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": ""}}
    assert run(python, "-c", SCRIPT, **options) == "hit False\n"
    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-executable", python, "-c", SCRIPT]
    errors = subprocess.run(mypy, capture_output=True, text=True, **options).stdout.splitlines()[:-1]
    assert len(errors) == 1, errors
    assert 'expression has type "float", variable has type "str"' in errors[0]
