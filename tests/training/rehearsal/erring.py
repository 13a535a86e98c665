"""Scripted players with known rates of error, who sit the real rehearsal."""

import math
import random
from datetime import date
from typing import NamedTuple

from burncard.engine.moves import Action, Bet
from burncard.jobs import finish
from burncard.training.losses import evidence_of
from burncard.training.rehearsal import CountingSkill, Rehearsal
from burncard.training.report import RehearsalReport
from tests.support.sittings import sit

LOST_BY = 8
_SLIPS = {Action.HIT: Action.STAND, Action.DOUBLE: Action.HIT, Action.SURRENDER: Action.HIT}


class Faults(NamedTuple):
    miscounts: float = 0.0  # of rounds: the running count goes out by 1, until the shuffle
    loses_count: float = 0.0  # of rounds: it goes out by LOST_BY
    tray: float = 1.0  # the decks taken to be left, for each that is
    chart_slips: float = 0.0  # of hits, doubles and surrenders
    forgets_index: float = 0.0  # of plays, which are then made as at a count of 0
    wrong_bets: float = 0.0  # of bets, which are then one unit
    most_units: float = 1000.0  # dared


def rehearse(conditions, faults, seed, late=False, kind=Rehearsal, turn=""):
    """Another `turn` at the same shuffle has its errors in other places."""
    run, luck = sit(kind(conditions), seed).exercise, random.Random(f"{seed} {faults}{turn}")
    shoe = drift = 0
    while not run.may_end:
        at, question = run.position, run.ask()
        shoe, drift = at.shoe, drift if at.shoe == shoe else 0
        count = math.floor(52 * (at.running + drift) / (at.unseen * faults.tray))
        if question is CountingSkill.BET:
            units = 1 if luck.random() < faults.wrong_bets else min(conditions.plan.units(count), faults.most_units)
            given = Bet(box2=conditions.plan.unit * int(units))
            for rate, size in ((faults.miscounts, 1), (faults.loses_count, LOST_BY)):
                drift += luck.choice((-size, size)) * (luck.random() < rate)
        elif question is CountingSkill.PLAY:
            given = conditions.move(run.game.decision(), 0 if luck.random() < faults.forgets_index else count)
            given = _SLIPS.get(given, given) if luck.random() < faults.chart_slips else given
        else:
            given = at.running + drift if question is CountingSkill.COUNT else count
        run.take(question, given, True, late)
    return RehearsalReport(run)


def evidence(conditions, faults, seed, late=False, **how):
    return finish(evidence_of(rehearse(conditions, faults, seed, late, **how), True, 5, "normal", date(2027, 1, 1)))
