"""Storage that is blocked, full, damaged, from the future, or shared with another window."""

import json
import random

import pytest

from burncard.engine.errors import IllegalMoveError
from burncard.engine.moves import Action
from burncard.presentation import saves
from burncard.profile import savefile
from tests.profile.playing import CASINO, SOLITAIRE, finish_game, finish_round, open_player, play_games, state, step
from tests.support.memory import MemoryStorage


@pytest.fixture
def storage():
    """Holds a finished game, and a hand in play."""
    storage = MemoryStorage()
    player = open_player(storage)
    finish_game(player, CASINO)
    step(player, SOLITAIRE)
    return storage


def set_aside(storage):
    return sorted(text for key, text in storage.texts.items() if "damaged" in key)


@pytest.mark.parametrize("fault", [{"blocked": True}, {"quota": 0}])
def test_play_goes_on_with_one_notice_each_time_and_saving_resumes(storage, fault):
    player = open_player(storage)
    vars(storage).update(fault)
    finish_game(player, SOLITAIRE)
    assert player.archive.take_notices() == [saves.NOT_SAVING]
    assert player.archive.not_saving
    assert player.archive.history()[0].record == player.solitaire.game.record
    storage.blocked, storage.quota = False, None
    step(player, CASINO)
    assert player.archive.not_saving is None
    assert state(open_player(storage)) == state(player)
    assert len(player.archive.history()) == 2
    vars(storage).update(fault)
    step(player, CASINO)
    step(player, CASINO)
    assert player.archive.take_notices() == [saves.NOT_SAVING]


def test_a_save_that_could_not_be_read_at_first_is_not_overwritten(storage):
    saved = state(open_player(storage))
    storage.blocked = True
    player = open_player(storage, first_deal=50)
    finish_round(player, CASINO)
    played = player.casino.game.record
    storage.blocked = False
    assert player.archive.refresh()
    assert state(player) == saved
    assert player.archive.take_notices() == [saves.NOT_SAVING, saves.OVERTAKEN]
    assert open_player(storage).archive.kept_aside()[0].content.casino.record == played


def test_games_wait_in_the_profile_while_the_history_has_no_room(storage):
    player = open_player(storage)
    storage.texts.pop("profile-spare")
    write = storage.write
    storage.write = lambda key, text: (MemoryStorage(0).write if key == "history" else write)(key, text)
    play_games(player, SOLITAIRE, 3)
    assert len(open_player(storage).archive.history()) == 4
    assert player.archive.take_notices() == []


class Death(BaseException):
    pass


class DyingStorage(MemoryStorage):
    def __init__(self, texts, writes_left):
        super().__init__()
        self.texts, self.writes_left = dict(texts), writes_left

    def write(self, key, text):
        if self.writes_left == 0:
            raise Death
        self.writes_left -= 1
        super().write(key, text)


@pytest.mark.parametrize("change", ["last move", "import"])
def test_dying_between_any_two_writes_leaves_the_change_whole_or_unmade(storage, change):
    other = open_player(MemoryStorage(), first_deal=70)
    play_games(other, SOLITAIRE, 2)

    def make(player):
        if change == "import":
            player.archive.apply_import(player.archive.preview_import(other.archive.export_text().encode()))
        else:
            player.solitaire.start(9)

    expected = open_player(DyingStorage(storage.texts, -1))
    before = state(expected)
    make(expected)
    outcomes = []
    for writes in range(8):
        dying = DyingStorage(storage.texts, writes)
        try:
            make(open_player(dying))
        except Death:
            dying.writes_left = -1
        reopened = open_player(dying)
        outcomes.append([before, state(expected)].index(state(reopened)))
        history = reopened.archive.history()
        dying.writes_left = -1
        reopened.change(volume=1)
        assert open_player(dying).archive.history() == history
        assert reopened.archive.take_notices() == []
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {0, 1}


DAMAGE = {
    "empty": lambda text: "",
    "cut short": lambda text: text[: len(text) // 2],
    "not text": lambda text: "\udcff\udc00\ud800" + text,
    "another document": lambda text: "[1, 2]",
    "illegal move": lambda text: text.replace('"moves":"', '"moves":"PP'),
    "wrong type": lambda text: text.replace('"decks":1', '"decks":[]'),
}


@pytest.mark.parametrize("key", ["profile", "history"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_set_aside_and_the_spare_used(storage, key, damage):
    good = state(open_player(storage))
    damaged = storage.texts[key] = DAMAGE[damage](storage.texts[key])
    player = open_player(storage, first_deal=99)
    assert state(player) == good
    assert player.archive.take_notices() == [saves.SAVE_RESTORED if key == "profile" else saves.HISTORY_RESTORED]
    assert set_aside(storage) == [damaged]
    again = open_player(storage)
    assert (state(again), again.archive.take_notices()) == (good, [])


def test_with_no_good_copy_both_are_set_aside_and_the_history_survives(storage):
    storage.texts |= {"profile": "{", "profile-spare": "}"}
    player = open_player(storage, first_deal=99)
    finish_game(player, SOLITAIRE)
    assert player.archive.take_notices() == [saves.SAVE_LOST]
    assert set_aside(storage) == ["{", "}"]
    assert len(player.archive.history()) == 2


def test_damage_that_cannot_be_set_aside_is_not_written_over(storage):
    good = state(open_player(storage))
    storage.texts["profile"] = damaged = "x" * 5000
    storage.quota = sum(map(len, storage.texts.values()))
    player = open_player(storage)
    assert state(player) == good
    step(player, SOLITAIRE)
    assert storage.texts["profile"] == damaged
    assert player.archive.take_notices() == [saves.SAVE_RESTORED, saves.NOT_SAVING]
    storage.quota = None
    step(player, SOLITAIRE)
    assert set_aside(storage) == [damaged]
    assert state(open_player(storage)) == state(player)


@pytest.mark.parametrize("mishap", [lambda texts: texts.update(profile="?"), dict.clear])
def test_an_open_window_outlives_damage_to_its_save(storage, mishap):
    player = open_player(storage)
    step(player, SOLITAIRE)
    moves = len(player.solitaire.game.moves)
    mishap(storage.texts)
    step(player, SOLITAIRE)
    assert len(open_player(storage).solitaire.game.moves) == moves + 1


@pytest.mark.parametrize("already_open", [False, True])
def test_a_newer_save_is_left_untouched(storage, already_open):
    player = open_player(storage)
    storage.texts["profile"] = '{"burncard_save": 99, "all": "different"}'
    before = dict(storage.texts)
    if not already_open:
        player = open_player(storage)
    finish_game(player, SOLITAIRE)
    player.archive.apply_import(player.archive.preview_import(player.archive.export_text().encode()))
    assert storage.texts == before
    assert player.archive.take_notices() == [saves.NEWER_SAVE]


def test_a_migration_raises_the_format(storage, monkeypatch):
    def quieter(document):
        return document | {"settings": {"volume": 5}} if "settings" in document else document

    monkeypatch.setattr(savefile, "MIGRATIONS", [*savefile.MIGRATIONS, quieter])
    player = open_player(storage)
    assert (player.settings.volume, len(player.archive.history())) == (5, 1)
    player.change(volume=7)
    assert json.loads(storage.texts["profile"])["burncard_save"] == 3
    assert open_player(storage).settings.volume == 7


def test_two_windows_taking_turns_play_as_one(storage):
    alone = open_player(DyingStorage(storage.texts, -1))
    windows = [open_player(storage), open_player(storage)]
    generator = random.Random(3)
    for turn in range(150):
        window, kind = generator.choice(windows), generator.choice([CASINO, SOLITAIRE])
        window.refresh()
        for player in (window, alone):
            player._new_deal = lambda deal=100 + turn: deal
            step(player, kind)
    assert state(windows[0]) == state(windows[1]) == state(alone)
    assert windows[0].archive.take_notices() + windows[1].archive.take_notices() == []


def test_a_move_chosen_on_a_stale_table_is_refused(storage):
    first, second = open_player(storage), open_player(storage)
    first.solitaire.play(Action.STAND)
    with pytest.raises(IllegalMoveError, match="another window"):
        second.solitaire.play(Action.HIT)
    assert [second.archive.refresh(), second.archive.refresh(), first.archive.refresh()] == [True, False, False]
    assert second.solitaire.game.moves == first.solitaire.game.moves


def test_other_changes_in_a_stale_window_are_added(storage):
    first, second = open_player(storage), open_player(storage)
    first.solitaire.play(Action.STAND)
    second.change(volume=3)
    first.solitaire.play(Action.STAND)
    player = open_player(storage)
    assert (player.settings.volume, len(player.solitaire.game.moves)) == (3, 3)


@pytest.mark.parametrize("earlier_windows", [0, 12])
def test_a_window_that_loses_a_race_keeps_its_progress_aside(storage, earlier_windows):
    for volume in range(earlier_windows):
        open_player(storage).change(volume=volume)
    elsewhere = DyingStorage(storage.texts, -1)
    loser, winner = open_player(storage), open_player(elsewhere)
    loser.solitaire.play(Action.HIT)
    lost = loser.solitaire.game.record
    winner.solitaire.play(Action.STAND)
    winner.solitaire.play(Action.STAND)
    storage.texts.update(elsewhere.texts)
    assert loser.archive.refresh()
    assert loser.archive.take_notices() == [saves.OVERTAKEN]
    assert loser.solitaire.game.record == winner.solitaire.game.record
    assert open_player(storage).archive.kept_aside()[0].content.solitaire.record == lost


def test_a_save_that_lands_in_the_middle_of_a_move_is_not_overwritten(storage):
    first, second = open_player(storage), open_player(storage)
    second.today = lambda: first.change(volume=9) or first.today()  # asked between catching up and saving
    second.solitaire.play(Action.STAND)
    assert open_player(storage).settings.volume == 9
    assert (second.archive.take_notices(), second.archive.refresh()) == ([saves.OVERTAKEN], True)


def test_a_long_idle_window_just_catches_up(storage):
    idle = open_player(storage)
    idle.change(volume=99)
    for volume in range(12):
        open_player(storage).change(volume=volume)
    assert (idle.archive.refresh(), idle.settings.volume, idle.archive.take_notices()) == (True, 11, [])
