import pytest

from burncard.engine.money import amount_text
from burncard.engine.moves import Bet
from burncard.engine.rules import GameKind
from burncard.host import inputs
from burncard.scenes.kit.base import Confirm, Notice, WaitDialog
from burncard.scenes.menu.main import MenuScene
from burncard.scenes.review import ReviewScene
from burncard.scenes.setup.options import DataScene
from tests.profile.heavy import long_export
from tests.profile.playing import open_player, play_games, state
from tests.support.driver import Driver
from tests.support.players import history_of
from tools.gallery.tour import earn

pytestmark = pytest.mark.usefixtures("unpainted")


def open_data(shoes=0, **options):
    driver = Driver(**options)
    play_games(driver.player, GameKind.CASINO, shoes)
    driver.open(DataScene(driver.app))
    return driver


def exported(driver):
    driver.tap("export")
    [text] = driver.host.exported.values()
    return text.encode()


def test_an_export_replaces_another_player_only_once_they_agree():
    giver, taker = open_data(2), open_data(1, first_deal=50)
    before, file = state(taker.player), exported(giver)
    taker.give_file(file)
    assert isinstance(taker.scene, Confirm)
    taker.key("enter")
    assert state(taker.player) == before
    taker.give_file(file)
    taker.tap("confirm")
    assert state(taker.player) == state(giver.player)
    assert [type(scene) for scene in taker.app.scenes] == [MenuScene]


def test_a_save_with_only_the_tour_in_it_does_not_look_empty():
    giver, taker = open_data(), open_data()
    earn(giver, 3, 2)
    taker.give_file(exported(giver))
    assert "Tour stars: 5." in taker.text


def test_a_save_has_one_chip_figure_even_in_mid_round():
    driver = open_data()
    driver.player.casino.play(Bet(0, 25, 0))
    assert driver.player.casino.game.round
    driver.give_file(exported(driver))
    assert f"Chips: {amount_text(driver.player.casino.game.bankroll)}." in driver.text


def test_an_export_with_a_changed_digit_is_called_altered():
    driver = open_data(1)
    file = exported(driver)
    for content, warned in (
        (file.replace(b"\n", b"\r\n"), False),
        (file.replace(b'"refills":0', b'"refills":7'), True),
    ):
        driver.give_file(content)
        assert ("edited or damaged" in driver.text) is warned
        driver.tap("cancel")


def test_a_copy_is_deleted_only_once_the_player_agrees():
    driver = open_data(1)
    driver.give_file(exported(open_data()))
    driver.tap("confirm")
    driver.open(DataScene(driver.app))
    driver.tap("delete-0", "cancel")
    assert len(driver.player.archive.kept_aside()) == 1
    driver.tap("delete-0", "confirm")
    assert driver.player.archive.kept_aside() == []


def test_a_long_import_shows_its_progress_and_can_be_cancelled():
    driver = open_data(1)
    before = dict(driver.host.storage.texts)
    driver.give_file(long_export(3000))
    driver.control("confirm").press()
    assert isinstance(driver.scene, WaitDialog)
    driver.scene.leave()
    assert driver.host.storage.texts == before
    driver.give_file(long_export(3000))
    driver.tap("confirm")
    assert driver.player.archive.game_count == 3000


def test_replaced_progress_can_be_brought_back():
    driver = open_data(1)
    before = state(driver.player)
    driver.give_file(exported(open_data()))
    driver.tap("confirm")
    driver.open(DataScene(driver.app))
    driver.tap("restore-0", "confirm")
    assert state(driver.player) == before


def test_a_record_joins_the_history_and_opens_its_review():
    record = open_data(1).player.casino.game.record
    driver = open_data()
    driver.give_file(record.to_json())
    assert isinstance(driver.scene, ReviewScene)
    assert [game.record for game in history_of(driver.player)] == [record]


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (inputs.FileGiven(b"[1, 2]"), "neither a Burn Card save"),
        (inputs.FileGiven(b'{"game": "casino", "rules": {"dekcs": 2}}'), '"decks"'),
        (inputs.FileGiven(b"", inputs.FILE_TOO_LARGE), "too large"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(file, reason):
    driver = open_data(1)
    before = state(driver.player)
    driver.send(file)
    assert type(driver.scene) is Notice
    assert reason in driver.host.said[-1]
    assert state(driver.player) == before


def test_only_the_desktop_speaks_of_dropping_a_file():
    driver = open_data()
    assert driver.control("import").picks_file
    assert "drop it on this window" in driver.control("import").label
    driver.host.in_browser = True
    driver.resize((1280, 720))
    assert "drop it on this window" not in driver.control("import").label


def test_an_import_onto_a_full_disk_is_not_called_done_and_is_saved_once_there_is_room():
    giver, driver = open_data(2), open_data(1, first_deal=50)
    storage, before = driver.host.storage, state(driver.player)
    storage.quota = 0
    driver.player.change(four_colour=True)
    driver.send()
    driver.tap("ok")
    assert "Your progress is not being saved. Storage is full." in driver.text
    driver.give_file(exported(giver))
    driver.tap("confirm")
    assert "Imported, but not saved. Storage is full." in driver.text
    assert state(open_player(storage)) == before
    storage.quota = None
    driver.send(inputs.Signal.RETURNED)
    assert state(open_player(storage)) == state(giver.player)
    assert len(open_player(storage).archive.kept_aside()) == 1
