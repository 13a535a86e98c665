"""The plan at a player's skill. `bench skill` measures how often its range is right."""

from dataclasses import replace
from datetime import date
from functools import cache

import pytest

from burncard.counting.bets import BetStep, Ramp
from burncard.counting.method import Plays
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.profile.codec import decode, encode
from burncard.training.bands import BEST_EDGE
from burncard.training.evidence import SKILLS, Evidence, PlaySums, RoundsAtCount, evidence_for
from burncard.training.expectation import RECENT_ROUNDS, expectation, recent, trend
from burncard.training.losses import evidence_of
from tests.training.rehearsal.erring import Faults, evidence
from tests.training.rehearsal.players import LAZY_ROAMERS, Counter, conditions_for, roaming

pytestmark = pytest.mark.slow
FLAWLESS, FLAT = Faults(), Faults(most_units=1)


@cache
def sat(faults, seed=0, late=False):
    return evidence(conditions_for(), faults, seed, late)


def shoes(faults, times=16):
    return [shoe for seed in range(times) for shoe in sat(faults, seed).shoes]


def expected(shoes):
    return expectation(conditions_for().plan, shoes, 2000)


def test_clean_rehearsals_do_not_prove_a_flawless_player_but_more_of_them_come_nearer():
    plan, few, many = conditions_for().plan, expected(shoes(FLAWLESS)), expected(shoes(FLAWLESS) * 5)
    assert few.least < many.least < plan.outlook.mean - plan.priced.error
    assert many.most > plan.outlook.mean + plan.priced.error
    assert few.risks[0] < plan.risk_of_ruin(2000) < few.risks[1]
    assert not any(few.costs.values())


def test_a_flat_bettor_gets_the_win_of_flat_bets_and_certain_ruin():
    found = expected(shoes(FLAT))
    assert found.least < conditions_for().plan.figures.totals.priced(lambda _count: 5).outlook.mean < found.most
    assert found.risks[1] == 1


@pytest.mark.parametrize(
    ("faults", "skill"),
    [
        (FLAT, "BET"),
        (Faults(chart_slips=0.05), "PLAY"),
        (Faults(loses_count=0.2), "COUNT"),
        (Faults(tray=3), "TRUE_COUNT"),
    ],
)
def test_the_skill_at_fault_costs_most(faults, skill):
    costs = expected(shoes(faults, 40)).costs
    assert max(costs, key=costs.get) == skill


@pytest.mark.parametrize("faults", [Faults(tray=1.5), Faults(loses_count=0.2)])
def test_extra_shoes_at_counts_where_errors_are_free_leave_the_other_counts_cost_alone(faults):
    def free_at(count):
        return replace(usual[0], counts=(RoundsAtCount(count, 10, 0, 0, 0, ()),))

    usual = [replace(shoe, counts=tuple(s for s in shoe.counts if s.count < 7)) for shoe in shoes(faults, 40)]
    costs = [sum(expected(usual + [free_at(12)] * times).costs.values()) for times in (10, 50)]
    assert costs[0] == pytest.approx(costs[1])
    assert costs[0] > 0


def test_a_slip_costs_less_to_a_player_who_bets_less():
    slips = PlaySums(met=100, lost=1)
    bold, timid = (
        expected([replace(shoe, chart=slips, indices=PlaySums(0, 0)) for shoe in shoes(faults, 40)]).costs["PLAY"]
        for faults in (FLAWLESS, FLAT)
    )
    plan = conditions_for().plan
    assert bold == pytest.approx(plan.priced.average_bet / 100)
    assert timid == pytest.approx(plan.unit / 100, rel=0.2)


def test_there_is_no_range_from_a_few_shoes_or_from_many_that_never_met_a_high_count():
    plan = conditions_for().plan
    low = [shoe for shoe in shoes(FLAWLESS) if all(plan.row_at(sums.count).edge < BEST_EDGE for sums in shoe.counts)]
    assert low
    assert expected(shoes(FLAWLESS, 2)) is expected(low * 20) is expected([]) is None


def test_a_trend_needs_a_clear_change():
    plan, good, bad = conditions_for().plan, shoes(FLAWLESS), shoes(FLAT)
    assert [trend(plan, each) for each in (bad + good, good + bad, bad + bad, good[:4])] == [1, -1, 0, None]


def test_old_shoes_give_way_to_recent_ones():
    latest = recent(shoes(FLAT) + shoes(FLAWLESS) * 3)
    assert sum(shoe.rounds for shoe in latest[1:]) < RECENT_ROUNDS <= sum(shoe.rounds for shoe in latest)
    assert not any(expected(latest).costs.values())


def test_evidence_counts_only_for_its_own_table_method_and_bets():
    kept = sat(FLAWLESS)
    rules, method, bets = kept.rules, kept.method, kept.method.bets
    sharpened = Ramp(tuple(replace(step, start=step.start + 1) for step in bets.ramp.steps))
    assert kept.is_of(replace(rules, max_bet=rules.max_bet * 2), 3, replace(method, bets=replace(bets, ramp=sharpened)))
    other_bets = [{"ramp": Ramp((BetStep(2, 4),))}, {"sit_out_below": 0}, {"leave_below": -1}]
    others = [{"system": SYSTEMS["ko"]}, {"play": Plays.CHART}, *({"bets": replace(bets, **b)} for b in other_bets)]
    assert not any(kept.is_of(rules, 3, replace(method, **other)) for other in others)
    assert not kept.is_of(PRESETS["downtown"], 3, method)
    assert not kept.is_of(rules, 1, method)
    assert not replace(kept, method=None).is_of(rules, 3, method)


def test_paces_are_kept_apart_and_a_late_player_has_not_kept_the_clock():
    first, late, last = sat(FLAWLESS), sat(FLAWLESS, 1, late=True), sat(FLAWLESS, 2)
    kept = [first, late]
    assert evidence_for(kept, first.rules, 3, first.method) == replace(first, seconds=0, shoes=late.shoes)
    kept += [last, last]
    assert evidence_for(kept, first.rules, 3, first.method).shoes == first.shoes + last.shoes * 2


def test_evidence_reads_back_as_it_was_saved():
    kept = sat(Faults(loses_count=0.2, chart_slips=0.1))
    assert decode(Evidence, encode(kept)) == kept


def test_leaving_sitting_out_and_boxes_cost_nothing_when_right_and_are_the_bets_cost_when_not():
    conditions = roaming()

    def lost(player):
        found = [finish(evidence_of(player(conditions).sit(seed), True, 0, "", date.min)) for seed in range(6)]
        every = [sums.lost for each in found for shoe in each.shoes for sums in shoe.counts]
        return {skill for each in every for skill, amount in zip(SKILLS, each, strict=False) if amount}

    assert lost(Counter) == set()
    assert all("BET" in lost(player) for player in LAZY_ROAMERS)
