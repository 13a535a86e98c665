"""A method, which is everything that one counter does, and the judge that holds them to it."""

import math
from dataclasses import dataclass, field, replace
from enum import StrEnum

from burncard.counting.bets import Bets
from burncard.counting.indices import MOST_PLAYS, NO_INDICES, Call, IndexChoices, IndexSet, OwnRow, own_chart
from burncard.counting.systems import TrueCounting
from burncard.engine.cards import DECK, Counts
from burncard.engine.moves import Action, Decision
from burncard.engine.rules import Rules
from burncard.jobs import Job, cached_job, finish
from burncard.strategy.advice import Judge, Standard
from burncard.strategy.chart import StrategyChart, chart_for, chart_move


class Plays(StrEnum):
    CHART = "chart"  # and never insures
    INDICES = "indices"


@dataclass(frozen=True)
class Method(TrueCounting):
    ace_side_count: bool = False
    play: Plays = Plays.INDICES
    known: IndexChoices = field(default_factory=IndexChoices)
    cells: tuple[OwnRow, ...] = ()
    bets: Bets = field(default_factory=Bets)

    @property
    def counting(self) -> TrueCounting:
        """Only what decides the count that hands are played by."""
        if not self.system.by_true_count:
            return TrueCounting(self.system)
        return TrueCounting(self.system, self.rounding, self.resolution)

    @property
    def counts_aces(self) -> bool:
        """The choice of a side count is kept, but has no effect, while the system has a tag for the ace."""
        return self.ace_side_count and self.system.tags[0] == 0

    def bet_count(self, unseen: Counts, decks: int) -> int:
        """The count that bets, sitting out and leaving go by."""
        return self.bet_count_from(self.system.running(unseen, decks), sum(unseen), unseen[0])

    def bet_count_from(self, running: float, cards_unseen: int, aces_unseen: int) -> int:
        if not self.counts_aces:
            return self.count_from(running, cards_unseen)
        # In 52nds of a point, which are exact, so that a count on the very edge falls on the right side.
        left = self.resolution.judged(cards_unseen)
        points = len(DECK) * running + abs(self.system.tags[9]) * (len(DECK) * aces_unseen - 4 * left)
        return self.rounding.whole(points / left) if self.system.by_true_count else math.floor(points / len(DECK))

    def chart(self, rules: Rules) -> Job[StrategyChart]:
        """The table's chart, with the player's own cells."""
        chart = yield from chart_for(rules)
        return own_chart(chart, self.cells, rules.double_after_split) if self.cells else chart

    def known_indices(self, rules: Rules, rough: bool = False) -> Job[IndexSet]:
        return _known_indices(rules, self.counting, self.known, rough)

    def indices(self, rules: Rules, rough: bool = False) -> Job[IndexSet]:
        """The indices that are played: none, for a player who keeps to the chart."""
        return (yield from self.known_indices(rules, rough)) if self.play is Plays.INDICES else NO_INDICES


EVERY_INDEX = Method(known=IndexChoices(MOST_PLAYS))
"""Hi-Lo with all of its indices, which is what a command assumes."""


@cached_job(limit=8)
def _known_indices(rules: Rules, counting: TrueCounting, known: IndexChoices, rough: bool) -> Job[IndexSet]:
    from burncard.counting.index_search import indices_for  # noqa: PLC0415 (only a counter waits for it to load)

    return known.applied_to((yield from indices_for(rules, counting, rough)), counting.system, rules)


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
