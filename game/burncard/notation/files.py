"""Telling the game's own files apart, so that one given to the wrong reader is named."""

from enum import StrEnum

from burncard.engine.errors import BadInputError
from burncard.notation.values import read_object

SAVE_KEY = "burncard_save"

_ANSWER_KEYS = {"rounds", "decisions", "best", "house_edge_percent", "games", "indices", "ramp"}


class FileKind(StrEnum):
    RECORD = "record"
    SAVE = "save"
    HISTORY = "history"
    ANSWER = "answer"  # what a command printed with --json


_DESCRIPTIONS = {
    FileKind.SAVE: 'this is a whole save, not one game: "burncard export --game 1 FILE" writes a game’s record',
    FileKind.HISTORY: "this is the history file, which is only part of a save: export the save, or one game, instead",
    FileKind.ANSWER: "this is what a command printed with --json, not a record or a save",
}


def kind_of(data: object) -> FileKind | None:
    keys = set(read_object(data, "the file")) if isinstance(data, dict) else set()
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
    kind = kind_of(data)
    if kind in _DESCRIPTIONS and kind not in wanted:
        raise BadInputError(_DESCRIPTIONS[kind])
    return kind
