"""Real fingers on the built site: dragging, pinching, and panning while zoomed."""

from burncard.engine.rules import GameKind
from tests.browser.saves import save

PHONE = {"size": (360, 640), "touch": True}


def touch(tab, *fingers, steps=10, hold=8):
    """Each finger is a start and an end. They wait `hold` frames before lifting."""
    session = tab.page.context.new_cdp_session(tab.page)
    for step in range(steps + 1):
        points = [
            {"id": number, "x": a[0] + (b[0] - a[0]) * step / steps, "y": a[1] + (b[1] - a[1]) * step / steps}
            for number, (a, b) in enumerate(fingers)
        ]
        session.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points})
    tab.rest(hold)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tab.rest(12)


def pinch(tab):
    touch(tab, ((180, 280), (180, 200)), ((180, 360), (180, 440)))


def top_of(tab, control):
    return tab.button(control).evaluate("(button) => button.offsetTop")


def test_a_drag_scrolls_and_presses_nothing_and_tab_brings_a_button_into_view(visitor, url):
    tab = visitor(**PHONE).open(url)
    tab.press("options")
    saves, before = tab.saves, top_of(tab, "speed-0")
    touch(tab, ((60, before + 20), (60, before - 130)))
    assert 130 < before - top_of(tab, "speed-0") < 160
    assert tab.saves == saves
    assert top_of(tab, "data") > 640
    tab.button("keys").focus()
    tab.key("Tab")
    assert tab.focus == "data"
    assert top_of(tab, "data") < 640 - 44
    assert not tab.errors


def test_a_pinch_zooms_the_table_without_a_move_and_a_zoomed_tap_lands_true(visitor, url):
    tab = visitor(saves=save(last_table=GameKind.CASINO), **PHONE).open(url)
    controls = tab.controls
    pinch(tab)
    assert tab.page.evaluate("visualViewport.scale") > 1.5
    assert tab.controls == controls
    for _ in range(3):
        touch(tab, ((60, 30), (170, 280)))
    assert tab.page.evaluate("[visualViewport.offsetLeft, visualViewport.offsetTop]") == [0, 0]
    box = tab.button("menu").bounding_box()
    touch(tab, [(box["x"] + 20, box["y"] + 20)] * 2, steps=1, hold=1)
    assert "main-menu" in tab.controls


def test_while_zoomed_a_drag_pans_and_then_scrolls_to_the_end_of_a_list(visitor, url):
    tab = visitor(**PHONE).open(url)
    tab.press("options")
    pinch(tab)
    assert tab.page.evaluate("visualViewport.scale") > 1.5
    for _ in range(12):
        if top_of(tab, "data") < 640 - 44:
            break
        touch(tab, ((80, 260), (80, 20)))
    assert top_of(tab, "data") < 640 - 44
    assert tab.title == "Options"
