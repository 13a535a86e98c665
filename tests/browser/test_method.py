"""A counter's own method on a phone, out to the command line and back in from a spreadsheet."""

import burncard
from tests.counting.test_play_files import INDICES


def test_a_method_made_on_a_phone_is_the_one_that_a_command_reads(visitor, url, tmp_path):
    tab = visitor(size=(360, 640), touch=True).open(url)
    tab.press("counting", "counting-options", "method", "rounding-1", "system", "system-own")
    tab.press("rank-2", "tag-previous", "rank-5", "tag-next", "save", "back")
    (tmp_path / "mine.csv").write_text(INDICES.replace(",", ";"), "utf-16")
    tab.pick_file("import", tmp_path / "mine.csv")
    tab.button("confirm").wait_for()
    tab.press("confirm")
    with tab.page.expect_download() as download:
        tab.press("export-method")
    found = burncard.indices(rules="1D H17", method=download.value.path())  # which allows the file's soft double
    assert (found.tags[:5], found.method.rounding, len(found.indices)) == ([-1, 0.5, 1, 1, 1.5], "truncate", 4)
    assert not tab.errors
