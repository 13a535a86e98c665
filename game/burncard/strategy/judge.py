"""A standard at work: an object that says what the right move was."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from burncard.counting.indices.learnt import IndexChoices, learnt_indices
from burncard.counting.indices.table import MOST_PLAYS, Call, Indices
from burncard.counting.systems import SYSTEMS, CountingSystem
from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.engine.rules import Rules
from burncard.jobs import Job, finish
from burncard.strategy.chart import chart_for, chart_move
from burncard.strategy.standard import Standard

if TYPE_CHECKING:
    from burncard.strategy.advice import Advice

_EVERY_INDEX = IndexChoices(MOST_PLAYS)


@dataclass(frozen=True)
class Judge:
    """Goes by the chart. Another standard is a subclass."""

    standard = Standard.CHART
    baseline = Standard.CHART  # whose edge a review expects of each bet

    def prepare(self, rules: Rules) -> Job[None]:
        """Any slow work, which `choice` would otherwise do all at once."""
        yield from ()

    def by_rote(self, decision: Decision) -> Job[Action | None]:
        """The choice, if it can be known without pricing the moves."""
        return (yield from chart_move(decision))

    def choice(self, advice: "Advice") -> Action:
        return advice.chart


class ExactPlay(Judge):
    standard = baseline = Standard.EXACT

    def by_rote(self, decision: Decision) -> Job[Action | None]:
        yield from ()
        return None

    def choice(self, advice: "Advice") -> Action:
        return advice.best


@dataclass(frozen=True)
class MyCount(Judge):
    """The chart, but for the indices that the player has taken on."""

    standard = Standard.COUNT
    system: CountingSystem = SYSTEMS["hi-lo"]
    choices: IndexChoices = _EVERY_INDEX

    def indices(self, rules: Rules) -> Job[Indices]:
        return learnt_indices(rules, self.system, self.choices)

    def call(self, decision: Decision) -> Job[Call]:
        indices, chart = (yield from self.indices(decision.rules)), (yield from chart_for(decision.rules))
        count = self.system.count(decision.unseen, decision.rules.decks)
        true = self.system.true(decision.unseen, decision.rules.decks) or 0
        call = indices.call(chart, decision.cards, decision.up, decision.legal, count)
        return replace(call, rounded=count < true < 0)

    def prepare(self, rules: Rules) -> Job[None]:
        yield from self.indices(rules)

    def by_rote(self, decision: Decision) -> Job[Action | None]:
        return (yield from self.call(decision)).move

    def choice(self, advice: "Advice") -> Action:
        assert advice.decision
        return finish(self.call(advice.decision)).move


_JUDGES = {judge.standard: judge for judge in (Judge(), ExactPlay(), MyCount())}


def judge_of(standard: Standard | Judge) -> Judge:
    return standard if isinstance(standard, Judge) else _JUDGES[standard]
