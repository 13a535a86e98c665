"""How a round's end is marked: in proportion to what happened, and never by celebrating a net loss."""

import math
from enum import Enum
from typing import NamedTuple

from burncard.engine import events as ev
from burncard.engine.money import TENTHS, Tenths, signed_text, to_tenths
from burncard.engine.results import Outcome
from burncard.locale import N_, NC_, _
from burncard.presentation.view import ShownHand, TableView

_ORDINARY_WIN = 10 * TENTHS


class Feat(Enum):
    """The most notable thing about a round: its caption, its sound and the fewest sparks that it earns."""

    LOSS = N_("This round"), "lose", 0
    SURRENDER = N_("Surrendered"), "push", 0
    LEVEL = NC_("a score of zero", "Level"), "push", 0
    PUSH = N_("Push"), "push", 0
    EVEN_MONEY = N_("Even money"), "win", 6
    WIN = N_("You win"), "win", 6
    DEALER_BUST = N_("Dealer busts"), "bust", 12
    DOUBLE = N_("Double wins"), "double", 16
    BLACKJACK = N_("Blackjack"), "blackjack", 28
    SOLVED = N_("Solved"), "fanfare", 36

    def __init__(self, caption: str, sound: str, sparks: int) -> None:
        self.caption, self.sound, self.sparks = caption, sound, sparks


class Moment(NamedTuple):
    """What the ribbon says at the end of a round, and how many sparks fly."""

    feat: Feat
    caption: str
    figure: str
    sparks: int


def moment_of(view: TableView) -> Moment | None:
    """There is one from when the chips start for home until the cards are cleared."""
    result = view.step.result if isinstance(view.step, ev.RoundEnded) else view.result
    if result is None or not result.hands or view.clearing:
        return None
    feat, named = _feat(view, result.net)
    caption = _(feat.caption)
    if view.insurance_paid:
        caption = _("With insurance")
    elif any(hand.paying != result.net for hand in named):  # that hand's own label gives another figure
        caption = _("This round")
    size = math.log2(1 + max(0, result.net) / max(_ORDINARY_WIN, to_tenths(view.rules.min_bet)))
    return Moment(feat, caption, signed_text(result.net), feat.sparks + min(30, round(5 * size)))


def _feat(view: TableView, net: Tenths) -> tuple[Feat, list[ShownHand]]:
    """With the hands that its caption is about, if it is not about the whole round."""
    hands = view.own_hands
    if net < 0:
        return (Feat.SURRENDER, hands) if all(hand.outcome is Outcome.SURRENDER for hand in hands) else (Feat.LOSS, [])
    if net == 0:
        return Feat.LEVEL if any(hand.paying for hand in hands) else Feat.PUSH, []
    won = [hand for hand in hands if (hand.paying or 0) > 0]
    if blackjacks := [hand for hand in won if hand.blackjack and not hand.even_money]:
        return Feat.BLACKJACK, blackjacks
    if doubles := [hand for hand in won if hand.doubled]:
        return Feat.DOUBLE, doubles
    if won and all(hand.even_money for hand in won):
        return Feat.EVEN_MONEY, won
    return Feat.DEALER_BUST if view.dealer.total.points > 21 else Feat.WIN, []
