"""The ace side count's drill."""

from burncard.engine.cards import DECK, shuffled
from burncard.locale import N_, _
from burncard.scenes.kit.base import Shell
from burncard.scenes.train.drills import Tile
from burncard.scenes.train.views import NumberView, drill
from burncard.training.exercises import AceQuestion
from burncard.training.sitting import Exercise

_AT_A_TIME = 8
_DECKS = 2
_DEALT = 80


class AcesSeen(Exercise[AceQuestion]):
    """A shoe dealt a few cards at a time. Earlier cards are gone, so the tally must be carried in the head."""

    _dealt = _DEALT

    def ask(self) -> AceQuestion:
        if fresh := self._dealt >= _DEALT:
            self._shoe, self._dealt = shuffled(DECK * _DECKS, self.generator), 0
        self._dealt += _AT_A_TIME
        seen = self._shoe[: self._dealt]
        return AceQuestion(sum(card.rank == "A" for card in seen), tuple(seen[-_AT_A_TIME:]), fresh)


def ace_drill(shell: Shell) -> NumberView:
    return NumberView(shell, drill(shell, "aces", _("Ace side count"), AcesSeen()))


ACES = Tile("aces", ace_drill, N_("Ace side count"), N_("Keep track of the aces."), "AS AH")
