"""A puzzle: the first rounds of a solitaire deal, or all of it, played with the coming cards face up.

A phone must weigh dozens of deals to find one puzzle, and the engine is too slow for that. So `all_lines` plays the
`european` rules, which never change, on the cards' values alone. The tests hold it to the engine.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from burncard.engine.game import Record, Solitaire
from burncard.engine.money import NOTHING, Tenths
from burncard.engine.moves import DOUBLE, HIT, SPLIT, STAND, Action, Move
from burncard.engine.results import HAND_STAKE
from burncard.engine.rules import PRESETS, GameKind
from burncard.jobs import Job

PUZZLE_RULES = PRESETS["european"]
ROUNDS = (1, 2)
_BLACKJACK, _BUST = 22, 0  # as strengths, beside the totals from 4 to 21
_LINES_PER_STEP = 64

_Way = tuple[tuple[Action, ...], int, tuple[tuple[int, Tenths], ...]]
"""A way to play some hands: its moves, the place of the next card after it, and each hand's strength and stake."""


class Lines(NamedTuple):
    """All the lines from the start of a round, summed up."""

    total: int  # how many there are
    best_net: Tenths
    best_line: tuple[Action, ...]
    ties: int  # how many reach the best net
    most_cards: int  # that any draws, counted from the top of the deck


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


def all_lines(values: Sequence[int], rounds: int, limit: int | None = None) -> Job[Lines | None]:
    """Play every line through these cards. None if there are more than `limit`, or if one runs out of cards."""
    known: dict[tuple[int, int], Lines] = {}

    def from_place(start: int, rounds: int, room: float) -> Job[Lines | None]:
        total = ties = most_cards = 0
        best_net = NOTHING
        best_line: tuple[Action, ...] = ()
        for number, (moves, end, net) in enumerate(_round(values, start)):
            if not number % _LINES_PER_STEP:
                yield None
            rest = known.get((end, rounds - 1))
            if rest is None:
                last = Lines(1, NOTHING, (), 1, end)
                rest = last if rounds == 1 else (yield from from_place(end, rounds - 1, room - total))
                if rest is None:
                    return None
                known[end, rounds - 1] = rest
            total, most_cards = total + rest.total, max(most_cards, rest.most_cards)
            if total > room:
                return None
            if not ties or net + rest.best_net > best_net:
                best_net, best_line, ties = net + rest.best_net, (Action.DEAL, *moves, *rest.best_line), rest.ties
            elif net + rest.best_net == best_net:
                ties += rest.ties
        return Lines(total, best_net, best_line, ties, most_cards)

    try:
        return (yield from from_place(0, rounds, float("inf") if limit is None else limit))
    except IndexError:  # the line would draw cards that the first round put back, which no row of coming cards shows
        return None


def _round(values: Sequence[int], start: int) -> Iterator[tuple[tuple[Action, ...], int, Tenths]]:
    """Each line of the round that is dealt from `start`: its moves, the place after its last card, and its net."""
    up = values[start + 3]
    box_ways = cache(lambda box, place: _ways(values, place, values[start + box], values[start + 4 + box]))
    dealer_from = cache(lambda place: _dealer(values, place, up))
    for moves_1, place_1, hands_1 in box_ways(0, start + 7):
        for moves_2, place_2, hands_2 in box_ways(1, place_1):
            for moves_3, place, hands_3 in box_ways(2, place_2):
                net, end = NOTHING, place
                for strength, stake in hands_1 + hands_2 + hands_3:
                    if strength == _BUST:
                        net -= stake
                        continue
                    dealer, drawn_out = dealer_from(place)
                    end = max(end, place + 1) if strength == _BLACKJACK else drawn_out
                    if strength > dealer:
                        net += stake * 3 // 2 if strength == _BLACKJACK else stake
                    elif strength < dealer:
                        net -= stake
                yield moves_1 + moves_2 + moves_3, end, net


def _ways(values: Sequence[int], place: int, first: int, second: int, was_split: bool = False) -> list[_Way]:
    """The ways to play a hand of two cards, with the next card at `place`."""
    hard, has_ace = first + second, 1 in (first, second)
    points = _points(hard, has_ace)
    if points == 21 or (was_split and first == 1):
        return [((), place, ((points if was_split else _BLACKJACK, HAND_STAKE),))]
    ways: list[_Way] = []
    if first == second and not was_split:
        ways += [
            ((SPLIT, *moves, *more_moves), end, hands + more_hands)
            for moves, middle, hands in _ways(values, place + 1, first, values[place], was_split=True)
            for more_moves, end, more_hands in _ways(values, middle + 1, first, values[middle], was_split=True)
        ]
    if 9 <= points <= 11:
        ways.append(((DOUBLE,), place + 1, ((_points(hard + values[place], values[place] == 1), 2 * HAND_STAKE),)))
    hits: tuple[Action, ...] = ()
    while points < 21:
        ways.append(((*hits, STAND), place, ((points, HAND_STAKE),)))
        hard, has_ace, hits = hard + values[place], has_ace or values[place] == 1, (*hits, HIT)
        points, place = _points(hard, has_ace), place + 1
    return [*ways, (hits, place, ((points if points == 21 else _BUST, HAND_STAKE),))]


def _dealer(values: Sequence[int], place: int, up: int) -> tuple[int, int]:
    """The dealer's strength after drawing out from `place`, and the place after that."""
    hard, has_ace, end = up, up == 1, place
    while (points := _points(hard, has_ace)) < 17:
        hard, has_ace, end = hard + values[end], has_ace or values[end] == 1, end + 1
    return _BUST if points > 21 else _BLACKJACK if points == 21 and end == place + 1 else points, end


def _points(hard: int, has_ace: bool) -> int:
    return hard + 10 if has_ace and hard <= 11 else hard
