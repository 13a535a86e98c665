"""The bet plan and the player's skill, in the browser's own Python and workers."""

from burncard.jobs import finish
from tests.support.driver import Driver
from tools.gallery.planning import rehearse_plan


def test_rehearsals_brought_from_the_desktop_price_a_plan_that_is_simulated_here(visitor, url, tmp_path):
    desktop = rehearse_plan(Driver(), 8).player  # more than the profile holds, so some are in pages
    (tmp_path / "save.json").write_text(finish(desktop.archive.exporting()), "utf-8")
    tab = visitor(size=(360, 640), touch=True).open(url)
    tab.press("options", "data")
    tab.pick_file("import", tmp_path / "save.json")
    tab.button("confirm").wait_for()
    tab.press("confirm")
    tab.wait_to_hear("Done.")
    tab.reload().press("counting", "plan", "skill")
    assert "an hour" in tab.wait_to_hear("You, ")
    shoes = sum(len(each.shoes) for each in finish(desktop.evidence.items()))
    assert f"Shoes: {shoes}." in tab.text
    assert not tab.errors
