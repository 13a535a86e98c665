"""The desktop as a host: one resizable window, sharp on dense screens, and the files that go in and out of it."""

import contextlib
import itertools
import json
import os
import signal
import string
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

import platformdirs
import pygame

from burncard.host import inputs
from burncard.host.base import Host, MirroredControl
from burncard.host.folder import FolderStorage, data_folder
from burncard.host.inputs import FILE_TOO_LARGE, Delivered, Delivery, FileGiven, Input
from burncard.locale import N_, _
from burncard.notation.files import MAX_SAVE_BYTES
from burncard.profile.storage import StorageError
from burncard.simulation.run import Program, Run
from burncard.simulation.simulator import BackgroundRun

NO_CHOOSER = N_(
    "No file chooser would open on this computer. Drop the file on this window, or run: burncard import FILE"
)
_ASK = "import json, sys, xdialog; print(json.dumps(xdialog.open_file(sys.argv[1])))"

TITLE = "Burn Card"
FIRST_SIZE = (1280, 800)
SMALLEST_SIZE = (360, 390)
_ROOM_FOR_BARS = 100  # points of the screen's height that the title bar and the task bar may take
_CATALOGUES = Path(__file__).parents[1] / "locale"
_SIZE_KEY = "window"
_NAP = 0.012  # seconds between looks at the queue; pygame's own wait looks every millisecond, which costs CPU
_REPEAT_MS = (350, 60)
_WINDOWLESS_DRIVERS = ("offscreen", "dummy")  # what SDL falls back on, in silence, when there is no screen
_SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI
_REPAINTS = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED)

_ARROWS = {pygame.K_LEFT: "left", pygame.K_RIGHT: "right", pygame.K_UP: "up", pygame.K_DOWN: "down"}
_NAMED = _ARROWS | {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in string.digits},
}
_LEAVE_FIELD = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_F11)
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in string.digits}
_LETTER_PLACES = {getattr(pygame, f"KSCAN_{letter}"): letter.lower() for letter in string.ascii_uppercase}
_UNDER_QUESTION_MARK = "/ß,'+*"  # in English, German, French, Spanish, Swedish and Turkish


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
    for copy in itertools.count(1):
        path = wanted if copy == 1 else wanted.with_stem(f"{wanted.stem} ({copy})")
        with contextlib.suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    try:
        path.write_bytes(text.encode())
    except OSError:
        path.unlink()  # half a save would only mislead
        raise
    return path


class FileChooser:
    """The platform's own dialog for choosing a file. It runs in another process, so the window stays alive."""

    def __init__(self) -> None:
        self._dialog: Popen[bytes] | None = None

    def open(self) -> None:
        self.close()  # one that is already open has been lost behind the window
        command = [sys.executable, "-P", "-c", _ASK, _("Import into Burn Card")]
        self._dialog = Popen(command, stdout=PIPE, stderr=DEVNULL, start_new_session=True)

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


def _key_name(key: int, place: int, shifted: bool) -> str:
    """As inputs.Key names it, or empty. `key` is SDL's key code and `place` its scan code.

    Outside a field text input is off, or an input method would swallow the letters, so all there is to go by is
    a key's unshifted symbol and its place on the keyboard. web/page/keys.js does the same for the browser.
    """
    if key in _NAMED:
        return "shift+tab" if key == pygame.K_TAB and shifted else _NAMED[key]
    if place in _DIGIT_ROW:  # French keyboards have other signs there
        return _DIGIT_ROW[place]
    symbol = chr(key) if key <= 0xFFFF and chr(key).isprintable() else ""
    if symbol.isascii() and symbol.isalnum():
        return symbol
    if place in _LETTER_PLACES and not (symbol and symbol.isascii()):
        return _LETTER_PLACES[place]
    if shifted and symbol == "=":
        return "+"
    if shifted and (place == pygame.KSCAN_SLASH or (symbol and symbol in _UNDER_QUESTION_MARK)):
        return "?"
    return "-" if place == pygame.KSCAN_MINUS and symbol != "+" else symbol


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # Windows then counts in points, as macOS and Wayland do
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    pygame.display.init()
    if pygame.display.get_driver() in _WINDOWLESS_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
        raise pygame.error("there is no screen")


def _screen_in_points() -> tuple[int, int]:
    """The screen's size in the unit of a window's. On Windows SDL gives it in pixels, so a window shows the scaling."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if pygame.display.get_driver() != "windows":
        return width, height
    probe = pygame.Window(TITLE, SMALLEST_SIZE, hidden=True, allow_high_dpi=True)
    scaling = probe.get_surface().get_width() / probe.size[0]
    probe.destroy()
    return int(width / scaling), int(height / scaling)


class DesktopHost(Host):
    """The Host that a pygame window makes."""

    in_browser = False
    prefers_reduced_motion = False
    can_full_screen = True
    link = ""

    def __init__(self, icon: Path | None = None) -> None:
        self.storage = FolderStorage(data_folder())
        self.public_url = os.environ.get("BURNCARD_PUBLIC_URL", "")
        self.touch = False
        self.failed = False
        self._answers: list[Input] = []
        self._held_keys: set[int] = set()
        self._typed: str | None = None  # the text of the field that has the keyboard, if one has
        self._size_to_go_back_to: tuple[int, int] | None = None  # only while the window fills the screen
        self._chooser = FileChooser()

        _start_video()
        self.device_languages = [each["language"] for each in pygame.system.get_pref_locales()]
        pygame.key.set_repeat(*_REPEAT_MS)
        self.window = pygame.Window(TITLE, self._opening_size(), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST_SIZE
        pygame.key.stop_text_input()  # or an input method would swallow the letter keys
        if icon is not None:
            self.window.set_icon(pygame.image.load_sized_svg(icon, (256, 256)))
        self._adopt_surface()

    def _opening_size(self) -> tuple[int, int]:
        """The size that the window last had, as far as this screen allows."""
        screen_width, screen_height = _screen_in_points()
        try:
            width, height = map(int, (self.storage.read(_SIZE_KEY) or "").split("x"))
        except (StorageError, ValueError):
            width, height = min(FIRST_SIZE[0], screen_width * 9 // 10), min(FIRST_SIZE[1], screen_height * 17 // 20)
        width, height = min(width, screen_width), min(height, screen_height - _ROOM_FOR_BARS)
        return max(SMALLEST_SIZE[0], width), max(SMALLEST_SIZE[1], height)

    def _adopt_surface(self) -> None:
        self.surface = self.window.get_surface()
        self.pixel_ratio = self.surface.get_width() / self.window.size[0]

    def close(self) -> None:
        self._chooser.close()
        with contextlib.suppress(StorageError):
            self.storage.write(_SIZE_KEY, "{}x{}".format(*(self._size_to_go_back_to or self.window.size)))
        self.window.destroy()

    def poll(self, wait: float) -> list[Input]:
        deadline = time.monotonic() + wait
        while True:
            found = [given for event in pygame.event.get() if (given := self._translate(event)) is not None]
            found, self._answers = [*self._answers, *found, *self._chooser.answers()], []
            remaining = deadline - time.monotonic()
            if found or remaining <= 0:
                return found
            time.sleep(min(_NAP, remaining))

    def _translate(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return inputs.PointerMoved(*self._in_pixels(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._note_touch(getattr(event, "touch", False))
                return inputs.PointerDown(*self._in_pixels(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return inputs.PointerUp(*self._in_pixels(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_X1:
                return inputs.Signal.BACK
            case pygame.WINDOWLEAVE:
                return inputs.PointerMoved(*inputs.NOWHERE)
            case pygame.MOUSEWHEEL if event.precise_y:
                return inputs.Wheel(-event.precise_y)
            case pygame.KEYDOWN if self._typed is not None and event.key not in _LEAVE_FIELD:
                return self._edit(self._typed, event)
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.TEXTINPUT if self._typed is not None:
                return self._retype(self._typed + event.text)
            case pygame.KEYUP:
                self._held_keys.discard(event.key)
            case pygame.DROPFILE:
                return read_dropped(Path(event.file))
            case pygame.WINDOWFOCUSGAINED:
                return inputs.Signal.RETURNED
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return inputs.Signal.QUIT
            case kind if kind in _REPAINTS:
                self._adopt_surface()
                return inputs.Signal.EXPOSED
        return None

    def _in_pixels(self, point: tuple[int, int]) -> tuple[float, float]:
        return point[0] * self.pixel_ratio, point[1] * self.pixel_ratio

    def _note_touch(self, touch: bool) -> None:
        if touch != self.touch:
            self.touch = touch
            self._answers.append(inputs.Signal.EXPOSED)

    def _key(self, event: pygame.Event) -> Input | None:
        if event.key in self._held_keys and event.key not in _ARROWS:
            return None
        self._held_keys.add(event.key)
        name = _key_name(event.key, getattr(event, "scancode", 0), bool(event.mod & pygame.KMOD_SHIFT))
        if event.key == pygame.K_F11 or (name == "enter" and event.mod & pygame.KMOD_ALT):  # a Mac keeps F11 to itself
            self.toggle_full_screen()
            return None
        if not name or event.mod & _SHORTCUT_MODIFIERS:
            return None
        self._note_touch(False)
        return inputs.Key(name)

    def _edit(self, text: str, event: pygame.Event) -> Input | None:
        """Erase or paste. Letters come as TEXTINPUT, and AltGr, which types some, counts as Ctrl and Alt on Windows."""
        command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
        if event.key == pygame.K_BACKSPACE:
            return self._retype("" if command else text[:-1])
        if command and _key_name(event.key, getattr(event, "scancode", 0), False) == "v":
            with contextlib.suppress(pygame.error):
                return self._retype(text + pygame.scrap.get_text())
        return None

    def _retype(self, text: str) -> Input:
        self._typed = text[: inputs.MOST_TYPED]
        return inputs.Typed(self._typed)

    def present(self) -> None:
        self.window.flip()

    def toggle_full_screen(self) -> None:
        size = self.window.size
        with contextlib.suppress(pygame.error):  # some window managers refuse
            if self._size_to_go_back_to:
                self.window.set_windowed()
            else:
                self.window.set_fullscreen(desktop=True)
            self._size_to_go_back_to = None if self._size_to_go_back_to else size
        self._adopt_surface()
        self._answers.append(inputs.Signal.EXPOSED)

    def mirror(self, title: str, texts: Sequence[str], controls: Sequence[MirroredControl], focus: str | None) -> None:
        """There is no page to describe the screen in, but a field takes the keyboard unless a button has the focus."""
        field = next((each for each in controls if each.typed is not None and focus in (None, each.id)), None)
        if field and self._typed is None:
            pygame.key.set_text_input_rect([round(pixels / self.pixel_ratio) for pixels in field.box])
            pygame.key.start_text_input()
        elif not field and self._typed is not None:
            pygame.key.stop_text_input()
        self._typed = field.typed if field else None

    def use(self, control: MirroredControl) -> None:
        if text := control.copies or control.shares:
            try:
                pygame.scrap.put_text(text)
                self._answers.append(inputs.Copied(True))
            except pygame.error:
                self._answers.append(inputs.Copied(False))
        elif control.picks_file:
            self._chooser.open()

    def export(self, name: str, text: str) -> None:
        self._answers.append(save_export(name, text))

    def language_files(self, pack: str) -> dict[str, bytes] | None:
        return {f"{pack}.mo": (_CATALOGUES / f"{pack}.mo").read_bytes()}

    def simulate(self, program: Program) -> Run:
        return BackgroundRun(program)

    def fail(self, details: str) -> None:
        self.failed = True
        print(details, file=sys.stderr)
        cause = details.strip().rpartition("\n")[2]
        with contextlib.suppress(pygame.error):  # not every video driver has message boxes
            message = _("Something went wrong, and the game has to close.")
            pygame.display.message_box(TITLE, f"{message}\n\n{cause}", message_type="error")
