"""Index plays, which are the counts at which a counter leaves the chart, and playing by them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated

from burncard.engine.cards import Card
from burncard.engine.legality import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from burncard.engine.moves import Action
from burncard.strategy.chart import HandKind, StrategyChart

MOST_PLAYS = 60
INDEX_RANGE = range(-999, 1000)
QUESTIONS = (SURRENDER, SPLIT, DOUBLE, STAND)
"""A player asks whether to make each of these in turn, and otherwise hits. A hand may have an index for each."""


@dataclass(frozen=True, slots=True)
class Index:
    part: Annotated[str, ("hard", "soft", "pair", "insurance")]  # with the next two, as in HandKind
    row: Annotated[int, range(22)]
    up: Annotated[int, range(1, 11)]
    index: Annotated[int, INDEX_RANGE]
    move: Action  # at the index or above
    otherwise: Action
    gain_percent: float = field(default=0.0, compare=False)  # of all that is bet, over play by the chart

    @property
    def kind(self) -> HandKind:
        return HandKind(self.part, self.row, self.up)

    @property
    def question(self) -> Action:
        return next(move for move in (Action.INSURE, *QUESTIONS) if move in (self.move, self.otherwise))

    def move_at(self, count: int) -> Action:
        return self.move if count >= self.index else self.otherwise


@dataclass(frozen=True, slots=True)
class Call:
    """What a counter does with one hand."""

    move: Action
    count: int
    by: Index | None = None  # without one, it is the chart's move
    rounded: bool = False  # away from zero, so that the count is not the whole part of the one on show
    own: bool = False  # it is the move of the player's own chart, and not that of the table's


@dataclass(frozen=True)
class IndexSet:
    insurance: int | None  # None where it is not offered, or never taken
    plays: tuple[Index, ...]  # the most valuable first
    insurance_gain_percent: float = 0.0
    most_cards: int = 21  # a longer hand is close to a Charlie, which matters more than the count

    def top(self, number: int) -> "IndexSet":
        return replace(self, plays=self.plays[:number])

    def holding(self, every: Sequence[Index]) -> "IndexSet":
        """A set like this one, but of these indices, among which may be that of insurance."""
        insurance = next((index.index for index in every if index.question is Action.INSURE), None)
        plays = tuple(index for index in every if index.question is not Action.INSURE)
        return replace(self, insurance=insurance, plays=plays)

    @property
    def insuring(self) -> Index | None:
        """Insurance as an index like the others."""
        if self.insurance is None:
            return None
        return Index("insurance", 0, 1, self.insurance, Action.INSURE, Action.DECLINE, self.insurance_gain_percent)

    @property
    def every(self) -> tuple[Index, ...]:
        """Insurance, then the plays."""
        return (self.insuring, *self.plays) if self.insuring else self.plays

    def action(
        self, chart: StrategyChart, cards: Sequence[Card], up: Card, legal: Collection[Action], count: int
    ) -> Action:
        return self.call(chart, cards, up, legal, count).move

    def call(
        self, chart: StrategyChart, cards: Sequence[Card], up: Card, legal: Collection[Action], count: int
    ) -> Call:
        if Action.INSURE in legal:
            return Call(self.insuring.move_at(count) if self.insuring else Action.DECLINE, count, self.insuring)
        left, first = list(legal), None
        for question in filter(legal.__contains__, QUESTIONS):
            index = self._index_for(question, chart, cards, up, left)
            move = index.move_at(count) if index else chart.action(cards, up, left)
            if move is question or (index and move is SPLIT):
                return Call(move, count, index or first)
            first = first or index
            left.remove(question)
        return Call(HIT, count, first)

    def steps(
        self, chart: StrategyChart, cards: Sequence[Card], up: Card, legal: Collection[Action]
    ) -> list[tuple[Action, int | None]]:
        """The moves that `call` may come to, in order, each with the least count for it if it has one."""
        left, steps = list(legal), list[tuple[Action, int | None]]()
        for question in filter(legal.__contains__, QUESTIONS):
            if index := self._index_for(question, chart, cards, up, left):
                steps.append((index.move, index.index))
                if index.otherwise in (question, SPLIT):
                    steps.append((index.otherwise, None))
            elif chart.action(cards, up, left) is question:
                steps.append((question, None))
                if question in (SPLIT, STAND):
                    return steps
            left.remove(question)
        return [*steps, (HIT, None)]

    def _index_for(
        self, question: Action, chart: StrategyChart, cards: Sequence[Card], up: Card, legal: Collection[Action]
    ) -> Index | None:
        """A pair goes by its total, unless it has an index or a move on the chart of its own."""
        if len(cards) > self.most_cards or (question is STAND and HIT not in legal):
            return None
        values = [card.value for card in cards]
        own = self._by_cell.get((HandKind.of_values(values, up.value), question)) if SPLIT in legal else None
        if own or chart.cell(cards, up, legal)[0] == "pair":
            return own
        return self._by_cell.get((HandKind.of_values(values, up.value, may_split=False), question))

    @cached_property
    def _by_cell(self) -> dict[tuple[HandKind, Action], Index]:
        return {(index.kind, index.question): index for index in self.plays}
