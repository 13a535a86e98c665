"""The journal is kept whole, in pages that a move never touches."""

from dataclasses import replace

import pytest

from burncard.jobs import finish
from burncard.profile.keeper import SaveNotice
from burncard.profile.pages import ENTRIES_A_PAGE
from burncard.profile.storage import Cause, StorageError
from tests.profile.playing import CASINO, open_player, step
from tests.profile.test_pages import WatchedStorage
from tests.support.players import export_of, import_into
from tools.gallery.journal import sittings


def entries_of(player):
    return finish(player.journal.entries())


def with_journal(number):
    player = open_player(storage := WatchedStorage())
    player.journal.put(sittings(number))
    finish(player.journal.file_away())
    return player, storage


@pytest.mark.slow
def test_thousands_of_entries_travel_whole_and_a_move_neither_reads_nor_writes_them():
    player, storage = with_journal(3000)
    first, second, *rest = entries_of(player)
    player.journal.delete(first)
    player.journal.put([changed := replace(second, place="=SUM(A1)")])
    storage.used.clear()
    step(again := open_player(storage), CASINO)
    assert not [key for key in storage.used if "journal" in key]
    assert storage.texts["profile"].count('"deviation"') <= ENTRIES_A_PAGE
    other = open_player(elsewhere := WatchedStorage())
    import_into(other, export_of(again).encode())
    assert entries_of(open_player(elsewhere)) == [changed, *rest]
    assert len(rest) == 2998


def test_a_large_import_is_safe_at_once_and_waits_for_only_a_few_pages():
    player, storage = with_journal(0)
    player.journal.put(sittings(400))
    assert len([key for key in storage.texts if "journal" in key]) <= 10
    assert len(entries_of(open_player(storage))) == 400


def test_two_windows_both_keep_their_entries():
    player, storage = with_journal(ENTRIES_A_PAGE)
    for window in (open_player(storage), player):
        window.journal.put(sittings(ENTRIES_A_PAGE))
    assert len(entries_of(open_player(storage))) == 3 * ENTRIES_A_PAGE


def test_entries_wait_in_the_profile_while_pages_are_busy_and_are_then_filed():
    player, storage = with_journal(0)
    storage.refusal = Cause.BUSY
    player.journal.put(sittings(70))
    filing = player.journal.file_away()
    next(filing)
    assert len(entries_of(open_player(storage))) == 70
    storage.refusal = None
    finish(filing)
    assert (storage.texts["profile"].count('"deviation"'), len(entries_of(open_player(storage)))) == (10, 70)


def test_an_unreadable_journal_stops_the_export_and_a_lost_page_is_reported():
    player, storage = with_journal(50)
    storage.refusal = Cause.BLOCKED
    with pytest.raises(StorageError):
        export_of(player)
    storage.refusal = None
    storage.texts |= {key: "?" for key in storage.texts if "journal" in key and "-000000" in key}
    assert (len(entries_of(player)), player.archive.take_notices()) == (30, [SaveNotice.JOURNAL_LOST])


def test_a_replaced_save_brings_its_journal_back():
    player, _ = with_journal(50)
    before, archive = entries_of(player), player.archive
    finish(archive.importing(finish(archive.reading(export_of(with_journal(1)[0]).encode()))))
    assert len(entries_of(player)) == 1
    finish(archive.importing(archive.kept_aside()[0]))
    assert entries_of(player) == before
