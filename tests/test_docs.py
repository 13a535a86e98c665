"""The manual's examples and links work as written."""

import json
import re
import shlex
from dataclasses import astuple
from importlib.util import find_spec

import pytest

import burncard
from burncard.cli.main import main
from burncard.engine.rules import PRESETS, RULES, Rules
from tests.support.manual import COMMAND_LINE, PAGES, ROOT, blocks, examples


@pytest.fixture(autouse=True)
def readers_folder(tmp_path, monkeypatch):
    """Holds the manual's record. Commands that would open a window get as far as that."""
    (tmp_path / "game.json").write_text(blocks(COMMAND_LINE, "json")[0])
    (tmp_path / "sessions.csv").write_text(blocks(COMMAND_LINE, "csv")[0])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("burncard.cli.commands._open", lambda *_: print("a window"))


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_a_pages_commands_work_in_order(page, capsys):
    for line in examples(page):
        status = main(shlex.split(line, comments=True)[1:])
        out, err = capsys.readouterr()
        assert (line, status, err) == (line, 0, "")
        assert json.loads(out) if "--json" in line else out


def test_replay_prints_what_the_manual_shows(capsys):
    main(["replay", "game.json"])
    assert capsys.readouterr().out == blocks(COMMAND_LINE, "text")[0]


@pytest.mark.parametrize(
    "line",
    [
        "replay game.json",
        "odds T 6 --up T",
        "chart",
        "review game.json",
        "solve --deal 1",
        "simulate --rounds 10",
        "plan",
        "journal sessions.csv",
        "indices --top 1",
        "compare six_deck six_deck_surrender",
    ],
)
def test_the_manual_names_every_json_key(line, capsys):
    main([*line.split(), "--json"])
    section = COMMAND_LINE.read_text("utf-8").split(f"\n## {line.split()[0]}\n")[1].split("\n## ")[0]
    assert [key for key in json.loads(capsys.readouterr().out) if f"`{key}`" not in section] == []


@pytest.mark.parametrize("page", [page for page in PAGES if page.parent.name != "dev"], ids=lambda page: page.name)
def test_every_burncard_name_that_a_page_shows_exists(page):
    names = re.findall(r"(?<![\w/.-])burncard\.(?!html\b)(\w+)", page.read_text("utf-8"))
    assert [name for name in names if not hasattr(burncard, name) and not find_spec(f"burncard.{name}")] == []


def test_the_table_of_presets_is_the_engines():
    page = (ROOT / "docs" / "rules.md").read_text("utf-8")
    assert [key for key in RULES if f"`{key}`" not in page] == []
    for name, rules in PRESETS.items():
        cells = [f"`{str(value).lower()}`" for value in (name, *rules.to_json().values())]
        assert f"| {' | '.join(cells[:12])} |" in page, name
        assert Rules(*astuple(rules)[:11]) == rules, "the table has no column for this preset's later rules"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_that_exist(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).is_file()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings_that_exist(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text("utf-8")):
        headings = re.findall(r"^#+ (.+)", (page.parent / (target or page.name)).read_text("utf-8"), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
