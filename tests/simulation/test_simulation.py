import math
import statistics
import tracemalloc
from collections import Counter
from dataclasses import replace

import pytest

from burncard.counting.bets import Bets, BetStep, Ramp
from burncard.counting.method import Method
from burncard.engine.cards import DECK
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.planning.plan import Figures
from burncard.simulation.run import BATCH_ROUNDS, Batch, CountSums, Totals, batches
from burncard.simulation.simulator import COMPILE_FROM, Simulator, parts
from burncard.strategy.chart import chart_for
from tests.support.by_engine import Setup, shoes_of_the_loop

CLASSIC = Setup(PRESETS["classic"], Method(), finish(chart_for(PRESETS["classic"])), seed=7)


def program_of(**changes):
    return replace(CLASSIC, **changes).program()


def test_batches_cover_the_rounds_and_have_their_own_cards():
    assert list(batches(2 * BATCH_ROUNDS + 1)) == [(0, BATCH_ROUNDS), (1, BATCH_ROUNDS), (2, 1)]
    simulator = Simulator(program_of())
    first, second = simulator.play([Batch(0, 200)]), simulator.play([Batch(1, 200)])
    assert first != second
    assert first + second == simulator.play([Batch(1, 200), Batch(0, 200)])
    for seed in (8, 7 + 2**31):
        assert first != Simulator(program_of(seed=seed)).play([Batch(0, 200)])


def test_units_and_sitting_out_need_no_new_run_but_boxes_and_leaving_do():
    def with_bets(*steps, **bets):
        return program_of(method=Method(bets=Bets(Ramp(steps), **bets)))

    flat = with_bets()
    assert flat == with_bets(BetStep(1, 2), BetStep(3, 8), sit_out_below=0)
    assert with_bets(BetStep(1, 1, boxes=2)) != flat != with_bets(leave_below=-1)


@pytest.mark.slow
def test_every_card_is_as_likely_in_every_place_even_in_a_batchs_first_shoe():
    program, shoes = program_of(), 1000
    dealt = Counter(
        (place, card)
        for number in range(shoes)
        for place, card in enumerate(shoes_of_the_loop(program, Batch(number, 1))[0][0][:30])
    )
    expected, freedom = shoes / len(DECK), 30 * (len(DECK) - 1)
    chi_squared = sum((dealt[place, card] - expected) ** 2 / expected for place in range(30) for card in DECK)
    assert abs(chi_squared - freedom) < 4 * math.sqrt(2 * freedom)


@pytest.mark.slow
def test_memory_does_not_grow_with_rounds():
    def peak(rounds):
        tracemalloc.start()
        assert sum(part.rounds for part in parts(program, rounds)) == rounds
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    program = program_of()
    next(parts(program, COMPILE_FROM))  # loads numba
    assert peak(50 * COMPILE_FROM) < 1.5 * peak(5 * COMPILE_FROM)


def test_statistics_match_their_textbook_forms():
    nets = {-1: [10, -10], 0: [15, 0, -10, -5], 2: [40, -20, 0]}  # in tenths, and on two boxes at +2
    boxes, chips = {-1: 1, 0: 1, 2: 2}, {-1: 0, 0: 5, 2: 25}
    rounds = (Totals({at: CountSums(boxes[at], 1, net, net**2)}) for at in (2, -1, 0) for net in nets[at])
    totals = sum(rounds, Totals(walked=3, shoes=2))
    results = [chips[at] * net / 10 for at in nets for net in nets[at]] + [0] * 3
    outlook, error, average_bet = totals.priced(chips.get)
    assert (totals.rounds, list(totals.counts)) == (12, [-1, 0, 2])
    assert tuple(outlook) == pytest.approx((statistics.mean(results), statistics.pstdev(results)))
    assert (error, average_bet) == pytest.approx((statistics.stdev(results) / math.sqrt(12), (4 * 5 + 3 * 50) / 12))
    edges = [net / 20 for net in nets[2]]
    top = Figures(totals).measured[-1]
    assert (top.edge, top.error) == pytest.approx((statistics.mean(edges), statistics.stdev(edges) / math.sqrt(3)))
    assert replace(totals, shoes=1).priced(chips.get).error is None
    assert Totals().priced(chips.get) == ((0, 0), None, 0)
