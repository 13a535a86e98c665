"""What each move is worth, when the rest of the hand is played best or by a chart.

Each hand of a split is played knowing its own cards and which pair cards are out, but not the other hands' draws, and
the player resplits whenever allowed.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from burncard.engine.moves import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action, hand_limit, moves_but_split
from burncard.engine.rules import HoleCard, Rules, Surrender
from burncard.jobs import Job
from burncard.strategy.odds.shoe import NORMAL_SHARES, Shoe, ShortShoe, hand_of, with_card

Codes = Mapping[tuple[int, bool], str]
"""A chart's code for each hand, as (hard sum, soft), against one up card."""

_MOVES_OF_CODE = {
    "H": (HIT,),
    "S": (),
    "Dh": (DOUBLE, HIT),
    "Ds": (DOUBLE,),
    "Rh": (SURRENDER, HIT),
    "Rs": (SURRENDER,),
    "Rp": (SURRENDER, SPLIT),
    "P": (SPLIT,),
    "R": (SURRENDER,),
    "-": (),
}
_WORK_PER_STEP = 12_000
_WORK_PER_HAND = 200
_FAR_BEHIND = 0.05  # how far a split must trail for its resplits to go unpriced
_NEVER = 1e-12  # a chance that is only rounding error


def move_of(code: str, legal: Collection[Action], cards: int = 2) -> Action:
    """The first legal move that a chart's code asks for, or else standing. `S4` is `S`, but `H` from four cards."""
    if code[-1].isdigit():
        code = "H" if cards >= int(code[-1]) else code[:-1]
    return next((move for move in _MOVES_OF_CODE[code] if move in legal), STAND)


def card_counts(rules: Rules) -> range:
    """The numbers of cards at which a hand has a choice. Without Charlies the number never matters, so it is just 2."""
    return range(2, rules.charlie or 3)


class Play(ABC):
    """Values hands whose cards are already out of the shoe.

    Where a dealer blackjack takes only the opening bet, a public value counts it as 0, so that the values of split
    hands add up, and `net` puts that bet back. Inside, a blackjack is always a loss, which changes no choice between
    hitting and standing.
    """

    def __init__(self, shoe: Shoe, rules: Rules) -> None:
        self.shoe = shoe
        self.rules = rules
        self._peeks = rules.hole_card is HoleCard.PEEK
        self._nets: dict[int, float] = {}

    def reached(self) -> float:
        """The chance that no peek ends the round before the hand is played."""
        return 1 - self.shoe.blackjack_chance() if self._peeks else 1.0

    def left_out(self) -> float:
        """The chance of a dealer blackjack that public values count as 0."""
        return self.shoe.blackjack_chance() if self._peeks or self.rules.original_bets_only else 0.0

    def net(self, value: float, holds_opening_bet: bool = True) -> float:
        """What a public value is worth to the player who has the choice."""
        if self._peeks:
            return value / self.reached()
        return value - self.left_out() if holds_opening_bet else value

    def value_of(self, move: Action, hard: int, soft: bool, cards: int = 2) -> Job[float]:
        """For any move but a split."""
        left_out, charlie = self.left_out(), self.rules.charlie
        if move is SURRENDER:
            late = self._peeks or self.rules.surrender is Surrender.LATE
            return left_out - (1 + (self.shoe.blackjack_chance() if late else 0)) / 2
        if move is DOUBLE:
            return 2 * ((yield from self._one_card(hard, soft)) + left_out)
        if move is HIT:
            return (yield from self._hit(hard, soft, cards if charlie else 2)) + left_out
        net = self.shoe.charlie() if 0 < charlie <= cards else self.shoe.stand(hard + 10 * soft)
        yield from self.pause()
        return net + left_out

    def split_value(self, pair: int, hands: int = 1, waiting: int = 0) -> Job[float]:
        """For a pair in a box of `hands` hands, of which `waiting` come later and still hold one card.

        A resplit takes a place that a waiting hand might have used, so it is charged for what they lose.
        """
        shoe = self.shoe
        limit = hand_limit(self.rules, pair)
        whole, unpaired, pair_chances = [], [], []
        drawn = 0
        while True:
            parts = yield from self._by_second_card(pair)
            whole.append(sum(parts))
            unpaired.append(sum(parts) - parts[pair - 1])
            pair_chances.append(shoe.chances()[pair - 1])
            if drawn == cards_set_aside(limit, hands, waiting) or not pair_chances[-1]:
                break
            shoe.draw(pair)
            drawn += 1
        for _ in range(drawn):
            shoe.put_back()
        box = _SplitHands(limit, whole, unpaired, pair_chances, shoe.order_is_irrelevant)
        return box.value(waiting + 2, hands + 1) - box.value(waiting, hands)

    def split_value_if_close(self, pair: int, rival: float) -> Job[float]:
        """In a fresh shoe. Resplits are slow to price, so they are left out if the split is far behind `rival`."""
        once = 2 * sum((yield from self._by_second_card(pair)))
        if hand_limit(self.rules, pair) == 2 or once < rival - _FAR_BEHIND:
            return once
        return (yield from self.split_value(pair))

    def pause(self) -> Job[None]:
        """End the step if enough has been done in it."""
        self.shoe.work += _WORK_PER_HAND
        if self.shoe.work > _WORK_PER_STEP:
            self.shoe.work = 0
            yield None

    @abstractmethod
    def value(self, hard: int, soft: bool, legal: Collection[Action]) -> Job[float]:
        """Of the move that this way of playing picks. Splitting is not considered."""

    @abstractmethod
    def _hit_or_stand(self, hard: int, soft: bool, cards: int) -> Job[float]: ...

    def _hit(self, hard: int, soft: bool, cards: int) -> Job[float]:
        shoe, nets, charlie = self.shoe, self._nets, self.rules.charlie
        cards = cards + 1 if charlie else 2
        chances = shoe.chances()
        net = -sum(chances[21 - hard :])
        for value, chance in enumerate(chances[: 21 - hard], 1):
            if not chance:
                continue
            after, after_soft = with_card(hard, soft, value)
            shoe.draw(value, after)
            state = shoe.key << 9 | cards << 6 | after << 1 | after_soft
            if state not in nets:
                nets[state] = (
                    shoe.charlie() if cards == charlie else (yield from self._hit_or_stand(after, after_soft, cards))
                )
                yield from self.pause()
            shoe.put_back()
            net += chance * nets[state]
        return net

    def _one_card(self, hard: int, soft: bool) -> Job[float]:
        chances = self.shoe.chances()
        net = -sum(chances[21 - hard :])
        for value, chance in enumerate(chances[: 21 - hard], 1):
            if chance:
                after, after_soft = with_card(hard, soft, value)
                self.shoe.draw(value, after)
                net += chance * self.shoe.stand(after + 10 * after_soft)
                self.shoe.put_back()
                yield from self.pause()
        return net

    def _by_second_card(self, pair: int) -> Job[list[float]]:
        """Each second card's share in the value of one hand that does not resplit."""
        parts = [0.0] * 10
        for value, chance in enumerate(self.shoe.chances(), 1):
            if chance:
                hard, soft = hand_of(pair, value)
                legal = moves_but_split(self.rules, (pair, value), self.shoe.up, from_split=True)
                self.shoe.draw(value, hard)
                parts[value - 1] = chance * (yield from self.value(hard, soft, legal))
                self.shoe.put_back()
        return parts


class BestPlay(Play):
    def value(self, hard: int, soft: bool, legal: Collection[Action]) -> Job[float]:
        best = -2.0
        for move in legal:
            best = max(best, (yield from self.value_of(move, hard, soft)))
        return best

    def might_split(self, pair: int) -> bool:
        return hand_limit(self.rules, pair) > 1

    def _hit_or_stand(self, hard: int, soft: bool, cards: int) -> Job[float]:
        total = hard + 10 * soft
        if hard <= 11 and total < 17 and self.shoe.order_is_irrelevant:  # no card can leave this hand worse off
            return (yield from self._hit(hard, soft, cards))
        stand = self.shoe.stand(total)
        # A hit is not worth valuing if it would trail even though every card that does not bust won.
        if total == 21 or (hard > 11 and 2 * sum(self.shoe.chances()[: 21 - hard]) - 1 <= stand):
            return stand
        yield from self.pause()
        return max(stand, (yield from self._hit(hard, soft, cards)))


def endless_play(rules: Rules, up: int, shares: Sequence[float] = NORMAL_SHARES) -> BestPlay:
    """Best play from a shoe whose odds no draw changes: rough, but very quick."""
    return BestPlay(ShortShoe((0,) * 10, 0, shares, up, rules.hit_soft_17, hole_dealt=False), rules)


class ChartPlay(Play):
    def __init__(self, shoe: Shoe, rules: Rules, codes: Codes) -> None:
        super().__init__(shoe, rules)
        self._codes = codes
        counts = card_counts(rules)
        self._hits = {
            (*hand, cards) for hand in codes for cards in counts if move_of(codes[hand], (HIT,), cards) is HIT
        }

    def value(self, hard: int, soft: bool, legal: Collection[Action]) -> Job[float]:
        return self.value_of(move_of(self._codes[hard, soft], legal), hard, soft)

    def _hit_or_stand(self, hard: int, soft: bool, cards: int) -> Job[float]:
        if (hard, soft, cards) in self._hits:
            return (yield from self._hit(hard, soft, cards))
        return self.shoe.stand(hard + 10 * soft)


def cards_set_aside(limit: int, hands: int, waiting: int) -> int:
    """The most second cards whose being a pair card or not can matter to one hand."""
    return 2 * (limit - hands - 1) + waiting


class _SplitHands(NamedTuple):
    """The hands of one box. Each list has an entry for every number of further pair cards out.

    `pairs` counts the further pair cards drawn so far, and `others` the hands that have drawn some other second card.
    """

    limit: int
    whole: list[float]
    unpaired: list[float]
    pair_chances: list[float]
    counts_others: bool

    def value(self, waiting: int, hands: int, pairs: int = 0, others: int = 0) -> float:
        """Of the hands still waiting for a second card."""
        if not waiting:
            return 0.0
        if hands >= self.limit:
            return waiting * self._given(self.whole, pairs, others)
        chance = self._given(self.pair_chances, pairs, others)
        value = self._given(self.unpaired, pairs, others)
        if chance > _NEVER:
            value += chance * self.value(waiting + 1, hands + 1, pairs + 1, others)
        if chance < 1 - _NEVER:
            value += (1 - chance) * self.value(waiting - 1, hands, pairs, others + self.counts_others)
        return value

    def _given(self, figures: Sequence[float], pairs: int, others: int) -> float:
        """A figure is the average of what it becomes after a pair card and after another, which gives the latter."""
        if not others:
            return figures[pairs]
        before = self._given(figures, pairs, others - 1)
        chance = self._given(self.pair_chances, pairs, others - 1)
        if chance <= _NEVER:
            return before
        return (before - chance * self._given(figures, pairs + 1, others - 1)) / (1 - chance)
