from dataclasses import replace

from burncard.engine.rules import PRESETS
from tests.support.driver import Driver
from tools.gallery.study import open_two_tables


def test_two_presets_are_compared_in_words_that_are_spoken():
    driver = Driver((360, 640), touch=True)
    open_two_tables(driver, "strip", "six_deck")
    assert "Strip is better for you, by 29 in every 10,000 chips that you bet." in driver.host.said[-2:]
    spoken = driver.app.sheet.spoken
    assert "Dealer hits soft 17: First: Off. Second: On. Costs 0.20%." in spoken
    assert "Surrender: First: Late. Second: None. Costs 0.09%." in spoken
    assert "Hard 11 v A. First table: Hit. Second table: Double, else hit." in spoken
    assert driver.player.casino.next_rules == PRESETS["classic"]
    driver.tap("table-0", "preset-six_deck")
    assert "The same chart serves both tables." in driver.text


def test_an_estimate_says_so_until_the_exact_figure_replaces_it():
    driver = Driver()
    open_two_tables(driver, "classic", "classic")
    driver.scene.tables[1] = replace(PRESETS["classic"], max_split_hands=1)
    driver.tap("table-0", "preset-classic", settle=False)
    while "Classic is better" not in driver.text:
        driver.send()
    assert "by about" in driver.text
    assert "House edge about" in driver.text
    assert "A,A v" not in driver.text
    driver.settle()
    assert "about" not in driver.text
    assert "A,A v" in driver.text
