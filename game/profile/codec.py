"""Frozen dataclasses to JSON and back. Their annotations are the schema, and reading checks every value against it.

`Annotated[int, range(101)]` or `Annotated[str, ("a", "b")]` names the values allowed.
"""

import contextlib
import difflib
import json
import re
from collections.abc import Collection
from dataclasses import MISSING, fields, is_dataclass
from datetime import date
from enum import StrEnum
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from game.engine.errors import BadInputError
from game.engine.moves import MAX_BET, Bet
from game.engine.reading import read_rules
from game.engine.record import Record
from game.engine.rules import Rules
from game.profile.shorthand import from_shorthand, to_shorthand

T = TypeVar("T")

MAX_NUMBER = 10**15
MAX_ITEMS = 1000
MAX_NAME = 64
_WHOLE_NUMBER = re.compile(r"\s*[-+]?[0-9]{1,18}\s*")


def to_text(data: object) -> str:
    """Compact, and ASCII only."""
    return json.dumps(data, separators=(",", ":"))


def encode(value: Any) -> Any:
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, Record):
        return to_shorthand(value)
    if isinstance(value, Rules):
        return value.to_json()
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, tuple):
        return [item if type(item) is int else encode(item) for item in value]
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in fields(value)}
    return value


def decode(kind: type[T], data: object, where: str = "") -> T:
    """Raises BadInputError, naming the place of the first value that does not fit."""
    value: T = _decode(kind, data, where)
    return value


def keyed(data: object, where: str) -> dict[str, object]:
    """An object with its keys tidied of case and stray spaces."""
    if not isinstance(data, dict):
        raise _misfit(where, "an object in { }")
    return {key.strip().lower(): value for key, value in data.items()}


def _decode(kind: Any, data: object, where: str) -> Any:
    if kind is int:
        return _whole_number(data, where)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _among(arguments[1], _decode(arguments[0], data, where), where)
    if origin in (Union, UnionType):  # only ever "X | None"
        return None if data is None else _decode(arguments[0], data, where)
    if origin in (tuple, frozenset):
        if not isinstance(data, list) or len(data) > MAX_ITEMS:
            raise _misfit(where, f"a list of at most {MAX_ITEMS:,} items")
        return origin(_decode(arguments[0], item, f"{where}[{place}]") for place, item in enumerate(data))
    if kind in _READERS:
        return _READERS[kind](data, where)
    if issubclass(kind, StrEnum):
        return kind(_among(tuple(kind), _name(data, where), where))
    return _dataclass(kind, keyed(data, where), where)


def _dataclass(kind: Any, data: dict[str, object], where: str) -> Any:
    prefix = f"{where}." if where else ""
    absent = [field.name for field in fields(kind) if field.name not in data]
    for key in sorted(data.keys() - kind.__dataclass_fields__.keys()):
        if nearest := difflib.get_close_matches(key[:MAX_NAME], absent, 1, 0.7):
            raise BadInputError(f"{prefix}{key[:MAX_NAME]!a} is not a key; did you mean {nearest[0]}?")
    values = {}
    for field in fields(kind):
        if field.name in data:
            values[field.name] = _decode(field.type, data[field.name], prefix + field.name)
        elif field.default is MISSING and field.default_factory is MISSING:
            raise BadInputError(f"{prefix}{field.name} is missing")
    return kind(**values)


def _among(allowed: Collection[Any], value: int | str, where: str) -> int | str:
    if isinstance(value, str):
        value = value.strip().lower()
    if value in allowed:
        return value
    if isinstance(allowed, range):
        raise _misfit(where, f"from {allowed[0]:,} to {allowed[-1]:,}")
    raise _misfit(where, f"one of {', '.join(allowed)}")


def _whole_number(data: object, where: str) -> int:
    if (isinstance(data, str) and _WHOLE_NUMBER.fullmatch(data)) or (isinstance(data, float) and data.is_integer()):
        data = int(data)
    if type(data) is not int or abs(data) >= MAX_NUMBER:
        raise _misfit(where, "a whole number of at most 15 digits")
    return data


def _truth(data: object, where: str) -> bool:
    if isinstance(data, str):
        data = {"true": True, "false": False}.get(data.strip().lower())
    if not isinstance(data, bool):
        raise _misfit(where, "true or false")
    return data


def _name(data: object, where: str) -> str:
    if not isinstance(data, str) or len(data) > MAX_NAME:
        raise _misfit(where, f"a text of at most {MAX_NAME} characters")
    return data


def _day(data: object, where: str) -> date:
    if isinstance(data, str):
        with contextlib.suppress(ValueError):
            return date.fromisoformat(data.strip())
    raise _misfit(where, "a date such as 2026-12-25")


def _bet(data: object, where: str) -> Bet:
    chips = _decode(tuple[Annotated[int, range(MAX_BET + 1)], ...], data, where)
    if len(chips) != len(Bet()):
        raise _misfit(where, "three numbers of chips")
    return Bet(*chips)


def _rules(data: object, where: str) -> Rules:
    try:
        return read_rules(data, "classic")
    except BadInputError as error:
        raise BadInputError(f"{where}: {error}") from None


def _record(data: object, where: str) -> Record:
    keys = keyed(data, where)
    try:
        return from_shorthand(keys)
    except BadInputError as error:
        raise BadInputError(f"{where}: {error}") from None


def _misfit(where: str, wanted: str) -> BadInputError:
    return BadInputError(f"{where} must be {wanted}")


_READERS = {bool: _truth, str: _name, date: _day, Bet: _bet, Rules: _rules, Record: _record}
