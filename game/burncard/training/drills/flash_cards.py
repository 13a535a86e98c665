"""Strategy flash cards, which bring back the player's own mistakes until they are learned."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from burncard.engine.cards import DECK, Card, count_values, full_shoe
from burncard.engine.decision import Decision
from burncard.engine.legality import moves_on
from burncard.engine.money import Tenths
from burncard.engine.moves import Action
from burncard.engine.rules import Rules
from burncard.jobs import finish
from burncard.strategy.advice import Advice
from burncard.strategy.chart import Chart, HandKind, chart_move
from burncard.strategy.judge import BY_CHART
from burncard.strategy.odds.hands import VALUES
from burncard.training.drills.progress import DrillProgress, Mistake

_KINDS = [
    *(HandKind("hard", total) for total in range(8, 18)),  # lower and higher ones are never in doubt
    *(HandKind("soft", total) for total in range(13, 21)),
    *(HandKind("pair", value) for value in VALUES),
]
_CHANCE_PER_MISTAKE = 0.25
_MOST_MISTAKES = 0.6
_SHARE_OF_ONE_CELL = 0.6  # the rest are against other up cards, or the answer would never change
_BET = Tenths(100)


class FlashCard(NamedTuple):
    cards: tuple[Card, ...]
    up: Card
    legal: tuple[Action, ...]  # the buttons to enable
    is_mistake: bool  # the player has had this hand wrong before
    rules: Rules | None = None  # a mistake keeps those that it was made under; every card drawn has some
    from_split: bool = False

    @property
    def hand(self) -> tuple[tuple[int, ...], int]:
        return tuple(sorted(card.value for card in self.cards)), self.up.value

    @property
    def as_mistake(self) -> Mistake:
        split = self.cards[0].value if self.from_split else None
        return Mistake(*self.hand, rules=self.rules, legal=self.legal, split=split)

    @property
    def decision(self) -> Decision:
        """As the first hand of a fresh shoe, which may hold fewer of a rank than the shoe that it was missed in."""
        assert self.rules
        dealt = count_values([*self.cards, self.up])
        unseen = tuple(max(0, full - gone) for full, gone in zip(full_shoe(self.rules.decks), dealt, strict=True))
        fresh = Decision(self.rules, self.cards, self.up, self.legal, unseen, sum(unseen) - 1, bet=_BET)
        return fresh._replace(from_split=True, hands_in_box=2) if self.from_split else fresh


class FlashResult(NamedTuple):
    right: bool
    action: Action  # the one that the drill teaches
    learned: bool  # this answer retired a mistake
    progress: DrillProgress  # to be saved


class FlashCards:
    """Call `draw`, show the card, pass the player's move to `answer`, save the progress, and draw again.

    `chart` is the one for `rules`. With `only`, every card is of that kind.
    A wrong answer, here or at a table, comes back often until it has been right three times running.
    """

    def __init__(self, generator: random.Random, rules: Rules, chart: Chart, only: HandKind | None = None) -> None:
        self._generator = generator
        self._rules = rules
        self._chart = chart
        self._only = only
        self._last: tuple[tuple[int, ...], int] | None = None

    def draw(self, progress: DrillProgress) -> FlashCard:
        """Never the same hand twice running."""
        due = [mistake for mistake in progress.mistakes if self._is_due(mistake)]
        if self._generator.random() < min(_MOST_MISTAKES, _CHANCE_PER_MISTAKE * len(due)):
            (hand,) = self._generator.choices(due, [mistake.owed for mistake in due])
        else:
            hand = self._any_hand()
        self._last = hand.values, hand.up
        rules = hand.rules or self._rules
        allowed = moves_on(rules, hand.dealt, hand.up, bool(hand.split))
        legal = tuple(move for move in allowed if move in hand.legal or move is Action.STAND or not hand.legal)
        cards, up = cards_worth(self._generator, hand.values, hand.up)
        cards = tuple(sorted(cards, key=lambda card: card.value != hand.split))
        card = FlashCard(cards, up, legal, False, rules, bool(hand.split))
        return card._replace(is_mistake=bool(progress.owed(card.as_mistake)))

    def answer(
        self, card: FlashCard, action: Action, progress: DrillProgress, advice: Advice | None = None
    ) -> FlashResult:
        """With `advice` on the card's decision, a move as good as the chart's is right too, as it is at a table."""
        if advice:
            wanted = advice.chart
        elif card.rules in (None, self._rules):
            wanted = self._chart.action(card.cards, card.up, card.legal)
        else:
            wanted = finish(chart_move(card.decision))
        right = not advice.cost(action, BY_CHART) if advice else action is wanted
        after = progress.after_right(card.as_mistake) if right else progress.after_wrong(card.as_mistake)
        after = replace(after, flash_cards=after.flash_cards.after(right))
        return FlashResult(right, wanted, after.learned > progress.learned, after)

    def _is_due(self, mistake: Mistake) -> bool:
        """An edited save can hold any hand at all."""
        values, rules = mistake.values, mistake.rules or self._rules
        if len(values) < 2 or len(moves_on(rules, mistake.dealt, mistake.up, bool(mistake.split))) < 2:
            return False
        wanted = not self._only or self._only[:2] == HandKind.of_values(values, mistake.up)[:2]
        return wanted and (values, mistake.up) != self._last

    def _any_hand(self) -> Mistake:
        """Every cell of the chart is as likely as another, so rare hands get their practice."""
        while True:
            kind = self._only or self._generator.choice(_KINDS)
            at_cell = self._generator.random() < _SHARE_OF_ONE_CELL if kind.up else False
            up = kind.up if kind.up and at_cell else self._generator.choice(VALUES)
            values = self._generator.choice(kind.hands())
            if (values, up) != self._last:
                return Mistake(values, up)


def cards_worth(generator: random.Random, values: Sequence[int], up: int) -> tuple[tuple[Card, ...], Card]:
    """A hand in any order, and an up card. They are all different, as far as one deck allows."""
    cards: list[Card] = []
    for value in (*values, up):
        alike = [card for card in DECK if card.value == value]
        cards.append(generator.choice([card for card in alike if card not in cards] or alike))
    *hand, shown = cards
    generator.shuffle(hand)
    return tuple(hand), shown
