"""The browser as a host. The page (web/page) owns input, storage and speech; pygame only draws and plays sound.

pygbag's runtime garbles all but ASCII strings and small integers, so everything crosses to the page as ASCII JSON.
"""

import base64
import io
import itertools
import json
import platform
import traceback
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import pygame

from burncard.host import inputs
from burncard.host.base import Host, MirroredControl, StorageLife
from burncard.host.inputs import Input
from burncard.locale import _
from burncard.notation.files import MAX_SAVE_BYTES
from burncard.profile.storage import Cause, StorageError
from burncard.simulation.run import BATCH_ROUNDS, FIRST_ROUNDS, PAUSE_SECONDS, Program, Run, Totals

_INPUTS: dict[str, Callable[..., Input]] = {
    "down": inputs.PointerDown,
    "up": inputs.PointerUp,
    "move": inputs.PointerMoved,
    "wheel": inputs.Wheel,
    "key": inputs.Key,
    "typed": inputs.Typed,
    "activated": inputs.Activated,
    "focused": inputs.Focused,
    "file": lambda content: inputs.FileGiven(base64.b64decode(content)),
    "file-too-large": lambda: inputs.FileGiven(b"", _(inputs.FILE_TOO_LARGE)),
    "file-unreadable": lambda: inputs.FileGiven(b"", _("That file could not be read.")),
    "copied": inputs.Copied,
    "delivered": lambda how, *details: inputs.Delivered(inputs.Delivery(how), *details),
}


@cache
def _page() -> Any:
    return platform.window.host  # type: ignore[attr-defined]  # both runtimes put the page's window here


def _call(function: str, *arguments: object) -> Any:
    """Call one of the functions in web/page/host.js."""
    return json.loads(_page().perform(function, json.dumps(arguments)))


@contextmanager
def reporting_failure() -> Iterator[None]:
    """On pygbag's runtime an exception would otherwise only freeze the page."""
    try:
        yield
    except Exception:
        _call("fail", traceback.format_exc())


class PageStorage:
    """The page's localStorage and IndexedDB; see web/page/storage.js."""

    def read(self, key: str) -> str | None:
        text: str | None = self._ask("read", key)
        return text

    def write(self, key: str, text: str) -> None:
        self._ask("write", key, text)

    def remove(self, key: str) -> None:
        self._ask("remove", key)

    def list_keys(self) -> list[str]:
        return list(self._ask("keys"))

    @staticmethod
    def _ask(function: str, *arguments: str) -> Any:
        answer = _call(function, *arguments)
        if "refused" in answer:
            raise StorageError(Cause[answer["refused"]])
        return answer.get("text")


class PageRun:
    """The Run that the page's Web Workers make; see web/page/simulation.js."""

    _numbers = itertools.count()

    def __init__(self, program: Program) -> None:
        self.failed = False
        self._program, self._totals = program, Totals()
        self._number: int | None = next(self._numbers)
        pace = {"firstRounds": FIRST_ROUNDS, "batchRounds": BATCH_ROUNDS, "pauseMs": 1000 * PAUSE_SECONDS}
        _call("startRun", self._number, program, pace)

    def totals(self) -> Totals:
        if self._number is not None:
            sums, self.failed = _call("reportRun", self._number)
            self._totals = self._program.totals(sums) if sums else self._totals
        return self._totals

    def stop(self) -> None:
        if self._number is not None:
            _call("stopRun", self._number)
            self._number = None


class BrowserHost(Host):
    """The Host that web/page makes."""

    in_browser = True

    def __init__(self) -> None:
        page = _call("start", MAX_SAVE_BYTES)
        self.link = page["link"]
        self.linked_language = page["linkedLanguage"]
        self.device_languages = page["deviceLanguages"]
        self.public_url = page["publicUrl"]
        self.can_full_screen = page["canFullScreen"]
        self.storage = PageStorage()
        self.storage_life = StorageLife(page["storageLife"])
        self._has_presented = False
        pygame.display.init()
        pygame.event.set_blocked(None)  # nobody reads SDL's queue
        self.surface = pygame.display.set_mode(page["display"][0])
        pygame.display.set_caption("Burn Card")  # SDL writes its caption over the page's title
        self._adopt_display(*page["display"])

    def _adopt_display(self, size: list[int], pixel_ratio: float, touch: bool, reduced_motion: bool) -> None:
        if tuple(size) != self.surface.get_size():
            self.surface = pygame.display.set_mode(size)
        self.pixel_ratio = float(pixel_ratio)
        self.touch = touch
        self.prefers_reduced_motion = reduced_motion

    def poll(self, wait: float) -> list[Input]:
        found: list[Input] = []
        for kind, *details in _call("poll") if _page().hasInput() else ():
            if kind == "display":
                self._adopt_display(*details)
                found.append(inputs.Signal.EXPOSED)
            elif kind == "storage-life":
                self.storage_life = StorageLife(*details)
            else:
                found.append(_INPUTS[kind](*details) if kind in _INPUTS else inputs.Signal(kind))
        return found

    def present(self) -> None:
        pygame.display.flip()
        if not self._has_presented:
            self._has_presented = True
            _call("ready")

    def toggle_full_screen(self) -> None:
        _call("toggleFullScreen")

    def set_depth(self, depth: int) -> None:
        _call("setDepth", depth)

    def set_scrollable(self, up: bool, down: bool) -> None:
        _call("setScrollable", up, down)

    def request_lasting_storage(self) -> None:
        _call("requestLastingStorage")

    def language_files(self, pack: str) -> dict[str, bytes] | None:
        answer = _call("readPack", pack)
        if "failure" in answer:
            raise OSError(answer["failure"])
        if "content" not in answer:
            return None
        with zipfile.ZipFile(io.BytesIO(base64.b64decode(answer["content"]))) as files:
            return {name: files.read(name) for name in files.namelist()}

    def set_language(self, code: str) -> None:
        _call("setLanguage", code)

    def forget_linked_language(self) -> None:
        _call("forgetLinkedLanguage")

    def announce(self, text: str) -> None:
        _call("announce", text)

    def mirror(self, title: str, texts: Sequence[str], controls: Sequence[MirroredControl], focus: str | None) -> None:
        _call("mirror", title, texts, [control._asdict() for control in controls], focus)

    def export(self, name: str, text: str) -> None:
        _call("export", name, text)

    def simulate(self, program: Program) -> Run:
        return PageRun(program)

    def fail(self, details: str) -> None:
        _call("fail", details)
