"""A rehearsal is marked by the player's own way of counting."""

import math
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from burncard.counting.indices import OwnRow
from burncard.counting.method import Method
from burncard.counting.systems import HI_LO, SYSTEMS, Resolution, Rounding
from burncard.jobs import finish
from burncard.training.rehearsal import CountingSkill, Rehearsal
from tests.training.rehearsal.players import Counter, conditions_for, roaming

pytestmark = pytest.mark.slow

ROUND = {
    "floor": math.floor,
    "truncate": math.trunc,
    "round": lambda number: math.floor(abs(number) + Fraction(1, 2)) * (1 if number > 0 else -1),
}
STEPS = {"exact": 52, "quarter": 4, "half": 2, "whole": 1}


class OwnWay(Counter):
    """Flawless, by arithmetic of its own."""

    def decks_left(self):
        steps = STEPS[self.conditions.method.resolution]
        return Fraction(max(1, ROUND["round"](Fraction(steps * self.left, 52))), steps)

    def true(self, run, extra=0):
        return ROUND[self.conditions.method.rounding]((Fraction(self.tally) + extra) / self.decks_left())

    def bet_count(self, run):
        unseen = 4 * self.conditions.rules.decks - self.aces_seen(run)
        return self.true(run, 2 * (unseen - 4 * self.decks_left()) if self.conditions.method.ace_side_count else 0)


def held_to(method):
    usual = conditions_for()
    return replace(usual, method=method, chart=finish(method.chart(usual.rules)))


@pytest.mark.parametrize(("rounding", "resolution"), list(product(Rounding, Resolution)))
def test_a_flawless_player_is_never_marked_wrong(rounding, resolution):
    methods = Method(HI_LO, rounding, resolution), Method(SYSTEMS["hi-opt-2"], rounding, resolution, True)
    for seed, method, held in product(range(2), methods, (held_to, roaming)):
        report = OwnWay(held(method)).sit(seed)
        assert report.stars == 3 and not [mark for mark in report.marks if mark.blame]


def blamed(player, conditions):
    return {mark.blame for seed in range(6) for mark in player(conditions).sit(seed).marks} - {None}


def test_rounding_another_way_or_forgetting_the_aces_is_marked():
    assert CountingSkill.TRUE_COUNT in blamed(Counter, held_to(Method(rounding=Rounding.TRUNCATE)))
    assert blamed(Counter, held_to(Method(SYSTEMS["hi-opt-2"], ace_side_count=True))) == {CountingSkill.BET}


def test_an_unfinished_rehearsal_is_not_resumed_under_another_method():
    aces, cells = {"system": SYSTEMS["hi-opt-2"]}, (OwnRow("hard", 12, "S S . . . . . . . ."),)
    changes = {}, {"rounding": Rounding.ROUND}, {"resolution": Resolution.HALF}, {"cells": cells}, aces
    methods = [*(Method(**change) for change in changes), Method(**aces, ace_side_count=True)]
    assert len({Rehearsal(held_to(method)).checksum for method in methods}) == len(methods)
