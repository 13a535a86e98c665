"""The platform's own dialog for choosing a file. It runs in another process, so the window stays alive meanwhile."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from burncard.host.desktop_files import read_dropped
from burncard.host.inputs import FileGiven

NO_CHOOSER = "No file chooser would open on this computer. Drop the file on this window, or run: burncard import FILE"
_ASK = "import json, xdialog; print(json.dumps(xdialog.open_file('Import into Burn Card')))"


class FileChooser:
    def __init__(self) -> None:
        self._dialog: subprocess.Popen[bytes] | None = None

    def open(self) -> None:
        self.close()  # one that is already open has been lost behind the window
        command = [sys.executable, "-P", "-c", _ASK]
        self._dialog = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True
        )

    def answers(self) -> list[FileGiven]:
        """Nothing while the dialog is open, or if the player cancelled it."""
        if self._dialog is None or self._dialog.poll() is None:
            return []
        dialog, self._dialog = self._dialog, None
        printed, _ = dialog.communicate()
        if dialog.returncode:
            return [FileGiven(b"", NO_CHOOSER)]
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
