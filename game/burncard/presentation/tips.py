"""What the first solitaire game explains, each thing as it first matters."""

from collections.abc import Iterator
from typing import NamedTuple

from burncard.engine.money import amount_text, signed_text
from burncard.engine.piles import Mark, Pile, Pose
from burncard.presentation.view import TableView

_LAST_ROUND = "The burn card has come up. It goes face down across the dealer’s hand: this round is the last."
_MARKS = {
    Mark(Pile.B, Pose.UPRIGHT): "Each round, the dealer’s card goes to Bets. It stands for your three bets of 10: {}.",
    Mark(Pile.B, Pose.SIDEWAYS): "A sideways card in Bets is an extra bet, for a split or a lost double: {}.",
    Mark(Pile.B, Pose.FACE_UP): "A face-up card in Bets is lost insurance: {}.",
    Mark(Pile.W, Pose.UPRIGHT): "Winnings holds what you get back, {} a card: two cards for a win, one for a push.",
    Mark(Pile.W, Pose.SIDEWAYS): "A blackjack’s second card goes sideways in Winnings, and is worth {}.",
    Mark(Pile.W, Pose.FACE_UP): "A face-up card in Winnings is the half bet that a surrender saves: {}.",
}


class Tip(NamedTuple):
    name: str  # remembered in the profile once it has been read
    text: str
    pile: Pile | None = None


def tips_for(view: TableView) -> Iterator[Tip]:
    """The piles are explained only once a whole round is in them, when the score is the one that was played for."""
    if view.hands:
        if view.last_deal:
            yield Tip("last-deal", _LAST_ROUND)
        return
    for mark in dict.fromkeys(card.mark for card in view.score_cards):
        worth = mark.worth(view.rules)
        amount = signed_text(worth) if worth < 0 else amount_text(worth)
        yield Tip(f"{mark.pile}-{mark.pose}", _MARKS[mark].format(amount), mark.pile)
