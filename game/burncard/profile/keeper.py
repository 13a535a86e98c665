"""The profile in use, kept safe in storage that may fail, be damaged, or be shared with another window."""

import contextlib
import re
import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from burncard.profile.codec import decode, encode, to_text
from burncard.profile.pages import (
    DEALS_A_PAGE,
    ENTRIES_A_PAGE,
    GAMES_A_PAGE,
    REHEARSALS_A_PAGE,
    PagedDeals,
    Pages,
    Shelf,
)
from burncard.profile.profile import PastGame, Profile
from burncard.profile.savefile import (
    FIRST_WITH_CHECKSUM,
    FORMAT,
    FORMAT_KEY,
    ProfileWriter,
    line_of,
    migrated,
    parse_stored,
    read_old_history,
    read_profile,
)
from burncard.profile.storage import Cause, Document, Storage, StorageError, with_checksum

T = TypeVar("T")

_WINDOWS_LISTED = 8
_JOURNAL_PAGES_A_SAVE = 5  # each waits for the disk, so a large import is filed by a job
_COPY = re.compile("kept-([0-9]+)-[0-9a-f]+")  # its number, and the window that wrote it
_OLD_COPY = re.compile("replaced-[1-5]")  # formats 1 and 2, whose newest is the first


class SaveNotice(Enum):
    """Something about the saved progress that the player must be told."""

    NOT_SAVING = auto()
    NEWER_SAVE = auto()
    SAVE_RESTORED = auto()
    SAVE_LOST = auto()
    HISTORY_RESTORED = auto()
    HISTORY_LOST = auto()
    JOURNAL_LOST = auto()
    OVERTAKEN = auto()


@dataclass(frozen=True, slots=True)
class Window:
    """A save lists the windows that last wrote it, so each can tell whether its own latest change is in there."""

    name: str
    changes: int


class _Stored(NamedTuple):
    profile: Profile
    shelf: Shelf
    windows: tuple[Window, ...]


class Keeper:
    """A feature keeps a frozen value in a field of `Profile`, reads it from `profile` and changes it with `update`.

    Trouble with saving never raises: it becomes a notice, and play goes on.
    """

    def __init__(self, storage: Storage, fresh: Profile) -> None:
        self.profile: Profile = fresh
        self._storage = storage
        self.problem: StorageError | None = None  # why the latest change is not saved
        self.shelf = Shelf()
        self.history_pages = Pages(storage, "pages/history", "history", GAMES_A_PAGE, self._on_damaged_history)
        self.played_pages = Pages(storage, "deals/played", "played", DEALS_A_PAGE, self._on_damaged_history)
        self.journal_pages = Pages(storage, "pages/journal", "journal", ENTRIES_A_PAGE, self._on_damaged_journal)
        self.evidence_pages = Pages(storage, "pages/evidence", "evidence", REHEARSALS_A_PAGE, self._on_damaged_history)
        self.unsaved_copies: list[str] = []  # replaced progress: nothing is overwritten until it is safe
        self._played_earlier = PagedDeals(self.played_pages, lambda: self.shelf)
        self._document = Document(storage, "profile", self._read_stored, self._on_damaged_save)
        self._old_history = Document(storage, "history", read_old_history, self._on_damaged_history)
        self._shelf_note = Document(storage, "shelf", _read_shelf, lambda restored: None)  # in case the profile is lost
        self._noted_shelf = self.shelf
        self._has_old_history = False
        self._writer = ProfileWriter()
        self._me = Window(secrets.token_hex(4), 0)
        self._others: tuple[Window, ...] = ()
        self.notices: list[SaveNotice] = []
        self._told: set[SaveNotice] = set()  # of trouble that lasts, which is told only once
        self._changed_here = False  # since the profile was loaded
        self.locked = False  # the save is a later release's, so nothing may be written
        self._loaded = self._reloaded = False
        self._use(fresh)
        self.latest()
        self._reloaded = False

    def update(self, change: Callable[[Profile], Profile]) -> None:
        """Make a change on top of whatever another window has saved. One that changes nothing writes nothing."""
        changed = change(self.latest())
        if changed != self.profile:
            self.profile = changed
            self._save()

    def save_again(self) -> None:
        """Save though nothing has changed, so that what pages now hold leaves the profile."""
        self.latest()
        self._save(journal_pages=len(self.profile.journal))

    def amend(self, profile: Profile) -> None:
        """Use this now, and save it with the next change. Only for what can be worked out again if it is lost."""
        self.profile = profile

    def latest(self) -> Profile:
        """The profile, after loading another window's save if there is one. When there is none, this costs one read."""
        if not self.locked:
            with self._reporting():
                if not self._loaded or self._document.changed():
                    self._load()
        return self.profile

    def refresh(self) -> bool:
        """True if another window's save has been loaded since the last call. A save that failed is tried again."""
        self.latest()
        if self._changed_here and self.problem:
            self._save()
        reloaded, self._reloaded = self._reloaded, False
        return reloaded

    @property
    def is_new(self) -> bool:
        """There was no save, and nothing has been changed yet."""
        outlived = self.shelf.history or self.shelf.journal or self.shelf.evidence or self.profile.unfiled
        return self._document.good is None and not self._changed_here and not outlived

    def replace_all(self, profile: Profile, shelf: Shelf) -> None:
        """Put another save in this one's place, and keep this one aside."""
        self.latest()
        self._keep_aside()
        self.shelf = shelf
        self._use(profile)
        self._save()

    def copy_keys(self) -> list[str]:
        """Where replaced progress is stored, newest first."""
        keys = sorted({key.removesuffix("-spare") for key in self._storage.list_keys()})
        return [*filter(_COPY.fullmatch, keys[::-1]), *filter(_OLD_COPY.fullmatch, keys)]

    def copy_document(self, key: str) -> Document[object]:
        return Document(self._storage, key, parse_stored, lambda restored: None)

    def _use(self, profile: Profile) -> None:
        self.profile = replace(profile, played_earlier=self._played_earlier)

    def _load(self) -> None:
        before, stored = self._document.good, self._document.load()
        if stored is None and not self._loaded:
            self._find_history()
        self._loaded = True
        if stored is None or self._document.good == before:
            return
        if self._changed_here and not self._is_in(stored.windows):
            self._keep_aside()
            self.notices.append(SaveNotice.OVERTAKEN)
        self._others = tuple(window for window in stored.windows if window.name != self._me.name)
        self._changed_here, self._reloaded = False, True
        self.shelf = self._noted_shelf = stored.shelf
        self._use(stored.profile)
        self._all_is_well()

    def _read_stored(self, text: str) -> _Stored:
        save = parse_stored(text)
        if old := decode(int, save[FORMAT_KEY]) < FIRST_WITH_CHECKSUM:
            save["history"], self._has_old_history = self._old_history.load() or [], True
        save = migrated(save)
        profile = read_profile(save, trusted=not old)
        earlier = decode(tuple[PastGame, ...], save.get("history", []), "history")
        return _Stored(
            replace(profile, unfiled=earlier + profile.unfiled),
            decode(Shelf, save.get("shelf", {}), "shelf"),
            decode(tuple[Window, ...], save.get("windows", []), "windows"),
        )

    def _find_history(self) -> None:
        """There is no profile, but its history may have outlived it."""
        if shelf := self._shelf_note.load():
            self.shelf = self._noted_shelf = shelf
        elif games := self._old_history.load():
            self._has_old_history = True
            self._use(replace(self.profile, unfiled=decode(tuple[PastGame, ...], games) + self.profile.unfiled))

    def _save(self, journal_pages: int = _JOURNAL_PAGES_A_SAVE) -> None:
        """Another window's newer save is never written over: `latest` then settles it."""
        self._me = replace(self._me, changes=self._me.changes + 1)
        self._changed_here = True
        if self.locked:
            return
        with self._reporting():
            if not self._loaded or self._document.changed():
                self.problem = self.problem or StorageError(Cause.OTHER_WINDOW)
            else:
                self._write(journal_pages)
        if self.problem:
            self.latest()

    def _write(self, journal_pages: int) -> None:
        self._write_copies()
        if not self.problem:
            self._file_pages(journal_pages)
        windows = (*self._others, self._me)[-_WINDOWS_LISTED:]
        self._document.write(self._writer.text(self.profile, shelf=self.shelf, windows=windows))
        self._all_is_well()
        with contextlib.suppress(StorageError):  # these may fall behind when storage is nearly full
            self._document.write_spare()
            if self.shelf != self._noted_shelf:
                self._shelf_note.write(with_checksum(to_text({FORMAT_KEY: FORMAT, "shelf": encode(self.shelf)})))
                self._shelf_note.write_spare()
                self._noted_shelf = self.shelf
            if self._has_old_history:  # both copies of the profile now hold its games, or name their pages
                self._old_history.remove()
                self._has_old_history = False

    def _file_pages(self, journal_pages: int) -> None:
        history, unfiled = self._filed(self.history_pages, self.shelf.history, self.profile.unfiled)
        deals, played = self._filed(self.played_pages, self.shelf.played, self.profile.played)
        most = journal_pages * ENTRIES_A_PAGE + 1
        entries, journal = self._filed(self.journal_pages, self.shelf.journal, self.profile.journal[:most])
        journal += self.profile.journal[most:]
        rehearsals, evidence = self._filed(self.evidence_pages, self.shelf.evidence, self.profile.evidence)
        if (shelf := Shelf(self.shelf.series, history, deals, entries, rehearsals)) != self.shelf:
            self.shelf = shelf
            self.profile = replace(self.profile, unfiled=unfiled, played=played, journal=journal, evidence=evidence)

    def _filed(self, pages: Pages, count: int, items: tuple[T, ...]) -> tuple[int, tuple[T, ...]]:
        """The number of pages and the items left over, once every full page is known to be held.

        The newest item never goes, since its move may not be saved yet. Trouble only leaves the rest in the profile.
        """
        with contextlib.suppress(StorageError):
            while len(items) > pages.size:
                lines = list(map(line_of, items[: pages.size]))
                held, left = Counter(pages.add(self.shelf.series, count, lines)), []
                for item, line in zip(items, lines, strict=False):  # the page may be another window's
                    held[line] -= 1
                    left += [item] if held[line] < 0 else []
                count, items = count + 1, (*left, *items[pages.size :])
        return count, items

    def _keep_aside(self) -> None:
        if not self.is_new:
            self.unsaved_copies.append(ProfileWriter().text(self.profile, shelf=self.shelf))
        if not self.locked:
            with self._reporting():
                self._write_copies()

    def _write_copies(self) -> None:
        while self.unsaved_copies:
            number = 1 + max((int(found[1]) for key in self.copy_keys() if (found := _COPY.match(key))), default=0)
            copy = self.copy_document(f"kept-{number:04}-{self._me.name}")
            copy.write(self.unsaved_copies[0])
            del self.unsaved_copies[0]
            with contextlib.suppress(StorageError):
                copy.write_spare()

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
        except StorageError as error:
            self.problem, self.locked = error, error.cause is Cause.NEWER_SAVE
            self._tell_once(SaveNotice.NEWER_SAVE if self.locked else SaveNotice.NOT_SAVING)

    def _all_is_well(self) -> None:
        self.problem = None
        self._told.discard(SaveNotice.NOT_SAVING)

    def _tell_once(self, notice: SaveNotice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def _on_damaged_save(self, restored: bool) -> None:
        self.notices.append(SaveNotice.SAVE_RESTORED if restored else SaveNotice.SAVE_LOST)

    def _on_damaged_history(self, restored: bool) -> None:
        self._tell_once(SaveNotice.HISTORY_RESTORED if restored else SaveNotice.HISTORY_LOST)

    def _on_damaged_journal(self, restored: bool) -> None:
        if not restored:  # a page never changes, so its spare has lost nothing
            self._tell_once(SaveNotice.JOURNAL_LOST)


class Kept(Generic[T]):
    """One field of the profile, for a feature that needs no more than to read it and change it."""

    def __init__(self, keeper: Keeper, field: str) -> None:
        self._keeper, self._field = keeper, field

    @property
    def value(self) -> T:
        value: T = getattr(self._keeper.profile, self._field)
        return value

    def update(self, change: Callable[[T], T]) -> None:
        """`change` is given the latest value, which another window may just have saved."""
        self._keeper.update(lambda old: replace(old, **{self._field: change(getattr(old, self._field))}))  # type: ignore[arg-type]

    def change(self, **fields: object) -> None:
        """Set some of the value's fields. They are read back first, so that nothing unreadable is ever saved."""
        self.update(lambda old: decode(type(old), encode(replace(old, **fields))))  # type: ignore[type-var]


def _read_shelf(text: str) -> Shelf:
    return decode(Shelf, parse_stored(text).get("shelf"), "shelf")
