"""The code that a Pyodide page loads."""

import json
from pathlib import Path

from web.builder.archive import Archive
from web.builder.files import Files, fingerprint, read_folder, under


def bundle(archive: Archive, runtime: Path) -> tuple[Files, dict[str, object]]:
    """The files, each named by content, and what the page must know about them."""
    files = read_folder(runtime)
    info = json.loads(files.pop("pyodide-lock.json"))["info"]
    return {archive.name: archive.content} | under(f"runtime-{fingerprint(files)}", files), {"pyodide": info}
