"""Lists that only grow, such as the history, stored in pages that are written once and never changed.

A list's newest items stay in the profile until they fill a page. So neither starting nor saving reads a page, and two
windows cannot disagree about one.
"""

import contextlib
import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

from burncard.engine.game import Record, replay
from burncard.engine.rules import GameKind
from burncard.jobs import Job
from burncard.profile.codec import decode
from burncard.profile.profile import REPLAYED, Profile, Shelf, shuffle_of
from burncard.profile.savefile import line_of, page_lines, page_text
from burncard.profile.storage import Cause, Document, Storage, StorageError

T = TypeVar("T")

GAMES_A_PAGE = 25
DEALS_A_PAGE = 200
ENTRIES_A_PAGE = 20
REHEARSALS_A_PAGE = 4


@dataclass
class Pages(Generic[T]):
    """One list. In a page an item is a line of JSON, and is decoded only when it is wanted."""

    storage: Storage
    name: str  # its key in a page and in the shelf
    field: str  # of the profile, which holds its newest items
    kind: type[T]
    size: int
    on_damage: Callable[[bool], None]
    folder: str = "pages"

    def __post_init__(self) -> None:
        self._decoded: dict[tuple[str, int], list[T]] = {}  # by series and page

    def count(self, shelf: Shelf) -> int:
        return int(getattr(shelf, self.name))

    def newest(self, profile: Profile) -> tuple[T, ...]:
        return tuple(getattr(profile, self.field))

    def with_newest(self, profile: Profile, items: Sequence[T], pages_added: int = 0) -> Profile:
        counts: dict[str, Any] = {self.name: self.count(profile.shelf) + pages_added}
        changes: dict[str, Any] = {self.field: tuple(items), "shelf": replace(profile.shelf, **counts)}
        return replace(profile, **changes)

    def item_in(self, line: str) -> T:
        return decode(self.kind, json.loads(line), self.name)

    def read(self, series: str, number: int) -> list[str]:
        """A page with no good copy is reported, and reads as empty."""
        page = self._document(series, number)
        if (lines := page.load()) is None:
            self.on_damage(False)
            return []
        with contextlib.suppress(StorageError):  # a spare that has gone bad is mended while there is a good copy
            page.mend_spare()
        return lines

    def lines(self, profile: Profile) -> Job[list[str]]:
        """The whole list, oldest first. It may raise StorageError."""
        lines, count = [], self.count(profile.shelf)
        for number in range(count):
            lines += yield from patiently(self.read, profile.shelf.series, number)
            yield number / count
        return [*lines, *map(line_of, self.newest(profile))]

    def items(self, profile: Profile) -> Job[tuple[T, ...]]:
        """Like `lines`, but decoded. Each page is read only once."""
        items, count = [], self.count(profile.shelf)
        for number in range(count):
            if not self._decoded.get(page := (profile.shelf.series, number)):
                self._decoded[page] = list(map(self.item_in, (yield from patiently(self.read, *page))))
                yield number / count
            items += self._decoded[page]
        return (*items, *self.newest(profile))

    def add(self, series: str, number: int, lines: Sequence[str]) -> list[str]:
        """Return what the page holds once both of its copies have been read back. One already there is kept."""
        page = self._document(series, number)
        if (held := page.load()) is None:
            page.write(page_text(self.name, held := list(lines)))
        page.mend_spare()
        if page.changed() or not page.has_spare():
            raise StorageError(Cause.OTHER_WINDOW)
        return held

    def filed(self, profile: Profile, most_pages: float) -> Profile:
        """The profile without the items that full pages are now known to hold.

        The newest item never goes, since its move may not be saved yet. Trouble only leaves the rest in the profile.
        """
        items, added = self.newest(profile), 0
        with contextlib.suppress(StorageError):
            while len(items) > self.size and added < most_pages:
                lines = list(map(line_of, items[: self.size]))
                held, left = Counter(self.add(profile.shelf.series, self.count(profile.shelf) + added, lines)), []
                for item, line in zip(items, lines, strict=False):  # the page may be another window's
                    held[line] -= 1
                    left += [item] if held[line] < 0 else []
                added, items = added + 1, (*left, *items[self.size :])
        return self.with_newest(profile, items, added) if added else profile

    def prepare(self, profile: Profile) -> Job[None]:
        """Store the pages that `filed` will need, so that it finds them held and need not wait for any."""
        items = self.newest(profile)
        for number, end in enumerate(range(self.size, len(items), self.size), self.count(profile.shelf)):
            lines = list(map(line_of, items[end - self.size : end]))
            yield from patiently(self.add, profile.shelf.series, number, lines)
            yield end / len(items)

    def imported(self, profile: Profile, earlier: Sequence[str], may_write: bool) -> Job[Profile]:
        """Begin the profile's new series with these lines and then its own items. What finds no room stays in it."""
        lines = list(earlier)
        for part in self._parts(self.newest(profile)):
            lines += map(line_of, part)
            yield 0
        parts, left = self._parts(lines), list[T]()
        held = (yield from self._fill(profile.shelf.series, parts[: len(lines) // self.size])) if may_write else 0
        for part in parts[held:]:
            left += map(self.item_in, part)
            yield 1
        return self.with_newest(profile, left, held)

    def _fill(self, series: str, parts: Sequence[Sequence[str]]) -> Job[int]:
        """Store a new series, and return how many of its pages are known to be held. It stops if storage fails."""
        held = 0
        try:
            for number, part in enumerate(parts):  # all at once, so that a browser need not answer for each in turn
                page = self._document(series, number)
                page.write(page_text(self.name, part))
                page.write_spare()
                yield 0.8 * number / len(parts)
            for part in parts:
                yield from patiently(self.add, series, held, part)
                held += 1
                yield 0.8 + 0.2 * held / len(parts)
        except StorageError:
            self.remove(series, range(held, len(parts)))
        except GeneratorExit:  # the import was cancelled
            self.remove(series, range(len(parts)))
            raise
        return held

    def remove(self, series: str, numbers: range) -> None:
        with contextlib.suppress(StorageError):  # pages that no save names only take up room
            for number in numbers:
                self._document(series, number).remove()

    def _parts(self, items: Sequence[Any]) -> list[Sequence[Any]]:
        return [items[start : start + self.size] for start in range(0, len(items), self.size)]

    def _document(self, series: str, number: int) -> Document[list[str]]:
        key = f"{self.folder}/{self.name}-{series}-{number:06}"
        return Document(self.storage, key, partial(page_lines, self.name), self.on_damage)


class PlayedDeals(Pages[int]):
    """The solitaire shuffles that the player has seen. Their pages are read when the first new deal is looked up."""

    def __init__(self, storage: Storage, on_damage: Callable[[bool], None]) -> None:
        super().__init__(storage, "played", "played", int, DEALS_A_PAGE, on_damage, folder="deals")
        self._series, self._read, self._lines = "", 0, set[str]()

    def has_played(self, profile: Profile, record: Record) -> bool:
        if shuffle_of(record) in profile.played:
            return True
        if profile.shelf.series != self._series:
            self._series, self._read, self._lines = profile.shelf.series, 0, set()
        with contextlib.suppress(StorageError):  # then nothing is being saved either, and the player is told so
            while self._read < profile.shelf.played:
                self._lines.update(self.read(self._series, self._read))
                self._read += 1
        return str(shuffle_of(record)) in self._lines

    def with_played(self, profile: Profile, record: Record) -> Profile:
        if self.has_played(profile, record):
            return profile
        return replace(profile, played=(*profile.played, shuffle_of(record)))

    def with_shown(self, profile: Profile, record: Record) -> Profile:
        """Once its cards have been shown elsewhere, a deal cannot be a first try, even if it is on the table now."""
        live = profile.solitaire.record
        if shuffle_of(live) == shuffle_of(record) and not replay(live).finished:
            profile = profile.with_mark(GameKind.SOLITAIRE, REPLAYED)
        return self.with_played(profile, record)


def patiently(attempt: Callable[..., T], *arguments: object) -> Job[T]:
    """Try again for as long as storage is busy."""
    while True:
        try:
            return attempt(*arguments)
        except StorageError as error:
            if error.cause is not Cause.BUSY:
                raise
        yield None
