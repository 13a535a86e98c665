import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from burncard.cli.main import main
from tests.cli.running import ROOT, SPLIT_ROUND, answer, complaint, output, record_file, started

FORMAT_1 = ROOT / "tests" / "profile" / "fixtures" / "format-1"
COMMANDS = "play casino solitaire odds chart indices compare replay review solve simulate plan export import"
LOST_ROUND = {"game": "casino", "cards": "TS TH 7S KH", "moves": ["bet 10 0 0", "stand"]}


@pytest.mark.parametrize("command", ["", *COMMANDS.split()])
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
        (["solve", "--rule", "deks=2"], 'did you mean "decks"?'),
        (["solve", "--rules", ""], "such as strip"),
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


@pytest.mark.slow
def test_only_opening_a_window_imports_pygame(tmp_path):
    file = str(record_file(tmp_path, SPLIT_ROUND))
    lines = [["--help"], ["replay", file], ["review", file], ["import", file], ["export"], ["chart"], ["solve"]]
    lines += [["odds", "T", "6", "--up", "T"], ["simulate", "--rounds", "5"]]
    script = (
        "import sys; from burncard.cli.main import main;"
        f"assert not any([main(words) for words in {lines}]); assert 'pygame' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.slow
def test_a_terminal_without_the_minus_sign_still_shows_a_loss():
    process = started("replay", "-", stdin=subprocess.PIPE, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    out, err = process.communicate(json.dumps(LOST_ROUND).encode("utf-16"))
    assert (process.returncode, err) == (0, b"")
    assert b"Net: -10" in out


@pytest.mark.slow
def test_a_closed_pipe_ends_quietly(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    process = started("replay", record_file(tmp_path, LOST_ROUND), stdout=writer)
    os.close(writer)
    assert process.communicate()[1] == b""
    assert process.returncode == 141


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 1)])
def test_on_windows_a_closed_pipe_is_an_invalid_argument(platform, status, monkeypatch, capsys):
    def write(*_):
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("burncard.cli.reports.print_json", write)
    assert main(["chart", "--json"]) == status
    assert bool(capsys.readouterr().err) == (status == 1)


def test_an_illegal_move_is_reported_in_a_sentence_but_solve_ignores_it(tmp_path, capsys):
    file = record_file(tmp_path, {**LOST_ROUND, "moves": ["bet 10 0 0", "split"]})
    for command in ("replay", "review"):
        line = complaint(capsys, command, file)
        assert line == "burncard: move 2 (split) is illegal: You can split only two cards of equal value.\n"
    file = record_file(tmp_path, {"game": "solitaire", "deal": 104, "moves": ["split"]})
    assert answer(capsys, "solve", file, "--positions", 10)["deal"] == 104


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.slow
def test_a_full_disk_gets_one_line(tmp_path):
    with Path("/dev/full").open("w") as full:
        process = started("replay", record_file(tmp_path, LOST_ROUND), stdout=full)
    assert process.communicate()[1] == b"burncard: cannot give the answer: No space left on device\n"
    assert process.returncode == 1


def test_ctrl_c_ends_quietly(monkeypatch, capsys):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("burncard.api.games.finish_with_bar", interrupt)
    assert main(["solve"]) == 130
    assert capsys.readouterr() == ("", "")


def with_streams(redirection, *words):
    script = f'"$0" -m burncard "$@" {redirection}'
    return subprocess.run(["sh", "-c", script, sys.executable, *words], cwd=ROOT, capture_output=True, text=True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")
@pytest.mark.slow
def test_a_closed_or_full_standard_error_changes_no_answer_and_no_status():
    done = with_streams("2>&-", "simulate", "--rounds", "50", "--json")
    assert (done.returncode, json.loads(done.stdout)["rounds"]) == (0, 50)
    for redirection in ("2>&-", "2>/dev/full"):
        done = with_streams(redirection, "chart", "--rules", "vegas")
        assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell")
@pytest.mark.slow
def test_an_answer_to_a_closed_standard_output_is_a_failure():
    done = with_streams(">&-", "chart")
    assert (done.returncode, done.stderr) == (1, "burncard: cannot give the answer: Bad file descriptor\n")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_exporting_to_a_full_disk_is_a_failure_and_to_a_bad_name_is_bad_input(tmp_path, capsys):
    output(capsys, "import", FORMAT_1 / "export.json")
    assert main(["export", "/dev/full"]) == 1
    assert capsys.readouterr().err == 'burncard: cannot write "/dev/full": No space left on device\n'
    for name in ("nul\0", "x" * 300):
        assert "cannot write" in complaint(capsys, "export", tmp_path / name)


@pytest.mark.parametrize("command", ["replay", "review", "solve", "import"])
def test_a_file_of_another_kind_is_named(command, tmp_path, capsys):
    assert "the history file" in complaint(capsys, command, FORMAT_1 / "history.json")
    printed = record_file(tmp_path, answer(capsys, "chart"))
    assert "printed with --json" in complaint(capsys, command, printed)
    for save in [] if command == "import" else ["export.json", "profile.json"]:
        assert "a whole save" in complaint(capsys, command, FORMAT_1 / save)


@pytest.mark.parametrize("command", ["replay", "import"])
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (dict.fromkeys(map(str, range(1_001))), "more than 1,000 keys"),
        ({"rules": dict.fromkeys(map(str, range(1_001)))}, "more than 1,000 keys"),
        ({"k" * 201: 1}, "limit of 200 characters"),
        *(({key: "x" * 10_001}, "limit of 10,000 characters") for key in ("cards", "game", "rules", "deal")),
        ({"cards": [""] * 10_002}, "limit of 10,000 characters"),
        ({"moves": ["x" * 10_001]}, "limit of 10,000 characters"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_record_past_a_limit_is_refused_unread(command, changes, cause, tmp_path, capsys):
    assert cause in complaint(capsys, command, record_file(tmp_path, {**LOST_ROUND, **changes}))
