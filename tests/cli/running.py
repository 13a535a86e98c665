"""Running the burncard command, here or as a process of its own."""

import json
import subprocess
import sys
from pathlib import Path

from burncard.cli.main import main

ROOT = Path(__file__).parents[2]
SPLIT_ROUND = {"game": "casino", "cards": "8S 6D 8H TC 2D TH 9C 9D", "moves": ["bet 10 0 0", "split", "hit", "stand"]}


def output(capsys, *words):
    assert main([str(word) for word in words]) == 0
    out, err = capsys.readouterr()
    assert err == ""
    return out


def answer(capsys, *words):
    return json.loads(output(capsys, *words, "--json"))


def complaint(capsys, *words):
    assert main([str(word) for word in words]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert err.startswith("burncard: ")
    assert err.removesuffix("\n").isprintable()
    return err


def record_file(folder, record):
    path = folder / "record.json"
    path.write_text(json.dumps(record))
    return path


def started(*words, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-m", "burncard", *map(str, words)], cwd=ROOT, **{**pipes, **options})
