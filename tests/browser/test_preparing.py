"""Preparing for a real table on a phone, from setting it up to printing its card."""

from burncard.notation.tables import read_rule_settings
from tests.browser.saves import save, saved_player

PHONE = {"size": (360, 640), "touch": True, "permissions": ["clipboard-read"]}


def next_press(tab):
    """Once the other players have had their turn. Always standing leaves mistakes to review."""
    wanted = ("review", "decline", "stand", "deal")
    tab.page.wait_for_selector(", ".join(f'[data-control="{name}"]:not([aria-disabled])' for name in wanted))
    return next(name for name in wanted if name in tab.rest().enabled)


def test_a_shoe_at_ones_own_table_is_reloaded_reviewed_shared_and_printed(visitor, url):
    tab = visitor(saves=save(), **PHONE).open(url)
    tab.press("casino", "menu", "rules", "preset-six_deck_surrender", "seating", "limits-2", *["others-next"] * 3)
    tab.press("back", "back")
    while (control := next_press(tab)) != "stand":
        tab.press(control)
    hands = [line for line in tab.text.splitlines() if line.startswith(("Dealer:", "Player", "Box"))]
    assert len(hands) >= 5
    assert set(hands) <= set(tab.reload().text.splitlines())
    while (control := next_press(tab)) != "review":
        tab.press(control)
    shoe = saved_player(tab).casino.game
    assert shoe.finished
    assert (shoe.rules, shoe.setup.others) == (read_rule_settings("6D H17 DAS LS 25-1000", []), 3)

    tab.press("review")
    tab.wait_to_hear("mistakes cost")
    tab.press(next(name for name in tab.controls if name.startswith("lab-")))
    tab.wait_to_hear("The bet is 100 chips")
    answer = tab.text
    tab.press("copy")
    tab.open(tab.page.evaluate("navigator.clipboard.readText()")).wait_to_hear("The bet is 100 chips")
    assert tab.text == answer

    tab.press("back", "training", "chart")
    with tab.page.expect_download() as download:
        tab.press("card")
    assert "Six-deck surrender" in download.value.path().read_text("utf-8")
    assert not tab.errors
