"""Branch and bound over real games, guided by the survey.

The last round can reach cards that earlier rounds returned to the deck, so two games at one place are not alike.
What is learned at a place is therefore kept under just those returned cards that it turned out to depend on.
"""

import sys
from collections.abc import Generator, Hashable, Iterator, Sequence
from typing import NamedTuple

from burncard.engine import events as ev
from burncard.engine.game import Solitaire
from burncard.engine.moves import Action, Move
from burncard.jobs import Job
from burncard.solver.ceiling import ceiling
from burncard.solver.round_map import Budget, cards_dealt, position_key
from burncard.solver.survey import NO_LINE, RETURNED_COUNTED, SURVEY_SHARE, Place, Survey, place_of

_BEYOND = sys.maxsize
"""A `read` that went past the returned cards to the reshuffled score cards, which no key describes."""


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
