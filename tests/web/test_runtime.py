"""Downloading the runtime, from a local server standing in for the CDN."""

import hashlib
import json

import pytest

from tests.browser.server import Server
from tests.browser.sites import runtime_folder
from web.builder import runtime
from web.builder.__main__ import main
from web.builder.files import read_folder, write_folder

FILES = {name: f"the content of {name}".encode() for name in runtime.PINNED}


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    write_folder(tmp_path / "mirror", FILES)
    monkeypatch.setattr(runtime, "PINNED", {name: hashlib.sha256(FILES[name]).hexdigest() for name in FILES})
    monkeypatch.setattr(runtime, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server(tmp_path / "mirror") as server:
        monkeypatch.setenv("BURNCARD_RUNTIME_URL", server.url)
        yield server


def test_it_is_downloaded_once_and_again_if_damaged(mirror):
    folder = runtime.obtain()
    assert read_folder(folder) == FILES
    assert runtime.obtain() == folder
    assert len(mirror.requests) == len(FILES)
    (folder / "pyodide.asm.wasm").write_bytes(b"damaged")
    assert read_folder(runtime.obtain()) == FILES


@pytest.mark.parametrize("fault", ["missing", "cut short", "dropped", "stalled", "altered"])
def test_a_failed_download_keeps_nothing_and_names_the_way_out(mirror, tmp_path, monkeypatch, capsys, fault):
    if fault == "altered":
        (mirror.folder / "python_stdlib.zip").write_bytes(b"something else")
    else:
        mirror.faults["*.zip"] = fault
    if fault == "stalled":
        monkeypatch.setattr(runtime, "_SILENCE_SECONDS", 1)
        mirror.faults["*"] = fault
    assert main(["--offline", "--out", str(tmp_path / "out")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "could not download" in line
    assert "--runtime compile" in line
    assert len(mirror.requests) == len(set(mirror.requests)), "it tried again instead of saying so at once"
    assert not runtime.CACHE.exists()
    assert not (tmp_path / "out").exists()


def test_compiling_names_the_tools_that_it_lacks(mirror, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["--offline", "--runtime", "compile"]) == 1
    assert "missing: bash, micromamba" in capsys.readouterr().err


def test_the_pinned_wheel_is_the_one_in_pyodides_lock_file():
    wheel = json.loads((runtime_folder() / "pyodide-lock.json").read_bytes())["packages"]["pygame-ce"]
    assert runtime.PINNED[wheel["file_name"]] == wheel["sha256"]
    assert wheel["depends"] == []
