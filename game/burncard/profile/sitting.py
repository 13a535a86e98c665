"""One go at a stop's test of hands, saved at every move."""

from dataclasses import replace

from burncard.engine.cards import new_deal_number
from burncard.engine.decision import Decision
from burncard.engine.errors import IllegalMoveError
from burncard.engine.events import Event
from burncard.engine.moves import Action
from burncard.presentation.tour.stop import Stop
from burncard.profile.tour import Tour
from burncard.training.tour.hands import HandsTest, Run
from burncard.training.tour.progress import Attempt


class Sitting:
    """A wrong move is marked but never played: the player then makes a right one, and sees where that leads."""

    def __init__(self, tour: Tour, stop: Stop, test: HandsTest) -> None:
        self._tour, self._stop = tour, stop
        self._saved = tour.attempt(stop)
        self.restarted = False  # the saved attempt could not be replayed
        fresh = Attempt(stop.name, new_deal_number())
        self._attempt = self._saved or fresh
        self.run = Run(test, stop.rules, self._attempt.seed)
        try:
            for move in self._attempt.moves:
                self.run.apply(move)
        except IllegalMoveError:
            self._attempt, self.run, self.restarted = fresh, Run(test, stop.rules, fresh.seed), True

    @property
    def outdated(self) -> bool:
        """Another window has played on, or the test has been started again."""
        return self._tour.attempt(self._stop) != self._saved

    @property
    def correcting(self) -> bool:
        """The decision on the table has had a wrong answer."""
        return len(self.run.made) in self._attempt.missed and self.run.game.round is not None

    @property
    def marks(self) -> list[bool]:
        """Whether each decision so far was right at the first try."""
        return [place not in self._attempt.missed for place in range(len(self.run.made) + self.correcting)]

    @property
    def misses(self) -> list[tuple[Decision, Action]]:
        """Each with the move that was right."""
        return [made for place, made in enumerate(self.run.made) if place in self._attempt.missed]

    def play(self, move: Action) -> list[Event]:
        events = self.run.apply(move)
        self._keep(replace(self._attempt, moves=(*self._attempt.moves, move)))
        return events

    def miss(self) -> None:
        self._keep(replace(self._attempt, missed=(*self._attempt.missed, len(self.run.made))))

    def _keep(self, attempt: Attempt) -> None:
        self._attempt = self._saved = attempt
        self._tour.keep(attempt)
