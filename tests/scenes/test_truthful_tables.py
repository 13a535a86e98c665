"""What a table says is true just then, whatever was changed, reloaded or visited in between."""

from dataclasses import replace

import pytest

from burncard.engine.moves import Bet
from burncard.engine.rules import PRESETS, GameKind, Payout
from burncard.presentation.betting import chips_for
from burncard.profile.settings import CoachMode, CountDisplay
from burncard.scenes.help import HelpScene
from tests.scenes.reading import spoken
from tests.support.driver import Driver
from tools.gallery.tables import ALL_TIPS, played_out

pytestmark = pytest.mark.usefixtures("unpainted")

CASINO = GameKind.CASINO
SIXTEEN_AGAINST_TEN = {"game": "casino", "cards": "TS TH 6S 9D 5C", "moves": ["bet 10 0 0"]}


def reopened(driver, kind=CASINO):
    again = Driver(storage=driver.host.storage)
    again.tap(kind)
    return again


def change_rules(driver, **changes):
    driver.tap("menu")
    driver.player.casino.set_rules(replace(PRESETS["classic"], **changes))
    driver.tap("resume")


def test_the_felt_and_the_menu_show_the_rules_of_the_next_deal():
    driver = Driver()
    driver.sit(**SIXTEEN_AGAINST_TEN)
    change_rules(driver, blackjack_pays=Payout.SIX_TO_FIVE)
    assert "pays 3 to 2" in spoken(driver)
    driver.tap("menu")
    assert "Classic rules. Next come your Custom rules." in driver.text
    driver.tap("resume", "stand")
    driver.tap("menu")
    assert "Custom rules: 1 deck, blackjack pays 6:5," in driver.text
    assert "Classic" not in driver.text
    driver.tap("resume")
    assert "pays 6 to 5" in spoken(driver)


def settled_under_old_rules(**settings):
    driver = Driver(**settings)
    driver.sit(**SIXTEEN_AGAINST_TEN)
    change_rules(driver, blackjack_pays=Payout.SIX_TO_FIVE, min_bet=15, max_bet=500)
    driver.tap("stand")
    return driver


def test_a_settled_round_lies_on_the_rules_it_was_played_by_beside_the_next_bets_limits():
    driver = settled_under_old_rules()
    assert driver.scene.view.hands
    assert "pays 3 to 2" in spoken(driver) and "pays 6 to 5" not in spoken(driver)
    assert "Bets of 15 to 500." in spoken(driver)
    assert "with your new rules" in driver.text


@pytest.mark.parametrize("taps", [("chip-5",), ("menu", "resume")])
def test_the_old_cards_are_cleared_as_the_felt_turns_to_the_new_rules(taps):
    driver = settled_under_old_rules()
    again = reopened(driver)
    driver.tap(*taps)
    for each in (driver, again):
        assert not each.scene.view.hands
        assert "pays 6 to 5" in spoken(each)
        assert "with your new rules" not in each.text
    driver.tap("deal")
    assert driver.scene.view.hands and "pays 6 to 5" in spoken(driver)


def test_the_old_cards_and_their_rules_stay_for_the_count_quiz():
    driver = settled_under_old_rules(count_display=CountDisplay.QUIZ)
    driver.tap("chip-5")
    assert "quiz" in driver.ids
    assert driver.scene.view.hands and "pays 3 to 2" in spoken(driver)


def test_the_last_round_of_a_shoe_has_its_quiz_once():
    driver = Driver(count_display=CountDisplay.QUIZ)
    driver.sit(**SIXTEEN_AGAINST_TEN, rules={"penetration": 0})
    driver.tap("stand")
    assert "quiz" in reopened(driver).ids
    driver.key("enter", "-", "1", "enter")
    assert "Right: " in driver.text
    assert "deal" in reopened(driver).ids


def test_the_last_round_of_a_solitaire_has_its_quiz():
    driver = Driver(count_display=CountDisplay.QUIZ)
    driver.sit(**played_out({"deal": 1}))
    assert "quiz" in driver.ids


def test_insurance_is_told_as_part_of_the_result():
    driver = Driver()
    driver.sit(game="casino", cards="TS AH 8S 9D", moves=["bet 0 200 0", "insure", "stand"])
    assert "You lose 300. Hand −200, insurance −100." in driver.text


def test_undo_says_why_a_finished_game_cannot_be_undone():
    driver = Driver(tips_seen=ALL_TIPS)
    driver.sit(**played_out({"deal": 1}))
    assert driver.control("undo").refusal == "The game is over, so no move can be undone."


def test_showing_the_tips_again_brings_back_the_casinos():
    driver = Driver()
    driver.sit(game="casino", cards="TS TH 9S 9D TD TC 9H 9C KS KH 8S 8D QS QH 7S 8C", rules={"penetration": 0.9})
    driver.tap("deal")
    assert "Get nearer 21" in driver.text
    driver.tap(*["stand", "deal"] * 3)
    assert "Get nearer 21" not in driver.text
    driver.tap("menu", "options")
    driver.tap(driver.find("tips"), "back")
    assert "Get nearer 21" in driver.text


def test_help_says_what_a_beginner_needs_and_knows_when_the_coach_is_off():
    driver = Driver(coach=CoachMode.OFF)
    driver.open(HelpScene(driver.app, CASINO))
    needed = ["A win pays", "the dealer busts, you win", "21, but not a blackjack", "A box is", "dealt from a shoe"]
    assert [words for words in [*needed, "The coach is off"] if words not in spoken(driver)] == []


def test_arranged_bets_outlast_the_menu_and_a_reload_but_not_the_deal():
    driver = Driver()
    driver.sit(game="casino", cards="TS TH TD 9S 9D 8C")
    driver.tap("box-1", "chip-25", "menu", "main-menu", "casino")
    assert driver.scene.betting.slip.bet == reopened(driver).scene.betting.slip.bet == Bet(25, 10, 0)
    driver.tap("deal", "stand", "stand", "clear")
    assert reopened(driver).scene.betting.slip.bet == Bet()


@pytest.mark.parametrize(("bankroll", "bet"), [("500", Bet(25, 10, 0)), ("30", Bet(25, 5, 0))])
def test_arranged_bets_outlast_a_new_bankroll_as_far_as_it_covers_them(bankroll, bet):
    driver = Driver()
    driver.sit(game="casino")
    driver.tap("box-1", "chip-25", "menu", "rules", "seating", "bankroll")
    driver.key(*bankroll, "enter")
    again = reopened(driver)
    while driver.scene is not driver.app.scenes[0]:
        driver.key("escape")
    for table in (driver.scene, again.scene):
        assert (table.view.bankroll, table.betting.slip.bet) == (10 * int(bankroll), bet)


@pytest.mark.parametrize(
    ("least", "most", "chips"),
    [
        (1, 200, (1, 5, 25, 100)),
        (25, 1000, (25, 100, 500, 1000)),
        (15, 500, (5, 25, 100, 500)),
        (25, 200, (1, 5, 25, 100)),
        (2, 10, (1, 5, 25, 100)),
    ],
)
def test_the_chips_suit_the_limits(least, most, chips):
    assert chips_for(replace(PRESETS["classic"], min_bet=least, max_bet=most)) == chips


def test_a_bet_is_fitted_to_new_limits_and_built_up_to_the_minimum():
    driver = Driver()
    driver.sit(**SIXTEEN_AGAINST_TEN)
    driver.tap("stand")
    change_rules(driver, min_bet=15, max_bet=500)
    assert "changed to suit this table" in driver.text
    assert driver.scene.betting.slip.bet == Bet(0, 15, 0)
    driver.tap("clear", "chip-5", "deal")
    assert "A box takes a bet of 15 to 500." in driver.text
    driver.tap("chip-5", "chip-5", "chip-500", "deal")
    assert driver.player.casino.game.moves == [Bet(0, 15, 0)]
