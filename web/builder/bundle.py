"""The code that a Pyodide page loads: the game's archive, and the runtime made smaller and quicker to start.

Bytecode takes the place of every source. Left to the browser, compiling is most of the wait at every start.
"""

import gzip
import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZIP_STORED

from web.builder.archive import GameArchive
from web.builder.files import BUILD, BuildError, Files, fingerprint, read_folder, under, unzipped, write_folder, zipped
from web.builder.library import needed

ZIPS = (".zip", ".apk", ".whl")

_LIBRARY = "python_stdlib.zip"
_MAIN = "assets/main.py"
_UNUSED_IN_PYGAME = re.compile(r"pygame/(docs|examples|tests)/|\.(ico|icns|pyi|build)$|_mac\.bmp|freesansbold")

_CACHE = BUILD / "bytecode"
_CACHE_ENTRIES = 8
_SCRIPT = Path(__file__).with_name("bytecode.js")


def bundle(archive: GameArchive, runtime: Path) -> tuple[Files, dict[str, object]]:
    """The files, each named by content, and what the page must know about them."""
    files = read_folder(runtime)
    details: dict[str, object] = {"pyodide": json.loads(files.pop("pyodide-lock.json"))["info"]}
    wheel_name = next(name for name in files if name.endswith(".whl"))
    wheel = {name: part for name, part in unzipped(files[wheel_name]).items() if not _UNUSED_IN_PYGAME.search(name)}
    game = unzipped(archive.content)
    library = needed(unzipped(files[_LIBRARY]), game | wheel)
    if _node():
        library = _with_bytecode_for_sources(library, runtime)
        wheel = _with_bytecode_for_sources(wheel, runtime)
        main = {_MAIN: game.pop(_MAIN)}  # it is run, not imported
        game = _with_bytecode_for_sources(game, runtime) | main
    else:
        print("With Node.js installed, this build would start sooner.", file=sys.stderr)
    details["archive"] = name = f"burncard-{fingerprint(game)}.apk"
    files |= {wheel_name: _packed(wheel), _LIBRARY: _packed(library)}
    return {name: _packed(game)} | under(f"runtime-{fingerprint(files)}", files), details


def _packed(files: Files) -> bytes:
    """A plain zip, gzipped whole, which packs many small members far better than the zip itself does.

    Its name does not end in .gz, since some hosts would then have the browser undo that before the page can.
    """
    return gzip.compress(zipped(files, ZIP_STORED), mtime=0)


def _node() -> str | None:
    """Playwright's Node.js, which is sure to be recent, or else the machine's."""
    playwright = importlib.util.find_spec("playwright")
    driver = str(Path(playwright.origin).with_name("driver")) if playwright and playwright.origin else ""
    return shutil.which("node", path=driver) or shutil.which("node")


def _with_bytecode_for_sources(files: Files, runtime: Path) -> Files:
    bytecode = {f"{name}c": code for name, code in _compiled(files, runtime).items()}
    return {name: content for name, content in files.items() if not name.endswith(".py")} | bytecode


def _compiled(files: Files, runtime: Path) -> Files:
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    compiler = {"script": _SCRIPT.read_bytes(), "runtime": (runtime / "pyodide.js").read_bytes()}
    cached = _CACHE / f"{fingerprint(sources | compiler)}.zip"
    _CACHE.mkdir(parents=True, exist_ok=True)
    if not cached.exists():
        _compile(sources, runtime, cached)
    os.utime(cached)
    for unused in sorted(_CACHE.glob("*.zip"), key=os.path.getmtime)[:-_CACHE_ENTRIES]:
        unused.unlink(missing_ok=True)
    return unzipped(cached.read_bytes())


def _compile(sources: Files, runtime: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        write_folder(Path(scratch), {"sources.zip": zipped(sources)})
        command = [str(_node()), str(_SCRIPT), str(runtime.resolve()), "sources.zip", "output.zip"]
        result = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
        if result.returncode:
            raise BuildError(f"compiling to bytecode failed: {' '.join(result.stderr.split())[-300:]}")
        (Path(scratch) / "output.zip").replace(target)
