"""The simulator's loop is a second copy of the rules, and these tests tie it to the engine."""

import random
from dataclasses import replace

import pytest

from burncard.counting.bets import MAX_UNITS, BetStep, Ramp
from burncard.counting.index_search import indices_for
from burncard.counting.indices import Index, IndexSet
from burncard.counting.systems import SYSTEMS, CountingSystem
from burncard.engine.moves import Action
from burncard.engine.rules import CHOICES, PRESETS, HoleCard, Rules, Surrender
from burncard.jobs import finish
from burncard.simulation.setup import Batch, Setup
from burncard.simulation.simulator import Simulator
from burncard.simulation.tally import RunTotals
from burncard.strategy.chart import chart_for
from tests.support.by_engine import play_shoes

CHARTS = [finish(chart_for(PRESETS[name])) for name in ("classic", "european", "strip", "downtown")]
ODD_SYSTEM = CountingSystem("odd", "Odd", (-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1))


def random_indices(chance, around):
    """Wild ones, so that rare moves are made often."""
    plays = {}
    for _ in range(40):
        part, row = chance.choice(
            [("hard", chance.randint(8, 17)), ("soft", chance.randint(13, 20)), ("pair", chance.randint(1, 10))]
        )
        move = Action.SPLIT if part == "pair" else chance.choice([Action.STAND, Action.DOUBLE, Action.SURRENDER])
        up = chance.randint(1, 10)
        plays[part, row, up, move] = Index(part, row, up, around + chance.randint(-4, 4), move, Action.HIT, 0)
    return IndexSet(chance.choice([None, around - 1, around + 2]), tuple(plays.values()))


def random_setup(seed):
    """Any chart will do under any rules: the two only have to follow it alike."""
    chance = random.Random(seed)
    choices = {key: chance.choice(values) for key, values in CHOICES.items() if not key.endswith("_bet")}
    choices["decks"] = chance.choice([1, choices["decks"]])  # so that shoes run out in mid-round
    rules = Rules(**choices | {"penetration": chance.choice([0, 0.35, 0.75, 0.9, 0.9]), "max_bet": 100_000})
    system, boxes = chance.choice([*SYSTEMS.values(), ODD_SYSTEM]), chance.randint(1, 3)
    around = int(system.start(rules.decks) / 2)
    ramp = Ramp(tuple(BetStep(around + step, chance.randint(1, MAX_UNITS)) for step in (-1, 1, 3)))
    return Setup(
        rules,
        chance.choice(CHARTS),
        seed,
        system,
        spread=chance.choice([1, 4, 12]),
        unit=chance.choice([1, 25]),
        boxes=boxes,
        insure=chance.random() < 0.7,
        indices=chance.choice([None, random_indices(chance, around)]),
        ramp=chance.choice([None, ramp]),
        others=chance.choice([0, chance.randint(0, 7 - boxes)]),
        sit_out_below=chance.choice([None, None, around]),
    )


def hold_to_the_engine(setup, rounds):
    simulators, tally = [Simulator(setup), Simulator(setup, compiled=True)], RunTotals()
    for _ in play_shoes(setup, Batch(3, rounds), tally):
        assert simulators[1].play([Batch(3, tally.rounds)]).shoes == tally.shoes, f"shoe {tally.shoes.trials}"
    for simulator in simulators:
        assert simulator.play([Batch(3, rounds)]) == tally


def test_the_loops_nets_are_the_engines_shoe_by_shoe_under_random_rules():
    for seed in range(24):
        hold_to_the_engine(random_setup(seed), 200)


@pytest.mark.parametrize("hole_card", CHOICES["hole_card"])
def test_a_round_that_empties_the_shoe_and_its_discards_goes_on_alike(hole_card):
    always_split = [Index("pair", row, up, -99, Action.SPLIT, Action.HIT, 0) for row in (2, 10) for up in range(1, 11)]
    rules = replace(PRESETS["strip"], decks=1, penetration=0.9, hole_card=hole_card)
    hold_to_the_engine(Setup(rules, CHARTS[2], 1, boxes=3, others=4, indices=IndexSet(0, tuple(always_split))), 100)


@pytest.mark.parametrize("rule", [{"surrender": Surrender.LATE}, {"original_bets_only": True}])
def test_rules_that_make_the_dealer_take_a_second_card_do_so_alike(rule):
    rules = replace(PRESETS["strip"], hole_card=HoleCard.NONE, **rule)
    hold_to_the_engine(Setup(rules, CHARTS[2], 1), 400)


def test_a_charlies_own_chart_and_indices_go_by_the_number_of_cards():
    rules = replace(PRESETS["european"], charlie=5)
    hold_to_the_engine(
        Setup(rules, finish(chart_for(rules)), 1, others=2, indices=finish(indices_for(rules, SYSTEMS["hi-lo"]))), 600
    )
