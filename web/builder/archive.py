"""The game's archive, packed by pygbag. Its runtime plays it as it is, and bundle.py compiles it for Pyodide."""

import ast
import io
import subprocess
import sys
import tempfile
import tokenize
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from web.builder.art import fonts
from web.builder.files import (
    ROOT,
    WEB,
    BuildError,
    Files,
    fingerprint,
    read_folder,
    under,
    unzipped,
    write_folder,
    zipped,
)

DESKTOP_ONLY = (
    "api/",
    "cli/",
    "simulation/compiled.py",
    "simulation/simulator.py",
    "py.typed",
    "__main__.py",
    "host/desktop",
    "host/folder.py",
)
_PYGBAG_SECONDS = 120


class GameArchive(NamedTuple):
    """The packed game, under a name that changes with its content."""

    name: str
    content: bytes
    loader: str  # the HTML that starts it on pygbag's runtime


def browser_sources() -> Files:
    sources = read_folder(ROOT / "game" / "burncard", ".py", ".json")
    kept = {name: content for name, content in sources.items() if not name.startswith(DESKTOP_ONLY)}
    return {"main.py": (WEB / "main.py").read_bytes()} | under("burncard", kept)


def game_files() -> Files:
    assets = read_folder(ROOT / "assets", ".svg", ".ogg", ".png", ".json") | under("fonts", fonts())
    sources = browser_sources()
    sources |= {name: without_prose(text) for name, text in sources.items() if fnmatch(name, "burncard/*.py")}
    return sources | under("burncard/assets", assets) | {"LICENSE": (ROOT / "LICENSE").read_bytes()}


def without_prose(source: bytes) -> bytes:
    """Without comments or docstrings, but with every line at its number, so that a traceback fits the repository.

    A dot stands for each docstring, since a dataclass that has none spends time making one.
    """
    lines = source.decode().split("\n")
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef)) and ast.get_docstring(node):
            text = node.body[0]
            rows = slice(text.lineno - 1, text.end_lineno)
            lines[rows] = [lines[rows][0][: text.col_offset] + '"."', *("" for _ in lines[rows][1:])]
    return "\n".join(lines).encode()


def pack(files: Files) -> GameArchive:
    stem = f"burncard-{fingerprint(files)}"  # pygbag names the archive after its folder
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch) / stem
        write_folder(stage, files)
        (stage.parent / "icon.png").touch()  # or pygbag would try for ever to download its own
        _run_pygbag(stage)
        packed = unzipped((stage / "build" / "web" / f"{stem}.apk").read_bytes())
        loader = (stage / "build" / "web" / "index.html").read_text(encoding="utf-8")
    if changed := sorted(name for name, content in files.items() if packed.get(f"assets/{name}") != content):
        raise BuildError(f"pygbag left out or rewrote {changed[0]}; it does that if black is installed beside it")
    return GameArchive(f"{stem}.apk", zipped(packed), loader)  # zipped again, without the time of day


def _run_pygbag(stage: Path) -> None:
    template = WEB / "page" / "pygbag.html"
    options = ["--build", "--no_opt", "--template", str(template), "--icon", "icon.png"]
    command = [sys.executable, "-m", "pygbag", *options, stage.name]
    try:
        subprocess.run(command, cwd=stage.parent, capture_output=True, check=True, timeout=_PYGBAG_SECONDS)
    except subprocess.TimeoutExpired:
        raise BuildError(f"pygbag did not finish in {_PYGBAG_SECONDS} seconds") from None
    except subprocess.CalledProcessError as error:
        last_line = (error.stderr or error.stdout).decode(errors="replace").strip().rpartition("\n")[2]
        raise BuildError(f"pygbag failed: {last_line}") from None
