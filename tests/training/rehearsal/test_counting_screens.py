"""The counting stops and the rehearsal, as a player meets them."""

import math
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from burncard.counting.index_search import indices_for
from burncard.counting.method import Method
from burncard.counting.systems import HI_LO, SYSTEMS, TrueCounting
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.presentation.training_words import FLAT_BETS, SKILL_NAMES, prize
from burncard.profile.planner import Planner
from burncard.profile.settings import Speed
from burncard.scenes.menu.main import arrive
from burncard.scenes.menu.training import CountingScene
from burncard.scenes.table.chrome import Frame
from burncard.scenes.tour.rehearsal import BriefingScene
from burncard.scenes.tour.results import ReportScene
from burncard.strategy.chart import playing_rules, stored_figures
from burncard.training.exercises import TrueCountQuestion
from burncard.training.rehearsal import CountingSkill
from burncard.training.tour import REHEARSAL_STOP, STOP_NAMED, TAUGHT_INDICES, TAUGHT_PLAN
from tests.support.driver import Driver
from tests.support.players import profile_of
from tests.support.sittings import questions, sit
from tests.training.rehearsal import players
from tools.gallery.rehearsal import answer_due, begin, brief, give, rehearse_until, show_rehearsal_play

COUNT_STOP, TRUE_COUNT_STOP, INDEX_STOP = (STOP_NAMED[name] for name in ("running-count", "true-count", "index-plays"))
pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture(autouse=True)
def _same_cards(monkeypatch):
    monkeypatch.setattr("burncard.scenes.tour.rehearsal.new_deal_number", lambda: 2)


def phone(**options):
    return Driver((360, 640), touch=True, speed=Speed.INSTANT, reduced_motion=True, **options)


def stars(driver, stop):
    return driver.player.tour.stars(stop)


def taught_bet(count):
    """As the lesson words it."""
    return min(75, 25 * (count - 1)) if count > 1 else 5


def wait(driver, seconds):
    for _ in range(4 * seconds):
        driver.send(seconds=0.25)


def test_the_lessons_figures_are_the_coachs():
    rules = REHEARSAL_STOP.rules
    assert playing_rules(rules) in stored_figures()
    worked_out = {(each.kind, each.move): each.index for each in finish(indices_for(rules, TrueCounting(HI_LO))).every}
    assert all(abs(worked_out[each.kind, each.move] - each.index) <= 1 for each in TAUGHT_INDICES.every)
    plan = TAUGHT_PLAN
    assert [plan.chips(count) for count in range(-1, 7)] == [taught_bet(count) for count in range(-1, 7)]
    assert plan.outlook.mean > 0 and plan.row_at(2).edge > 0


def test_the_count_test_corrects_a_slip_and_goes_on_from_the_right_count():
    driver = phone()
    begin(driver, COUNT_STOP.name)
    view, tally = driver.scene.view, 0
    for number in range(COUNT_STOP.length):
        driver.tap(*["deal"] * (number in (0, 5)), "count")
        tally += sum(HI_LO.tags[card.value - 1] for hand in (view.dealer, *view.hands) for card in hand.known)
        give(driver, tally + (number == 4))
        assert ("so go on from" in driver.text) == (number == 4)
    driver.tap("result")
    assert (driver.scene.score[:2], stars(driver, COUNT_STOP)) == ((19, 20), 2)


def test_the_bet_test_marks_a_bet_by_the_true_count_that_it_shows():
    driver = phone()
    begin(driver, TRUE_COUNT_STOP.name)
    for number in range(TRUE_COUNT_STOP.length // 2):
        give(driver, math.floor(driver.scene.sitting.question.exact) if number else 40)
        driver.tap("next")
        give(driver, taught_bet(int(re.search(r"True count (\S+)", driver.text)[1].replace("−", "-"))))
        driver.tap("next")
    assert (driver.scene.score[:2], stars(driver, TRUE_COUNT_STOP)) == ((19, 20), 2)


def test_neither_a_flat_bet_nor_a_guess_passes_the_bet_test():
    for seed in range(3):
        sitting, trays = sit(TRUE_COUNT_STOP.test, seed), []
        for question in questions(sitting, TRUE_COUNT_STOP.length):
            trays += [question] * isinstance(question, TrueCountQuestion)
            sitting.answer(0)
        bets = [taught_bet(math.floor(tray.exact)) for tray in trays]
        assert max(map(bets.count, bets)) <= 3
        assert not any(0 in tray.accepted for tray in trays)


@pytest.mark.parametrize(("move", "earned"), [(lambda asked: asked.call.move, 3), (None, 0)])
def test_the_index_test_is_in_hi_lo_and_the_chart_alone_fails_it(move, earned):
    driver = phone(method=Method(SYSTEMS["ko"]))
    before, chart = driver.player.drills.value, players.conditions_for("hi-lo", "six_deck").chart
    begin(driver, INDEX_STOP.name)
    assert "True count" in driver.text
    for _ in range(INDEX_STOP.length):
        card = (asked := driver.scene.question).decision
        driver.tap(move(asked) if move else chart.action(card.cards, card.up, card.legal))
        driver.key("enter")
    assert (driver.scene.score.stars, driver.player.drills.value) == (earned, before)


def test_a_flawless_rehearsal_from_train_is_perfect_shows_nothing_and_touches_nothing_else():
    driver = phone(count_display="shown", coach="always")
    Planner(driver.player).choose_unit(5)
    finish(Planner(driver.player).settle(driver.host.simulate))
    before = profile_of(driver.player)
    driver.open(CountingScene(driver.app))
    driver.tap("rehearsal", "clock-3", "start")
    run, heard = driver.scene.rehearsal, len(driver.host.said)
    assert (run.conditions.rules, run.conditions.others) == (before.casino.next_rules, 0)
    while not run.may_end:
        conditions, count = run.conditions, run.conditions.count(run.position)
        if run.ask() is CountingSkill.PLAY:
            assert not re.search(r"%|[Cc]ount", driver.text)
            driver.tap(conditions.move(run.game.decision(), count))
        elif run.ask() is CountingSkill.BET:
            driver.key("delete", *"x" * (conditions.bet(count) // 5), "enter")
        else:
            driver.tap(*["count"] * ("count" in driver.ids))
            give(driver, run.position.running if run.ask() is CountingSkill.COUNT else count)
    assert not re.search("making|You have", " ".join(driver.host.said[heard:]))
    assert (driver.scene.title, stars(driver, REHEARSAL_STOP)) == ("Perfect", 3)
    assert "no error" in driver.host.said[-1]
    after = profile_of(driver.player)
    assert (len(before.evidence), len(after.evidence)) == (0, 1)
    assert replace(after, tour=before.tour, rehearsal=before.rehearsal, evidence=()) == before
    driver.tap("onward")
    assert isinstance(driver.scene, CountingScene)


def test_a_flat_plan_earns_nothing_for_the_tour_and_says_so_before_and_after():
    driver = phone()
    Planner(driver.player).choose_spread(1)
    driver.open(BriefingScene(driver.app, own_table=True))
    assert FLAT_BETS in driver.text
    driver.tap("start")
    run = driver.scene.rehearsal
    while not run.may_end:
        driver.scene.playing.play(run.flawless_answer())
    driver.scene.leave()
    driver.settle()
    assert (driver.scene.title, stars(driver, REHEARSAL_STOP)) == ("Perfect", 0)
    assert FLAT_BETS in driver.text and prize(REHEARSAL_STOP) not in driver.text
    assert driver.player.tour.unfinished is None


def test_when_the_cards_run_out_it_says_how_to_count_until_the_next_shoe():
    driver = phone()
    driver.player.casino.set_rules(replace(PRESETS["classic"], penetration=0.9))
    driver.player.tables.set_others(6)
    brief(driver, own_table=True)
    driver.tap("start")
    run, told = driver.scene.rehearsal, []
    while not run.may_end:
        unseen = [answer.at.unseen for answer in run.answers if answer.at.shoe == run.position.shoe]
        ran_out = any(before < after for before, after in pairwise([*unseen, run.position.unseen]))
        if "check" not in driver.ids:
            told.append("count the cards on the table afresh, from 0" in driver.text)
            assert told[-1] is ran_out
        answer_due(driver, run, count=0)
    assert (True, False) in pairwise(told)


def test_no_total_is_shown_though_the_player_likes_them():
    driver = phone(show_totals=True)
    show_rehearsal_play(driver)
    assert driver.scene.rehearsal.game.decision().cards[0].rank == "A" and "soft 12" not in driver.text


def test_the_clock_runs_on_under_the_tray_but_not_in_a_hidden_window():
    driver = phone()
    driver.open(BriefingScene(driver.app))
    driver.tap("clock-2", "start")
    table = driver.scene
    driver.send(seconds=600)
    assert not table.sitting.clock.late
    driver.tap("look")
    wait(driver, 10)
    assert "Time is up." in driver.host.said
    driver.tap("ok", "deal")
    assert [answer.late for answer in table.rehearsal.answers] == [True] and not table.sitting.clock.late


def reloaded(driver):
    again = phone(storage=driver.host.storage)
    arrive(again.app)
    again.settle()
    return again


def test_a_rehearsal_goes_on_after_a_reload_with_its_late_answers_and_leaving_asks_first():
    driver = phone()
    run = rehearse_until(driver, CountingSkill.BET, rounds=3)
    wait(driver, 21)
    driver.tap("deal")
    again = reloaded(driver)
    again.tap("go-on")
    restored = again.scene.rehearsal
    assert (restored.answers, restored.game.record) == (run.answers, run.game.record)
    assert [answer.at.round for answer in restored.answers if answer.late] == [4]
    again.tap("back", "cancel", "back", "confirm")
    assert isinstance(again.scene, BriefingScene) and "go-on" not in again.ids
    assert again.player.tour.unfinished is None


def test_a_rehearsal_is_not_taken_up_under_other_conditions():
    driver = phone()
    brief(driver, own_table=True)
    driver.tap("start", "deal")
    driver.player.change(method=Method(SYSTEMS["ko"]))
    again = reloaded(driver)
    assert again.scene.own_table and "go-on" not in again.ids and "starts afresh" in again.text


@pytest.mark.parametrize("stop", [COUNT_STOP, TRUE_COUNT_STOP, INDEX_STOP], ids=lambda stop: stop.name)
def test_a_counting_test_is_just_as_it_was_after_a_reload(stop):
    driver = phone()
    sitting = begin(driver, stop.name).sitting
    for number in range(5):
        driver.tap(
            *(name for name in ("deal", "count") if stop is COUNT_STOP and (name in driver.ids or name == "count"))
        )
        right = sitting.question.accepted[0]
        if stop is INDEX_STOP:
            driver.tap(next(move for move in sitting.question.decision.legal if (move is right) == (number != 1)))
        else:
            give(driver, 99 if number == 1 else right)
        driver.key(*["enter"] * (stop is not COUNT_STOP))
    again = reloaded(driver)
    assert [mark.right for mark in again.scene.sitting.marks] == [True, False, True, True, True]
    assert (again.scene.sitting.marks, again.scene.sitting.question) == (sitting.marks, sitting.question)
    again.tap("restart", "confirm")
    assert again.scene.sitting.marks == []


@pytest.mark.slow
@pytest.mark.parametrize("begins_another", [False, True])
def test_a_rehearsal_that_another_window_has_left_is_not_dealt_again(begins_another):
    driver = phone()
    rehearse_until(driver, CountingSkill.BET, rounds=1)
    other = phone(storage=driver.host.storage)
    brief(other)
    other.tap("go-on", "back", "confirm")
    if begins_another:
        other.tap("clock-0", "start", "deal")
    kept = other.player.tour.attempt(REHEARSAL_STOP.name)
    driver.key("enter")
    assert isinstance(driver.scene, BriefingScene)
    assert (driver.player.tour.attempt(REHEARSAL_STOP.name), "go-on" in driver.ids) == (kept, begins_another)


def test_a_question_left_open_does_not_answer_for_another_window():
    driver = phone()
    begin(driver, COUNT_STOP.name)
    driver.tap("deal", "count")
    other = reloaded(driver)
    other.tap("count")
    give(other, 99)
    driver.key("1")
    assert driver.scene.sitting.marks == other.scene.sitting.marks and "check" not in driver.ids


def test_a_test_whose_last_verdict_was_showing_gives_its_stars_after_a_reload():
    driver = phone()
    sitting = begin(driver, TRUE_COUNT_STOP.name).sitting
    for question in questions(sitting, TRUE_COUNT_STOP.length):
        sitting.answer(question.accepted[0])
    assert stars(reloaded(driver), TRUE_COUNT_STOP) == 3


@pytest.mark.parametrize(
    ("player", "own", "taught"),
    [
        (players.GuessesZero, "Countdown", "CountRounds"),
        (players.NeverDivides, "TrueCounts", "CountAndBet"),
        (players.Flat, "BetCards", "BetCards"),
        (players.ChartOnly, "IndexCards", "IndexCards"),
        (players.NeverHits, "FlashCards", "PlayHands"),
    ],
)
def test_the_next_drill_is_one_tap_from_the_report(player, own, taught):
    conditions, driver = players.conditions_for(), phone()
    report = player(conditions).sit(players.picked(conditions, 0))
    for own_table, drill in ((True, own), (False, taught)):
        driver.open(ReportScene(driver.app, report, own_table))
        driver.tap("onward")
        assert type(driver.scene.sitting.exercise).__name__ == drill
    if own == "BetCards":
        give(driver, conditions.bet(driver.scene.sitting.question.at))
        assert "Right" in driver.text
        driver.tap("next")
        give(driver, 1)
        assert (
            "Not quite" in driver.text
            and f"bet {conditions.bet(driver.scene.sitting.question.at)}. Your plan:" in driver.text
        )


def test_in_a_low_wide_window_the_furniture_clears_the_felts_words_and_the_grades_stay_together():
    driver, conditions = Driver((960, 540)), players.conditions_for()
    driver.sit(game="casino", others=3)
    for size in ((740, 360), (960, 540)):
        driver.resize(size)
        felt = driver.scene.lay_out(Frame.of(driver.app.sheet))
        assert max(felt.furniture._rack[2].bottom, felt.furniture.sign.bottom) <= felt.band.y
    driver.open(ReportScene(driver.app, players.Counter(conditions).sit(1), True))
    assert len({each.box.x for each in driver.app.sheet.written if each.text in SKILL_NAMES.values()}) == 1
