"""A puzzle: the first rounds of a solitaire deal, or all of it, played with the coming cards face up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from burncard.engine.cards import Card
from burncard.engine.money import NOTHING, Tenths
from burncard.engine.moves import Action, Move
from burncard.engine.record import Record
from burncard.engine.rules import PRESETS, GameKind
from burncard.engine.solitaire import Solitaire
from burncard.jobs import Job
from burncard.solver.round_map import cards_dealt

PUZZLE_RULES = PRESETS["european"]
ROUNDS = (1, 2)


@dataclass(frozen=True, slots=True)
class Puzzle:
    setup: Record  # it has no moves
    rounds: int | None  # None for a whole deal
    target: Tenths
    line: tuple[Move, ...]  # reaches the target, with a `deal` before each round; only a whole deal may have others
    most_cards: int | None = None  # that any line draws, the dealt ones included; None for a whole deal
    exact: bool = True  # False for a whole deal whose search was cut short, so that its target might be beaten

    @property
    def deal(self) -> int:
        return self.setup.deal

    def after(self, moves: Sequence[Move] = ()) -> Solitaire:
        """The game after these moves."""
        game = Solitaire(self.setup)
        for move in moves:
            game.apply(move)
        return game

    def is_over(self, game: Solitaire) -> bool:
        return game.finished or len(game.results) == self.rounds

    def is_solved(self, game: Solitaire) -> bool:
        return self.is_over(game) and game.net >= self.target

    def coming(self, game: Solitaire) -> list[Card]:
        """The cards to show, the next one first. No line can draw one that is left out of a numbered puzzle's."""
        cards = game.stock[::-1] + game.returned
        if self.most_cards is None:
            return cards
        settled = sum(len(result.dealer) + sum(len(hand.cards) for hand in result.hands) for result in game.results)
        return cards[: self.most_cards - settled - (cards_dealt(game.round) if game.round else 0)]


def setup_of(deal: int) -> Record:
    return Record(GameKind.SOLITAIRE, PUZZLE_RULES, deal)


class Lines(NamedTuple):
    """All the ways to play on from a position, summed up."""

    total: int  # how many there are
    best_net: Tenths
    best_line: tuple[Move, ...]
    ties: int  # how many reach the best net
    most_cards: int

    def joined(self, other: "Lines") -> "Lines":
        better = other if other.best_net > self.best_net else self
        ties = self.ties + other.ties if other.best_net == self.best_net else better.ties
        most_cards = max(self.most_cards, other.most_cards)
        return Lines(self.total + other.total, better.best_net, better.best_line, ties, most_cards)

    def puzzle(self, deal: int, rounds: int) -> Puzzle | None:
        """The puzzle that a deal's lines make, if their best is above zero and only one of them reaches it."""
        if self.best_net <= 0 or self.ties > 1:
            return None
        return Puzzle(setup_of(deal), rounds, self.best_net, self.best_line, self.most_cards)


_ENDED = Lines(1, NOTHING, (), 1, 0)
_NO_LIMIT = 10**18


def lines_of(deal: int, rounds: int, limit: int = _NO_LIMIT) -> Job[Lines | None]:
    """Play every line of a deal's first rounds. None if there are more than `limit`."""
    second_rounds: dict[tuple[int, int], Lines] = {}  # by the place in the deck where they start

    def explore(game: Solitaire, room: int) -> Job[Lines | None]:
        found: Lines | None = None
        for move in game.legal():
            after = game.fork()
            after.apply(move)
            left = room - (found.total if found else 0)
            rest = yield from (explore(after, left) if after.round else next_round(after, left))
            if rest is None or rest.total > left:
                return None
            net = rest.best_net + after.net - game.net
            cards = rest.most_cards + (0 if after.round else cards_dealt(after.last_round))
            branch = Lines(rest.total, net, (move, *rest.best_line), rest.ties, cards)
            found = found.joined(branch) if found else branch
        return found

    def next_round(game: Solitaire, room: int) -> Job[Lines | None]:
        yield None
        if game.finished or len(game.results) == rounds:
            return _ENDED
        place = game.above_burn, len(game.stock)
        found = second_rounds.get(place) or (yield from explore(game, room))
        if found and found.most_cards <= len(game.stock):  # any further cards depend on how the first round went
            second_rounds[place] = found
        return found

    opening = Solitaire(setup_of(deal))
    opening.narrated = False
    return (yield from explore(opening, limit))


def puzzle_at(deal: int, rounds: int) -> Job[Puzzle | None]:
    """The puzzle with this deal and number of rounds, or None if they do not make one."""
    lines = (yield from lines_of(deal, rounds)) if rounds in ROUNDS else None
    return lines.puzzle(deal, rounds) if lines else None


def whole_deal(record: Record, target: Tenths, line: tuple[Move, ...], exact: bool) -> Puzzle:
    """A solitaire to play again face up. Call it as `whole_deal(record, *best)`, with the best that `solve` found."""
    return Puzzle(replace(record, moves=()), None, target, line, exact=exact)


def greedy_move(game: Solitaire) -> Action:
    """The move of someone who looks only at their own hand and the next card."""
    if game.round is None:
        return Action.DEAL
    hand = game.round.hand.copy()
    before = hand.points
    hand.add(game.stock[-1] if game.stock else game.returned[0])
    if 19 <= hand.points <= 21 and Action.DOUBLE in game.legal():
        return Action.DOUBLE
    return Action.HIT if before < hand.points <= 21 else Action.STAND


def surprises(puzzle: Puzzle) -> Iterator[int]:
    """The places in the puzzle's line where the greedy player would make another move."""
    game = puzzle.after()
    for place, move in enumerate(puzzle.line):
        if move is not greedy_move(game):
            yield place
        game.apply(move)
