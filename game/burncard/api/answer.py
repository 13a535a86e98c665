"""What every function returns."""

from dataclasses import dataclass, fields
from typing import Any


@dataclass(frozen=True)
class Answer:
    """Its fields are the command's JSON keys, with `from_` for `from`.

    A field that the repr leaves out is one of the game's own objects, for the command's table, and is no key.
    """

    def to_json(self) -> dict[str, Any]:
        """The object that the command prints with --json."""
        return {each.name.removesuffix("_"): _plain(getattr(self, each.name)) for each in fields(self) if each.repr}


def _plain(value: object) -> object:
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return value.to_json() if isinstance(value, Answer) else value
