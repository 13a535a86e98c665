"""The real offline site in each of the three browser engines."""

import pytest
from selenium.webdriver import ActionChains, Keys

from burncard.cli.main import main as burncard
from burncard.engine.money import signed_text
from burncard.engine.moves import Action
from burncard.engine.rules import GameKind
from burncard.host.folder import FolderStorage, data_folder
from burncard.profile.player import Player
from burncard.scenes.setup.backups import BRIEF_PLAY
from tests.browser.driver import KEY_PREFIX
from tests.browser.engines import ENGINES, browser_window, virtual_screen
from tests.browser.saves import save

# Selenium's own WebKitGTK driver sets off the warning.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

ELSEWHERE = "licences.txt"  # a page of the same host that is not the game


@pytest.fixture(params=ENGINES)
def window(request, url, tmp_path, monkeypatch):
    """The game, reopened at the casino table. Both games are on deal 2."""
    monkeypatch.setenv("SE_OFFLINE", "true")  # Selenium then downloads and reports nothing
    with virtual_screen() as display, browser_window(request.param, display, tmp_path) as opened:
        opened.driver.get(url + ELSEWHERE)
        saves = {KEY_PREFIX + key: text for key, text in save(last_table=GameKind.CASINO).items()}
        opened.run("Object.assign(localStorage, arguments[0])", saves)
        opened.driver.find_element("tag name", "body").click()  # or Back would skip this page
        yield opened.open(url)


def finish_round(window):
    while moves := [move for move in ("decline", "stand") if move in window.enabled]:
        window.press(moves[0])


def reload_in_mid_hand(window):
    table, buttons = window.text, window.enabled
    assert "stand" in buttons
    assert (window.reload().text, window.enabled) == (table, buttons)


def answer_at_the_first_pause(window):
    """Firefox is about to ask whether to keep storage, WebKit will not promise to, and Chromium decides alone."""
    if window.engine == "firefox":
        window.until(lambda: "keep" in window.enabled)
        assert not window.run("return navigator.storage.persisted()")
        window.rest().press("keep")
        window.until(lambda: window.run("return navigator.storage.persisted()"))
    elif window.engine == "webkit":
        window.until(lambda: "back-up" in window.enabled)
        window.rest().press("back-up")
        window.downloaded().unlink()


def test_casino_rounds_and_a_whole_solitaire_survive_reloads_and_are_exported(window):
    for played in range(BRIEF_PLAY):
        window.press("deal")
        if not played:
            reload_in_mid_hand(window)
        finish_round(window)
    answer_at_the_first_pause(window)
    assert window.colours() > 100, "the canvas is blank"

    window.press("menu", "main-menu", "solitaire", "deal")
    reload_in_mid_hand(window)
    for _ in range(200):
        if "copy" in (enabled := window.enabled):
            break
        window.press(next(name for name in ("continue", "decline", "stand", "deal") if name in enabled))
    result = window.text

    window.press("close", "menu", "main-menu", "options", "data", "export")
    assert burncard(["import", str(window.downloaded())]) == 0
    desktop = Player(FolderStorage(data_folder()))
    assert len(desktop.casino.game.results) == BRIEF_PLAY
    solitaire = desktop.solitaire.game
    assert (solitaire.setup.deal, solitaire.finished) == (2, True)
    assert Action.STAND in solitaire.moves
    assert f"Your points: {signed_text(solitaire.net)}" in result


def test_back_from_a_reopened_table_goes_to_the_menu_and_the_c_key_copies(window, url):
    window.press("deal")
    window.press_back()
    window.until(lambda: window.driver.current_url != url or window.title == "Burn Card")
    assert window.driver.current_url == url, "Back left the site"

    window.rest().press("solitaire", "menu", "deals")
    window.key("c")
    window.until(lambda: "Copied." in window.heard or "not allowed" in window.heard)
    window.press_back()
    window.until(lambda: "menu" in window.enabled)
    window.rest().press_back()
    window.until(lambda: window.title == "Burn Card")
    window.rest().press_back()
    window.until(lambda: window.driver.current_url == url + ELSEWHERE)

    field = window.run(
        "document.body.replaceChildren(document.createElement('input')); return document.body.firstChild"
    )
    ActionChains(window.driver).click(field).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    assert window.until(lambda: field.get_property("value")) == f"{url}?deal=2&rules=european"
