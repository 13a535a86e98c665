import json
import math
import statistics
import tracemalloc
from collections import Counter
from dataclasses import replace

import pytest

from burncard.counting.systems import SYSTEMS
from burncard.engine.moves import Action, Bet
from burncard.engine.replay import start
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.notation.records import read_record
from burncard.simulation.setup import BATCH_ROUNDS, Batch, Setup, batches
from burncard.simulation.simulator import COMPILE_FROM, Simulator, tallies
from burncard.simulation.tally import COUNT_LIMIT, RunTotals, Sums
from burncard.strategy.chart import chart_for
from tests.support.by_engine import bet_units, one_trial, play_shoes, should_insure


def plan_for(preset, **choices):
    return Setup(PRESETS[preset], finish(chart_for(PRESETS[preset])), seed=7, **choices)


@pytest.mark.parametrize(
    ("preset", "choices"),
    [
        ("classic", {}),
        ("european", {"spread": 4, "unit": 5, "system": SYSTEMS["wong-halves"]}),
        ("strip", {"spread": 12, "boxes": 3, "insure": True}),
        ("downtown", {"spread": 8, "boxes": 2, "system": SYSTEMS["ko"]}),
    ],
)
@pytest.mark.slow
def test_shoes_replay_as_records_with_the_charts_moves_and_the_counts_bets(preset, choices):
    plan, tally = plan_for(preset, **choices), RunTotals()
    system, decks = plan.system, plan.rules.decks
    net, counts = 0, Counter()
    for shoe in play_shoes(plan, Batch(0, 500), tally):
        record = read_record(json.loads(json.dumps(shoe.record.to_json())))
        game = start(record)
        for move in record.moves:
            unseen = game.unseen()
            if (decision := game.decision()) is None:
                assert move == Bet(*[plan.unit * bet_units(system, unseen, decks, plan.spread)] * plan.boxes)
                true = system.true(unseen, decks)
                capped = None if true is None else max(-COUNT_LIMIT, min(COUNT_LIMIT, int(true)))
                counts[system.running(unseen, decks) if capped is None else capped] += 1
            elif decision.about_insurance and plan.insure and should_insure(system, unseen, decks):
                assert move is Action.INSURE
            else:
                assert move is plan.chart.action(decision.cards, decision.up, decision.legal)
            game.apply(move)
        assert game.results == shoe.results
        net += game.net
    assert (tally.rounds, tally.shoes.net) == (500, net)
    assert sum(sums.net for sums in tally.by_count.values()) == net
    assert {count: sums.trials for count, sums in tally.by_count.items()} == counts


def test_batches_cover_the_rounds_and_have_their_own_cards():
    assert list(batches(2 * BATCH_ROUNDS + 1)) == [(0, BATCH_ROUNDS), (1, BATCH_ROUNDS), (2, 1)]
    plan = plan_for("classic")
    first = Simulator(plan).play([Batch(0, 200)])
    assert first == Simulator(plan).play([Batch(0, 200)])
    assert first != Simulator(plan).play([Batch(1, 200)])
    assert first != Simulator(replace(plan, seed=8)).play([Batch(0, 200)])


@pytest.mark.slow
def test_memory_does_not_grow_with_rounds():
    def peak(rounds):
        tracemalloc.start()
        assert sum(part.rounds for part in tallies(plan, rounds)) == rounds
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    plan = plan_for("classic")
    next(tallies(plan, COMPILE_FROM))  # loads numba
    assert peak(10 * COMPILE_FROM) < 1.2 * peak(COMPILE_FROM)


def test_statistics_match_their_textbook_forms():
    nets = [100, -100, 150, 0, 200, -100, -50]
    tally = RunTotals()
    for net in nets:
        tally.by_count[net % 3].merge(one_trial(100, net))
        tally.shoes.merge(one_trial(100, net))
    chips = [net / 10 for net in nets]
    assert tally.shoes.standard_error == pytest.approx(statistics.stdev(nets) / 100 / math.sqrt(len(nets)))
    assert (tally.mean, tally.deviation) == pytest.approx((statistics.mean(chips), statistics.pstdev(chips)))
    assert tally.outlook.risk_of_ruin(50) == pytest.approx(math.exp(-100 * tally.mean / statistics.pvariance(chips)))
    tally.shoes.net = -1
    assert tally.outlook.risk_of_ruin(10**9) == 1


def test_an_edge_that_never_varies_has_no_error_whatever_the_stakes():
    sums = Sums()
    sums.merge(one_trial(100, 10))
    assert sums.standard_error is None
    sums.merge(one_trial(400, 40))
    assert (sums.edge, sums.standard_error) == (0.1, 0)
