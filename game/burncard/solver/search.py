"""The two passes that find a deal's best score: a survey of bounds, then branch and bound over real games.

The survey bounds what can be won from each place in the deck. It knows only the stock, the cards never yet dealt. Which
cards lie under them depends on earlier play, so a line that would draw those gets a ceiling in place of a score. Its
bounds therefore hold however a place was reached.

The last round can reach cards that earlier rounds returned to the deck, so two games at one place are not alike.
What the search learns at a place is therefore kept under just those returned cards that it turned out to depend on.
"""

import sys
from collections.abc import Generator, Hashable, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from burncard.engine import events as ev
from burncard.engine.game import BENEATH_BURN, Solitaire
from burncard.engine.moves import Action, Move
from burncard.engine.round import Round
from burncard.jobs import Job, at_progress
from burncard.solver.round_map import Budget, Prospect, RoundMap, cards_dealt, ceiling, position_key

SURVEY_SHARE = 0.8
RETURNED_COUNTED = 8
NO_LINE = -(10**9)
_BEYOND = sys.maxsize
"""A `read` that went past the returned cards to the reshuffled score cards, which no key describes."""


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


class Finding(NamedTuple):
    """No line gains more than `bound`, given the first `read` returned cards and `taken` more to score with."""

    bound: int = NO_LINE
    read: int = 0
    taken: int = 0

    @property
    def needs(self) -> int:
        """The returned cards that a game must have, if scoring is to change neither those read nor its places."""
        return max(self.read, RETURNED_COUNTED) + self.taken if self.taken else self.read

    def joined(self, other: "Finding") -> "Finding":
        return Finding(*map(max, self, other))


_Visit = Generator["_Visit", Finding, Finding]
"""Yields each visit that it needs made, and is sent its finding. Recursion this deep would overflow in a browser."""


class Search:
    def __init__(self, survey: Survey, budget: Budget, start: Sequence[Move] = ()) -> None:
        """Only lines that begin with the moves in `start` are searched."""
        self._start = start
        self._survey = survey
        self._budget = budget
        self._findings: dict[Place, dict[int, dict[bytes, Finding]]] = {}  # by the key's length, then the key
        self.score = NO_LINE // 2
        self.moves: tuple[Move, ...] = ()

    def run(self, opening: Solitaire) -> Job[None]:
        visits = [self._between_rounds(opening)]
        finding: Finding | None = None
        while visits and (not self.moves or self._budget.within(1)):
            try:
                visits.append(next(visits[-1]) if finding is None else visits[-1].send(finding))
                finding = None
            except StopIteration as end:
                visits.pop()
                finding = end.value
            yield min(1, max(SURVEY_SHARE, self._budget.used / self._budget.positions))

    def _between_rounds(self, game: Solitaire) -> _Visit:
        if game.finished:
            if game.net > self.score:
                self.score, self.moves = game.net, tuple(game.moves)
            return Finding(0)
        place = place_of(game)
        returned = bytes([card.value for card in game.returned]) + b"\0"  # the end is part of the longest key
        for known in self._known(place, returned):
            if game.net + known.bound <= self.score:
                return known
        found = yield self._in_round(game, game, set())
        if found.read != _BEYOND:
            if found.needs >= len(returned):
                found = found._replace(read=len(returned))
            self._findings.setdefault(place, {}).setdefault(found.read, {})[returned[: found.read]] = found
        return found

    def _known(self, place: Place, returned: bytes) -> Iterator[Finding]:
        for length, findings in self._findings.get(place, {}).items():
            known = findings.get(returned[:length])
            if known and (length == len(returned) or known.needs < len(returned)):
                yield known

    def _in_round(self, opening: Solitaire, game: Solitaire, visited: set[Hashable]) -> _Visit:
        """Search the rest of a round. Findings count from its opening, so a position seen before can be skipped."""
        found = Finding()
        if game.round and not game.above_burn:
            if (key := position_key(game.round)) in visited:
                return found
            visited.add(key)
        for guess, after in sorted(self._branches(opening, game), key=lambda branch: -branch[0].bound):
            if after is None or opening.net + guess.bound <= self.score:
                found = found.joined(guess)
            elif after.round:
                rest = yield self._in_round(opening, after, visited)
                found = found.joined(rest).joined(Finding(read=guess.read))
            else:
                rest = yield self._between_rounds(after)
                gain = after.net - opening.net
                found = found.joined(Finding(gain + rest.bound, max(guess.read, rest.read), guess.taken + rest.taken))
        return found

    def _branches(self, opening: Solitaire, game: Solitaire) -> Iterator[tuple[Finding, Solitaire | None]]:
        """Each move's bound and position. One that cannot matter is not played, so that it reads no returned card."""
        made = len(game.moves)
        for move in game.legal():
            if made < len(self._start) and move != self._start[made]:
                continue
            if not game.above_burn and opening.net + (most := ceiling(game, move)) <= self.score:
                yield Finding(most), None
            else:
                yield self._branch(opening, game, move)

    def _branch(self, opening: Solitaire, game: Solitaire, move: Action) -> tuple[Finding, Solitaire]:
        after = self._budget.play(game, move)
        read = max(0, cards_dealt(after.round or after.last_round) - len(opening.stock))
        if after.round:
            bound = ceiling(game, move) if read else self._survey.bound(place_of(opening), after.round)
        else:
            bound = after.net - opening.net + self._survey.bound(place_of(after))
        taken = 0 if after.finished else sum(type(event) is ev.Scored and not event.origin for event in after.events)
        return Finding(bound, _BEYOND if read > len(opening.returned) else read, taken), after
