"""A puzzle's table as far as it has been shown. It has no piles: a round's net goes straight into the score."""

from collections.abc import Iterable

from burncard.engine import events as ev
from burncard.engine.money import Tenths
from burncard.engine.record import Record
from burncard.engine.solitaire import FaceUpSolitaire
from burncard.presentation.director import Director
from burncard.presentation.view import Step, TableView


def key_of(place: int) -> int:
    """The key of the card at this place in the order of dealing: the same in the row, in a hand and after an undo."""
    return -1 - place


class FaceUpView(TableView):
    dealt = 0  # cards that have left the row
    dealt_before_round = 0

    @property
    def score(self) -> Tenths:
        return self.net

    def begin(self, step: Step) -> None:
        super().begin(step)
        if isinstance(step, ev.RoundStarted):
            self.dealt_before_round = self.dealt
        elif isinstance(step, ev.CardDealt):
            self.hand_at(step.hand).cards[-1].key = key_of(self.dealt)
            self.dealt += 1


class FaceUpDirector(Director):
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
