"""Installed outside the checkout, from a wheel and from a git URL, the game runs with all its assets."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]

# Runs the real command, and closes the window once a frame is up.
PLAY = """
import sys, pygame, game
from importlib.metadata import distribution
from game.host.desktop import DesktopHost
from game.ui.assets import ASSETS

def present(host):
    colours = {tuple(host.surface.get_at((x, y))) for x in range(0, 360, 3) for y in range(0, 390, 3)}
    print(game.__file__, ASSETS, len(colours), sep="\\n")
    pygame.event.post(pygame.Event(pygame.QUIT))

DesktopHost.present = present
sys.exit(distribution("burncard").entry_points["burncard"].load()(["solitaire", "--deal", "2"]))
"""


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
    no_network = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile", "--disable-pip-version-check")
    run(sys.executable, "-m", "pip", "install", *no_network, "--target", target, source(project))
    environment = os.environ | {"PYTHONPATH": str(target), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    package, assets, colours = run(sys.executable, "-c", PLAY, cwd=tmp_path, env=environment).splitlines()[:3]
    assert Path(package).is_relative_to(target)
    assert Path(assets).is_relative_to(target)
    assert assets_in(Path(assets)) == assets_in(ROOT / "assets")
    assert int(colours) > 20
    assert list(target.glob("*/burncard*")), "the command is missing"
