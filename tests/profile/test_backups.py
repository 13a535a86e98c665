"""A backup is whole or is refused, and what is said to be kept aside is."""

import json

import pytest

from burncard.cli.main import main
from burncard.host.folder import FolderStorage, data_folder
from burncard.profile import replaced
from burncard.profile.storage import BackupError, StorageError
from burncard.scenes.setup.data import DataScene
from tests.profile.playing import CASINO, SOLITAIRE, open_player, play_games, state, step
from tests.support.driver import Driver
from tests.support.memory import MemoryStorage

NEWER_HISTORY = '{"burncard_save": 99, "history": []}'


class Flaky(MemoryStorage):
    unreadable = ""

    def read(self, key):
        if key == self.unreadable:
            raise StorageError("permission denied")
        return super().read(key)


def with_games(storage, first_deal=1):
    player = open_player(storage, first_deal=first_deal)
    play_games(player, SOLITAIRE, 2)
    return player


def other_save(first_deal=50):
    return with_games(MemoryStorage(), first_deal).export_text().encode()


@pytest.fixture(params=["unreadable", "newer"])
def spoiled(request):
    with_games(storage := Flaky())
    if request.param == "newer":
        storage.texts["history"] = NEWER_HISTORY
    else:
        storage.unreadable = "history"
    return storage


def test_without_its_history_progress_is_neither_exported_nor_replaced(spoiled):
    player, before = open_player(spoiled), dict(spoiled.texts)
    with pytest.raises(BackupError, match="history cannot be read"):
        player.archive.export_text()
    with pytest.raises(BackupError):
        player.archive.apply_import(player.archive.preview_import(other_save()))
    assert spoiled.texts == before


def test_the_screen_says_why(spoiled):
    driver = Driver(storage=spoiled)
    before = dict(spoiled.texts)
    driver.open(DataScene(driver.app))
    driver.tap(driver.find("export"))
    assert (driver.scene.title, driver.host.exported) == ("Nothing exported", {})
    driver.give_file(other_save())
    assert (driver.scene.title, spoiled.texts) == ("Nothing imported", before)


def test_unsaved_play_can_still_be_rescued_in_a_file_that_spares_the_history():
    with_games(storage := MemoryStorage())
    driver = Driver(storage=storage)
    storage.blocked = True
    step(driver.player, CASINO)
    driver.player.archive.take_notices()
    driver.open(DataScene(driver.app))
    driver.tap(driver.find("export"), "confirm")
    storage.blocked = False
    later = open_player(storage)
    later.archive.apply_import(later.archive.preview_import(*driver.host.exported.values()))
    assert (later.casino.game.moves, len(later.archive.history())) == (driver.player.casino.game.moves, 2)


def test_the_commands_fail_and_write_nothing(tmp_path, capsys):
    with_games(storage := FolderStorage(data_folder()))
    storage.write("history", NEWER_HISTORY)
    (tmp_path / "theirs.json").write_bytes(other_save())
    for words in (["export", tmp_path / "mine.json"], ["export", "--list"], ["import", tmp_path / "theirs.json"]):
        assert main(list(map(str, words))) == 1
        assert "newer release" in capsys.readouterr().err
    assert not (tmp_path / "mine.json").exists()
    assert storage.read("history") == NEWER_HISTORY
    assert main(["export", "--game", "casino"]) == 0


def test_the_desktop_keeps_copies_of_any_size(tmp_path, monkeypatch):
    monkeypatch.setattr(replaced, "MAX_CHARACTERS", 10)
    player = with_games(FolderStorage(tmp_path))
    mine = state(player)
    for first_deal in (50, 60):
        player.archive.apply_import(player.archive.preview_import(other_save(first_deal)))
    player.archive.apply_import(player.archive.kept_aside()[-1])
    assert state(player) == mine


def test_a_browser_says_before_it_makes_room_and_needs_none_for_the_same_file_twice(monkeypatch):
    monkeypatch.setattr(replaced, "MAX_CHARACTERS", 10)
    driver = Driver()
    mine = driver.player.casino.game.record
    for words in ("which is kept aside.", "no other progress for it to replace."):
        driver.give_file(other_save())
        assert driver.host.said[-1].endswith(words)
        driver.tap("confirm")
    assert [copy.content.casino.record for copy in driver.player.archive.kept_aside()] == [mine]
    driver.give_file(other_save(60))
    assert "deletes the oldest copy" in driver.host.said[-1]


def test_an_empty_profile_is_not_said_to_be_kept(tmp_path, capsys):
    (tmp_path / "theirs.json").write_bytes(other_save())
    assert main(["import", str(tmp_path / "theirs.json"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["kept_aside"] is None
    assert "kept" not in answer["summary"]
