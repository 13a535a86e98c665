"""Saves on the desktop: one file for each key, in the player's data folder."""

import contextlib
import errno
import os
import secrets
import time
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from burncard.profile.storage import Cause, StorageError

_LEFTOVER_SECONDS = 3600
_RETRY_SECONDS = (0.002, 0.01, 0.04)


def data_folder() -> Path:
    if home := os.environ.get("BURNCARD_HOME", "").strip():
        return Path(home).expanduser()
    return platformdirs.user_data_path("burncard", appauthor=False)


def write_whole(path: Path, content: bytes) -> None:
    """Whenever the program or the power stops, the file holds all of the old content or all of the new."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    with contextlib.suppress(OSError):  # Windows and some network drives cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses for a moment while another window or a virus scanner is reading the file."""
    for pause in _RETRY_SECONDS:
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(path)


class FolderStorage:
    """Bytes that are not UTF-8 survive a read and a write, so a damaged file is set aside exactly as it was."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._prepared = False

    def read(self, key: str) -> str | None:
        with _as_storage_error(path := self._path(key)), contextlib.suppress(FileNotFoundError):
            return path.read_bytes().decode("utf-8", "surrogateescape")
        return None

    def write(self, key: str, text: str) -> None:
        with _as_storage_error(self.folder):
            self._path(key).parent.mkdir(parents=True, exist_ok=True)
            if not self._prepared:
                self._prepared = True
                self._sweep()
            write_whole(self._path(key), text.encode("utf-8", "surrogateescape"))

    def remove(self, key: str) -> None:
        with _as_storage_error(self.folder):
            self._path(key).unlink(missing_ok=True)

    def list_keys(self) -> list[str]:
        with _as_storage_error(self.folder):
            return [path.stem for path in self.folder.glob("*.json")]

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def _sweep(self) -> None:
        """Clear away the drafts of killed programs. A recent one may be another window's, still being written."""
        for draft in self.folder.glob(".*.json.*.draft"):
            with contextlib.suppress(OSError):
                if time.time() - draft.stat().st_mtime > _LEFTOVER_SECONDS:
                    draft.unlink()


@contextlib.contextmanager
def _as_storage_error(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = Cause.FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else Cause.BLOCKED
        raise StorageError(cause, f"{place}: {error.strerror or error}") from error
