"""The share sheet, and how long each browser is taken to keep saves. Chromium stands in for the phones."""

import pytest

from tests.browser.echo_main import AWKWARD_TEXT

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.0 Mobile/15E148 Safari/604.1"
)
# Like WebKit's, this sheet opens only while a real tap or key is being handled.
SHARE_SHEET = """
window.sent = [];
navigator.canShare = () => true;
navigator.share = async ({ text, files }) => {
  if (!(window.event?.isTrusted && ["click", "keydown"].includes(event.type))) window.ending = "NotAllowedError";
  if (window.ending) throw new DOMException("", ending);
  sent.push(text ?? [files[0].name, await files[0].text()]);
};"""


def test_a_home_screen_app_exports_through_the_share_sheet_and_says_how_it_ended(visitor, url):
    tab = visitor(user_agent=IPHONE, size=(390, 844), touch=True)
    tab.page.add_init_script(f"navigator.standalone = true; {SHARE_SHEET}")
    downloads = []
    tab.page.on("download", lambda download: downloads.append(download))
    tab.open(url).press("options", "data")
    for ending, words in (("AbortError", "Cancelled."), ("DataError", "could not be saved"), ("", "Sent to")):
        tab.page.evaluate("(name) => (window.ending = name)", ending)
        tab.press("export")
        tab.button("send-file").wait_for()
        tab.press("send-file")
        assert "downloads" not in tab.wait_to_hear(words)
    ((name, content),) = tab.page.evaluate("sent")
    assert name.startswith("burncard-")
    assert '"casino"' in content
    assert downloads == []


def test_a_control_shares_its_text_by_tap_or_key_and_copies_where_it_cannot(visitor, serve, echo_site):
    tab = visitor(permissions=["clipboard-read"])
    tab.page.add_init_script(SHARE_SHEET)
    tab.open(serve(echo_site).url).press("share")
    tab.wait_to_hear("SHARED")
    tab.key("l")
    tab.wait_to_hear("SHARED")
    tab.page.evaluate("window.ending = 'AbortError'")
    tab.press("share")
    assert "Copied" not in tab.wait_to_hear("CANCELLED")
    assert tab.page.evaluate("sent") == [AWKWARD_TEXT] * 2
    for breakage in ("window.ending = 'NotAllowedError'", "navigator.canShare = undefined"):
        tab.page.evaluate(breakage)
        tab.press("share")
        tab.wait_to_hear("Copied(succeeded=True)")
    assert tab.page.evaluate("navigator.clipboard.readText()") == AWKWARD_TEXT


@pytest.mark.parametrize(
    ("agent", "script", "life"),
    [
        (IPHONE, "", "while-used"),
        (IPHONE.replace("Version/", "CriOS/"), "", "while-used"),
        (IPHONE, "navigator.standalone = true", "lasting"),
        (None, "", "while-room"),
        (None, "navigator.storage.persisted = async () => true", "lasting"),
    ],
    ids=["Safari", "Chrome on an iPhone", "the Home Screen", "Chromium", "Chromium that has promised"],
)
def test_the_page_knows_how_long_saves_last(visitor, serve, echo_site, agent, script, life):
    tab = visitor(user_agent=agent)
    tab.page.add_init_script(script)
    tab.open(serve(echo_site).url).key("7")
    tab.wait_to_hear(f"saves last {life}")


def test_safari_keeps_nothing_in_another_sites_frame(visitor, serve, echo_site, tmp_path):
    (tmp_path / "index.html").write_text(f'<iframe src="{serve(echo_site).url}" width="960" height="600"></iframe>')
    tab = visitor(user_agent=IPHONE)
    tab.page.goto(serve(tmp_path).url)
    tab.frame = tab.page.main_frame.child_frames[0]
    tab.wait_for_game().press("one")
    tab.key("7")
    tab.wait_to_hear("saves last session")
