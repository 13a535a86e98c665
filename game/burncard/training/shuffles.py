"""Choosing shoes that test every skill. In most shuffles, flat bets and the chart are nearly always right."""

import random
from collections import Counter

from burncard.jobs import Job, finish
from burncard.training.rehearsal import Conditions, CountingSkill, Rehearsal
from burncard.training.report import RehearsalReport, marks_of
from burncard.training.sitting import random_deal

RAISED_BETS = 4
INDEX_PLAYS = 2
_SEATING = {CountingSkill.LEAVE: 1, CountingSkill.SIT_OUT: 2, CountingSkill.BOXES: 2}
_TRIES = 100
_FURTHER_TRIES = 25  # fewer, as the player waits for these


def _wanted(conditions: Conditions) -> dict[CountingSkill, int]:
    """For each skill, how many answers the count should change."""
    wanted = {
        CountingSkill.BET: RAISED_BETS if conditions.plan.bets.ramp.top > 1 else 0,
        CountingSkill.PLAY: min(INDEX_PLAYS, len(conditions.indices.every)),
    }
    return {skill: need for skill, need in (wanted | _SEATING).items() if need and conditions.tests(skill)}


def _met(conditions: Conditions, seed: int, first_shoe_only: bool = False) -> Job[Counter[CountingSkill]]:
    """The answers that the count changes, for a flawless player."""
    rehearsal = Rehearsal(conditions)
    rehearsal.generator = random.Random(seed)
    yield from rehearsal.prepare()
    first = rehearsal.game
    while not rehearsal.may_end and not (first_shoe_only and rehearsal.game is not first):
        rehearsal.take(rehearsal.ask(), rehearsal.flawless_answer(), right=True, late=False)
        yield None
    return Counter(mark.answer.skill for mark in marks_of(conditions, rehearsal.answers) if mark.needs_count)


def pick_seed(conditions: Conditions, generator: random.Random) -> Job[int]:
    """A shuffle on which flawless play meets enough of what the count changes, or else the one that comes nearest."""
    wanted, shortfalls = _wanted(conditions), dict[int, float]()
    for _ in range(_TRIES):
        met = yield from _met(conditions, seed := random_deal(generator))
        # A skill that is never called for outweighs all other lacks, since a player without it would pass.
        lacks = [max(0, 1 - met[skill] / need) for skill, need in wanted.items()]
        shortfalls[seed] = sum(len(lacks) if lack == 1 else lack**2 for lack in lacks)
        if not shortfalls[seed]:
            break
    return min(shortfalls, key=shortfalls.__getitem__)


class ThoroughRehearsal(Rehearsal):
    """It runs on while the player would pass with a skill untested.

    A shuffle is picked for flawless play, so any other move can change the cards that it was picked for.
    """

    def further_shoe(self) -> bool:
        report = RehearsalReport(self)
        untested = _wanted(self.conditions).keys() - {grade.skill for grade in report.grades if grade.needing_count}
        for _ in range(_FURTHER_TRIES if untested and report.stars else 0):
            seed = random_deal(self.generator)
            if untested.intersection(finish(_met(self.conditions, seed, first_shoe_only=True))):
                self.generator = random.Random(seed)
                return True
        return False
