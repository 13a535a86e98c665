"""Keeps a profile safe in storage that may fail, be damaged, or be shared with another window."""

import contextlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from burncard.presentation import saves
from burncard.profile.codec import decode, encode
from burncard.profile.document import Document
from burncard.profile.history import History
from burncard.profile.migrations import NewerSaveError, migrated
from burncard.profile.profile import PastGame, Profile
from burncard.profile.replaced import MAX_COPIES, copies_with, keep_copy, stored_copies
from burncard.profile.savefile import ProfileWriter, parse_stored, read_profile
from burncard.profile.storage import BackupError, Storage, StorageError
from burncard.profile.transfer import export_text

_WINDOWS_LISTED = 8


@dataclass(frozen=True, slots=True)
class Window:
    """A save lists the windows that last wrote it, so each can tell whether its own latest change is in there."""

    name: str
    changes: int


class Replacing(NamedTuple):
    """What would become of the progress that an import takes the place of."""

    kept: bool  # not if there is none, or if it is the same as the import
    copies_lost: int = 0  # older ones, to make room


class Vault:
    """Trouble becomes a notice. Only `whole_history` and `replacing` raise."""

    def __init__(self, storage: Storage) -> None:
        self.notices: list[str] = []
        self.problem: str | None = None  # why the latest change is not saved
        self._storage = storage
        self._document = Document(storage, "profile", _read_stored, self._on_damaged_save)
        self._history = History(storage, self._on_damaged_history)
        self._writer = ProfileWriter()
        self._me = Window(secrets.token_hex(4), 0)
        self._others: tuple[Window, ...] = ()
        self._changed_here = False  # since the profile was loaded
        self._to_keep: list[str] = []  # replaced progress: nothing is overwritten until it is safe
        self._loaded = False
        self._locked = False
        self._told_not_saving = False

    @property
    def behind(self) -> bool:
        """A change made here has yet to reach storage."""
        return self._changed_here and self.problem is not None

    def newer_than(self, mine: Profile) -> Profile | None:
        """The stored profile, if it is not the one last loaded or saved here. When it is, this costs one read."""
        if self._locked:
            return None
        with self._reporting():
            if self._loaded and not self._document.changed():
                return None
            before, stored = self._document.text, self._document.load()
            self._loaded = True
            if stored is None or self._document.text == before:
                return None
            theirs, windows = stored
            if self._changed_here and not self._is_in(windows):
                self.keep_aside(mine)
                self.notices.append(saves.OVERTAKEN)
            self._others = tuple(window for window in windows if window.name != self._me.name)
            self._changed_here, self.problem, self._told_not_saving = False, None, False
            return theirs
        return None

    def save(self, profile: Profile) -> Profile:
        """Write the profile, and return it without the games that the history now holds.

        Another window's newer save is never written over: `newer_than` then settles it.
        """
        self._me = replace(self._me, changes=self._me.changes + 1)
        self._changed_here = True
        if self._locked:
            return profile
        with self._reporting():
            if not self._loaded or self._document.changed():
                self.problem = self.problem or saves.CAUSE_OTHER_WINDOW
                return profile
            self._write_kept()
            if profile.unfiled_is_all:  # room for the history that travels in the profile; the old one is kept aside
                self._history.document.drop_spare()
            self._write(profile)
            self.problem, self._told_not_saving = None, False
            if profile.unfiled or profile.unfiled_is_all:
                profile = self._file_games(profile)
            self._document.write_spare()
        return profile

    def history(self, profile: Profile) -> list[PastGame]:
        """Oldest first."""
        if not self._locked:
            with self._reporting(), contextlib.suppress(StorageError):
                self._history.load()
        return self._history.games(profile)

    def whole_history(self, profile: Profile) -> list[PastGame]:
        """Raises BackupError rather than leave out games that are stored and cannot be read."""
        if self._loaded and not profile.unfiled_is_all:
            try:
                self._history.load()
            except (StorageError, NewerSaveError) as error:
                raise BackupError(saves.history_unreadable(str(error))) from None
        return self._history.games(profile)

    def replacing(self, profile: Profile, incoming: Profile) -> Replacing:
        """Raises BackupError if the profile could not be kept aside whole."""
        history = self.whole_history(profile)
        if self.is_blank(profile) or incoming == replace(profile, unfiled=tuple(history), unfiled_is_all=True):
            return Replacing(kept=False)
        with contextlib.suppress(StorageError):
            staying = copies_with(self._storage, export_text(profile, history))
            return Replacing(True, len(set(stored_copies(self._storage)) - set(staying)))
        return Replacing(kept=True)

    def is_blank(self, profile: Profile) -> bool:
        """Nothing has been saved before, and nothing has been changed here."""
        return self._document.text is None and not self._changed_here and not self.history(profile)

    def keep_aside(self, profile: Profile) -> None:
        if self.is_blank(profile):
            return
        history = None
        with contextlib.suppress(BackupError):
            history = self.whole_history(profile)
        self._to_keep.append(export_text(profile, history))
        del self._to_keep[1:-MAX_COPIES]  # the first is the one that storage still holds
        if not self._locked:
            with self._reporting():
                self._write_kept()

    def kept_aside(self) -> list[str]:
        """Exports of replaced progress, newest first."""
        with contextlib.suppress(StorageError):
            return self._to_keep[::-1] + stored_copies(self._storage)
        return self._to_keep[::-1]

    def _file_games(self, profile: Profile) -> Profile:
        with contextlib.suppress(StorageError):  # they are safe in the profile, and the next save tries again
            self._history.file(profile)
            profile = replace(profile, unfiled=(), unfiled_is_all=False)
            if not self._document.changed():
                self._write(profile)
            self._history.document.write_spare()
        return profile

    def _write(self, profile: Profile) -> None:
        windows = (*self._others, self._me)[-_WINDOWS_LISTED:]
        self._document.write(self._writer.text(profile, windows=encode(windows)))

    def _write_kept(self) -> None:
        while self._to_keep:
            keep_copy(self._storage, self._to_keep[0])
            del self._to_keep[0]

    def _is_in(self, windows: tuple[Window, ...]) -> bool:
        """Whether a save that lists these windows was built on this one's latest change."""
        if any(window.name == self._me.name for window in windows):
            return self._me in windows
        crowded_out = len(windows) >= _WINDOWS_LISTED and not set(windows) & set(self._others)
        return crowded_out and self.problem is None

    @contextlib.contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except NewerSaveError:
            self._locked, self.problem = True, saves.CAUSE_NEWER_SAVE
            self.notices.append(saves.NEWER_SAVE)
        except StorageError as error:
            self.problem = str(error) or saves.CAUSE_UNKNOWN
            if not self._told_not_saving:
                self._told_not_saving = True
                self.notices.append(saves.NOT_SAVING)

    def _on_damaged_save(self, restored: bool) -> None:
        self.notices.append(saves.SAVE_RESTORED if restored else saves.SAVE_LOST)

    def _on_damaged_history(self, restored: bool) -> None:
        self.notices.append(saves.HISTORY_RESTORED if restored else saves.HISTORY_LOST)


def _read_stored(text: str) -> tuple[Profile, tuple[Window, ...]]:
    document = migrated(parse_stored(text))
    return read_profile(document), decode(tuple[Window, ...], document.get("windows", []), "windows")
