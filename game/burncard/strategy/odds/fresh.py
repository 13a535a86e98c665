"""Best play from a fresh shoe, which skips the moves that are far behind.

One round takes too few cards out of a fresh shoe to move any figure far. So a move that trails by a wide margin in an
endless shoe, where pricing is quick, never needs its exact price. That spares most of a chart's work.
"""

from collections.abc import Collection, Mapping
from itertools import product

from burncard.engine.legality import DOUBLE, HIT, SPLIT, STAND, SURRENDER, can_split
from burncard.engine.moves import Action
from burncard.engine.rules import Rules
from burncard.jobs import Job
from burncard.strategy.odds.hands import HANDS, NORMAL_SHARES, VALUES, hand_of
from burncard.strategy.odds.play import BestPlay, card_counts
from burncard.strategy.odds.shoe import Shoe
from burncard.strategy.odds.short_shoe import endless_shoe
from burncard.strategy.odds.splits import split_value

Contenders = Mapping[tuple[int, bool, int], Collection[Action]]
"""The moves that might be best on a hand, by its hard sum, whether it is soft, and its number of cards."""

MARGINS = {HIT: 0.07, STAND: 0.2, DOUBLE: 0.2, SPLIT: 0.1}
"""For one deck without Charlies. The `margins` benchmark checks that no wider ones change a chart or an edge."""


def contenders_for(rules: Rules, up: int) -> Job[Contenders]:
    play = BestPlay(endless_shoe(NORMAL_SHARES, up, rules.hit_soft_17), rules)
    pairs = {(*hand_of(pair, pair), 2): pair for pair in VALUES if can_split(rules, (pair, pair))}
    scale = (3 if rules.charlie else 1) / rules.decks**0.5  # a Charlie hangs on the few small cards left
    contenders = {}
    for (hard, soft), cards in product(HANDS, card_counts(rules)):
        values = {}
        for move in (HIT, STAND, DOUBLE) if hard + 10 * soft < 21 else (STAND,):
            values[move] = yield from play.value_of(move, hard, soft, cards)
        if pair := pairs.get((hard, soft, cards)):
            values[SPLIT] = yield from split_value(play, pair)
        top = max(values[STAND], values.get(HIT, -1))  # of the moves that are always allowed
        close = [move for move, value in values.items() if top - value < MARGINS[move] * scale]
        contenders[hard, soft, cards] = (*close, SURRENDER)
    return contenders


class FreshPlay(BestPlay):
    def __init__(self, shoe: Shoe, rules: Rules, contenders: Contenders) -> None:
        super().__init__(shoe, rules)
        self._contenders = contenders

    def value(self, hard: int, soft: bool, legal: Collection[Action]) -> Job[float]:
        return super().value(hard, soft, [move for move in legal if move in self._contenders[hard, soft, 2]] or legal)

    def might_split(self, pair: int) -> bool:
        return SPLIT in self._contenders[*hand_of(pair, pair), 2]

    def _hit_or_stand(self, hard: int, soft: bool, cards: int) -> Job[float]:
        moves = self._contenders[hard, soft, cards]
        if HIT not in moves:
            return self.shoe.stand(hard + 10 * soft)
        return (yield from (super()._hit_or_stand if STAND in moves else self._hit)(hard, soft, cards))
