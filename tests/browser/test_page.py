"""The page and BrowserHost, with a stand-in game that says every input it gets."""

import pytest

from burncard.notation.files import MAX_SAVE_BYTES
from tests.browser.driver import Visitor, new_context
from tests.browser.echo_main import AWKWARD_TEXT
from tests.browser.server import Server


@pytest.fixture(scope="module")
def shared_tab(browser, echo_site):
    with (
        Server(echo_site) as server,
        new_context(browser, permissions=["clipboard-read", "clipboard-write"], service_workers="block") as context,
    ):
        yield Visitor(context).open(server.url)


@pytest.fixture
def tab(shared_tab):
    shared_tab.resize(1280, 720)
    shared_tab.page.mouse.click(600, 600)
    shared_tab.key("3")
    shared_tab.heard()
    yield shared_tab
    assert not shared_tab.errors


def test_a_click_is_a_press_and_leaves_no_button_focused(tab):
    tab.key("Tab")
    tab.press("one")
    assert tab.heard() == (
        "Focused(control='one') Focused(control=None) PointerDown(x=100, y=50) PointerUp(x=100, y=50)"
    )
    assert tab.focus is None


def test_enter_and_space_activate_a_focused_button_and_are_otherwise_keys(tab):
    tab.key("Enter", "Space", "Tab", "Enter", "Space", "H")
    assert tab.heard() == (
        "Key(name='enter') Key(name='space') Focused(control='one') "
        "Activated(control='one') Activated(control='one') Key(name='h')"
    )


def test_a_readers_click_activates(tab):
    tab.button("refused").dispatch_event("click")
    assert tab.rest().heard() == "Activated(control='refused')"


def test_only_arrows_repeat(tab):
    for key in ("h", "ArrowUp"):
        tab.page.keyboard.down(key)
        tab.page.keyboard.down(key)
        tab.page.keyboard.up(key)
    assert tab.rest().heard() == "Key(name='h') Key(name='up') Key(name='up')"


@pytest.mark.parametrize("key", [{"key": "Tab"}, {"key": "F5"}, {"key": "F12"}, {"key": "r", "ctrlKey": True}])
def test_the_browsers_own_keys_are_left_to_it(tab, key):
    send = "(key) => stage.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true }))"
    assert tab.page.evaluate(send, key), "the default action was prevented"
    assert tab.rest().heard() == ""


@pytest.mark.parametrize(
    ("layout", "key", "code", "shift", "name"),
    [
        ("Russian", "\u0440", "KeyH", False, "h"),
        ("Russian", "?", "Digit7", True, "?"),
        ("input method", "Process", "KeyS", False, "s"),
        ("input method", "Process", "Slash", True, "?"),
        ("input method", "Process", "NumpadAdd", False, "+"),
        ("French", "à", "Digit0", False, "0"),  # the other digits are orders to the stand-in
        ("French", "0", "Digit0", True, "0"),
        ("Programmer Dvorak", "]", "Digit0", False, "0"),
        ("French", "a", "KeyQ", False, "a"),
        ("French", ")", "Minus", False, "-"),
        ("keypad", "0", "Numpad0", False, "0"),
        ("keypad", "Home", "Numpad7", False, "home"),
    ],
)
def test_keys_work_on_any_layout(tab, layout, key, code, shift, name):
    tab.page.dispatch_event("#stage", "keydown", {"key": key, "code": code, "shiftKey": shift})
    assert tab.rest().heard() == f"Key(name={name!r})"


def test_the_wheel_counts_notches_and_the_page_stays_put(tab):
    tab.page.mouse.wheel(0, 30)
    tab.wait_to_hear("Wheel(notches=0.5)")
    assert tab.page.evaluate("[scrollY, document.scrollingElement.scrollHeight <= innerHeight]") == [0, True]


def test_tab_visits_every_button_and_then_leaves(tab):
    visited = []
    for _ in range(6):
        tab.key("Tab")
        visited.append(tab.focus)
    assert visited == ["one", "refused", "copy", "pick", "share", None]
    assert tab.heard().endswith("Focused(control=None)")


def test_the_game_moves_focus_and_it_survives_a_new_screen(tab):
    tab.key("1")
    button = tab.button("copy").element_handle()
    tab.key("2")
    assert list(tab.controls) == ["share", "pick", "copy", "refused", "one"]
    assert button.evaluate("(button) => [button === document.activeElement, button.textContent]") == [True, "New"]
    tab.key("3")
    assert tab.page.evaluate("document.activeElement.id") == "stage"
    assert tab.heard() == ""


def test_a_reader_finds_the_text_and_why_a_button_is_disabled(tab):
    assert tab.text == AWKWARD_TEXT
    assert tab.page.get_by_role("heading", name="Echo").count() == 1
    assert tab.page.get_by_role("button", disabled=True).text_content() == "Split. Not a pair"
    assert tab.page.title() == "Burn Card"


def test_the_opening_words_wait_until_a_reader_can_hear_them(visitor, serve, echo_site):
    tab = visitor()
    tab.page.add_init_script("""
      const { append } = Element.prototype;
      Element.prototype.append = function (line) {
        if (this.id === "spoken") (window.inertWhenSaid ??= []).push(game.inert);
        append.call(this, line);
      };""")
    assert tab.open(serve(echo_site).url).heard().startswith("link ")
    assert set(tab.page.evaluate("inertWhenSaid")) == {False}


def test_quick_speech_is_all_kept(tab):
    tab.key("4")
    assert tab.page.locator("#spoken p").all_text_contents()[-100:] == [f"line {number}" for number in range(100)]


def test_any_text_survives_storage(tab):
    tab.key("5")
    assert tab.heard() == "stored True removed None"


@pytest.mark.parametrize("how", ["click", "enter", "shortcut"])
def test_copying_happens_once(tab, how):
    tab.page.evaluate("navigator.clipboard.writeText('')")
    tab.press("copy") if how == "click" else tab.key(*{"enter": ("1", "Enter"), "shortcut": ("c",)}[how])
    assert tab.wait_to_hear("Copied(succeeded=True)").count("Copied") == 1
    assert tab.page.evaluate("navigator.clipboard.readText()") == AWKWARD_TEXT


def test_a_drag_across_a_button_copies_nothing(tab):
    tab.page.mouse.move(20, 250)
    tab.page.mouse.down()
    tab.page.mouse.move(120, 250)
    tab.page.mouse.up()
    assert "Copied" not in tab.wait_to_hear("PointerUp")


@pytest.mark.parametrize(
    ("content", "answer"),
    [(b"\xff\xfe{\x00", r"content=b'\xff\xfe{\x00'"), (b"", "content=b'', problem=''"), (None, "too large")],
)
def test_a_picked_file_arrives_as_its_bytes(tab, tmp_path, content, answer):
    path = tmp_path / "save.json"
    with path.open("wb") as file:
        file.truncate(MAX_SAVE_BYTES + 1) if content is None else file.write(content)
    tab.pick_file("pick", path)
    assert answer in tab.wait_to_hear("FileGiven")


def test_a_dropped_file_arrives(tab):
    dropped = "() => { const data = new DataTransfer(); data.items.add(new File(['{}'], 'a.json')); return data; }"
    tab.page.dispatch_event("#stage", "drop", {"dataTransfer": tab.page.evaluate_handle(dropped)})
    assert "content=b'{}'" in tab.wait_to_hear("FileGiven")


def test_an_export_is_a_download(tab):
    with tab.page.expect_download() as download:
        tab.key("6")
    assert download.value.suggested_filename == "echo.json"
    assert download.value.path().read_bytes() == AWKWARD_TEXT.encode()


@pytest.mark.parametrize("key", ["8", "Alt+Enter"])
def test_full_screen_goes_on_and_off(tab, key):
    for expected in ("document.fullscreenElement", "!document.fullscreenElement"):
        tab.key(key)
        assert tab.page.wait_for_function(f"Boolean({expected})").json_value()


def test_total_pixels_are_capped_and_positions_follow(tab):
    tab.resize(4000, 2500)
    assert tab.heard() == "(2828, 1768) touch False calm False"
    tab.page.mouse.click(2000, 1250)
    assert "PointerDown(x=1414, y=884)" in tab.rest().heard()


def test_a_phone_is_sharp_and_clear_of_its_notch(visitor, serve, echo_site):
    phone = visitor(size=(390, 844), ratio=3, touch=True, reduced_motion="reduce", service_workers="block")
    phone.open(serve(echo_site).url).heard()
    insets = {"insets": {"top": 47, "bottom": 34}}
    phone.page.context.new_cdp_session(phone.page).send("Emulation.setSafeAreaInsetsOverride", insets)
    assert phone.wait_to_hear("calm") == "(1170, 2289) touch True calm True"
    assert phone.page.locator("#canvas").bounding_box() == {"x": 0, "y": 47, "width": 390, "height": 763}
    phone.page.touchscreen.tap(30, 57)
    assert phone.rest().heard() == "PointerDown(x=90, y=30) PointerUp(x=90, y=30)"
