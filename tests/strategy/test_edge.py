import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from burncard.engine.cards import DECK, VALUES, count_values, full_shoe
from burncard.engine.rules import PRESETS, Payout
from burncard.jobs import finish
from burncard.notation.tables import read_rules
from burncard.strategy import chart as charts
from burncard.strategy.advice import Standard
from burncard.strategy.chart import chart_for, column_of
from burncard.strategy.edge import MOST_SHIFT, edge_by_standard, estimated_edge
from burncard.strategy.odds.column import round_return
from burncard.strategy.odds.deep_shoe import deep_shoe
from burncard.strategy.odds.play import ChartPlay
from burncard.strategy.odds.shoe import without

CLASSIC = PRESETS["classic"]


def edge(rules, *gone):
    return finish(estimated_edge(rules, without(full_shoe(rules.decks), *gone)))


@pytest.mark.parametrize("pays", Payout)
@pytest.mark.parametrize("preset", PRESETS)
def test_a_fresh_shoe_has_the_house_edge(preset, pays):
    rules = replace(PRESETS[preset], blackjack_pays=pays)
    chart, shoe = finish(chart_for(rules)), full_shoe(rules.decks)
    assert -100 * edge(rules) == pytest.approx(chart.house_edge_percent)
    assert -100 * finish(edge_by_standard(rules, shoe, Standard.EXACT, 1)) == pytest.approx(chart.house_edge_percent)
    by_chart = finish(edge_by_standard(rules, shoe, Standard.CHART, 1))
    assert -100 * by_chart == pytest.approx(chart.chart_house_edge_percent)


def test_custom_rules_are_priced_without_a_chart():
    game = json.loads((Path(__file__).parents[1] / "data" / "house_edges.json").read_text())["games"][-1]
    assert "preset" not in game
    columns = list(charts._column.results)
    assert -100 * edge(read_rules(game["rules"], "classic")) == pytest.approx(game["house_edge_percent"], abs=0.03)
    assert list(charts._column.results) == columns


def test_the_dealer_hitting_soft_17_costs_its_well_known_fifth_of_a_point():
    assert 0.0018 < edge(PRESETS["strip"]) - edge(replace(PRESETS["strip"], hit_soft_17=True)) < 0.0023


@pytest.mark.parametrize(
    ("changes", "points"), [({"charlie": 6}, 0.16), ({"charlie": 7}, 0.01), ({"hit_split_aces": True}, 0.19)]
)
def test_a_rule_is_estimated_at_its_published_worth(changes, points):
    eight = replace(PRESETS["strip"], decks=8)
    assert 100 * (edge(replace(eight, **changes)) - edge(eight)) == pytest.approx(points, abs=0.015)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [CLASSIC, replace(CLASSIC, charlie=5)], ids=["classic", "charlie"])
@pytest.mark.parametrize("gone", [(5, 5, 4, 6, 2, 8), (10, 10, 10, 1, 9, 3)])
def test_the_estimate_is_near_the_exact_return_of_the_chart(gone, rules):
    counts, chart = without(full_shoe(1), *gone), finish(chart_for(rules))
    exact = 0.0
    for up in VALUES:
        column = column_of(chart, up)
        play = ChartPlay(finish(deep_shoe(without(counts, up), up, False)), rules, column.totals)
        exact += counts[up - 1] / sum(counts) * finish(round_return(play, column.pairs))
    assert abs(exact) > 0.01
    assert finish(edge_by_standard(rules, counts, Standard.CHART, 1)) == pytest.approx(exact, rel=0.15)


def test_the_same_proportions_shift_the_edge_alike_in_any_number_of_decks():
    eight = replace(CLASSIC, decks=8)
    assert edge(eight, *(5,) * 8) - edge(eight) == pytest.approx(edge(CLASSIC, 5) - edge(CLASSIC))


def test_the_pay_out_matters_only_while_blackjacks_can_come():
    even = replace(CLASSIC, blackjack_pays=Payout.EVEN)
    assert edge(even, 1, 1, 1, 1) == pytest.approx(edge(CLASSIC, 1, 1, 1, 1))


def test_remnants_and_freak_shoes_stay_sane():
    rng = random.Random(0)
    shoes = [count_values(rng.sample(DECK, size)) for size in range(14)]
    shoes += [tuple(32 * (value == only) for value in VALUES) for only in VALUES]
    for shoe in shoes:
        assert abs(finish(estimated_edge(CLASSIC, shoe)) - edge(CLASSIC)) <= MOST_SHIFT + 1e-12
    assert finish(estimated_edge(CLASSIC, (0,) * 10)) == pytest.approx(edge(CLASSIC))
