"""Parsing a JSON file as editors save it, within stated limits."""

import json
import math
import re
from typing import NoReturn

from game.engine.errors import BadInputError
from game.engine.reading_values import MAX_DIGITS, one_line, shown

MAX_FILE_BYTES = 5_000_000
MAX_NESTING = 32

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def parse_json(content: bytes | str) -> object:
    if len(content) > MAX_FILE_BYTES:
        raise BadInputError(f"the file is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    text = (content if isinstance(content, str) else _decoded(content)).lstrip("\ufeff")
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


def _decoded(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8" or b"\0" in content:
            raise BadInputError("the file is not text in UTF-8 or UTF-16") from None
    # Windows' old encoding. Only notes can hold its letters: a wrong guess cannot change a game.
    return content.decode("cp1252", errors="replace")


def _check_nesting(text: str) -> None:
    """Before parsing, since the parser recurses and a browser's stack is shallow."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > MAX_NESTING:
            raise BadInputError(f"the file is nested deeper than the limit of {MAX_NESTING} levels")
        if depth < 0:
            return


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
