"""The one way to train: an exercise asks and marks, and a sitting runs it with a length, a clock and a save."""

import random
from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Final, Generic, Literal, NamedTuple, Protocol, TypeVar

from burncard.engine.cards import new_deal_number
from burncard.engine.errors import IllegalMoveError
from burncard.engine.events import Event
from burncard.engine.game import Casino
from burncard.engine.money import Chips
from burncard.engine.moves import Action, Bet
from burncard.jobs import Job
from burncard.locale import _
from burncard.training.progress import Attempt, DrillProgress, stars_for

LEAVE_SHOE: Final = "leave"
Given = float | Action | Bet | Literal["leave"]
"""An answer is a number, a move, or leaving for a fresh shoe."""


def random_deal(generator: random.Random) -> int:
    """Only `random()` is drawn on, since it alone is the same in every version of Python."""
    return int(generator.random() * 10**9)


def _write_answer(given: Given) -> str:
    return str(given) if isinstance(given, str | Bet) else f"{given:.1f}".removesuffix(".0")


def _read_answer(text: str) -> Given:
    if text.startswith("bet "):
        return Bet(*(Chips(int(chips)) for chips in text.split()[1:]))
    return LEAVE_SHOE if text == LEAVE_SHOE else Action(text) if text.isalpha() else float(text)


class Askable(Protocol):
    @property
    def accepted(self) -> Container[object] | None:
        """The right answers, or None for a step that earns no mark, such as dealing."""


Q = TypeVar("Q", bound=Askable)


@dataclass(frozen=True, slots=True)
class Mark(Generic[Q]):
    """A question, and how it was answered at the first try."""

    question: Q
    given: Given
    right: bool
    seconds: float = 0


class Score(NamedTuple):
    right: int
    asked: int

    @property
    def stars(self) -> int:
        return stars_for(self.right, self.asked)


class Exercise(ABC, Generic[Q]):
    """A source of questions, each of which knows its right answers. A simple one defines only `ask`.

    Its constructor takes its settings. Each sitting works on a copy, and gives that its `generator`.
    """

    generator: random.Random
    game: Casino  # only in an exercise that is dealt at a table
    retries = False  # a wrong answer is marked but not taken, and the question stays until it gets a right one
    checksum = 0  # of any settings that the player could change while an attempt is saved

    def prepare(self) -> Job[None]:
        """Do any slow work, and set up whatever changes during a sitting."""
        yield from ()

    @abstractmethod
    def ask(self) -> Q:
        """The next question. Only the generator and the answers so far may decide it, or a test cannot be replayed."""

    def take(self, question: Q, given: Given, right: bool, late: bool) -> Sequence[Event]:
        """Act on an answer, and return whatever then happens at the exercise's table."""
        return ()

    @property
    def may_end(self) -> bool:
        """False in the middle of something that must be played out."""
        return True

    def seconds_for(self, question: Q) -> int:
        """The time allowed for this question, or 0 for no limit."""
        return 0

    def remember(self, mark: Mark[Q], progress: DrillProgress) -> DrillProgress:
        """Add what a drill keeps of an answer, apart from its tally."""
        return progress


class Save:
    """Where sittings are kept, by name. This one keeps nothing; the profile has one each for the drills and tour."""

    def attempt(self, name: str) -> Attempt | None:
        """The attempt to go on with."""
        return None

    def keep(self, attempt: Attempt) -> None:
        """An answer has been added to the attempt."""

    def note(self, name: str, exercise: Exercise[Q], mark: Mark[Q]) -> None:
        """An answer has been marked."""


@dataclass(slots=True)
class Clock:
    """The seconds spent on one question. Running out makes the answer late, but it is still waited for."""

    allowed: float = 0  # 0 is no limit
    spent: float = 0

    @property
    def left(self) -> float:
        return max(0, self.allowed - self.spent)

    @property
    def late(self) -> bool:
        return bool(self.allowed) and not self.left


class Sitting(Generic[Q]):
    """One go at an exercise. Run `open`, then show `question`, pass the player's reply to `answer`, and `advance`.

    It is finished after `length` marks, or never if that is None.
    """

    question: Q
    _attempt: Attempt

    def __init__(
        self, exercise: Exercise[Q], save: Save, name: str = "", length: int | None = None, seed: int | None = None
    ) -> None:
        self.exercise = self._declared = exercise
        self.save, self.name, self.length, self._seed = save, name, length, seed
        self.opened = False
        self.restarted = False  # the saved attempt could not be replayed
        self.marks: list[Mark[Q]] = []
        self.verdict: Mark[Q] | None = None  # on the question that is showing
        self.clock = Clock()

    def open(self) -> Job[None]:
        """Go on with the saved attempt, or else begin one. Run it again when the sitting is `outdated`."""
        self._saved, self.opened, self.restarted = self.save.attempt(self.name), False, False
        seed = new_deal_number() if self._seed is None else self._seed
        fresh = Attempt(self.name, seed, checksum=self._declared.checksum)
        try:
            yield from self._replay(self._saved or fresh)
        except (IllegalMoveError, TypeError, ValueError):
            self.restarted = True
            yield from self._replay(fresh)
        self.opened = True

    @property
    def outdated(self) -> bool:
        """Another window has played on, or the test has been started again."""
        return self.opened and self.save.attempt(self.name) != self._saved

    @property
    def finished(self) -> bool:
        return self.length is not None and len(self.marks) >= self.length and self.exercise.may_end

    @property
    def score(self) -> Score:
        return Score(sum(mark.right for mark in self.marks), len(self.marks))

    def answer(self, given: Given) -> Sequence[Event]:
        """Mark an answer, act on it and save it. Raises IllegalMoveError if it is not one that can be given."""
        attempt, place, accepted = self._attempt, len(self.marks), self.question.accepted
        right, late = accepted is None or given in accepted, self.clock.late
        events: Sequence[Event] = ()
        if right or not self.exercise.retries:
            events = self._take(given, right, late)
            late_ones = (*attempt.late, len(attempt.answers)) if late else attempt.late
            attempt = replace(attempt, answers=(*attempt.answers, _write_answer(given)), late=late_ones)
        if mark := self._mark(given, right):
            attempt = attempt if right else replace(attempt, missed=(*attempt.missed, place))
            self.save.note(self.name, self.exercise, mark)
        self.save.keep(attempt)
        self._attempt, self._saved = attempt, self.save.attempt(self.name)
        return events

    def advance(self) -> None:
        """Go on to the next question. Once the sitting is finished, the last one stays with its verdict."""
        if not self.finished:
            self.question, self.verdict = self.exercise.ask(), None
            self.clock = Clock(self.exercise.seconds_for(self.question))

    @property
    def game(self) -> Casino:
        """With `play`, this lets a table show the sitting as its game in play."""
        return self.exercise.game

    def play(self, move: Given) -> Sequence[Event]:
        events = self.answer(move)
        self.advance()
        return events

    def _take(self, given: Given, right: bool, late: bool) -> Sequence[Event]:
        if self.finished:
            raise IllegalMoveError(_("This test is over."))
        return self.exercise.take(self.question, given, right, late)

    def _mark(self, given: Given, right: bool) -> Mark[Q] | None:
        """Only the first try at a question is marked."""
        if self.verdict or self.question.accepted is None:
            return None
        self.verdict = Mark(self.question, given, right, round(self.clock.spent, 3))
        self.marks.append(self.verdict)
        return self.verdict

    def _replay(self, attempt: Attempt) -> Job[None]:
        """The saved marks are believed, because marking a move can take the coach a second."""
        if attempt.checksum != self.exercise.checksum:
            raise ValueError("The attempt was made under other settings.")
        self.exercise, self._attempt, self.marks = copy(self._declared), attempt, []
        self.exercise.generator = random.Random(attempt.seed)
        yield from self.exercise.prepare()
        self.advance()
        for place, text in enumerate(attempt.answers):
            given, right = _read_answer(text), len(self.marks) not in attempt.missed
            self._take(given, right, place in attempt.late)
            self._mark(given, right)
            self.advance()
        if self.exercise.retries and len(self.marks) in attempt.missed:
            self._mark(0, right=False)  # which wrong answer was tried is not kept
