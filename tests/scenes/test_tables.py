"""Both tables, played through the real application."""

import itertools
from dataclasses import replace

import pytest

from burncard.engine.moves import Bet
from burncard.engine.rules import PRESETS, GameKind
from burncard.host import inputs
from burncard.profile.settings import CoachMode, CountDisplay, Speed
from burncard.scenes.casino import CasinoScene
from burncard.scenes.menu.main import MenuScene, arrive
from tests.support.driver import Driver
from tools.gallery.tables import ALL_TIPS, THREE_BOXES, boldly, played_out

pytestmark = pytest.mark.usefixtures("unpainted")

SIXTEEN_AGAINST_TEN = {"game": "casino", "cards": "TS TH 6S 9D 5C", "moves": ["bet 10 0 0"]}


def heard(driver):
    said, driver.host.said = " ".join(driver.host.said), []
    return said


@pytest.mark.parametrize("kind", GameKind)
def test_a_first_visit_reaches_a_dealt_hand_in_two_taps(kind):
    driver = Driver((390, 844), touch=True)
    driver.tap(kind, "deal")
    assert all(len(hand.known) == 2 for hand in driver.scene.view.hands)
    assert driver.scene.view.hands


def test_bets_are_built_from_chips_and_a_repeat_is_the_bet_before_its_double():
    driver = Driver()
    driver.sit(game="casino", cards="6S TH 5S 9D TC")
    driver.tap("clear", "deal")
    assert "Put chips on at least one box." in driver.text
    driver.tap("box-1", "chip-25", "chip-5", "chip-100", "take-back", "deal", "double")
    assert driver.player.casino.game.bankroll == 10_600
    driver.tap("clear", "repeat")
    assert driver.scene.betting.slip.bet == Bet(30, 0, 0)


def test_a_disabled_button_says_why_and_changes_nothing():
    driver = Driver()
    driver.sit(**SIXTEEN_AGAINST_TEN)
    driver.tap("split")
    assert "two cards of equal value" in driver.text
    assert "two cards of equal value" in heard(driver)
    assert len(driver.player.casino.game.moves) == 1


def test_a_move_s_key_says_why_not_even_when_its_button_is_away():
    driver = Driver()
    driver.sit(game="casino", cards="TS AH 6S 9D", moves=["bet 10 0 0"])
    driver.key("h")
    assert "Take or decline insurance first." in driver.text


@pytest.mark.parametrize("speed", Speed)
def test_a_double_tap_never_makes_a_second_move(speed):
    driver = Driver(speed=speed)
    driver.sit(game="casino", cards="TS TH 9C 9S 9D 8H", moves=["bet 10 10 0"])
    x, y = driver.app.sheet.rect(driver._placed("stand").box).center
    for expected in (2, 3):  # the next hand must not stand, and then nothing may be bet or dealt
        for _ in range(2):
            driver.send(inputs.PointerDown(x, y), inputs.PointerUp(x, y), seconds=0.08)
        driver.send(inputs.Key("enter"))
        driver.settle()
        assert len(driver.player.casino.game.moves) == expected
    assert driver.scene.betting.slip.bet == driver.player.settings.last_bet


def test_a_press_during_the_deal_only_skips_ahead():
    driver = Driver()
    driver.sit(game="casino", cards=SIXTEEN_AGAINST_TEN["cards"])
    driver.tap("deal", settle=False)
    driver.key("h", settle=False)
    assert (len(driver.player.casino.game.moves), driver.scene.view.hands[0].total.points) == (1, 16)


def test_nothing_on_the_screen_gives_away_the_result_while_the_dealer_draws():
    def frames(last_card):
        driver = Driver(count_display=CountDisplay.SHOWN)
        rules = {"penetration": 0}
        driver.sit(game="casino", rules=rules, bankroll=10, cards=f"TS TH 8S 6D {last_card}", moves=["bet 0 10 0"])
        driver.tap("stand", settle=False)
        while len(driver.scene.view.dealer.cards) < 3:
            yield driver.text, driver.host.controls, heard(driver)
            driver.send(seconds=0.05)

    assert list(frames("5C")) == list(frames("KC"))


@pytest.mark.parametrize("kind", GameKind)
def test_reopening_comes_back_to_the_same_table(kind):
    driver = Driver(tips_seen=ALL_TIPS)
    driver.tap(kind, "deal")
    again = Driver(storage=driver.host.storage, first_deal=500)
    arrive(again.app)
    again.settle()
    assert again.scene.narrator.state() == driver.scene.narrator.state()
    assert again.text == driver.text


def test_a_table_at_rest_draws_no_frames():
    driver = Driver()
    driver.sit(**THREE_BOXES)
    frames = driver.host.frames
    for _ in range(30):
        driver.send(seconds=0.5)
    assert driver.host.frames == frames


@pytest.mark.slow
def test_resizing_in_mid_deal_or_under_a_dialog_loses_nothing():
    driver = Driver()
    driver.sit(game="casino", cards=SIXTEEN_AGAINST_TEN["cards"])
    driver.tap("deal", settle=False)
    for size in ((360, 640), (844, 390), (3840, 2160)):
        driver.send(seconds=0.1)
        driver.resize(size)
    driver.settle()
    driver.tap("menu")
    driver.resize((390, 844), 3)
    driver.tap("resume", "hit")
    assert "21 · Win +10" in driver.text


def test_new_rules_wait_for_the_hand_and_then_start_a_shoe():
    driver = Driver()
    driver.sit(**SIXTEEN_AGAINST_TEN)
    driver.player.casino.set_rules(PRESETS["strip"])
    driver.tap("stand")
    assert "new shoe" in driver.text
    assert "new shoe" in heard(driver)
    driver.tap("deal")
    assert (driver.scene.view.size, driver.player.casino.game.setup.bankroll) == (312, 9900)


def test_a_broke_player_is_refilled():
    driver = Driver()
    driver.sit(**SIXTEEN_AGAINST_TEN, bankroll=10.5)
    driver.tap("stand", "refill", "deal")
    assert driver.player.statistics.of(GameKind.CASINO).refills == 1
    assert driver.scene.view.bankroll == driver.player.casino.game.bankroll


def test_the_count_before_a_shuffle_is_that_of_the_fresh_shoe():
    driver = Driver(count_display=CountDisplay.SHOWN)
    driver.sit(**SIXTEEN_AGAINST_TEN, rules={"penetration": 0})
    assert "Running count −1. True count −1.1. Cards left 49" in driver.control("count").label
    driver.tap("stand")
    assert "Running count 0. True count 0.0. Cards left 52" in driver.control("count").label
    assert "Estimated edge" in driver.text


def test_the_quiz_comes_before_the_bet_and_rereads_no_card():
    driver = Driver(count_display=CountDisplay.QUIZ)
    driver.sit(**SIXTEEN_AGAINST_TEN)
    driver.tap("stand")
    heard(driver)
    driver.key("enter", "-", "1", "enter", "enter")
    said = heard(driver)
    assert "Right: " in said
    assert " of " not in said
    driver.tap("chip-5", "deal")
    assert driver.player.casino.game.moves[2] == Bet(0, 15, 0)


def test_a_scene_passed_through_says_nothing():
    driver = Driver()
    driver.sit(**SIXTEEN_AGAINST_TEN)
    driver.tap("menu")
    heard(driver)
    driver.tap("options")
    assert heard(driver) == "Options"


def test_the_focus_waits_for_the_cards_to_land():
    driver = Driver()
    driver.sit(game="casino", cards=SIXTEEN_AGAINST_TEN["cards"])
    driver.send(inputs.Activated("deal"))
    assert driver.scene.busy
    while driver.scene.busy:
        assert driver.scene.interaction.focus == "deal"
        assert all(control.brief for control in driver.host.controls)
        driver.send(seconds=0.1)
    assert driver.scene.interaction.focus == "hit"


def test_a_shoe_in_play_cannot_be_exported_to_read_its_cards():
    driver = Driver()
    driver.sit(**SIXTEEN_AGAINST_TEN)
    driver.tap("stand", "menu", "review", "export")
    assert not driver.host.exported
    driver.sit(**SIXTEEN_AGAINST_TEN, rules={"penetration": 0})
    driver.tap("stand", "review", "export")
    assert list(driver.host.exported) == ["burncard-casino-0.json"]


def test_reviewing_a_solitaire_in_play_counts_as_help():
    driver = Driver()
    driver.sit(game="solitaire", deal=1, moves=["deal", "stand", "stand", "stand"])
    driver.tap("menu", "review")
    assert driver.player.solitaire.saved.marks == {"coach"}


def test_the_round_on_the_table_joins_the_score_as_it_reaches_the_piles():
    driver = Driver(tips_seen=ALL_TIPS)
    driver.sit(game="solitaire", cards="2 A T T 9 K Q 9 T", moves=["deal", "stand", "stand"])
    assert "Score 0" in driver.text
    assert "You win 25 this round. It goes into the piles next." in driver.text
    driver.tap("deal")
    assert "Score +25" in driver.text


def test_a_bet_cut_to_the_bankroll_is_announced():
    driver = Driver()
    driver.sit(**SIXTEEN_AGAINST_TEN, bankroll=14)
    driver.tap("stand")
    assert "Your bet is cut" in driver.text
    assert driver.scene.betting.slip.bet == Bet(0, 4, 0)


@pytest.mark.parametrize("speed", Speed)
def test_impatient_tapping_on_deal_does_not_stand_the_hand(speed):
    driver = Driver((390, 844), touch=True, speed=speed)
    driver.sit(game="casino", cards=SIXTEEN_AGAINST_TEN["cards"])
    x, y = driver.app.sheet.rect(driver._placed("deal").box).center
    for _ in range(6):
        driver.send(inputs.PointerDown(x, y), inputs.PointerUp(x, y))
        for _ in range(7):
            driver.send(seconds=0.05)
    driver.settle()
    assert driver._placed("stand").box.contains(x, y)
    assert len(driver.player.casino.game.moves) == 1


def test_a_quick_player_s_letter_key_need_not_wait_out_the_guard():
    driver = Driver(speed=Speed.INSTANT)
    driver.sit(game="casino", cards=SIXTEEN_AGAINST_TEN["cards"])
    driver.key("enter", settle=False)
    for _ in range(3):
        driver.send(seconds=0.08)
    assert driver.app.guard.timing
    driver.send(inputs.Key("h"))
    assert driver.player.casino.game.moves[-1] == "hit"


def test_the_coach_is_silent_until_asked_and_then_prices_every_move():
    driver = Driver()
    driver.sit(**SIXTEEN_AGAINST_TEN)
    assert "worth" not in driver.control("hit").label
    driver.key("p", "a")
    assert "equal value" not in driver.text
    assert driver.control("surrender").label == "Surrender, worth −5.00 chips on average, advised"
    assert driver.control("hit").label == "Hit, worth −5.07 chips on average · 59% bust"


def test_after_mistakes_the_coach_speaks_only_of_mistakes_and_the_flash_cards_keep_them():
    driver = Driver(coach=CoachMode.AFTER_MISTAKES)
    driver.sit(**THREE_BOXES)
    driver.tap("stand")
    assert isinstance(driver.scene, CasinoScene)
    assert not driver.player.drills.value.mistakes
    driver.tap("hit")
    assert "Pair of 9s against a 6. You hit." in driver.text
    driver.key("escape")
    assert len(driver.player.drills.value.mistakes) == 1


def test_a_move_does_not_wait_for_the_coach(monkeypatch):
    monkeypatch.setattr("burncard.scenes.playing.advise", lambda *_: itertools.repeat(None))
    driver = Driver(coach=CoachMode.ALWAYS, speed=Speed.INSTANT)
    driver.sit(game="casino", cards=SIXTEEN_AGAINST_TEN["cards"])
    driver.tap("deal", settle=False)
    while driver.scene.busy:
        driver.send(seconds=0.1)
    assert "working it out" in driver.text
    driver.key("h", settle=False)
    assert driver.player.casino.game.moves[-1] == "hit"


@pytest.mark.slow
def test_the_first_solitaire_explains_each_thing_once_and_can_be_finished_by_ear():
    driver = Driver(first_deal=0)
    driver.key("s")
    said = heard(driver)
    while "New game" not in driver.text:
        driver.key("s" if "to play" in said.rsplit(".", 2)[-2] else "enter")
        said += " " + heard(driver)
    for words in ("The burn card is the", "goes to Bets", "Winnings holds what you get back", "this round is the last"):
        assert said.count(words) == 1
    game = driver.player.solitaire.game
    assert game.setup.deal == 1
    assert "You scored minus 125." in said
    assert said.count(" of ") >= sum(len(hand.cards) for result in game.results for hand in result.hands)
    assert "The coach scores" in said
    driver.tap("review")
    assert "The piles come to the same: +25 in winnings and −150 in bets." in driver.text


@pytest.mark.parametrize(("key", "mark"), [("u", "undo"), ("a", "coach"), ("g", "coach")])
def test_help_marks_a_solitaire_game(key, mark):
    driver = Driver()
    driver.sit(game="solitaire", deal=1, moves=["deal", "stand"])
    driver.key(key)
    assert driver.player.solitaire.saved.marks == {mark}


def test_a_key_on_its_way_does_not_dismiss_the_result():
    driver = Driver(tips_seen=ALL_TIPS, speed=Speed.INSTANT)
    driver.sit(**played_out({"deal": 1}))
    driver.key("enter", settle=False)
    while "replay" not in driver.ids:
        driver.send()
    driver.send(inputs.Key("enter"))
    assert driver.player.solitaire.game.finished


def test_a_tap_beside_the_table_menu_closes_it_and_plays_nothing():
    driver = Driver()
    driver.sit(**SIXTEEN_AGAINST_TEN)
    x, y = driver.app.sheet.rect(driver._placed("hit").box).center
    driver.tap("menu")
    driver.send(inputs.PointerDown(x, y), inputs.PointerUp(x, y))
    driver.settle()
    assert isinstance(driver.scene, CasinoScene)
    assert len(driver.player.casino.game.moves) == 1


def test_undo_puts_the_table_back():
    driver = Driver()
    driver.sit(game="solitaire", deal=1, moves=["deal"])
    before = driver.text
    driver.tap("hit", "undo")
    assert driver.text == before


def test_a_hidden_score_is_neither_shown_nor_spoken():
    driver = Driver(show_score=False, tips_seen=ALL_TIPS)
    driver.sit(game="solitaire", cards="2 A T T 9 K Q 9 T", moves=["deal", "stand", "stand"])
    heard(driver)
    driver.tap("deal")
    driver.key("t")
    assert "25" not in driver.text + heard(driver)


@pytest.mark.parametrize("line", ["par", "best"])
@pytest.mark.slow
def test_par_and_best_can_be_watched_to_their_scores(line):
    driver = Driver(tips_seen=ALL_TIPS, speed=Speed.INSTANT)
    driver.sit(**played_out({"deal": 11}, boldly))
    driver.tap("deal")
    score, record = getattr(driver.scene._scores, line).score, driver.player.solitaire.game.record
    driver.tap("review", f"watch-{line}")
    while "done" not in driver.ids:
        driver.send(seconds=2)
    assert driver.scene.view.score == score
    driver.tap("done", "back", "copy")
    assert "11" in driver.host.copied
    assert driver.player.solitaire.game.record == record


def test_a_mistake_in_the_review_is_tried_again_before_its_answer_shows():
    driver = Driver()
    driver.sit(**THREE_BOXES)
    driver.tap("hit", "stand", "hit", "menu", "review")
    assert "2 mistakes in 3 decisions" in driver.text
    costs = [
        float(driver.control(name).label.split("It cost ")[1].split(" chips")[0])
        for name in driver.ids
        if "mistake" in name
    ]
    assert len(costs) > 1
    assert costs == sorted(costs, reverse=True)
    driver.tap("mistake-1")
    assert "Stand and let" not in driver.text
    assert "advised" not in driver.control("stand").label
    driver.tap("stand")
    assert "Right!" in driver.text
    assert "advised" in driver.control("stand").label
    while not driver.control("next").refusal:
        driver.tap("next")
    assert driver.scene.view.bankroll == driver.player.casino.game.bankroll


def test_a_second_window_catches_up_instead_of_playing_an_old_hand():
    first = Driver()
    first.sit(**SIXTEEN_AGAINST_TEN)
    second = Driver(storage=first.host.storage)
    arrive(second.app)
    second.settle()
    first.tap("stand")
    second.tap("hit")
    assert second.player.casino.game.record == first.player.casino.game.record
    assert second.player.casino.game.moves[-1] == "stand"
    assert "other window" in second.text


def test_a_bad_link_gives_a_message_and_the_menu():
    driver = Driver(link="?deal=happy")
    arrive(driver.app)
    driver.settle()
    assert "link" in driver.scene.title
    driver.tap("ok")
    assert isinstance(driver.scene, MenuScene)


def test_rules_from_the_command_line_apply_to_the_table():
    driver = Driver()
    rules = replace(PRESETS["classic"], decks=4)
    arrive(driver.app, GameKind.CASINO, None, rules)
    driver.settle()
    assert driver.scene.view.rules == rules
