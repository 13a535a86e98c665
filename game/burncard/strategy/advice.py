"""The coach's view of one decision: what each move is worth, which is right by each standard, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from burncard.engine.cards import TEN, VALUES, full_shoe
from burncard.engine.moves import Action, Decision
from burncard.jobs import Job, finish
from burncard.strategy.chart import chart_move
from burncard.strategy.odds.play import endless_play
from burncard.strategy.odds.prices import TIE, hole_card_is_possible, move_values, price
from burncard.strategy.odds.shoe import NORMAL_SHARES, without


class Standard(StrEnum):
    CHART = "chart"
    EXACT = "exact"
    COUNT = "count"


@dataclass(frozen=True)
class Judge:
    """Holds a player to the chart. Each other standard is a subclass; the count's is in `counting.method`."""

    standard = Standard.CHART

    def by_rote(self, decision: Decision) -> Job[Action | None]:
        """The right move, or None if it is whichever move is worth the most."""
        return (yield from chart_move(decision))

    def insists(self, decision: Decision) -> bool:
        """Whether any other move is a mistake here, even one that these very cards favour."""
        return False


class ExactPlay(Judge):
    standard = Standard.EXACT

    def by_rote(self, decision: Decision) -> Job[Action | None]:
        yield from ()
        return None


BY_CHART, EXACT_PLAY = Judge(), ExactPlay()


class UnusualCards(NamedTuple):
    values: tuple[int, ...]  # of the cards whose share of the unseen is unusual
    rich: bool  # or else poor


TENS = (TEN,)
SMALL_CARDS = (2, 3, 4, 5, 6)
OWN_CARDS = UnusualCards((), False)
"""The make-up of the hand itself: the chart would be wrong about it in a fresh shoe too."""

_FEWEST_CARDS = 4  # with fewer, the cards that follow matter more than any share of these


@dataclass(frozen=True, slots=True)
class Advice:
    decision: Decision
    values: dict[Action, float]  # the net of each legal move, per initial bet
    best: Action  # the chart's move, where that is as good as any
    chart: Action
    bust_chance: float  # if the hand takes one card
    dealer_bust_chance: float
    estimate: bool  # the unseen cards could run out
    cause: UnusualCards | None  # why the best move is not the chart's, where one thing stands out

    def choice(self, judge: Judge) -> Action:
        """The right move by this judge."""
        return finish(judge.by_rote(self.decision)) or self.best

    def cost(self, move: Action, judge: Judge) -> float:
        """How much less the move is worth than the judge's, per initial bet. It is 0 for one that is worth no less."""
        shortfall = self.values[self.choice(judge)] - self.values[move]
        return shortfall if shortfall > TIE else 0.0

    def is_mistake(self, move: Action, judge: Judge) -> bool:
        """Whether the move cost something, or broke a rule that the judge insists on, such as an index."""
        return move is not self.choice(judge) and (judge.insists(self.decision) or self.cost(move, judge) > 0)


def advise(decision: Decision, judge: Judge = BY_CHART) -> Job[Advice]:
    """Price a decision. The advice serves every judge, but naming one gets that judge's slow work done in steps."""
    yield from judge.by_rote(decision)
    prices = yield from price(decision)
    yield None  # freeing the search's tables has filled this step
    chart = yield from chart_move(decision)
    gain = prices.values[prices.best] - prices.values[chart]
    best = prices.best if gain > TIE else chart
    cause = None if best is chart else (yield from _cause_of(decision, best, chart, gain))
    return Advice(
        decision, prices.values, best, chart, prices.bust_chance, prices.dealer_bust_chance, prices.estimate, cause
    )


def _cause_of(decision: Decision, best: Action, chart: Action, gain: float) -> Job[UnusualCards | None]:
    """Why the cards overturn the chart, found by putting one thing at a time back to normal."""
    if decision.about_insurance:
        return UnusualCards(TENS, True)
    if decision.drawable < _FEWEST_CARDS or not hole_card_is_possible(decision):
        return None
    fresh_gain = yield from _gain_in_fresh_shoe(decision, best, chart)
    if fresh_gain >= gain / 2:
        return OWN_CARDS
    cause = yield from _unusual_cards(decision, best, chart)
    return cause or (OWN_CARDS if fresh_gain > TIE else None)


def _gain_in_fresh_shoe(decision: Decision, best: Action, chart: Action) -> Job[float]:
    dealt = [card.value for card in (*decision.cards, decision.up)]
    unseen = tuple(max(count, 0) for count in without(full_shoe(decision.rules.decks), *dealt))
    prices = yield from price(decision._replace(legal=(best, chart), unseen=unseen, drawable=sum(unseen)))
    return prices.values[best] - prices.values[chart]


def _unusual_cards(decision: Decision, best: Action, chart: Action) -> Job[UnusualCards | None]:
    def gain_with(shares: Sequence[float]) -> Job[float]:
        play = endless_play(decision.rules, decision.up.value, shares)
        values = yield from move_values(play, decision._replace(legal=(best, chart)))
        yield None
        return values[best] - values[chart]

    shares = [count / sum(decision.unseen) for count in decision.unseen]
    gain = yield from gain_with(shares)
    owed = {}
    for group in (TENS, SMALL_CARDS, *((value,) for value in range(1, TEN))):
        owed[group] = gain - (yield from gain_with(_made_normal(shares, group)))
    # Tens and small cards are what a player can keep track of, so they are named unless one value matters far more.
    familiar, strongest = max((TENS, SMALL_CARDS), key=owed.__getitem__), max(owed, key=owed.__getitem__)
    group = familiar if owed[familiar] >= owed[strongest] / 2 else strongest
    return UnusualCards(group, _share(shares, group) > _share(NORMAL_SHARES, group)) if owed[group] > TIE else None


def _made_normal(shares: Sequence[float], group: tuple[int, ...]) -> list[float]:
    """These shares with the group put back to normal. Proportions within it, and within the rest, are unchanged."""
    normal = list(NORMAL_SHARES)
    for part in (group, tuple(value for value in VALUES if value not in group)):
        if _share(shares, part):
            for value in part:
                normal[value - 1] = shares[value - 1] * _share(NORMAL_SHARES, part) / _share(shares, part)
    return normal


def _share(shares: Sequence[float], group: tuple[int, ...]) -> float:
    return sum(shares[value - 1] for value in group)
