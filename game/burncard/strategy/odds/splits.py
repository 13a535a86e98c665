"""What splitting is worth.

Each hand is played knowing its own cards and which pair cards are out, but not the other hands' draws, and the
player resplits whenever allowed. Below, `pairs` counts the further pair cards drawn so far, and `others` the
hands that have drawn some other second card.
"""

from collections.abc import Sequence

from burncard.engine.moves import hand_limit, moves_but_split
from burncard.jobs import Job
from burncard.strategy.odds.hands import hand_of
from burncard.strategy.odds.play import Play

_FAR_BEHIND = 0.05
_NEVER = 1e-12  # a chance that is only rounding error


def split_value(play: Play, pair: int, hands: int = 1, waiting: int = 0) -> Job[float]:
    """For a pair in a box of `hands` hands, of which `waiting` come later and still hold one card.

    A resplit takes a place that a waiting hand might have used, so it is charged for what they lose.
    """
    shoe = play.shoe
    limit = hand_limit(play.rules, pair)
    whole, unpaired, pair_chances = [], [], []
    drawn = 0
    while True:
        parts = yield from _by_second_card(play, pair)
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


def split_value_if_close(play: Play, pair: int, rival: float) -> Job[float]:
    """A split's value in a fresh shoe. Resplits are slow to price, so they are left out if it is far behind `rival`."""
    once = 2 * sum((yield from _by_second_card(play, pair)))
    if hand_limit(play.rules, pair) == 2 or once < rival - _FAR_BEHIND:
        return once
    return (yield from split_value(play, pair))


def cards_set_aside(limit: int, hands: int, waiting: int) -> int:
    """The most second cards whose being a pair card or not can matter to one hand."""
    return 2 * (limit - hands - 1) + waiting


def _by_second_card(play: Play, pair: int) -> Job[list[float]]:
    """Each second card's share in the value of one hand that does not resplit."""
    parts = [0.0] * 10
    for value, chance in enumerate(play.shoe.chances(), 1):
        if chance:
            hard, soft = hand_of(pair, value)
            legal = moves_but_split(play.rules, (pair, value), play.shoe.up, from_split=True)
            play.shoe.draw(value, hard)
            parts[value - 1] = chance * (yield from play.value(hard, soft, legal))
            play.shoe.put_back()
    return parts


class _SplitHands:
    """The hands of one box. Each list has an entry for every number of further pair cards out."""

    def __init__(
        self, limit: int, whole: list[float], unpaired: list[float], pair_chances: list[float], counts_others: bool
    ) -> None:
        self._limit = limit
        self._whole = whole
        self._unpaired = unpaired
        self._pair_chances = pair_chances
        self._counts_others = counts_others

    def value(self, waiting: int, hands: int, pairs: int = 0, others: int = 0) -> float:
        """Of the hands still waiting for a second card."""
        if not waiting:
            return 0.0
        if hands >= self._limit:
            return waiting * self._given(self._whole, pairs, others)
        chance = self._given(self._pair_chances, pairs, others)
        value = self._given(self._unpaired, pairs, others)
        if chance > _NEVER:
            value += chance * self.value(waiting + 1, hands + 1, pairs + 1, others)
        if chance < 1 - _NEVER:
            value += (1 - chance) * self.value(waiting - 1, hands, pairs, others + self._counts_others)
        return value

    def _given(self, figures: Sequence[float], pairs: int, others: int) -> float:
        """A figure is the average of what it becomes after a pair card and after another, which gives the latter."""
        if not others:
            return figures[pairs]
        before = self._given(figures, pairs, others - 1)
        chance = self._given(self._pair_chances, pairs, others - 1)
        if chance <= _NEVER:
            return before
        return (before - chance * self._given(figures, pairs + 1, others - 1)) / (1 - chance)
