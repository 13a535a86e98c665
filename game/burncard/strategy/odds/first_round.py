"""The player's return from the first round of a fresh shoe, before any card is dealt."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product

from burncard.engine.moves import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action, can_split, moves_but_split
from burncard.engine.rules import Payout, Rules
from burncard.jobs import Job
from burncard.strategy.odds.hands import ACE, HANDS, NORMAL_SHARES, TEN, VALUES, hand_of
from burncard.strategy.odds.play import BestPlay, Play, card_counts
from burncard.strategy.odds.shoe import Shoe, endless_shoe
from burncard.strategy.odds.splits import split_value, split_value_if_close

USUAL_PAYOUT = Payout.THREE_TO_TWO
"""Returns are worked out at this pay-out. Another changes no decision, so `payout_bonus` adds it afterwards."""


def starting_hands(shoe: Shoe) -> Iterator[tuple[int, int, float]]:
    """Each two cards and their chance. They are out of the shoe while the caller has them."""
    for low, of_low in enumerate(shoe.chances(), 1):
        shoe.draw(low)
        for high, of_high in enumerate(shoe.chances(), 1):
            if high >= low:
                shoe.draw(high)
                yield low, high, of_low * of_high * (1 if low == high else 2)
                shoe.put_back()
        shoe.put_back()


def round_return(play: Play, pair_codes: Sequence[str] | None = None) -> Job[float]:
    """Against the shoe's up card. Pairs go by a chart's codes, from aces to tens, or without them are played best."""
    net = 0.0
    for low, high, chance in starting_hands(play.shoe):
        if (low, high) == (ACE, TEN):
            net += chance * (1 - play.shoe.blackjack_chance()) * USUAL_PAYOUT.tenths / 10
            continue
        code = pair_codes[low - 1] if pair_codes and low == high else "-"
        if code == "P":
            value = yield from split_value(play, low)
        elif code in ("R", "Rp"):
            value = yield from play.value_of(Action.SURRENDER, *hand_of(low, high))
        else:
            value = yield from play.value(*hand_of(low, high), moves_but_split(play.rules, (low, high), play.shoe.up))
        if isinstance(play, BestPlay) and low == high and play.might_split(low):
            value = max(value, (yield from split_value_if_close(play, low, value)))
        net += chance * (value - play.left_out())
    return net


def payout_bonus(payout: Payout, counts: Sequence[float]) -> float:
    """What this pay-out adds to the player's return, against the usual one."""
    aces, tens, size = counts[ACE - 1], counts[TEN - 1], sum(counts)
    blackjack = 2 * aces * tens / (size * (size - 1))
    matched = 2 * max(aces - 1, 0) * max(tens - 1, 0) / ((size - 2) * (size - 3))
    return blackjack * (1 - matched) * (payout.tenths - USUAL_PAYOUT.tenths) / 10


Contenders = Mapping[tuple[int, bool, int], Collection[Action]]
"""The moves that might be best on a hand, by its hard sum, whether it is soft, and its number of cards."""

MARGINS = {HIT: 0.07, STAND: 0.2, DOUBLE: 0.2, SPLIT: 0.1}
"""For one deck without Charlies. The `margins` benchmark checks that no wider ones change a chart or an edge."""


def contenders_for(rules: Rules, up: int) -> Job[Contenders]:
    """Find the moves that need an exact price. Leaving out the rest spares most of a chart's work.

    One round takes too few cards out of a fresh shoe to move any figure far. So a move that trails by a wide margin
    in an endless shoe, where pricing is quick, cannot be the best in the real one.
    """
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
    """Best play from a fresh shoe, which prices only the contenders."""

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
