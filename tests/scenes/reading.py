"""Reading a screen of several pages as a player would."""


def pages(driver):
    """Yield the sheet of each page in turn, from the first."""
    while "page-previous" in driver.ids and not driver.control("page-previous").refusal:
        driver.key("pageup")
    yield driver.app.sheet
    while "page-next" in driver.ids and not driver.control("page-next").refusal:
        driver.key("pagedown")
        yield driver.app.sheet


def spoken(driver):
    """All the text that a screen reader can browse."""
    return " ".join(text for sheet in pages(driver) for text in sheet.spoken)


def press(driver, *names):
    """Tap controls, whatever pages they are on."""
    for name in names:
        driver.tap(driver.find(name))
