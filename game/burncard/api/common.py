"""What the functions share: the forms in which a table or a file may be given, answers, and waiting for a job."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from html import escape
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from burncard.engine.errors import BadInputError
from burncard.engine.rules import DEFAULT_PRESET, GameKind, Rules
from burncard.jobs import Job, finish, watched
from burncard.notation import tables as table_shorthand
from burncard.notation.files import MAX_FILE_BYTES
from burncard.notation.tables import read_rules
from burncard.notation.values import one_line

RulesSource: TypeAlias = str | Mapping[str, object] | Rules | None
"""A table's name or shorthand, or rules as a record has them. None is the game's default."""

File: TypeAlias = str | os.PathLike[str] | bytes
"""A file's path or its bytes."""

Number: TypeAlias = float | str
"""A number, or one as it is typed."""

T = TypeVar("T")


def rules_of(table: RulesSource, game: GameKind = GameKind.CASINO) -> Rules:
    return table if isinstance(table, Rules) else read_rules({} if table is None else table, DEFAULT_PRESET[game])


def shorthand(rules: RulesSource) -> str:
    """A table as players write it.

    >>> shorthand({"preset": "strip", "decks": 8, "blackjack_pays": "6:5"})
    '8D S17 6:5 DAS LS'
    """
    return table_shorthand.shorthand(rules_of(rules))


def file_content(file: File, limit: int = MAX_FILE_BYTES) -> bytes:
    """Reading stops just past the limit, which whatever parses the file then reports."""
    if isinstance(file, bytes):
        return file
    if not isinstance(file, str | os.PathLike) or "\0" in str(file):
        raise BadInputError(f"a file is given as its path or its bytes, not {one_line(repr(file))}")
    with Path(file).open("rb") as opened:
        return opened.read(limit + 1)


def finish_with_bar(job: Job[T], title: str, progress: bool = True) -> T:
    """The bar shows on standard error, only on a terminal and only once the job has proved slow."""
    if not progress:
        return finish(job)
    from tqdm import tqdm  # noqa: PLC0415 (slow to import, and most commands have no need of it)

    with tqdm(total=100, desc=title, bar_format="{l_bar}{bar}|", delay=0.5, leave=False, disable=None) as bar:
        return finish(watched(job, lambda done: done and bar.update(int(100 * done) - bar.n)))


@dataclass(frozen=True)
class Answer:
    """A function's answer. Its fields are the command's JSON keys, with `from_` for `from`.

    A field that the repr leaves out is one of the game's own objects, for the command's table, and is no key.
    """

    def to_json(self) -> dict[str, Any]:
        """The object that the command prints with --json."""
        return {each.name.removesuffix("_"): _plain(getattr(self, each.name)) for each in fields(self) if each.repr}

    def _repr_html_(self) -> str:
        """A table for each list of objects, and then one of all the other keys and their values."""
        tables, others = [], []
        for key, value in self._shown().items():
            if isinstance(value, list) and value and all(isinstance(row, dict) for row in value):
                tables.append(_html_table(key, value[0], (row.values() for row in value)))
            else:
                others.append((key, value))
        # The classes keep a notebook from reading text between dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(tables)}{_html_table("", (), others)}</div>'

    def _shown(self) -> dict[str, Any]:
        """What a notebook shows: the JSON, with a table's rules as players write them."""
        data = self.to_json()
        return data | {"rules": shorthand(data["rules"])} if isinstance(data.get("rules"), dict) else data


def _plain(value: object) -> object:
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return value.to_json() if isinstance(value, Answer) else value


def _html_table(caption: str, headings: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    head, body = _html_row(headings, "th"), "".join(_html_row(row, "td") for row in rows)
    return f"<table><caption>{escape(caption)}</caption><thead>{head}</thead><tbody>{body}</tbody></table>"


def _html_row(values: Iterable[object], tag: str) -> str:
    cells = "".join(f"<{tag}>{escape(_cell_text(value))}</{tag}>" for value in values)
    return cells and f"<tr>{cells}</tr>"


def _cell_text(value: object) -> str:
    match value:
        case float():
            return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
        case dict():
            return ", ".join(f"{key}: {_cell_text(each)}" for key, each in value.items())
        case list():
            return ("; " if value and isinstance(value[0], dict) else " ").join(map(_cell_text, value))
    return "" if value is None else str(value)
