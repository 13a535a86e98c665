"""Paces the engine's events onto a table view. The engine has already moved, so speed and skipping change nothing."""

from collections import deque
from collections.abc import Callable, Iterable

from burncard.engine import events as ev
from burncard.engine.events import DEALER
from burncard.engine.game import FaceUpSolitaire, Record, steps
from burncard.engine.moves import Action
from burncard.engine.rules import GameKind
from burncard.presentation.view import FaceUpView, Riffled, Step, Swept, TableView, is_shuffle

Listener = Callable[[Step], None]
GLIDE = 0.25
"""Seconds for a card to travel at normal speed."""
RIFFLES = 4
_BRISK = 0.14  # for another player's card

_SECONDS: dict[type, float] = {
    Swept: 0.3,
    Riffled: 0.17,
    ev.Shuffled: GLIDE,
    ev.Restocked: GLIDE,
    ev.Burned: 1.1,
    ev.RoundStarted: 0.05,
    ev.CardDealt: GLIDE,
    ev.CardRevealed: 0.4,
    ev.InsuranceAnswered: GLIDE,
    ev.InsuranceSettled: 0.35,
    ev.Peeked: 0.45,
    ev.HandSettled: 0.28,
    ev.LastDealMarked: 0.6,
    ev.Scored: GLIDE,
    ev.CardsReturned: 0.35,
}


def _unheard(step: Step) -> None:
    """The listener of a director that nobody is watching."""


class Director:
    """A queue of steps, each of which begins on the view, takes its time and lands."""

    def __init__(self, view: TableView) -> None:
        self.view = view
        self.pace = 1.0  # multiplies every duration; 0 is instant
        self.still = False  # nothing glides, so a riffle would only flicker
        self.paused = False  # by a tip, between two steps
        self.began: Listener = _unheard
        self.landed: Listener = _unheard
        self._queue: deque[Step] = deque()
        self._unscored: list[ev.Event] = []
        self._left = self._length = 0.0

    @classmethod
    def joining(cls, record: Record) -> "Director":
        """A game with no moves yet shows its shuffle; any other is simply there."""
        director = cls(TableView(record))
        for game in steps(record):
            director.enqueue(game.events)
            if record.moves:
                director.skip()
        return director

    @property
    def busy(self) -> bool:
        return not self.paused and (self.view.step is not None or bool(self._queue))

    @property
    def progress(self) -> float:
        """Through the step under way."""
        return min(1, 1 - self._left / self._length) if self._length else 1

    def enqueue(self, events: Iterable[ev.Event]) -> None:
        """A solitaire deal's scoring is held back: the deal stays on the table, to be read, until `score`."""
        self.score()
        for event in events:
            if self._unscored or isinstance(event, ev.Scored):
                self._unscored.append(event)
                continue
            if isinstance(event, ev.RoundStarted | ev.Shuffled):
                self._queue.append(Swept())
            if is_shuffle(event):
                self._queue.extend(map(Riffled, range(RIFFLES)))
            self._queue.append(event)

    def score(self) -> None:
        self._queue.extend(self._unscored)
        self._unscored = []

    def update(self, seconds: float) -> bool:
        """Let time pass. True if the view changed."""
        self._left -= seconds
        changed = self.busy and self._left <= 0
        while self.busy and self._left <= 0:
            self._advance(self.began if self.pace else _unheard, self.landed)
        return changed

    def skip(self, heard: bool = True) -> None:
        """Nothing is heard to set off. Over what the player has been shown before, nothing need be `heard` to land."""
        while self.busy:
            self._advance(_unheard, self.landed if heard else _unheard)
        self._left = 0

    def _advance(self, began: Listener, landed: Listener) -> None:
        if (step := self.view.step) is not None:
            self.view.land()
            landed(step)
        else:
            step = self._queue.popleft()
            self._left = self._length = self._seconds(step) * self.pace
            self.view.begin(step)
            began(step)

    def _seconds(self, step: Step) -> float:
        match step:
            case Swept() if not self.view.hands:
                return 0
            case ev.CardDealt(hand) if not self.view.hand_at(hand).own:
                return _BRISK if self.view.active is None else GLIDE
            case ev.Played(hand) if not self.view.hands[hand].own:
                return _BRISK
            case ev.HandSettled(hand) | ev.InsuranceAnswered(hand) if not self.view.hands[hand].own:
                return 0
            case ev.Played(_, action):
                return GLIDE if action in (Action.DOUBLE, Action.SPLIT, Action.SURRENDER) else 0
            case Riffled() if self.still:
                return 0
            case ev.TurnStarted(hand):
                return 0.2 if hand == DEALER else 0
            case ev.CardDealt() if self.view.active == DEALER:
                return 0.45  # the dealer's draws are the suspense
            case ev.RoundEnded() if self.view.kind is GameKind.CASINO:
                return 0.5  # for the chips to slide home
        return _SECONDS.get(type(step), 0)


class FaceUpDirector(Director):
    """A puzzle has no piles and no hidden card, so the steps for those are left out."""

    @classmethod
    def joining(cls, record: Record) -> Director:
        director, game = cls(FaceUpView(record)), FaceUpSolitaire(record)
        for move in record.moves:
            director.enqueue(game.apply(move))
        director.skip()
        return director

    def enqueue(self, events: Iterable[ev.Event]) -> None:
        unshown = ev.Scored | ev.CardsReturned | ev.Finished | ev.CardRevealed | ev.Peeked
        super().enqueue(event for event in events if not isinstance(event, unshown))
