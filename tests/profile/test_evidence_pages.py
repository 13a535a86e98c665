"""Every rehearsal's evidence is kept, in pages that a move never touches."""

from dataclasses import replace
from datetime import timedelta

import pytest

from burncard.counting.method import Method
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.profile.pages import REHEARSALS_A_PAGE
from burncard.profile.storage import Cause, StorageError
from burncard.training.evidence import Evidence, PlaySums, RehearsedShoe, RoundsAtCount
from tests.profile.playing import CASINO, DAY, open_player, step
from tests.profile.test_pages import WatchedStorage
from tests.support.players import export_of

SHOE = RehearsedShoe(DAY, (RoundsAtCount(-2, 3, 400, 900, -5, (0, 7)),), PlaySums(30, 1), PlaySums(0, 0))


def rehearse(player, days):
    shoes = (replace(SHOE, day=DAY + timedelta(day)) for day in days)
    added = tuple(Evidence(PRESETS["strip"], 3, Method(), 5, "normal", (shoe,)) for shoe in shoes)
    for each in added:
        player.evidence.add(each)
    return added


def kept(player):
    return finish(player.evidence.items())


@pytest.mark.slow
def test_a_year_of_rehearsals_travels_whole_and_a_move_neither_reads_nor_writes_it():
    added = rehearse(open_player(storage := WatchedStorage()), range(365))
    export = export_of(open_player(storage)).encode()
    archive = open_player(elsewhere := WatchedStorage()).archive
    finish(archive.importing(finish(archive.reading(export))))
    for each in (storage, elsewhere):
        each.used.clear()
        step(player := open_player(each), CASINO)
        assert not [key for key in each.used if "evidence" in key]
        assert each.texts["profile"].count('"counts"') <= REHEARSALS_A_PAGE
        assert kept(player) == added


def test_two_windows_both_keep_their_rehearsals():
    first, second = open_player(storage := WatchedStorage()), open_player(storage)
    added = rehearse(first, range(5)) + rehearse(second, range(5, 10)) + rehearse(first, [9, 9, 9, 9])
    assert kept(open_player(storage)) == added


def test_rehearsals_wait_in_the_profile_while_pages_are_blocked_and_no_export_leaves_any_out():
    added = rehearse(player := open_player(storage := WatchedStorage()), range(6))
    storage.refusal = Cause.BLOCKED
    added += rehearse(player, range(6, 12))
    with pytest.raises(StorageError):
        export_of(player)
    storage.refusal = None
    assert kept(open_player(storage)) == added


def test_a_replaced_save_brings_its_rehearsals_back_and_takes_them_along_when_deleted():
    added = rehearse(player := open_player(storage := WatchedStorage()), range(9))
    archive, empty = player.archive, export_of(open_player(WatchedStorage())).encode()
    finish(archive.importing(finish(archive.reading(empty))))
    assert kept(player) == ()
    finish(archive.importing(archive.kept_aside()[0]))
    assert kept(player) == added
    finish(archive.importing(finish(archive.reading(empty))))
    for copy in archive.kept_aside():
        archive.delete_copy(copy)
    assert not [key for key in storage.texts if "evidence" in key]
