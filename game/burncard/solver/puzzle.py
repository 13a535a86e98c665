"""A puzzle: the first rounds of a solitaire deal, or all of it, played with the coming cards face up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from burncard.engine.game import Record, Solitaire
from burncard.engine.moves import Action, Move
from burncard.engine.rules import PRESETS, GameKind, Tenths
from burncard.jobs import Job
from burncard.solver.lines import Lines, all_lines

PUZZLE_RULES = PRESETS["european"]
ROUNDS = (1, 2)


@dataclass(frozen=True, slots=True)
class Puzzle:
    setup: Record  # it has no moves
    rounds: int | None  # None for a whole deal
    target: Tenths
    line: tuple[Move, ...]  # reaches the target, with a `deal` before each round; only a whole deal may have others
    most_cards: int | None = None  # that any line draws, the dealt ones included; None for a whole deal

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


def setup_of(deal: int) -> Record:
    return Record(GameKind.SOLITAIRE, PUZZLE_RULES, deal)


def lines_of(deal: int, rounds: int, limit: int | None = None) -> Job[Lines | None]:
    """All the ways to play a deal's first rounds. None if there are more than `limit`."""
    return all_lines([card.value for card in reversed(Solitaire(setup_of(deal)).stock)], rounds, limit)


def puzzle_from(deal: int, rounds: int, lines: Lines) -> Puzzle | None:
    """The puzzle that these lines make, if their best is above zero and only one of them reaches it."""
    if lines.best_net <= 0 or lines.ties > 1:
        return None
    return Puzzle(setup_of(deal), rounds, lines.best_net, lines.best_line, lines.most_cards)


def puzzle_at(deal: int, rounds: int) -> Job[Puzzle | None]:
    """The puzzle with this deal and number of rounds, or None if they do not make one."""
    lines = (yield from lines_of(deal, rounds)) if rounds in ROUNDS else None
    return puzzle_from(deal, rounds, lines) if lines else None


def whole_deal(record: Record, target: Tenths, line: tuple[Move, ...]) -> Puzzle:
    """A solitaire to play again face up."""
    return Puzzle(replace(record, moves=()), None, target, line)


def greedy_move(game: Solitaire) -> Action:
    """The move of someone who looks only at their own hand and the next card."""
    if game.round is None:
        return Action.DEAL
    hand = game.round.hand.copy()
    before = hand.points
    hand.add(game.stock[-1])
    if 19 <= hand.points <= 21 and Action.DOUBLE in game.legal():
        return Action.DOUBLE
    return Action.HIT if before < hand.points <= 21 else Action.STAND


def surprises(puzzle: Puzzle) -> Iterator[int]:
    """The places in the puzzle's line where the greedy player would make another move.

    A card that several hands pass up, one after another, is only one surprise.
    """
    game, passed_up = puzzle.after(), None
    for place, move in enumerate(puzzle.line):
        if move is not greedy_move(game):
            if move is not Action.STAND or passed_up != len(game.stock):
                yield place
            passed_up = len(game.stock)
        game.apply(move)
