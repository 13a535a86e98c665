"""Files that the player drops on the desktop window, and those the game hands back."""

import itertools
from pathlib import Path

import platformdirs

from burncard.host.inputs import FILE_TOO_LARGE, Exported, FileGiven
from burncard.notation.json_text import MAX_FILE_BYTES


def read_dropped(path: Path) -> FileGiven:
    try:
        if not path.is_file():
            return FileGiven(b"", "That is not a file.")
        if path.stat().st_size > MAX_FILE_BYTES:
            return FileGiven(b"", FILE_TOO_LARGE)
        return FileGiven(path.read_bytes())
    except OSError as error:
        return FileGiven(b"", f"That file could not be read: {error.strerror}.")


def save_export(name: str, text: str) -> Exported:
    """Write a new file in the first of the player's usual folders that takes it."""
    reason = "there is no folder to put it in"
    for folder in (platformdirs.user_downloads_path(), platformdirs.user_documents_path(), Path.home()):
        try:
            if folder.is_dir():
                return Exported(f"Saved as {_write_new(folder / Path(name).name, text)}")
        except OSError as error:
            reason = error.strerror or str(error)
    return Exported(f"The file could not be saved: {reason}.")


def _write_new(wanted: Path, text: str) -> Path:
    """Never overwrite: the second file is "name (2).json"."""
    path = wanted
    for copy in itertools.count(2):
        try:
            file = path.open("xb")
            break
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem} ({copy})")
    try:
        with file:
            file.write(text.encode())
    except OSError:
        path.unlink()  # half a save would only mislead
        raise
    return path
