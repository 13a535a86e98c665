from dataclasses import replace
from operator import mul

import pytest

from burncard.counting.index_search import indices_for, key_count, levels_of, tilted
from burncard.counting.systems import SYSTEMS, TrueCounting
from burncard.engine.cards import full_shoe
from burncard.engine.rules import PRESETS, Payout
from burncard.jobs import finish
from burncard.strategy.odds.prices import price
from burncard.strategy.odds.shoe import without
from tests.support.decisions import decision_of

HI_LO, KO = SYSTEMS["hi-lo"], SYSTEMS["ko"]
STRIP, CLASSIC, DOWNTOWN = PRESETS["strip"], PRESETS["classic"], PRESETS["downtown"]

# Don Schlesinger's Illustrious 18 and Fab 4, from Blackjack Attack: six decks, the dealer stands on soft 17.
PUBLISHED = {
    ("hard", "stand"): {
        (16, 10): 0,
        (15, 10): 4,
        (16, 9): 5,
        (13, 2): -1,
        (13, 3): -2,
        (12, 2): 3,
        (12, 3): 2,
        (12, 4): 0,
        (12, 5): -2,
        (12, 6): -1,
    },
    ("hard", "double"): {(11, 1): 1, (10, 10): 4, (10, 1): 4, (9, 2): 1, (9, 7): 3},
    ("pair", "split"): {(10, 5): 5, (10, 6): 4},
    ("hard", "surrender"): {(14, 10): 3, (15, 10): 0, (15, 9): 2, (15, 1): 1},
}


def test_hi_lo_at_six_decks_is_within_one_of_each_published_index():
    indices = finish(indices_for(STRIP, TrueCounting(HI_LO)))
    found = {(each.part, each.move, each.row, each.up): each.index for each in indices.plays}
    errors = {(*kind, *cell): found[*kind, *cell] - at for kind in PUBLISHED for cell, at in PUBLISHED[kind].items()}
    assert (indices.insurance, len(errors)) == (3, 21)
    assert {cell: error for cell, error in errors.items() if abs(error) > 1} == {}
    gains = [each.gain_percent for each in indices.plays]
    assert gains == sorted(gains, reverse=True)
    assert indices.insurance_gain_percent > gains[0] > gains[-1] > 0


@pytest.mark.slow
def test_indices_follow_the_rules():
    classic, downtown = (finish(indices_for(rules, TrueCounting(HI_LO))) for rules in (CLASSIC, DOWNTOWN))
    assert (classic.insurance, downtown.insurance) == (1, 2)
    assert not [each for each in classic.plays if each.part == "soft" and each.question == "double"]
    assert not [each for each in downtown.plays if each.question == "surrender"]
    assert finish(indices_for(PRESETS["european"], TrueCounting(HI_LO))).insurance is None


@pytest.mark.parametrize("system", ["hi-lo", "omega-2"])
@pytest.mark.slow
def test_the_exact_odds_agree_on_each_side_of_an_index(system):
    system = SYSTEMS[system]
    for index in finish(indices_for(STRIP, TrueCounting(system))).plays[:10]:
        hand = index.kind.hands()[0]
        for move, richness in ((index.move, index.index + 3), (index.otherwise, index.index - 3)):
            shares = tilted(without(full_shoe(6), index.up, *hand), system, richness)
            unseen = [round(5000 * share) for share in shares]
            decision = decision_of(hand, index.up, STRIP, unseen, legal=(index.move, index.otherwise))
            assert finish(price(decision)).best is move, index


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_the_counts_add_up_and_the_tilted_cards_have_their_count(system):
    levels = finish(levels_of(STRIP, TrueCounting(system)))
    assert sum(level.share for level in levels) == pytest.approx(1, abs=0.002)
    assert sum(level.share * level.richness for level in levels) == pytest.approx(0, abs=0.01)
    shares = tilted(without(full_shoe(2), 10, 6, 10), system, 5)
    found = system.deck_sum - 52 * sum(map(mul, shares, system.tags))
    if system.red_sevens:  # a fortieth of its variance lies in the colours, which say nothing of the values
        assert found == pytest.approx(5 * 39 / 40, abs=0.03)
    else:
        assert found == pytest.approx(5)


@pytest.mark.slow
def test_ko_has_a_key_count_for_each_number_of_decks():
    """Vancura and Fuchs give +2, +1, −4 and −6 for these shoes, in Knock-Out Blackjack."""
    shoes = {1: 0.65, 2: 0.65, 6: 0.75, 8: 0.75}
    tables = [replace(DOWNTOWN, hit_soft_17=False, decks=decks, penetration=depth) for decks, depth in shoes.items()]
    keys = [finish(key_count(rules, TrueCounting(KO))) for rules in tables]
    assert keys == pytest.approx([2, 1, -4, -6], abs=1)
    assert finish(key_count(replace(DOWNTOWN, blackjack_pays=Payout.SIX_TO_FIVE), TrueCounting(KO))) > keys[1] + 2


def test_a_shoe_that_is_shuffled_every_round_has_no_key_count():
    assert finish(key_count(replace(DOWNTOWN, penetration=0), TrueCounting(KO))) is None
