import pytest

import dev


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """What dev.py would run, in a checkout whose .venv exists but is empty."""
    (tmp_path / "pyproject.toml").write_text('[project]\ndependencies = ["a"]')
    (tmp_path / "python").touch()
    ran = []
    for name, value in {"ROOT": tmp_path, "VENV": tmp_path, "PYTHON": tmp_path / "python"}.items():
        monkeypatch.setattr(dev, name, value)
    monkeypatch.setattr(dev, "run", lambda program, *words, cwd=None: ran.append(" ".join(words)) or 0)
    return ran


def test_packages_are_installed_only_when_they_have_changed(commands):
    for words in (["test", "-k", "x"], ["test"], ["web"]):
        assert dev.main(words) == 0
    assert commands[0].endswith("-e .[dev]")
    assert commands[1:] == ["-m pytest -n auto -k x", "-m pytest -n auto", "-m web.builder"]
    (dev.ROOT / "pyproject.toml").write_text('[project]\ndependencies = ["b"]')
    dev.main(["play"])
    assert commands[4].endswith("-e .[languages]")
    assert commands[5] == "-m tools.languages.compiling"


@pytest.mark.parametrize("words", [["plya"], ["bench", "nothing"]])
def test_an_unknown_name_gets_one_line(commands, capsys, words):
    assert dev.main(words) == 2
    assert repr(words[-1]) in capsys.readouterr().err.splitlines()[-1]


def test_a_quick_run_leaves_out_the_slow_tests_and_the_browsers(commands):
    assert dev.main(["test", "--quick", "-x"]) == 0
    assert commands[-1] == "-m pytest -n auto -m not slow and not browser -x"
