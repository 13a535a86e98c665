"""The simulator's loop is a second copy of the rules, and these tests tie it to the engine."""

import random
from dataclasses import replace

import pytest

from burncard.counting.bets import Bets, BetStep, Ramp
from burncard.counting.indices import NO_INDICES, Index, IndexSet, OwnRow, own_chart
from burncard.counting.method import EVERY_INDEX, Method
from burncard.counting.systems import MAX_START, MAX_TAG, SYSTEMS, CountingSystem, Resolution, Rounding
from burncard.engine.cards import DECK
from burncard.engine.events import Stock
from burncard.engine.moves import Action
from burncard.engine.rules import CHOICES, PRESETS, HoleCard, Rules, Surrender
from burncard.jobs import finish
from burncard.notation.hand_rows import ROWS
from burncard.simulation.run import BATCH_ROUNDS, Batch, Totals
from burncard.simulation.simulator import Simulator
from burncard.strategy.chart import chart_for
from tests.support import by_node
from tests.support.by_engine import Setup, StackedShoe, play_shoe, shoes_of_the_loop

pytestmark = pytest.mark.slow

CHARTS = [finish(chart_for(PRESETS[name])) for name in ("classic", "european", "strip", "downtown")]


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


def random_system(chance):
    """A named one, or wild tags that may be balanced, and may leave the ace to a side count."""
    tags = [chance.randint(-2 * MAX_TAG, 2 * MAX_TAG) / 2 for _ in range(4)]
    balanced = (0, tags[0], -tags[0], tags[1], -tags[1], 1.5, 1.5, 1.5, 1.5, -1.5)
    own = CountingSystem.own(balanced), CountingSystem.own((0, *tags, *tags, -0.5), chance.randint(-MAX_START, 0))
    return chance.choice([*SYSTEMS.values(), SYSTEMS["red-7"], *own, *own])


def random_cells(chance):
    codes = {"hard": ["H", "S", "Dh", "Rs", "."], "soft": ["H", "S", "Ds", "."], "pair": ["P", "-", "Rp", "."]}
    rows = [(part, chance.choice(ROWS[part])) for part in chance.choices(list(ROWS), k=chance.choice([0, 12]))]
    return tuple(OwnRow(part, row, " ".join(chance.choices(codes[part], k=10))) for part, row in dict.fromkeys(rows))


def random_setup(seed):
    """Any chart will do under any rules: the engine and the loop only have to follow it alike."""
    chance = random.Random(seed)
    choices = {key: chance.choice(values) for key, values in CHOICES.items() if not key.endswith("_bet")}
    choices["decks"] = chance.choice([1, choices["decks"]])  # so that shoes run out in mid-round
    rules = Rules(**choices | {"penetration": chance.choice([0, 0.35, 0.75, 0.9, 0.9])})
    system, boxes = random_system(chance), chance.randint(1, 3)
    around = int(system.start(rules.decks) / 2)
    ramp = Ramp(tuple(BetStep(around + step, 1, chance.randint(1, boxes)) for step in (-2, 0, 1, 3)))
    method = Method(
        system,
        chance.choice(list(Rounding)),
        chance.choice(list(Resolution)),
        ace_side_count=chance.random() < 0.7,
        cells=random_cells(chance),
        bets=Bets(ramp, leave_below=chance.choice([None, around - 1, around + 1]), walk=chance.choice([0, 1, 5])),
    )
    indices = random_indices(chance, around) if chance.random() < 0.8 else NO_INDICES
    others = chance.choice([0, chance.randint(0, 7 - boxes)])
    return Setup(rules, method, chance.choice(CHARTS), indices, others, chance.randrange(10**15))


def hold_to_the_engine(setup, rounds):
    """The engine plays the plain loop's shoes, and every form must agree with it after each. Returns the restocks."""
    program, expected, restocks = setup.program(), [Totals()], set()
    for cards, plain in shoes_of_the_loop(program, Batch(3, rounds)):
        game = StackedShoe(setup, cards)
        expected.append(expected[-1] + play_shoe(setup, game, rounds - expected[-1].rounds))
        assert plain == expected[-1], f"shoe {plain.shoes}"
        restocks.update(game.restocks)
    assert expected[-1].rounds == rounds
    stints = [[Batch(3, totals.rounds)] for totals in expected]
    compiled = Simulator(program, compiled=True)
    assert [compiled.play(stint) for stint in stints] == expected
    long = [Batch(2**31 - 1, BATCH_ROUNDS), Batch(0, BATCH_ROUNDS)]
    assert by_node.answers(program, [*stints, long]) == [*expected, compiled.play(long)]
    return restocks


@pytest.mark.parametrize("seed", range(32))
def test_every_form_of_the_loop_is_the_engine_shoe_by_shoe_under_random_rules_and_methods(seed):
    hold_to_the_engine(random_setup(seed), 250)


@pytest.mark.parametrize("hole_card", CHOICES["hole_card"])
def test_a_round_that_empties_the_shoe_and_its_discards_goes_on_alike(hole_card):
    code_of = {"hard": "H", "soft": "H", "pair": "P"}
    rows = tuple(OwnRow(part, row, " ".join(code_of[part] * 10)) for part in ROWS for row in ROWS[part])
    by_count = [Index("hard", row, up, 0, Action.STAND, Action.HIT, 0) for row in range(12, 21) for up in range(1, 11)]
    rules = replace(PRESETS["strip"], decks=1, penetration=0.9, hole_card=hole_card)
    method = Method(SYSTEMS["red-7"], bets=Bets(Ramp((BetStep(-200, 1, 3),))))
    setup = Setup(rules, method, own_chart(CHARTS[2], rows, True), IndexSet(0, tuple(by_count)), others=4)
    program = setup.program()

    def needs_a_fresh_deck(seed):
        """Only a fresh deck after the discards disturbs the order of the cards this far on."""
        shoes = shoes_of_the_loop(program._replace(seed=(seed, 0)), Batch(3, 30))
        return any(cards[104:110] != list(DECK[:6]) for cards, _ in shoes)

    seed = next(filter(needs_a_fresh_deck, range(1000)))
    assert hold_to_the_engine(replace(setup, seed=seed), 30) == {Stock.DISCARDS, Stock.FRESH_DECK}


@pytest.mark.parametrize("rule", [{"surrender": Surrender.LATE}, {"original_bets_only": True}])
def test_rules_that_make_the_dealer_take_a_second_card_do_so_alike(rule):
    rules = replace(PRESETS["strip"], hole_card=HoleCard.NONE, **rule)
    hold_to_the_engine(Setup(rules, Method(), CHARTS[2]), 400)


def test_a_charlies_own_chart_and_indices_go_by_the_number_of_cards():
    rules = replace(PRESETS["european"], charlie=5)
    hold_to_the_engine(Setup(rules, EVERY_INDEX, finish(chart_for(rules)), finish(EVERY_INDEX.indices(rules)), 2), 600)
