"""Parsing a JSON file as editors save it, within stated limits."""

import json
import math
import re
from itertools import accumulate
from typing import NoReturn

from burncard.engine.errors import BadInputError
from burncard.notation.values import MAX_DIGITS, one_line, shown

MAX_FILE_BYTES = 5_000_000
MAX_NESTING = 32

_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


def parse_json(content: bytes | str) -> object:
    if len(content) > MAX_FILE_BYTES:
        raise BadInputError(f"the file is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    text = content if isinstance(content, str) else content.decode(json.detect_encoding(content), errors="replace")
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise BadInputError("the file is empty")
    _check_nesting(text)
    try:
        return json.loads(
            text, object_pairs_hook=_object, parse_int=_integer, parse_float=_fraction, parse_constant=_not_a_number
        )
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        if text[: error.pos].rstrip().endswith(",") and text.startswith(("]", "}"), error.pos):
            cause = "the comma before this has nothing after it"
        raise BadInputError(f"not valid JSON at line {error.lineno}, column {error.colno}: {cause}") from None


def _check_nesting(text: str) -> None:
    """Before parsing, since the parser recurses and a browser's stack is shallow."""
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if MAX_NESTING + 1 in accumulate(steps):
        raise BadInputError(f"the file is nested deeper than the limit of {MAX_NESTING} levels")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    entries: dict[str, object] = {}
    for key, value in pairs:
        if key in entries:
            raise BadInputError(f"the key {shown(key)} appears twice")
        entries[key] = value
    return entries


def _integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        _not_a_number(digits)
    return int(digits)


def _fraction(digits: str) -> float:
    if len(digits) > MAX_DIGITS or math.isinf(float(digits)):
        _not_a_number(digits)
    return float(digits)


def _not_a_number(text: str) -> NoReturn:
    raise BadInputError(f"{one_line(text)} is not a finite number of at most {MAX_DIGITS} characters")
