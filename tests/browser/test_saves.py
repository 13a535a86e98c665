"""Saves in the browser: two tabs, storage that fails, and files to and from the desktop."""

import json
import zlib
from pathlib import Path

import pytest

from burncard.cli.main import main as burncard
from burncard.engine.moves import Action, Bet
from burncard.engine.rules import GameKind
from burncard.host.folder import FolderStorage, data_folder
from burncard.profile.codec import to_text
from burncard.profile.pages import GAMES_A_PAGE
from burncard.profile.player import Player
from tests.browser.driver import Visitor
from tests.browser.saves import save, saved_player
from tests.profile.heavy import long_export

BLOCK = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"
FILL = """
for (let size = 2 ** 23, index = 0; size >= 1; )
  try { localStorage.setItem(`other ${index++}`, "x".repeat(size)); } catch { size /= 2; }
"""
NO_DATABASE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }"
FORMAT_2 = Path(__file__).parents[1] / "profile" / "fixtures" / "format-2"
IN_MID_GAME = [(GameKind.SOLITAIRE, Action.DEAL)]


def test_a_second_tab_catches_up_instead_of_overwriting(visitor, url):
    first = visitor(saves=save(moves=IN_MID_GAME, last_table=GameKind.SOLITAIRE)).open(url)
    second = Visitor(first.page.context).open(url)
    first.press("stand")
    second.wait_to_hear("other window")
    second.heard()
    second.press("stand")
    first.wait_to_hear("other window")
    assert list(saved_player(first).solitaire.game.moves) == [Action.DEAL, Action.STAND, Action.STAND]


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
    assert desktop.solitaire.game.record == saved_player(tab).solitaire.game.record
    assert list(desktop.solitaire.game.moves) == [Action.DEAL]

    desktop.casino.play(Bet(7, 0, 0))
    assert burncard(["export", str(tmp_path / "good.json")]) == 0
    (tmp_path / "bad.json").write_text(json.dumps({"game": "poker"}))
    before = tab.saves
    for name, answer in (("bad.json", "ok"), ("good.json", "confirm")):
        tab.pick_file("import", tmp_path / name)
        tab.button(answer).wait_for()
        assert tab.rest().saves == before
        tab.press(answer)
    assert saved_player(tab).casino.game.record == desktop.casino.game.record


def exported(tab):
    """From the main menu, and back to it."""
    tab.press("options", "data")
    with tab.page.expect_download() as download:
        tab.press("export")
    tab.rest().press("back", "back")
    return Path(download.value.path()).read_bytes()


def format_2_with(games):
    profile = json.loads((FORMAT_2 / "profile.json").read_text())
    profile["settings"] |= {"last_table": None}
    del profile["tour"]
    check = zlib.crc32(to_text(games).encode())
    return {"profile": to_text(profile), "history": to_text({"burncard_save": 2, "check": check, "history": games})}


@pytest.mark.parametrize("script", ["", NO_DATABASE], ids=["with IndexedDB", "without"])
def test_an_old_history_moves_out_of_local_storage_with_two_tabs_open(visitor, url, script):
    games = json.loads(long_export(2 * GAMES_A_PAGE + 5))["history"]
    first = visitor(saves=format_2_with(games))
    first.page.context.add_init_script(script)
    tabs = [first.open(url), Visitor(first.page.context).open(url)]
    for tab in tabs:
        tab.press("options")
    for turn in range(12):
        tabs[turn % 2].press("four-colour")
    assert "history" not in first.saves
    assert len(saved_player(first).archive.latest_games) == (len(games) if script else 5)
    tabs[1].press("back")
    for tab in (tabs[1], first.reload()):
        assert json.loads(exported(tab))["history"] == games
        assert "damaged" not in tab.heard()
        assert not tab.errors


def test_twenty_thousand_games_are_imported_listed_and_exported_again(visitor, url, tmp_path):
    (tmp_path / "long.json").write_bytes(long_export(20_000))
    tab = visitor(saves=save()).open(url)
    other = Visitor(tab.page.context).open(url)
    tab.press("options", "data")
    tab.pick_file("import", tmp_path / "long.json")
    tab.button("confirm").wait_for()
    tab.press("confirm")
    tab.wait_to_hear("Done.")
    assert sum(map(len, tab.saves.values())) < 1_000_000
    assert exported(other) == long_export(20_000)
    tab.reload().press("history")
    tab.wait_to_hear("Games 1 to 50 of 20,000")
    tab.press("jump-previous")
    tab.wait_to_hear("Games 19,501 to 19,550")
    assert tab.controls["game-0"].startswith("Deal 499:")
    assert not tab.errors + other.errors
