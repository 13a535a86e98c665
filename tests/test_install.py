"""Installed outside the checkout, from a wheel and from a git URL, the game runs with all its assets."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]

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
    for folder in ("game", "assets"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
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
def test_the_installed_game_runs_with_all_its_assets(source, project, tmp_path):
    target = tmp_path / "installed"
    run(sys.executable, "-m", "pip", "install", *NO_NETWORK, "--target", target, source(project))
    environment = os.environ | {"PYTHONPATH": str(target), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    package, assets, colours = run(sys.executable, "-c", PLAY, cwd=tmp_path, env=environment).splitlines()[:3]
    assert Path(package).is_relative_to(target)
    assert Path(assets).is_relative_to(target)
    assert assets_in(Path(assets)) == assets_in(ROOT / "assets")
    assert int(colours) > 20
    assert list(target.glob("*/burncard*")), "the command is missing"
    assert run(sys.executable, "-c", SCRIPT, cwd=tmp_path, env=environment) == "hit False\n"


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
