import math
import random
from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from burncard.counting.bets import Bets, BetStep, Ramp
from burncard.counting.method import Method
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.planning.choosing import Wishes, best_bets, remedy_for
from burncard.planning.plan import BetPlan, Figures
from burncard.presentation.plan_words import remedy_text
from burncard.simulation.run import CountSums, Totals, Trial, batches
from burncard.simulation.simulator import Simulator
from burncard.simulation.tables import program_for
from burncard.strategy.chart import chart_for
from burncard.training.tour import FULL_TABLE, REHEARSAL_STOP, TAUGHT_INDICES, TAUGHT_PLAN

ROOMY = replace(PRESETS["strip"], min_bet=5, max_bet=5000)
SHARES = {count: math.exp(-abs(count) / 1.7) / 3.5 for count in range(-8, 9)}
ONE_BOX, TWO_FROM_2 = Ramp(), Ramp((BetStep(2, 1, 2),))


def figures(edge_at, shares=SHARES, rounds=10**12, layout=ONE_BOX, noise=None):
    """Those of a game with these edges. One box has a variance of 1.3, and two have 3.56."""
    counts = {}
    for count, share in shares.items():
        boxes, played = layout.boxes(count), round(share * rounds)
        variance = {1: 1.3, 2: 3.56}[boxes]
        mean = boxes * edge_at(count) + (noise.gauss(0, math.sqrt(variance / played)) if noise else 0)
        counts[count] = CountSums(boxes, played, round(10 * mean * played), round(100 * (variance + mean**2) * played))
    return Figures(Totals(counts, shoes=rounds // 40))


def usual_edge(count):
    return 0.005 * count - 0.002


@pytest.mark.parametrize("layout", [Ramp(), TWO_FROM_2])
@pytest.mark.parametrize("below", [None, 1])
def test_no_ramp_within_the_spread_has_a_higher_score(layout, below):
    edges, shares = (-0.006, 0.005, 0.012, 0.03), dict(enumerate((0.7, 0.15, 0.1, 0.05)))
    game = figures(edges.__getitem__, shares, layout=layout)
    totals = combinations_with_replacement(range(1, 9), 4)
    ramps = {
        Ramp.through({at: max(1, n // layout.boxes(at)) for at, n in enumerate(each)}, layout.boxes) for each in totals
    }
    top = max(BetPlan(game, Bets(ramp, below)).outlook.score for ramp in ramps)
    best = best_bets(game, Bets(layout, below), 8)
    assert BetPlan(game, best).outlook.score == pytest.approx(top)
    assert (best.ramp.top <= 8, best.ramp.boxes(2)) == (True, layout.boxes(2))


def test_smoothing_keeps_a_ramp_from_a_short_run_close_to_the_best():
    truth, noise = figures(usual_edge), random.Random(1)
    best = BetPlan(truth, best_bets(truth, Bets(), 12)).outlook.score
    for _ in range(20):
        short = figures(usual_edge, rounds=4_000_000, noise=noise)
        assert BetPlan(truth, best_bets(short, Bets(), 12)).outlook.score > 0.96 * best
        rare = [sum(abs(row.edge - usual_edge(row.at)) for row in rows[-4:]) for rows in (short.rows, short.measured)]
        assert rare[0] < rare[1]


def test_smoothing_leaves_a_well_measured_edge_alone():
    game = figures(lambda count: usual_edge(count) + 0.004 * (count == 0))
    assert [row.edge for row in game.rows] == pytest.approx([row.edge for row in game.measured], abs=1e-6)


def test_a_rare_poor_count_at_the_top_does_not_flatten_the_ramp():
    game = figures((-0.005, 0.03, -0.01).__getitem__, {0: 0.8, 1: 0.199, 2: 0.001})
    assert best_bets(game, Bets(), 8).ramp == Ramp((BetStep(1, 8),))


@pytest.mark.parametrize("edge", [-0.01, 0.001, 0.013])
def test_a_game_with_one_count_gets_the_least_bet(edge):
    assert best_bets(figures(lambda _: edge, {0: 1}), Bets(), 12) == Bets()


def test_a_game_that_no_ramp_beats_gets_flat_bets():
    plan = Wishes(ROOMY, Bets(), 4, 10**6).plan(figures(lambda count: usual_edge(count) - 0.014))
    assert (plan.bets, plan.unit, plan.outlook.score, plan.risk_of_ruin(10**6)) == (Bets(), 5, 0, 1)


def test_the_sign_is_in_doubt_until_the_win_is_clear_and_a_win_of_nothing_is_not_chased_for_ever(monkeypatch):
    monkeypatch.undo()
    plans = [BetPlan(figures(lambda _: 0.005, {0: 1}, rounds), Bets()) for rounds in (10**5, 10**7, 14 * 10**7)]
    assert [(plan.too_close, plan.wins, plan.sharp) for plan in plans] == [
        (True, False, False),
        (False, True, False),
        (False, True, True),
    ]
    assert plans[-1].priced.error < 0.02 * plans[-1].outlook.mean
    even = BetPlan(figures(lambda _: 0.00001, {0: 1}, 25 * 10**7), Bets())
    assert (even.too_close, even.sharp, even.risk_range(1000)[1]) == (True, True, 1)


def test_the_unit_suits_the_bankroll_the_risk_and_the_limits():
    game, wishes = figures(usual_edge), Wishes(ROOMY, Bets(), 12, 30_000)
    plan = wishes.plan(game)
    assert plan.risk_of_ruin(30_000) <= 0.05 < replace(plan, unit=2 * plan.unit).risk_of_ruin(30_000)
    assert replace(wishes, risk=0.2).plan(game).unit > plan.unit
    assert replace(wishes, bankroll=100).plan(game).unit == 5
    assert replace(wishes, bankroll=10**7, rules=PRESETS["strip"]).plan(game).unit == 15


@pytest.mark.parametrize(
    ("asked", "changes", "named"),
    [
        ({"spread": 12, "bankroll": 30_000, "unit": 100}, "unit", "A unit of"),
        ({"spread": 3, "bankroll": 15_000}, "spread", "A spread of"),  # the bets are too timid, and not too large
        ({"spread": 12, "bankroll": 2500}, "bets", "Sitting out below"),
        ({"spread": 12, "bankroll": 50}, "bankroll", "A bankroll of"),
    ],
)
def test_the_remedy_named_reaches_the_target(asked, changes, named):
    game, wishes = figures(lambda count: usual_edge(count) - 0.002), Wishes(ROOMY, Bets(), **asked)
    plan = wishes.plan(game)
    changed = finish(remedy_for(wishes, plan))
    assert changed == replace(wishes, **{"unit": plan.unit, changes: getattr(changed, changes)})
    assert named in remedy_text(plan, wishes, changed)
    assert changed.plan(game).risk_of_ruin(changed.bankroll) <= 0.05 < plan.risk_of_ruin(wishes.bankroll)
    assert finish(remedy_for(changed, changed.plan(game))) is None


def test_a_wrong_bet_costs_the_win_that_is_lost_at_the_same_risk():
    plan = Wishes(ROOMY, Bets(), 12, 1000, unit=10).plan(figures(usual_edge))
    assert plan.cost_of_bet(2, plan.chips(2)) == plan.cost_of_bet(-3, 10) == 0
    for count, units in ((2, 1), (1, 8)):  # too little, and too much, in one round of a thousand
        shares = SHARES | {count: SHARES[count] - 0.001, 99: 0.001}
        game = figures(lambda at, count=count: usual_edge(count if at == 99 else at), shares)
        wrong = BetPlan(game, Bets(Ramp((*plan.bets.ramp.steps, BetStep(99, units)))), plan.unit)
        lost = 0.001 * plan.cost_of_bet(count, 10 * units) / plan.outlook.mean
        assert lost == pytest.approx(1 - math.sqrt(wrong.outlook.score / plan.outlook.score), rel=0.03)


def test_only_what_changes_the_cards_or_the_play_makes_another_trial():
    def trial(rules=ROOMY, **bets):
        return Trial.of(rules, 0, Method(bets=Bets(**bets)))

    assert trial() == trial(PRESETS["strip"], ramp=Ramp((BetStep(1, 5),)), sit_out_below=0, walk=9)
    assert len({trial(), trial(ramp=TWO_FROM_2), trial(leave_below=0), trial(leave_below=0, walk=9)}) == 4


@pytest.mark.slow
def test_the_tours_stored_figures_are_those_of_its_table():
    rules = REHEARSAL_STOP.rules
    program = finish(program_for(Trial(rules, FULL_TABLE, Method()), finish(chart_for(rules)), TAUGHT_INDICES, 1))
    fresh = replace(TAUGHT_PLAN, figures=Figures(Simulator(program, compiled=True).play(batches(4_000_000))))
    assert TAUGHT_PLAN.outlook.mean == pytest.approx(fresh.outlook.mean, abs=3 * fresh.priced.error)
    assert TAUGHT_PLAN.outlook.deviation == pytest.approx(fresh.outlook.deviation, rel=0.02)
