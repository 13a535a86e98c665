"""The forms in which a table or a record may be given."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from burncard.engine.errors import IllegalMoveError
from burncard.engine.game import RefusedMoveError
from burncard.engine.record import Record
from burncard.engine.replay import replay
from burncard.engine.rules import DEFAULT_PRESET, GameKind, Rules
from burncard.notation import tables as table_shorthand
from burncard.notation.files import MAX_FILE_BYTES, parse_json, refuse_other_files
from burncard.notation.records import read_record, read_rules
from burncard.presentation.refusals import why_not

Table: TypeAlias = str | Mapping[str, object] | Rules | None
"""A table's name or shorthand, or rules as a record has them. None is the game's default."""

RecordSource: TypeAlias = str | os.PathLike[str] | bytes | Mapping[str, object] | Record
"""A file's path, its bytes, or its JSON object."""


def rules_of(table: Table, game: GameKind = GameKind.CASINO) -> Rules:
    return table if isinstance(table, Rules) else read_rules({} if table is None else table, DEFAULT_PRESET[game])


def shorthand(rules: Table) -> str:
    """A table as players write it.

    >>> shorthand({"preset": "strip", "decks": 8, "blackjack_pays": "6:5"})
    '8D S17 6:5 DAS LS'
    """
    return table_shorthand.shorthand(rules_of(rules))


def record_of(source: RecordSource) -> Record:
    """The record, checked by playing it."""
    record = _read(source)
    try:
        replay(record)
    except RefusedMoveError as error:
        raise IllegalMoveError(error.explained(why_not(error.game, error.move))) from None
    return record


def _read(source: RecordSource) -> Record:
    if isinstance(source, Record):
        return source
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as file:
            source = file.read(MAX_FILE_BYTES + 1)
    data = parse_json(source) if isinstance(source, bytes) else source
    refuse_other_files(data)
    return read_record(data)
