"""Every screen in the gallery, in every window: nothing is off screen, too small, cut short or covered."""

import itertools

import pytest

from game.ui.theme import TARGET
from tests.gallery import cases, views
from tests.scenes.indices import SLACK, hidden_indices, inside, overlap


def faults(driver):
    sheet = driver.app.sheet
    css = sheet.scale / driver.host.pixel_ratio
    for control, box, _ in sheet.controls:
        if not inside(box, sheet.box):
            yield f"{control.id} is off screen"
        if min(box.w, box.h) * css < TARGET - SLACK and not control.dense:
            yield f"{control.id} is only {box.w:.0f} by {box.h:.0f}"
        if not control.label:
            yield f"{control.id} has nothing to say"
    for a, b in itertools.combinations(sheet.controls, 2):
        if overlap(a.box, b.box) or a.control.id == b.control.id or set(a.control.keys) & set(b.control.keys):
            yield f"{a.control.id} clashes with {b.control.id}"
    for text, box, cut_short in sheet.written:
        if cut_short or not inside(box, sheet.box):
            yield f"“{text}” does not fit"
    for a, b in itertools.combinations(sheet.written, 2):
        if overlap(a.box, b.box):
            yield f"“{a.text}” runs into “{b.text}”"
    yield from hidden_indices(driver)


@pytest.mark.parametrize("case", cases())
def test_screen_fits_every_window(case):
    found = [
        f"{window}, page {page}: {fault}" for window, page, shown in views(cases()[case]) for fault in faults(shown)
    ]
    assert found == []
