"""The player's journal. It is a list that only grows: a change or a deletion is a later version of an entry."""

import contextlib
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from burncard.jobs import Job
from burncard.planning.journal import Entry, current
from burncard.profile.keeper import Keeper
from burncard.profile.pages import PagedItems, patiently
from burncard.profile.savefile import line_of
from burncard.profile.storage import StorageError


class KeptJournal:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._pages = keeper, keeper.journal_pages
        self._filed = PagedItems(self._pages, Entry)

    @property
    def version(self) -> object:
        """It differs whenever the entries do."""
        return self._keeper.shelf, self._keeper.profile.journal

    def entries(self) -> Job[list[Entry]]:
        """Oldest first. It may raise StorageError."""
        shelf, latest = self._keeper.shelf, self._keeper.profile.journal
        return current([*(yield from self._filed.first(shelf.series, shelf.journal)), *latest])

    def put(self, entries: Iterable[Entry]) -> None:
        """One that came from the journal takes its own place there, and any other is added."""
        self._keeper.update(lambda old: replace(old, journal=(*old.journal, *map(Entry.keyed, entries))))

    def delete(self, entry: Entry) -> None:
        self.put([Entry(entry.day, key=entry.key, deleted=True)])

    def file_away(self) -> Job[None]:
        """Move a large import out of the profile, which a browser's saves would do only a page at a time."""
        keeper, size, shelf = self._keeper, self._pages.size, None
        with contextlib.suppress(StorageError):
            while len(waiting := keeper.profile.journal) > size and keeper.shelf != shelf and not keeper.problem:
                shelf = keeper.shelf
                for number, end in enumerate(range(size, len(waiting), size), shelf.journal):
                    lines = list(map(line_of, waiting[end - size : end]))
                    yield from patiently(partial(self._pages.add, shelf.series, number, lines))
                    yield end / len(waiting)
                keeper.save_again()
