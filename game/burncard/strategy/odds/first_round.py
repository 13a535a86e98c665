"""The player's return from one round, before any card is dealt."""

from collections.abc import Iterator, Sequence

from burncard.engine.legality import moves_but_split
from burncard.engine.moves import Action
from burncard.engine.rules import Payout
from burncard.jobs import Job
from burncard.strategy.odds.hands import ACE, TEN, hand_of
from burncard.strategy.odds.play import BestPlay, Play
from burncard.strategy.odds.shoe import Shoe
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
        elif code == "R":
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
