"""The coach's view of one decision."""

from dataclasses import dataclass, field

from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.jobs import Job
from burncard.strategy.cause import Cause, cause_of
from burncard.strategy.chart import chart_move
from burncard.strategy.judge import Judge, judge_of
from burncard.strategy.odds.prices import TIE, price
from burncard.strategy.standard import Standard


@dataclass(frozen=True, slots=True)
class Advice:
    values: dict[Action, float]  # the net of each legal move, per initial bet
    best: Action  # the chart's move, where that is as good as any
    chart: Action
    bust_chance: float  # if the hand takes one card
    estimate: bool  # the unseen cards could run out
    dealer_bust_chance: float = 0.0
    cause: Cause | None = None  # why the best move is not the chart's, where one thing stands out
    decision: Decision | None = field(default=None, compare=False, repr=False)

    def choice(self, standard: Standard | Judge) -> Action:
        return judge_of(standard).choice(self)

    def cost(self, action: Action, standard: Standard | Judge) -> float:
        """Per initial bet. A move at least as good as the standard's is no mistake, and costs 0."""
        shortfall = self.values[self.choice(standard)] - self.values[action]
        return shortfall if shortfall > TIE else 0.0


def advise(decision: Decision, standard: Standard | Judge = Standard.CHART) -> Job[Advice]:
    """The advice serves every standard. Naming one gets its slow work done here, in steps."""
    yield from judge_of(standard).prepare(decision.rules)
    prices = yield from price(decision)
    yield None  # freeing the search's tables has filled this step
    chart = yield from chart_move(decision)
    gain = prices.values[prices.best] - prices.values[chart]
    best, cause = chart, None
    if gain > TIE:
        best = prices.best
        cause = yield from cause_of(decision, best, chart, gain)
    figures = prices.bust_chance, prices.estimate, prices.dealer_bust_chance
    return Advice(prices.values, best, chart, *figures, cause, decision)
