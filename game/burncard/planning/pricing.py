"""Simulating one method at one table beside a screen, so that its figures come at once, sharpen, and are kept."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, Protocol

from burncard.counting.bets import WALK, Bets
from burncard.counting.method import Method
from burncard.engine.rules import Rules
from burncard.jobs import WAITING, Job, at_once
from burncard.planning.choosing import with_units
from burncard.planning.figures import USABLE_ROUNDS, Figures
from burncard.simulation.setup import Program, Run, Setup
from burncard.simulation.tables import program_for
from burncard.simulation.totals import Totals
from burncard.strategy.chart import chart_for
from burncard.strategy.rough_chart import rough_chart

FIRST_ROUNDS = 200_000  # fewer say nothing about a ramp
_GROWTH = 1.2  # of the rounds, between one showing of the figures and the next


class Trial(NamedTuple):
    """All that decides which cards are dealt and how they are played. Units, sitting out and limits do not."""

    rules: Rules
    others: int
    method: Method

    @staticmethod
    def of(rules: Rules, others: int, method: Method) -> "Trial":
        ramp, leave_below = with_units(method.bets.ramp, {}), method.bets.leave_below
        bets = Bets(ramp, None, leave_below, WALK if leave_below is None else method.bets.walk)
        return Trial(rules.at_limits_of(Rules()), others, replace(method, bets=bets))

    def program(self, seed: int, rough: bool = False) -> Job[Program]:
        chart = yield from (rough_chart if rough else chart_for)(self.rules)
        indices = yield from self.method.indices(self.rules, rough)
        return (yield from program_for(Setup(self.rules, self.method, chart, indices, self.others, seed)))


class TotalsStore(Protocol):
    def get(self, trial: Trial) -> Totals: ...

    def put(self, trial: Trial, totals: Totals) -> None: ...


class Sharpening:
    """One trial's figures. Dropping its job stops the work, and another job goes on from there."""

    def __init__(self, trial: Trial, simulate: Callable[[Program], Run], kept: TotalsStore) -> None:
        self.trial, self._simulate, self._kept = trial, simulate, kept
        totals = kept.get(trial)
        self.figures = Figures(totals) if totals.rounds >= FIRST_ROUNDS else None
        self.failed = False

    @property
    def usable(self) -> bool:
        return bool(self.figures and self.figures.usable)

    def until(self, enough: Callable[[], bool], sharpened: Callable[[], object] = lambda: None) -> Job[None]:
        """Simulate until the figures are good enough, or the simulation fails."""
        self.failed = False
        if not self.figures and not at_once(chart_for(self.trial.rules)):
            yield from self._run(True, lambda: enough() or self._rounds >= USABLE_ROUNDS, sharpened)
        if not self.failed and not (self.figures and enough()):
            yield from self._run(False, enough, sharpened)

    @property
    def _rounds(self) -> int:
        return self.figures.totals.rounds if self.figures else 0

    def _run(self, rough: bool, enough: Callable[[], bool], sharpened: Callable[[], object]) -> Job[None]:
        before = self.figures.totals if self.figures and not self.figures.rough else Totals()
        run = self._simulate((yield from self.trial.program(before.rounds, rough)))
        try:
            while not run.failed:
                totals = before + run.totals()
                if totals.rounds >= max(FIRST_ROUNDS, min(_GROWTH * self._rounds, self._rounds + 2 * USABLE_ROUNDS)):
                    self.figures = Figures(totals, rough)
                    yield None
                    if not rough:
                        self._kept.put(self.trial, totals)
                        yield None
                    sharpened()
                    if enough():
                        return
                yield WAITING
            self.failed = True
        finally:
            run.stop()
