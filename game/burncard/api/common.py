"""What the functions share: the forms in which a table or a record may be given, answers, and waiting for a job."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from burncard.api.notebook import as_tables
from burncard.engine.errors import IllegalMoveError
from burncard.engine.game import Game, Record, RefusedMoveError, replay
from burncard.engine.rules import DEFAULT_PRESET, GameKind, Rules
from burncard.jobs import Job, finish, watched
from burncard.notation import tables as table_shorthand
from burncard.notation.files import MAX_FILE_BYTES, parse_json, refuse_other_files
from burncard.notation.records import read_record, read_rules
from burncard.presentation.rule_words import why_not

RulesSource: TypeAlias = str | Mapping[str, object] | Rules | None
"""A table's name or shorthand, or rules as a record has them. None is the game's default."""

RecordSource: TypeAlias = str | os.PathLike[str] | bytes | Mapping[str, object] | Record
"""A file's path, its bytes, or its JSON object."""


def rules_of(table: RulesSource, game: GameKind = GameKind.CASINO) -> Rules:
    return table if isinstance(table, Rules) else read_rules({} if table is None else table, DEFAULT_PRESET[game])


def shorthand(rules: RulesSource) -> str:
    """A table as players write it.

    >>> shorthand({"preset": "strip", "decks": 8, "blackjack_pays": "6:5"})
    '8D S17 6:5 DAS LS'
    """
    return table_shorthand.shorthand(rules_of(rules))


def game_of(source: RecordSource) -> Game:
    """The record's game after its last move."""
    try:
        return replay(record_of(source))
    except RefusedMoveError as error:
        raise IllegalMoveError(error.explained(why_not(error.game, error.move))) from None


def file_content(source: str | os.PathLike[str] | bytes) -> bytes:
    """Reading stops just past the limit, which whatever parses the file then reports."""
    if isinstance(source, bytes):
        return source
    with Path(source).open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def record_of(source: RecordSource) -> Record:
    if isinstance(source, Record):
        return source
    data = parse_json(file_content(source)) if isinstance(source, str | os.PathLike | bytes) else source
    refuse_other_files(data)
    return read_record(data)


@dataclass(frozen=True)
class Answer:
    """A function's answer. Its fields are the command's JSON keys, with `from_` for `from`.

    A field that the repr leaves out is one of the game's own objects, for the command's table, and is no key.
    """

    def to_json(self) -> dict[str, Any]:
        """The object that the command prints with --json."""
        return {each.name.removesuffix("_"): _plain(getattr(self, each.name)) for each in fields(self) if each.repr}

    def _repr_html_(self) -> str:
        return as_tables(self._shown())

    def _shown(self) -> dict[str, Any]:
        """What a notebook shows: the JSON, with a table's rules as players write them."""
        data = self.to_json()
        return data | {"rules": shorthand(data["rules"])} if isinstance(data.get("rules"), dict) else data


def _plain(value: object) -> object:
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return value.to_json() if isinstance(value, Answer) else value


T = TypeVar("T")


def finish_with_bar(job: Job[T], title: str, progress: bool = True) -> T:
    """The bar shows on standard error, only on a terminal and only once the job has proved slow."""
    if not progress:
        return finish(job)
    from tqdm import tqdm  # noqa: PLC0415 (slow to import, and most commands have no need of it)

    with tqdm(total=100, desc=title, bar_format="{l_bar}{bar}|", delay=0.5, leave=False, disable=None) as bar:
        return finish(watched(job, lambda done: done and bar.update(int(100 * done) - bar.n)))
