"""The questions that take a number, such as a count or a bet, and the exercises that ask them without a table."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from burncard.counting.bets import Bets, Ramp
from burncard.counting.systems import HI_LO, CountingSystem, Resolution, TrueCounting
from burncard.engine.cards import DECK, Card, shuffled
from burncard.engine.events import Event
from burncard.training.progress import BestTime, DrillProgress
from burncard.training.sitting import Exercise, Given, Mark

GROUP_SIZES = (1, 2, 3)
SHOE_SIZES = (1, 2, 6, 8)
_HELD_BACK = {1: 6, 2: 6, 3: 7}  # so that the rest divide into whole groups
_DEALT_PERCENT = (15, 80)
_EYE_ERROR = 1 / 4  # of the step that the tray is judged to
_TRAYS_TRIED = 20
_LEAST_COUNT = 3  # any divisor gives about the same answer for less
_MOST_DEVIATIONS = 3  # a running count further out than this is hardly ever met


def eye_step(decks: int) -> int:
    """How finely a counter can judge the tray, in cards: to half a deck, or to a quarter with one or two decks."""
    return (Resolution.QUARTER if decks <= 2 else Resolution.HALF).cards


def cards_by_eye(resolution: Resolution, unseen: int, decks: int) -> list[int]:
    """The cards that someone may fairly take to be left, who judges them to the nearest step or nearly so."""
    step = eye_step(decks) if resolution is Resolution.EXACT else resolution.cards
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
        time = BestTime(self.system.tags_key, self.at_a_time, round(1000 * mark.seconds))
        return progress.with_time(time) if mark.right else progress


def _random_tray(generator: random.Random, counting: TrueCounting, decks: int) -> TrueCountQuestion:
    """The depth is drawn first, so that every depth is asked and no one divisor will do."""
    size, squared_tags = decks * len(DECK), decks * sum(counting.system.tag(card) ** 2 for card in DECK)
    for _try in range(_TRAYS_TRIED):
        discards = size * generator.randint(*_DEALT_PERCENT) // 100
        most = round(_MOST_DEVIATIONS * math.sqrt(squared_tags * discards * (size - discards)) / size)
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
        while True:
            tray = _random_tray(self.generator, TrueCounting(), self.decks)
            if self.ramp.units(tray.rounded) == units:
                return tray

    def take(self, question: TrueCountQuestion | BetQuestion, given: Given, right: bool, late: bool) -> Sequence[Event]:
        if isinstance(question, BetQuestion):
            self._count = None
        else:
            self._count = int(given) if right and isinstance(given, int | float) else question.rounded
        return ()
