"""The save as a whole: whether it is being written, the history of games, and export and import."""

import contextlib
from collections.abc import Callable
from datetime import date

from burncard.engine.errors import BadInputError
from burncard.engine.rules import GameKind
from burncard.jobs import Job
from burncard.profile import changes
from burncard.profile.keeper import Keeper
from burncard.profile.profile import PastGame, Profile
from burncard.profile.transfer import Import, export_text, read_import


class Archive:
    def __init__(self, keeper: Keeper, today: Callable[[], date]) -> None:
        self._keeper, self._today = keeper, today

    def take_notices(self) -> list[str]:
        """Things to tell the player, each once."""
        notices, self._keeper.vault.notices = self._keeper.vault.notices, []
        return notices

    @property
    def not_saving(self) -> str | None:
        """Why progress is not being saved, or None while it is."""
        return self._keeper.vault.problem

    @property
    def is_new(self) -> bool:
        """There was no save, and nothing has been changed yet."""
        return self._keeper.vault.is_blank(self._keeper.profile)

    def refresh(self) -> bool:
        """True if another window's save has been loaded since the last call."""
        return self._keeper.refresh()

    def history(self) -> list[PastGame]:
        """Newest first."""
        return self._keeper.history()[::-1]

    def solitaires_of(self, deal: int) -> Job[list[PastGame]]:
        """The history's solitaire games with this deal number, oldest first."""
        yield None
        games = self._keeper.history()
        return [game for game in games if game.record.game is GameKind.SOLITAIRE and game.record.deal == deal]

    def old_games(self) -> Job[list[PastGame]]:
        """The history's games from before decisions were graded, newest first."""
        yield None
        return [game for game in self.history() if game.old]

    def export_text(self) -> str:
        """Raises BackupError if it would not be whole."""
        profile = self._keeper.latest()
        return export_text(profile, self._keeper.vault.whole_history(profile))

    def preview_import(self, content: bytes) -> Import:
        """Changes nothing. Raises BadInputError if the file is refused."""
        return read_import(content, self._today())

    def apply_import(self, offered: Import) -> None:
        """Raises BackupError, and changes nothing, if what it would replace cannot be kept aside whole."""

        def imported(profile: Profile) -> Profile:
            if isinstance(offered.content, PastGame):
                return changes.with_imported_game(profile, offered.content)
            if self._keeper.vault.replacing(profile, offered.content).kept:
                self._keeper.vault.keep_aside(profile)
            return offered.content

        self._keeper.update(imported)

    def kept_aside(self) -> list[Import]:
        """Progress that an import or another window replaced, newest first; `apply_import` brings one back.

        Every game in it is replayed, so do not call this for each frame.
        """
        copies = []
        for text in self._keeper.vault.kept_aside():
            with contextlib.suppress(BadInputError):
                copies.append(read_import(text, self._today()))
        return copies
