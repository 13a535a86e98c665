"""The tests of the counting stops. They are all in Hi-Lo, which their lessons teach."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

from burncard.counting.bets import Ramp
from burncard.counting.indices import Indices
from burncard.counting.systems import SYSTEMS
from burncard.training.drills.true_count import TrueCountQuestion

HI_LO = SYSTEMS["hi-lo"]


@dataclass(frozen=True, slots=True)
class CountTest:
    """Watch rounds from an honest shoe, and give the running count after each."""

    rounds: int


@dataclass(frozen=True, slots=True)
class BetTest:
    """For each tray, give the true count and then its bet, in units of the table's minimum."""

    trays: int
    ramp: Ramp

    def questions(self, generator: random.Random, decks: int) -> Iterator[TrueCountQuestion]:
        """Every bet is wanted about as often, so that no flat bet passes."""
        bets = [1, *(step.units for step in self.ramp.steps)]
        for units in generator.sample(bets * math.ceil(self.trays / len(bets)), self.trays):
            question = TrueCountQuestion(generator, HI_LO, decks)
            while self.ramp.units(math.floor(question.exact)) != units:
                question = TrueCountQuestion(generator, HI_LO, decks)
            yield question


@dataclass(frozen=True, slots=True)
class IndexTest:
    cards: int
    indices: Indices


@dataclass(frozen=True, slots=True)
class RehearsalTest:
    """A rehearsal by the bets and indices that the tour has taught."""

    others: int
    ramp: Ramp
    indices: Indices
