"""The default site, on a stand-in for pygbag's CDN that is served from this machine."""

import contextlib
import json
from pathlib import Path

import pytest

from tests.browser.server import Server
from tests.browser.sites import echo_files, runtime_folder
from tests.browser.test_failures import failure
from web.builder.archive import pack
from web.builder.files import read_folder, write_folder
from web.builder.site import pygbag_site

CDN = "https://pygame-web.github.io/cdn/"
LOADER = f"{CDN}0.9.3/pythons.js"
STAND_IN = """
window.seen = { address: location.href, config };
addEventListener("error", () => alert("An error"));
const src = new URL("cpython312/main.js", import.meta.url);
addEventListener("load", () => document.head.append(Object.assign(document.createElement("script"), { src })));
"""
WATCH_BAR = """
window.bar = [];
new MutationObserver((changes) => {
  for (const { target } of changes) if (target.id === "loading-bar" && game.inert) bar.push(target.value);
}).observe(document, { attributeFilter: ["value"], subtree: true });
"""


@pytest.fixture(scope="module")
def site_files():
    return pygbag_site(pack(echo_files()), "")


@pytest.fixture
def cdn(serve, tmp_path):
    """The seven files that pygbag's loader fetches, with Pyodide inside them."""
    server, runtime, here = serve(tmp_path / "cdn"), read_folder(runtime_folder()), Path(__file__).parent
    wheel = next(name for name in runtime if name.endswith(".whl"))
    lock = json.dumps({"info": json.loads(runtime["pyodide-lock.json"])["info"], "packages": {}})
    scripts = [runtime["pyodide.js"], runtime["pyodide.asm.js"], f"const LOCK = {lock}".encode()]
    files = {
        "0.9.3/pythons.js": STAND_IN.encode(),
        "0.9.3/cpython312/main.js": b"\n;".join([*scripts, (here / "stand_in_loader.js").read_bytes()]),
        "0.9.3/cpython312/main.data": runtime["python_stdlib.zip"],
        "0.9.3/cpython312/main.wasm": runtime["pyodide.asm.wasm"],
        "0.9.3/cpythonrc.py": (here / "stand_in_rc.py").read_bytes(),
        "index.json": json.dumps({"-CDN-": server.url, "pygame": wheel}).encode(),
        wheel: runtime[wheel],
    }
    write_folder(server.folder, files)
    server.is_cdn = True
    return server


@pytest.fixture
def site(serve, site_files, cdn, tmp_path):
    page = site_files["index.html"].replace(CDN.encode(), cdn.url.encode())
    write_folder(tmp_path / "site", site_files | {"index.html": page})
    return serve(tmp_path / "site")


def serve_on_a_port_in_the_8000s(folder):
    for port in range(8000, 9000):
        with contextlib.suppress(OSError):
            return Server(folder, port)
    raise AssertionError("no port is free")


def test_it_starts_on_localhost_with_a_bar_that_reaches_its_end(visitor, site, cdn):
    tab = visitor()
    tab.page.add_init_script(WATCH_BAR)
    with serve_on_a_port_in_the_8000s(site.folder) as local:
        url = local.url.replace("127.0.0.1", "localhost")
        assert tab.open(f"{url}?-i#{url}other.py").title == "Echo"
    assert [path for path in local.requests if path.endswith((".whl", ".py"))] == []
    assert len(cdn.requests) == 7
    config = {"can_close": 1, "user_canvas_managed": 1, "pydigits": "312"}
    assert tab.page.evaluate("seen") == {"address": url, "config": config}
    bar = tab.page.evaluate("bar")
    assert bar == sorted(bar)
    assert bar[-1] == 1
    assert len(set(bar)) > 7


def test_it_simulates(visitor, site):
    tab = visitor().open(site.url)
    tab.page.keyboard.press("j")
    tab.wait_to_hear("simulation failed False")


def test_the_page_as_built_asks_pygbags_cdn_and_says_when_it_is_unreachable(visitor, serve, site_files, tmp_path):
    write_folder(tmp_path / "site", site_files)
    server, tab, asked = serve(tmp_path / "site"), visitor(), []
    tab.page.route(
        lambda url: not url.startswith(server.url), lambda route: (asked.append(route.request.url), route.abort())
    )
    tab.page.goto(server.url)
    reason, details = failure(tab)
    assert "runtime could not be downloaded" in reason
    assert LOADER in details
    assert asked == [LOADER]


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("main.js", "missing"),
        ("main.data", "missing"),
        ("main.data", "cut short"),
        ("main.wasm", "dropped"),
        ("main.wasm", "cut short"),
        (".whl", "missing"),
    ],
)
def test_a_failed_download_is_named_at_once(visitor, site, cdn, name, fault):
    cdn.faults[f"*{name}"] = fault
    tab, alerts = visitor(), []
    tab.page.on("dialog", lambda dialog: (alerts.append(dialog.message), dialog.dismiss()))
    tab.page.goto(site.url)
    reason, details = failure(tab)
    assert "runtime could not be downloaded" in reason
    assert name in details.splitlines()[0]
    assert alerts == []


def test_a_damaged_script_is_not_blamed_on_the_browser(visitor, site, cdn):
    (cdn.folder / "0.9.3/cpython312/main.js").write_text("function half(")
    tab = visitor()
    tab.page.goto(site.url)
    assert "may have arrived damaged" in failure(tab)[0]


@pytest.mark.parametrize("name", ["main.data", "main.wasm"])
def test_a_slow_download_has_stalled_only_once_nothing_comes(visitor, site, cdn, name):
    cdn.faults[f"*{name}"] = "trickled"
    tab = visitor()
    tab.page.clock.install()
    with tab.page.expect_event("requestfinished", lambda request: "/main." in request.url and "js" not in request.url):
        tab.page.goto(site.url, wait_until="commit")
    for _ in range(5):
        before = tab.page.text_content("#loading-text")
        cdn.drips.release()
        tab.page.get_by_text(before).wait_for(state="detached")
        tab.page.clock.fast_forward(20_000)
        assert tab.page.is_hidden("#failure")
    while tab.page.is_hidden("#failure"):
        tab.page.clock.fast_forward(31_000)
    assert "stalled" in failure(tab)[0]
    cdn.drips.release(5)
    tab.page.wait_for_selector("#loading", state="hidden")
    assert tab.title == "Echo"
