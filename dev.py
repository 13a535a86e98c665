#!/usr/bin/env python3
"""Play, test and build Burn Card from a checkout. Each command first makes or refreshes .venv."""

import hashlib
import os
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)
LONG_TRIALS = ("agreement", "margins", "monkey", "plan", "skill")  # many minutes each, so they run only when named


def run(program: Path, *arguments: str, cwd: Path | None = ROOT) -> int:
    process = subprocess.Popen([str(program), *arguments], cwd=cwd)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue  # the child got it too, and decides how to end


def module(name: str, *arguments: str, cwd: Path | None = ROOT) -> int:
    return run(PYTHON, "-m", name, *arguments, cwd=cwd)


def prepare(extra: str) -> None:
    """Install the project with this extra, unless .venv already has it as pyproject.toml now describes it."""
    import tomllib  # noqa: PLC0415 (an older Python must get as far as being told that it is too old)

    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    install = settings["project"], settings.get("tool", {}).get("hatch")
    wanted = hashlib.sha256(f"{ROOT} {install}".encode()).hexdigest()
    stamp = VENV / f"installed-{extra or 'game'}"
    if not PYTHON.exists():
        print("Making .venv", file=sys.stderr)
        try:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError, SystemExit):
            PYTHON.unlink(missing_ok=True)
            sys.exit("Could not make .venv. On Debian and Ubuntu, install python3-venv first.")
    for done in (stamp, VENV / "installed-dev"):
        if done.exists() and done.read_text() == wanted:
            return
    print("Installing packages into .venv", file=sys.stderr)
    if module("pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".[{extra}]" if extra else "."):
        sys.exit("Could not install the packages; pip's reason is above.")
    stamp.write_text(wanted)


def play(*arguments: str) -> int:
    """The languages are compiled first, so that a corrected .po file shows at once."""
    return module("tools.languages.compiling") or run(SCRIPTS / "burncard", *arguments, cwd=None)


def test(*arguments: str) -> int:
    chosen = ("-m", "not slow and not browser") if "--quick" in arguments else ()
    return module("pytest", "-n", "auto", *chosen, *(each for each in arguments if each != "--quick"))


def check(*arguments: str) -> int:
    if arguments:
        return refuse("check takes no arguments")
    results = [
        module("ruff", "check", "."),
        module("ruff", "format", "--check", "."),
        module("mypy"),
        run(SCRIPTS / "lint-imports"),
    ]
    return int(any(results))


def bench(*names: str) -> int:
    known = sorted(path.stem.removeprefix("bench_") for path in (ROOT / "tools" / "benchmarks").glob("bench_*.py"))
    for name in names:
        if name not in known:
            return refuse(f"there is no benchmark called {name!r}; choose from {', '.join(known)}")
    results = []
    for name in names or [each for each in known if each not in LONG_TRIALS]:
        print(f"\n== {name} ==", flush=True)
        results.append(run(PYTHON, "-c", f"from tools.benchmarks.bench_{name} import main; main()"))
    return int(any(results))


class Command(NamedTuple):
    summary: str
    extra: str
    run: Callable[..., int]


COMMANDS = {
    "play": Command("open the game; arguments go to `burncard`", "languages", play),
    "test": Command("run the tests, or with --quick only the fast ones; other arguments go to pytest", "dev", test),
    "web": Command("build the site; see `web --help`", "web", lambda *a: module("web.builder", *a, cwd=None)),
    "bench": Command(f"run the benchmarks named, or all but {', '.join(LONG_TRIALS)}", "dev", bench),
    "check": Command("run ruff, mypy and import-linter", "dev", check),
    "figures": Command("work out the presets' stored charts again", "", lambda *a: module("tools.figures", *a)),
    "ladder": Command("pick the ladder's puzzles again", "", lambda *a: module("tools.ladder", *a)),
    "languages": Command(
        "check the translations; see `languages --help`", "languages", lambda *a: module("tools.languages", *a)
    ),
    "screenshots": Command("render every screen at every size", "dev", lambda *a: module("tools.gallery", *a)),
}


def refuse(reason: str) -> int:
    print(f"dev.py: {reason}", file=sys.stderr)
    return 2


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] in ("-h", "--help"):
        print(f"usage: python dev.py COMMAND [ARGUMENT...]\n\n{__doc__}\n")
        for name, command in COMMANDS.items():
            print(f"  {name:<13}{command.summary}")
        return 0
    if sys.version_info < OLDEST_PYTHON:
        return refuse("Burn Card needs Python 3.11 or newer")
    name, *rest = arguments
    if name not in COMMANDS:
        return refuse(f"there is no command called {name!r}; choose from {', '.join(COMMANDS)}")
    prepare(COMMANDS[name].extra)
    return COMMANDS[name].run(*rest)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
