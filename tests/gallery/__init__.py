"""Every screen and every crowded case, for the screenshot script and the layout tests.

Each module here has functions named `show_*` that take a Driver on the main menu and bring a screen up.
"""

import importlib
import pkgutil

from tests.driver import Driver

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


def views(show):
    """Bring a screen up, then yield (window, page, driver) for each of its pages in each window."""
    driver = Driver()
    show(driver)
    for name, window in WINDOWS.items():
        driver.host.touch = window.get("touch", False)
        driver.player.change(large_text=window.get("large_text", False))
        driver.resize(window["size"], window.get("ratio", 1))
        while _can_turn(driver, "page-previous"):
            driver.tap("page-previous", settle=False)
        page = 1
        yield name, page, driver
        while _can_turn(driver, "page-next"):
            driver.tap("page-next", settle=False)
            page += 1
            yield name, page, driver


def _can_turn(driver, arrow):
    return arrow in driver.ids and not driver.control(arrow).refusal
