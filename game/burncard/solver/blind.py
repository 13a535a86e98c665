"""The player who makes par: the coach's best move every time, within an allowance of work."""

from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.jobs import Job
from burncard.strategy.chart import chart_move
from burncard.strategy.odds.dealer import endings_for
from burncard.strategy.odds.prices import TIE, Prices, price

STEPS_FOR_PAR = 6_000
_STEPS_PER_COLUMN = 500  # charged whether or not the column is known already, so that no cache changes a par


class BlindPlayer:
    """Once its steps are used, it prices moves as if no draw changed the odds, which is quick and nearly as good."""

    def __init__(self) -> None:
        self.exact = True
        self._steps = 0
        self._columns: set[int] = set()

    def move(self, decision: Decision) -> Job[Action]:
        if self._steps + _STEPS_PER_COLUMN * len(self._columns) >= STEPS_FOR_PAR:
            self.exact = False
            rough = decision._replace(drawable=0, following=decision.unseen)
            return (yield from price(rough)).best
        prices = yield from self._price(decision)
        tied = [move for move, value in prices.values.items() if prices.values[prices.best] - value <= TIE]
        if len(tied) == 1:
            return prices.best
        self._columns.add(decision.up.value)
        by_chart = yield from chart_move(decision)
        return by_chart if by_chart in tied else prices.best

    def _price(self, decision: Decision) -> Job[Prices]:
        yield from endings_for(decision.up.value, decision.rules.hit_soft_17)  # cached, so it must not be counted
        job = price(decision)
        try:
            while True:
                yield next(job)
                self._steps += 1
        except StopIteration as end:
            prices: Prices = end.value
            return prices
