"""Whole games: replaying a record, grading it, the par and best score of a solitaire deal, and puzzles."""

import datetime
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias, Unpack

from burncard.api.common import Answer, File, RulesSource, file_content, finish_with_bar, rules_of
from burncard.api.method import MoveOptions, method_of
from burncard.counting.method import MyCount
from burncard.engine.cards import new_deal_number
from burncard.engine.errors import BadInputError, IllegalMoveError
from burncard.engine.game import Game, Record, RefusedMoveError, Solitaire
from burncard.engine.game import replay as play_through
from burncard.engine.money import to_chips
from burncard.engine.results import HandResult, Pile, PileMark, Pose, RoundResult
from burncard.engine.rules import GameKind
from burncard.jobs import finish
from burncard.notation.files import parse_json, refuse_other_files
from burncard.notation.records import read_deal, read_record
from burncard.notation.values import read_choice, read_date, read_whole
from burncard.presentation.chapters import CHAPTER_TITLES
from burncard.presentation.rule_words import why_not
from burncard.solver import solving as solver
from burncard.solver.finding import daily_puzzle
from burncard.solver.ladder import chapter_of, ladder
from burncard.strategy.advice import BY_CHART, EXACT_PLAY, Standard
from burncard.strategy.review import Graded
from burncard.strategy.review import review as grade

RecordSource: TypeAlias = File | Mapping[str, object] | Record
"""A file's path, its bytes, or its JSON object."""

MAX_POSITIONS = 100_000_000
_STANDARDS = {each.value: each for each in Standard} | {"my count": Standard.COUNT, "indices": Standard.COUNT}


def _record_of(source: RecordSource) -> Record:
    if isinstance(source, Record):
        return source
    data = parse_json(file_content(source)) if isinstance(source, str | os.PathLike | bytes) else source
    refuse_other_files(data)
    return read_record(data)


def _game_of(source: RecordSource) -> Game:
    """The record's game after its last move."""
    try:
        return play_through(_record_of(source))
    except RefusedMoveError as error:
        raise IllegalMoveError(error.explained(why_not(error.game, error.move))) from None


@dataclass(frozen=True)
class PlayedHand(Answer):
    box: int
    cards: list[str]
    outcome: str
    net: float


@dataclass(frozen=True)
class PlayedRound(Answer):
    dealer: list[str]
    hands: list[PlayedHand]
    insurance: float
    net: float
    others: list[PlayedHand]  # other players' hands, in boxes that count up to -1; no part of `net`

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in super().to_json().items() if key != "others" or value}


@dataclass(frozen=True)
class Replay(Answer):
    rounds: list[PlayedRound]  # those that are settled
    net: float
    legal: list[str]  # the moves that may come next
    piles: dict[str, dict[str, int]] | None  # the solitaire's W and B
    game: Game = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in super().to_json().items() if value is not None}


def replay(record: RecordSource) -> Replay:
    """Play a record: a file's path, or its JSON object.

    >>> played = replay({"game": "casino", "cards": "TS 7D 9H TC", "moves": ["bet 10 0 0", "stand"]})
    >>> played.rounds[0].hands
    [PlayedHand(box=1, cards=['TS', '9H'], outcome='win', net=10)]
    """
    game = _game_of(record)
    piles = None
    if isinstance(game, Solitaire):
        piles = {pile.value: {pose.value: game.marks.count(PileMark(pile, pose)) for pose in Pose} for pile in Pile}
    return Replay(list(map(_round, game.results)), to_chips(game.net), list(map(str, game.legal())), piles, game)


def _round(result: RoundResult) -> PlayedRound:
    hands, others = list(map(_hand, result.hands)), list(map(_hand, result.others))
    return PlayedRound(list(map(str, result.dealer)), hands, to_chips(result.insurance), to_chips(result.net), others)


def _hand(hand: HandResult) -> PlayedHand:
    return PlayedHand(hand.box, list(map(str, hand.cards)), hand.outcome.value, to_chips(hand.net))


@dataclass(frozen=True)
class GradedMove(Answer):
    number: int  # its place among the record's moves, from 1
    round: int
    cards: list[str]
    up: str
    move: str
    best: str
    cost: float
    mistake: bool  # a broken index is one even where it cost nothing
    estimate: bool


@dataclass(frozen=True)
class Review(Answer):
    """In chips or points: net = expected + luck − mistakes."""

    standard: str
    net: float
    expected: float
    luck: float
    mistakes: float
    exact_extra: float  # what exact play was worth beyond the chart
    decisions: list[GradedMove]
    record: Record = field(repr=False)


def review(
    record: RecordSource, standard: str = "exact", *, progress: bool = False, **method: Unpack[MoveOptions]
) -> Review:
    """Grade a record against "exact" play, the "chart", or the "count": that of a counter's method.

    >>> graded = review({"game": "casino", "cards": "6S 6D 5H TC", "moves": ["bet 10 0 0", "stand"]}, "chart")
    >>> [(each.move, each.best) for each in graded.decisions]
    [('stand', 'double')]
    """
    chosen = _STANDARDS[read_choice(standard, _STANDARDS, "standard")]
    if chosen is not Standard.COUNT and (given := [name for name, value in method.items() if value is not None]):
        raise BadInputError(f"{given[0]} goes with the standard count, not {chosen}")
    my_count = MyCount(method_of(method, allowed=MoveOptions))
    judge = {Standard.COUNT: my_count, Standard.EXACT: EXACT_PLAY, Standard.CHART: BY_CHART}[chosen]
    record = _game_of(record).record
    found = finish_with_bar(grade(record, judge), "Grading", progress)
    net = int(found.net) if found.net.is_integer() else found.net
    decisions = list(map(_graded_move, found.decisions))
    return Review(chosen.value, net, found.expected, found.luck, found.mistakes, found.exact_extra, decisions, record)


def _graded_move(graded: Graded) -> GradedMove:
    return GradedMove(
        number=graded.move_index + 1,
        round=graded.round_index + 1,
        cards=list(map(str, graded.decision.cards)),
        up=str(graded.decision.up),
        move=graded.move.value,
        best=graded.best.value,
        cost=graded.cost,
        mistake=graded.mistake,
        estimate=graded.advice.estimate,
    )


@dataclass(frozen=True)
class Solution(Answer):
    deal: int
    par: float  # what exact play scores, with no sight of hidden cards
    best: float  # the top score if you knew every card
    exact: bool  # False if the search was cut short: the top score is then at least `best`
    par_exact: bool  # False if the cards were so stacked that exact play could only be estimated
    moves: list[str]
    par_moves: list[str]
    record: Record = field(repr=False)


def solve(
    record: RecordSource | None = None,
    *,
    deal: int | str | None = None,
    rules: RulesSource = None,
    positions: int | str | None = None,
    progress: bool = False,
) -> Solution:
    """The par and best score of a numbered deal, of a record (whose moves are ignored), or else of a new deal.

    >>> solve(deal=104).best
    160
    """
    if record is None:
        number = new_deal_number() if deal is None else read_deal(deal)
        record = Record(GameKind.SOLITAIRE, rules_of(rules, GameKind.SOLITAIRE), number)
    elif deal is not None or rules is not None:
        raise BadInputError("a record has its own rules and deal: leave those out")
    record = _record_of(record)
    limit = None if positions is None else read_whole(positions, "positions", 1, MAX_POSITIONS)
    par, best = finish_with_bar(solver.solve(record, limit), "Solving", progress)
    moves, par_moves = list(map(str, best.moves)), list(map(str, par.moves))
    return Solution(
        record.deal, to_chips(par.score), to_chips(best.score), best.exact, par.exact, moves, par_moves, record
    )


@dataclass(frozen=True)
class SolvedPuzzle(Answer):
    number: int | None  # on the ladder
    chapter: str | None
    date: str | None  # of a daily puzzle
    deal: int
    rounds: int
    target: float
    cards: list[str]  # all that any line can draw, the first to be dealt first
    moves: list[str]  # the one line that reaches the target
    record: Record = field(repr=False)


def puzzle(number: int | str | None = None, *, date: datetime.date | str | None = None) -> SolvedPuzzle:
    """A puzzle of the ladder, or that date's, or else today's.

    >>> puzzle(1).moves
    ['deal', 'hit', 'hit', 'hit']
    """
    if number is None:
        day = datetime.date.today() if date is None else read_date(date, "date")
        found, chapter, date = finish(daily_puzzle(day)), None, day.isoformat()
    elif date is None:
        number = read_whole(number, "the puzzle's number", 1, len(ladder()))
        found, chapter = ladder()[number], CHAPTER_TITLES[chapter_of(number).idea]
    else:
        raise BadInputError("give a puzzle's number or a date, not both")
    assert found.rounds
    cards = list(map(str, reversed(found.after().stock)))[: found.most_cards]
    target, moves = to_chips(found.target), list(map(str, found.line))
    return SolvedPuzzle(number, chapter, date, found.deal, found.rounds, target, cards, moves, found.setup)
