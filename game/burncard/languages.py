"""Which language the game speaks, and the wait for its sentences and letters to arrive."""

import contextlib

from burncard.host.base import Host
from burncard.locale import LANGUAGES, best_language, use_language
from burncard.profile.storage import StorageError
from burncard.ui.assets import LETTERS, add_fonts, fonts_wanted
from burncard.ui.sheet import forget_lettering

_KEY = "language"  # the device's own and no part of the save; web/page/language.js reads it too


class Languages:
    """A link's language comes first, then the one chosen in Options, then the device's."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.chosen = ""  # empty to follow the device
        self.coming = ""
        self.failure = ""  # for the player, who has yet to be told
        self._needs_letters = True
        asked = [host.linked_language]
        with contextlib.suppress(StorageError):
            asked.append(host.storage.read(_KEY) or "")
        self._want(best_language(asked))

    def choose(self, code: str) -> None:
        self._want(code)
        with contextlib.suppress(StorageError):  # it still holds for this visit
            self._host.storage.write(_KEY, code)
        self._host.forget_linked_language()

    def _want(self, code: str) -> None:
        self.chosen, self.coming = code, code or best_language(self._host.device_languages) or "en"

    def update(self) -> bool:
        """Take in whatever has arrived. True if the screen must be laid out again."""
        return self._take_language() | self._take_letters()

    def _take_language(self) -> bool:
        if not (code := self.coming):
            return False
        try:
            if (files := {} if code == "en" else self._host.language_files(code)) is None:
                return False
        except OSError:
            # Not marked, since it is only ever said in English.
            self.failure, code, files = f"{LANGUAGES[code]} could not be loaded, so the game is in English.", "en", {}
            self.chosen = code
        self.coming = ""
        use_language(files.pop(f"{code}.mo", None))
        self._add_fonts(code, files)
        self._host.set_language(code)
        return True

    def _take_letters(self) -> bool:
        """Other alphabets are fetched when a name first needs them."""
        if not (self._needs_letters and fonts_wanted()):
            return False
        try:
            if (files := self._host.language_files(LETTERS)) is None:
                return False
        except OSError:
            files = {}
        self._needs_letters = False
        self._add_fonts(LETTERS, files)
        return bool(files)

    @staticmethod
    def _add_fonts(pack: str, files: dict[str, bytes]) -> None:
        if files:
            add_fonts(pack, files)
            forget_lettering()
