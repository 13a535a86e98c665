"""Pyodide with pygame-ce, for the offline site and the single file: downloaded or compiled once, then cached."""

import hashlib
import http.client
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from web.builder.files import BUILD, WEB, BuildError, Files, write_folder

CACHE = BUILD / "runtime"
SOURCES = ("download", "compile")
DISTRIBUTION = "https://cdn.jsdelivr.net/pyodide/v0.29.5/full/"

# SHA-256. The first five are those of Pyodide 0.29.5's npm package; the wheel's is the one that its lock file gives.
PINNED = {
    "pyodide.js": "7f832a350240263d9946a9c3c877f7bcdab6c37d6dc65f72cd3be5905dca62dd",
    "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
    "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
    "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
    "pyodide-lock.json": "14d2c2dba101277999e17135e653d8f15389ad1437f53eae213bf0c3cdff723d",
    "pygame_ce-2.5.6.dev2-cp313-cp313-pyemscripten_2025_0_wasm32.whl": (
        "1348d8ae83ccedf47836dff3a96666262f8679df81d5d3383f353f2b6d0b172c"
    ),
}
_SILENCE_SECONDS = 10
_COMPILE_NEEDS = ("bash", "micromamba", "npm", "apt-get")


def cached(source: str | None = None) -> Path | None:
    """The folder of a whole, undamaged runtime from this source, or from either."""
    return next((CACHE / name for name in SOURCES if source in (None, name) and _is_whole(CACHE / name)), None)


def obtain(source: str | None = None) -> Path:
    if folder := cached(source):
        return folder
    folder = CACHE / (source or "download")
    if source == "compile":
        _compile(folder)
    else:
        download(os.environ.get("BURNCARD_RUNTIME_URL", DISTRIBUTION), folder)
    return folder


def _is_whole(folder: Path) -> bool:
    # A compiled wheel has no hash to pin.
    pinned = [name for name in PINNED if folder.name == "download" or not name.endswith(".whl")]
    return any(folder.glob("*.whl")) and all(
        (folder / name).is_file() and _sha256((folder / name).read_bytes()) == PINNED[name] for name in pinned
    )


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def download(base_url: str, folder: Path) -> None:
    """Nothing is kept unless every file matches its hash."""
    print(f"Downloading the runtime from {base_url}", flush=True)
    files: Files = {}
    for name, expected in PINNED.items():
        try:
            with urllib.request.urlopen(f"{base_url.rstrip('/')}/{name}", timeout=_SILENCE_SECONDS) as response:
                files[name] = response.read()
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise _download_failed(name, str(getattr(error, "reason", error))) from None
        if _sha256(files[name]) != expected:
            raise _download_failed(name, "it does not match its pinned hash")
    shutil.rmtree(folder, ignore_errors=True)
    write_folder(folder, files)


def _download_failed(name: str, reason: str) -> BuildError:
    return BuildError(f"could not download {name}: {reason}. To build the runtime here instead, add --runtime compile")


def _compile(folder: Path) -> None:
    if missing := [program for program in _COMPILE_NEEDS if not shutil.which(program)]:
        raise BuildError(f"--runtime compile needs Debian 12 with micromamba and npm; missing: {', '.join(missing)}")
    print("Compiling the runtime; this takes a few minutes, once", flush=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as work, tempfile.TemporaryDirectory(dir=folder.parent) as output:
        made = Path(output) / folder.name
        if subprocess.run(["bash", str(WEB / "compile-runtime.sh"), str(made), work], stdout=sys.stderr).returncode:
            raise BuildError("compiling the runtime failed; the reason is above")
        if not _is_whole(made):
            raise BuildError("the compiled runtime's Pyodide files do not match their pinned hashes")
        shutil.rmtree(folder, ignore_errors=True)
        made.rename(folder)
