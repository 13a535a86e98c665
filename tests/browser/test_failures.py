"""A player never faces a blank page: each failure gives a plain message, a retry and details to copy."""

import pytest

from tests.browser.sites import build_offline, real_files


def failure(tab):
    tab.page.wait_for_selector("#failure:not([hidden])")
    assert tab.page.is_visible("#retry")
    return tab.page.text_content("#reason"), tab.page.text_content("#details")


@pytest.mark.parametrize(
    ("pattern", "fault"), [("*.apk", "missing"), ("*.wasm", "cut short"), ("*python_stdlib.zip", "dropped")]
)
def test_a_failed_download_is_explained(visitor, serve, echo_site, pattern, fault):
    server, tab = serve(echo_site), visitor()
    server.faults[pattern] = fault
    tab.page.goto(server.url)
    reason, details = failure(tab)
    assert "could not be downloaded" in reason
    assert pattern.lstrip("*") in details.splitlines()[0]


def test_retry_keeps_the_link_and_an_exception_can_be_copied(visitor, serve, echo_site):
    server, tab = serve(echo_site), visitor(permissions=["clipboard-read"])
    server.faults["*.whl"] = "missing"
    tab.page.goto(server.url + "?deal=2#x")
    failure(tab)
    server.faults.clear()
    with tab.page.expect_navigation(url=lambda url: url == server.url):
        tab.page.click("#retry")
    assert tab.wait_for_game().heard().startswith("link ?deal=2#x ")

    tab.page.keyboard.press("9")
    reason, details = failure(tab)
    assert "the game has stopped" in reason
    assert "ZeroDivisionError" in details
    tab.page.keyboard.press("Tab")
    tab.page.keyboard.press("Enter")
    tab.page.get_by_role("button", name="Copied").wait_for()
    assert tab.page.evaluate("navigator.clipboard.readText()") == details


def test_a_stall_shows_true_progress_then_a_message_and_may_yet_recover(visitor, serve, echo_site):
    server, tab = serve(echo_site), visitor()
    server.faults["*.wasm"] = "stalled"
    code = [path for pattern in ("runtime-*/*", "*.apk", "*.zip") for path in echo_site.glob(pattern)]
    sizes = {path.name: path.stat().st_size for path in code}
    percent = int(100 * (1 - sizes["pyodide.asm.wasm"] / 2 / sum(sizes.values())))
    tab.page.clock.install()
    tab.page.goto(server.url)
    tab.page.get_by_text(f"Loading {percent}%").wait_for()
    while not tab.page.is_visible("#failure"):
        tab.page.clock.fast_forward(31_000)
    assert "stalled" in failure(tab)[0]
    server.resume.set()
    tab.page.wait_for_selector("#loading", state="hidden")
    assert tab.title == "Echo"


@pytest.mark.parametrize(
    "sabotage",
    [
        "delete window.WebAssembly",
        "WebAssembly.instantiateStreaming = async () => { throw new WebAssembly.CompileError('too old'); }",
    ],
)
def test_missing_or_outdated_webassembly_is_explained(visitor, serve, echo_site, sabotage):
    tab = visitor()
    tab.page.add_init_script(sabotage)
    tab.page.goto(serve(echo_site).url)
    assert "needs WebAssembly" in failure(tab)[0]


def test_an_exception_while_the_game_starts_is_explained(visitor, serve, tmp_path):
    site = build_offline(tmp_path / "site", real_files() | {"burncard/app.py": b"import no_such_module"})
    tab = visitor()
    tab.page.goto(serve(site).url)
    reason, details = failure(tab)
    assert "could not start" in reason
    assert "No module named 'no_such_module'" in details


@pytest.mark.parametrize(
    ("agent", "too_old"),
    [
        ("(iPhone; CPU iPhone OS 16_3 like Mac OS X) CriOS/120.0 Mobile/15E148 Safari/604.1", True),
        ("(iPad; CPU OS 16_4 like Mac OS X) Version/16.4 Mobile/15E148 Safari/604.1", False),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/15.6 Safari/605.1.15", True),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1.15", False),
        ("(X11; rv:112.0) Gecko/20100101 Firefox/112.0", True),
        ("(X11; rv:113.0) Gecko/20100101 Firefox/113.0", False),
        ("(Linux; Android 9) Chrome/99.0.0.0 Mobile Safari/537.36", True),
        ("(Linux; Android 14; wv) Version/4.0 Chrome/112.0.0.0 Mobile Safari/537.36", False),
    ],
)
def test_a_browser_too_old_to_read_the_script_is_told_what_it_needs(visitor, echo_site, agent, too_old):
    tab = visitor(user_agent=f"Mozilla/5.0 {agent}")
    page = (echo_site / "index.html").read_text(encoding="utf-8")
    tab.page.set_content(page.replace("const site =", "syntax of the future", 1))
    assert ("Safari 16.4" in tab.page.inner_text("#loading")) == too_old


def test_missing_javascript_is_explained(visitor, serve, echo_site):
    tab = visitor(java_script_enabled=False)
    tab.page.goto(serve(echo_site).url)
    assert "needs JavaScript" in tab.page.inner_text("#loading")
