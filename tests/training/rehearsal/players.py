"""Ways of sitting a rehearsal. Each keeps its own count from the cards dealt, and has at most one fault."""

import math
import random
from dataclasses import dataclass
from functools import cache

from burncard.counting.fitted import figures_for
from burncard.counting.index_search import indices_for
from burncard.counting.plan import BetPlan, best_ramp
from burncard.counting.systems import SYSTEMS
from burncard.engine import events as ev
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.strategy.chart import chart_for
from burncard.training.rehearsal.conditions import Conditions
from burncard.training.rehearsal.picking import pick_seed
from burncard.training.rehearsal.report import Report
from burncard.training.rehearsal.run import Run, Skill


@cache
def conditions_for(system="hi-lo", table="strip"):
    rules, system = PRESETS[table], SYSTEMS[system]
    figures, indices = finish(figures_for(rules, system, True)), finish(indices_for(rules, system)).top(20)
    return Conditions(rules, 3, system, finish(chart_for(rules)), indices, BetPlan(figures, best_ramp(figures, 12), 5))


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
                self.tally, self.left = self.tally + system.tags[event.card.value - 1], self.left - 1

    def running(self, run):
        return self.tally

    def decks_left(self):
        return self.left / 52

    def true(self, run):
        decks = self.decks_left() if self.conditions.system.balanced else 1
        return math.floor(round(self.running(run) / decks, 9))

    def bet(self, run):
        return self.conditions.plan.unit * self.conditions.plan.ramp.units(self.true(run))

    def play(self, run, hand):
        return self.conditions.indices.action(self.conditions.chart, hand.cards, hand.up, hand.legal, self.true(run))

    def late(self, run):
        return False

    def sit(self, seed):
        run = Run(self.conditions, seed)
        self.see(run.game.events)
        while due := run.due:
            if due is Skill.PLAY:
                self.see(run.play(self.play(run, run.game.decision()), self.late(run)))
            elif due is Skill.BET:
                self.see(run.bet(self.bet(run), self.late(run)))
            else:
                self.see(run.say(self.running(run) if due is Skill.COUNT else self.true(run), self.late(run)))
        return Report(run)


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
        return self.conditions.plan.unit * self.conditions.plan.ramp.top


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
        return run.due is Skill.BET


LAZY = {Flat: Skill.BET, AllIn: Skill.BET, ChartOnly: Skill.PLAY, NeverHits: Skill.PLAY, GuessesZero: Skill.COUNT}
LAZY |= {TrueCountZero: Skill.TRUE_COUNT, NeverDivides: Skill.TRUE_COUNT}
