"""Saves in the browser: two tabs, storage that fails, and files to and from the desktop."""

import json

import pytest

from burncard.cli.main import main as burncard
from burncard.engine.moves import Action, Bet
from burncard.engine.rules import GameKind
from burncard.host.folder import FolderStorage, data_folder
from burncard.profile.player import Player
from tests.browser.driver import Visitor
from tests.browser.saves import save, saved_player

BLOCK = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"
FILL = """
for (let size = 2 ** 23, index = 0; size >= 1; )
  try { localStorage.setItem(`other ${index++}`, "x".repeat(size)); } catch { size /= 2; }
"""
IN_MID_GAME = [(GameKind.SOLITAIRE, Action.DEAL)]


def test_a_second_tab_catches_up_instead_of_overwriting(visitor, url):
    first = visitor(saves=save(moves=IN_MID_GAME, last_table=GameKind.SOLITAIRE)).open(url)
    second = Visitor(first.page.context).open(url)
    first.press("stand")
    second.wait_to_hear("other window")
    second.heard()
    second.press("stand")
    first.wait_to_hear("other window")
    assert list(saved_player(first).solitaire.moves) == [Action.DEAL, Action.STAND, Action.STAND]


@pytest.mark.parametrize("trouble", [BLOCK, FILL], ids=["blocked", "full"])
def test_without_storage_the_game_says_so_once_and_plays_on(visitor, url, trouble):
    tab = visitor(reduced_motion="reduce")
    tab.page.add_init_script(trouble)
    tab.open(url)
    for control in ("casino", "chip-1", "deal"):
        if "ok" in tab.controls:
            tab.press("ok")
        tab.press(control)
    heard = tab.heard()
    assert heard.count("not being saved") == 1
    assert "Dealer:" in heard
    assert not tab.errors


def test_the_browser_and_the_desktop_read_each_others_exports(visitor, url, tmp_path, capsys):
    tab = visitor(saves=save(moves=IN_MID_GAME)).open(url)
    tab.press("menu", "main-menu", "options")
    tab.press("data")
    with tab.page.expect_download() as download:
        tab.press("export")
    assert burncard(["import", str(download.value.path())]) == 0
    desktop = Player(FolderStorage(data_folder()))
    assert desktop.solitaire.game.record == saved_player(tab).solitaire.record
    assert list(desktop.solitaire.game.moves) == [Action.DEAL]

    desktop.casino.play(Bet(7, 0, 0))
    assert burncard(["export", str(tmp_path / "good.json")]) == 0
    (tmp_path / "bad.json").write_text(json.dumps({"game": "poker"}))
    before = tab.saves
    for name, answer in (("bad.json", "ok"), ("good.json", "confirm")):
        with tab.page.expect_file_chooser() as chooser:
            tab.press("import")
        chooser.value.set_files(tmp_path / name)
        tab.button(answer).wait_for()
        assert tab.rest().saves == before
        tab.press(answer)
    assert saved_player(tab).casino.record == desktop.casino.game.record
