"""Simulating one method at one table beside a screen, so that its figures come at once, sharpen, and are kept."""

from collections.abc import Callable
from typing import Protocol

from burncard.jobs import WAITING, Job, at_once
from burncard.planning.figures import USABLE_ROUNDS, Figures
from burncard.simulation.setup import Program, Run, Setup, Trial
from burncard.simulation.tables import program_for
from burncard.simulation.totals import Totals
from burncard.strategy.chart import chart_for
from burncard.strategy.rough_chart import rough_chart

FIRST_ROUNDS = 200_000  # fewer say nothing about a ramp
_GROWTH = 1.2  # of the rounds, between one showing of the figures and the next


def trial_program(trial: Trial, seed: int, rough: bool = False) -> Job[Program]:
    chart = yield from (rough_chart if rough else chart_for)(trial.rules)
    indices = yield from trial.method.indices(trial.rules, rough)
    return (yield from program_for(Setup(trial.rules, trial.method, chart, indices, trial.others, seed)))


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
        run = self._simulate((yield from trial_program(self.trial, before.rounds, rough)))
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
