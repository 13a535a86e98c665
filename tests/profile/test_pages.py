"""The history keeps every game, costs nothing to start or to save, and is backed up whole or not at all."""

from pathlib import Path

import pytest

from burncard.cli.main import main
from burncard.engine.moves import Action
from burncard.host.folder import FolderStorage, data_folder
from burncard.jobs import finish
from burncard.profile.keeper import SaveNotice
from burncard.profile.pages import DEALS_A_PAGE, GAMES_A_PAGE
from burncard.profile.storage import Cause, StorageError
from burncard.scenes.setup.options import DataScene
from tests.profile.heavy import long_export, with_history
from tests.profile.playing import CASINO, open_player, state, step
from tests.support.driver import Driver
from tests.support.memory import MemoryStorage
from tests.support.players import export_of, history_of, import_into

FIXTURES = Path(__file__).parent / "fixtures"


class WatchedStorage(MemoryStorage):
    """Notes the keys used. Its pages can be refused, or can be dropped unseen as a browser's database might."""

    refusal = None
    drops_pages = False

    def __init__(self):
        super().__init__()
        self.used = set()

    def read(self, key):
        self.used.add(key)
        if self.refusal and key.startswith("pages/"):
            raise StorageError(self.refusal)
        return super().read(key)

    def write(self, key, text):
        self.used.add(key)
        if not ((self.refusal or self.drops_pages) and key.startswith("pages/")):
            super().write(key, text)


def leave_deals(player, deals):
    for deal in deals:
        player.solitaire.start(deal)
        player.solitaire.play(Action.DEAL)
    player.solitaire.start(10**7)


def deals_in(player):
    return [game.record.deal for game in reversed(history_of(player))]


def pages_in(storage):
    return sorted(key for key in storage.texts if key.startswith("pages/"))


@pytest.mark.slow
def test_no_game_and_no_deal_played_is_ever_dropped():
    storage, deals = MemoryStorage(), list(range(3 * DEALS_A_PAGE))
    leave_deals(open_player(storage), deals)
    player = open_player(storage)
    assert deals_in(player) == deals
    for deal, marks in ((0, {"replayed"}), (DEALS_A_PAGE, {"replayed"}), (len(deals), set())):
        player.solitaire.start(deal)
        assert player.solitaire.saved.marks == marks


@pytest.mark.slow
def test_twenty_thousand_games_travel_whole_and_neither_starting_nor_a_move_reads_them():
    short, long = WatchedStorage(), WatchedStorage()
    with_history(short, DEALS_A_PAGE)
    assert export_of(with_history(long, 20_000)).encode() == long_export(20_000)
    assert len(long.texts["profile"]) < len(short.texts["profile"]) + 10
    long.used.clear()
    player = open_player(long)
    step(player, CASINO)
    assert long.used == {"profile", "profile-spare"}
    assert [game.record.deal for game in finish(player.archive.games(holding='"deal":12345,'))] == [12_345]


@pytest.mark.parametrize("fault", [{"refusal": Cause.BUSY}, {"refusal": Cause.BLOCKED}, {"drops_pages": True}], ids=str)
def test_games_stay_in_the_profile_until_a_page_is_known_to_hold_them(fault):
    storage, deals = WatchedStorage(), list(range(2 * GAMES_A_PAGE + 3))
    vars(storage).update(fault)
    leave_deals(player := open_player(storage), deals)
    assert (deals_in(open_player(storage)), player.archive.take_notices()) == (deals, [])
    storage.refusal, storage.drops_pages = None, False
    step(player, CASINO)
    assert (deals_in(open_player(storage)), len(player.archive.latest_games)) == (deals, 3)


def test_an_import_that_finds_no_room_for_pages_keeps_its_games_in_the_profile():
    storage = WatchedStorage()
    storage.refusal = Cause.FULL
    with_history(storage, 60)
    assert deals_in(open_player(storage)) == list(range(60))


def test_one_save_files_every_game_that_was_waiting_for_room():
    storage = WatchedStorage()
    storage.refusal = Cause.FULL
    player = with_history(storage, 8 * GAMES_A_PAGE + 1)
    storage.refusal = None
    step(player, CASINO)
    assert (len(player.archive.latest_games), player.archive.game_count) == (1, 8 * GAMES_A_PAGE + 1)


def test_an_import_that_is_cancelled_at_any_step_leaves_nothing_behind():
    save = finish(open_player(MemoryStorage()).archive.reading(long_export(GAMES_A_PAGE, DEALS_A_PAGE)))
    for steps in range(len(list(open_player(MemoryStorage()).archive.importing(save)))):
        importing = open_player(storage := MemoryStorage()).archive.importing(save)
        for _ in range(steps + 1):
            next(importing)
        importing.close()
        assert storage.texts == {}


def test_a_page_that_is_already_there_is_kept_and_no_game_is_listed_twice():
    storage = MemoryStorage()
    leave_deals(player := open_player(storage), range(GAMES_A_PAGE - 2))
    earlier = storage.texts["profile"]
    leave_deals(player, range(100, 105))
    assert pages_in(storage)
    storage.texts["profile"] = earlier
    leave_deals(player := open_player(storage), range(200, 205))
    assert deals_in(player) == [*range(GAMES_A_PAGE - 2), 100, 101, *range(200, 205)]


def test_a_page_with_no_good_copy_is_reported_once_and_the_rest_can_be_used():
    player = with_history(storage := MemoryStorage(), 60)
    storage.texts |= dict.fromkeys(pages_in(storage)[:2], "?")
    assert deals_in(player) == deals_in(player) == list(range(GAMES_A_PAGE, 60))
    assert player.archive.take_notices() == [SaveNotice.HISTORY_LOST]
    assert list(storage.texts.values()).count("?") == 2


def test_a_bad_spare_is_mended_when_its_page_is_read():
    player = with_history(storage := MemoryStorage(), 30)
    page, spare = pages_in(storage)
    storage.texts[spare] = "?"
    export_of(player)
    assert storage.texts[spare] == storage.texts[page]


@pytest.mark.parametrize("number", [1, 2])
def test_an_old_history_is_removed_only_once_both_copies_of_the_profile_hold_it(number):
    storage = MemoryStorage()
    storage.texts = {key: (FIXTURES / f"format-{number}/{key}.json").read_text() for key in ("profile", "history")}
    player = open_player(storage)
    games = history_of(player)
    storage.quota = len(storage.texts["history"]) + len(player.archive.profile_text()) + 500  # room for one copy
    player.change(volume=1)
    assert (player.archive.not_saving, set(storage.texts)) == (None, {"profile", "history"})
    assert history_of(open_player(storage)) == games
    storage.quota = None
    player.change(volume=2)
    assert "history" not in storage.texts
    assert (history_of(open_player(storage)), len(games)) == (games, 6)


def test_a_replaced_save_keeps_its_pages_until_the_last_save_that_names_them_is_deleted():
    storage = MemoryStorage()
    mine, my_pages = state(with_history(storage, 60)), pages_in(storage)
    player = with_history(storage, 30)
    archive = player.archive
    finish(archive.importing(archive.kept_aside()[0]))
    for copy in archive.kept_aside():
        archive.delete_copy(copy)
    assert (state(player), pages_in(storage), archive.kept_aside()) == (mine, my_pages, [])


def test_a_profile_from_another_device_is_known_to_lack_its_pages_and_the_history_here_stays():
    theirs = with_history(MemoryStorage(), 2 * GAMES_A_PAGE).archive.profile_text().encode()
    player = with_history(MemoryStorage(), 80)
    offered = finish(player.archive.reading(theirs))
    assert not player.archive.has_games_of(offered)
    finish(player.archive.importing(offered))
    assert deals_in(player) == list(range(80))


def test_without_its_pages_progress_is_not_exported():
    with_history(storage := WatchedStorage(), 60)
    storage.refusal = Cause.BLOCKED
    driver = Driver(storage=storage)
    driver.open(DataScene(driver.app))
    driver.tap(driver.find("export"))
    assert (driver.scene.title, driver.host.exported) == ("Nothing exported", {})


def test_unsaved_play_can_still_be_rescued_in_a_file_that_names_the_pages():
    with_history(storage := MemoryStorage(), 60)
    driver = Driver(storage=storage)
    storage.blocked = True
    step(driver.player, CASINO)
    driver.player.archive.take_notices()
    driver.open(DataScene(driver.app))
    driver.tap(driver.find("export"), "confirm")
    storage.blocked = False
    later = open_player(storage)
    import_into(later, *map(str.encode, driver.host.exported.values()))
    assert (later.casino.game.moves, deals_in(later)) == (driver.player.casino.game.moves, list(range(60)))


def test_the_export_command_fails_and_writes_nothing_if_a_page_is_from_a_newer_release(tmp_path, capsys):
    with_history(FolderStorage(data_folder()), 30)
    page = max((data_folder() / "pages").iterdir())
    page.write_text('{"burncard_save": 99}')
    for words in (["export", str(tmp_path / "mine.json")], ["export", "--list"]):
        assert main(words) == 1
        assert "newer release" in capsys.readouterr().err
    assert not (tmp_path / "mine.json").exists()
    assert page.read_text() == '{"burncard_save": 99}'
    assert main(["export", "--game", "casino"]) == 0
