"""The tips of a first solitaire game."""

from burncard.host import inputs
from tests.support.driver import Driver


def at_the_first_tip():
    """A blackjack, a win and a push have made 25."""
    driver = Driver((360, 640), speed="instant")
    driver.sit(game="solitaire", cards="2S AS TS TH 9S KS QS 9H TD", moves=["deal", "stand", "stand"])
    assert "You win 25 this round" in driver.text
    driver.tap("deal")
    return driver


def test_every_tip_stands_beside_the_score_that_the_round_made():
    driver, lit = at_the_first_tip(), []
    while "continue" in driver.ids:
        assert "−30 Bets +55 Winnings" in driver.text and "Score +25" in driver.text
        lit.append(driver.host.said[-1].split()[0])
        driver.tap("continue")
    assert lit == ["Each", "Winnings", "A"]
    assert driver.scene.view.in_round


def test_a_double_tap_dismisses_one_tip():
    driver = at_the_first_tip()
    driver.tap("continue", settle=False)
    driver.send()
    driver.tap("continue", look=False)
    assert driver.player.settings.tips_seen == {"B-upright"}


def test_tips_read_in_another_window_leave_this_one_a_way_on():
    driver = at_the_first_tip()
    other = Driver(storage=driver.host.storage)
    other.player.change(tips_seen=frozenset({"B-upright", "W-upright", "W-sideways"}))
    driver.send(inputs.Signal.RETURNED)
    driver.tap("continue")
    assert "stand" in driver.ids
