"""Flash cards for indices: a hand and a count, as often on one side of its index as on the other."""

import random
from dataclasses import replace
from typing import NamedTuple

from burncard.counting.indices import Call, Index, Indices
from burncard.engine.legality import moves_on
from burncard.engine.moves import Action
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import Rules
from burncard.strategy.chart import Chart, HandKind
from burncard.strategy.odds.hands import VALUES
from burncard.training.drills.flash_cards import FlashCard, FlashResult, cards_worth
from burncard.training.drills.progress import TIMES_TO_LEARN, DrillProgress

_DISTANCES = (0, 0, 0, 1, 1, 2, 4)  # mostly at the very edge, where only knowing the number helps
_USUAL_COUNTS = range(-4, 7)
_WEIGHT_OF_A_MISS = 3


class IndexCard(NamedTuple):
    card: FlashCard
    call: Call  # the count to show, the right move and its index


class IndexCards:
    """Used like FlashCards. An index that is missed comes up more often until it is known.

    With `only`, the cards are of that row of the chart, with or without an index. Otherwise there must be some indices.
    """

    def __init__(
        self, generator: random.Random, rules: Rules, chart: Chart, indices: Indices, only: HandKind | None = None
    ) -> None:
        self._generator, self._rules, self._chart, self._indices, self._only = generator, rules, chart, indices, only
        self._owed: dict[Index | None, int] = {}
        self._last: Index | None = None

    def draw(self) -> IndexCard:
        generator, only = self._generator, self._only
        every = [*(each for each in self._indices.plays if each[:2] == only[:2]), None] if only else self._indices.every
        among = [index for index in every if index != self._last] or every
        (index,) = generator.choices(among, [1 + _WEIGHT_OF_A_MISS * self._owed.get(index, 0) for index in among])
        self._last, distance = index, generator.choice(_DISTANCES)
        if index is None:
            assert only
            card = self._card(generator.choice(only.hands()), generator.choice(VALUES))
            return IndexCard(card, self._call(card, generator.choice(_USUAL_COUNTS)))
        card = self._card_for(index)
        return IndexCard(card, self._call(card, generator.choice((index.index + distance, index.index - 1 - distance))))

    def answer(self, asked: IndexCard, action: Action, progress: DrillProgress) -> FlashResult:
        right, index = action is asked.call.move, asked.call.by
        self._owed[index] = max(0, self._owed.get(index, 0) - 1) if right else TIMES_TO_LEARN
        return FlashResult(
            right, asked.call.move, False, replace(progress, index_cards=progress.index_cards.after(right))
        )

    def _card_for(self, index: Index) -> FlashCard:
        """A hand on which the index decides. Where two cards would surrender, one to stand needs three."""
        if index.question is Action.INSURE:
            hand = self._generator.choice(HandKind("hard", self._generator.randint(7, 19)).hands())
            return self._card(hand, index.up)._replace(legal=INSURANCE_ANSWERS)
        card = self._card(self._generator.choice(index.kind.hands()), index.up)
        if self._call(card, index.index).move is not self._call(card, index.index - 1).move:
            return card
        if index.question is Action.STAND and self._indices.most_cards > 2:
            return self._card(self._generator.choice(index.kind.hands(3)), index.up)
        return card._replace(legal=tuple(move for move in card.legal if move is not Action.SURRENDER))

    def _card(self, values: tuple[int, ...], up: int) -> FlashCard:
        return FlashCard(
            *cards_worth(self._generator, values, up), moves_on(self._rules, values, up), False, self._rules
        )

    def _call(self, card: FlashCard, count: int) -> Call:
        return self._indices.call(self._chart, card.cards, card.up, card.legal, count)
