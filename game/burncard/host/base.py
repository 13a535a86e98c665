"""What the game needs from the platform it runs on."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

import pygame

from burncard.host.inputs import Input
from burncard.profile.storage import Storage
from burncard.simulation.run import Program, Run

SEND_FILE = "send-file"  # the id of the control that sends an export waiting for a tap to the share sheet


class StorageLife(StrEnum):
    """How long a browser keeps saves that nobody clears."""

    LASTING = "lasting"
    ON_REQUEST = "on-request"  # until the disk is short of room, but the browser will ask the player to make it last
    WHILE_ROOM = "while-room"  # until the disk is short of room
    WHILE_USED = "while-used"  # Safari may delete them after a week without a visit, unless on the Home Screen
    SESSION = "session"  # Safari, inside another site's frame


class MirroredControl(NamedTuple):
    """A widget as the page mirrors it, for screen readers and for what browsers allow only in a real gesture."""

    id: str
    label: str
    box: tuple[int, int, int, int]  # x, y, width, height in device pixels
    refusal: str = ""  # why it is disabled; it can still be focused and pressed
    selected: bool | None = None
    copies: str = ""  # pressing it copies this text; the host answers with Copied
    picks_file: bool = False  # pressing it asks for a file; the host answers with FileGiven
    shares: str = ""  # pressing it opens the share sheet (the answer is Delivered), or else copies (it is Copied)
    keys: tuple[str, ...] = ()  # its shortcuts
    brief: bool = False  # it is disabled only while cards move, which is no reason to rename it
    types: bool = False  # pressing it leads to a field, so a phone's keyboard opens
    typed: str | None = None  # it is a field that holds this text; the host answers each change with Typed


class Host(Protocol):
    """The desktop's window or the browser's page. A method that only returns is one that a host may leave out."""

    in_browser: bool
    storage: Storage
    surface: pygame.Surface  # may be replaced by poll(), which then reports EXPOSED
    pixel_ratio: float  # the surface's pixels per CSS pixel
    touch: bool  # the player is using a finger, so keys need no showing
    prefers_reduced_motion: bool
    can_full_screen: bool
    device_languages: Sequence[str]  # tags such as "pt-BR", the most wanted first
    link: str  # the query and hash that the page was opened with
    public_url: str  # where shared links point; empty if there is no such place
    storage_life: StorageLife = StorageLife.LASTING
    linked_language: str = ""  # what ?lang= asked for

    def poll(self, wait: float) -> list[Input]:
        """Input since the last call. The desktop sleeps up to `wait` seconds for some; a browser never waits."""

    def present(self) -> None: ...

    def toggle_full_screen(self) -> None: ...

    def announce(self, text: str) -> None:
        """Add to what a screen reader is about to say. SDL has no way to reach one, so only a page does."""
        return

    def mirror(self, title: str, texts: Sequence[str], controls: Sequence[MirroredControl], focus: str | None) -> None:
        """Describe the screen: its name, its written text, and its controls in Tab order. Called when these change."""

    def use(self, control: MirroredControl) -> None:
        """Copy, share or pick a file for a pressed control. A browser has already done it, inside the gesture."""
        return

    def export(self, name: str, text: str) -> None:
        """Hand the player a file; the host answers with Delivered."""

    def language_files(self, pack: str) -> dict[str, bytes] | None:
        """A language's .mo file and any fonts that it needs, by name. None while they are on their way, or OSError."""

    def simulate(self, program: Program) -> Run: ...

    def fail(self, details: str) -> None:
        """The game cannot go on: tell the player."""

    def set_language(self, code: str) -> None:
        """The game now speaks this language, so the page does too."""
        return

    def forget_linked_language(self) -> None:
        """The player has chosen for themselves, so a reload must not go back to the link's language."""
        return

    def set_depth(self, depth: int) -> None:
        """How many screens lie above the main menu: that many presses of Back arrive as inputs, and the next leaves."""
        return

    def set_scrollable(self, up: bool, down: bool) -> None:
        """Which ways the screen's list can go. In a frame, the wheel otherwise scrolls the page around the game."""
        return

    def request_lasting_storage(self) -> None:
        """Ask the browser never to delete the saves. If it agrees, `storage_life` changes."""
        return
