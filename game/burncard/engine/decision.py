"""All that a player can know when making a decision. The coach gets this, and never the shoe."""

from typing import NamedTuple

from burncard.engine.cards import Card, Counts
from burncard.engine.money import ONE_CHIP, Tenths
from burncard.engine.moves import Action
from burncard.engine.rules import GameKind, Rules


class Decision(NamedTuple):
    rules: Rules
    cards: tuple[Card, ...]
    up: Card
    legal: tuple[Action, ...]
    unseen: Counts  # the hole card and face-down doubles are among them
    drawable: int  # how many of the unseen can still be dealt
    following: Counts = (0,) * 10  # seen cards that would be dealt once those run out
    bet: Tenths = ONE_CHIP  # the hand's first bet
    from_split: bool = False
    hands_in_box: int = 1
    waiting_in_box: int = 0  # later hands of this box that hold one card
    waiting: int = 0  # all hands still to play after this one
    game: GameKind = GameKind.CASINO

    @property
    def about_insurance(self) -> bool:
        return Action.INSURE in self.legal
