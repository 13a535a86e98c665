import math
import random
from dataclasses import replace

import pytest

from burncard.counting.systems import SYSTEMS
from burncard.engine.cards import DECK
from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.strategy.advice import advise
from burncard.strategy.chart import HandKind, chart_for
from burncard.training.drills.countdown import GROUP_SIZES, Countdown
from burncard.training.drills.flash_cards import FlashCard, FlashCards
from burncard.training.drills.progress import MISTAKES_KEPT, DrillProgress, Mistake, Tally
from burncard.training.drills.true_count import SHOE_SIZES, TrueCountQuestion
from tests.support.decisions import decision_of

HI_LO = SYSTEMS["hi-lo"]
CARD = {str(card): card for card in DECK}


def run_through(seed, system=HI_LO, at_a_time=1, pace=0.5):
    drill, groups = Countdown(random.Random(seed), system, at_a_time, now=100.0), []
    while not drill.finished:
        groups.append(drill.showing)
        drill.advance(100.0 + pace * len(groups))
    return drill, groups, sum(system.tags[card.value - 1] for group in groups for card in group)


@pytest.mark.parametrize("at_a_time", GROUP_SIZES)
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_countdown_shows_all_but_the_held_back_cards(system, at_a_time):
    drill, groups, count = run_through(1, system, at_a_time)
    assert {len(group) for group in groups} == {at_a_time}
    assert sorted([*drill.held_back, *(card for group in groups for card in group)]) == sorted(DECK)
    assert drill.seconds(now=999.0) == 0.5 * len(groups)
    assert drill.answer(count, DrillProgress()).right


def test_guessing_zero_seldom_works():
    assert sum(run_through(seed)[2] == 0 for seed in range(300)) < 75


def test_only_a_faster_right_answer_is_a_best_time():
    progress, bests = DrillProgress(), []
    for pace, error in ((1.0, 0), (0.1, 1), (2.0, 0), (0.5, 0)):
        drill, _, count = run_through(2, pace=pace)
        result = drill.answer(count + error, progress)
        progress = result.progress
        bests.append(result.new_best)
    assert bests == [True, False, False, True]
    assert (progress.best_seconds("hi-lo", 1), progress.best_seconds("hi-lo", 2)) == (23.0, None)
    assert progress.countdown == Tally(asked=4, right=3, streak=2, best_streak=2)


@pytest.mark.parametrize(
    ("decks", "discards", "running", "exact", "accepted"),
    [(1, 26, 2, 4, [4]), (6, 208, -2, -1, [-1]), (6, 104, -6, -1.5, [-2]), (6, 195, 9, 4, [3, 4])],
)
def test_the_true_count_is_rounded_down_with_a_fair_tolerance(decks, discards, running, exact, accepted):
    question = TrueCountQuestion(random.Random(0), HI_LO, decks)
    question.discards, question.running = discards, running
    assert question.exact == exact
    assert [guess for guess in range(-20, 20) if question.answer(guess, DrillProgress()).right] == accepted


@pytest.mark.parametrize("decks", SHOE_SIZES)
@pytest.mark.parametrize("system", ["ko", "zen"])
def test_skill_always_passes_the_true_count_drill_and_laziness_fails(system, decks):
    generator, step = random.Random(4), 0.25 if decks <= 2 else 0.5
    questions = [TrueCountQuestion(generator, SYSTEMS[system], decks) for _ in range(200)]

    def passes(answer):
        return sum(answer(each) in each.accepted for each in questions) / len(questions)

    assert questions[0].system.balanced
    assert passes(lambda each: math.floor(each.exact)) == 1
    assert passes(lambda each: each.running // (step * round(each.decks_left / step))) == 1
    assert passes(lambda each: each.running) == passes(lambda each: 0) == 0
    assert passes(lambda each: each.running // (each.discards / 52)) < 0.35
    for guess in range(1, 9):
        assert passes(lambda each, guess=guess: math.copysign(guess, each.running)) < 0.4
    for twentieths in range(1, 21):  # never looking at the tray
        assert passes(lambda each, left=decks * twentieths / 20: each.running // left) < 0.55


def flash_cards(preset="classic", only=None):
    return FlashCards(random.Random(6), PRESETS[preset], finish(chart_for(PRESETS[preset])), only)


@pytest.mark.parametrize("preset", PRESETS)
def test_flash_cards_follow_the_rules_in_force(preset):
    drill, last, wanted = flash_cards(preset), None, set()
    for _ in range(500):
        card = drill.draw(DrillProgress())
        action = drill.answer(card, Action.HIT, DrillProgress()).action
        assert action in card.legal
        assert card.hand != last
        assert len({*card.cards, card.up}) == 3
        last = card.hand
        wanted.update(card.legal)
    assert (Action.SURRENDER in wanted) == (PRESETS[preset].surrender != "none")
    assert {Action.SPLIT, Action.DOUBLE} <= wanted


def test_a_real_mistake_comes_back_until_it_is_learned():
    hand = CARD["KS"], CARD["2H"], CARD["4D"]
    decision = Decision(PRESETS["classic"], hand, CARD["7C"], (Action.HIT, Action.STAND), (4,) * 10, 40)
    drill, progress = flash_cards(), DrillProgress().with_real_mistake(decision)
    answers, learned = [Action.HIT, Action.STAND, Action.HIT, Action.HIT, Action.HIT], []
    for _ in range(80):
        card = drill.draw(progress)
        if card.is_mistake:
            assert card.hand == ((2, 4, 10), 7)
            result = drill.answer(card, answers.pop(0), progress)
            progress = result.progress
            learned.append(result.learned)
    assert learned == [False, False, False, False, True]
    assert (progress.mistakes, progress.learned) == ((), 1)
    assert progress.with_real_mistake(decision._replace(legal=(Action.INSURE, Action.DECLINE))) == progress


def test_a_wrong_answer_joins_a_bounded_list_of_mistakes():
    progress = DrillProgress(mistakes=tuple(Mistake((2, 3 + n // 10), 1 + n % 10) for n in range(MISTAKES_KEPT)))
    card = FlashCard((CARD["TS"], CARD["7H"]), CARD["6C"], (Action.HIT, Action.STAND), False)
    result = flash_cards().answer(card, Action.HIT, progress)
    assert (result.right, result.action) == (False, Action.STAND)
    assert result.progress.mistakes == (*progress.mistakes[1:], Mistake((7, 10), 6, legal=card.legal))


def test_hands_with_nothing_to_decide_are_never_drawn():
    progress = replace(DrillProgress(), mistakes=(Mistake((), 2), Mistake((1, 10), 2), Mistake((10, 10, 10), 2)))
    drill = flash_cards()
    assert not any(drill.draw(progress).is_mistake for _ in range(50))


def brought_back(decision, preset):
    drill, progress = flash_cards(preset), DrillProgress().with_real_mistake(decision)
    card = next(card for card in (drill.draw(progress) for _ in range(99)) if card.is_mistake)
    return card, lambda action: drill.answer(card, action, progress)


def test_a_mistake_keeps_its_rules():
    card, answer = brought_back(decision_of((6, 5), 10), "european")
    assert card.rules == PRESETS["classic"]
    assert (answer(Action.DOUBLE).right, answer(Action.HIT).right) == (True, False)


def test_a_mistake_keeps_its_legal_moves():
    card, answer = brought_back(decision_of((6, 5), 6, legal=(Action.HIT, Action.STAND)), "classic")
    assert (card.legal, answer(Action.HIT).right) == ((Action.HIT, Action.STAND), True)


def test_a_mistake_keeps_its_split():
    legal = Action.HIT, Action.STAND, Action.DOUBLE
    card, answer = brought_back(decision_of((7, 1), 5, PRESETS["strip"], legal=legal, from_split=True), "strip")
    assert ([each.value for each in card.cards], card.legal, card.from_split) == ([7, 1], legal, True)
    assert answer(Action.DOUBLE).progress.mistakes[0].owed == 2


def test_the_same_cards_under_other_rules_are_another_mistake():
    progress = DrillProgress().with_real_mistake(decision_of((6, 5), 10))
    european = decision_of((6, 5), 10, PRESETS["european"])
    card = FlashCard(european.cards, european.up, european.legal, False, european.rules)
    assert flash_cards("european").answer(card, Action.HIT, progress).progress.mistakes == progress.mistakes


def test_a_move_that_beats_the_chart_is_right():
    decision = decision_of((9, 6), 10)
    card = FlashCard(decision.cards, decision.up, decision.legal, False, decision.rules)
    advice = finish(advise(card.decision))
    right = [move for move in card.legal if flash_cards().answer(card, move, DrillProgress(), advice).right]
    assert right == [Action.HIT, Action.SURRENDER]


@pytest.mark.parametrize("only", [HandKind("hard", 16, 10), HandKind("soft", 18), HandKind("pair", 9, 7)])
def test_flash_cards_keep_to_one_kind_of_hand(only):
    drill, progress = flash_cards(only=only), DrillProgress(mistakes=(Mistake((2, 10), 3),))
    kinds = [HandKind.of(drill.draw(progress).decision) for _ in range(100)]
    assert {kind[:2] for kind in kinds} == {only[:2]}
    assert len(set(kinds)) > 5
    assert only.up is None or kinds.count(only) > 30
