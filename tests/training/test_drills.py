import math
from dataclasses import replace

import pytest

from burncard.counting.systems import HI_LO, SYSTEMS, CountingSystem, TrueCounting
from burncard.engine.cards import DECK
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.strategy.chart import HandKind
from burncard.training.exercises import GROUP_SIZES, SHOE_SIZES, Countdown, TrueCountQuestion, TrueCounts
from burncard.training.flash_cards import FlashCards
from burncard.training.progress import DrillProgress, Mistake, Tally
from tests.support.decisions import decision_of
from tests.support.sittings import RememberedDrill, questions, sit


@pytest.mark.parametrize("at_a_time", GROUP_SIZES)
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_countdown_asks_for_all_but_the_held_back_cards(system, at_a_time):
    question = sit(Countdown(system, at_a_time)).question
    assert len(question.cards) % at_a_time == 0
    assert sorted(question.held_back + question.cards) == sorted(DECK)
    assert question.accepted == (sum(map(system.tag, question.cards)),)


def test_guessing_zero_seldom_works():
    assert sum(0 in question.accepted for question in questions(sit(Countdown(HI_LO, 1)), 300)) < 75


def test_only_a_faster_right_answer_is_a_best_time():
    sitting, bests = sit(Countdown(HI_LO, 1), save=(save := RememberedDrill())), []
    for seconds, error in ((46, 0), (5, 1), (90, 0), (23, 0)):
        sitting.clock.spent = seconds
        sitting.answer(sitting.question.running + error)
        sitting.advance()
        bests.append(save.progress.best_seconds("hi-lo", 1))
    assert (bests, save.progress.best_seconds("hi-lo", 2)) == ([46, 46, 46, 23], None)
    assert save.progress.tally("drill") == Tally(asked=4, right=3, streak=2, best_streak=2)


def test_each_set_of_own_tags_has_its_own_best_time():
    save, systems = RememberedDrill(), [CountingSystem.own(SYSTEMS[key].tags) for key in ("hi-lo", "zen")]
    for system, seconds in zip(systems, (20, 50), strict=True):
        sitting = sit(Countdown(system, 1), save=save)
        sitting.clock.spent = seconds
        sitting.answer(sitting.question.running)
    assert [save.progress.best_seconds(system.tags_key, 1) for system in systems] == [20, 50]


@pytest.mark.parametrize(
    ("decks", "discards", "running", "exact", "accepted"),
    [(1, 26, 2, 4, [4]), (6, 208, -2, -1, [-1]), (6, 104, -6, -1.5, [-2]), (6, 195, 9, 4, [3, 4])],
)
def test_the_true_count_is_rounded_down_with_a_fair_tolerance(decks, discards, running, exact, accepted):
    question = TrueCountQuestion(running, discards, decks)
    assert (question.exact, list(question.accepted)) == (exact, accepted)


@pytest.mark.slow
@pytest.mark.parametrize("decks", SHOE_SIZES)
@pytest.mark.parametrize("system", ["hi-lo", "zen"])
def test_skill_always_passes_the_true_count_drill_and_laziness_fails(system, decks):
    asked, step = (
        list(questions(sit(TrueCounts(TrueCounting(SYSTEMS[system]), decks), 4), 200)),
        0.25 if decks <= 2 else 0.5,
    )

    def passes(answer):
        return sum(answer(each) in each.accepted for each in asked) / len(asked)

    assert passes(lambda each: math.floor(each.exact)) == 1
    assert passes(lambda each: each.running // (step * round(each.decks_left / step))) == 1
    assert passes(lambda each: each.running) == passes(lambda each: 0) == 0
    assert passes(lambda each: each.running // (each.discards / 52)) < 0.35
    for guess in range(1, 9):
        assert passes(lambda each, guess=guess: math.copysign(guess, each.running)) < 0.4
    for twentieths in range(1, 21):  # never looking at the tray
        assert passes(lambda each, left=decks * twentieths / 20: each.running // left) < 0.55


def flash_cards(progress=None, preset="classic", only=None):
    save = RememberedDrill(progress)
    return sit(FlashCards(PRESETS[preset], lambda: save.progress, only), 6, save=save)


def hand(question):
    mistake = Mistake.of(question.decision)
    return mistake.values, mistake.up


@pytest.mark.parametrize("preset", PRESETS)
def test_flash_cards_follow_the_rules_in_force(preset):
    last, offered = None, set()
    for question in questions(flash_cards(preset=preset), 500):
        assert question.wanted in question.decision.legal
        assert hand(question) != last
        assert len({*question.decision.cards, question.decision.up}) == 3
        last = hand(question)
        offered.update(question.decision.legal)
    assert (Action.SURRENDER in offered) == (PRESETS[preset].surrender != "none")
    assert {Action.SPLIT, Action.DOUBLE} <= offered


def test_a_real_mistake_comes_back_until_it_is_learned():
    decision = decision_of((10, 2, 4), 7, legal=(Action.HIT, Action.STAND))
    sitting = flash_cards(DrillProgress().with_real_mistake(decision))
    answers, owed = [Action.HIT, Action.STAND, Action.HIT, Action.HIT, Action.HIT], []
    for question in questions(sitting, 80):
        if question.owed:
            assert hand(question) == ((2, 4, 10), 7)
            sitting.answer(answers.pop(0))
            owed.append(question.owed)
    progress = sitting.save.progress
    assert (owed, progress.mistakes, progress.learned) == ([3, 2, 3, 2, 1], (), 1)
    assert progress.with_real_mistake(decision._replace(legal=(Action.INSURE, Action.DECLINE))) == progress


def test_no_mistake_is_dropped_however_many_are_waiting():
    progress, hands = (
        DrillProgress(),
        [((low, high), up) for low in (2, 3, 4) for high in range(5, 11) for up in range(1, 11)],
    )
    for values, up in hands:
        progress = progress.with_real_mistake(decision_of(values, up))
    assert [(each.values, each.up) for each in progress.mistakes] == hands


def test_hands_with_nothing_to_decide_are_never_drawn():
    progress = replace(DrillProgress(), mistakes=(Mistake((), 2), Mistake((1, 10), 2), Mistake((10, 10, 10), 2)))
    assert not any(question.owed for question in questions(flash_cards(progress), 50))


def brought_back(decision, preset="classic"):
    sitting = flash_cards(DrillProgress().with_real_mistake(decision), preset)
    question = next(question for question in questions(sitting, 99) if question.owed)
    finish(question.price())
    return question, sitting


def test_a_mistake_keeps_its_rules():
    question, _ = brought_back(decision_of((6, 5), 10), "european")
    assert (question.decision.rules, question.accepted) == (PRESETS["classic"], [Action.DOUBLE])


def test_a_mistake_keeps_its_legal_moves():
    question, _ = brought_back(decision_of((6, 5), 6, legal=(Action.HIT, Action.STAND)))
    assert (question.decision.legal, question.accepted) == ((Action.HIT, Action.STAND), [Action.HIT])


def test_a_mistake_keeps_its_split():
    legal = Action.HIT, Action.STAND, Action.DOUBLE
    question, sitting = brought_back(decision_of((7, 1), 5, PRESETS["strip"], legal=legal, from_split=True), "strip")
    card = question.decision
    assert ([each.value for each in card.cards], card.legal, card.from_split) == ([7, 1], legal, True)
    sitting.answer(Action.DOUBLE)
    assert sitting.save.progress.mistakes[0].owed == 2


def test_the_same_cards_under_other_rules_are_another_mistake():
    progress = DrillProgress().with_real_mistake(decision_of((6, 5), 10))
    assert progress.with_right_move(decision_of((6, 5), 10, PRESETS["european"])) == progress


def test_a_move_that_beats_the_chart_is_right():
    assert brought_back(decision_of((9, 6), 10))[0].accepted == [Action.HIT, Action.SURRENDER]


@pytest.mark.parametrize("only", [HandKind("hard", 16, 10), HandKind("soft", 18), HandKind("pair", 9, 7)])
def test_flash_cards_keep_to_one_kind_of_hand(only):
    sitting = flash_cards(DrillProgress(mistakes=(Mistake((2, 10), 3),)), only=only)
    kinds = [HandKind.of(question.decision) for question in questions(sitting, 100)]
    assert {kind[:2] for kind in kinds} == {only[:2]}
    assert len(set(kinds)) > 5
    assert only.up is None or kinds.count(only) > 30
