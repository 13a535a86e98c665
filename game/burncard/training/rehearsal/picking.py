"""Choosing a shuffle worth rehearsing. In most, flat bets and the chart are nearly always right."""

import random

from burncard.jobs import Job
from burncard.training.rehearsal.conditions import Conditions
from burncard.training.rehearsal.marking import marks_of
from burncard.training.rehearsal.run import Run, Skill

RAISED_BETS = 4
INDEX_PLAYS = 2
_TRIES = 100
_SEEDS = 10**9


def pick_seed(conditions: Conditions, generator: random.Random) -> Job[int]:
    """The first on which flawless play meets that many of each, or else the one that comes nearest."""
    wanted = {
        Skill.BET: 0 if conditions.flat else RAISED_BETS,
        Skill.PLAY: min(INDEX_PLAYS, len(conditions.indices.every)),
    }
    shortfalls: dict[int, float] = {}
    for _ in range(_TRIES):
        run = Run(conditions, seed := int(generator.random() * _SEEDS))
        while run.due:
            run.answer_flawlessly()
            yield None
        met = [mark.answer.skill for mark in marks_of(conditions, run.answers) if mark.telling]
        # Squared, so that some of each beats all of one and none of the other.
        shortfalls[seed] = sum(max(0, 1 - met.count(skill) / need) ** 2 for skill, need in wanted.items() if need)
        if not shortfalls[seed]:
            break
    return min(shortfalls, key=shortfalls.__getitem__)
