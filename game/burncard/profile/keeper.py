"""The profile in use, kept safe in storage that may fail, be damaged, or be shared with another window."""

import contextlib
import math
import re
import secrets
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, Generic, TypeVar

from burncard.jobs import Job
from burncard.locale import N_
from burncard.notation.files import SAVE_KEY
from burncard.planning.journal import Entry, current
from burncard.profile.codec import decode, encode, to_text
from burncard.profile.migrations import FORMAT, migrated
from burncard.profile.pages import ENTRIES_A_PAGE, GAMES_A_PAGE, REHEARSALS_A_PAGE, Pages, PlayedDeals
from burncard.profile.profile import PastGame, Profile, Shelf
from burncard.profile.savefile import FIRST_WITH_CHECKSUM, ProfileWriter, parse_stored, read_old_history, read_profile
from burncard.profile.storage import Cause, Document, Storage, StorageError, with_checksum
from burncard.training.evidence import Evidence

T = TypeVar("T")

_WINDOWS_LISTED = 8
_JOURNAL_PAGES_A_SAVE = 5  # each waits for the disk, so a large import into the journal is filed by a job
_COPY = re.compile("kept-([0-9]+)-[0-9a-f]+")  # its number, and the window that wrote it
_OLD_COPY = re.compile("replaced-[1-5]")  # formats 1 and 2, whose newest is the first


class SaveNotice(Enum):
    """Something about the saved progress that the player must be told."""

    NOT_SAVING = N_(
        "Your progress is not being saved: storage is blocked or full. You can play on, and export it to keep it."
    )
    NEWER_SAVE = N_(
        "Your save is from a newer release of Burn Card, so it is left untouched. What you play here is not saved."
    )
    SAVE_RESTORED = N_("Your save was damaged, so the last good copy is in use. Nothing was deleted.")
    SAVE_LOST = N_("Your save was damaged and there was no good copy. It has been set aside, not deleted.")
    HISTORY_RESTORED = N_("Part of your history was damaged, so its good copy is in use. Nothing was deleted.")
    HISTORY_LOST = N_(
        "Part of your history is damaged or missing, and there is no good copy of it. Nothing was deleted."
    )
    JOURNAL_LOST = N_(
        "Part of your journal is damaged or missing, and there is no good copy of it. Nothing was deleted."
    )
    OVERTAKEN = N_("Progress saved from another window is now in use. What you played here has been kept aside.")


@dataclass(frozen=True, slots=True)
class Window:
    """A save lists the windows that last wrote it, so each can tell whether its own latest change is in there."""

    name: str
    changes: int


class Keeper:
    """A feature keeps a frozen value in a field of `Profile`, reads it from `profile` and changes it with `update`.

    Trouble with saving never raises: it becomes a notice, and play goes on.
    """

    def __init__(self, storage: Storage, fresh: Profile) -> None:
        self.profile: Profile = fresh
        self._storage = storage
        self.problem: StorageError | None = None  # why the latest change is not saved
        self.history = Pages(storage, "history", "unfiled", PastGame, GAMES_A_PAGE, self._on_damaged_history)
        self.played = PlayedDeals(storage, self._on_damaged_history)
        self.journal = Pages(storage, "journal", "journal", Entry, ENTRIES_A_PAGE, self._on_damaged_journal)
        self.evidence = Pages(storage, "evidence", "evidence", Evidence, REHEARSALS_A_PAGE, self._on_damaged_history)
        self.lists: list[Pages[Any]] = [self.history, self.played, self.journal, self.evidence]
        self.unsaved_copies: list[str] = []  # replaced progress: nothing is overwritten until it is safe
        self._document = Document(storage, "profile", self._read_stored, self._on_damaged_save)
        self._old_history = Document(storage, "history", read_old_history, self._on_damaged_history)
        self._shelf_note = Document(storage, "shelf", _read_shelf)  # in case the profile is lost
        self._noted_shelf = fresh.shelf
        self._has_old_history = False
        self._writer = ProfileWriter()
        self._me = Window(secrets.token_hex(4), 0)
        self._others: tuple[Window, ...] = ()
        self.notices: list[SaveNotice] = []
        self._told: set[SaveNotice] = set()  # of trouble that lasts, which is told only once
        self._changed_here = False  # since the profile was loaded
        self.locked = False  # the save is a later release's, so nothing may be written
        self._loaded = self._reloaded = False
        self.latest()
        self._reloaded = False

    def update(self, change: Callable[[Profile], Profile]) -> None:
        """Make a change on top of whatever another window has saved."""
        self.save(change(self.latest()))

    def save(self, changed: Profile) -> None:
        """Save a profile that has just been made from `latest`. One that changes nothing writes nothing."""
        if changed != self.profile:
            self.profile = changed
            self._save()

    def save_again(self) -> None:
        """Save though nothing has changed, so that what pages now hold leaves the profile."""
        self.latest()
        self._save(journal_pages=math.inf)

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
        shelf = self.profile.shelf
        outlived = shelf.history or shelf.journal or shelf.evidence or self.profile.unfiled
        return self._document.good is None and not self._changed_here and not outlived

    def replace_all(self, profile: Profile) -> None:
        """Put another save in this one's place, and keep this one aside."""
        self.latest()
        self._keep_aside()
        self.profile = profile
        self._save()

    def copy_keys(self) -> list[str]:
        """Where replaced progress is stored, newest first."""
        keys = sorted({key.removesuffix("-spare") for key in self._storage.list_keys()})
        return [*filter(_COPY.fullmatch, keys[::-1]), *filter(_OLD_COPY.fullmatch, keys)]

    def copy_document(self, key: str) -> Document[object]:
        return Document(self._storage, key, parse_stored)

    def _load(self) -> None:
        before, stored = self._document.good, self._document.load()
        if stored is None and not self._loaded:
            self._find_history()
        self._loaded = True
        if stored is None or self._document.good == before:
            return
        profile, windows = stored
        if self._changed_here and not self._is_in(windows):
            self._keep_aside()
            self.notices.append(SaveNotice.OVERTAKEN)
        self._others = tuple(window for window in windows if window.name != self._me.name)
        self._changed_here, self._reloaded = False, True
        self._noted_shelf = profile.shelf
        self.profile = profile
        self._all_is_well()

    def _read_stored(self, text: str) -> tuple[Profile, tuple[Window, ...]]:
        save = parse_stored(text)
        if old := decode(int, save[SAVE_KEY]) < FIRST_WITH_CHECKSUM:
            save["history"], self._has_old_history = self._old_history.load() or [], True
        save = migrated(save)
        profile = read_profile(save, trusted=not old)
        earlier = decode(tuple[PastGame, ...], save.get("history", []), "history")
        windows = decode(tuple[Window, ...], save.get("windows", []), "windows")
        return replace(profile, unfiled=earlier + profile.unfiled), windows

    def _find_history(self) -> None:
        """There is no profile, but its history may have outlived it."""
        if shelf := self._shelf_note.load():
            self._noted_shelf = shelf
            self.profile = replace(self.profile, shelf=shelf)
        elif games := self._old_history.load():
            self._has_old_history = True
            self.profile = replace(self.profile, unfiled=decode(tuple[PastGame, ...], games) + self.profile.unfiled)

    def _save(self, journal_pages: float = _JOURNAL_PAGES_A_SAVE) -> None:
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

    def _write(self, journal_pages: float) -> None:
        self._write_copies()
        if not self.problem:
            for pages in self.lists:
                self.profile = pages.filed(self.profile, journal_pages if pages is self.journal else math.inf)
        windows = (*self._others, self._me)[-_WINDOWS_LISTED:]
        self._document.write(self._writer.text(self.profile, windows=windows))
        self._all_is_well()
        with contextlib.suppress(StorageError):  # these may fall behind when storage is nearly full
            self._document.write_spare()
            if (shelf := self.profile.shelf) != self._noted_shelf:
                self._shelf_note.write(with_checksum(to_text({SAVE_KEY: FORMAT, "shelf": encode(shelf)})))
                self._shelf_note.write_spare()
                self._noted_shelf = shelf
            if self._has_old_history:  # both copies of the profile now hold its games, or name their pages
                self._old_history.remove()
                self._has_old_history = False

    def _keep_aside(self) -> None:
        if not self.is_new:
            self.unsaved_copies.append(ProfileWriter().text(self.profile))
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


class KeptList(Generic[T]):
    """A list that only grows, and so is kept in pages."""

    def __init__(self, keeper: Keeper, pages: Pages[T]) -> None:
        self._keeper, self._pages = keeper, pages

    def items(self) -> Job[tuple[T, ...]]:
        """Oldest first. It may raise StorageError."""
        return (yield from self._pages.items(self._keeper.profile))

    def add(self, *new: T) -> None:
        self._keeper.update(lambda old: self._pages.with_newest(old, self._pages.newest(old) + new))


class KeptJournal(KeptList[Entry]):
    """The journal only grows too: a change or a deletion is a later version of an entry."""

    @property
    def version(self) -> object:
        """It differs whenever the entries do."""
        return self._keeper.profile.shelf, self._keeper.profile.journal

    def entries(self) -> Job[list[Entry]]:
        """Oldest first. It may raise StorageError."""
        return current((yield from self.items()))

    def put(self, entries: Iterable[Entry]) -> None:
        """One that came from the journal takes its own place there, and any other is added."""
        self.add(*map(Entry.keyed, entries))

    def delete(self, entry: Entry) -> None:
        self.put([Entry(entry.day, key=entry.key, deleted=True)])

    def file_away(self) -> Job[None]:
        """Move a large import out of the profile, which a browser's saves would do only a page at a time."""
        keeper, size, shelf = self._keeper, self._pages.size, None
        with contextlib.suppress(StorageError):
            while len(keeper.profile.journal) > size and keeper.profile.shelf != shelf and not keeper.problem:
                shelf = keeper.profile.shelf
                yield from self._pages.prepare(keeper.profile)
                keeper.save_again()


def _read_shelf(text: str) -> Shelf:
    return decode(Shelf, parse_stored(text).get("shelf"), "shelf")
