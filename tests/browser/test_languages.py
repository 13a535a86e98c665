"""A site fetches only the language in use, keeps it for offline play, and says so when it cannot be had."""

import io
import re
from gettext import GNUTranslations

from tests.browser.sites import build_offline, real_files, runtime_folder
from tests.browser.test_forms import wait_until_stored
from tests.support.friends import challenge
from tools.languages.catalogues import compiled_afresh
from web.builder import languages
from web.builder.archive import pack
from web.builder.site import single_file


def said(code, english):
    text = GNUTranslations(io.BytesIO(compiled_afresh(code))).gettext(english)
    assert text != english
    return text


def fetched(server):
    return {name for path in server.requests for name in re.findall(r"/languages/(\w+)-", path)}


def lang(tab):
    return tab.page.get_attribute("html", "lang")


def test_only_the_browsers_language_is_fetched_and_it_is_there_offline_even_after_an_update(
    visitor, serve, offline_site, tmp_path, monkeypatch
):
    server, tab = serve(offline_site), visitor(locale="ru-RU")
    wait_until_stored(tab.open(server.url), offline_site)
    assert (lang(tab), fetched(server)) == ("ru", {"ru"})

    def play_offline():
        tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
        server.faults["*"] = "dropped"
        tab.reload().press("options")
        assert tab.title == said("ru", "Options")
        tab.press("back")
        server.faults.clear()

    play_offline()
    renamed = {name: (path.replace(".zip", "0.zip"), content) for name, (path, content) in languages.packs().items()}
    monkeypatch.setattr("web.builder.site.packs", lambda: renamed)
    server.folder = build_offline(tmp_path, real_files() | {"NEWS": b"a new release"})
    tab.page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update())")
    wait_until_stored(tab, server.folder)
    play_offline()
    assert fetched(server) == {"ru"}


def test_english_fetches_nothing_and_a_choice_holds_at_once_and_on_the_next_loading_page(visitor, serve, offline_site):
    server, tab = serve(offline_site), visitor(service_workers="block")
    tab.open(server.url).press("options", "language")
    assert (lang(tab), fetched(server)) == ("en", set())
    tab.press("language-es")
    tab.wait_to_hear(said("es", "Language"))
    assert (lang(tab), fetched(server)) == ("es", {"es"})
    server.faults["*.apk"] = "missing"
    tab.page.reload()
    tab.page.wait_for_selector("#failure:not([hidden])")
    reason = "The game could not be downloaded. Check your connection and try again."
    assert tab.page.text_content("#reason") == said("es", reason)
    assert tab.page.text_content("summary") == said("es", "Details")


def test_a_links_language_that_cannot_be_fetched_gives_way_to_english_and_can_be_tried_again(
    visitor, serve, offline_site
):
    server, tab = serve(offline_site), visitor(locale="de-DE")
    server.faults["*/languages/*"] = "cut short"
    tab.open(server.url + "?lang=es").wait_to_hear("Español could not be loaded")
    assert (lang(tab), fetched(server)) == ("en", {"es"})
    server.faults.clear()
    tab.key("Escape")
    tab.press("options", "language", "language-es")
    tab.wait_to_hear(said("es", "Language"))


def test_the_single_file_holds_every_language(visitor, tmp_path):
    page = tmp_path / "burncard.html"
    page.write_bytes(single_file(pack(real_files()), runtime_folder(), ""))
    tab = visitor().open(page.as_uri() + "?lang=ru")
    tab.press("options")
    assert tab.title == said("ru", "Options")
    tab.press("language", "language-es")
    tab.wait_to_hear(said("es", "Language"))


def test_other_alphabets_are_fetched_when_a_name_first_needs_them(visitor, serve, offline_site, tmp_path):
    server, tab = serve(offline_site), visitor(size=(360, 640), service_workers="block")
    server.faults["*/languages/*"] = "stalled"
    tab.open(challenge("Σοφία Nguyễn 李").link(server.url))
    without_them, frames = tab.page.screenshot(), tab.page.evaluate("watched.frames")
    server.resume.set()
    tab.page.wait_for_function(f"watched.frames > {frames}")
    assert tab.rest().page.screenshot(path=tmp_path / "name.png") != without_them
    assert fetched(server) == {"letters"}
