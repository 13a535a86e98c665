"""Files on the desktop: those that the player drops or chooses, and those that the game hands back."""

import itertools
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import platformdirs

from burncard.host.inputs import FILE_TOO_LARGE, Delivered, Delivery, FileGiven
from burncard.locale import N_, _
from burncard.notation.files import MAX_SAVE_BYTES

NO_CHOOSER = N_(
    "No file chooser would open on this computer. Drop the file on this window, or run: burncard import FILE"
)
_ASK = "import json, sys, xdialog; print(json.dumps(xdialog.open_file(sys.argv[1])))"


def read_dropped(path: Path) -> FileGiven:
    try:
        if not path.is_file():
            return FileGiven(b"", _("That is not a file."))
        if path.stat().st_size > MAX_SAVE_BYTES:
            return FileGiven(b"", _(FILE_TOO_LARGE))
        return FileGiven(path.read_bytes())
    except OSError as error:
        return FileGiven(b"", _("That file could not be read: {reason}.").format(reason=error.strerror))


def save_export(name: str, text: str) -> Delivered:
    """Write a new file in the first of the player's usual folders that takes it."""
    reason = _("there is no folder to put it in")
    for folder in (platformdirs.user_downloads_path(), platformdirs.user_documents_path(), Path.home()):
        try:
            if folder.is_dir():
                return Delivered(Delivery.SAVED, str(_write_new(folder / Path(name).name, text)))
        except OSError as error:
            reason = error.strerror or str(error)
    return Delivered(Delivery.FAILED, name, reason)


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


class FileChooser:
    """The platform's own dialog for choosing a file. It runs in another process, so the window stays alive."""

    def __init__(self) -> None:
        self._dialog: subprocess.Popen[bytes] | None = None

    def open(self) -> None:
        self.close()  # one that is already open has been lost behind the window
        command = [sys.executable, "-P", "-c", _ASK, _("Import into Burn Card")]
        self._dialog = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True
        )

    def answers(self) -> list[FileGiven]:
        """Nothing while the dialog is open, or if the player cancelled it."""
        if self._dialog is None or self._dialog.poll() is None:
            return []
        dialog, self._dialog = self._dialog, None
        printed = dialog.communicate()[0]
        if dialog.returncode:
            return [FileGiven(b"", _(NO_CHOOSER))]
        chosen = json.loads(printed.splitlines()[-1])
        return [read_dropped(Path(chosen))] if chosen else []

    def close(self) -> None:
        dialog, self._dialog = self._dialog, None
        if dialog is None:
            return
        if dialog.poll() is None:
            if sys.platform == "win32":
                dialog.terminate()
            else:
                os.killpg(dialog.pid, signal.SIGTERM)  # the dialog may be a program of its own, such as zenity
        dialog.communicate()
