"""The exercises that show a hand and take a move: flash cards of the chart, and of the indices."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from burncard.counting.indices import Call, Index, IndexSet
from burncard.counting.method import Method
from burncard.engine.cards import DECK, VALUES, Card, count_values, full_shoe
from burncard.engine.events import Event
from burncard.engine.money import Tenths
from burncard.engine.moves import Action, Decision, moves_on
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import GameKind, Rules
from burncard.jobs import Job
from burncard.strategy.advice import BY_CHART, Advice, advise
from burncard.strategy.chart import HandKind, chart_for
from burncard.training.progress import TIMES_TO_LEARN, DrillProgress, Mistake
from burncard.training.sitting import Exercise, Given, Mark

_KINDS = [
    *(HandKind("hard", total) for total in range(8, 18)),  # lower and higher ones are never in doubt
    *(HandKind("soft", total) for total in range(13, 21)),
    *(HandKind("pair", value) for value in VALUES),
]
_CHANCE_PER_MISTAKE = 0.25
_MOST_MISTAKES = 0.6
_SHARE_OF_ONE_CELL = 0.6  # in its drill. The rest are against other up cards, or the answer would never change
_BET = Tenths(100)
_DISTANCES = (0, 0, 0, 1, 1, 2, 4)  # from an index: mostly at the very edge, where only knowing the number helps
_USUAL_COUNTS = range(-4, 7)
_WEIGHT_OF_A_MISS = 3


@dataclass(slots=True)
class HandQuestion:
    """What is the move? As at a table, one that is as good as the chart's with these very cards is right too."""

    decision: Decision
    wanted: Action | None  # the move that is taught; a card under other rules learns it from `price`
    call: Call | None = None  # on an index card, the count to show and the index that decides
    method: Method = field(default_factory=Method)  # whose count that is, or whose own chart is taught
    owed: int = 0  # on a past mistake, the right answers that it still needs
    other_rules: bool = False  # it was made under other rules than the drill's
    own: bool = False  # the player's own chart differs from the table's here, and only its move is right
    advice: Advice | None = None

    @property
    def accepted(self) -> list[Action]:
        if (advice := self.advice) and not self.own:
            return [move for move in self.decision.legal if not advice.is_mistake(move, BY_CHART)]
        return [self.wanted] if self.wanted else []

    def can_mark(self, move: Action) -> bool:
        """False until `price` has run, for a move that only the coach can judge."""
        return bool(move is self.wanted or self.own or self.call or self.advice)

    def price(self) -> Job[None]:
        advice, hand = (yield from advise(self.decision)), self.decision
        self.wanted = advice.chart
        if self.method.cells:
            self.wanted = (yield from self.method.chart(hand.rules)).action(hand.cards, hand.up, hand.legal)
        self.advice, self.own = advice, self.wanted is not advice.chart


@dataclass
class FlashCards(Exercise[HandQuestion]):
    """The chart, hand by hand. A mistake, here or at a table, comes back until it has been right three times running.

    With `only`, every card is of that kind. No hand is asked twice running.
    """

    rules: Rules
    progress: Callable[[], DrillProgress]
    only: HandKind | None = None
    kind: GameKind = GameKind.CASINO
    method: Method = field(default_factory=Method)  # for its own cells of the chart
    _last: tuple[tuple[int, ...], int] | None = None

    def prepare(self) -> Job[None]:
        self._tables_chart = yield from chart_for(self.rules)
        self._chart = yield from self.method.chart(self.rules)

    def ask(self) -> HandQuestion:
        progress = self.progress()
        due = [mistake for mistake in progress.mistakes if self._is_due(mistake)]
        if self.generator.random() < min(_MOST_MISTAKES, _CHANCE_PER_MISTAKE * len(due)):
            (hand,) = self.generator.choices(due, [mistake.owed for mistake in due])
        else:
            hand = self._any_hand()
        self._last, rules = (hand.values, hand.up), hand.rules or self.rules
        decision = _first_hand(self.generator, rules, hand.values, hand.up, hand.split)
        open_then = (Action.STAND, *hand.legal) if hand.legal else decision.legal
        legal = tuple(move for move in decision.legal if move in open_then)
        decision = decision._replace(legal=legal, game=self.kind)
        other_rules = not rules.plays_like(self.rules)
        wanted = None if other_rules else self._chart.action(decision.cards, decision.up, legal)
        own = wanted not in (None, self._tables_chart.action(decision.cards, decision.up, legal))
        return HandQuestion(decision, wanted, None, self.method, progress.owed(decision), other_rules, own)

    def remember(self, mark: Mark[HandQuestion], progress: DrillProgress) -> DrillProgress:
        decision = mark.question.decision
        return progress.with_right_move(decision) if mark.right else progress.with_real_mistake(decision)

    def _is_due(self, mistake: Mistake) -> bool:
        """An edited save can hold any hand at all, even one with nothing to decide."""
        values, rules = mistake.values, mistake.rules or self.rules
        if len(values) < 2 or len(_first_moves(rules, values, mistake.up, mistake.split)) < 2:
            return False
        wanted = not self.only or self.only[:2] == HandKind.of_values(values, mistake.up)[:2]
        return wanted and (values, mistake.up) != self._last

    def _any_hand(self) -> Mistake:
        """Every cell of the chart is as likely as another, so rare hands get their practice."""
        while True:
            kind = self.only or self.generator.choice(_KINDS)
            up = kind.up if kind.up and self.generator.random() < _SHARE_OF_ONE_CELL else self.generator.choice(VALUES)
            values = self.generator.choice(kind.hands())
            if (values, up) != self._last:
                return Mistake(values, up)


@dataclass
class IndexCards(Exercise[HandQuestion]):
    """A hand and a count, as often on one side of its index as on the other. A missed index comes up more often.

    With `only`, the cards are of that row of the chart, with or without an index. Otherwise there must be some indices.
    """

    rules: Rules
    method: Method
    only: HandKind | None = None
    taught: IndexSet | None = None  # by a lesson, in place of the method's own
    _last: Index | None = None

    def prepare(self) -> Job[None]:
        self._indices = self.taught or (yield from self.method.known_indices(self.rules))
        self._chart = yield from self.method.chart(self.rules)
        self._owed = Counter[Index | None]()  # the right answers that each missed index still needs

    def ask(self) -> HandQuestion:
        generator, only = self.generator, self.only
        every: Sequence[Index | None] = self._indices.every
        if only:
            every = [*(each for each in self._indices.plays if each.kind[:2] == only[:2]), None]
        among = [index for index in every if index != self._last] or every
        (index,) = generator.choices(among, [1 + _WEIGHT_OF_A_MISS * self._owed[index] for index in among])
        self._last, distance = index, generator.choice(_DISTANCES)
        if index is None:
            assert only
            hand = self._hand(only.hands(), generator.choice(VALUES))
            call = self._call(hand, generator.choice(_USUAL_COUNTS))
        else:
            hand = self._hand_decided_by(index)
            call = self._call(hand, generator.choice((index.index + distance, index.index - 1 - distance)))
        return HandQuestion(hand, call.move, call, self.method)

    def take(self, question: HandQuestion, given: Given, right: bool, late: bool) -> Sequence[Event]:
        assert question.call
        index = question.call.by
        self._owed[index] = max(0, self._owed[index] - 1) if right else TIMES_TO_LEARN
        return ()

    def _hand_decided_by(self, index: Index) -> Decision:
        """Where two cards would surrender, an index to stand needs three."""
        if index.question is Action.INSURE:
            hands = HandKind("hard", self.generator.randint(7, 19)).hands()
            return self._hand(hands, index.up)._replace(legal=INSURANCE_ANSWERS)
        hand = self._hand(index.kind.hands() or index.kind.hands(3), index.up)
        if self._call(hand, index.index).move is not self._call(hand, index.index - 1).move:
            return hand
        if index.question is Action.STAND and index.part != "pair" and self._indices.most_cards > 2:
            return self._hand(index.kind.hands(3) or index.kind.hands(), index.up)
        return hand._replace(legal=tuple(move for move in hand.legal if move is not Action.SURRENDER))

    def _hand(self, among: Sequence[tuple[int, ...]], up: int) -> Decision:
        return _first_hand(self.generator, self.rules, self.generator.choice(among), up)

    def _call(self, hand: Decision, count: int) -> Call:
        return self._indices.call(self._chart, hand.cards, hand.up, hand.legal, count)


def _first_moves(rules: Rules, values: Sequence[int], up: int, split: int | None) -> tuple[Action, ...]:
    """The legal moves. A card that was split goes first, because it decides what the hand may do."""
    return moves_on(rules, tuple(sorted(values, key=lambda value: value != split)), up, bool(split))


def _first_hand(
    generator: random.Random, rules: Rules, values: Sequence[int], up: int, split: int | None = None
) -> Decision:
    """Cards of these values off the top of a fresh shoe, all different as far as one deck allows."""
    drawn: list[Card] = []
    for value in (*values, up):
        alike = [card for card in DECK if card.value == value]
        drawn.append(generator.choice([card for card in alike if card not in drawn] or alike))
    *held, shown = drawn
    generator.shuffle(held)
    cards = tuple(sorted(held, key=lambda card: card.value != split))
    # A mistake made in a larger shoe may hold more of a rank than this shoe has.
    unseen = tuple(max(0, full - gone) for full, gone in zip(full_shoe(rules.decks), count_values(drawn), strict=True))
    fresh = Decision(rules, cards, shown, _first_moves(rules, values, up, split), unseen, sum(unseen) - 1, bet=_BET)
    return fresh._replace(from_split=True, hands_in_box=2) if split else fresh
