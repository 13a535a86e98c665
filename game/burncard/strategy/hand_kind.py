"""A kind of hand: a row of the chart, or one of its cells."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.strategy.odds.hands import VALUES, hand_of


class HandKind(NamedTuple):
    part: str  # "hard", "soft" or "pair"
    row: int  # the total, or the value of the pair; an ace is 1
    up: int | None = None  # without one, against any card

    @staticmethod
    def of(decision: Decision) -> "HandKind":
        """A pair that may not be split is its total. Insurance has no kind: ask `about_insurance` first."""
        values = [card.value for card in decision.cards]
        return HandKind.of_values(values, decision.up.value, Action.SPLIT in decision.legal)

    @staticmethod
    def of_values(values: Sequence[int], up: int, may_split: bool = True) -> "HandKind":
        if may_split and len(values) == 2 and values[0] == values[1]:
            return HandKind("pair", values[0], up)
        hard, soft = hand_of(*values)
        return HandKind("soft", hard + 10, up) if soft else HandKind("hard", hard, up)

    def hands(self, size: int = 2) -> list[tuple[int, ...]]:
        """This row's hands of so many cards, low card first. A total has a pair only if it has nothing else."""
        if self.part == "pair":
            return [(self.row, self.row)]
        hands = [
            hand
            for hand in combinations_with_replacement(VALUES, size)
            if sum(hand) in (self.row, self.row - 10) and HandKind.of_values(hand, 0, False)[:2] == self[:2]
        ]
        return [hand for hand in hands if len(hand) > 2 or hand[0] != hand[1]] or hands
