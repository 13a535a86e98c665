"""Grading a record's decisions, and explaining its result as net = expected + luck − mistakes."""

from dataclasses import dataclass

from burncard.engine.game import Record, start, steps
from burncard.engine.money import TENTHS
from burncard.engine.moves import Action, Decision
from burncard.jobs import Job, at_progress
from burncard.strategy.advice import BY_CHART, Advice, Judge, Standard, advise
from burncard.strategy.edge import edge_by_standard


@dataclass(frozen=True, slots=True)
class Graded:
    move_index: int  # into the record's moves
    round_index: int
    decision: Decision
    advice: Advice
    move: Action
    best: Action  # by the standard
    cost: float  # in chips or points
    mistake: bool  # a broken index is one even where it cost nothing

    @property
    def exact_extra(self) -> float:
        """How much more the best move was worth than the chart's."""
        values = self.advice.values
        return (values[self.advice.best] - values[self.advice.chart]) * self.decision.bet / TENTHS


@dataclass(frozen=True, slots=True)
class Account:
    """A result, and where it came from. Every amount is in chips or points."""

    net: float  # 0 for a round that the record leaves unfinished
    expected: float
    mistakes: float

    @property
    def luck(self) -> float:
        return self.net - self.expected + self.mistakes


@dataclass(frozen=True, slots=True)
class GameReview(Account):
    exact_extra: float  # what exact play would have added beyond the chart
    decisions: tuple[Graded, ...]
    rounds: tuple[Account, ...]


def review(record: Record, judge: Judge) -> Job[GameReview]:
    baseline = judge if judge.standard is Standard.EXACT else BY_CHART  # whose edge is expected of each bet
    for _ in steps(record):  # a record with an illegal move is refused before any slow work
        yield 0.0
    game = start(record)
    decisions: list[Graded] = []
    expected: list[float] = []
    mistakes: list[float] = []
    for index, move in enumerate(record.moves):
        progress = index / len(record.moves)
        starts_round, decision, unseen = game.round is None, game.decision(), game.unseen()
        game.apply(move)
        if starts_round:
            bets = [bet for bet in (game.round or game.last_round).bets if bet]
            estimating = edge_by_standard(record.rules, unseen, baseline.standard, boxes=max(1, len(bets)))
            edge = yield from at_progress(progress, estimating)
            expected.append(edge * sum(bets) / TENTHS)
            mistakes.append(0.0)
        elif decision:  # or else it is another player's
            assert isinstance(move, Action)
            advice = yield from at_progress(progress, advise(decision, judge))
            cost = advice.cost(move, judge) * decision.bet / TENTHS
            best, mistake = advice.choice(judge), advice.is_mistake(move, judge)
            decisions.append(Graded(index, len(expected) - 1, decision, advice, move, best, cost, mistake))
            mistakes[-1] += cost
            # Beating the baseline is skill, so it must not be left over as luck.
            lead = advice.values[move] - advice.values[advice.choice(baseline)]
            expected[-1] += lead * decision.bet / TENTHS + cost
        yield (index + 1) / len(record.moves)
    nets = [result.net / TENTHS for result in game.results] + ([0.0] if game.round else [])
    rounds = tuple(map(Account, nets, expected, mistakes))
    extra = sum((graded.exact_extra for graded in decisions), 0.0)
    return GameReview(game.net / TENTHS, sum(expected, 0.0), sum(mistakes, 0.0), extra, tuple(decisions), rounds)
