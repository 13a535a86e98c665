"""The exercises that need no table: questions that take a count or a bet, and flash cards that take a move."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from burncard.counting.bets import Bets, Ramp
from burncard.counting.indices import Call, Index, IndexSet
from burncard.counting.method import Method
from burncard.counting.systems import HI_LO, CountingSystem, Resolution, TrueCounting
from burncard.engine.cards import DECK, VALUES, Card, count_values, full_shoe, shuffled
from burncard.engine.events import Event
from burncard.engine.money import Tenths
from burncard.engine.moves import Action, Decision, moves_on
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import GameKind, Rules
from burncard.jobs import Job
from burncard.strategy.advice import BY_CHART, Advice, advise
from burncard.strategy.chart import HandKind, chart_for
from burncard.training.progress import TIMES_TO_LEARN, BestTime, DrillProgress, Mistake
from burncard.training.sitting import Exercise, Given, Mark

GROUP_SIZES = (1, 2, 3)
SHOE_SIZES = (1, 2, 6, 8)
_HELD_BACK = {1: 6, 2: 6, 3: 7}  # so that the rest divide into whole groups
_DEALT_PERCENT = (15, 80)
_EYE_ERROR = 1 / 4  # of a step
_TRAYS_TRIED = 20
_LEAST_COUNT = 3  # any divisor gives about the same answer for less
_MOST_DEVIATIONS = 3  # a running count further out than this is hardly ever met
_KINDS = [
    *(HandKind("hard", total) for total in range(8, 18)),  # lower and higher ones are never in doubt
    *(HandKind("soft", total) for total in range(13, 21)),
    *(HandKind("pair", value) for value in VALUES),
]
_CHANCE_PER_MISTAKE = 0.25
_MOST_MISTAKES = 0.6
_SHARE_OF_ONE_CELL = 0.6  # the rest are against other up cards, or the answer would never change
_BET = Tenths(100)
_DISTANCES = (0, 0, 0, 1, 1, 2, 4)  # from an index: mostly at the very edge, where only knowing the number helps
_USUAL_COUNTS = range(-4, 7)
_WEIGHT_OF_A_MISS = 3


def eye_step(decks: int) -> int:
    """How finely a counter can judge the tray, in cards: to half a deck, or to a quarter with one or two decks."""
    return (Resolution.QUARTER if decks <= 2 else Resolution.HALF).cards


def cards_by_eye(resolution: Resolution, unseen: int, decks: int) -> list[int]:
    """The cards that someone may fairly take to be left, who judges them to the nearest step or nearly so."""
    exact = resolution is Resolution.EXACT
    step = eye_step(decks) if exact else resolution.cards
    error = _EYE_ERROR * max(step, eye_step(decks))
    return [resolution.judged(unseen), *(step * max(1, round((unseen + each) / step)) for each in (-error, error))]


def span_of_counts(counts: Sequence[float]) -> range:
    return range(math.floor(min(counts)), math.floor(max(counts)) + 1)


class CountQuestion(NamedTuple):
    """What is the running count?"""

    system: CountingSystem
    running: float
    cards: tuple[Card, ...] = ()  # in a countdown, those to be counted
    held_back: tuple[Card, ...] = ()  # and the rest of the deck

    @property
    def accepted(self) -> tuple[float]:
        return (self.running,)


class TrueCountQuestion(NamedTuple):
    """What is the true count, with this running count and so many cards of the shoe in the tray?"""

    running: float
    discards: int
    decks: int
    counting: TrueCounting = TrueCounting()

    @property
    def unseen(self) -> int:
        return self.decks * len(DECK) - self.discards

    @property
    def decks_left(self) -> float:
        return self.counting.resolution.judged(self.unseen) / len(DECK)

    @property
    def rounded(self) -> int:
        return self.counting.count_from(self.running, self.unseen)

    @property
    def exact(self) -> float:
        return round(self.running / self.decks_left, 9)

    @property
    def accepted(self) -> range:
        judged = cards_by_eye(self.counting.resolution, self.unseen, self.decks)
        return span_of_counts([self.counting.count_from(self.running, left) for left in judged])

    @property
    def takes_skill(self) -> bool:
        """Few answers are right, not dividing gives none of them, and the working does not seem to be misrounded."""
        lazy = abs(self.running) < _LEAST_COUNT or 0 in self.accepted or self.running in self.accepted
        misleads = self.counting.rounding.whole(round(self.exact, 1)) != self.rounded
        return len(self.accepted) <= 2 and not lazy and not misleads


class AceQuestion(NamedTuple):
    """How many aces have been seen in this shoe?"""

    aces: int
    cards: tuple[Card, ...] = ()  # in the drill, the latest to be dealt
    fresh: bool = False  # they are the first of their shoe

    @property
    def accepted(self) -> tuple[int]:
        return (self.aces,)


class BetQuestion(NamedTuple):
    """How many chips does this count call for?"""

    system: CountingSystem
    at: int
    chips: int

    @property
    def accepted(self) -> tuple[int]:
        return (self.chips,)


@dataclass
class GiveTheCount(Exercise[CountQuestion]):
    """The count quiz, which has one question about a table's cards."""

    question: CountQuestion

    def ask(self) -> CountQuestion:
        return self.question


@dataclass
class Countdown(Exercise[CountQuestion]):
    """Counting down a deck, from 0 in every system. A few cards are held back, so that the answer cannot be known."""

    system: CountingSystem
    at_a_time: int  # one of GROUP_SIZES

    def ask(self) -> CountQuestion:
        deck, held = tuple(shuffled(DECK, self.generator)), _HELD_BACK[self.at_a_time]
        running = sum(map(self.system.tag, deck[held:]))
        return CountQuestion(self.system, running, deck[held:], deck[:held])

    def remember(self, mark: Mark[CountQuestion], progress: DrillProgress) -> DrillProgress:
        best, milliseconds = progress.best_seconds(self.system.tags_key, self.at_a_time), round(1000 * mark.seconds)
        if mark.right and (best is None or milliseconds / 1000 < best):
            return progress.with_best_time(BestTime(self.system.tags_key, self.at_a_time, milliseconds))
        return progress


def _random_tray(generator: random.Random, counting: TrueCounting, decks: int) -> TrueCountQuestion:
    """The depth is drawn first, so that every depth is asked and no one divisor will do."""
    size, squares = decks * len(DECK), decks * sum(counting.system.tag(card) ** 2 for card in DECK)
    for _try in range(_TRAYS_TRIED):
        discards = size * generator.randint(*_DEALT_PERCENT) // 100
        most = round(_MOST_DEVIATIONS * math.sqrt(squares * discards * (size - discards)) / size)
        questions = [TrueCountQuestion(running, discards, decks, counting) for running in range(-most, most + 1)]
        if worth_asking := [question for question in questions if question.takes_skill]:
            return generator.choice(worth_asking)
    return generator.choice(questions)  # with one deck judged as a whole, no question takes skill


@dataclass
class TrueCounts(Exercise[TrueCountQuestion]):
    """Turning a running count into a true count by the look of the discard tray. The system must have one."""

    counting: TrueCounting
    decks: int

    def ask(self) -> TrueCountQuestion:
        return _random_tray(self.generator, self.counting, self.decks)


@dataclass
class BetCards(Exercise[BetQuestion]):
    """Counts on both sides of each step of a plan, never the same one twice running. No bet is a bet of 0."""

    system: CountingSystem
    bets: Bets
    unit: int
    _last: int | None = None

    def ask(self) -> BetQuestion:
        bets = self.bets
        edges = bets.leave_below, bets.sit_out_below, *(step.start for step in bets.ramp.steps)
        starts = sorted(edge for edge in edges if edge is not None) or [0]
        counts = [count for count in range(starts[0] - 2, starts[-1] + 2) if count != self._last]
        self._last = count = self.generator.choice(counts)
        units = 0 if bets.leaves(count) or bets.sits_out(count) else bets.ramp.units(count)
        return BetQuestion(self.system, count, self.unit * units)


@dataclass
class CountAndBet(Exercise[TrueCountQuestion | BetQuestion]):
    """A tray's Hi-Lo true count, and then its bet. Every bet is wanted about as often, so that no flat bet passes."""

    decks: int
    ramp: Ramp
    unit: int
    _wanted: Sequence[int] = ()  # the bets, in units, that are still to come before any comes again
    _count: int | None = None  # to bet on

    def ask(self) -> TrueCountQuestion | BetQuestion:
        if self._count is not None:
            return BetQuestion(HI_LO, self._count, self.unit * self.ramp.units(self._count))
        bets = [1, *(step.units for step in self.ramp.steps)]
        *self._wanted, units = self._wanted or self.generator.sample(bets, len(bets))
        tray = _random_tray(self.generator, TrueCounting(), self.decks)
        while self.ramp.units(tray.rounded) != units:
            tray = _random_tray(self.generator, TrueCounting(), self.decks)
        return tray

    def take(self, question: TrueCountQuestion | BetQuestion, given: Given, right: bool, late: bool) -> Sequence[Event]:
        if isinstance(question, BetQuestion):
            self._count = None
        else:
            self._count = int(given) if right and isinstance(given, int | float) else question.rounded
        return ()


@dataclass(slots=True)
class HandQuestion:
    """What is the move? As at a table, one that is as good as the chart's with these very cards is right too."""

    decision: Decision
    wanted: Action | None  # the move that is taught; a card under other rules learns it from `price`
    call: Call | None = None  # on an index card, the count to show and the index that decides
    method: Method | None = None  # whose count that is, or whose own chart is taught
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
        if self.method and self.method.cells:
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
        legal = tuple(move for move in decision.legal if move in hand.legal or move is Action.STAND or not hand.legal)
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
        if len(values) < 2 or len(moves_on(rules, mistake.dealt, mistake.up, bool(mistake.split))) < 2:
            return False
        wanted = not self.only or self.only[:2] == HandKind.of_values(values, mistake.up)[:2]
        return wanted and (values, mistake.up) != self._last

    def _any_hand(self) -> Mistake:
        """Every cell of the chart is as likely as another, so rare hands get their practice."""
        while True:
            kind = self.only or self.generator.choice(_KINDS)
            at_cell = self.generator.random() < _SHARE_OF_ONE_CELL if kind.up else False
            up = kind.up if kind.up and at_cell else self.generator.choice(VALUES)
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
        self._owed: dict[Index | None, int] = {}

    def ask(self) -> HandQuestion:
        generator, only = self.generator, self.only
        every: Sequence[Index | None] = self._indices.every
        if only:
            every = [*(each for each in self._indices.plays if each.kind[:2] == only[:2]), None]
        among = [index for index in every if index != self._last] or every
        (index,) = generator.choices(among, [1 + _WEIGHT_OF_A_MISS * self._owed.get(index, 0) for index in among])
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
        self._owed[index] = max(0, self._owed.get(index, 0) - 1) if right else TIMES_TO_LEARN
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
    legal = moves_on(rules, tuple(card.value for card in cards), up, bool(split))
    fresh = Decision(rules, cards, shown, legal, unseen, sum(unseen) - 1, bet=_BET)
    return fresh._replace(from_split=True, hands_in_box=2) if split else fresh
