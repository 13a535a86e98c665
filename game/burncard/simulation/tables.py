"""A set-up's rules, play and bets as the lookup tables of the loop."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from burncard.counting.fitted import points_in_one
from burncard.counting.systems import INSURANCE_LEVEL, CountingSystem, units_at_level
from burncard.engine.cards import DECK, full_shoe
from burncard.engine.hand import Hand
from burncard.engine.legality import moves_on
from burncard.engine.money import ONE_CHIP
from burncard.engine.moves import Action
from burncard.engine.results import settle_hand
from burncard.engine.rules import HoleCard, Rules, Surrender
from burncard.simulation import loop
from burncard.simulation.loop import BLACKJACK, BUST, DRAW_OUT, LATER_HAND, ROW, SECOND_CARD, Lookups, LoopRules, Scale
from burncard.simulation.setup import Setup
from burncard.strategy.odds.hands import VALUES

_NEVER = 10**9  # a count
_ENDINGS = [*(Hand.of((10, 6, last)) for last in range(1, 7)), Hand.of((10, 1))]  # 17 to 21, BUST, BLACKJACK
_CODES = {
    Action.HIT: loop.HIT,
    Action.DOUBLE: loop.DOUBLE,
    Action.STAND: loop.STAND,
    Action.SPLIT: loop.SPLIT,
    Action.SURRENDER: loop.SURRENDER,
}


class Held(NamedTuple):
    """One example of the hands that are played and paid alike."""

    values: tuple[int, ...]
    from_split: bool = False
    room: bool = True  # in its box, for another hand
    doubled: bool = False
    surrendered: bool = False


class HandRows:
    """Gives each kind of hand a row."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._rows: dict[object, int] = {}
        self._examples: list[Held] = []

    def row(self, held: Held) -> int:
        kind = self._kind(held)
        if kind not in self._rows:
            self._rows[kind] = ROW * len(self._examples)
            self._examples.append(held)
        return self._rows[kind]

    def __iter__(self) -> Iterator[Held]:
        """The hands in the order of their rows, including those that are added meanwhile."""
        return iter(self._examples)

    def _kind(self, held: Held) -> object:
        hand, cards = Hand.of(held.values), len(held.values)
        if held.doubled or hand.points > 21:
            return held.doubled, min(hand.points, 22)
        if cards > 2:
            return hand.points, hand.soft, cards if self._rules.charlie else 3
        return held if held.from_split else held._replace(values=tuple(sorted(held.values)))


def tables_for(setup: Setup) -> tuple[LoopRules, Lookups]:
    rules, system = setup.rules, setup.system
    hands, by_count = HandRows(rules), _ByCount(setup)
    dealt = [0] * 121
    for first in VALUES:
        for second in VALUES:
            dealt[first * 11 + second] = hands.row(Held((first, second)))
    surrendered = hands.row(Held((10, 6), surrendered=True))
    halves, after, moves, needs, pays = [], [], [], [], []
    for held in hands:
        halves += _row(_halves(hands, held))
        after += _row([] if _over(rules, held) else _after(hands, held))
        moves += _row(_moves(setup, held, by_count))
        needs += _row([_need(rules, held)])
        pays += _row(_pays(rules, held, extra=False) + _pays(rules, held, extra=True))

    size, reach, own, level = len(DECK) * rules.decks, _reach(setup), _own_scale(system), _level_scale(setup)
    counts = range(-reach, reach + 1)
    bets = [setup.ramp.units(count) if setup.ramp else units_at_level(count, setup.spread) for count in counts]
    insure_from = setup.indices.insurance if setup.indices else INSURANCE_LEVEL if setup.insure else None
    game = LoopRules(
        size=size,
        cut=rules.cut,
        others=setup.others,
        boxes=setup.boxes,
        hole_cards=int(rules.hole_card is not HoleCard.NONE),
        peeks=rules.hole_card is HoleCard.PEEK,
        least_need=SECOND_CARD if rules.original_bets_only else 0,
        most_hands=rules.max_split_hands,
        surrendered=surrendered,
        scale=own,
        reach=reach,
        lowest=by_count.counts[0],
        highest=by_count.counts[-1],
        sit_out_below=-_NEVER if setup.sit_out_below is None else setup.sit_out_below,
        bet_count=own if setup.ramp or setup.spread == 1 else level,
        insurance_count=own if setup.indices else level,
        insure_from=insure_from if rules.insurance and insure_from is not None else _NEVER,
    )
    tags = [0, *(round(tag * points_in_one(system)) for tag in system.tags)]
    return game, Lookups(dealt, halves, after, moves, by_count.moves, needs, pays, _dealer_after(rules), bets, tags)


def _row(columns: list[int]) -> list[int]:
    return columns + [0] * (ROW - len(columns))


def _over(rules: Rules, held: Held) -> bool:
    return held.doubled or held.surrendered or Hand.of(held.values).points >= 21 or len(held.values) == rules.charlie


def _halves(hands: HandRows, held: Held) -> list[int]:
    if len(held.values) != 2 or held.values[0] != held.values[1]:
        return []
    return [hands.row(Held(held.values[:1], from_split=True, room=room)) for room in (True, False)]


def _after(hands: HandRows, held: Held) -> list[int]:
    """Only a hand of two cards remembers that it was split, and only a pair whether its box has room."""
    half = len(held.values) == 1
    drawn = [Held((*held.values, value), half, held.room or held.values != (value,)) for value in VALUES]
    doubled = [each._replace(doubled=True) for each in drawn] if len(held.values) == 2 else []
    return [0, *map(hands.row, drawn + doubled)]


class _ByCount:
    """The moves of the hands that have an index, a row of counts for each."""

    def __init__(self, setup: Setup) -> None:
        self._indices = setup.indices.plays if setup.indices else ()
        turns = [each.index for each in self._indices] or [0]
        self.counts = range(min(turns) - 1, max(turns) + 1)
        self.moves = [0] * (loop.SURRENDER + 1)
        self._places: dict[tuple[int, ...], int] = {}

    def turns(self, up: int) -> set[int]:
        """The lowest count, and those at which some move against this up card changes."""
        return {self.counts[0], *(each.index for each in self._indices if each.up == up)}

    def place(self, changes: dict[int, int]) -> int:
        """The place of the row that has these moves from these counts up, or the move if there is only one."""
        move = changes[self.counts[0]]
        if all(each == move for each in changes.values()):
            return move
        row = tuple([move := changes.get(count, move) for count in self.counts])
        if row not in self._places:
            self._places[row] = len(self.moves)
            self.moves += row
        return self._places[row]


def _moves(setup: Setup, held: Held, by_count: _ByCount) -> list[int]:
    rules, chart, indices = setup.rules, setup.chart, setup.indices
    if _over(rules, held) or len(held.values) == 1:
        return [loop.STAND if _over(rules, held) else loop.HIT] * (loop.THEIRS + 11)
    cards, mine, theirs = Hand.of(held.values).cards, [], []
    for up in DECK[:10]:
        in_box = 1 if not held.from_split else 2 if held.room else rules.max_split_hands
        legal = moves_on(rules, held.values, up.value, held.from_split, in_box)
        theirs.append(_CODES[chart.action(cards, up, legal)])
        if indices:
            turns = by_count.turns(up.value)
            mine.append(by_count.place({at: _CODES[indices.action(chart, cards, up, legal, at)] for at in turns}))
    return [loop.STAND, *(mine or theirs), *theirs]


def _need(rules: Rules, held: Held) -> int:
    hand = Hand.of(held.values, held.from_split)
    if held.surrendered:
        return SECOND_CARD if rules.surrender is Surrender.LATE else 0
    if hand.points > 21:
        return 0
    return SECOND_CARD if hand.blackjack or len(held.values) == rules.charlie else DRAW_OUT


def _pays(rules: Rules, held: Held, extra: bool) -> list[int]:
    """What the hand wins on a bet of one chip, for each way that the dealer can end."""
    hand = Hand.of(held.values, held.from_split)
    hand.bet, hand.doubled, hand.surrendered, hand.extra = ONE_CHIP, held.doubled, held.surrendered, extra
    return [settle_hand(hand, dealer, rules)[1] for dealer in _ENDINGS] + [0] * (LATER_HAND - len(_ENDINGS))


def _dealer_after(rules: Rules) -> list[int]:
    examples: list[tuple[int, ...]] = [()]
    rows: dict[tuple[int, bool, bool], int] = {}

    def row(values: tuple[int, ...]) -> int:
        hand = Hand.of(values)
        if rules.dealer_stands(hand.points, hand.soft):
            return BLACKJACK if hand.blackjack else min(hand.points - 17, BUST)
        kind = hand.points, hand.soft, len(values) == 1
        if kind not in rows:
            examples.append(values)
            rows[kind] = ROW * len(examples)
        return rows[kind]

    table = _row([])
    for values in examples:
        table += _row([0, *(row((*values, value)) for value in VALUES)])
    return table


def _own_scale(system: CountingSystem) -> Scale:
    points = points_in_one(system)
    return Scale(len(DECK), 0, points, 0) if system.balanced else Scale(1, 0, 0, points)


def _level_scale(setup: Setup) -> Scale:
    """Gives `hi_lo_level`, in whole numbers."""
    system, points, ratio = (
        setup.system,
        points_in_one(setup.system),
        Fraction(setup.system.hi_lo_ratio).limit_denominator(1000),
    )
    if system.balanced:
        return Scale(len(DECK) * ratio.denominator, 0, points * ratio.numerator, 0)
    pivot, thirds = round(system.deck_sum * points), max(3, 2 * setup.rules.decks)
    return Scale(3 * ratio.denominator, pivot * (thirds - 3) * ratio.denominator, 0, thirds * points * ratio.numerator)


def _reach(setup: Setup) -> int:
    system, decks = setup.system, setup.rules.decks
    running = sum(abs(tag) * cards for tag, cards in zip(system.tags, full_shoe(decks), strict=True))
    furthest = len(DECK) * max(map(abs, system.tags)) if system.balanced else running + abs(system.deck_sum)
    return math.ceil(furthest / min(system.hi_lo_ratio, 1))
