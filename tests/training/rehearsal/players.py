"""Ways of sitting a rehearsal. Each keeps its own count from the cards dealt, and has at most one fault."""

import math
import random
from dataclasses import dataclass
from functools import cache

from burncard.counting.bets import Bets
from burncard.counting.index_search import indices_for
from burncard.counting.method import Method
from burncard.counting.systems import SYSTEMS, TrueCounting
from burncard.engine import events as ev
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.planning.choosing import Wishes
from burncard.strategy.chart import chart_for
from burncard.training.rehearsal import Conditions, CountingSkill, Rehearsal
from burncard.training.report import RehearsalReport, pick_seed
from tests.support.figures import figures_of
from tests.support.sittings import sit


@cache
def conditions_for(system="hi-lo", table="strip"):
    rules, system = PRESETS[table], SYSTEMS[system]
    indices = finish(indices_for(rules, TrueCounting(system))).top(20)
    plan = Wishes(rules, Bets(), 12, 1000, unit=5).plan(figures_of(rules, Method(system)))
    return Conditions(rules, 3, Method(system), finish(chart_for(rules)), indices, plan)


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
                self.tally, self.left = system.start(decks), event.size
            elif isinstance(event, ev.CardDealt | ev.CardRevealed) and event.card:
                self.tally, self.left = self.tally + system.tag(event.card), self.left - 1

    def running(self, run):
        return self.tally

    def decks_left(self):
        return self.left / 52

    def true(self, run):
        decks = self.decks_left() if self.conditions.system.by_true_count else 1
        return math.floor(round(self.running(run) / decks, 9))

    def bet(self, run):
        return self.conditions.plan.unit * self.conditions.plan.bets.ramp.units(self.true(run))

    def play(self, run, hand):
        return self.conditions.indices.action(self.conditions.chart, hand.cards, hand.up, hand.legal, self.true(run))

    def late(self, run):
        return False

    def sit(self, seed):
        run = sit(Rehearsal(self.conditions), seed).exercise
        self.see(run.game.events)
        while not run.may_end:
            self.see(run.take(run.ask(), self.answer(run), True, self.late(run)))
        return RehearsalReport(run)

    def answer(self, run):
        if run.ask() is CountingSkill.PLAY:
            return self.play(run, run.game.decision())
        ways = {CountingSkill.BET: self.bet, CountingSkill.COUNT: self.running, CountingSkill.TRUE_COUNT: self.true}
        return ways[run.ask()](run)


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


LAZY = {
    Flat: CountingSkill.BET,
    AllIn: CountingSkill.BET,
    ChartOnly: CountingSkill.PLAY,
    NeverHits: CountingSkill.PLAY,
    GuessesZero: CountingSkill.COUNT,
}
LAZY |= {TrueCountZero: CountingSkill.TRUE_COUNT, NeverDivides: CountingSkill.TRUE_COUNT}
