"""Where saves are kept: named texts, each written whole or not at all."""

from typing import Protocol


class StorageError(Exception):
    """Storage is blocked, full or read-only."""


class BackupError(OSError):
    """Part of the progress cannot be read, so it can be neither exported nor replaced."""


class Storage(Protocol):
    """Keys are short lower-case names such as "profile". Every method may raise StorageError.

    One with more room than a browser's says so with `room_for_copies`, in characters.
    """

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...
