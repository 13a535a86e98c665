"""At a table of one's own, the screen explains each rule as it bites, and its figures are the true ones."""

import pytest

from burncard.engine.moves import Bet
from burncard.engine.rules import GameKind
from burncard.notation.tables import read_rule_settings
from burncard.presentation.rule_words import rules_line
from burncard.profile.settings import CoachMode, Speed
from tests.scenes.reading import spoken
from tests.support.driver import Driver

pytestmark = pytest.mark.usefixtures("unpainted")

CASINO = GameKind.CASINO


def table(words):
    return read_rule_settings(words, [])


def seated(words, cards, *moves, **settings):
    driver = Driver((360, 640), touch=True, speed=Speed.INSTANT, **settings)
    driver.sit(game="casino", rules=words, cards=cards, moves=["bet 0 100 0", *moves])
    return driver


@pytest.mark.parametrize(
    ("words", "cards", "moves", "ending"),
    [
        ("1D 5CC", "2 T 3 T 2 4 3", "hit hit hit", "You win 100. A 5-card Charlie wins."),
        ("1D ENHC LS", "T T 6 A", "surrender", "You lose 100. Late surrender loses all to a blackjack."),
        ("1D OBO", "6 T 5 9 A", "double", "You lose 100. Blackjack takes original bets only."),
        ("1D OBO", "T T 9 A", "stand", "You lose 100. You have"),
        ("1D ENHC LS", "T T 6 9", "surrender", "You lose 50. Surrender saves half the bet."),
    ],
)
def test_a_result_that_a_rare_rule_decides_says_so(words, cards, moves, ending):
    *earlier, last = moves.split()
    driver = seated(words, cards, *earlier)
    driver.tap(last)
    assert ending in " ".join(driver.host.said)
    assert ending.removesuffix(" You have") in driver.text


def test_even_money_is_priced_whole_and_keeps_its_name_in_the_review_and_the_lab():
    driver = seated("classic", "AS AD KH 5C", coach=CoachMode.ALWAYS)
    assert "Even money, worth +100.0 chips" in driver.control("insure").label
    assert f"worth +{150 * 34 / 49:.1f} chips" in driver.control("decline").label  # 34 of the 49 unseen are not tens
    assert "Decline: even money needs" in driver.text
    driver.tap("insure", "menu", "review")
    assert "You took even money" in driver.text
    driver.tap("lab-1")
    assert "Even money +100.0" in driver.text


@pytest.mark.parametrize(("words", "cards"), [("classic", "TS AD KH 5C"), ("single_deck", "AS AD KH 5C")])
def test_other_insurance_is_priced_alone(words, cards):
    driver = seated(words, cards, coach=CoachMode.ALWAYS)
    assert "worth 0 chips" in driver.control("decline").label
    assert "even money" not in driver.text.lower()


def test_another_players_surrender_is_spoken_with_the_hand():
    driver = Driver()
    driver.sit(game="casino", rules="strip", others=1, cards="T 5 T 6 4 9", moves=["bet 0 10 0", "surrender"])
    assert "Total 16. Surrendered." in spoken(driver)


def test_a_half_built_bet_is_not_raised_by_a_visit_to_the_menu():
    driver = Driver()
    driver.player.casino.set_rules(table("classic 15-500"))
    driver.tap("casino", "clear", "chip-5")
    for visit in (("menu", "resume"), ("menu", "main-menu", "casino")):
        driver.tap(*visit)
        assert driver.scene.betting.slip.bet == Bet(0, 5, 0)
        assert "A box takes a bet of 15 to 500." in driver.text
        assert driver.host.said[-1].endswith("Betting 5 on box 2.")


def test_arranged_chips_above_a_new_maximum_are_cut_with_a_word():
    driver = Driver()
    driver.tap("casino", "chip-100", "menu", "main-menu")
    driver.player.casino.set_rules(table("classic 1-50"))
    driver.tap("casino")
    assert driver.scene.betting.slip.bet == Bet(0, 50, 0)
    assert "Your bet is changed to suit this table." in driver.text


def test_the_bet_that_is_read_out_on_sitting_down_is_the_one_on_the_felt():
    driver = Driver(speed=Speed.INSTANT, last_bet=Bet(0, 500, 0))
    driver.player.casino.set_rules(table("classic 25-1000"))
    driver.tap("casino")
    assert [words for words in driver.host.said if "Betting" in words] == ["Betting 500 on box 2. Deal when ready."]


@pytest.mark.slow
def test_the_menus_call_a_table_by_its_own_name_and_say_what_it_is():
    driver = seated("1D ES", "T T 6")
    driver.player.tables.save_as("My Local", CASINO)
    driver.tap("menu")
    assert f"My Local rules: {rules_line(driver.player.casino.game.rules)}." in driver.text
    driver.tap("rules")
    assert "Now My Local" in driver.text


def test_new_limits_are_not_announced_as_the_same_rules():
    driver = seated("classic", "T T 6 9")
    driver.player.casino.set_rules(table("classic 25-1000"))
    driver.tap("menu")
    assert "Classic rules. Your changes come next." in driver.text
