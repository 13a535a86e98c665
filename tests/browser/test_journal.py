"""The journal in the browser, where its pages are in a database that answers later."""

from burncard.planning.journal_file import log_text
from tools.gallery.journal import sittings


def test_a_long_log_leaves_the_profile_and_comes_back_whole_after_a_reload(visitor, url, tmp_path):
    (tmp_path / "log.csv").write_text(log := log_text(sittings(500)), "utf-8")
    tab = visitor(reduced_motion="reduce").open(url)
    tab.press("counting", "journal")
    tab.pick_file("import", tmp_path / "log.csv")
    tab.press("answer-0")
    tab.wait_to_hear("500 entries. Your")
    tab.page.wait_for_function("() => Object.values(localStorage).every((text) => text.length < 20000)")
    tab.open(url).press("counting", "journal")
    tab.button("entry-0").wait_for()
    with tab.page.expect_download() as download:
        tab.press("export")
    assert download.value.path().read_text("utf-8") == log
    assert not tab.errors
