import json
import math
import random
from dataclasses import replace
from itertools import combinations_with_replacement
from pathlib import Path

import pytest

from burncard.counting.bets import BetStep, Outlook, Ramp
from burncard.counting.fitted import FILE, CountRow, Figures, figures_for, levels
from burncard.counting.method import EVERY_INDEX, Method
from burncard.counting.plan import BetPlan, best_ramp, suited_unit
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import PRESETS, Payout, Surrender
from burncard.jobs import finish
from burncard.simulation.setup import Setup, batches
from burncard.simulation.simulator import Simulator
from burncard.simulation.tables import program_for
from burncard.strategy.chart import chart_for

STRIP, HI_LO = PRESETS["strip"], SYSTEMS["hi-lo"]
BY_INDICES, BY_CHART = json.loads((Path(__file__).parents[1] / "data" / "counting.json").read_text())["games"]
USUAL_RAMP = Ramp((BetStep(1, 2), BetStep(2, 4), BetStep(3, 8), BetStep(4, 12)))


def best_plan(rules=STRIP, system=HI_LO, spread=12, indices=True, **options):
    figures = finish(figures_for(rules, system, indices))
    return BetPlan(figures, best_ramp(figures, spread, options.get("sit_out_below")), **options)


def test_every_named_table_is_stored_for_its_present_rules_and_every_system():
    stored = json.loads(FILE.read_text())
    assert {name: table["rules"] for name, table in stored.items()} == {
        name: rules.to_json() for name, rules in PRESETS.items()
    }, "run python dev.py plan-figures"
    for rules in PRESETS.values():
        for system in SYSTEMS.values():
            chart, indices = (finish(figures_for(replace(rules, max_bet=500), system, play)) for play in (False, True))
            assert not chart.estimated
            assert sum(row.share for row in chart.rows) == pytest.approx(1, abs=1e-4)
            flat = [BetPlan(figures, Ramp()).outlook.mean for figures in (chart, indices)]
            assert flat[0] < flat[1]


@pytest.mark.parametrize(("key", "below"), [("with_ramp", None), ("sitting_out_below_1", 1)])
def test_the_stored_figures_agree_with_an_independent_simulator(key, below):
    chart, indices = (
        BetPlan(finish(figures_for(STRIP, HI_LO, play)), USUAL_RAMP, 1, below).outlook for play in (False, True)
    )
    known = BY_CHART[key]
    assert 100 * chart.mean == pytest.approx(known["win_per_100"], rel=0.05)
    assert 10 * chart.deviation == pytest.approx(known["deviation_per_100"], rel=0.01)
    assert 0.95 < indices.score / BY_INDICES[key]["score"] < 1.25  # it knew only the published indices


@pytest.mark.parametrize(("decks", "system", "others"), [(4, "zen", 0), (2, "ko", 4), (1, "wong-halves", 1)])
@pytest.mark.slow
def test_the_shares_from_the_cards_alone_are_those_that_are_dealt(decks, system, others):
    rules = replace(STRIP, decks=decks, penetration=0.65)
    setup = Setup(rules, Method(SYSTEMS[system]), finish(chart_for(STRIP)), others=others, seed=1)
    dealt = Simulator(finish(program_for(setup)), compiled=True).play(batches(400_000)).counts
    expected = finish(levels(rules, SYSTEMS[system], others))
    for least in (-2, 1, 3):
        share = sum(sums.rounds for count, sums in dealt.items() if count >= least) / 400_000
        assert sum(level.share for count, level in expected.items() if count >= least) == pytest.approx(share, rel=0.05)


def test_the_estimate_for_a_table_a_hair_from_a_named_one_is_close_to_its_figures():
    named = PRESETS["six_deck_surrender"]
    stored = best_plan(named)
    for rules in (replace(named, penetration=0.751), replace(named, max_split_hands=3)):
        estimate = replace(stored, figures=finish(figures_for(rules, HI_LO, True)))
        assert estimate.figures.estimated
        assert tuple(estimate.outlook) == pytest.approx(tuple(stored.outlook), rel=0.05)


@pytest.mark.parametrize(("penetration", "others"), [(0.5, 6), (0.6, 4)])
@pytest.mark.slow
def test_an_estimate_allows_for_the_cards_of_other_players(penetration, others):
    rules = replace(PRESETS["classic"], penetration=penetration)
    figures = finish(figures_for(rules, HI_LO, True, others))
    plan = BetPlan(figures, best_ramp(figures, 12))
    setup = Setup(rules, EVERY_INDEX, finish(chart_for(rules)), finish(EVERY_INDEX.indices(rules)), others, seed=1)
    played = Simulator(finish(program_for(setup)), compiled=True).play(batches(8_000_000)).priced(plan.ramp.units)
    assert tuple(plan.outlook) == pytest.approx(tuple(played.outlook), rel=0.15)


def test_a_count_is_worth_less_where_the_cards_run_out_in_the_round():
    rules = replace(PRESETS["classic"], penetration=0.9)
    alone, crowded = (finish(figures_for(rules, HI_LO, True, others)).rows[-1] for others in (0, 6))
    assert crowded.edge < alone.edge / 2


def test_a_rare_poor_count_at_the_top_does_not_flatten_the_ramp():
    rows = [(0, 0.8, -0.005, 1.3), (1, 0.199, 0.03, 1.3), (2, 0.001, -0.01, 1.3)]
    assert best_ramp(Figures(tuple(map(CountRow._make, rows)), False), 8) == Ramp((BetStep(1, 8),))


def test_rules_move_an_estimate_by_more_at_the_counts_where_they_matter():
    usual = best_plan()
    for change, at_zero in (
        ({"blackjack_pays": Payout.SIX_TO_FIVE}, -0.0137),
        ({"surrender": Surrender.NONE}, -0.0009),
    ):
        changed = best_plan(replace(STRIP, **change))
        low, high = (changed.row_at(count).edge - usual.row_at(count).edge for count in (0, 5))
        assert low == pytest.approx(at_zero, abs=0.0005)
        assert high < low - 0.001


def test_no_ramp_within_the_spread_has_a_higher_score():
    rows = tuple(
        map(CountRow._make, [(0, 0.7, -0.006, 1.3), (1, 0.15, 0.005, 1.3), (2, 0.1, 0.012, 1.2), (3, 0.05, 0.03, 1.4)])
    )
    figures = Figures(rows, False)
    for below in (None, 1):
        ramps = [Ramp.through(dict(enumerate(bets))) for bets in combinations_with_replacement(range(1, 9), 4)]
        top = max(BetPlan(figures, ramp, 1, below).outlook.score for ramp in ramps)
        assert BetPlan(figures, best_ramp(figures, 8, below), 1, below).outlook.score == pytest.approx(top)


def test_a_game_that_wins_at_its_only_count_gets_the_least_bet():
    for edge in range(1, 20):
        assert best_ramp(Figures((CountRow(0, 1, edge / 1000, 1.3),), False), 12) == Ramp()


def test_a_game_that_no_ramp_beats_gets_flat_bets():
    plan = best_plan(replace(STRIP, blackjack_pays=Payout.SIX_TO_FIVE), spread=4)
    assert (plan.ramp, plan.outlook.score, plan.outlook.n0, plan.risk_of_ruin(10**6)) == (Ramp(), 0, None, 1)


def test_the_unit_suits_the_bankroll_and_the_limits():
    plan, roomy = best_plan(), replace(STRIP, min_bet=5, max_bet=5000)
    unit = suited_unit(roomy, plan, 30_000)
    assert replace(plan, unit=unit).risk_of_ruin(30_000) <= 0.05 < replace(plan, unit=2 * unit).risk_of_ruin(30_000)
    assert (suited_unit(roomy, plan, 100), suited_unit(STRIP, plan, 10**7)) == (5, 15)


def test_a_wrong_bet_costs_the_win_that_is_lost_at_the_same_risk():
    plan = best_plan(unit=10)
    assert plan.cost_of_bet(2, plan.chips(2)) == plan.cost_of_bet(-3, 10) == 0
    assert plan.cost_of_bet(0, 120) > plan.cost_of_bet(0, 30) > 0
    for count, units in ((2, 3), (1, 8)):  # too little, and too much, in one round of a thousand
        row, slips = plan.row_at(count), 0.001
        rows = [each._replace(share=each.share - slips) if each is row else each for each in plan.figures.rows]
        figures = Figures((*rows, row._replace(at=99, share=slips)), False)
        wrong = BetPlan(figures, Ramp((*plan.ramp.steps, BetStep(99, units))), plan.unit)
        lost = slips * plan.cost_of_bet(count, 10 * units) / plan.outlook.mean
        assert lost == pytest.approx(1 - math.sqrt(wrong.outlook.score / plan.outlook.score), rel=0.02)


def test_the_risks_are_those_of_a_random_walk():
    outlook, chance, ends = Outlook(0.05, 1), random.Random(1), []
    for _ in range(2000):
        chips = 8
        for _ in range(100):
            chips += 1 if chance.random() < 0.525 else -1
            if not chips:
                break
        ends.append(chips)
    assert outlook.risk_within(8, 100) == pytest.approx(ends.count(0) / len(ends), abs=0.03)
    assert [outlook.bankroll_after(8, 100, share) for share in (0.05, 0.5, 0.95)] == pytest.approx(
        [sorted(ends)[place] for place in (100, 1000, 1900)], abs=2
    )
    assert outlook.risk_within(8, 10**7) == pytest.approx(outlook.risk_of_ruin(8))
    assert Outlook(-1, 1).risk_within(10**6, 10) == 0
