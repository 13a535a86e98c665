"""Reading a JSON file as editors save it, within stated limits, and telling the game's own files apart."""

import json
import math
import re
from enum import StrEnum
from functools import partial
from itertools import accumulate

from burncard.engine.errors import BadInputError
from burncard.locale import N_, _
from burncard.notation.values import MAX_DIGITS, one_line, read_object, shown

MAX_FILE_BYTES = 5_000_000
MAX_SAVE_BYTES = 300_000_000
MAX_NESTING = 32
SAVE_KEY = "burncard_save"
METHOD_KEY = "burncard_method"

_ANSWER_KEYS = {"rounds", "decisions", "best", "house_edge_percent", "games", "indices", "ramp"}
_OPENING = re.compile(r"\s*[\[{]")
_NOT_TEXT = re.compile(r"[\0-\x08\x0e-\x1f\ufffd]")
_LAST_SCRAP = re.compile(r"[\w.+\\\0\ufffd-]*\s*")  # what is left of a value that the file's end cut through
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


def text_of(content: bytes | str, limit: int) -> str:
    """A file's text. `limit` is its greatest size in bytes."""
    if len(content) > limit:
        raise BadInputError(_("the file is larger than the limit of {size} MB").format(size=limit // 1_000_000))
    text = content if isinstance(content, str) else content.decode(json.detect_encoding(content), errors="replace")
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise BadInputError(_("the file is empty"))
    return text


def parse_json(content: bytes | str, limit: int = MAX_FILE_BYTES) -> object:
    """The value that a file holds."""
    text = text_of(content, limit)
    if _OPENING.match(text):
        _check_nesting(text)
    elif _NOT_TEXT.search(text[:1000]):
        raise BadInputError(_("this is a picture or some other file that is not text: choose a .json file instead"))
    whole, fraction = partial(_number, int), partial(_number, float)
    try:
        return json.loads(
            text, object_pairs_hook=_object, parse_int=whole, parse_float=fraction, parse_constant=fraction
        )
    except json.JSONDecodeError as error:
        message, start = _fault_in(text, error), shown(text.lstrip()[:12])
        raise BadInputError(message.format(line=error.lineno, column=error.colno, start=start)) from None


def _fault_in(text: str, error: json.JSONDecodeError) -> str:
    """The message for text that is not valid JSON, with slots for the line, the column and how the text starts."""
    before, after = text[: error.pos].rstrip(), text[error.pos :]
    if not _OPENING.match(text):
        return _("the file is not JSON: it begins with {start}, and a save or a record begins with a curly bracket")
    if error.msg.startswith("Unterminated") or (_LAST_SCRAP.fullmatch(after) and error.msg != "Extra data"):
        return _("the file ends too soon, at line {line}: it was cut off, or a closing quote or bracket is missing")
    if before.endswith(",") and after.startswith(("]", "}")):
        return _("not valid JSON at line {line}, column {column}: the comma before this has nothing after it")
    return _("not valid JSON at line {line}, column {column}: a quote, comma, colon or value is missing or misplaced")


def _check_nesting(text: str) -> None:
    """Runs before parsing, since the parser recurses and a browser's stack is shallow."""
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if MAX_NESTING + 1 in accumulate(steps):
        raise BadInputError(_("the file is nested deeper than the limit of {limit} levels").format(limit=MAX_NESTING))


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    entries: dict[str, object] = {}
    for key, value in pairs:
        if key in entries:
            raise BadInputError(_("the key {key} appears twice").format(key=shown(key)))
        entries[key] = value
    return entries


def _number(kind: type[float], text: str) -> float:
    if len(text) > MAX_DIGITS or not math.isfinite(number := kind(text)):
        message = _("{text} is not a finite number of at most {limit} characters")
        raise BadInputError(message.format(text=one_line(text), limit=MAX_DIGITS))
    return number


class FileKind(StrEnum):
    RECORD = "record"
    SAVE = "save"
    HISTORY = "history"
    METHOD = "method"
    ANSWER = "answer"  # what a command printed with --json


_DESCRIPTIONS = {
    FileKind.SAVE: N_('this is a whole save, not one game: "burncard export --game 1 FILE" writes a game’s record'),
    FileKind.HISTORY: N_("this is the history file, which is only part of a save: export the whole save instead"),
    FileKind.METHOD: N_(
        "this is a counting method: import it under Your method in the counting options, or give it to --method"
    ),
    FileKind.ANSWER: N_("this is what a command printed with --json, not a record or a save"),
}


def _kind_of(data: object) -> FileKind | None:
    keys = set(read_object(data, _("the file"))) if isinstance(data, dict) else set()
    if METHOD_KEY in keys:
        return FileKind.METHOD
    if "game" in keys:
        return FileKind.RECORD
    if keys & {"casino", "solitaire"}:
        return FileKind.SAVE
    if SAVE_KEY in keys:
        return FileKind.HISTORY if "history" in keys else FileKind.SAVE
    if keys & _ANSWER_KEYS:
        return FileKind.ANSWER
    return FileKind.RECORD if keys & {"moves", "rules", "deal"} else None


def refuse_other_files(data: object, *wanted: FileKind) -> FileKind | None:
    """The file's kind, unless it is plainly something else that the game writes."""
    kind = _kind_of(data)
    if kind in _DESCRIPTIONS and kind not in wanted:
        raise BadInputError(_(_DESCRIPTIONS[kind]))
    return kind
