import random
from dataclasses import replace

import pytest

from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS, GameKind, Payout
from burncard.scenes.help import KEYS, HelpScene, KeysScene
from tests.profile.playing import finish_round, step
from tests.scenes.reading import spoken
from tests.scenes.test_layout import misplaced
from tests.support.driver import Driver
from tests.support.playing import random_rules

pytestmark = pytest.mark.usefixtures("unpainted")

CASINO, SOLITAIRE = GameKind.CASINO, GameKind.SOLITAIRE


def open_help(kind, rules, **window):
    driver = Driver(**window)
    driver.player.seat(kind).set_rules(rules)
    driver.open(HelpScene(driver.app, kind))
    return driver


@pytest.mark.parametrize(
    ("kind", "rules", "said", "unsaid"),
    [
        (
            CASINO,
            PRESETS["classic"],
            ["3 to 2", "wins 15", "not do so after a split", "Insurance", "unless the dealer"],
            [],
        ),
        (CASINO, PRESETS["downtown"], ["2 decks", "65%", "hits a soft 17", "up to 4 hands"], ["urrender"]),
        (CASINO, replace(PRESETS["strip"], max_split_hands=1, penetration=0), ["every round"], ["plit"]),
        (SOLITAIRE, PRESETS["european"], ["Upright −30", "Sideways +15", "Think Nuclear"], ["Face up", "nsurance"]),
        (
            SOLITAIRE,
            replace(PRESETS["classic"], blackjack_pays=Payout.TWO_TO_ONE),
            ["Sideways +20", "Face up +5", "Face up −5"],
            ["chips"],
        ),
    ],
)
def test_help_is_worded_from_the_rules(kind, rules, said, unsaid):
    text = spoken(open_help(kind, rules))
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def test_help_is_read_aloud_once_as_it_comes_into_view():
    driver = open_help(CASINO, PRESETS["classic"], size=(360, 640))
    assert "The coach" not in " ".join(driver.host.said)
    driver.key("tab", "pagedown")
    said = " ".join(driver.host.said)
    assert said.count("you bust") == said.count("An ace counts 11") == 1


def test_help_is_about_the_game_in_play_and_not_the_next():
    driver = Driver()
    driver.player.solitaire.play(Action.DEAL)
    driver.player.solitaire.set_rules(PRESETS["strip"])
    driver.open(HelpScene(driver.app, SOLITAIRE))
    assert "once through the deck" in spoken(driver)


def test_help_between_shoes_is_about_the_rules_of_the_next_deal():
    driver = Driver()
    finish_round(driver.player, CASINO)
    driver.player.casino.set_rules(PRESETS["strip"])
    driver.open(HelpScene(driver.app, CASINO))
    assert "6 decks" in spoken(driver)


@pytest.mark.parametrize("size", [(320, 520), (568, 320), (740, 360)])
def test_no_text_runs_off_the_smallest_windows(size):
    generator = random.Random(size[0])
    drivers = [open_help(kind, random_rules(generator), size=size, large_text=True) for kind in [*GameKind] * 2]
    drivers.append(Driver(size, large_text=True))
    drivers[-1].open(KeysScene(drivers[-1].app))
    for driver in drivers:
        assert list(misplaced(driver.app.sheet)) == []


def test_every_key_is_spoken_with_what_it_does():
    driver = Driver((360, 640))
    driver.open(KeysScene(driver.app))
    text = spoken(driver)
    assert all(f"{action}: " in text for keys in KEYS.values() for action in keys)
    assert "Split: P" in text
    driver.key("end")
    said = " ".join(driver.host.said)
    assert said.count("Split: P") == said.count("Menu, or back: Escape") == 1


def test_the_list_has_every_key_that_the_tables_answer_to():
    driver, bound = Driver(speed="instant"), set()
    for kind in GameKind:
        driver.player.seat(kind).set_rules(PRESETS["classic"])
        for _ in range(25):
            step(driver.player, kind)
            driver.app.open_table(kind)
            sheet = driver.app.sheet
            bound |= {*sheet.keys, *(key for control, *_ in sheet.controls for key in control.keys)}
    listed = {name.lower() for keys in KEYS.values() for names in keys.values() for name in names.split()}
    assert {"h", "z", "u"} <= bound <= listed
