"""How a round's end is marked: in proportion to what happened, and never by celebrating a net loss."""

import math
from enum import Enum, auto
from typing import NamedTuple

from burncard.engine.cards import total_of
from burncard.engine.money import TENTHS, signed_text
from burncard.engine.results import Outcome, RoundResult

_ORDINARY_WIN = 10 * TENTHS


class Feat(Enum):
    LOSS = auto()
    EVEN = auto()
    WIN = auto()
    DEALER_BUST = auto()
    DOUBLE = auto()
    BLACKJACK = auto()


_WINS = {  # the caption, the sound and the fewest sparks
    Feat.WIN: ("You win", "win", 6),
    Feat.DEALER_BUST: ("Dealer busts", "bust", 12),
    Feat.DOUBLE: ("Double wins", "double", 16),
    Feat.BLACKJACK: ("Blackjack", "blackjack", 28),
}


class Moment(NamedTuple):
    feat: Feat
    caption: str
    figure: str
    sound: str
    sparks: int = 0


def moment_of(result: RoundResult, least_bet: int) -> Moment:
    """`least_bet` is in tenths: what counts as a large win depends on the table."""
    feat = _feat(result)
    if feat is Feat.EVEN:
        pushed = all(hand.outcome is Outcome.PUSH for hand in result.hands)
        return Moment(feat, "Push" if pushed else "Even", "0", "push")
    if feat is Feat.LOSS:
        return Moment(feat, "This round", signed_text(result.net), "lose")
    size = math.log2(1 + result.net / max(_ORDINARY_WIN, least_bet))
    caption, sound, sparks = _WINS[feat]
    return Moment(feat, caption, signed_text(result.net), sound, sparks + min(30, round(5 * size)))


def _feat(result: RoundResult) -> Feat:
    if result.net <= 0:
        return Feat.LOSS if result.net else Feat.EVEN
    won = [hand for hand in result.hands if hand.net > 0]
    if any(hand.outcome is Outcome.BLACKJACK for hand in won):
        return Feat.BLACKJACK
    if any(hand.doubled for hand in won):
        return Feat.DOUBLE
    return Feat.DEALER_BUST if total_of(result.dealer).points > 21 else Feat.WIN
