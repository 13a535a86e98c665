"""The least that any built site must do. The Pages workflow runs this on the runtimes that come from CDNs."""

from burncard.presentation.words import card_name
from tests.browser.saves import saved_player


def test_two_fresh_visitors_get_their_own_cards_in_two_taps_and_keep_them(visitor, url):
    deals = []
    for options in ({}, {"size": (390, 844), "ratio": 3, "touch": True}):
        tab = visitor(**options).open(url)
        tab.press("casino", "deal")
        casino = saved_player(tab).casino.game
        first_card = next(event.card for event in casino.events if getattr(event, "card", None))
        assert card_name(first_card) in tab.heard()
        assert tab.colours() > 100, "the canvas is blank"
        deals.append(casino.setup.deal)
        assert card_name(first_card) in tab.reload().text
        tab.page.close()
    assert deals[0] != deals[1]
