"""Turning a record back into a game: the only way that one is restored."""

from collections.abc import Iterator

from burncard.engine.casino import Casino
from burncard.engine.game import Game
from burncard.engine.record import Record
from burncard.engine.rules import GameKind
from burncard.engine.solitaire import Solitaire


def start(record: Record) -> Game:
    """The record's game before its first move."""
    return Casino(record) if record.game is GameKind.CASINO else Solitaire(record)


def steps(record: Record) -> Iterator[Game]:
    """The same game object at its opening and then after each move; `events` holds what just happened."""
    game = start(record)
    yield game
    for move in record.moves:
        game.apply(move)
        yield game


def replay(record: Record) -> Game:
    *_, game = steps(record)
    return game
