"""Finding the indices: each hand is priced with the cards expected at a few counts, to see where two moves cross.

A shoe's *richness* is its true count before rounding. Hands are priced in an endless shoe that has the shares of each
value expected at a richness. Every row of a column is first priced roughly, from one shoe for each count. Each crossing
is then priced again, with the hand's own cards out of the shoe.
"""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import accumulate, combinations_with_replacement, permutations
from operator import mul
from typing import NamedTuple

from burncard.counting.indices import MOST_PLAYS, QUESTIONS, Index, IndexSet
from burncard.counting.systems import HI_LO, CountingSystem, TrueCounting
from burncard.engine.cards import ACE, DECK, TEN, VALUES, full_shoe
from burncard.engine.moves import HIT, PLAYS, SPLIT, STAND, SURRENDER, Action, Decision, moves_on
from burncard.engine.rules import Rules
from burncard.jobs import Job, at_progress, cached_job
from burncard.strategy.chart import UP_CARDS, HandKind, StrategyChart, chart_for, column_of, playing_rules, rough_chart
from burncard.strategy.edge import estimated_edge
from burncard.strategy.odds.play import BestPlay, endless_play, move_of
from burncard.strategy.odds.prices import move_values
from burncard.strategy.odds.shoe import HANDS, hand_of, with_card, without

SPREAD = 8
"""Gains are those of a bettor who goes from one unit at a Hi-Lo true count of +1 to this many at +5."""

_LEAST_PENETRATION = 0.5  # a shoe that is shuffled sooner is hardly worth counting, but still gets sound indices
_DEPTHS = 24
_ON_THE_TABLE = 4  # cards seen by the first decision
_DEVIATIONS = 4.5
_RAREST = 2e-5
_MANY_CARDS = 100_000
_SAMPLES = (-9, -3, 3, 9)  # Hi-Lo true counts, or their like in another system
_LEAST_GAIN = 1e-7
_ROWS = [
    *(HandKind("hard", total) for total in range(5, 18)),
    *(HandKind("soft", total) for total in range(13, 21)),
    *(HandKind("pair", value) for value in VALUES),
]
_TENS = HandKind("pair", TEN)
_SOME_HAND = {row: row.hands()[0] for row in _ROWS}


@dataclass(frozen=True, slots=True)
class CountLevel:
    count: int  # as the player has it: the rounded true count, or a running count
    share: float  # of decisions
    richness: float  # on average


def tilted(cards: Sequence[float], system: CountingSystem, richness: float) -> list[float]:
    """The expected share of each value among those of these cards that are unseen. Each leans by its tag."""
    shares = [count / sum(cards) for count in cards]
    mean = sum(map(mul, shares, system.tags))
    variance = sum(share * (tag - mean) ** 2 for share, tag in zip(shares, system.tags, strict=True))
    variance += shares[6] * system.tags[6] ** 2 if system.red_sevens else 0  # their colours say nothing of the values
    lean = ((system.deck_sum - richness) / len(DECK) - mean) / variance
    leaning = [max(0.0, share * (1 + lean * (tag - mean))) for share, tag in zip(shares, system.tags, strict=True)]
    return [share / sum(leaning) for share in leaning]


def interpolate(places: Sequence[float], values: Sequence[float], place: float) -> float:
    """Interpolate linearly, or extrapolate past either end. The places must ascend.

    >>> interpolate([0, 2], [10, 20], 1)
    15.0
    """
    after = max(1, min(bisect(places, place), len(places) - 1))
    slope = (values[after] - values[after - 1]) / (places[after] - places[after - 1])
    return values[after] + slope * (place - places[after])


def _hi_lo_point(system: CountingSystem) -> float:
    """How far this system's count moves with one point of Hi-Lo's, which sets the counts at which hands are priced.

    For tags that have little to do with Hi-Lo's, it is half as far as their own spread suggests.
    """
    along = sum(system.tag(card) * HI_LO.tag(card) for card in DECK) / len(DECK) / HI_LO.deviation**2
    return max(along, system.deviation / HI_LO.deviation / 2)


def levels_of(rules: Rules, counting: TrueCounting) -> Job[list[CountLevel]]:
    """The counts that come up, lowest first. At each depth the running count is taken to be normally distributed."""
    system, size = counting.system, rules.decks * len(DECK)
    mean, spread, step = system.deck_sum / len(DECK), system.deviation, 0.5 if system.has_halves else 1
    shares: dict[int, float] = defaultdict(float)
    sums: dict[int, float] = defaultdict(float)
    for depth in range(_DEPTHS):
        dealt = max(rules.penetration, _LEAST_PENETRATION) * size * (depth + 0.5) / _DEPTHS
        unseen = size - min(round(dealt) + _ON_THE_TABLE, size - _ON_THE_TABLE)
        centre = system.start(rules.decks) + mean * (size - unseen)
        deviation = spread * math.sqrt(unseen * (size - unseen) / (size - 1))
        reach = _DEVIATIONS * deviation
        for steps in range(round((centre - reach) / step), round((centre + reach) / step) + 1):
            running = steps * step
            chance = math.exp(-(((running - centre) / deviation) ** 2) / 2) * step / (deviation * math.sqrt(math.tau))
            count = counting.count_from(running, unseen)
            shares[count] += chance / _DEPTHS
            sums[count] += chance / _DEPTHS * (running - centre) * len(DECK) / unseen
        yield None
    return [CountLevel(count, share, sums[count] / share) for count, share in sorted(shares.items()) if share > _RAREST]


def key_count(rules: Rules, counting: TrueCounting) -> Job[int | None]:
    """The least count at which the player has the edge, or None if there is none."""
    fresh = CountLevel(counting.count(full_shoe(rules.decks), rules.decks), 1, 0)
    for level in (yield from levels_of(rules, counting)) if rules.penetration else [fresh]:
        unseen = tuple(round(_MANY_CARDS * share) for share in tilted(full_shoe(1), counting.system, level.richness))
        if (yield from estimated_edge(rules, unseen)) > 0:
            return level.count
        yield None
    return None


class _Sample(NamedTuple):
    """One row at one richness."""

    values: dict[Action, float]
    first: float  # the chance that a round starts with it
    later: float  # and that a hit leads to it


def indices_for(rules: Rules, counting: TrueCounting, rough: bool = False) -> Job[IndexSet]:
    """A system's indices at a table. Most of the work is the chart, unless it is known or a `rough` one will do."""
    counted = replace(playing_rules(rules), insurance=rules.insurance, penetration=rules.penetration)
    return _indices(counted, counting, rough)


@cached_job(limit=16)
def _indices(rules: Rules, counting: TrueCounting, rough: bool) -> Job[IndexSet]:
    chart, system = (yield from (rough_chart if rough else chart_for)(rules)), counting.system
    levels = yield from levels_of(rules, counting)
    point = _hi_lo_point(system)
    bets = [level.share * _bet(level.richness / point) for level in levels]
    levels = [replace(level, share=bet / sum(bets)) for level, bet in zip(levels, bets, strict=True)]
    plays: list[Index] = []
    for done, up in enumerate(UP_CARDS):
        plays += yield from at_progress(done / len(UP_CARDS), _ColumnSearch(rules, system, chart, levels, up).indices())
    plays.sort(key=lambda index: -index.gain_percent)
    insurance, gain = _insurance(rules, system, levels) if rules.insurance else (None, 0.0)
    return IndexSet(insurance, tuple(plays[:MOST_PLAYS]), 100 * gain, rules.charlie - 3 if rules.charlie else 21)


def _bet(hi_lo_richness: float) -> float:
    return min(SPREAD, max(1, 1 + (SPREAD - 1) * (hi_lo_richness - 1.5) / 4))


def _insurance(rules: Rules, system: CountingSystem, levels: Sequence[CountLevel]) -> tuple[int | None, float]:
    shoe, gains = full_shoe(rules.decks), []
    for level in levels:
        tens = tilted(without(shoe, ACE), system, level.richness)[TEN - 1]
        gains.append(level.share * tilted(shoe, system, level.richness)[ACE - 1] * (3 * tens - 1) / 2)
    start = _best_start(gains)
    return (levels[start].count, sum(gains[start:])) if start < len(levels) else (None, 0.0)


def _best_start(gains: Sequence[float]) -> int:
    """The position from which the remaining gains add up to the most."""
    skipped = list(accumulate(gains, initial=0.0))
    return skipped.index(min(skipped))


class _ColumnSearch:
    """The indices against one up card. Each level's share is of the money bet."""

    def __init__(
        self, rules: Rules, system: CountingSystem, chart: StrategyChart, levels: Sequence[CountLevel], up: int
    ) -> None:
        self._rules, self._system, self._chart, self._levels, self._up = rules, system, chart, levels, up
        self._shoe = without(full_shoe(rules.decks), up)
        self._sampled = [count * _hi_lo_point(system) for count in _SAMPLES]

    def indices(self) -> Job[list[Index]]:
        rows: dict[HandKind, list[_Sample]] = defaultdict(list)
        # Resplits are most of the work, and only for tens do they change how fast a split gains with the count.
        one_split = replace(self._rules, max_split_hands=min(self._rules.max_split_hands, 2))
        for richness in self._sampled:
            play = endless_play(self._rules, self._up, tilted(self._shoe, self._system, richness))
            rough = BestPlay(play.shoe, one_split)
            first, later = self._chances(play, richness)
            for row in _ROWS:
                values = yield from move_values(play if row == _TENS else rough, self._decision(row))
                rows[row].append(_Sample(values, first[row], later[row]))
            yield None
        found = []
        for row, samples in rows.items():
            for question in (SURRENDER, SPLIT) if row.part == "pair" else QUESTIONS:
                if question in samples[0].values and (index := (yield from self._index(row, question, samples))):
                    found.append(index)
            yield None
        return found

    def _decision(self, row: HandKind, question: Action = QUESTIONS[0]) -> Decision:
        """A hand of the row, with the moves that are still open when the question is asked."""
        cards = tuple(DECK[value - 1] for value in _SOME_HAND[row])
        legal = _still_open(question, moves_on(self._rules, _SOME_HAND[row], self._up))
        return Decision(self._rules, cards, DECK[self._up - 1], legal, self._shoe, sum(self._shoe))

    def _chances(self, play: BestPlay, richness: float) -> tuple[dict[HandKind, float], dict[HandKind, float]]:
        """The chances of meeting each row with two cards, and with more, when playing by the chart."""
        shares, column = play.shoe.chances(), column_of(self._chart, self._up)
        facing = tilted(full_shoe(self._rules.decks), self._system, richness)[self._up - 1] * play.reached()
        first: dict[HandKind, float] = defaultdict(float)
        starts, longer = dict.fromkeys(HANDS, 0.0), dict.fromkeys(HANDS, 0.0)
        for low, high in combinations_with_replacement(VALUES, 2):
            chance = facing * shares[low - 1] * shares[high - 1] * (1 if low == high else 2)
            if low == high:
                first[HandKind("pair", low)] = chance
            if low != high or column.pairs[low - 1] != "P":
                starts[hand_of(low, high)] += chance
        later: dict[HandKind, float] = defaultdict(float)
        for hard, soft in HANDS:
            row, code = HandKind("soft", hard + 10) if soft else HandKind("hard", hard), column.totals[hard, soft]
            first[row], later[row] = starts[hard, soft], longer[hard, soft]
            hitting = first[row] if move_of(code, PLAYS) is HIT else 0
            hitting += later[row] if move_of(code, (HIT,)) is HIT else 0
            for value, share in zip(VALUES, shares[: 21 - hard], strict=False):
                longer[with_card(hard, soft, value)] += hitting * share
        return first, later

    def _index(self, row: HandKind, question: Action, samples: Sequence[_Sample]) -> Job[Index | None]:
        """Where the answer to one question changes, if it does at a count that comes up."""
        lead_at = partial(interpolate, self._sampled, [_lead(sample.values, question) for sample in samples])
        lowest, highest = lead_at(self._levels[0].richness), lead_at(self._levels[-1].richness)
        if lowest * highest >= 0:
            return None
        rises = 1 if highest > 0 else -1  # the question's move is the one for high counts, or for low ones
        crossing = min((level.richness for level in self._levels), key=lambda richness: abs(lead_at(richness)))
        if abs(crossing) > self._sampled[-1] * 1.5:
            return None
        chances = [_chance(sample, question) for sample in samples]
        later = sum(sample.later for sample in samples) / (sum(chances) or 1) if question is STAND else 0
        values = yield from self._own_values(row, question, crossing, later)
        rival = _rival(values, question)
        if row.part == "pair" and SPLIT not in (question, rival):
            return None
        correction = _lead(values, question) - lead_at(crossing)
        chance_at = partial(interpolate, self._sampled, chances)
        gains = [
            level.share * max(0.0, chance_at(level.richness)) * rises * (lead_at(level.richness) + correction)
            for level in self._levels
        ]
        start = _best_start(gains)
        by_chart_is_high = self._chart_says(row, question) == (rises > 0)
        gain = -sum(gains[:start]) if by_chart_is_high else sum(gains[start:])
        if gain < _LEAST_GAIN or start in (0, len(gains)):
            return None
        high, low = (question, rival) if rises > 0 else (rival, question)
        return Index(row.part, row.row, self._up, self._levels[start].count, high, low, 100 * gain)

    def _own_values(self, row: HandKind, question: Action, richness: float, later: float) -> Job[dict[Action, float]]:
        """Move values with the row's average hand out of the shoe. `later` is the share of hands that have hit."""
        held = zip(_average_hand(row, 2), _average_hand(row, 3 if later else 2), strict=True)
        cards = [count - two - later * (three - two) for count, (two, three) in zip(self._shoe, held, strict=True)]
        play = endless_play(self._rules, self._up, tilted(cards, self._system, richness))
        return move_values(play, self._decision(row, question))

    def _chart_says(self, row: HandKind, question: Action) -> bool:
        decision = self._decision(row, question)
        return self._chart.action(decision.cards, decision.up, decision.legal) is question


@cache
def _average_hand(row: HandKind, size: int) -> tuple[float, ...]:
    """How many of each value the row's hands of this many cards hold."""
    sums, deck = [0.0] * len(VALUES), full_shoe(1)
    for hand in row.hands(size):
        for value in hand:
            sums[value - 1] += len(set(permutations(hand))) * math.prod(deck[each - 1] for each in hand)
    return tuple(size * each / sum(sums) for each in sums)


def _still_open(question: Action, moves: Sequence[Action]) -> tuple[Action, ...]:
    """These moves, without those of the questions that are asked before this one."""
    return tuple(move for move in moves if move not in QUESTIONS[: QUESTIONS.index(question)])


def _rival(values: dict[Action, float], question: Action) -> Action:
    return max((move for move in _still_open(question, list(values)) if move is not question), key=values.__getitem__)


def _lead(values: dict[Action, float], question: Action) -> float:
    return values[question] - values[_rival(values, question)]


def _chance(sample: _Sample, question: Action) -> float:
    """The chance that a round asks the question. Two cards never do if an earlier question's move is best."""
    asked = max(sample.values, key=sample.values.__getitem__) in _still_open(question, list(sample.values))
    return (sample.first if asked else 0) + (sample.later if question is STAND else 0)
