import json
from pathlib import Path

import pytest

from burncard.cli.main import main
from burncard.host.folder import FolderStorage, data_folder
from tests.profile.playing import CASINO, open_player, state, step
from tests.support.players import export_of

FORMAT_1 = Path(__file__).parents[1] / "profile" / "fixtures" / "format-1"
EXPORT = FORMAT_1 / "export.json"


@pytest.fixture
def burncard(capsys):
    def run(*words, status=0):
        assert main(list(map(str, words))) == status
        out, err = capsys.readouterr()
        if status:
            assert (out, err.count("\n")) == ("", 1)
        return err if status else out

    return run


def saved():
    return open_player(FolderStorage(data_folder()))


def files():
    return {path.name: path.read_bytes() for path in data_folder().glob("*")}


def test_progress_moves_to_another_device(burncard, tmp_path, monkeypatch):
    burncard("import", EXPORT)
    step(saved(), CASINO)
    mine = state(saved())
    burncard("export", tmp_path / "mine.json")
    monkeypatch.setenv("BURNCARD_HOME", str(tmp_path / "other"))
    burncard("import", tmp_path / "mine.json")
    assert json.loads(burncard("export")) | {"checksum": None} == mine


def test_the_file_that_an_import_names_takes_it_back(burncard):
    step(saved(), CASINO)
    mine = state(saved())
    burncard("import", json.loads(burncard("import", EXPORT, "--json"))["kept_aside"])
    assert state(saved()) == mine


def test_one_game_exports_as_a_record(burncard, tmp_path):
    burncard("import", EXPORT)
    listed = json.loads(burncard("export", "--list", "--json"))["games"]
    assert len(burncard("export", "--list").splitlines()) == len(listed) + 1
    burncard("export", "--game", listed[1]["number"], tmp_path / "game.json")
    assert json.loads(burncard("replay", tmp_path / "game.json", "--json"))["net"] == listed[1]["net"]
    assert json.loads(burncard("export", "--game", "Casino")) == saved().casino.game.record.to_json()
    assert f"from 1 to {len(listed)}" in burncard("export", "--game", 0, status=2)


def test_export_overwrites_only_when_told_to(burncard, tmp_path):
    assert "nothing is saved" in burncard("export", status=2)
    burncard("import", EXPORT)
    path = tmp_path / "taken.json"
    path.write_text("precious")
    assert "--force" in burncard("export", path, status=2)
    assert path.read_text() == "precious"
    burncard("export", path, "--force")
    assert path.read_text() == export_of(saved())
    for place in (tmp_path, tmp_path / "absent" / "save.json"):
        assert "cannot write" in burncard("export", place, status=2)


def test_a_dry_run_and_a_refused_file_change_nothing(burncard, tmp_path):
    step(saved(), CASINO)
    before = files()
    (tmp_path / "cut.json").write_text(EXPORT.read_text()[:900])
    assert "Chips: 959." in burncard("import", EXPORT, "--dry-run")
    assert "cut" in burncard("import", tmp_path / "cut.json", status=2)
    assert files() == before


def test_commands_stop_at_a_newer_save(burncard):
    FolderStorage(data_folder()).write("profile", '{"burncard_save": 99}')
    before = files()
    assert "newer release" in burncard("import", EXPORT, status=1)
    assert "newer release" in burncard("export", status=1)
    assert files() == before
