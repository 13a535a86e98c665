"""The last games played, stored apart from the profile so that saving a move never has to write them."""

import zlib
from collections.abc import Callable

from burncard.notation.values import read_object
from burncard.profile.codec import decode, encode, to_text
from burncard.profile.document import Document
from burncard.profile.migrations import FORMAT, FORMAT_KEY, migrated
from burncard.profile.profile import HISTORY_LENGTH, PastGame, Profile
from burncard.profile.savefile import parse_stored, read_past_games
from burncard.profile.storage import Storage


class History:
    """Games are held encoded, oldest first, and are decoded only to be shown."""

    def __init__(self, storage: Storage, on_damage: Callable[[bool], None]) -> None:
        self.document = Document(storage, "history", _read_games, on_damage)
        self._stored: list[object] | None = None
        self._decoded: dict[str, PastGame] = {}

    def load(self) -> None:
        if self._stored is None or self.document.changed():
            self._stored = self.document.load() or []

    def games(self, profile: Profile) -> list[PastGame]:
        """Those last loaded, then the profile's unfiled ones."""
        known, games = self._decoded, {to_text(game): game for game in self._joined(profile)}
        self._decoded = {text: known.get(text) or decode(PastGame, game) for text, game in games.items()}
        return list(self._decoded.values())

    def file(self, profile: Profile) -> None:
        """Store the profile's unfiled games. Doing it twice is the same as doing it once."""
        self.load()
        games = self._joined(profile)
        self.document.write(to_text(_document_of(games)))
        self._stored = games

    def _joined(self, profile: Profile) -> list[object]:
        games = [] if profile.unfiled_is_all else self._stored or []
        for new in encode(profile.unfiled):
            games = [*(game for game in games if game != new), new]
        return games[-HISTORY_LENGTH:]


def _document_of(games: list[object]) -> dict[str, object]:
    return {FORMAT_KEY: FORMAT, "check": zlib.crc32(to_text(games).encode()), "history": games}


def _read_games(text: str) -> list[object]:
    """A history that is just as it was written is trusted. Any other has each of its games replayed."""
    document = read_object(parse_stored(text), "a save")
    if isinstance(games := document.get("history"), list) and document == _document_of(games):
        return games
    return list(encode(read_past_games(migrated(document).get("history"))))
