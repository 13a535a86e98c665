"""The browser's Back and Forward, with reloads and links in between."""

import pytest

from burncard.engine.rules import GameKind
from tests.browser.saves import save

MENU = "Burn Card"


@pytest.fixture
def arrive(visitor, url, serve, tmp_path):
    """Opens the game in a tab that was on another site."""

    def opened(link="", **settings):
        (tmp_path / "index.html").write_text("<p id='elsewhere'>Elsewhere</p>")
        tab = visitor(saves=save(**settings), reduced_motion="reduce")
        tab.page.goto(serve(tmp_path).url)
        return tab.open(url + link)

    return opened


def settled(tab):
    """The game and the history answer each other a frame or more apart."""
    return tab.rest(frames=15)


def go(tab, steps):
    settled(tab).page.evaluate(f"history.go({steps})")
    return settled(tab).title


def back_leaves(tab):
    settled(tab).page.evaluate("setTimeout(() => history.back())")
    return tab.page.wait_for_selector("#elsewhere").is_visible()


def test_back_goes_up_one_screen_and_leaves_only_from_the_menu(arrive):
    tab = arrive()
    tab.key("c", "Escape")
    tab.press("options")
    assert [tab.title, go(tab, -1), go(tab, -1)] == ["Options", "Casino table", MENU]
    assert go(tab, 1) == MENU

    tab.press("counting", "countdown")
    assert go(tab, -2) == MENU
    tab.press("counting", "countdown", "start")
    assert [go(tab, -1), "start" in tab.controls, go(tab, -1)] == ["Count down a deck", True, "Counting"]
    tab.key("Escape")
    assert back_leaves(tab)


def test_a_reload_leaves_no_dead_steps(arrive):
    tab = arrive(last_table=GameKind.CASINO)
    tab.key("?")
    assert settled(tab).reload().title == "Casino table"
    assert go(tab, -1) == MENU
    assert back_leaves(tab)


def test_a_link_is_read_once_and_back_goes_to_the_menu(arrive, url):
    tab = arrive("?deal=7")
    assert tab.title == "Blackjack Solitaire"
    with tab.page.expect_event("load"):
        tab.page.evaluate("location.hash = 'deal=9'")
    settled(tab.wait_for_game()).press("menu")
    assert "Deal 9." in tab.text
    assert [go(tab, -1), go(tab, -1), tab.page.url] == ["Blackjack Solitaire", MENU, url]
    assert back_leaves(tab)
