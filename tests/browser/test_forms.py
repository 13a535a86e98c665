"""Each form of the site where it is meant to run: offline, across a release, from disk, and inside another site."""

from burncard import __version__
from burncard.engine.moves import Action
from burncard.engine.rules import GameKind
from tests.browser.saves import save, saved_player
from tests.browser.sites import build_offline, real_files, runtime_folder
from web.builder import bundle
from web.builder.__main__ import main as build
from web.builder.files import read_folder, unzipped, write_folder

AT_THE_TABLE = {"moves": [(GameKind.SOLITAIRE, Action.DEAL)], "last_table": GameKind.SOLITAIRE}
PUBLIC_URL = "https://example.com/burn-card/"

_CACHED = """async (archive) => {
  const names = await caches.keys();
  return Boolean(navigator.serviceWorker.controller && names.length === 1 && (await caches.match(archive)));
}"""
_UPDATE_ENDED = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (registration.installing) await new Promise(requestAnimationFrame);
}"""


def archive_of(site):
    return next(site.glob("*.apk")).name


def wait_until_stored(tab, site):
    """Until this release, and no other, is kept for offline use."""
    for _ in range(600):
        if tab.page.evaluate(_CACHED, archive_of(site)):
            return
        tab.rest(frames=10)
    raise AssertionError("the service worker never stored the release")


def loaded_archives(tab):
    names = tab.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name.split('/').pop())")
    return [name for name in names if name.endswith(".apk")]


def test_the_offline_site_needs_no_other_host_installs_and_updates_between_visits(
    visitor, serve, offline_site, tmp_path
):
    server, tab = serve(offline_site), visitor(saves=save(**AT_THE_TABLE))
    requests = []
    tab.page.context.on("request", lambda request: requests.append(request.url))
    wait_until_stored(tab.open(server.url), offline_site)
    tab.wait_to_hear("Ready to play offline")
    verdict = tab.page.context.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in verdict["installabilityErrors"]} <= {"in-incognito"}

    newer = build_offline(tmp_path / "newer", real_files() | {"NEWS": b"a new release"})
    server.folder, server.faults["*"] = newer, "dropped"
    tab.open(server.url + "?from=home").press("stand")
    assert loaded_archives(tab) == [archive_of(offline_site)]

    server.faults.clear()
    server.requests.clear()
    tab.page.evaluate("window.undisturbed = true; navigator.serviceWorker.ready.then((worker) => worker.update())")
    wait_until_stored(tab, newer)
    assert tab.page.evaluate("window.undisturbed")
    assert not [path for path in server.requests if "runtime-" in path], "the unchanged runtime was fetched again"
    assert "offline" not in tab.heard()
    table = tab.text

    server.faults["*"] = "dropped"
    assert loaded_archives(tab.reload()) == [archive_of(newer)]
    assert tab.text == table
    assert list(saved_player(tab).solitaire.game.moves) == [Action.DEAL, Action.STAND]
    assert [url for url in requests if not url.startswith((server.url, "data:"))] == []


def test_a_returning_player_gets_a_new_release_at_once_and_half_a_release_is_not_kept(
    visitor, serve, offline_site, echo_site
):
    server, tab = serve(offline_site), visitor()
    wait_until_stored(tab.open(server.url), offline_site)
    server.folder, server.faults["*/icon-512.png"] = echo_site, "dropped"
    assert tab.open(server.url + "?again").title == "Echo"
    tab.page.evaluate(_UPDATE_ENDED)
    server.faults["*"] = "dropped"
    assert "casino" in tab.reload().enabled


def test_offline_play_is_not_promised_until_every_file_is_stored(visitor, serve, echo_site):
    server, tab = serve(echo_site), visitor()
    server.faults["*/icon-512.png"] = "stalled"
    tab.open(server.url).page.wait_for_function("caches.match('manifest.json')")
    assert "OFFLINE_READY" not in tab.rest().heard()
    server.resume.set()
    tab.wait_to_hear("OFFLINE_READY")
    server.faults["*"] = "dropped"
    assert "OFFLINE_READY" not in tab.reload().heard()


def test_a_deleted_cache_is_stored_again_on_the_next_visit(visitor, serve, echo_site):
    server, tab = serve(echo_site), visitor()
    tab.open(server.url).wait_to_hear("OFFLINE_READY")
    tab.page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    tab.reload().wait_to_hear("OFFLINE_READY")
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    server.faults["*"] = "dropped"
    assert tab.reload().title == "Echo"


def test_the_single_file_plays_from_disk_and_saves(visitor, tmp_path):
    runtime_folder()
    assert build(["--single-file", "--public-url", PUBLIC_URL, "--out", str(tmp_path)]) == 0
    assert [path.name for path in tmp_path.iterdir()] == ["burncard.html"]
    file = tmp_path / "burncard.html"
    assert file.stat().st_size < 11e6
    tab = visitor(offline=True, reduced_motion="reduce", permissions=["clipboard-read"])
    tab.open(file.as_uri() + "?deal=2").press("deal")
    table = tab.text
    assert "Dealer" in table
    assert tab.reload().text == table
    tab.press("menu", "deals", "copy")
    assert tab.page.evaluate("navigator.clipboard.readText()") == PUBLIC_URL + "?deal=2&rules=european"
    assert not tab.errors


def test_the_zip_plays_inside_another_sites_frame(visitor, serve, tmp_path):
    runtime_folder()
    assert build(["--offline", "--zip", "--public-url", PUBLIC_URL, "--out", str(tmp_path)]) == 0
    write_folder(tmp_path / "upload", unzipped((tmp_path / "burncard-web.zip").read_bytes()))
    game_url = serve(tmp_path / "upload").url + "index.html?v=123"
    store = f'<iframe src="{game_url}" width="960" height="600" allow="autoplay; fullscreen"></iframe><input id="next">'
    write_folder(tmp_path / "store", {"index.html": store.encode()})
    tab = visitor(saves=save())
    tab.page.goto(serve(tmp_path / "store").url)  # another port is another origin
    tab.frame = tab.page.main_frame.child_frames[0]
    tab.wait_for_game().press("solitaire", "deal")
    tab.key("s")
    assert list(saved_player(tab).solitaire.game.moves) == [Action.DEAL, Action.STAND]

    tab.press("menu", "deals", "copy")
    tab.wait_to_hear("Copied.")
    tab.key(*["Tab"] * (len(tab.controls) + 1))
    tab.page.keyboard.press("ControlOrMeta+v")
    assert tab.page.input_value("#next") == PUBLIC_URL + "?deal=2&rules=european"


def test_building_the_offline_site_again_gives_the_same_bytes(offline_site, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "_CACHE", tmp_path / "no bytecode yet")
    again = read_folder(build_offline(tmp_path / "again", real_files()))
    assert [name for name, content in read_folder(offline_site).items() if again.get(name) != content] == []
    assert f'"version": "{__version__}"' in again["index.html"].decode()
    for name in ("Pyodide", "Python", "pygame-ce", "SDL", "FreeType", "HarfBuzz", "mpg123", "libmodplug", "TiMidity"):
        assert f"==== {name} ====" in again["licences.txt"].decode()
