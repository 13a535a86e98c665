"""A solitaire deal's par, which the coach makes blind, its best, the most that anyone could make, and hints."""

from collections.abc import Sequence
from typing import NamedTuple

from burncard.engine.errors import BadInputError
from burncard.engine.game import Record, Solitaire
from burncard.engine.money import Tenths
from burncard.engine.moves import Action, Decision, Move
from burncard.engine.rules import GameKind, Rules
from burncard.jobs import Job, at_progress, between, watched
from burncard.solver.puzzle import Puzzle
from burncard.solver.round_map import Budget
from burncard.solver.search import SURVEY_SHARE, Search, Survey
from burncard.strategy.chart import chart_move
from burncard.strategy.odds.deep_shoe import endings_for
from burncard.strategy.odds.prices import TIE, price

POSITIONS_FOR_ONE_DECK = 130_000
POSITIONS_FOR_MORE_DECKS = 100_000
STEPS_FOR_PAR = 6_000
_STEPS_PER_COLUMN = 500  # charged whether or not the column is known already, so that no cache changes a par


class BlindPlayer:
    """The player who makes par, by taking the coach's best move every time.

    Once its allowance of steps is used, it prices moves as if no draw changed the odds, which is nearly as good.
    """

    def __init__(self) -> None:
        self.exact = True
        self._steps = 0
        self._columns: set[int] = set()

    def move(self, decision: Decision) -> Job[Action]:
        if self._steps + _STEPS_PER_COLUMN * len(self._columns) >= STEPS_FOR_PAR:
            self.exact = False
            rough = decision._replace(drawable=0, following=decision.unseen)
            return (yield from price(rough)).best
        yield from endings_for(decision.up.value, decision.rules.hit_soft_17)  # cached, so it must not be counted
        prices = yield from watched(price(decision), self._count_step)
        tied = [move for move, value in prices.values.items() if prices.values[prices.best] - value <= TIE]
        if len(tied) == 1:
            return prices.best
        self._columns.add(decision.up.value)
        by_chart = yield from chart_move(decision)
        return by_chart if by_chart in tied else prices.best

    def _count_step(self, progress: float | None) -> None:
        self._steps += 1


def positions_for(rules: Rules) -> int:
    return POSITIONS_FOR_ONE_DECK if rules.decks == 1 else POSITIONS_FOR_MORE_DECKS


class Line(NamedTuple):
    score: Tenths
    moves: tuple[Move, ...]
    exact: bool = True  # False if the work was cut short: a best is then at least this, and a par about this


def par(record: Record) -> Job[Line]:
    """Exact play, move by move, with no sight of hidden cards. The record's moves are ignored."""
    game = _opening(record)
    top, player = game.above_burn, BlindPlayer()
    while not game.finished:
        progress = 1 - game.above_burn / top
        decision = game.decision()
        game.apply((yield from at_progress(progress, player.move(decision))) if decision else Action.DEAL)
        yield progress
    return Line(game.net, tuple(game.moves), player.exact)


def best(record: Record, positions: int | None = None) -> Job[Line]:
    """The highest score with every card known, looking at about so many positions at most."""
    game = _opening(record)
    budget = Budget(positions_for(record.rules) if positions is None else positions)
    survey = Survey(game, budget)
    yield from survey.make()
    search = Search(survey, budget)
    yield from search.run(game)
    return Line(Tenths(search.score), search.moves, exact=not budget.cut_short)


def solve(record: Record, positions: int | None = None) -> Job[tuple[Line, Line]]:
    """Par and best. A search cut short below par gives par's line."""
    blind = yield from between(0, 0.5, par(record))
    sighted = yield from between(0.5, 1, best(record, positions))
    return blind, sighted if sighted.score >= blind.score else blind._replace(exact=False)


def _opening(record: Record) -> Solitaire:
    if record.game is not GameKind.SOLITAIRE:
        raise BadInputError("only a solitaire deal has a par and a best score, and this record is a casino shoe")
    game = Solitaire(record)
    game.narrated = False
    return game


class Hint(NamedTuple):
    place: int  # how many of the moves were right, `deal` included; all of them, if none is wrong yet
    move: Move  # a right move to make there
    proven: bool = True  # False if a whole deal's search was cut short, so that the player's move might do too


def hint(puzzle: Puzzle, moves: Sequence[Move]) -> Job[Hint | None]:
    """The first move after which the target is out of reach, or else the next right one. None once it is solved.

    It takes one step, except for a whole deal, where a move off the known line may be on another that is as good.
    """
    if puzzle.is_solved(puzzle.after(moves)):
        return None
    line = puzzle.line
    place = _shared(line, moves)
    if puzzle.rounds is not None or place == len(moves):
        return Hint(place, line[place])
    opening, positions = _opening(puzzle.setup), positions_for(puzzle.setup.rules)
    surveying = Budget(positions)
    survey = Survey(opening, surveying)
    yield from survey.make()
    while place < len(moves):
        budget = Budget(round(positions * (1 - SURVEY_SHARE)))
        search = Search(survey, budget, start=moves[: place + 1])
        search.score, search.moves = puzzle.target - 1, line
        for progress in search.run(opening):
            if search.score >= puzzle.target:
                break
            yield progress
        if search.score < puzzle.target:
            return Hint(place, line[place], proven=not (budget.cut_short or surveying.cut_short))
        line = search.moves
        place = _shared(line, moves)
    return Hint(place, line[place])


def _shared(line: Sequence[Move], moves: Sequence[Move]) -> int:
    """How many moves the two have in common from the start."""
    return next((place for place, move in enumerate(moves) if move != line[place]), len(moves))
