import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import COMMANDS, main
from tests.cli.running import ROOT, SPLIT_ROUND, complaint, output, record_file, started

LOST_ROUND = {"game": "casino", "cards": "TS TH 7S KH", "moves": ["bet 10 0 0", "stand"]}


@pytest.mark.parametrize("command", ["", "casino", "solitaire", *(name.rstrip("_") for name in COMMANDS)])
def test_every_command_has_help_with_an_example(command, capsys):
    assert "example:\n  burncard" in output(capsys, *command.split(), "--help")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["replya"], 'unknown command "replya": did you mean "replay"?'),
        (["replay"], "required: FILE"),
        (["--json"], "required: COMMAND"),
        (["simulate", "--round", "5"], 'did you mean "--rounds"?'),
        (["simulate", "--rounds"], "expected one argument"),
        (["solve", "a.json", "--deal", "1"], "not allowed with"),
        (["solve", "--rule", "deks=2"], 'did you mean "decks"?'),
        (["solve", "--rules", ""], "choose from classic"),
        (["replay", "no\nsuch\x1b.json"], r'cannot read "no\nsuch\x1b.json"'),
        (["replay", "nul\0"], "cannot read"),
        (["replay", "."], "cannot read"),
        (["replay", "a", "\x07" * 5000], "unknown argument"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_bad_arguments_get_one_line(words, cause, capsys):
    message = complaint(capsys, *words)
    assert cause in message
    assert len(message) < 200


def test_only_opening_a_window_imports_pygame(tmp_path):
    file = str(record_file(tmp_path, SPLIT_ROUND))
    lines = [["--help"], ["replay", file], ["review", file], ["import", file], ["export"], ["chart"], ["solve"]]
    lines += [["odds", "T", "6", "--up", "T"], ["simulate", "--rounds", "5"]]
    script = (
        "import sys; from game.cli.main import main;"
        f"assert not any([main(words) for words in {lines}]); assert 'pygame' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_terminal_without_the_minus_sign_still_shows_a_loss():
    process = started("replay", "-", stdin=subprocess.PIPE, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    out, err = process.communicate(json.dumps(LOST_ROUND).encode("utf-16"))
    assert (process.returncode, err) == (0, b"")
    assert b"Net: -10" in out


def test_a_closed_pipe_ends_quietly(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    process = started("replay", record_file(tmp_path, LOST_ROUND), stdout=writer)
    os.close(writer)
    assert process.communicate()[1] == b""
    assert process.returncode == 141


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_gets_one_line(tmp_path):
    with Path("/dev/full").open("w") as full:
        process = started("replay", record_file(tmp_path, LOST_ROUND), stdout=full)
    assert process.communicate()[1] == b"burncard: [Errno 28] No space left on device\n"
    assert process.returncode == 1


def test_ctrl_c_ends_quietly(monkeypatch, capsys):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.cli.solve.finish_with_bar", interrupt)
    assert main(["solve"]) == 130
    assert capsys.readouterr() == ("", "")
