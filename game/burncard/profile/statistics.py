"""What a player has done at one table, and how well they have decided, as it is saved."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Annotated

from burncard.engine.game import Record
from burncard.engine.money import NOTHING, Tenths
from burncard.engine.results import Outcome, RoundResult
from burncard.strategy.chart import HandKind
from burncard.strategy.grading import MoveGrade
from burncard.training.progress import Count, Tally

MAX_SAMPLES = 200
RECENT = 1000  # decisions in the trend
EVERY_MOVE = 10_000  # more than any record holds
EVERY_OLD_GAME = 100  # as many as release 1.0's history held
COST_SCALE = 100  # a mistake can cost far less than a tenth

RIGHT, WRONG, NO_DECISION = "+", "-", "."
Verdicts = Annotated[str, re.compile(f"[-+.]{{0,{EVERY_MOVE}}}")]


@dataclass(frozen=True, slots=True)
class GraphPoints:
    """The points of a graph: every `step`th value. With too many, every other one goes and the step doubles."""

    samples: tuple[Tenths, ...] = ()
    step: Annotated[int, range(1, 10**15)] = 1
    length: Count = 0
    latest: Tenths = NOTHING

    def with_value(self, value: Tenths) -> "GraphPoints":
        samples, step = self.samples, self.step
        if self.length % step == 0:
            samples += (value,)
        if len(samples) > MAX_SAMPLES:
            samples, step = samples[::2], 2 * step
        return replace(self, samples=samples, step=step, length=self.length + 1, latest=value)

    def points(self) -> list[tuple[int, Tenths]]:
        """(rounds or games played, value) from the start to the latest: none, or at least two."""
        last = self.length - 1
        earlier = [(place * self.step, value) for place, value in enumerate(self.samples) if place * self.step < last]
        return [*earlier, (last, self.latest)] if earlier else []


@dataclass(frozen=True, slots=True)
class Outcomes:
    """Hands by how they ended: `outcomes[Outcome.WIN]`."""

    blackjack: Count = 0
    win: Count = 0
    push: Count = 0
    lose: Count = 0
    bust: Count = 0
    surrender: Count = 0

    def __getitem__(self, outcome: Outcome) -> int:
        hands: int = getattr(self, outcome.value)
        return hands


@dataclass(frozen=True, slots=True)
class Statistics:
    """The casino counts each round as it is settled. The solitaire, where moves can be undone, counts as a game ends.

    A streak is of casino rounds or of first tries at solitaire deals; a push or a draw leaves it as it is.
    """

    rounds: Count = 0
    outcomes: Outcomes = field(default_factory=Outcomes)
    net: Tenths = NOTHING
    streak: int = 0  # wins in a row, or losses in a row if negative
    best_streak: Count = 0
    series: GraphPoints = field(default_factory=GraphPoints)  # the bankroll by round, or the total score by game
    refills: Count = 0  # casino only, as the next five are solitaire only
    wins: Count = 0
    losses: Count = 0
    draws: Count = 0
    abandoned: Count = 0
    best_score: Tenths | None = None
    earlier_lines: tuple[GraphPoints, ...] = ()  # of bankrolls that the player has replaced, newest first

    @property
    def hands(self) -> int:
        return sum(self.outcomes[outcome] for outcome in Outcome)

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws + self.abandoned

    def after_casino_round(self, result: RoundResult, bankroll: Tenths) -> "Statistics":
        return self._with_rounds([result])._with_streak(result.net)._plotted(bankroll - result.net, bankroll)

    def with_new_line(self) -> "Statistics":
        if not self.series.length:
            return self
        return replace(self, series=GraphPoints(), earlier_lines=(self.series, *self.earlier_lines))

    def after_solitaire(self, results: list[RoundResult], first_try: bool) -> "Statistics":
        counted = self._with_rounds(results)
        score = counted.net - self.net
        counted = replace(
            counted._plotted(self.net, counted.net),
            wins=self.wins + (score > 0),
            losses=self.losses + (score < 0),
            draws=self.draws + (score == 0),
        )
        if not first_try:
            return counted
        best = score if self.best_score is None else max(score, self.best_score)
        return replace(counted._with_streak(score), best_score=best)

    def after_abandoning(self, results: list[RoundResult], first_try: bool) -> "Statistics":
        """Walking away keeps the score so far and ends a winning streak, so it hides no loss."""
        counted = self._with_rounds(results)
        streak = min(self.streak, 0) if first_try else self.streak
        return replace(counted._plotted(self.net, counted.net), abandoned=self.abandoned + 1, streak=streak)

    def _with_rounds(self, results: list[RoundResult]) -> "Statistics":
        ended = Counter(hand.outcome for result in results for hand in result.hands)
        outcomes = Outcomes(**{outcome.value: self.outcomes[outcome] + ended[outcome] for outcome in Outcome})
        net = self.net + sum(result.net for result in results)
        return replace(self, rounds=self.rounds + len(results), net=net, outcomes=outcomes)

    def _with_streak(self, net: Tenths) -> "Statistics":
        if net == 0:
            return self
        streak = max(self.streak, 0) + 1 if net > 0 else min(self.streak, 0) - 1
        return replace(self, streak=streak, best_streak=max(self.best_streak, streak))

    def _plotted(self, before: Tenths, after: Tenths) -> "Statistics":
        series = self.series if self.series.length else self.series.with_value(before)
        return replace(self, series=series.with_value(after))


def verdicts_of(grades: Iterable[MoveGrade | None]) -> str:
    return "".join(NO_DECISION if grade is None else WRONG if grade.mistake else RIGHT for grade in grades)


def tally_of(verdicts: str) -> Tally:
    return reduce(Tally.after, (verdict == RIGHT for verdict in verdicts if verdict != NO_DECISION), Tally())


@dataclass(frozen=True, slots=True)
class Ungraded:
    """A game that was left, or taken back, before its moves from `start` on had been graded."""

    record: Record
    start: Count
    counted: Count = 0  # moves before this one are kept out of the skill figures


@dataclass(frozen=True, slots=True)
class Leak:
    """What mistakes have cost on one row of the chart."""

    part: Annotated[str, ("hard", "soft", "pair")]
    row: Annotated[int, range(1, 22)]
    mistakes: Count
    cost: Count  # in tenths, times COST_SCALE


@dataclass(frozen=True, slots=True)
class Skill:
    """A stretch of decisions at one table. Its tally's streak is the run of right ones at its end."""

    decisions: Tally = field(default_factory=Tally)
    opening_run: Count = 0  # so that a run can be joined to earlier play
    recent: Verdicts = ""  # oldest first
    leaks: tuple[Leak, ...] = ()  # the costliest first
    old_games: Count = 0  # how many of the history's games from before grading are counted, newest first

    @staticmethod
    def of(grades: Iterable[MoveGrade | None]) -> "Skill":
        made = [grade for grade in grades if grade]
        verdicts = verdicts_of(made)
        leaks = [
            Leak(*HandKind.of(decision)[:2], 1, round(cost * decision.bet * COST_SCALE))
            for decision, cost, mistake in made
            if mistake and not decision.about_insurance  # the chart has no row for it
        ]
        return Skill(tally_of(verdicts), len(verdicts.partition(WRONG)[0]), verdicts[-RECENT:], _merged(leaks))

    def then(self, later: "Skill") -> "Skill":
        """This stretch followed by a later one."""
        first, second = self.decisions, later.decisions
        across = first.streak + later.opening_run
        run = across if second.right == second.asked else second.streak
        best_run = max(first.best_streak, second.best_streak, across)
        return Skill(
            Tally(first.asked + second.asked, first.right + second.right, run, best_run),
            across if first.right == first.asked else self.opening_run,
            (self.recent + later.recent)[-RECENT:],
            _merged(self.leaks + later.leaks),
            self.old_games + later.old_games,
        )

    def trend(self, window: int) -> list[float]:
        """The percentage right in each run of so many recent decisions, oldest first."""
        ends = range(window, len(self.recent) + 1)
        return [100 * self.recent.count(RIGHT, end - window, end) / window for end in ends]


def _merged(leaks: Iterable[Leak]) -> tuple[Leak, ...]:
    mistakes, costs = Counter[tuple[str, int]](), Counter[tuple[str, int]]()
    for leak in leaks:
        mistakes[leak.part, leak.row] += leak.mistakes
        costs[leak.part, leak.row] += leak.cost
    return tuple(Leak(*row, mistakes[row], cost) for row, cost in costs.most_common())
