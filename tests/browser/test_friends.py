"""A challenge goes there and back between two browsers whose dates differ, and typing uses a real field."""

import re
from datetime import date, datetime

import pytest

from burncard.engine.cards import daily_deal
from burncard.engine.game import replay
from burncard.engine.money import signed_text
from burncard.notation.challenges import read_challenge
from tests.browser.engines import ENGINES, browser_window, virtual_screen
from tests.browser.saves import save, saved_player
from tests.browser.test_sharing import SHARE_SHEET
from tests.support.friends import challenge, played

NICKNAME = "MGM café mcCoy"
ANNS_DAY, BOS_DAY = date(2027, 3, 2), date(2027, 3, 1)
A_CARD_OR_MOVE = re.compile(r"of (spades|hearts|diamonds|clubs)|\b(hit|stand|double|split)\b", re.IGNORECASE)
TIPS = {
    "european-plays",
    "last-deal",
    *(f"{pile}-{pose}" for pile in "BW" for pose in ("upright", "sideways", "face-up")),
}

_CLOCK = "const realNow = Date.now; Date.now = () => realNow() + Number(localStorage.clockShift ?? %d);"
# A phone shows its keyboard only for a field that gets the focus during the tap.
_KEYBOARD = """const { focus } = HTMLInputElement.prototype;
HTMLInputElement.prototype.focus = function (...options) {
  window.keyboardOpened ||= window.event?.isTrusted && event.type === "click";
  focus.apply(this, options);
};"""


def shift_to(moment):
    return round(1000 * (datetime.fromisoformat(moment).timestamp() - datetime.now().timestamp()))


def friend(visitor, zone, moment, **options):
    tab = visitor(timezone_id=zone, saves=save(tips_seen=TIPS), **options)
    tab.page.context.add_init_script(_CLOCK % shift_to(moment) + _KEYBOARD)
    return tab


def set_clock(tab, moment):
    tab.page.evaluate("(shift) => (localStorage.clockShift = shift)", shift_to(moment))
    tab.rest()


def play(tab, moves):
    for move in moves:
        while "continue" in tab.enabled:
            tab.press("continue")
        tab.press(move)


def streak(tab, day):
    player = saved_player(tab)
    player.today = lambda: day
    return player.daily.streak


def test_a_daily_goes_there_and_back_across_midnight_and_a_time_zone_and_spoils_nothing(visitor, url):
    deal = daily_deal(ANNS_DAY)
    hers, his = played(deal, 17), played(deal, 12)
    scores = signed_text(replay(hers).net), signed_text(replay(his).net)
    assert scores[0] != scores[1]

    ann = friend(visitor, "Pacific/Auckland", "2027-03-02T23:00+13:00", size=(360, 640), touch=True)
    ann.page.add_init_script(SHARE_SHEET)
    ann.open(f"{url}?deal={deal}&rules=european")
    play(ann, [*hers.moves, "deal"])
    ann.press("challenge")
    assert (ann.page.evaluate("keyboardOpened"), ann.focus) == (True, "text")
    ann.page.keyboard.type(NICKNAME)
    ann.rest().press("send")
    (message,) = ann.page.evaluate("sent")
    link = message.split()[-1]
    assert streak(ann, ANNS_DAY) == 1

    bo = friend(visitor, "Pacific/Pago_Pago", "2027-03-01T23:50-11:00", permissions=["clipboard-read"])
    bo.open(f"{link}).?utm_source=chat").reload()
    assert f"{NICKNAME} challenges you" in bo.text and f"Score to beat: {scores[0]}" in bo.text
    assert not A_CARD_OR_MOVE.search(" ".join([message, bo.text, bo.heard(), *bo.controls.values()]))
    bo.press("later", "today")
    assert bo.button(f"day-{BOS_DAY.day}").get_attribute("aria-pressed") == "true"
    bo.press("friends", "waiting-0", "play")
    play(bo, his.moves[:3])
    set_clock(bo, "2027-03-02T00:10-11:00")
    bo.reload()
    play(bo, his.moves[3:-1])
    assert NICKNAME not in bo.text + bo.heard()
    play(bo, [his.moves[-1], "deal"])
    assert f"You: {scores[1]}\n{NICKNAME}: {scores[0]}" in bo.text
    assert "The first difference" in bo.text and A_CARD_OR_MOVE.search(bo.text)
    assert streak(bo, ANNS_DAY) == 1
    assert saved_player(bo).archive.latest_games[-1].day == ANNS_DAY
    bo.press("answer")
    bo.page.keyboard.type("Bo")
    bo.rest().key("Enter")
    bo.wait_to_hear("Copied.")
    answer = bo.page.evaluate("navigator.clipboard.readText()").split()[-1]

    set_clock(ann, "2027-03-03T00:20+13:00")
    with ann.page.expect_event("load"):  # only the hash differs, so the browser itself loads nothing
        ann.page.goto(answer.replace("?", "#"))
    ann.wait_for_game()
    assert f"You: {scores[0]}\nBo: {scores[1]}" in ann.text
    ann.open(answer)
    assert sum(saved_player(ann).friends.value.tally("Bo")) == 1
    assert ann.errors == bo.errors == []


@pytest.mark.parametrize("engine", ENGINES)
def test_a_link_is_typed_into_a_real_field_and_the_keys_then_go_back_to_the_game(engine, url, tmp_path):
    link = challenge(NICKNAME).link(url)
    with virtual_screen() as display, browser_window(engine, display, tmp_path) as window:
        window.open(url).press("today", "friends", "paste")
        window.key("é Hx\ue003")  # the last is Backspace
        assert window.run("return document.activeElement.value") == "é H"
        window.press("text")
        window.key(f" {link}")
        window.key("\ue007")  # Enter
        assert f"{read_challenge(link).first.name} challenges you" in window.text
        window.key("\ue00c")  # Escape
        assert window.title == "Friends"
