"""The lab, and the coach's longest sentence."""

from burncard.profile.settings import CoachMode


def open_hand(driver, cards=""):
    driver.tap("training", "hand", *(f"card-{rank}" for rank in cards))


def show_lab_hand_empty(driver):
    open_hand(driver, "A")


def show_lab_hand(driver):
    open_hand(driver, "88T")


def show_lab_hand_crowded(driver):
    open_hand(driver, "A2A")
    driver.tap("table", "preset-eight_deck_surrender", *(f"card-{rank}" for rank in "AA23"))
    driver.tap("seen", "way-1", "count-plus", "count-plus", "done")


def show_lab_seen(driver):
    open_hand(driver, "T6T")
    driver.tap("seen", "seen-5", "seen-5", "seen-5", "seen-5", "seen-T")


def show_lab_count(driver):
    open_hand(driver)
    driver.tap("seen", "way-1", "count-minus")


def show_lab_tables(driver):
    open_hand(driver)
    driver.tap("table")


def show_finer_point(driver):
    driver.player.change(coach=CoachMode.ALWAYS)
    driver.sit(game="casino", cards="T 4 2 9", moves=["bet 0 10 0"])
