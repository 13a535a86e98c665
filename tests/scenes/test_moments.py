"""The end of a round, the solitaire's sums, and a table with other players."""

import random
import re
from dataclasses import replace

import pytest

from burncard.engine.game import Record, start
from burncard.engine.money import signed_text
from burncard.engine.moves import Action
from burncard.engine.results import Outcome
from burncard.engine.rules import GameKind
from burncard.notation.records import read_record
from burncard.presentation.director import Director
from burncard.presentation.view import Feat, moment_of
from burncard.presentation.words import badge_wordings
from burncard.profile.settings import CountDisplay, Speed
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.scenes.replays import WatchScene
from burncard.scenes.table.chrome import Frame
from burncard.ui import theme
from tests.support.driver import Driver, pieces_of
from tests.support.playing import random_move, random_rules
from tools.gallery.tables import ALL_TIPS, OTHERS, boldly, played_out

pytestmark = pytest.mark.usefixtures("unpainted")


def moment(cards, *moves, bet="0 10 0"):
    record = read_record({"game": "casino", "cards": cards, "moves": [f"bet {bet}", *moves]})
    return moment_of(Director.joining(record).view)


def spoken(driver):
    return " ".join(driver.host.said)


def reloaded(driver):
    again = Driver(storage=driver.host.storage)
    again.app.open_table(driver.player.settings.last_table)
    again.settle()
    return again


def felt_of(driver):
    sheet = driver.app.sheet
    return driver.scene.lay_out(Frame.of(sheet))


def test_a_flourish_is_in_proportion():
    ascending = [
        moment("T 9 T 9", "stand"),
        moment("T 6 T T T", "stand"),
        moment("6 9 5 9 T", "double"),
        moment("A 9 K 9"),
        moment("A 9 K 9", bet="0 200 0"),
    ]
    assert [each.feat for each in ascending] == [Feat.WIN, Feat.DEALER_BUST, Feat.DOUBLE, *[Feat.BLACKJACK] * 2]
    assert [each.sparks for each in ascending] == sorted({each.sparks for each in ascending})
    assert len({each.feat.sound for each in ascending}) == 4


def test_a_net_loss_is_never_celebrated():
    assert moment("A T T K 7 T", "stand", bet="10 100 0") == (Feat.LOSS, "This round", "−85", 0)
    assert moment("T T 9 9", "stand") == (Feat.PUSH, "Push", "0", 0)


@pytest.mark.parametrize("settings", [{"speed": Speed.INSTANT}, {"reduced_motion": True}])
def test_the_whole_result_is_told_without_motion(settings):
    driver = Driver(**settings)
    driver.sit(game="casino", cards="A 9 K 9")
    driver.tap("deal", settle=False)
    while driver.scene.busy:
        driver.send(seconds=0.1)
    assert not driver.scene.animating
    assert felt_of(driver).moment[:3] == (Feat.BLACKJACK, "Blackjack", "+15")
    assert "Blackjack +15" in driver.text
    assert "1,015" in driver.text


def test_a_flourish_does_not_hold_up_the_next_deal():
    driver = Driver()
    driver.sit(game="casino", cards="A 9 K 9")
    driver.tap("deal", settle=False)
    while driver.scene.busy:
        driver.send(seconds=0.05)
    assert driver.scene.animating
    driver.tap("deal")
    assert len(driver.player.casino.game.moves) == 2


def test_every_move_has_its_own_colour_and_its_caption_can_be_read():
    def luminance(colour):
        linear = [((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    assert len(set(MOVE_COLOURS.values())) == len(MOVE_COLOURS)
    assert min(luminance(theme.IVORY) / luminance(colour) for colour in MOVE_COLOURS.values()) >= 4.5


@pytest.mark.parametrize("size", [(360, 640), (568, 320), (844, 390)])
def test_the_dealers_rule_is_on_the_smallest_felts(size):
    driver = Driver(size, touch=True)
    driver.sit(game="casino", rules="downtown")
    assert "Dealer hits soft 17" in driver.text


def test_insuring_a_blackjack_is_even_money_only_at_three_to_two():
    driver = Driver()
    driver.sit(game="casino", cards="A A K 7", moves=["bet 0 50 0"])
    assert driver.control("insure").label == "Even money"
    driver.tap("insure")
    assert driver.player.casino.game.net == 500
    driver.sit(game="casino", rules={"blackjack_pays": "6:5"}, cards="A A K 7", moves=["bet 0 50 0"])
    assert driver.control("insure").label == "Insure for 25"


def test_the_solitaires_score_is_the_sum_of_its_piles_at_every_moment():
    driver, sums = Driver(speed=Speed.FAST), set()
    driver.sit(game="solitaire", deal=16)
    while not driver.scene.view.finished:
        if not driver.scene.busy:
            decision = driver.scene.view.in_round and driver.player.solitaire.game.decision()
            onward = "continue" if "continue" in driver.ids else boldly(decision) if decision else "deal"
            driver.tap(onward, settle=False)
        driver.send(seconds=0.1)
        figures = re.findall(r"(\S+) (?:Bets|Winnings)\b|Score (\S+)", driver.text.split("Play three")[0])
        *piles, score = (int(each.replace("−", "-")) for each in map("".join, figures) if each[-1].isdigit())
        assert sum(piles) == score
        assert not (driver.scene.view.clearing and "Dealer " in driver.text)
        sums.add(score)
    assert len(sums) > 10


def test_the_cards_of_a_row_are_one_size():
    driver = Driver((360, 640), tips_seen=ALL_TIPS)
    driver.sit(
        game="solitaire",
        cards="K 8 T 2 7 8 T 2 3 T 2 3",
        moves=["deal", "split", "stand", "stand", "stand", "hit", "hit"],
    )
    seats = felt_of(driver).seats[1:]
    assert len(seats) == 4
    assert len({spot.width for seat in seats for spot in seat.fan.spots}) == 1


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
def test_other_players_play_by_themselves_and_no_press_moves_for_them(speed):
    driver = Driver(speed=speed)
    driver.sit(**OTHERS, others=2, cards="T 5 T 9 2 5 6 9 T 9")
    driver.tap("deal", settle=False)
    while driver.player.casino.game.others_turn:
        driver.key("s", settle=False)
        driver.send()
    driver.settle()
    assert driver.player.casino.game.moves[1:] == [Action.HIT, Action.DOUBLE]
    assert "Player 1: 10 of" in " ".join(driver.host.said)
    driver.tap("stand")
    assert driver.scene.view.bankroll == driver.player.casino.game.bankroll == 49_750
    assert driver.scene.grades.tally.asked == 1


def test_a_reload_during_another_players_turn_goes_on():
    driver = Driver()
    driver.sit(**OTHERS, others=1, cards="T 9 A 7 9 8", moves=["bet 0 25 0"])
    assert driver.player.casino.game.moves[1:] == [Action.DECLINE]
    assert not driver.control("insure").refusal


def test_a_review_steps_over_the_other_players_moves():
    driver = Driver()
    driver.sit(**OTHERS, others=2, cards="T 5 T 9 2 5 6 9 T 9")
    driver.tap("deal", "surrender", "menu", "review", "walk")
    assert "You surrendered. Right!" in driver.text
    assert driver.control("previous").refusal
    driver.tap("next")
    assert "You lose 12.5." in driver.text
    driver.tap("previous")
    assert "You surrendered. Right!" in driver.text


def test_par_can_be_paused_while_its_cards_move():
    driver = Driver()
    driver.app.push(WatchScene(driver.app, read_record(played_out({"deal": 1})), "Coach"))
    while not driver.scene.view.hands:
        driver.send(seconds=0.1)
    driver.tap("pause", settle=False, look=False)
    assert driver.control("pause").label == "Play"


def test_the_figure_gives_the_felt_back_to_the_rules_when_a_bet_is_arranged():
    driver = Driver()
    driver.sit(game="casino", cards="A 9 K 9 A 8 Q 8")
    driver.tap("deal")
    assert "Dealer stands" not in driver.text
    driver.tap("chip-5")
    assert "Dealer stands" in driver.text
    driver.tap("deal")
    assert felt_of(driver).moment.figure == "+22.5"


def test_a_phones_felt_says_when_surrender_is_early():
    driver = Driver((360, 640), touch=True)
    driver.sit(game="casino", rules={"preset": "strip", "hole_card": "none"})
    assert "Early surrender" in driver.text


@pytest.mark.parametrize("hole", ["7C", "KC"])
@pytest.mark.parametrize("rules", ["classic", "6D S17 ENHC"])
def test_even_money_is_one_sure_win_from_the_offer_to_the_result(hole, rules):
    driver = Driver()
    driver.sit(game="casino", rules=rules, cards=f"AS AH KD {hole}", moves=["bet 0 25 0"])
    assert "It wins 25 for certain" in driver.text
    driver.host.said.clear()
    driver.tap("insure", settle=False)
    written = set()
    while driver.scene.busy:
        written |= {each.text for each in driver.app.sheet.written}
        assert not any("insurance" in str(piece.key) for piece in pieces_of(driver.scene))
        driver.send(seconds=0.1)
    driver.settle()
    assert {"Even money", "Even money +25", "975"} <= written
    assert not re.search(
        r"Push|37\.5|12\.5|962|[Ii]nsur(?!ance pays)", " ".join([*written, driver.text, spoken(driver)])
    )
    assert "Box 2: Even money, plus 25." in spoken(driver)
    assert felt_of(driver).moment[:3] == (Feat.EVEN_MONEY, "Even money", "+25")
    assert driver.scene.view.chips_shown == driver.player.casino.game.bankroll == 10_250


@pytest.mark.parametrize("kind", GameKind)
@pytest.mark.slow
def test_the_ribbon_never_disagrees_with_a_hands_label(kind):
    rng, feats = random.Random(5), set()
    for deal in range(60):
        game = start(Record(kind, random_rules(rng), deal))
        director = Director.joining(game.record)
        while game.legal() and len(game.moves) < 60:
            director.enqueue(game.apply(random_move(game, rng)))
            director.skip()
            if ribbon := moment_of(view := director.view):
                feats.add(ribbon.feat)
                labels = [badge_wordings(hand, show_totals=False)[0] for hand in view.own_hands]
                named = {label for label in labels if label.startswith(ribbon.caption + " ")}
                assert named <= {f"{ribbon.caption} {ribbon.figure}"}
                shown = sum(hand.paying for hand in view.own_hands) + sum(view.insurance_paid.values())
                assert ribbon.figure == signed_text(shown)
    assert {Feat.BLACKJACK, Feat.DOUBLE, Feat.LOSS, Feat.LEVEL} <= feats


def test_a_blackjack_beside_a_lost_hand_is_not_named_with_the_rounds_figure():
    assert moment("A T T K 7 T", "stand", bet="10 10 0")[:3] == (Feat.BLACKJACK, "This round", "+5")
    assert moment("T A T 8", "insure", "stand")[1:3] == ("With insurance", "+5")


def test_a_surrendered_hand_does_not_look_like_a_loss():
    driver = Driver()
    driver.sit(game="casino", cards="T T 6 9", moves=["bet 0 10 0", "surrender"])
    assert felt_of(driver).moment[:3] == (Feat.SURRENDER, "Surrendered", "−5")
    [surrendered] = driver.scene.view.hands
    lost = replace(surrendered, surrendered=False, outcome=Outcome.LOSE)
    assert set(badge_wordings(surrendered, True)).isdisjoint(badge_wordings(lost, True))
    assert "Surrendered −5" in driver.text


def test_praise_for_one_box_comes_before_the_next_question_and_a_pair_is_called_one():
    driver = Driver()
    driver.sit(game="casino", rules="strip", cards="T 8S 4 2 8H T", moves=["bet 10 10 0"])
    driver.host.said.clear()
    driver.tap("stand")
    assert driver.scene.grades.remark
    assert driver.host.said[-2] == driver.scene.grades.remark
    assert driver.host.said[-1].startswith("Box 2 to play: 16 as a pair of 8s")
    assert spoken(driver).count("to play") == 1


@pytest.mark.slow
def test_a_reload_keeps_the_final_tally():
    driver = Driver(tips_seen=ALL_TIPS)
    driver.sit(**played_out({"deal": 16}, boldly))
    assert not reloaded(driver).scene.view.finished
    driver.tap("deal")
    again = reloaded(driver)
    assert again.scene.view.finished
    assert again.scene.view.score == again.player.solitaire.game.net
    assert {"result", "new-game"} <= set(again.ids)


def test_a_reload_reopens_a_count_quiz_until_it_is_answered_or_skipped():
    driver = Driver(count_display=CountDisplay.QUIZ)
    driver.sit(game="casino", cards="T 9 T 9", moves=["bet 0 10 0", "stand"])
    assert "quiz" in reloaded(driver).ids  # its cards are still there to be counted
    driver.tap("quiz")
    again = reloaded(driver)
    assert type(again.scene) is type(driver.scene)
    again.key("escape")
    assert "deal" in reloaded(again).ids
