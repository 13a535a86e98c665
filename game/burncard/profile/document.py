"""One stored text with a spare copy. Damage is set aside, never deleted, and the spare takes its place."""

import contextlib
import hashlib
from collections.abc import Callable
from typing import Generic, TypeVar

from burncard.engine.errors import BadInputError
from burncard.profile.migrations import NewerSaveError
from burncard.profile.storage import Storage, StorageError

T = TypeVar("T")


class Document(Generic[T]):
    """Methods may raise StorageError, and `load` NewerSaveError."""

    def __init__(self, storage: Storage, key: str, parse: Callable[[str], T], on_damage: Callable[[bool], None]):
        """`on_damage` is told whether the spare copy was good."""
        self.text: str | None = None  # what storage held when it was last read or written here
        self._storage = storage
        self._key = key
        self._spare_key = f"{key}-spare"
        self._parse = parse
        self._on_damage = on_damage
        self._damaged: list[str] = []  # nothing is overwritten until these are safe

    def changed(self) -> bool:
        """Someone else has written it since."""
        return self._storage.read(self._key) != self.text

    def load(self) -> T | None:
        text = self._storage.read(self._key)
        value = self._readable(text)
        spare = None if value is not None else self._storage.read(self._spare_key)
        if value is None and (text, spare) != (None, None):
            value = self._readable(spare)
            self._on_damage(value is not None)
            self.text = text
            with contextlib.suppress(StorageError):
                self._repair(None if value is None else spare)
        else:
            self.text = text
        return value

    def write(self, text: str) -> None:
        self._set_damage_aside()
        self._storage.write(self._key, text)
        self.text = text

    def write_spare(self) -> None:
        """The spare may fall behind when storage is nearly full; the document itself matters more."""
        if self.text is not None:
            with contextlib.suppress(StorageError):
                self._storage.write(self._spare_key, self.text)

    def drop_spare(self) -> None:
        self._storage.remove(self._spare_key)

    def _readable(self, text: str | None) -> T | None:
        if text is None:
            return None
        try:
            return self._parse(text)
        except NewerSaveError:
            raise
        except BadInputError:
            if text not in self._damaged:
                self._damaged.append(text)
            return None

    def _repair(self, good: str | None) -> None:
        if good is not None:
            self.write(good)
            return
        self._set_damage_aside()
        self.drop_spare()
        self._storage.remove(self._key)
        self.text = None

    def _set_damage_aside(self) -> None:
        """Each copy is named by its content, so that later damage cannot overwrite it."""
        while self._damaged:
            text = self._damaged[-1]
            name = hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:12]
            self._storage.write(f"{self._key}-damaged-{name}", text)
            self._damaged.pop()
