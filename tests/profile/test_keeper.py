"""Saving to storage that is blocked, full, damaged, from the future, or shared with another window."""

import json
import random
from pathlib import Path

import pytest

from burncard.engine.errors import IllegalMoveError
from burncard.engine.moves import Action
from burncard.jobs import finish
from burncard.profile.keeper import SaveNotice
from burncard.profile.pages import DEALS_A_PAGE, GAMES_A_PAGE
from tests.profile.heavy import long_export, with_history
from tests.profile.playing import CASINO, SOLITAIRE, finish_game, finish_round, open_player, state, step
from tests.support.memory import MemoryStorage
from tests.support.players import history_of, import_into

FORMAT_2 = Path(__file__).parent / "fixtures" / "format-2"


@pytest.fixture
def storage():
    """Holds a page of games and a pageful that is about to be filed, and a hand in play."""
    storage = MemoryStorage()
    player = with_history(storage, 2 * GAMES_A_PAGE - 1)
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
    assert player.archive.take_notices() == [SaveNotice.NOT_SAVING]
    assert player.archive.not_saving
    assert player.archive.latest_games[-1].record == player.solitaire.game.record
    storage.blocked, storage.quota = False, None
    step(player, CASINO)
    assert player.archive.not_saving is None
    assert state(open_player(storage)) == state(player)
    assert len(history_of(player)) == 2 * GAMES_A_PAGE + 1
    vars(storage).update(fault)
    step(player, CASINO)
    step(player, CASINO)
    assert player.archive.take_notices() == [SaveNotice.NOT_SAVING]


def test_a_save_that_could_not_be_read_at_first_is_not_overwritten(storage):
    saved = state(open_player(storage))
    storage.blocked = True
    player = open_player(storage, first_deal=50)
    finish_round(player, CASINO)
    played = player.casino.game.record
    storage.blocked = False
    assert player.archive.refresh()
    assert state(player) == saved
    assert player.archive.take_notices() == [SaveNotice.NOT_SAVING, SaveNotice.OVERTAKEN]
    assert open_player(storage).archive.kept_aside()[0].profile.casino.record == played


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
    def make(player):
        if change == "import":
            import_into(player, long_export(GAMES_A_PAGE + 3))
        else:
            player.solitaire.start(9)

    expected = open_player(DyingStorage(storage.texts, -1))
    before = state(expected)
    make(expected)
    outcomes = []
    for writes in range(10):
        dying = DyingStorage(storage.texts, writes)
        try:
            make(open_player(dying))
        except Death:
            dying.writes_left = -1
        reopened = open_player(dying)
        outcomes.append([before, state(expected)].index(state(reopened)))
        history = history_of(reopened)
        dying.writes_left = -1
        reopened.change(volume=1)
        assert history_of(open_player(dying)) == history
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


def key_starting(storage, prefix):
    return min(key for key in storage.texts if key.startswith(prefix))


@pytest.mark.parametrize("prefix", ["profile", "pages/history"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_set_aside_and_the_spare_used(storage, prefix, damage):
    good, key = state(open_player(storage)), key_starting(storage, prefix)
    damaged = storage.texts[key] = DAMAGE[damage](storage.texts[key])
    player = open_player(storage, first_deal=99)
    assert state(player) == good
    assert player.archive.take_notices() == [
        SaveNotice.SAVE_RESTORED if key == "profile" else SaveNotice.HISTORY_RESTORED
    ]
    assert set_aside(storage) == [damaged]
    again = open_player(storage)
    assert (state(again), again.archive.take_notices()) == (good, [])


def test_with_no_good_copy_both_are_set_aside_and_the_history_survives(storage):
    storage.texts |= {"profile": "{", "profile-spare": "}"}
    player = open_player(storage, first_deal=99)
    finish_game(player, SOLITAIRE)
    assert player.archive.take_notices() == [SaveNotice.SAVE_LOST]
    assert set_aside(storage) == ["{", "}"]
    assert len(history_of(player)) == GAMES_A_PAGE + 1


def with_a_digit_changed(text, generator):
    place = generator.choice([place for place, character in enumerate(text) if character.isdigit()])
    return text[:place] + generator.choice("0123456789".replace(text[place], "")) + text[place + 1 :]


@pytest.mark.slow
@pytest.mark.parametrize("prefix", ["profile", "pages/history", "deals/played", "kept", "history"])
def test_a_changed_digit_is_never_believed(storage, prefix):
    if prefix == "history":  # format 2 had a CRC of its own there
        storage.texts = {name: (FORMAT_2 / f"{name}.json").read_text() for name in ("profile", "history")}
        storage.texts["history-spare"] = storage.texts["history"]
    else:
        storage = MemoryStorage()
        for games in (3, GAMES_A_PAGE + 1):
            with_history(storage, games, deals=DEALS_A_PAGE + 1)

    def progress(storage):
        archive = open_player(storage).archive
        return finish(archive.exporting()), archive.kept_aside()

    key, generator = key_starting(storage, prefix), random.Random(18)
    if prefix == "deals/played":  # not the one that was kept aside
        key = key_starting(storage, f"{prefix}-{json.loads(storage.texts['profile'])['shelf']['series']}")
    good = progress(DyingStorage(storage.texts, -1))
    for _ in range(250):
        damaged = with_a_digit_changed(storage.texts[key], generator)
        trial = DyingStorage(storage.texts | {key: damaged}, -1)
        assert progress(trial) == good
        assert set_aside(trial) == [damaged]
        assert trial.texts[f"{key}-spare"] == storage.texts[key]


def test_a_missing_profile_opens_from_its_spare_even_on_a_full_disk(storage):
    good, spare = state(open_player(storage)), storage.texts["profile-spare"]
    del storage.texts["profile"]
    storage.quota = 0
    player = open_player(storage, first_deal=99)
    assert (state(player), player.archive.is_new) == (good, False)
    assert player.archive.take_notices() == [SaveNotice.SAVE_RESTORED]
    player.change(volume=7)
    assert storage.texts["profile-spare"] == spare
    storage.quota = None
    player.archive.refresh()
    reopened = open_player(storage)
    assert (reopened.settings.volume, state(reopened)["casino"]) == (7, good["casino"])


def test_a_blank_window_does_not_write_over_a_spare_that_came_later():
    storage = MemoryStorage()
    blank = open_player(storage)
    step(open_player(storage, first_deal=50), SOLITAIRE)
    del storage.texts["profile"]
    blank.change(volume=7)
    assert len(open_player(storage).solitaire.game.moves) == 1


def test_damage_that_cannot_be_set_aside_is_not_written_over(storage):
    good = state(open_player(storage))
    storage.texts["profile"] = damaged = "x" * 5000
    storage.quota = sum(map(len, storage.texts.values()))
    player = open_player(storage)
    assert state(player) == good
    step(player, SOLITAIRE)
    assert storage.texts["profile"] == damaged
    assert player.archive.take_notices() == [SaveNotice.SAVE_RESTORED, SaveNotice.NOT_SAVING]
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
    import_into(player, long_export(GAMES_A_PAGE + 3))
    assert storage.texts == before
    assert player.archive.take_notices() == [SaveNotice.NEWER_SAVE]


def test_two_windows_taking_turns_play_as_one(storage):
    alone = open_player(DyingStorage(storage.texts, -1))
    windows = [open_player(storage), open_player(storage)]
    generator = random.Random(3)
    for turn in range(150):
        window, kind = generator.choice(windows), generator.choice([CASINO, SOLITAIRE])
        window.archive.refresh()
        for player in (window, alone):
            player.seat(kind)._new_deal = lambda deal=100 + turn: deal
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
    assert loser.archive.take_notices() == [SaveNotice.OVERTAKEN]
    assert loser.solitaire.game.record == winner.solitaire.game.record
    assert open_player(storage).archive.kept_aside()[0].profile.solitaire.record == lost


def test_a_save_that_lands_in_the_middle_of_a_move_is_not_overwritten(storage):
    first, second = open_player(storage), open_player(storage)
    # A move is counted between catching up and saving.
    second.solitaire._counted = lambda profile, game: first.change(volume=9) or profile
    second.solitaire.play(Action.STAND)
    assert open_player(storage).settings.volume == 9
    assert (second.archive.take_notices(), second.archive.refresh()) == ([SaveNotice.OVERTAKEN], True)


def test_a_long_idle_window_just_catches_up(storage):
    idle = open_player(storage)
    idle.change(volume=99)
    for volume in range(12):
        open_player(storage).change(volume=volume)
    assert (idle.archive.refresh(), idle.settings.volume, idle.archive.take_notices()) == (True, 11, [])
