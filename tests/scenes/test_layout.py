"""Every screen in the gallery, in every window: nothing is off screen, too small, cut short or covered."""

import itertools
import random
from collections import Counter, defaultdict

import pytest

from burncard.ui.geometry import TARGET, Box
from burncard.ui.sheet import Written
from tests.scenes.indices import SLACK, hidden_indices, inside, overlap
from tests.support.driver import Driver
from tools.gallery import cases, in_windows
from tools.languages.catalogues import TRANSLATED

TINY = ((1, 1), (20, 20), (3, 500), (500, 3))


def parts(sheet):
    """The fixed part and any that scrolls: the controls and text of each, and the room that it has."""
    pane = sheet.pane
    scrolled = pane.written if pane else ()
    controls = [placed for placed in sheet.controls if not placed.pane]
    yield controls, [each for index, each in enumerate(sheet.written) if index not in scrolled], sheet.box
    if pane:
        room = pane.window._replace(w=pane.window.w - 8, h=pane.window.h + pane.scroll.limit)  # clear of the bar
        yield [each for each in sheet.controls if each.pane], [sheet.written[i] for i in scrolled], room


def within(box, room):
    return inside(box._replace(x=box.x - room.x, y=box.y - room.y), room)


def overlapping(items):
    """Every pair whose boxes overlap. Going down the screen, each need only meet those that start above its foot."""
    items = sorted(items, key=lambda each: each.box.y)
    for place, a in enumerate(items, 1):
        bottom = a.box.bottom
        for b in items[place:]:
            if b.box.y >= bottom:
                break
            if overlap(a.box, b.box):
                yield a, b


def misplaced(sheet):
    for controls, written, room in parts(sheet):
        yield from (f"{control.id} is off screen" for control, box, *_ in controls if not within(box, room))
        for each in written:
            if each.cut_short:
                yield f"“{each.text}” has {len(each.text)} characters, and room for {each.room or 'fewer'}"
            elif not within(each.box, room):
                yield f"“{each.text}” runs off the screen"
        yield from (f"{a.control.id} clashes with {b.control.id}" for a, b in overlapping(controls))
        yield from (f"“{a.text}” runs into “{b.text}”" for a, b in overlapping(written))
    if sheet.pane:
        controls, written, _ = next(parts(sheet))
        fixed = [(each.control.id, each.box) for each in controls] + [(each.text, each.box) for each in written]
        yield from (f"“{name}” is in the way of scrolling" for name, box in fixed if overlap(box, sheet.pane.window))
        if sheet.pane.window.h < 2 * TARGET:
            yield "there is too little room to scroll in"


def faults(driver):
    sheet = driver.app.sheet
    css = sheet.scale / driver.host.pixel_ratio
    for control, box, *_ in sheet.controls:
        if min(box.w, box.h) * css < TARGET - SLACK and not control.dense:
            yield f"{control.id} is only {box.w:.0f} by {box.h:.0f}"
        if not control.label:
            yield f"{control.id} has nothing to say"
    ids = Counter(each.control.id for each in sheet.controls)
    keys = Counter(key for each in sheet.controls for key in set(each.control.keys))
    yield from (f"{count} controls share {name}" for name, count in (*ids.items(), *keys.items()) if count > 1)
    yield from misplaced(sheet)
    yield from hidden_indices(driver)


def test_every_overlap_is_found():
    chance = random.Random(1)
    items = [Written(str(n), Box(*(chance.randrange(most) for most in (99, 99, 30, 30))), False) for n in range(80)]
    every = {frozenset(pair) for pair in itertools.combinations(items, 2) if overlap(pair[0].box, pair[1].box)}
    assert set(map(frozenset, overlapping(items))) == every != set()


@pytest.mark.usefixtures("unseen")
@pytest.mark.parametrize("case", cases())
@pytest.mark.slow
def test_screen_fits_every_window_in_every_language(case, pytestconfig):
    """Reaching a screen is slow, so it is done once. What it worded then is checked in that language alone."""
    only = pytestconfig.getoption("language")
    cases()[case](driver := Driver(language=only or "en"))
    found = defaultdict(list)
    for window, _ in in_windows(driver):
        for language in [only] if only else [*TRANSLATED, "en"]:
            driver.speak(language)
            for fault in faults(driver):
                found[f"{language}: {fault}"].append(window)
    if found:
        pytest.fail("\n".join(f"{fault} ({', '.join(windows)})" for fault, windows in found.items()), pytrace=False)
    frames = driver.host.frames
    for size in TINY:  # nothing can be read in these, but a window may be dragged through them
        driver.resize(size)
    assert driver.host.frames == frames + len(TINY)
