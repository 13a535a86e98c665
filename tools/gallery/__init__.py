"""Every screen and every crowded case, for the screenshot script and the layout tests.

Each module here has functions named `show_*` that take a Driver on the main menu and bring a screen up.
"""

import importlib
import pkgutil

import pygame

from tests.support.driver import Driver

WINDOWS = {
    "360x640": {"size": (360, 640), "ratio": 1, "touch": True},
    "390x844": {"size": (390, 844), "ratio": 3, "touch": True},
    "844x390": {"size": (844, 390), "ratio": 1, "touch": True},
    "1280x720": {"size": (1280, 720)},
    "2560x1440": {"size": (2560, 1440)},
    "360x640-large-text": {"size": (360, 640), "ratio": 1, "touch": True, "large_text": True},
}


def cases():
    found = {}
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_"):
            members = vars(importlib.import_module(f"{__name__}.{module.name}"))
            found |= {name.removeprefix("show_"): show for name, show in members.items() if name.startswith("show_")}
    return found


def views(show, language="en", windows=WINDOWS):
    """Bring a screen up, then yield (window, driver) with it scrolled to the top in each window."""
    driver = Driver(language=language)
    show(driver)
    return in_windows(driver, windows)


def in_windows(driver, windows=WINDOWS):
    for name in windows:
        window = WINDOWS[name]
        driver.host.touch = window.get("touch", False)
        driver.player.change(large_text=window.get("large_text", False))
        driver.resize(window["size"], window.get("ratio", 1))
        driver.scroll_to(0)
        yield name, driver


def whole_length(driver):
    """A picture of the screen, lengthened by as much as it scrolls."""
    surface, pane = driver.host.surface, driver.app.sheet.pane
    if pane is None:
        return surface.copy()
    (w, h), scale = surface.get_size(), driver.app.sheet.scale
    picture = pygame.Surface((w, h + round(pane.scroll.limit * scale)))
    picture.blit(surface, (0, 0))
    while pane.scroll.offset < pane.scroll.limit:
        driver.scroll_to(pane.scroll.offset + pane.window.h * 0.8)
        below = pane.clip.top + 4  # the line under the title
        picture.blit(surface, (0, below + round(pane.scroll.offset * scale)), (0, below, w, h))
    return picture
