"""Lists that only grow, such as the history, stored in pages that are written once and never changed.

A list's newest items stay in the profile until they fill a page. So neither starting nor saving reads a page, and two
windows cannot disagree about one.
"""

import contextlib
import json
import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Generic, TypeVar

from burncard.jobs import Job
from burncard.profile.codec import decode
from burncard.profile.savefile import page_lines, page_text
from burncard.profile.storage import Cause, Document, Storage, StorageError

T = TypeVar("T")

GAMES_A_PAGE = 25
DEALS_A_PAGE = 200
ENTRIES_A_PAGE = 20
REHEARSALS_A_PAGE = 4

PageCount = Annotated[int, range(1_000_000)]


@dataclass(frozen=True, slots=True)
class Shelf:
    """Which pages belong to a save. An import begins a new series, and leaves the old one to the save it replaces."""

    series: Annotated[str, re.compile("[0-9a-f]{1,8}")] = field(default_factory=lambda: secrets.token_hex(4))
    history: PageCount = 0
    played: PageCount = 0
    journal: PageCount = 0
    evidence: PageCount = 0


class Pages:
    """One list's pages. An item is a line of JSON, and is decoded only when it is wanted."""

    def __init__(self, storage: Storage, prefix: str, name: str, size: int, on_damage: Callable[[bool], None]) -> None:
        self.name, self.size = name, size
        self._storage, self._prefix, self._on_damage = storage, prefix, on_damage

    def read(self, series: str, number: int) -> list[str]:
        """A page with no good copy is reported, and reads as empty."""
        page = self._document(series, number)
        if (lines := page.load()) is None:
            self._on_damage(False)
            return []
        with contextlib.suppress(StorageError):  # a spare that has gone bad is mended while there is a good copy
            if not page.has_spare():
                page.write_spare()
        return lines

    def read_all(self, series: str, numbers: range) -> Job[list[list[str]]]:
        pages: list[list[str]] = []
        for number in numbers:
            pages.append((yield from patiently(partial(self.read, series, number))))
            yield len(pages) / len(numbers)
        return pages

    def add(self, series: str, number: int, lines: Sequence[str]) -> list[str]:
        """Return what the page holds once both of its copies have been read back. One already there is kept."""
        page = self._document(series, number)
        if (held := page.load()) is None:
            page.write(page_text(self.name, held := list(lines)))
        if not page.has_spare():
            page.write_spare()
        if page.changed() or not page.has_spare():
            raise StorageError(Cause.OTHER_WINDOW)
        return held

    def fill(self, series: str, lines: Sequence[str]) -> Job[int]:
        """Store a new series, and return how many of its pages are known to be held. It stops if storage fails."""
        parts = [lines[end - self.size : end] for end in range(self.size, len(lines) + 1, self.size)]
        held = 0
        try:
            for number, part in enumerate(parts):  # all at once, so that a browser need not answer for each in turn
                page = self._document(series, number)
                page.write(page_text(self.name, part))
                page.write_spare()
                yield 0.8 * number / len(parts)
            for part in parts:
                yield from patiently(partial(self.add, series, held, part))
                held += 1
                yield 0.8 + 0.2 * held / len(parts)
        except StorageError:
            self.remove(series, range(held, len(parts)))
        except GeneratorExit:  # the import was cancelled
            self.remove(series, range(len(parts)))
            raise
        return held

    def remove(self, series: str, numbers: range) -> None:
        for number in numbers:
            try:
                self._document(series, number).remove()
            except StorageError:  # pages that no save names only take up room
                return

    def _document(self, series: str, number: int) -> Document[list[str]]:
        key = f"{self._prefix}-{series}-{number:06}"
        return Document(self._storage, key, partial(page_lines, self.name), self._on_damage)


class PagedDeals:
    """The deals played before those that the profile lists. They are read when the first new deal is looked up."""

    def __init__(self, pages: Pages, shelf: Callable[[], Shelf]) -> None:
        self._pages, self._shelf = pages, shelf
        self._series, self._read, self._lines = "", 0, set[str]()

    def __contains__(self, shuffle: object) -> bool:
        shelf = self._shelf()
        if shelf.series != self._series:
            self._series, self._read, self._lines = shelf.series, 0, set()
        while self._read < shelf.played:
            try:
                self._lines.update(self._pages.read(shelf.series, self._read))
            except StorageError:  # then nothing is being saved either, and the player is told so
                break
            self._read += 1
        return str(shuffle) in self._lines


class PagedItems(Generic[T]):
    """A list that is wanted whole. Each of its pages is decoded only once."""

    def __init__(self, pages: Pages, kind: type[T]) -> None:
        self._pages, self._kind = pages, kind
        self._read: dict[tuple[str, int], list[T]] = {}  # by series and page

    def first(self, series: str, pages: int) -> Job[list[T]]:
        """The items of so many pages, oldest first. It may raise StorageError."""
        items = []
        for number in range(pages):
            if not self._read.get(page := (series, number)):
                lines = yield from patiently(partial(self._pages.read, *page))
                self._read[page] = [decode(self._kind, json.loads(line), self._pages.name) for line in lines]
                yield number / pages
            items += self._read[page]
        return items


def patiently(attempt: Callable[[], T]) -> Job[T]:
    """Try again for as long as storage is busy."""
    while True:
        try:
            return attempt()
        except StorageError as error:
            if error.cause is not Cause.BUSY:
                raise
        yield None
