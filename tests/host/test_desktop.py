import platformdirs
import pygame
import pytest

from burncard.host import inputs
from burncard.host.base import MirroredControl
from burncard.host.desktop import NO_CHOOSER, SMALLEST_SIZE, DesktopHost
from burncard.host.folder import FolderStorage, data_folder
from burncard.notation.files import MAX_SAVE_BYTES
from burncard.ui.assets import ASSETS


@pytest.fixture
def host():
    opened = DesktopHost(ASSETS / "icon.svg")
    opened.poll(0)
    yield opened
    opened.close()


def after(host, *events):
    for kind, details in events:
        pygame.event.post(pygame.Event(kind, details))
    return host.poll(0)


def down(key, mod=0, place=0):
    return pygame.KEYDOWN, {"key": key, "scancode": place, "mod": mod}


def test_keys_are_named_and_shortcuts_ignored(host):
    keys = [
        down(pygame.K_h, pygame.KMOD_LSHIFT),
        down(pygame.K_TAB, pygame.KMOD_LSHIFT),
        down(pygame.K_KP_ENTER),
        down(pygame.K_SLASH, pygame.KMOD_RSHIFT),
        down(pygame.K_s, pygame.KMOD_LGUI),
        down(pygame.K_LSHIFT),
    ]
    assert after(host, *keys) == [inputs.Key(name) for name in ("h", "shift+tab", "enter", "?")]


@pytest.mark.parametrize(
    ("layout", "symbol", "place", "mod", "name"),
    [
        ("Russian", "\u0440", "H", 0, "h"),
        ("Russian", ".", "SLASH", pygame.KMOD_LSHIFT, "?"),
        ("French", "&", "1", 0, "1"),
        ("French", "-", "6", pygame.KMOD_LSHIFT, "6"),
        ("French", "a", "Q", 0, "a"),
        ("French", ",", "M", pygame.KMOD_LSHIFT, "?"),
        ("French", ")", "MINUS", 0, "-"),
        ("German", "ß", "MINUS", pygame.KMOD_LSHIFT, "?"),
        ("German", "-", "SLASH", 0, "-"),
        ("Swedish", "+", "MINUS", 0, "+"),
        ("English", "=", "EQUALS", pygame.KMOD_LSHIFT, "+"),
        ("Dvorak", ";", "Z", 0, ";"),
    ],
)
def test_keys_work_on_any_layout(host, layout, symbol, place, mod, name):
    assert after(host, down(ord(symbol), mod, getattr(pygame, f"KSCAN_{place}"))) == [inputs.Key(name)]


def test_the_keypad_types(host):
    keys = [down(key) for key in (pygame.K_KP0, pygame.K_KP7, pygame.K_KP_PLUS, pygame.K_KP_MINUS)]
    assert [key.name for key in after(host, *keys)] == ["0", "7", "+", "-"]


@pytest.mark.parametrize("key", [down(pygame.K_F11), down(pygame.K_RETURN, pygame.KMOD_RALT)])
def test_full_screen_has_a_key_that_a_mac_allows(host, key, monkeypatch):
    toggled = []
    monkeypatch.setattr(host, "toggle_full_screen", lambda: toggled.append(True))
    assert after(host, key) == []
    assert toggled == [True]


def test_only_arrows_repeat(host):
    hit, up, release = down(pygame.K_h), down(pygame.K_UP), (pygame.KEYUP, {"key": pygame.K_h})
    assert [key.name for key in after(host, hit, hit, up, up, release, hit)] == ["h", "up", "up", "h"]


def test_the_pointer_is_in_device_pixels_and_only_the_main_button_presses(host):
    host.pixel_ratio = 2.0
    (press,) = after(host, *[(pygame.MOUSEBUTTONDOWN, {"pos": (10, 20), "button": button}) for button in (1, 3, 4)])
    assert repr(press) == "PointerDown(x=20.0, y=40.0)"
    assert after(host, (pygame.MOUSEWHEEL, {"y": 0, "precise_y": 0.25})) == [inputs.Wheel(-0.25)]


def test_a_resize_replaces_the_surface_and_is_remembered():
    host = DesktopHost()
    host.window.size = (500, 640)
    assert inputs.Signal.EXPOSED in host.poll(0)
    assert host.surface.get_size() == (500, 640)
    host.toggle_full_screen()
    host.close()
    again = DesktopHost()
    assert again.window.size == (500, 640)
    again.close()


@pytest.mark.parametrize("remembered", ["nonsense", "-5x0", "99999999999x99999999999", "1x2x3"])
def test_a_senseless_remembered_size_still_opens_on_screen(remembered):
    FolderStorage(data_folder()).write("window", remembered)
    host = DesktopHost()
    for least, length, most in zip(SMALLEST_SIZE, host.window.size, pygame.display.get_desktop_sizes()[0], strict=True):
        assert least <= length <= most
    host.close()


@pytest.mark.parametrize("remembered", ["", "1280x800"])
@pytest.mark.parametrize(
    ("driver", "reported", "scaling", "points"),
    [
        ("windows", (1920, 1080), 1, (1920, 1080)),
        ("windows", (1920, 1080), 1.5, (1280, 720)),
        ("windows", (1920, 1080), 2, (960, 540)),
        ("cocoa", (1440, 900), 2, (1440, 900)),
    ],
)
def test_the_window_fits_a_scaled_screen(monkeypatch, driver, reported, scaling, points, remembered):
    class ScaledWindow(pygame.Window):
        def get_surface(self):
            return pygame.Surface([round(length * scaling) for length in self.size])

    monkeypatch.setattr(pygame, "Window", ScaledWindow)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [reported])
    FolderStorage(data_folder()).write("window", remembered)
    host = DesktopHost()
    width, height = host.window.size
    host.close()
    assert 0.6 * points[0] < width <= points[0]
    assert 0.7 * points[1] < height <= points[1] - 80, "the title bar and the task bar need room"


def test_dropped_files(host, tmp_path):
    (tmp_path / "good").write_bytes(b"\xff{}")
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(MAX_SAVE_BYTES + 1)
    drops = [(pygame.DROPFILE, {"file": str(tmp_path / name)}) for name in ("good", "huge", "gone", ".")]
    good, huge, gone, folder = after(host, *drops)
    assert good == inputs.FileGiven(b"\xff{}")
    assert "too large" in huge.problem
    assert gone.problem == folder.problem == "That is not a file."


def choose(host, monkeypatch, tmp_path, dialog):
    """Press Import, with a stand-in for the platform's dialog whose body is `dialog`."""
    (tmp_path / "xdialog.py").write_text(f"import os, time\ndef open_file(title):\n    {dialog}\n", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    host.use(MirroredControl("import", "Import", (0, 0, 1, 1), picks_file=True))


def test_a_chosen_file_arrives(host, monkeypatch, tmp_path):
    (chosen := tmp_path / "my sauvegardé.json").write_bytes(b"{}")
    choose(host, monkeypatch, tmp_path, f"return {str(chosen)!r}")
    assert host.poll(30) == [inputs.FileGiven(b"{}")]


def test_a_missing_chooser_is_explained(host, monkeypatch, tmp_path):
    choose(host, monkeypatch, tmp_path, "import no_such_toolkit")
    assert host.poll(30) == [inputs.FileGiven(b"", NO_CHOOSER)]


def test_the_window_lives_while_the_chooser_is_open_and_cancelling_says_nothing(host, monkeypatch, tmp_path):
    choose(host, monkeypatch, tmp_path, "time.sleep(60)")
    first = host._chooser._dialog
    assert after(host, down(pygame.K_h)) == [inputs.Key("h")]
    choose(host, monkeypatch, tmp_path, "return ''")
    assert first.poll() is not None, "two dialogs are open"
    assert host._chooser._dialog.wait(30) == 0
    assert host.poll(0) == []


@pytest.mark.parametrize("field", ["copies", "shares"])
def test_copying_and_sharing_both_copy(host, field):
    pygame.scrap.put_text("something else")
    host.use(MirroredControl("copy", "Copy", (0, 0, 1, 1), **{field: "I scored −5"}))
    assert host.poll(0) == [inputs.Copied(True)]
    assert pygame.scrap.get_text() == "I scored −5"


def test_exports_never_overwrite_and_fall_back_on_documents(host, tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "no such folder")
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path)
    host.export("save.json", "first ♠")
    host.export("save.json", "second")
    assert host.poll(0) == [
        inputs.Delivered(inputs.Delivery.SAVED, str(tmp_path / name)) for name in ("save.json", "save (2).json")
    ]
    assert (tmp_path / "save.json").read_text(encoding="utf-8") == "first ♠"


def test_a_field_takes_typing_erasing_and_paste_and_then_gives_the_keys_back(host):
    controls = [MirroredControl("text", "Name", (0, 0, 9, 9), typed="MGM"), MirroredControl("ok", "OK", (0, 9, 9, 9))]
    host.mirror("", [], controls, None)
    pygame.scrap.put_text(" mcCoy")
    typed = [down(pygame.K_c), (pygame.TEXTINPUT, {"text": " cafés"}), down(pygame.K_BACKSPACE)]
    *_, last, enter = after(host, *typed, down(pygame.K_v, pygame.KMOD_LCTRL), down(pygame.K_RETURN))
    assert (last, enter) == (inputs.Typed("MGM café mcCoy"), inputs.Key("enter"))
    host.mirror("", [], controls, "ok")
    assert after(host, down(pygame.K_SPACE), (pygame.TEXTINPUT, {"text": " "})) == [inputs.Key("space")]
