"""The real game, played with real clicks, taps and keys."""

import re
from itertools import count

from burncard.engine.game import Record, replay
from burncard.engine.money import amount_text, signed_text
from burncard.engine.moves import Action, Bet
from burncard.engine.rules import PRESETS, GameKind
from burncard.jobs import finish
from burncard.notation.links import share_link
from burncard.presentation.results import headline
from burncard.presentation.words import card_name, spoken_net
from burncard.profile.scorekeeping import decisions_by_chart
from burncard.profile.settings import Speed
from tests.browser.saves import save, saved_player

CASINO, SOLITAIRE = GameKind.CASINO, GameKind.SOLITAIRE
PHONE = {"size": (390, 844), "ratio": 2, "touch": True}


def dealt(deal, bet, *moves):
    return replay(Record(CASINO, PRESETS["classic"], deal, moves=(bet, *moves)))


def test_a_casino_round_with_a_split_and_a_reload_in_mid_hand(visitor, url):
    bet = Bet(0, 35, 0)
    with_pair = (deal for deal in count() if "split" in dealt(deal, bet).legal())
    deal = next(deal for deal in with_pair if "hit" in dealt(deal, bet, Action.SPLIT).legal())
    tab = visitor(saves=save(deal, speed=Speed.FAST)).open(url)
    tab.press("casino", "chip-25", "deal", "split")
    table, buttons = tab.text, tab.enabled
    assert "You have 930 chips." in tab.reload().heard()
    assert (tab.text, tab.enabled) == (table, buttons)

    moves = [Action.SPLIT]
    while "stand" in tab.enabled:
        tab.press("stand")
        moves.append(Action.STAND)
    expected = dealt(deal, bet, *moves)
    (result,) = expected.results
    assert len(result.hands) == 2
    assert f"You have {amount_text(expected.bankroll)} chips." in tab.heard()
    assert all(card_name(card) in tab.text for hand in result.hands for card in hand.cards)
    assert "Betting 35 on box 2" in tab.controls["deal"]
    assert saved_player(tab).casino.game.record == expected.record
    assert not tab.errors


def test_a_whole_solitaire_game_by_touch_turning_the_phone_on_the_way(visitor, url):
    tab = visitor(saves=save(), permissions=["clipboard-read"], **PHONE).open(url)
    tab.press("solitaire")
    for turn in range(200):
        if "copy" in tab.controls:
            break
        if turn == 12:
            table = tab.text
            tab.resize(844, 390)
            assert tab.text == table
            tab.resize(390, 844)
        tab.press(next(name for name in ("continue", "decline", "stand", "deal") if name in tab.enabled))
    game = saved_player(tab).solitaire.game
    assert game.finished
    tab.wait_to_hear("Best is")
    assert tab.title == headline(finish(decisions_by_chart(game.record)))
    assert f"Your points: {signed_text(game.net)}" in tab.text
    tab.press("copy")
    tab.wait_to_hear("Copied.")
    assert tab.page.evaluate("navigator.clipboard.readText()").endswith("?deal=2&rules=european")
    assert not tab.errors


def test_a_blind_player_finishes_a_game_by_keyboard_and_speech_alone(visitor, url):
    tab = visitor(saves=save(deal=7)).open(url)
    for _ in range(10):
        tab.key("Tab")
        if tab.page.evaluate("document.activeElement.textContent").startswith("Solitaire."):
            break
    tab.key("Enter")
    transcript = said = tab.heard()
    for _ in range(200):
        if re.search(r"You scored .* Deal \d+", said):
            break
        # A word of praise may follow the prompt.
        *_, prompt = re.findall(r"\?|to play: [\w ]+, against the [\w ]+\.|when ready\.", said)
        if prompt == "?":
            tab.key("n")
        elif hand := re.search(r"to play: (?:soft )?(\d+)[\w ]*, against the [\w ]+\.$", prompt):
            tab.key("t")
            assert tab.heard().endswith(hand[0])
            tab.key("h" if int(hand[1]) < 15 else "s")
        else:
            tab.key("Enter")
        said = tab.heard()
        transcript += said
    game = saved_player(tab).solitaire.game
    assert game.finished
    assert Action.HIT in game.moves
    assert f"You scored {spoken_net(game.net)}" in said
    cards = [card for result in game.results for hand in result.hands for card in (*hand.cards, result.dealer[0])]
    assert [card for card in cards if card_name(card) not in transcript] == []


def test_a_shared_link_gives_the_desktops_cards_but_spares_a_game_in_progress(visitor, url):
    shared = replay(Record(SOLITAIRE, PRESETS["strip"], 20261225, moves=(Action.DEAL,)))
    tab = visitor(saves=save(moves=[(SOLITAIRE, Action.DEAL)]))
    before = saved_player(tab.open(share_link(url, 20261225, shared.rules))).solitaire.game
    assert (before.setup.deal, list(before.moves)) == (2, [Action.DEAL])
    assert tab.page.url == url
    tab.press("confirm")
    tab.heard()
    tab.press("deal")
    names = "|".join(map(card_name, {event.card for event in shared.events if getattr(event, "card", None)}))
    expected = [card_name(event.card) for event in shared.events if getattr(event, "card", None)]
    assert len(expected) == 7  # three hands and the up card
    assert re.findall(names, tab.heard())[: len(expected)] == expected


def test_whatever_is_in_the_address_is_only_data(visitor, url):
    tab = visitor()
    requests = []
    tab.page.on("request", lambda request: requests.append(request.url.partition("#")[0]))
    for link in ("?deal=happy", "?deal=%", f"?deal={'♠' * 100}{'x' * 10_000}#{url}other.py"):
        tab.open(url + link)
        assert tab.title == "That link doesn’t work"
        assert len(tab.text) < 100
        tab.press("ok")
        assert "casino" in tab.enabled
    assert f"{url}other.py" not in requests
    assert not tab.errors
