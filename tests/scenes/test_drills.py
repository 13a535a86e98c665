import re
from dataclasses import replace

import pytest

from burncard.counting.method import Method
from burncard.counting.systems import SYSTEMS, TrueCounting
from burncard.engine.rules import PRESETS, GameKind
from burncard.host.inputs import Key
from burncard.jobs import finish
from burncard.presentation.training_words import tray_sentence
from burncard.scenes.train.drills import flash_cards, true_counts
from burncard.scenes.train.running_count import CountdownDrill
from burncard.strategy.chart import chart_for
from burncard.training.exercises import TrueCounts
from burncard.training.progress import DrillProgress, Mistake
from tests.support.decisions import decision_of
from tests.support.driver import Driver
from tests.support.sittings import questions, sit
from tools.gallery.training import PRACTISED, open_drill, run_through, seeded, type_number

pytestmark = pytest.mark.usefixtures("unpainted")

PHONE = {"size": (360, 640), "touch": True}
HI_LO = dict.fromkeys("23456", 1) | dict.fromkeys("789", 0) | dict.fromkeys(["10", "jack", "queen", "king", "ace"], -1)


def saved_drills(driver):
    return Driver(**PHONE, storage=driver.host.storage).player.drills.value


@pytest.mark.parametrize(("name", "keys"), [("training", "123"), ("counting", "123ho")])
def test_the_menus_tell_the_progress_and_every_screen_leads_back(name, keys):
    driver = Driver(**PHONE)
    driver.player.drills.update(lambda old: PRACTISED)
    driver.tap(name)
    menu = driver.scene
    assert ("79% right, best 31.4 s" in " ".join(driver.control(each).label for each in driver.ids)) == (
        name == "counting"
    )
    for key in keys:
        driver.key(key)
        assert driver.scene is not menu
        driver.key("escape")
        assert driver.scene is menu


@pytest.mark.parametrize("group", [0, 1, 2])
def test_a_deck_can_be_counted_down_by_ear(group):
    driver = Driver(**PHONE)
    open_drill(driver, CountdownDrill)
    driver.tap(f"group-{group}")
    driver.key("enter", settle=False)
    count = 0
    while "running count" not in driver.host.said[-1]:
        count += sum(HI_LO[rank] for rank in driver.host.said[-1].split(", "))
        driver.send(seconds=0.5)
        driver.key("space", settle=False)
    driver.send(seconds=30)  # thinking of the answer is not timed
    type_number(driver, count)
    driver.key("enter")
    presses = len(driver.scene.sitting.question.cards) / (group + 1)
    assert saved_drills(driver).best_seconds("hi-lo", group + 1) == pytest.approx(presses * (0.5 + 1 / 60), abs=0.01)


def test_a_wrong_count_sets_no_time():
    driver = Driver(**PHONE)
    open_drill(driver, CountdownDrill)
    driver.tap("group-2", "start")
    run_through(driver)
    driver.key("9", "9", "enter")
    drills = saved_drills(driver)
    assert (drills.tally("countdown").asked, drills.tally("countdown").right, drills.best_times) == (1, 0, ())


def test_one_tap_too_many_types_nothing():
    driver = Driver(**PHONE)
    drill = open_drill(driver, CountdownDrill)
    driver.tap("group-2", "start")
    while drill.showing:
        driver.tap("next", settle=False)
    driver.tap("digit-5", settle=False, look=False)
    assert drill.entry.keypad.value is None
    driver.send(seconds=1)
    driver.tap("digit-5")
    assert drill.entry.keypad.value == 5


def test_the_clock_draws_once_a_second_and_stops_when_the_run_is_given_up():
    driver = Driver(**PHONE)
    drill = open_drill(driver, CountdownDrill)
    driver.tap("start")
    frames = driver.host.frames
    for _ in range(180):
        driver.send()
    assert driver.host.frames - frames == 3
    assert "0:03" in driver.text
    driver.key("escape")
    assert driver.scene is drill
    assert not drill.ticking


def heard_true_count(words):
    running = float(re.search(r"count (\S+)\. ", words)[1].replace("−", "-"))
    decks, held = re.search(r"began with (\d).*about (.*)\.", words).groups()
    whole = int(held[0]) if held[0].isdigit() else 0
    part = 0.75 if "three quarters" in held else 0.25 if "quarter" in held else 0.5 if "half" in held else 0
    return int(running // (int(decks) - whole - part))


@pytest.mark.parametrize("decks", range(1, 9))
def test_the_spoken_tray_is_always_enough_to_answer_right(decks):
    for question in questions(sit(TrueCounts(TrueCounting(), decks), decks), 100):
        tray = tray_sentence(question.discards, question.decks)
        assert heard_true_count(f"count {question.running}. {tray}") in question.accepted


def test_true_counts_are_marked_and_saved():
    driver = Driver(**PHONE, method=Method(SYSTEMS["ko"]))
    open_drill(driver, true_counts)
    assert "Hi-Lo" in driver.text
    type_number(driver, heard_true_count(driver.host.said[-1]))
    driver.key("enter", "enter", "c", *"999", "enter")
    tally = saved_drills(driver).tally("true-count")
    assert (tally.asked, tally.right, driver.scene.sitting.question.decks) == (2, 1, 2)


def chart_key(drill):
    card = drill.question.decision
    action = finish(chart_for(card.rules)).action(card.cards, card.up, card.legal)
    return {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r"}[action]


@pytest.mark.slow
def test_a_mistake_made_at_another_table_names_that_table_s_rules():
    driver, rules = Driver(**PHONE), replace(PRESETS["six_deck"], decks=2, max_split_hands=2)
    driver.player.drills.update(lambda old: old.with_real_mistake(decision_of((2, 10), 3, rules)))
    drill = open_drill(driver, flash_cards)
    for _ in range(40):
        if not drill.question.other_rules:
            drill.go_on()
    driver.settle()
    assert drill.question.decision.rules == rules
    assert "2D" in driver.text and "Custom" not in driver.text


def test_a_past_mistake_is_labelled_until_it_is_learned():
    driver = Driver(**PHONE)
    driver.player.drills.update(lambda old: DrillProgress(mistakes=(Mistake((2, 10), 3),)))
    drill, labelled = open_drill(driver, flash_cards), 0
    for _ in range(40):
        assert ("past mistakes" in driver.text) == ("past mistakes" in driver.host.said[-1])
        labelled += "past mistakes" in driver.text
        driver.key(chart_key(drill))
        driver.send(seconds=1)
        driver.settle()
    drills = saved_drills(driver)
    assert (labelled, drills.learned, drills.mistakes, drills.tally("flash-cards").streak) == (3, 1, (), 40)


def test_a_wrong_answer_waits_with_its_reason_and_the_chart():
    driver = Driver(**PHONE)
    drill = open_drill(driver, flash_cards)
    card = drill.question
    driver.key("s" if chart_key(drill) == "h" else "h")
    driver.send(seconds=10)
    assert drill.question is card
    assert driver.host.said[-1].lower().startswith(f"no: the chart says {card.wanted}. {card.wanted}:")
    assert saved_drills(driver).owed(card.decision) == 3
    driver.key("g")
    assert driver.scene.marked is not None
    driver.key("escape", "enter")
    assert drill.question is not card


def test_a_doubled_press_does_not_answer_for_the_next_hand():
    driver = Driver(**PHONE)
    drill = open_drill(driver, flash_cards)
    driver.look()
    for press in [Key(chart_key(drill))] * 3:
        driver.send(press)
    driver.settle()
    assert driver.player.drills.value.tally("flash-cards").asked == 1


def test_a_mistake_from_a_bigger_shoe_is_explained_at_one_deck():
    driver = Driver(**PHONE)
    driver.player.drills.update(lambda old: DrillProgress(mistakes=(Mistake((2,) * 7, 2),)))
    assert len(open_drill(driver, flash_cards, seed=1).question.decision.cards) == 7
    driver.key("d")
    assert driver.host.said[-1] == "You can double only on your first two cards."
    driver.key("h")
    assert "stand" in driver.host.said[-1].lower()


def test_the_cards_follow_the_rules_of_either_game():
    driver = Driver(**PHONE, last_table=GameKind.SOLITAIRE)
    driver.player.casino.set_rules(PRESETS["strip"])
    open_drill(driver, flash_cards)
    assert driver.scene.sitting.exercise.rules == PRESETS["european"]
    assert "surrender" not in driver.ids
    driver.tap("rules")
    assert driver.scene.sitting.exercise.rules == PRESETS["strip"]
    assert "surrender" in driver.ids


def open_on_mistake(decision, **settings):
    driver = Driver(**PHONE, **settings)
    driver.player.drills.update(lambda old: old.with_real_mistake(decision))
    driver = Driver(**PHONE, storage=driver.host.storage)
    assert open_drill(driver, flash_cards, seed=1).question.owed
    return driver


def test_a_mistake_at_the_casino_is_drilled_by_the_casinos_rules_after_a_solitaire():
    driver = open_on_mistake(decision_of((6, 5), 10), last_table=GameKind.SOLITAIRE)
    assert "under Classic rules" in driver.text
    driver.key("d")
    assert driver.host.said[-1] == "Right: double."


@pytest.mark.slow
def test_a_mistake_under_custom_rules_names_them():
    rules = replace(PRESETS["classic"], hit_soft_17=True)
    assert "under 1D H17" in open_on_mistake(decision_of((6, 5), 10, rules)).text


def test_a_move_that_beats_the_chart_is_not_called_wrong():
    driver = open_on_mistake(decision_of((9, 6), 10))
    driver.key("r")
    assert "Right, with these cards." in driver.text
    assert "surrendering is worth 0.1 chips more" in driver.text


def test_a_wrong_countdown_shows_its_working():
    driver = Driver(**PHONE, method=Method(SYSTEMS["ko"]))
    drill = open_drill(driver, CountdownDrill)
    with seeded(3):
        driver.tap("start")
    run_through(driver)
    driver.key("9", "9", "enter")
    held = sum(SYSTEMS["ko"].tags[card.value - 1] for card in drill.sitting.question.held_back)
    assert held
    working = f"A full deck counts +4. The cards held back count {held:+}, so the rest came to {4 - held:+}."
    assert working.replace("-", "−") in driver.text


@pytest.mark.parametrize("size", [(320, 520), (568, 320)])
def test_the_true_count_keeps_its_instruction_and_label_on_a_small_phone(size):
    driver = Driver(size=size, method=Method(SYSTEMS["ko"]))
    open_drill(driver, true_counts)
    assert "Divide the count by the decks left, and round down." in driver.text
    assert "Cards dealt" in driver.text
