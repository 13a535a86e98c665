"""What a player has done at one table."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated

from burncard.engine.money import NOTHING, Tenths
from burncard.engine.results import Outcome, RoundResult
from burncard.training.drills.progress import Count

MAX_SAMPLES = 200


@dataclass(frozen=True, slots=True)
class Series:
    """The points of a graph: every `step`th value. With too many, every other one goes and the step doubles."""

    samples: tuple[Tenths, ...] = ()
    step: Annotated[int, range(1, 10**15)] = 1
    length: Count = 0
    latest: Tenths = NOTHING

    def with_value(self, value: Tenths) -> "Series":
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

    A streak is of casino rounds or of unmarked solitaire games; a push or a draw leaves it as it is.
    """

    rounds: Count = 0
    outcomes: Outcomes = field(default_factory=Outcomes)
    net: Tenths = NOTHING
    streak: int = 0  # wins in a row, or losses in a row if negative
    best_streak: Count = 0
    series: Series = field(default_factory=Series)  # the bankroll by round, or the total score by game
    refills: Count = 0  # casino only, as the next five are solitaire only
    wins: Count = 0
    losses: Count = 0
    draws: Count = 0
    abandoned: Count = 0
    best_score: Tenths | None = None
    earlier_lines: tuple[Series, ...] = ()  # of bankrolls that the player has replaced, newest first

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
        return replace(self, series=Series(), earlier_lines=(self.series, *self.earlier_lines))

    def after_solitaire(self, results: list[RoundResult], marked: bool) -> "Statistics":
        counted = self._with_rounds(results)
        score = counted.net - self.net
        counted = replace(
            counted._plotted(self.net, counted.net),
            wins=self.wins + (score > 0),
            losses=self.losses + (score < 0),
            draws=self.draws + (score == 0),
        )
        if marked:
            return counted
        best = score if self.best_score is None else max(score, self.best_score)
        return replace(counted._with_streak(score), best_score=best)

    def after_abandoning(self, results: list[RoundResult], marked: bool) -> "Statistics":
        """Walking away keeps the score so far and ends a winning streak, so it hides no loss."""
        counted = self._with_rounds(results)
        streak = self.streak if marked else min(self.streak, 0)
        return replace(counted._plotted(self.net, counted.net), abandoned=self.abandoned + 1, streak=streak)

    def _with_rounds(self, results: Iterable[RoundResult]) -> "Statistics":
        hands = {outcome.value: self.outcomes[outcome] for outcome in Outcome}
        rounds, net = self.rounds, self.net
        for result in results:
            rounds += 1
            net += result.net
            for hand in result.hands:
                hands[hand.outcome] += 1
        return replace(self, rounds=rounds, net=net, outcomes=Outcomes(**hands))

    def _with_streak(self, net: Tenths) -> "Statistics":
        if net == 0:
            return self
        streak = max(self.streak, 0) + 1 if net > 0 else min(self.streak, 0) - 1
        return replace(self, streak=streak, best_streak=max(self.best_streak, streak))

    def _plotted(self, before: Tenths, after: Tenths) -> "Statistics":
        series = self.series if self.series.length else self.series.with_value(before)
        return replace(self, series=series.with_value(after))
