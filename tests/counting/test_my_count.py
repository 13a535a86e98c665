from dataclasses import replace

import pytest

from burncard.counting.index_search import indices_for
from burncard.counting.indices import Index, IndexChoices, IndexEdit, IndexSet
from burncard.counting.method import Method, MyCount
from burncard.counting.systems import SYSTEMS, TrueCounting
from burncard.engine.game import Record, start
from burncard.engine.moves import Action
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import PRESETS, GameKind, Rules
from burncard.jobs import finish
from burncard.presentation.chart_rows import counted_cell
from burncard.presentation.explanation import explain
from burncard.profile.codec import decode, encode
from burncard.strategy.advice import BY_CHART, EXACT_PLAY, advise
from burncard.strategy.chart import HandKind, chart_for
from burncard.strategy.grading import grade_moves
from burncard.strategy.review import review
from burncard.training.flash_cards import IndexCards
from tests.support.decisions import decision_of, play_out
from tests.support.sittings import questions, sit

HI_LO, STRIP, CLASSIC = SYSTEMS["hi-lo"], PRESETS["strip"], PRESETS["classic"]
HIT, STAND, DOUBLE, SPLIT, SURRENDER = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER
BOOK = IndexSet(
    3,
    (
        Index("hard", 15, 10, 0, SURRENDER, HIT),
        Index("hard", 15, 10, 4, STAND, HIT),
        Index("hard", 16, 10, 0, STAND, HIT),
        Index("hard", 14, 10, 3, SURRENDER, HIT),
        Index("hard", 10, 10, 4, DOUBLE, HIT),
        Index("hard", 12, 4, 0, STAND, HIT),
        Index("pair", 10, 6, 4, SPLIT, STAND),
        Index("pair", 8, 10, 2, SURRENDER, SPLIT),
        Index("hard", 17, 1, -5, STAND, SURRENDER),
    ),
)


def top(indices, number):
    return replace(indices, plays=indices.plays[:number])


@pytest.mark.parametrize(
    ("values", "up", "moves"),
    [
        ((10, 5), 10, {-1: HIT, 0: SURRENDER, 9: SURRENDER}),
        ((2, 3, 10), 10, {0: HIT, 3: HIT, 4: STAND}),
        ((10, 6), 10, {-1: SURRENDER, 0: SURRENDER}),
        ((7, 7), 10, {2: HIT, 3: SURRENDER}),
        ((5, 5), 10, {3: HIT, 4: DOUBLE}),
        ((2, 3, 5), 10, {4: HIT}),
        ((10, 2), 4, {-1: HIT, 0: STAND}),
        ((6, 6), 4, {-1: SPLIT, 0: SPLIT}),
        ((10, 10), 6, {3: STAND, 4: SPLIT}),
        ((8, 8), 10, {1: SPLIT, 2: SURRENDER}),
        ((10, 7), 1, {-6: SURRENDER, -5: STAND}),
    ],
)
def test_a_hand_is_played_by_the_index_that_applies(values, up, moves):
    hand, chart = decision_of(values, up, STRIP), finish(chart_for(STRIP))
    assert {count: BOOK.action(chart, hand.cards, hand.up, hand.legal, count) for count in moves} == moves


def test_a_pair_with_a_move_of_its_own_is_not_played_by_its_totals_index():
    chart = finish(chart_for(CLASSIC))
    sevens, fourteen = (decision_of(values, 10, CLASSIC) for values in ((7, 7), (10, 4)))
    assert [BOOK.action(chart, hand.cards, hand.up, hand.legal, 0) for hand in (sevens, fourteen)] == [SURRENDER, HIT]


def test_a_cell_shows_its_moves_in_order():
    cells = {
        ("hard", 15, 10): ("R0", "S+4"),
        ("hard", 16, 10): ("R", "S0"),
        ("hard", 17, 1): ("Sr", "−5"),
        ("pair", 5, 10): ("Dh", "+4"),
        ("pair", 8, 10): ("Rp", "+2"),
        ("pair", 10, 6): ("Ps", "+4"),
        ("pair", 6, 4): (),
        ("hard", 12, 5): (),
    }
    assert {cell: counted_cell(BOOK, finish(chart_for(STRIP)), HandKind(*cell)).lines for cell in cells} == cells


def test_the_true_count_is_rounded_down_and_ko_keeps_its_running_count():
    assert [TrueCounting(HI_LO).count_from(running, 156) for running in (-1, 0, 2, 3)] == [-1, 0, 0, 1]
    assert TrueCounting(SYSTEMS["ko"]).count(decision_of((2, 7), 10, STRIP).unseen, 6) == -19


@pytest.mark.slow
@pytest.mark.parametrize(("system", "number"), [("hi-lo", 60), ("ko", 30)])
def test_flawless_index_play_makes_no_mistake_over_whole_shoes(system, number):
    system, chart, departures, flagged = SYSTEMS[system], finish(chart_for(CLASSIC)), 0, 0
    indices, judge = (
        top(finish(indices_for(CLASSIC, TrueCounting(system))), number),
        MyCount(Method(system, known=IndexChoices(number))),
    )

    def by_count(hand):
        return indices.action(chart, hand.cards, hand.up, hand.legal, TrueCounting(system).count(hand.unseen, 1))

    for deal in range(12):
        play_out(game := start(Record(GameKind.CASINO, CLASSIC, deal)), by_count, bet=(10, 10, 0))
        graded = finish(review(game.record, judge))
        assert graded.mistakes == 0
        assert not any(each.mistake for each in graded.decisions)
        assert graded.net == pytest.approx(graded.expected + graded.luck)
        for each in graded.decisions:
            said = explain(each.advice, judge)
            assert each.best is each.move
            assert said.lower().startswith(each.move)
            assert each.move is each.advice.chart or "your index of" in said
            departures += each.move is not each.advice.chart
            flagged += bool(each.advice.cost(each.move, EXACT_PLAY))
    assert departures > 4
    assert flagged > 0


@pytest.mark.slow
def test_a_broken_index_is_a_mistake_whatever_it_cost_in_a_review_and_at_the_table():
    judge, costs = MyCount(), []

    def against_the_index(hand):
        call = finish(judge.call(hand))
        other = call.by and (call.by.otherwise if call.move is call.by.move else call.by.move)
        return other if other in hand.legal else call.move

    for deal in range(6):
        play_out(game := start(Record(GameKind.CASINO, CLASSIC, deal)), against_the_index, bet=(10, 10, 0))
        reviewed = finish(review(game.record, judge)).decisions
        assert [each.mistake for each in reviewed] == [each.move is not each.best for each in reviewed]
        at_table = filter(None, finish(grade_moves(game.record, judge)))
        assert [grade.mistake for grade in at_table] == [each.mistake for each in reviewed]
        costs += [each.cost for each in reviewed if each.mistake]
    assert min(costs) == 0 < max(costs)


def test_where_a_counter_has_no_index_a_move_that_beats_the_chart_is_no_mistake():
    advice = finish(advise(decision_of((10, 2), 4, CLASSIC)))
    assert (advice.chart, advice.best) == (STAND, HIT)
    assert not advice.is_mistake(HIT, MyCount(Method(HI_LO, known=IndexChoices(0))))


def test_the_coach_insures_at_a_high_count_and_gives_the_index():
    decision = decision_of((10, 9), 1, STRIP, seen=(2, 3, 4, 5, 6) * 7, legal=INSURANCE_ANSWERS)
    advice = finish(advise(decision))
    assert advice.cost(Action.DECLINE, MyCount()) > 0 == advice.cost(Action.DECLINE, BY_CHART)
    assert (
        explain(advice, MyCount(), Action.DECLINE)
        == "Insure: the true count is +6, which reaches your index of +3 to insure."
    )


def test_edits_hold_for_their_own_system_and_decks_and_survive_a_save():
    first, last = (IndexEdit.of(index, HI_LO, 6) for index in (BOOK.plays[0], BOOK.plays[-1]))
    choices = IndexChoices(2).with_edit(replace(first, used=False)).with_edit(replace(last, index=-7, used=True))
    choices = decode(IndexChoices, encode(choices.with_edit(replace(IndexEdit.of(BOOK.insuring, HI_LO, 6), index=2))))
    assert choices.applied_to(BOOK, HI_LO, Rules(decks=6)) == IndexSet(
        2, (BOOK.plays[1], replace(BOOK.plays[-1], index=-7))
    )
    assert (
        choices.applied_to(BOOK, HI_LO, Rules(decks=2))
        == choices.applied_to(BOOK, SYSTEMS["zen"], Rules(decks=6))
        == top(BOOK, 2)
    )
    assert choices.with_edit(first).applied_to(BOOK, HI_LO, Rules(decks=6)).plays[0] == BOOK.plays[0]


def test_index_cards_ask_both_sides_of_every_index_and_the_chart_alone_fails():
    chart, indices = finish(chart_for(STRIP)), top(finish(indices_for(STRIP, TrueCounting(HI_LO))), 20)
    sitting, asked = sit(IndexCards(STRIP, Method(), taught=indices)), set()
    for question in questions(sitting, 600):
        card, call = question.decision, question.call
        asked.add((call.by, call.move))
        assert call.move in card.legal
        sitting.answer(chart.action(card.cards, card.up, card.legal))
    assert asked >= {(index, move) for index in indices.every for move in (index.move, index.otherwise)}
    assert 0.4 < sitting.score.right / sitting.score.asked < 0.6
