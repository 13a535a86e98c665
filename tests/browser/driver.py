"""Plays a built site in Chromium as a person would: real clicks, taps and keys, and listening to what is spoken.

with chromium() as browser, Server(Path("build/web")) as server:
    game = Visitor(new_context(browser, size=(390, 844), ratio=3, touch=True)).open(server.url)
    game.press("casino", "deal")
    game.screenshot("table.png")
"""

import json
import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from burncard.ui.interaction import TIME_TO_SEE

TIMEOUT_MS = 180_000
KEY_PREFIX = "burncard:"

# Nothing but this machine can be reached, so a test can never come to depend on the network.
LOCAL_ONLY = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost", "--no-proxy-server"]
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

_PIXELS = "canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer"
COUNT_COLOURS = f"new Set(new Uint32Array({_PIXELS})).size"

# Watches from outside, so the game needs no hooks for tests.
_WATCHER = """
window.watched = { frames: 0, seenFor: 0, spoken: [] };
const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...details) {
  watched.frames++;
  watched.seenFor = 0;
  putImageData.apply(this, details);
};
let last = 0;
requestAnimationFrame(function count() {
  const now = performance.now();
  watched.seenFor += Math.min(100, now - last); // as the game counts a long frame
  last = now;
  requestAnimationFrame(count);
});
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.id === "spoken") watched.spoken.push(...[...addedNodes].map((line) => line.textContent));
}).observe(document, { childList: true, subtree: true });
"""

_REST = """async ([frames, patience]) => {
  const deadline = performance.now() + patience;
  for (let still = 0, drawn = watched.frames; still < frames; drawn = watched.frames) {
    await new Promise(requestAnimationFrame);
    still = drawn === watched.frames ? still + 1 : 0;
    if (performance.now() > deadline) throw new Error("the game never came to rest");
  }
}"""

_LOOK = """async (wanted) => {
  while (watched.seenFor < wanted + 60) await new Promise(requestAnimationFrame);
}"""


def lasting_text(lines):
    """A screen's text without the passing news that the site is stored, which comes at a time of its own."""
    return "\n".join(line for line in lines if line != "Ready to play offline.")


def chromium_path():
    names = [os.environ.get("BURNCARD_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(network=False):
    with sync_playwright() as playwright:
        flags = CHROMIUM_FLAGS if network else CHROMIUM_FLAGS + LOCAL_ONLY
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=flags)
        yield browser
        browser.close()


def new_context(browser, size=(1280, 720), ratio=1, touch=False, saves=None, **options):
    """A fresh browser profile. `saves` (storage keys and texts) are put in once, before the first visit."""
    viewport = {"width": size[0], "height": size[1]}
    context = browser.new_context(
        viewport=viewport, device_scale_factor=ratio, has_touch=touch, is_mobile=touch, **options
    )
    context.set_default_timeout(TIMEOUT_MS)
    context.add_init_script(_WATCHER)
    if saves:
        entries = json.dumps({KEY_PREFIX + key: text for key, text in saves.items()} | {"seeded": "yes"})
        context.add_init_script(
            f"try {{ if (!localStorage.seeded) Object.assign(localStorage, {entries}); }} catch {{}}"
        )
    return context


class Visitor:
    """One tab. Controls are found by id in the page's mirror, then pressed where they are drawn."""

    def __init__(self, context):
        self.page = context.new_page()
        self.frame = self.page.main_frame  # set it to an inner frame when the game is embedded
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, url):
        self.page.goto(url)
        return self.wait_for_game()

    def reload(self):
        self.page.reload()
        return self.wait_for_game()

    def wait_for_game(self):
        self.frame.wait_for_selector("#game:not([inert]), #failure:not([hidden])")
        return self.rest()

    def rest(self, frames=4):
        """Wait until nothing has been drawn for some frames."""
        self.frame.evaluate(_REST, [frames, TIMEOUT_MS])
        assert not self.frame.is_visible("#failure"), self.frame.text_content("#details")
        return self

    def button(self, control):
        return self.frame.locator(f'[data-control="{control}"]')

    def look(self):
        """Take long enough over the screen for its controls to answer."""
        self.page.bring_to_front()  # a tab behind another gets very few frames
        self.frame.evaluate(_LOOK, 1000 * TIME_TO_SEE)

    def find(self, control):
        """Where a control is drawn. One that is scrolled out of sight is reached as a screen reader reaches it."""
        button = self.button(control)
        if button.evaluate("(button) => button.offsetTop >= stage.offsetHeight || button.offsetHeight < 10"):
            button.focus()
            self.rest()
        return button.bounding_box()

    def press(self, *controls):
        for control in controls:
            self.look()
            assert control in self.controls, f"no {control} on {self.title!r}, only {list(self.controls)}"
            box = self.find(control)
            is_touch = self.frame.evaluate("navigator.maxTouchPoints > 0")
            press_at = self.page.touchscreen.tap if is_touch else self.page.mouse.click
            press_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.rest()

    def pick_file(self, control, path):
        with self.page.expect_file_chooser() as chooser:
            self.press(control)
        chooser.value.set_files(path)

    def key(self, *keys):
        for key in keys:
            if key in ("Enter", "Space") or (key.isalpha() and len(key) == 1):
                self.look()
            self.page.keyboard.press(key)
            self.rest()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.rest()

    def screenshot(self, path):
        self.page.screenshot(path=path)

    def colours(self):
        """How many different ones the canvas shows."""
        return self.frame.evaluate(COUNT_COLOURS)

    def heard(self):
        """What has been spoken since the last call."""
        return " ".join(self.frame.evaluate("watched.spoken.splice(0)"))

    def wait_to_hear(self, words):
        self.frame.wait_for_function("(words) => watched.spoken.some((line) => line.includes(words))", arg=words)
        return self.rest().heard()

    @property
    def title(self):
        return self.frame.text_content("#title")

    @property
    def text(self):
        return lasting_text(self.frame.locator("#texts p").all_text_contents())

    @property
    def controls(self):
        """Each control's spoken name, by id, in Tab order."""
        script = "[...document.querySelectorAll('[data-control]')].map((b) => [b.dataset.control, b.textContent])"
        return dict(self.frame.evaluate(script))

    @property
    def enabled(self):
        script = "[...document.querySelectorAll('[data-control]:not([aria-disabled])')].map((b) => b.dataset.control)"
        return self.frame.evaluate(script)

    @property
    def focus(self):
        return self.frame.evaluate("document.activeElement.dataset.control ?? null")

    @property
    def saves(self):
        stored = self.frame.evaluate("({ ...localStorage })")
        return {key.removeprefix(KEY_PREFIX): text for key, text in stored.items() if key.startswith(KEY_PREFIX)}
