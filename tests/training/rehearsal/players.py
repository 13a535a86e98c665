"""Ways of sitting a rehearsal. Each keeps its own count from the cards dealt, and has at most one fault."""

import math
import random
from dataclasses import dataclass, replace
from functools import cache

from burncard.counting.bets import Bets, BetStep, Ramp
from burncard.counting.index_search import indices_for
from burncard.counting.method import Method
from burncard.counting.systems import SYSTEMS, TrueCounting
from burncard.engine import events as ev
from burncard.engine.moves import Action, Bet
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.planning.choosing import Wishes
from burncard.strategy.chart import chart_for
from burncard.training.rehearsal import Conditions, CountingSkill
from burncard.training.report import RehearsalReport
from burncard.training.shuffles import ThoroughRehearsal, pick_seed
from burncard.training.sitting import LEAVE_SHOE
from tests.support.figures import figures_of
from tests.support.sittings import sit


@cache
def conditions_for(system="hi-lo", table="strip"):
    rules, system = PRESETS[table], SYSTEMS[system]
    found = finish(indices_for(rules, TrueCounting(system)))
    indices = replace(found, plays=found.plays[:20])
    plan = Wishes(rules, Bets(), 12, 1000, unit=5).plan(figures_of(rules, Method(system)))
    return Conditions(rules, 3, Method(system), finish(chart_for(rules)), indices, plan)


ROAMING = Bets(Ramp((BetStep(1, 2), BetStep(2, 3, 2), BetStep(4, 6, 2))), sit_out_below=0, leave_below=-2)
"""Bets that sit out, leave and spread to two boxes."""


@cache
def roaming(method=None, bets=ROAMING):
    usual, method = conditions_for(), method or Method()
    return replace(usual, method=method, plan=replace(usual.plan, bets=bets))


@cache
def picked(conditions, trial):
    return finish(pick_seed(conditions, random.Random(trial)))


@dataclass
class Counter:
    """Flawless, with an exact eye."""

    conditions: Conditions

    def see(self, events):
        system, decks = self.conditions.system, self.conditions.rules.decks
        for event in events:
            if isinstance(event, ev.Shuffled):
                self.tally, self.left, self.aces = system.start(decks), event.size, 0
            elif isinstance(event, ev.CardDealt | ev.CardRevealed) and event.card:
                self.tally, self.left = self.tally + system.tag(event.card), self.left - 1
                self.aces += event.card.rank == "A"

    def running(self, run):
        return self.tally

    def decks_left(self):
        return self.left / 52

    def true(self, run):
        decks = self.decks_left() if self.conditions.system.by_true_count else 1
        return math.floor(round(self.running(run) / decks, 9))

    def aces_seen(self, run):
        return self.aces

    def bet_count(self, run):
        return self.true(run)

    def bet(self, run):
        return self.conditions.plan.unit * self.conditions.plan.bets.ramp.units(self.bet_count(run))

    def boxes(self, run):
        return self.conditions.plan.bets.ramp.boxes(self.bet_count(run))

    def sits_out(self, run):
        return self.conditions.plan.bets.sits_out(self.bet_count(run))

    def leaves(self, run):
        return self.conditions.plan.bets.leaves(self.bet_count(run))

    def between_rounds(self, run):
        if run.game.moves and self.leaves(run):
            return LEAVE_SHOE
        return Bet() if self.sits_out(run) else Bet(*[self.bet(run)] * self.boxes(run))

    def play(self, run, hand):
        return self.conditions.indices.action(self.conditions.chart, hand.cards, hand.up, hand.legal, self.true(run))

    def late(self, run):
        return False

    def sit(self, seed, choices=None):
        run = sit(ThoroughRehearsal(self.conditions, choices), seed).exercise
        self.see(run.game.events)
        while not run.may_end:
            self.see(run.take(run.ask(), self.answer(run), True, self.late(run)))
        return RehearsalReport(run)

    def answer(self, run):
        if run.ask() is CountingSkill.PLAY:
            return self.play(run, run.game.decision())
        checks = {
            CountingSkill.COUNT: self.running,
            CountingSkill.TRUE_COUNT: self.true,
            CountingSkill.ACES: self.aces_seen,
        }
        return checks.get(run.ask(), self.between_rounds)(run)


class ByEye(Counter):
    def decks_left(self):
        steps = 2 if self.conditions.rules.decks > 2 else 4
        return max(1, round(steps * self.left / 52)) / steps


class LosesTheCount(Counter):
    def running(self, run):
        return self.tally - 8 * (run.rounds >= 3 and run.position.shoe == 1)


class NeverDivides(Counter):
    def decks_left(self):
        return 1


class Flat(Counter):
    def bet(self, run):
        return self.conditions.plan.unit


class AllIn(Counter):
    def bet(self, run):
        return self.conditions.plan.unit * self.conditions.plan.bets.ramp.top


class ChartOnly(Counter):
    def play(self, run, hand):
        return self.conditions.chart.action(hand.cards, hand.up, hand.legal)


class NeverHits(Counter):
    def play(self, run, hand):
        return Action.DECLINE if hand.about_insurance else Action.STAND


class GuessesZero(Counter):
    def running(self, run):
        return 0


class TrueCountZero(Counter):
    def true(self, run):
        return 0


class SlowToBet(Counter):
    def late(self, run):
        return run.ask() is CountingSkill.BET


class NeverSitsOut(Counter):
    def sits_out(self, run):
        return False


class AlwaysSitsOut(Counter):
    def sits_out(self, run):
        return True


class NeverLeaves(Counter):
    def leaves(self, run):
        return False


class AlwaysLeaves(Counter):
    def leaves(self, run):
        return True


class OneBox(Counter):
    def boxes(self, run):
        return 1


LAZY_ROAMERS = {
    NeverSitsOut: CountingSkill.SIT_OUT,
    AlwaysSitsOut: CountingSkill.SIT_OUT,
    NeverLeaves: CountingSkill.LEAVE,
    AlwaysLeaves: CountingSkill.LEAVE,
    OneBox: CountingSkill.BOXES,
}
LAZY = {
    Flat: CountingSkill.BET,
    AllIn: CountingSkill.BET,
    ChartOnly: CountingSkill.PLAY,
    NeverHits: CountingSkill.PLAY,
    GuessesZero: CountingSkill.COUNT,
}
LAZY |= {TrueCountZero: CountingSkill.TRUE_COUNT, NeverDivides: CountingSkill.TRUE_COUNT}
