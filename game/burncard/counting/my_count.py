"""The judge that holds a player to their own method."""

from dataclasses import dataclass, replace

from burncard.counting.indices import Call
from burncard.counting.method import EVERY_INDEX, Method
from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.jobs import Job, finish
from burncard.strategy.chart import chart_move
from burncard.strategy.judge import Judge, Standard


@dataclass(frozen=True)
class MyCount(Judge):
    """Holds a player to the indices that they have taken on, and to their chart where they have none."""

    standard = Standard.COUNT
    method: Method = EVERY_INDEX

    def call(self, decision: Decision) -> Job[Call]:
        method, rules = self.method, decision.rules
        indices, chart = (yield from method.indices(rules)), (yield from method.chart(rules))
        count, true = method.count(decision.unseen, rules.decks), method.true(decision.unseen, rules.decks)
        call = indices.call(chart, decision.cards, decision.up, decision.legal, count)
        own = call.by is None and bool(method.cells) and call.move is not (yield from chart_move(decision))
        return replace(call, rounded=true is not None and count != int(true), own=own)

    def by_rote(self, decision: Decision) -> Job[Action | None]:
        return (yield from self.call(decision)).move

    def insists(self, decision: Decision) -> bool:
        call = finish(self.call(decision))
        return call.by is not None or call.own
