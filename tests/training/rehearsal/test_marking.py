"""Flawless play is perfect, each kind of error is charged to its own skill, and laziness fails."""

from dataclasses import replace

import pytest

from burncard.counting.systems import SYSTEMS
from burncard.engine.errors import IllegalMoveError
from burncard.engine.moves import Bet
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.presentation.training_words import cost_sentence, error_line, grade_note
from burncard.training.rehearsal import CountingSkill, Rehearsal, RehearsalAnswer, ShoePosition
from burncard.training.report import marks_of
from tests.support.sittings import sit
from tests.training.rehearsal import players
from tests.training.rehearsal.players import LAZY, ByEye, Counter, conditions_for, picked


def faulty(report):
    return {grade.skill for grade in report.grades if grade.right < grade.asked}


def costly(report):
    return {skill for skill, cost in finish(report.costs()).items() if cost}


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_flawless_play_is_perfect_with_an_exact_eye_or_an_honest_one(system):
    for seed in range(4):
        for player in (Counter, ByEye):
            report = player(conditions_for(system)).sit(seed)
            assert (report.stars, report.weakest, costly(report)) == (3, None, set())
    skills = {grade.skill for grade in report.grades}
    assert skills == {CountingSkill[name] for name in ("COUNT", "TRUE_COUNT", "BET", "PLAY")} - (
        set() if SYSTEMS[system].by_true_count else {CountingSkill.TRUE_COUNT}
    )


@pytest.mark.parametrize(
    ("table", "penetration", "others"),
    [("classic", 0, 1), ("classic", 0.9, 6), ("downtown", 0.65, 6), ("eight_deck", 0.9, 1)],
)
def test_any_table_gives_enough_checks_and_can_be_played_perfectly(table, penetration, others):
    """One deck dealt deep to a full table runs out in mid-round."""
    usual = conditions_for()
    conditions = replace(usual, rules=replace(PRESETS[table], penetration=penetration), others=others)
    for seed in range(5):
        run = (sitting := sit(Rehearsal(conditions), seed, length=0)).exercise
        while not sitting.finished:
            sitting.answer(run.flawless_answer())
            sitting.advance()
        assert sum(answer.skill is CountingSkill.COUNT for answer in run.answers) >= 7
        assert run.game.finished and all(mark.passed for mark in marks_of(conditions, run.answers))


@pytest.mark.parametrize("player", LAZY)
def test_lazy_play_fails_and_is_sent_to_the_drill_for_it(player):
    conditions = conditions_for()
    for trial in range(3):
        report = player(conditions).sit(picked(conditions, trial))
        assert (report.stars, report.weakest) == (0, LAZY[player])
        assert all(error_line(conditions, mark) for mark in report.marks if mark.wrong)


@pytest.mark.parametrize(
    "player", [players.Flat, players.AllIn, players.ChartOnly, players.NeverHits, players.NeverDivides]
)
def test_one_kind_of_error_is_charged_to_one_skill(player):
    conditions = conditions_for()
    reports = [player(conditions).sit(picked(conditions, trial)) for trial in range(1, 3)]
    assert all(faulty(report) == {LAZY[player]} for report in reports)
    assert set().union(*map(costly, reports)) == {LAZY[player]}  # with one shoe's cards, an error may be free


@pytest.mark.parametrize("system", ["hi-lo", "ko"])
def test_a_lost_count_is_one_error_and_what_it_leads_to_is_its_cost(system):
    conditions = conditions_for(system)
    report = players.LosesTheCount(conditions).sit(picked(conditions, 0))
    assert [(mark.answer.skill, mark.answer.at.round) for mark in report.marks if mark.wrong] == [
        (CountingSkill.COUNT, 4)
    ]
    assert (report.stars, costly(report)) == (1, {CountingSkill.COUNT})


def test_flat_bets_cost_most_of_the_win_and_the_chart_alone_calls_for_the_index_drill():
    conditions = conditions_for()
    flat = players.Flat(conditions).sit(picked(conditions, 0))
    cost = finish(flat.costs())[CountingSkill.BET]
    assert 0.7 < cost / flat.expected_win < 1
    assert f"{cost / flat.expected_win:.0%} of the" in cost_sentence(flat, cost)
    assert players.ChartOnly(conditions).sit(picked(conditions, 0)).knows_the_chart
    assert not players.NeverHits(conditions).sit(picked(conditions, 0)).knows_the_chart


def test_a_late_answer_is_not_right_but_costs_nothing():
    report = players.SlowToBet(conditions_for()).sit(1)
    assert (faulty(report), costly(report), report.stars) == ({CountingSkill.BET}, set(), 0)


@pytest.mark.parametrize(("said", "right"), [(1, False), (2, True), (3, True), (4, False)])
def test_a_bet_or_true_count_is_right_for_any_fair_reading_of_the_tray(said, right):
    """+9 with 3.1 decks left is +2.9, but the nearest half deck makes it +3."""
    conditions, at = conditions_for(), ShoePosition(1, 2, 9, 161, 161, 12)
    start = RehearsalAnswer(CountingSkill.BET, ShoePosition(1, 1, 0, 312, 312, 24), False, 5)
    checked = [
        RehearsalAnswer(CountingSkill.COUNT, at, False, 9),
        RehearsalAnswer(CountingSkill.TRUE_COUNT, at, False, said),
    ]
    assert marks_of(conditions, [start, *checked])[-1].passed is right
    assert (
        marks_of(conditions, [start, RehearsalAnswer(CountingSkill.BET, at, False, conditions.bet(said))])[-1].passed
        is right
    )


def test_a_bet_over_the_limit_is_refused_and_not_kept():
    sitting = sit(Rehearsal(conditions_for()), length=0)
    with pytest.raises(IllegalMoveError):
        sitting.answer(Bet(10**5))
    assert (sitting.exercise.answers, sitting.exercise.rounds) == ([], 0)


def test_a_wrong_start_in_ko_is_one_error_of_the_count_in_each_shoe():
    class FromZero(Counter):
        def running(self, run):
            return self.tally + 20

    report = FromZero(conditions_for("ko")).sit(1)
    shoes = sorted({mark.answer.at.shoe for mark in report.marks})
    errors = [(mark.answer.at.shoe, mark.answer.skill) for mark in report.marks if mark.wrong]
    assert errors == [(shoe, CountingSkill.COUNT) for shoe in shoes]


def test_late_answers_are_not_called_wrong_nor_passed_over():
    class Slow(Counter):
        def late(self, run):
            return run.ask() is CountingSkill.BET

    conditions = conditions_for()
    report = Slow(conditions).sit(picked(conditions, 0))
    assert (
        cost_sentence(report, 0)
        == f"You made no error in {report.rounds} rounds. But you were late {report.rounds} times."
    )
    assert grade_note(next(grade for grade in report.grades if grade.late)).endswith("right in time.")
