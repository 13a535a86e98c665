"""What the outside world can do to the game, in the same form on every platform. Positions are in device pixels."""

from enum import StrEnum
from typing import NamedTuple

from burncard.kinds import tell_apart
from burncard.locale import N_

NOWHERE = (-1.0, -1.0)  # where the pointer is once it has left the window, or a finger has lifted
MOST_TYPED = 4000
FILE_TOO_LARGE = N_("That file is too large to be a Burn Card save.")


class PointerDown(NamedTuple):
    x: float
    y: float


class PointerUp(NamedTuple):
    x: float
    y: float


class PointerMoved(NamedTuple):
    x: float
    y: float


class Wheel(NamedTuple):
    notches: float  # positive is down the page; a trackpad gives fractions


class Key(NamedTuple):
    """A typed character in lower case, or one of: enter, space, escape, tab, shift+tab, backspace, delete,
    left, right, up, down, pageup, pagedown, home, end. A held key does not repeat, arrows aside."""

    name: str


class Typed(NamedTuple):
    """The screen's text field has been changed, and now holds this."""

    text: str


class Activated(NamedTuple):
    """A mirrored page button was pressed, by keyboard or screen reader."""

    control: str


class Focused(NamedTuple):
    """The page's focus moved to a mirrored button, or left them all."""

    control: str | None


class FileGiven(NamedTuple):
    """A file was picked or dropped. `problem` says why it could not be read, if so."""

    content: bytes
    problem: str = ""


class Copied(NamedTuple):
    """How the copying that a control asked for went."""

    succeeded: bool


class Delivery(StrEnum):
    """What became of an exported file or a shared text."""

    SAVED = "saved"
    DOWNLOADED = "downloaded"
    READY = "ready"  # it waits for a press on the control SEND_FILE
    SHARED = "shared"
    CANCELLED = "cancelled"
    FAILED = "failed"


class Delivered(NamedTuple):
    """The answer to an export, or to a control that shares."""

    how: Delivery
    name: str = ""  # of the file; its whole path if it was SAVED
    reason: str = ""  # why it FAILED


class Signal(StrEnum):
    """An input that carries no details. The values are the page's names for them."""

    RETURNED = "returned"  # to the window, or another one wrote to storage: time to look for newer saves
    EXPOSED = "exposed"  # the window changed size or needs painting again
    BACK = "back"  # the browser's or the mouse's Back button: go up one screen
    OFFLINE_READY = "offline-ready"  # the whole site has just been stored, so from now on it opens with no network
    QUIT = "quit"  # the window was closed


_Detailed = (
    PointerDown | PointerUp | PointerMoved | Wheel | Key | Typed | Activated | Focused | FileGiven | Copied | Delivered
)
tell_apart(_Detailed)
Input = _Detailed | Signal
