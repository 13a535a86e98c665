"""The game in a frame on another origin's page."""

import pytest

from tests.browser.sites import real_files
from web.builder.archive import pack
from web.builder.files import write_folder
from web.builder.site import pygbag_site


@pytest.fixture
def embed(visitor, serve, tmp_path):
    def open_host_page(game_url, **options):
        frame = f'<iframe src="{game_url}" style="width: 100%; height: 500px; border: 0"></iframe>'
        page = f'<meta name="viewport" content="width=device-width">{frame}<div style="height: 4000px"></div>'
        write_folder(tmp_path / "host", {"index.html": page.encode()})
        tab = visitor(**options)
        tab.page.goto(serve(tmp_path / "host").url)  # another port is another origin
        tab.frame = tab.page.main_frame.child_frames[0]
        tab.frame.wait_for_selector("#poster")
        tab.page.wait_for_timeout(700)  # time in which anything unwanted would be asked for
        return tab

    return open_host_page


def fetched(server):
    return {path.partition("?")[0].rpartition("/")[2] for path in server.requests}


def wheel_moves_host_page(tab, distance):
    tab.page.evaluate("scrollTo(0, 20)")
    tab.page.mouse.move(300, 250)
    tab.page.wait_for_timeout(600)  # a browser keeps to its last target for a moment
    tab.page.mouse.wheel(0, distance)
    tab.page.wait_for_timeout(600)
    moved = tab.page.evaluate("scrollY") != 20
    tab.page.evaluate("scrollTo(0, 0)")
    return moved


def test_it_loads_on_a_click_opens_the_table_and_shares_the_wheel(embed, serve, offline_site):
    server = serve(offline_site)
    tab = embed(f"{server.url}?embed&open=casino&rules=2D+H17", size=(600, 700))
    assert fetched(server) == {"", "poster.jpg"}
    assert tab.frame.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert wheel_moves_host_page(tab, 100)

    with tab.frame.expect_navigation():
        tab.frame.click("#poster")
    tab.wait_for_game()
    assert "deal" in tab.controls
    assert wheel_moves_host_page(tab, 100)

    tab.press("menu", "help")
    assert wheel_moves_host_page(tab, -100)  # the list is at its top
    assert not wheel_moves_host_page(tab, 100)
    assert not wheel_moves_host_page(tab.rest(), -30)
    assert tab.errors == []


def test_a_key_starts_it_and_no_language_is_fetched_before(embed, serve, offline_site):
    server = serve(offline_site)
    tab = embed(f"{server.url}?embed&lang=de")
    assert fetched(server) == {"", "poster.jpg"}
    tab.page.keyboard.press("Tab")
    with tab.frame.expect_navigation():
        tab.page.keyboard.press("Enter")
    tab.wait_for_game().key("Tab")
    assert tab.focus in tab.controls


def test_pygbags_loader_waits_for_the_click_too(embed, serve, tmp_path):
    write_folder(tmp_path / "site", pygbag_site(pack(real_files()), ""))
    server = serve(tmp_path / "site")
    tab = embed(f"{server.url}?embed")
    assert fetched(server) == {"", "poster.jpg"}
    assert tab.frame.locator("script#site").count() == 0
    with tab.frame.expect_navigation():
        tab.frame.click("#poster")
    assert tab.frame.locator("script#site").count() == 1
