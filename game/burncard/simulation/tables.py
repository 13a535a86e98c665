"""A trial's rules, play and bets as the lookup tables of the loop."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from burncard.counting.indices import IndexSet, own_chart
from burncard.counting.systems import Rounding
from burncard.engine.cards import DECK, VALUES, Hand
from burncard.engine.money import ONE_CHIP
from burncard.engine.moves import Action, moves_on
from burncard.engine.results import settle_hand
from burncard.engine.rules import HoleCard, Rules, Surrender
from burncard.jobs import Job
from burncard.simulation import loop
from burncard.simulation.loop import BLACKJACK, BUST, DRAW_OUT, LATER_HAND, REACH, ROW, SECOND_CARD, Lookups, LoopRules
from burncard.simulation.run import Program, Trial
from burncard.strategy.chart import StrategyChart, chart_for, rough_chart

_POINTS = 2  # in a tag of 1, since tags come in halves
_ROUNDINGS = {Rounding.FLOOR: loop.FLOOR, Rounding.TRUNCATE: loop.TRUNCATE, Rounding.ROUND: loop.ROUND}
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
        if len(set(held.values)) == 1 or held.surrendered:
            return held
        return hand.points, hand.soft, cards, held.from_split, held.from_split and held.values[0] == 1


def trial_program(trial: Trial, seed: int, rough: bool = False) -> Job[Program]:
    chart = yield from (rough_chart if rough else chart_for)(trial.rules)
    indices = yield from trial.method.indices(trial.rules, rough)
    return (yield from program_for(trial, chart, indices, seed))


def program_for(trial: Trial, chart: StrategyChart, indices: IndexSet, seed: int) -> Job[Program]:
    """`chart` is the table's own, which the other players follow. `indices` are those that the player uses."""
    rules, method = trial.rules, trial.method
    hands, plays = HandRows(rules), _MoveTable(trial, chart, indices)
    dealt = [0] * 11 * 11
    for first, second in product(VALUES, VALUES):
        dealt[first * 11 + second] = hands.row(Held((first, second)))
    surrendered = hands.row(Held((10, 6), surrendered=True))
    halves, after, moves, needs, pays = [], [], [], [], []
    for held in hands:
        yield None
        halves += _row(_halves(hands, held))
        after += _row([] if _over(rules, held) else _after(hands, held))
        moves += _row(plays.moves(held))
        needs += _row([_need(rules, held)])
        pays += _row(_pays(rules, held, extra=False) + _pays(rules, held, extra=True))
    yield None
    judged = [method.resolution.judged(unseen) for unseen in range(len(DECK) * rules.decks + 2)]
    tables = Lookups(
        values=[card.value for card in DECK],
        tags=[round(_POINTS * method.system.tag(card)) for card in DECK],
        judged=judged,
        divisors=[_POINTS * (cards if method.system.by_true_count else len(DECK)) for cards in judged],
        boxes_at=[method.bets.ramp.boxes(count) for count in range(-REACH, REACH + 1)],
        dealt=dealt,
        halves=halves,
        after=after,
        moves=moves,
        by_count=plays.by_count,
        needs=needs,
        pays=pays,
        dealer_after=_dealer_after(rules),
    )
    game = _loop_rules(trial, tables, surrendered, plays.counts, indices.insurance if rules.insurance else None)
    return Program(game, tables, (seed % 2**31, seed // 2**31 % 2**31))


def _loop_rules(trial: Trial, tables: Lookups, surrendered: int, counts: range, insure_from: int | None) -> LoopRules:
    rules, method, bets = trial.rules, trial.method, trial.method.bets
    long_round = 4 * (trial.others + max(tables.boxes_at) + 1)
    return LoopRules(
        size=len(DECK) * rules.decks,
        cut=rules.cut,
        stride=long_round + (rules.cut if bets.leave_below is None else min(rules.cut, len(DECK))),
        others=trial.others,
        hole_cards=int(rules.hole_card is not HoleCard.NONE),
        peeks=int(rules.hole_card is HoleCard.PEEK),
        least_need=SECOND_CARD if rules.original_bets_only else 0,
        most_hands=rules.max_split_hands,
        surrendered=surrendered,
        first_count=round(_POINTS * method.system.start(rules.decks)),
        rounding=_ROUNDINGS[method.counting.rounding],
        ace_points=round(_POINTS * abs(method.system.tags[9])) if method.counts_aces else 0,
        lowest=counts[0],
        highest=counts[-1],
        insured_up=int(insure_from is not None),
        insure_from=insure_from or 0,
        more_boxes_from=min((step.start for step in bets.ramp.steps if step.boxes > 1), default=_NEVER),
        leave_below=-_NEVER if bets.leave_below is None else bets.leave_below,
        walk=bets.walk,
    )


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


class _MoveTable:
    """Gives each hand's moves. Where one depends on the count, it is the place of a row of counts in `by_count`."""

    def __init__(self, trial: Trial, chart: StrategyChart, indices: IndexSet) -> None:
        self._rules, self._chart, self._indices = trial.rules, chart, indices
        self._own_chart = own_chart(chart, trial.method.cells, trial.rules.double_after_split)
        turns = [each.index for each in indices.plays] or [0]
        self.counts = range(min(turns) - 1, max(turns) + 1)
        self.by_count = [0] * (loop.SURRENDER + 1)
        self._places: dict[tuple[int, ...], int] = {}

    def moves(self, held: Held) -> list[int]:
        rules = self._rules
        if _over(rules, held) or len(held.values) == 1:
            return [loop.STAND if _over(rules, held) else loop.HIT] * (loop.THEIRS + 11)
        cards, mine, theirs = Hand.of(held.values).cards, [], []
        in_box = 1 if not held.from_split else 2 if held.room else rules.max_split_hands
        for up in DECK[:10]:
            legal = moves_on(rules, held.values, up.value, held.from_split, in_box)
            theirs.append(_CODES[self._chart.action(cards, up, legal)])
            steps = self._indices.steps(self._own_chart, cards, up, legal)
            turns = {self.counts[0], *(count for _, count in steps if count is not None)}
            changes = {at: _CODES[self._indices.action(self._own_chart, cards, up, legal, at)] for at in turns}
            mine.append(self._place(changes))
        return [loop.STAND, *mine, *theirs]

    def _place(self, changes: dict[int, int]) -> int:
        """The place of the row that has these moves from these counts up, or the move if there is only one."""
        move = changes[self.counts[0]]
        if all(each == move for each in changes.values()):
            return move
        row = tuple([move := changes.get(count, move) for count in self.counts])  # each holds until the next change
        if row not in self._places:
            self._places[row] = len(self.by_count)
            self.by_count += row
        return self._places[row]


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
            return BLACKJACK if hand.blackjack else min(ROW * (hand.points - 17), BUST)
        kind = hand.points, hand.soft, len(values) == 1
        if kind not in rows:
            rows[kind] = loop.NO_CARDS + ROW * len(examples)
            examples.append(values)
        return rows[kind]

    table = [finished for finished in range(0, loop.NO_CARDS, ROW) for _ in range(ROW)]
    for values in examples:
        table += _row([0, *(row((*values, value)) for value in VALUES)])
    return table
