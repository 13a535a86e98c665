"""Asking a browser to keep the saves, offering backups, and telling what became of an export."""

from datetime import timedelta

import pytest

from burncard.host import inputs
from burncard.host.base import SEND_FILE, StorageLife
from burncard.host.inputs import Delivered, Delivery
from burncard.profile.statistics import Statistics
from burncard.scenes.routes import Route
from burncard.scenes.setup.backups import (
    BRIEF_PLAY,
    LONG_PLAY,
    WORTH_A_BACKUP,
    BackupDialog,
    KeepStorageDialog,
    backup_name,
)
from tests.support.driver import TODAY, Driver
from tests.support.page import make_a_page
from tests.support.players import rewrite

pytestmark = pytest.mark.usefixtures("unpainted")


def on_a_page(life, storage=None):
    game = Driver(storage=storage)
    make_a_page(game.host, life)
    return game


def wait(game):
    for _ in range(30):
        game.send(seconds=0.1)
    return type(game.scene)


def pause_after(game, rounds, day=0):
    """The kind of scene on top after a pause on the menu, with this many rounds played in all."""
    game.player.today = lambda: TODAY + timedelta(days=day)
    rewrite(game.player, casino_statistics=Statistics(rounds=rounds))
    game.app.open_menu()
    game.send(inputs.PointerDown(0, 0), inputs.PointerUp(0, 0))
    return wait(game)


def is_offered(game, rounds, day=0):
    return pause_after(game, rounds, day) is BackupDialog


@pytest.mark.parametrize("life", StorageLife)
def test_a_newcomer_is_left_alone(life):
    game = on_a_page(life)
    assert pause_after(game, BRIEF_PLAY - 1) is Route.MENU.load()
    assert game.host.requests == []


@pytest.mark.parametrize("table", ["casino", "solitaire"])
def test_a_brief_player_is_told_why_between_rounds_and_only_then_does_the_browser_ask(table):
    game = on_a_page(StorageLife.ON_REQUEST)
    game.tap(table, "deal")
    rewrite(game.player, casino_statistics=Statistics(rounds=BRIEF_PLAY))
    assert wait(game) is not KeepStorageDialog, "asked in mid-hand"
    while game.scene.view.in_round:
        game.tap("decline" if "decline" in game.ids else "stand")
    assert wait(game) is KeepStorageDialog
    assert game.host.requests == []
    game.tap("keep")
    assert len(game.host.requests) == 1


def test_a_refusal_is_remembered_and_backups_are_offered_instead():
    game = on_a_page(StorageLife.ON_REQUEST)
    pause_after(game, BRIEF_PLAY)
    game.tap("later")
    again = on_a_page(StorageLife.ON_REQUEST, game.host.storage)
    assert pause_after(again, WORTH_A_BACKUP * 2, day=1) is Route.MENU.load()
    assert is_offered(again, BRIEF_PLAY + LONG_PLAY, day=1)
    assert game.host.requests == again.host.requests == []


def test_a_browser_that_decides_alone_is_asked_once_a_visit_without_a_word():
    game = on_a_page(StorageLife.WHILE_ROOM)
    assert [is_offered(game, rounds) for rounds in (BRIEF_PLAY, WORTH_A_BACKUP, LONG_PLAY)] == [False, False, True]
    assert len(game.host.requests) == 1


def test_lasting_saves_need_no_backup():
    assert not is_offered(on_a_page(StorageLife.LASTING), 10 * LONG_PLAY)


def test_safari_is_offered_a_backup_whenever_progress_has_built_up_since_the_last():
    game = on_a_page(StorageLife.WHILE_USED)
    assert is_offered(game, 10)
    game.tap("back-up")
    assert list(game.host.exported) == [backup_name(game.player)]
    game.send(Delivered(Delivery.DOWNLOADED, backup_name(game.player)))
    assert not is_offered(game, 10 + WORTH_A_BACKUP), "twice in one sitting"
    assert is_offered(game, 10 + LONG_PLAY)
    game.send(Delivered(Delivery.DOWNLOADED, backup_name(game.player)))
    assert not is_offered(game, 9 + LONG_PLAY + WORTH_A_BACKUP, day=1)
    assert is_offered(game, 10 + LONG_PLAY + WORTH_A_BACKUP, day=1)


@pytest.mark.parametrize(
    ("how", "name", "counts"),
    [
        (Delivery.SHARED, None, True),
        (Delivery.CANCELLED, None, False),
        (Delivery.FAILED, None, False),
        (Delivery.DOWNLOADED, "strategy-card.html", False),
    ],
)
def test_only_a_backup_that_left_the_game_counts(how, name, counts):
    game = on_a_page(StorageLife.WHILE_USED)
    pause_after(game, WORTH_A_BACKUP)
    game.send(Delivered(how, name or backup_name(game.player)))
    assert is_offered(game, WORTH_A_BACKUP + 1, day=1) != counts


def test_resetting_the_statistics_does_not_end_the_offers():
    game = on_a_page(StorageLife.WHILE_USED)
    pause_after(game, 5000)
    game.send(Delivered(Delivery.DOWNLOADED, backup_name(game.player)))
    assert is_offered(game, WORTH_A_BACKUP, day=1)


def test_each_end_of_an_export_has_its_own_words():
    game = on_a_page(StorageLife.LASTING)
    said = {}
    for how in Delivery:
        game.send(Delivered(how, "a.json", "no room"))
        said[how] = game.host.said[-1]
        assert (SEND_FILE in game.ids) == (how is Delivery.READY)
        game.app.open_menu()
        game.send()
    assert len(set(said.values())) == len(Delivery)
    assert [how for how in Delivery if "downloads" in said[how]] == [Delivery.DOWNLOADED]


@pytest.mark.parametrize(
    ("life", "words"), [(StorageLife.WHILE_USED, "may delete"), (StorageLife.SESSION, "when it closes")]
)
def test_saves_at_risk_are_never_called_saved(life, words):
    game = on_a_page(life)
    game.tap("options", "data")
    assert words in game.text
    assert "Every move is saved" not in game.text
