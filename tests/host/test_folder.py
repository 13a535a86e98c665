import errno
import os
from pathlib import Path

import pytest

from burncard.host.folder import FolderStorage, data_folder
from burncard.profile.keeper import SaveNotice
from burncard.profile.storage import StorageError
from tests.profile.killing import kill_during_saves
from tests.profile.playing import CASINO, SOLITAIRE, finish_game, open_player, state, step
from tests.support.players import history_of


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_folder_can_be_chosen(monkeypatch):
    monkeypatch.setenv("BURNCARD_HOME", "~/cards")
    assert data_folder() == Path.home() / "cards"
    monkeypatch.setenv("BURNCARD_HOME", "")
    assert data_folder().name == "burncard"


def test_texts_are_written_read_and_removed(tmp_path):
    storage = FolderStorage(tmp_path / "new" / "folder")
    assert storage.read("window") is None
    storage.write("window", "é\r\n")
    assert FolderStorage(storage.folder).read("window") == "é\r\n"
    storage.remove("window")
    storage.remove("window")
    assert files(storage.folder) == {}


def test_a_damaged_file_is_set_aside_byte_for_byte(tmp_path):
    step(open_player(FolderStorage(tmp_path)), SOLITAIRE)
    (tmp_path / "profile.json").write_bytes(bytes(range(256)))
    assert len(open_player(FolderStorage(tmp_path)).solitaire.game.moves) == 1
    assert [path.read_bytes() for path in tmp_path.glob("profile-damaged-*")] == [bytes(range(256))]


def test_a_save_that_an_editor_rewrote_is_not_damage(tmp_path):
    player = open_player(FolderStorage(tmp_path))
    finish_game(player, SOLITAIRE)
    for path in tmp_path.iterdir():
        path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-16"))
    reopened = open_player(FolderStorage(tmp_path))
    assert (state(reopened), reopened.archive.take_notices()) == (state(player), [])


@pytest.mark.parametrize(
    ("owner", "name", "number"),
    [(os, "fsync", errno.ENOSPC), (Path, "replace", errno.EROFS)],
    ids=["full", "read-only"],
)
def test_a_disk_that_refuses_keeps_the_old_save_whole(tmp_path, monkeypatch, owner, name, number):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    player = open_player(FolderStorage(tmp_path))
    step(player, CASINO)
    before = files(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, refuse)
        finish_game(player, SOLITAIRE)
    assert files(tmp_path) == before
    assert player.archive.take_notices() == [SaveNotice.NOT_SAVING]
    step(player, CASINO)
    assert state(open_player(FolderStorage(tmp_path))) == state(player)


def test_a_file_held_open_for_a_moment_is_still_saved(tmp_path, monkeypatch):
    def refuse_once(*_):
        monkeypatch.undo()
        raise PermissionError(errno.EACCES, "in use")

    monkeypatch.setattr(Path, "replace", refuse_once)
    FolderStorage(tmp_path).write("profile", "new")
    assert files(tmp_path) == {"profile.json": b"new"}


def test_a_folder_that_cannot_be_made_leaves_the_game_playable(tmp_path):
    (tmp_path / "file").write_text("")
    player = open_player(FolderStorage(tmp_path / "file" / "home"))
    finish_game(player, SOLITAIRE)
    assert (player.archive.take_notices(), len(history_of(player))) == ([SaveNotice.NOT_SAVING], 1)


def test_only_old_drafts_are_swept_away(tmp_path):
    for name in (".profile.json.00.draft", ".profile.json.01.draft", "notes.draft"):
        (tmp_path / name).write_text("")
        if "01" not in name:
            os.utime(tmp_path / name, (0, 0))
    FolderStorage(tmp_path).write("profile", "")
    assert set(files(tmp_path)) == {".profile.json.01.draft", "notes.draft", "profile.json"}


@pytest.mark.slow
def test_a_killed_game_reopens_at_the_last_move_or_the_one_before(tmp_path):
    found = kill_during_saves(tmp_path, 6)
    assert found["the last move"] + found["the move before"] == 6


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "history.json").mkdir()
    with pytest.raises(StorageError, match=r"history\.json: "):
        FolderStorage(tmp_path).read("history")
