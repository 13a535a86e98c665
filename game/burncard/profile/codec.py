"""Frozen dataclasses to JSON and back. Their annotations are the schema, and reading checks every value against it.

`Annotated[int, range(101)]` or `Annotated[str, ("a", "b")]` names the values allowed; so does a compiled pattern.
A field that takes no part in comparisons is not saved.
"""

import contextlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import MISSING, fields, is_dataclass, replace
from datetime import date
from enum import StrEnum
from functools import lru_cache
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from burncard.counting.systems import CountingSystem, system_from_json, system_to_json
from burncard.engine.errors import BadInputError
from burncard.engine.game import Record
from burncard.engine.money import Chips
from burncard.engine.moves import BOXES, Action, Bet, Move
from burncard.engine.rules import TOP_LIMIT, Rules
from burncard.locale import _
from burncard.notation.links import rules_code, rules_from_code
from burncard.notation.records import read_bankroll, read_deal, read_record
from burncard.notation.tables import read_rules
from burncard.notation.values import nearest, read_choice, read_date, read_flag, read_object, read_whole, shown
from burncard.training.progress import Mistake

T = TypeVar("T")

MAX_NUMBER = 10**15 - 1
MAX_NAME = 64

_LETTERS = {
    Action.DEAL: " X",
    Action.INSURE: "I",
    Action.DECLINE: "N",
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}
_ACTIONS = {letter.strip(): action for action, letter in _LETTERS.items()}
_TOKEN = re.compile(r"[0-9]{1,6},[0-9]{1,6},[0-9]{1,6}|\S")
_OWN_KEYS = ("deal", "bankroll", "moves")
_MAX_LENGTH = 10_000  # the longest shoe takes under 3,000


def to_text(data: object) -> str:
    """Compact, and ASCII only."""
    return json.dumps(data, separators=(",", ":"), check_circular=False)


def encode(value: Any) -> Any:
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, Record):
        return to_shorthand(value)
    if isinstance(value, Rules):
        return value.to_json()
    if isinstance(value, CountingSystem):
        return system_to_json(value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, tuple):
        return [item if type(item) is int else encode(item) for item in value]
    if isinstance(value, Mistake) and value.rules:  # written out, their rules would be a third of every save
        return encode(replace(value, rules=None)) | {"rules": rules_code(value.rules)}
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in fields(value) if field.compare}
    return value


def decode(kind: type[T], data: object, where: str = "") -> T:
    """Raises BadInputError, naming the place of the first value that does not fit."""
    value: T = _decode(kind, data, where)
    return value


def _decode(kind: Any, data: object, where: str) -> Any:
    if kind in _READERS:
        return _READERS[kind](data, where)
    if kind in _OWN_NOTATIONS:
        with located(where):
            return _OWN_NOTATIONS[kind](data)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        allowed = arguments[1]
        if isinstance(allowed, range):
            return read_whole(data, where, allowed[0], allowed[-1])
        if not isinstance(allowed, re.Pattern):
            return read_choice(data, allowed, where)
        if isinstance(data, str) and allowed.fullmatch(data):
            return data
        message = _("{where} must be a text of the form {form}, not {given}")
        raise BadInputError(message.format(where=where, form=allowed.pattern, given=shown(data)))
    if origin in (Union, UnionType):  # only ever "X | None"
        return None if data is None else _decode(arguments[0], data, where)
    if origin in (tuple, frozenset):
        items = enumerate(read_list(data, where))
        return origin(_decode(arguments[0], item, f"{where}[{place}]") for place, item in items)
    if issubclass(kind, StrEnum):
        return read_choice(data, kind, where)
    return _dataclass(kind, read_object(data, where), f"{where}." if where else "")


def _dataclass(kind: Any, entries: dict[str, object], prefix: str) -> Any:
    """An absent key takes its default. An unknown one is ignored, unless it looks like a slip for an absent one."""
    saved = [field for field in fields(kind) if field.compare]
    absent = [field for field in saved if field.name not in entries]
    if absent:
        refuse_slips(entries.keys() - kind.__dataclass_fields__.keys(), [field.name for field in absent], prefix)
    for field in absent:
        if field.default is MISSING and field.default_factory is MISSING:
            raise BadInputError(_("{where} is missing").format(where=prefix + field.name))
    present = [field for field in saved if field.name in entries]
    return kind(**{field.name: _decode(field.type, entries[field.name], prefix + field.name) for field in present})


def refuse_slips(keys: Iterable[str], absent: list[str], prefix: str = "") -> None:
    for key in sorted(keys):
        if meant := nearest(key, absent, cutoff=0.75):
            message = _('unknown key {key}: did you mean "{meant}"?')
            raise BadInputError(message.format(key=shown(prefix + key), meant=meant))


def read_list(data: object, where: str) -> list[object]:
    if not isinstance(data, list):
        raise BadInputError(_("{where} must be a list").format(where=where))
    return data


def _whole(data: object, where: str) -> int:
    if type(data) is int and abs(data) <= MAX_NUMBER:  # most of every save
        return data
    return read_whole(data, where, -MAX_NUMBER, MAX_NUMBER)


def _name(data: object, where: str) -> str:
    if not isinstance(data, str) or len(data) > MAX_NAME:
        raise BadInputError(_("{where} must be a text of at most {n} characters").format(where=where, n=MAX_NAME))
    return data


def _bet(data: object, where: str) -> Bet:
    if not isinstance(data, list) or len(data) != len(BOXES):
        raise BadInputError(_("{where} must be a list of three numbers of chips").format(where=where))
    return Bet(*(Chips(read_whole(chips, where, 0, TOP_LIMIT)) for chips in data))


def _rules(data: object) -> Rules:
    return rules_from_code(data) if isinstance(data, str) and data.isdigit() else read_rules(data, "classic")


def to_shorthand(record: Record) -> dict[str, object]:
    """A record with its moves in one short text, so that a long history stays small.

    Each round is one word: its bets ("0,10,0") or "X" for a solitaire deal, then a letter for each decision.
    """
    words = [_LETTERS[move] if isinstance(move, Action) else f" {move[0]},{move[1]},{move[2]}" for move in record.moves]
    return replace(record, moves=()).to_json() | {"moves": "".join(words).lstrip()}


def from_shorthand(data: object) -> Record:
    """A plain record reads too."""
    entries = read_object(data, "a record")
    moves = entries.get("moves")
    if not isinstance(moves, str):
        return read_record(entries)
    if len(moves) > _MAX_LENGTH:
        raise BadInputError(_("moves is longer than the limit of {n:,} characters").format(n=_MAX_LENGTH))
    # Rules are most of the work of reading a history, and its games share them.
    shared = _shared_setup(json.dumps({key: value for key, value in entries.items() if key not in _OWN_KEYS}))
    return replace(
        shared,
        deal=read_deal(entries.get("deal", shared.deal)),
        bankroll=read_bankroll(entries["bankroll"]) if "bankroll" in entries else shared.bankroll,
        moves=tuple(map(_move, _TOKEN.findall(moves.upper()))),
    )


@lru_cache(maxsize=16)
def _shared_setup(text: str) -> Record:
    return read_record(json.loads(text))


@lru_cache(maxsize=256)
def _move(token: str) -> Move:
    if len(token) > 1:
        return Bet(*map(Chips, token.split(",")))
    if token not in _ACTIONS:
        raise BadInputError(_("{given} is not a move").format(given=shown(token)))
    return _ACTIONS[token]


@contextlib.contextmanager
def located(where: str) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{where}: {error}") from None


_READERS = {int: _whole, bool: read_flag, str: _name, date: read_date, Bet: _bet}
_OWN_NOTATIONS = {Rules: _rules, CountingSystem: system_from_json, Record: from_shorthand}
