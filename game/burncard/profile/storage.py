"""Where saves are kept: named texts, each with a checksum and a spare copy."""

import contextlib
import hashlib
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Generic, Protocol, TypeVar

from burncard.engine.errors import BadInputError
from burncard.locale import N_

T = TypeVar("T")

_CHECKSUM = re.compile(r'\{"checksum":"([^"]*)",')


class Cause(Enum):
    """Why something cannot be read or saved."""

    BLOCKED = N_("Storage is blocked.")
    FULL = N_("Storage is full.")
    BUSY = N_("Storage has not answered yet.")  # a browser's database, so ask again in a later frame
    OTHER_WINDOW = N_("Another window saved at the same moment.")
    NEWER_SAVE = N_("The save is from a newer release of Burn Card.")


class StorageError(Exception):
    """Storage cannot be used just now. `detail` is the system's own account of it, if there is one."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause, self.detail = cause, detail


class Storage(Protocol):
    """Named texts, each written whole or not at all. Every method may raise StorageError.

    A browser keeps the keys under "pages/" in a database that answers later. Reading one of those may be refused as
    BUSY, a write is only known to have worked once it has been read back, and `list_keys` leaves them out.
    """

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def list_keys(self) -> list[str]:
        """Those without a slash."""


def with_checksum(json_object: str) -> str:
    """Add a first key to a JSON object, holding the CRC-32 of all that follows it.

    >>> with_checksum('{"a":1}')
    '{"checksum":"3dd70ffc","a":1}\\n'
    """
    return f'{{"checksum":"{_crc(json_object[1:])}",{json_object[1:]}\n'


def checksum_holds(text: str) -> bool | None:
    """None if the text has no checksum. What an editor does to the ends of lines does not count as a change."""
    found = _CHECKSUM.match(text := text.lstrip("\ufeff"))
    return found and found[1] == _crc(text[found.end() :].replace("\r\n", "\n").rstrip())


def _crc(text: str) -> str:
    return f"{zlib.crc32(text.encode('utf-8', 'surrogatepass')):08x}"


@dataclass
class Document(Generic[T]):
    """One stored text and its spare. Damage is set aside, never deleted, and the good copy takes its place.

    `parse` raises BadInputError for damage. `on_damage` is told whether there was a good copy.
    """

    storage: Storage
    key: str
    parse: Callable[[str], T]
    on_damage: Callable[[bool], None] = lambda restored: None

    def __post_init__(self) -> None:
        self.good: str | None = None  # the text that was last loaded or written here
        self._spare_key = f"{self.key}-spare"
        self._seen: tuple[str | None, str | None] = None, None  # what storage then held, as `_stored` gives it
        self._damaged: list[str] = []  # nothing is overwritten until these are safe

    def changed(self) -> bool:
        """Whether someone else has written it since."""
        return self._stored() != self._seen

    def load(self) -> T | None:
        seen = self._stored()
        text, value = seen[0], self._readable(seen[0])
        if value is None and seen != (None, None):
            text = self.storage.read(self._spare_key)
            value = self._readable(text)
            self.on_damage(value is not None)
        self._seen, self.good = seen, None if value is None else text
        if self.good is not None and self.good != seen[0]:
            with contextlib.suppress(StorageError):  # the spare is still there, and serves again next time
                self.write(self.good)
        return value

    def write(self, text: str) -> None:
        while self._damaged:  # each is named by its content, so that later damage cannot overwrite it
            name = hashlib.sha256(self._damaged[-1].encode("utf-8", "surrogatepass")).hexdigest()[:12]
            self.storage.write(f"{self.key}-damaged-{name}", self._damaged[-1])
            self._damaged.pop()
        self.storage.write(self.key, text)
        self._seen, self.good = (text, None), text

    def write_spare(self) -> None:
        if self.good is not None:
            self.storage.write(self._spare_key, self.good)

    def has_spare(self) -> bool:
        return self.storage.read(self._spare_key) == self.good

    def mend_spare(self) -> None:
        if not self.has_spare():
            self.write_spare()

    def remove(self) -> None:
        self.storage.remove(self._spare_key)
        self.storage.remove(self.key)

    def _stored(self) -> tuple[str | None, str | None]:
        """The text, or else its spare."""
        text = self.storage.read(self.key)
        return text, self.storage.read(self._spare_key) if text is None else None

    def _readable(self, text: str | None) -> T | None:
        if text is None:
            return None
        try:
            return self.parse(text)
        except BadInputError:
            if text not in self._damaged:
                self._damaged.append(text)
            return None
