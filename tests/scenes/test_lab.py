"""A hand in the lab, as a player on a phone asks about it."""

import pytest

from burncard import api
from burncard.notation.records import read_record
from burncard.scenes.lab.hand import HandScene
from burncard.scenes.menu.main import arrive
from burncard.scenes.review import ReviewScene
from tests.support.driver import Driver
from tests.support.players import profile_of
from tools.gallery.lab import open_hand

pytestmark = pytest.mark.usefixtures("unpainted")

PHONE = {"size": (360, 640), "touch": True}
SPLIT_EIGHTS = {"game": "casino", "cards": "8S 6D 8H TC 2D 9C 9D", "moves": ["bet 10 0 0", "split", "stand", "stand"]}


@pytest.fixture
def phone():
    return Driver(**PHONE)


def arriving_by(link):
    driver = Driver(link=link, **PHONE)
    arrive(driver.app)
    driver.settle()
    return driver


def values(driver):
    return driver.scene.answer.advice.values


def test_three_taps_give_the_commands_figures_and_save_nothing(phone):
    saved = profile_of(phone.player)
    open_hand(phone, "A79")
    expected = api.odds("A7 v 9")
    assert values(phone) == expected.advice.values
    for words in (
        "You have soft 18",
        f"−{-100 * expected.hit:.2f}",
        "chips per 100 bet",
        f"{expected.dealer['19']:.0%}",
    ):
        assert words in phone.text
    assert "How the dealer ends: 17" in phone.host.said[-1]
    assert profile_of(phone.player) == saved


def test_cards_can_be_typed_changed_and_taken_back(phone):
    open_hand(phone)
    phone.key("1", "0", "2", "4", "3")
    assert values(phone) == api.odds("T23 v 4").advice.values
    assert phone.control("card-7").refusal == "That card would bust the hand."
    phone.key("v", "k")
    assert values(phone) == api.odds("T23 v T").advice.values
    phone.key("n")
    assert (phone.scene.answer, bool(phone.control("copy").refusal)) == (None, True)
    phone.key("backspace", "backspace", "backspace")
    assert values(phone) == api.odds("T2 v 4").advice.values


def test_the_cards_seen_or_a_count_change_the_answer(phone):
    open_hand(phone, "T6T")
    phone.tap("seen", *["seen-5"] * 4)
    assert phone.control("seen-5").refusal
    phone.tap("step-1", "seen-5", "done")
    assert values(phone) == api.odds("T6 v T", seen="555").advice.values
    phone.tap("table", "preset-six_deck", "seen", "way-1", "count-plus", "count-plus", "done")
    assert (phone.scene.answer.advice.best, "true count of +2" in phone.text) == ("stand", True)
    phone.tap("seen", "none")
    assert (phone.scene.answer.advice.best, "A fresh shoe" in phone.text) == ("hit", True)


def test_a_table_that_cannot_hold_the_cards_says_so_and_the_players_own_is_untouched(phone):
    own = phone.player.casino.next_rules
    open_hand(phone)
    phone.tap("table", "preset-strip", *["card-2"] * 5, "table", "own-casino")
    assert "5 copies of 2, but the shoe holds only 4." in phone.text
    assert phone.scene.answer is None
    phone.tap("undo", "table", "change", "insurance", "done")
    assert (phone.scene.question.rules.decks, phone.scene.question.rules.insurance) == (6, False)
    assert phone.player.casino.next_rules == own


def test_a_blackjack_has_nothing_to_decide_but_insurance(phone):
    open_hand(phone, "ATA")
    assert "nothing to decide" in phone.text
    phone.tap("insurance")
    assert set(values(phone)) == {"insure", "decline"}
    assert phone.scene.answer.dealer.blackjack == pytest.approx(15 / 49)


def test_a_later_tap_drops_the_answer_under_way(phone):
    open_hand(phone, "22")
    phone.tap("card-2", settle=False)
    phone.tap("card-T")
    assert values(phone) == api.odds("22T v 2").advice.values


def test_a_shared_link_opens_the_same_answer(phone):
    open_hand(phone, "88T")
    phone.tap("table", "preset-downtown", "seen", "seen-A", "done", "split", "copy")
    friend = arriving_by(phone.host.copied)
    assert friend.scene.answer == phone.scene.answer
    friend.tap("back")
    assert "casino" in friend.ids


def test_a_broken_link_gets_a_message_and_a_deal_link_is_still_a_deal():
    assert "That link is broken. It needs a hand" in arriving_by("?hand=T6&rules=strip&u").text
    assert arriving_by("?deal=2&hand=T6&up=T").player.solitaire.game.setup.deal == 2


def test_any_decision_of_a_review_opens_with_its_exact_cards(phone):
    phone.open(ReviewScene(phone.app, read_record(SPLIT_EIGHTS)))
    graded = phone.scene.review.decisions
    phone.tap("lab-2")
    assert (phone.scene.answer.advice.decision.from_split, values(phone)) == (True, graded[1].advice.values)
    phone.tap("back", "walk")
    for each in graded:
        phone.tap("lab")
        assert isinstance(phone.scene, HandScene)
        assert (phone.scene.answer.advice.decision.unseen, values(phone)) == (each.decision.unseen, each.advice.values)
        phone.tap("back", "next")
    assert phone.control("lab").refusal
