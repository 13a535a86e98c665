"""Plays a built site through Selenium in Chromium, Firefox or WebKitGTK, each in a real window on a virtual screen."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from burncard.ui.interaction import TIME_TO_SEE
from tests.browser.driver import CHROMIUM_FLAGS, COUNT_COLOURS, LOCAL_ONLY, chromium_path, lasting_text
from tests.browser.sites import missing
from web.builder.files import BUILD

ENGINES = ("chromium", "firefox", "webkit")
PATIENCE = 180  # seconds

_BACK_BUTTON = {"chromium": (24, 62), "firefox": (24, 64), "webkit": (20, 20)}  # in the window's toolbar
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # so nothing but this machine can be reached
    "network.proxy.type": 0,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "dom.storageManager.prompt.testing": True,  # these two answer Allow to the question about keeping storage
    "dom.storageManager.prompt.testing.allow": True,
    "browser.navigation.requireUserInteraction": True,  # as players have it; automation turns it off
}

# Resolves once nothing has been drawn for some milliseconds, counted as the game counts them.
_REST = """const [wanted, done] = arguments;
if (!window.watched) {
  window.watched = { stillFor: 0 };
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...details) {
    watched.stillFor = 0;
    putImageData.apply(this, details);
  };
}
watched.stillFor = 0;
let last = performance.now();
requestAnimationFrame(function look() {
  const now = performance.now();
  watched.stillFor += Math.min(50, now - last);
  last = now;
  watched.stillFor >= wanted ? done() : requestAnimationFrame(look);
});"""


def _program(name):
    found = shutil.which(name) or shutil.which(name, path=BUILD / "geckodriver" / "bin")
    return found or missing(f"{name} is missing: .ci/run shows how to install it")


@contextmanager
def virtual_screen():
    """Yields the name of a new X display."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _chromium(environment):
    options = webdriver.ChromeOptions()
    options.binary_location = chromium_path() or _program("chromium")
    for flag in [*CHROMIUM_FLAGS, *LOCAL_ONLY, *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver"), env=environment))


def _firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or _program("firefox-esr")
    for name, value in (_FIREFOX_PREFERENCES | {"browser.download.dir": environment["HOME"]}).items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"), env=environment))


def _webkit(environment):
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


@contextmanager
def browser_window(engine, display, home):
    """A browser with a fresh profile, which keeps its downloads in `home`."""
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    environment |= {"HOME": str(home), "DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
    launch = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[engine]
    with launch(environment) as driver:
        driver.set_script_timeout(PATIENCE)
        if engine != "webkit":  # whose driver waits for a window manager
            driver.set_window_rect(0, 0, 1024, 860)
        yield BrowserWindow(engine, driver, environment)


class BrowserWindow:
    """Controls are found by id in the page's mirror, then pressed where they are drawn."""

    def __init__(self, engine, driver, environment):
        self.engine, self.driver, self._environment = engine, driver, environment
        self.run = driver.execute_script

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE, 0.1, [WebDriverException]).until(lambda driver: condition())

    def open(self, url):
        self.driver.get(url)
        return self._wait_for_game()

    def reload(self):
        self.driver.refresh()
        return self._wait_for_game()

    def _wait_for_game(self):
        self.until(lambda: self.run("return !!document.querySelector('#game:not([inert]), #failure:not([hidden])')"))
        return self.rest()

    def rest(self):
        """Wait until the picture has been still for long enough that its controls answer."""
        self.driver.execute_async_script(_REST, 1000 * TIME_TO_SEE + 100)
        failure = self.run("return document.getElementById('failure').hidden ? '' : details.textContent")
        assert not failure, failure
        return self

    def press(self, *controls):
        for control in controls:
            assert control in self.enabled, f"no {control} on {self.title!r}, only {self.enabled}"
            button = f"document.querySelector('[data-control={control}]')"
            if self.run(f"return {button}.offsetTop >= stage.offsetHeight || {button}.offsetHeight < 10"):
                self.run(f"{button}.focus()")  # which scrolls it into sight
                self.rest()
            box = self.run(f"return {button}.getBoundingClientRect().toJSON()")
            mouse = ActionBuilder(self.driver, duration=0)
            mouse.pointer_action.move_to_location(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2).click()
            mouse.perform()
            self.rest()

    def key(self, key):
        webdriver.ActionChains(self.driver).send_keys(key).perform()
        self.rest()

    def press_back(self):
        """The toolbar's button skips history entries that a player did not ask for. WebDriver's Back does not."""
        command = [_program("xdotool"), "mousemove", *map(str, _BACK_BUTTON[self.engine]), "click", "1"]
        subprocess.run(command, env=self._environment, check=True, timeout=PATIENCE)

    def downloaded(self):
        """Wait for the one JSON file that the browser is saving."""

        def whole_files():
            home = Path(self._environment["HOME"])
            files = [*home.glob("*.json"), *home.glob("Downloads/*.json")]
            return [file for file in files if file.read_bytes().rstrip().endswith(b"}")]

        (file,) = self.until(whole_files)
        return file

    def colours(self):
        return self.run(f"return {COUNT_COLOURS}")

    @property
    def title(self):
        return self.run("return document.getElementById('title').textContent")

    @property
    def text(self):
        return lasting_text(self.run("return [...texts.children].map((line) => line.textContent)"))

    @property
    def heard(self):
        return self.run("return [...spoken.children].map((line) => line.textContent).join('\\n')")

    @property
    def enabled(self):
        return self.run("return [...stage.querySelectorAll(':not([aria-disabled])')].map((b) => b.dataset.control)")
