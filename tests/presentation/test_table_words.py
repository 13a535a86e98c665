import random
from dataclasses import replace

import pytest

from burncard.engine.rules import CHOICES, PRESETS, HoleCard
from burncard.presentation.rule_words import PRESET_NAMES, rules_line, table_line
from tests.support.playing import random_rules


def in_effect(rules):
    """The same game, with every rule that can never apply turned off."""
    splits = rules.max_split_hands > 1
    return replace(
        rules.with_plain_surrender(),
        double_after_split=rules.double_after_split and splits,
        hit_split_aces=rules.hit_split_aces and splits,
        resplit_aces=rules.resplit_aces and rules.max_split_hands > 2,
        original_bets_only=rules.original_bets_only and rules.hole_card is not HoleCard.PEEK,
    )


@pytest.mark.parametrize("key", CHOICES)
def test_a_description_changes_with_every_rule_that_matters(key):
    rng = random.Random(key)
    for rules in (random_rules(rng) for _ in range(50)):
        tables = [replace(rules, **{key: value}) for value in CHOICES[key]]
        assert len(set(map(rules_line, tables))) == len(set(map(in_effect, tables)))


def test_a_casino_tables_description_has_its_players_limits_and_penetration():
    strip = PRESETS["strip"]
    changed = [replace(strip, min_bet=5), replace(strip, max_bet=500), replace(strip, penetration=0.8)]
    assert len({table_line(strip, 0), table_line(strip, 2), *(table_line(rules, 0) for rules in changed)}) == 5


def test_every_preset_has_a_name():
    assert list(PRESET_NAMES) == list(PRESETS)
