"""The last games played, stored apart from the profile so that saving a move never has to write them."""

import json
import zlib
from collections.abc import Callable

from game.profile.codec import decode, encode, to_text
from game.profile.document import Document
from game.profile.profile import HISTORY_LENGTH, PastGame, Profile
from game.profile.savefile import FORMAT_KEY, current_format, migrated, parse_stored, read_past_games
from game.profile.storage import Storage


class History:
    """Games are held as their lines of JSON, oldest first, and are decoded only to be shown."""

    def __init__(self, storage: Storage, on_damage: Callable[[bool], None]) -> None:
        self.document = Document(storage, "history", _lines_of, on_damage)
        self._lines: list[str] | None = None
        self._decoded: dict[str, PastGame] = {}

    def load(self) -> None:
        if self._lines is None or self.document.changed():
            self._lines = self.document.load() or []

    def games(self, profile: Profile) -> list[PastGame]:
        """Those last loaded, then the profile's unfiled ones."""
        known = self._decoded
        self._decoded = {line: known.get(line) or decode(PastGame, json.loads(line)) for line in self._joined(profile)}
        return list(self._decoded.values())

    def file(self, profile: Profile) -> None:
        """Store the profile's unfiled games. Doing it twice is the same as doing it once."""
        self.load()
        lines = self._joined(profile)
        self.document.write(_text_of(lines))
        self._lines = lines

    def _joined(self, profile: Profile) -> list[str]:
        stored = [] if profile.unfiled_is_all else self._lines or []
        newest_first = [*stored, *map(_line_of, profile.unfiled)][::-1]
        return list(dict.fromkeys(newest_first))[:HISTORY_LENGTH][::-1]


def _line_of(game: PastGame) -> str:
    return to_text(encode(game))


def _text_of(lines: list[str]) -> str:
    body = ",\n".join(lines)
    check = zlib.crc32(body.encode("ascii", "replace"))
    return f'{{"{FORMAT_KEY}":{current_format()},"check":{check},"history":[\n{body}\n]}}\n'


def _lines_of(text: str) -> list[str]:
    """A text that is just as it was written needs no parsing. Any other has each of its games replayed."""
    lines = [line.removesuffix(",") for line in text.split("\n")[1:-2] if line]
    if text == _text_of(lines):
        return lines
    return [_line_of(game) for game in read_past_games(migrated(parse_stored(text)).get("history"))]
