"""A bound on what can be won from each place in the deck.

The survey knows only the stock, the cards never yet dealt. Which cards lie under them depends on earlier play, so a
line that would draw those gets a ceiling in place of a score. Its bounds therefore hold however a place was reached.
"""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from burncard.engine.game import BENEATH_BURN, Solitaire
from burncard.engine.round import Round
from burncard.jobs import Job, at_progress
from burncard.solver.round_map import Budget, Prospect, RoundMap

SURVEY_SHARE = 0.8
RETURNED_COUNTED = 8
NO_LINE = -(10**9)


class Place(NamedTuple):
    """Between rounds: the stock's cards above and beneath the reversed card, and the returned cards under those."""

    above: int
    beneath: int
    returned: int  # at least

    def after(self, dealt: int, spare: int) -> "Place":
        """The place after a round. Too low a figure for its spare cards is safe, as that can only raise a bound."""
        returned = self.returned + spare
        if returned < 0:
            return Place(self.above - dealt, max(0, self.beneath + returned), 0)
        return Place(self.above - dealt, self.beneath, min(returned, RETURNED_COUNTED))


def place_of(game: Solitaire) -> Place:
    return Place(game.above_burn, len(game.stock) - game.above_burn, min(len(game.returned), RETURNED_COUNTED))


class Survey:
    def __init__(self, opening: Solitaire, budget: Budget) -> None:
        self._opening = opening
        self._budget = budget
        self._maps: dict[int, RoundMap] = {}  # by the cards above the reversed card
        self._bounds: dict[Place, int] = {}

    @property
    def cut_short(self) -> bool:
        """Whether some lines were left out, so that a bound might be too low."""
        return self._budget.cut_short

    def make(self) -> Job[None]:
        top = self._opening.above_burn
        underneath = list(product(range(BENEATH_BURN + 1), range(RETURNED_COUNTED + 1)))
        reached = {top}
        openings: dict[int, list[Prospect]] = {}
        for above in range(top, 0, -1):
            if above in reached:
                game = self._opening.fork()
                game.stock, game.above_burn = game.stock[: above + BENEATH_BURN], above
                # A long deck paces itself, so that its last rounds are mapped as well as its first.
                share = SURVEY_SHARE * (1 if game.rules.decks == 1 else (top - above + 20) / (top + 20))
                self._maps[above] = RoundMap(game, self._budget, share)
                yield from at_progress(SURVEY_SHARE * (1 - above / top), self._maps[above].make())
                openings[above] = list(self._maps[above].prospects(None))
                reached.update(above - prospect.ending.dealt for prospect in openings[above])
                self._budget.weigh(len(openings[above]) * len(underneath) // 4)  # ahead of the quick pass below
        for above, prospects in reversed(openings.items()):
            for beneath, returned in underneath:
                place = Place(above, beneath, returned)
                self._bounds[place] = self._best(place, prospects)
                yield SURVEY_SHARE

    def bound(self, place: Place, played: Round | None = None) -> int:
        """The most that the rest of the game can win from this place, or from a round in play that began there."""
        if played:
            return self._best(place, self._maps[place.above].prospects(played))
        return self._bounds.get(place, NO_LINE) if place.above > 0 else 0

    def _best(self, place: Place, prospects: Iterable[Prospect]) -> int:
        above, beneath, _ = place
        best = NO_LINE
        for (dealt, _, overrun_from), net, spare in prospects:
            if overrun_from is None and dealt <= above + beneath:
                best = max(best, net + self.bound(place.after(dealt, spare)))
            elif overrun_from is not None and overrun_from <= above + beneath < dealt:
                best = max(best, net)
        return best
