"""Building sites for tests."""

import os
from functools import cache
from pathlib import Path

import pytest

from web.builder import runtime
from web.builder.archive import game_files, pack
from web.builder.files import write_folder
from web.builder.site import offline_site

real_files = cache(game_files)


def missing(message):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(message)


def runtime_folder():
    how = "python dev.py web --offline (add --runtime compile if it cannot be downloaded)"
    return runtime.cached() or missing(f"The browser runtime is missing: run {how}")


def echo_files():
    return real_files() | {"main.py": Path(__file__).with_name("echo_main.py").read_bytes()}


def build_offline(folder, files, public_url=""):
    runtime = runtime_folder()
    write_folder(folder, offline_site(pack(files), runtime, public_url))
    return folder
