"""Sitting out, boxes, leaving and the ace side count: in the rehearsal, and at the casino."""

from dataclasses import replace

import pytest

from burncard.counting.bets import Bets
from burncard.counting.method import Method
from burncard.counting.systems import SYSTEMS
from burncard.engine.errors import IllegalMoveError
from burncard.engine.game import Casino, Record
from burncard.engine.moves import Bet
from burncard.engine.rules import PRESETS, GameKind
from burncard.jobs import finish
from burncard.presentation.training_words import cost_sentence, error_line
from burncard.profile.planner import Planner
from burncard.profile.settings import CountDisplay, Speed
from burncard.scenes.train.aces import AcesSeen
from burncard.strategy.advice import BY_CHART
from burncard.strategy.review import review
from burncard.training.progress import Attempt, RehearsalChoices
from burncard.training.rehearsal import LEAST_ROUNDS, CountingSkill, Rehearsal, RehearsalAnswer, ShoePosition
from burncard.training.report import SkillGrade, marks_of
from burncard.training.sitting import LEAVE_SHOE
from burncard.training.tour import REHEARSAL_STOP
from tests.support.players import profile_of
from tests.support.sittings import questions, sit
from tests.training.rehearsal.players import (
    LAZY_ROAMERS,
    ByEye,
    ChartOnly,
    Counter,
    NeverLeaves,
    NeverSitsOut,
    conditions_for,
    picked,
    roaming,
)
from tests.training.rehearsal.test_counting_screens import phone, reloaded
from tests.training.rehearsal.test_marking import faulty
from tests.training.rehearsal.test_methods import OwnWay
from tools.gallery.rehearsal import brief, give, plan_to_roam

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.mark.slow
@pytest.mark.parametrize("player", LAZY_ROAMERS)
def test_lazy_seating_fails_on_its_own_skill_where_an_honest_eye_is_perfect(player):
    for trial in range(3):
        seed = picked(roaming(), trial)
        report = player(roaming()).sit(seed)
        assert (report.stars, faulty(report)) == (0, {LAZY_ROAMERS[player]})
        assert finish(report.costs())[LAZY_ROAMERS[player]] > 0
        assert ByEye(roaming()).sit(seed).stars == 3


@pytest.mark.slow
@pytest.mark.parametrize("player", [ChartOnly, *LAZY_ROAMERS])
def test_no_lazy_way_passes_even_on_shuffles_that_were_not_picked(player):
    assert [player(roaming()).sit(seed).stars for seed in range(6)] == [0] * 6


@pytest.mark.parametrize(
    ("running", "error"), [(-18, CountingSkill.LEAVE), (-4, CountingSkill.SIT_OUT)], ids=["leave", "sit out"]
)
def test_a_bet_in_a_round_that_should_not_be_played_is_one_error(running, error):
    start, at = ShoePosition(1, 1, 0, 312, 312, 24), ShoePosition(1, 2, running, 260, 260, 20)
    said = {CountingSkill.LEAVE: 0, CountingSkill.SIT_OUT: 0, CountingSkill.BOXES: 2, CountingSkill.BET: 30}
    answers = [RehearsalAnswer(skill, at, False, number) for skill, number in said.items()]
    marks = marks_of(roaming(), [RehearsalAnswer(CountingSkill.BET, start, False, 5), *answers])
    assert [mark.answer.skill for mark in marks if mark.wrong] == [error]
    assert (marks[-1].blame, marks[-1].needs_count) == (error, False)


def test_one_who_neither_leaves_nor_sits_out_fails_both_but_never_twice_in_a_round():
    class StaysPut(NeverLeaves, NeverSitsOut):
        pass

    report = StaysPut(roaming()).sit(picked(roaming(), 0))
    rounds = [mark.answer.at.round for mark in report.marks if mark.wrong]
    assert len(rounds) == len(set(rounds))
    assert {grade.skill for grade in report.grades if not grade.stars} == {CountingSkill.LEAVE, CountingSkill.SIT_OUT}
    sitting_out = [mark for mark in report.marks if mark.answer.skill is CountingSkill.SIT_OUT]
    repeats = sum(mark.blame is CountingSkill.LEAVE for mark in sitting_out)
    assert SkillGrade.of(CountingSkill.SIT_OUT, report.marks).asked == len(sitting_out) - repeats < len(sitting_out)


def test_a_rehearsal_ends_though_its_plan_has_a_skill_that_no_shoe_calls_for():
    assert Counter(roaming(bets=Bets(leave_below=-40))).sit(1).stars == 3


def test_an_attempt_depends_on_its_indices_but_not_on_their_gains():
    usual = conditions_for()
    first, *rest = usual.indices.plays

    def checksum(**changes):
        indices = replace(usual.indices, plays=(replace(first, **changes), *rest))
        return Rehearsal(replace(usual, indices=indices)).checksum

    assert checksum(gain_percent=first.gain_percent + 1e-15) == checksum() != checksum(index=first.index + 1)


def test_an_attempt_cannot_go_on_under_another_clock():
    slow, fast = (Rehearsal(conditions_for(), RehearsalChoices(seconds=seconds)) for seconds in (20, 5))
    assert slow.checksum != fast.checksum


def test_a_missed_ace_is_one_error_and_the_bets_that_follow_are_not_marked_again():
    class MissesAces(OwnWay):
        def aces_seen(self, run):
            return self.aces - 4 * (run.rounds >= 2 and run.position.shoe == 1)

    conditions = replace(conditions_for(), method=Method(SYSTEMS["hi-opt-2"], ace_side_count=True))
    marks = MissesAces(conditions).sit(1).marks
    assert [(mark.answer.skill, mark.answer.at.round) for mark in marks if mark.wrong] == [(CountingSkill.ACES, 2)]
    assert any(mark.blame is CountingSkill.ACES and mark.answer.skill is CountingSkill.BET for mark in marks)


@pytest.mark.parametrize("every", [1, 5, 0])
def test_the_length_and_the_checks_are_as_chosen(every):
    report = Counter(conditions_for()).sit(1, RehearsalChoices(shoes=2, check_every=every))
    answers = [mark.answer for mark in report.marks]
    ends = sorted({each.at.shoe: each.at.round for each in answers}.values())
    asked = [each.at.round for each in answers if each.skill is CountingSkill.COUNT]
    assert len(ends) == 2 and report.rounds >= 2 * LEAST_ROUNDS and set(ends) <= set(asked)
    assert asked[0] == (every or ends[0])


def test_a_late_answer_has_its_round_and_a_failure_is_never_called_free():
    class Careless(Counter):
        def late(self, run):
            return run.rounds == 2 and run.ask() is CountingSkill.BET

        def answer(self, run):
            return super().answer(run) + 9 if run.ask() is CountingSkill.TRUE_COUNT else super().answer(run)

    report = Careless(conditions_for()).sit(1)
    (late,) = (mark for mark in report.marks if mark.answer.late)
    assert error_line(report.conditions, late).startswith("Round 3: late")
    assert (report.stars, sum(finish(report.costs()).values())) == (0, 0)
    assert "nothing" not in cost_sentence(report, 0)


def press_flawlessly(driver, run):
    answer = run.flawless_answer()
    if answer == LEAVE_SHOE:
        driver.tap("leave-shoe")
    elif answer == Bet():
        driver.tap("sit-out")
    elif isinstance(answer, Bet):
        driver.key("delete", *(key for box, chips in zip("123", answer, strict=True) for key in box + "z" * chips))
        driver.tap("deal")
    elif run.ask() is CountingSkill.PLAY:
        driver.tap(answer)
    else:
        driver.tap(*["count"] * ("count" in driver.ids))
        give(driver, answer)


@pytest.mark.slow
def test_the_whole_plan_can_be_played_on_screen_across_a_reload(monkeypatch):
    monkeypatch.setattr("burncard.scenes.tour.rehearsal.new_deal_number", lambda: 2)
    driver = phone()
    plan_to_roam(driver)
    Planner(driver.player).choose_unit(1)
    driver.player.rehearsal.change(seconds=0, check_every=3)
    brief(driver, own_table=True)
    driver.tap("start")
    run = driver.scene.rehearsal
    while run.rounds < 11:
        press_flawlessly(driver, run)
    driver = reloaded(driver)
    driver.tap("go-on")
    before, run = run, driver.scene.rehearsal
    assert (run.answers, run.last_bet, run.conditions.others) == (before.answers, before.last_bet, 1)
    driver.player.rehearsal.change(seconds=5)  # as another window might
    while not run.may_end:
        press_flawlessly(driver, run)
    assert [each.seconds for each in profile_of(driver.player).evidence] == [0]
    done = {(each.skill, each.number) for each in run.answers}
    assert {(CountingSkill.LEAVE, 1), (CountingSkill.SIT_OUT, 1), (CountingSkill.BOXES, 2)} <= done
    assert (driver.scene.report.stars, len(driver.scene.report.grades)) == (3, len(CountingSkill))


@pytest.mark.slow
def test_an_attempt_from_an_earlier_release_starts_afresh_and_the_speed_is_the_rehearsals_own():
    driver = phone()
    driver.player.tour.keep(Attempt(REHEARSAL_STOP.name, 7, ("5", "stand", "25"), checksum=1234))
    driver = reloaded(driver)
    assert "go-on" not in driver.ids and "starts afresh" in driver.text
    driver.tap("speed-previous", "start")
    assert (driver.scene.rehearsal.answers, driver.scene.settings.speed) == ([], Speed.FAST)
    assert driver.player.settings.speed is Speed.INSTANT


def test_the_ace_drill_carries_its_tally_until_a_new_shoe():
    tally = shoes = 0
    for question in questions(sit(AcesSeen()), 25):
        tally = sum(card.rank == "A" for card in question.cards) + (0 if question.fresh else tally)
        shoes += question.fresh
        assert question.accepted == (tally,)
    assert shoes == 3


def test_no_bet_is_legal_only_in_company():
    with pytest.raises(IllegalMoveError):
        Casino(Record(GameKind.CASINO, PRESETS["strip"])).apply(Bet())


@pytest.mark.slow
def test_a_round_sat_out_is_seen_but_changes_no_chips_bets_or_statistics():
    driver = phone()
    driver.sit(game="casino", others=2)
    casino, before = (
        driver.player.casino,
        (driver.player.settings.last_bet, profile_of(driver.player).casino_statistics),
    )
    driver.tap("sit-out")
    (result,) = casino.game.results
    assert (result.hands, len({hand.box for hand in result.others}), casino.game.net) == ((), 2, 0)
    assert (driver.player.settings.last_bet, profile_of(driver.player).casino_statistics) == before
    assert finish(review(casino.game.record, BY_CHART)).decisions == ()
    driver.key("e", "escape")
    driver.tap("menu", "leave-shoe")
    assert not casino.game.moves


@pytest.mark.slow
def test_a_newcomer_is_offered_neither_and_a_lone_counter_is_offered_company():
    driver = phone()
    driver.sit(game="casino")
    driver.tap("menu")
    assert not {"sit-out", "leave-shoe"} & set(driver.ids)
    driver.tap("resume")
    driver.player.change(count_display=CountDisplay.SHOWN)
    driver.tap("menu", "sit-out", "confirm", "sit-out")
    assert driver.player.casino.game.results[0].others


@pytest.mark.slow
@pytest.mark.parametrize(("bets", "button"), [(Bets(sit_out_below=9), "sit-out"), (Bets(leave_below=9), "leave-shoe")])
def test_what_the_plan_calls_for_stands_beside_deal(bets, button):
    driver = phone(count_display=CountDisplay.SHOWN)
    Planner(driver.player).take_bets(bets)
    driver.sit(game="casino", cards="2 8 2 9", moves=["bet 0 25 0", "stand"])
    assert button in driver.ids
