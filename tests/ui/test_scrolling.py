"""Pages and dialogs scroll as a phone's do."""

import itertools

import pytest

from burncard.app import FRAME
from burncard.host import inputs
from burncard.scenes.kit.base import Dialog, Page
from burncard.ui import paint
from burncard.ui.sheet import Control
from burncard.ui.widgets import Button
from tests.support.driver import Driver

PHONE = (360, 640)


class Rows:
    title = "Rows"
    count = 100
    text_after = None
    layouts = 0

    def fill(self, form):
        self.layouts += 1
        for number in range(self.count):
            control = Control(f"row-{number}", f"Row {number}", lambda n=number: self.pressed.append(n))
            form.link(control, caption=f"R{number}")
            if number == self.text_after:
                form.paragraph("Many words. " * 200)

    def footer(self):
        return [Button(Control("done", "Done", lambda: self.pressed.append("done")))]


class LongPage(Rows, Page):
    pass


class LongDialog(Rows, Dialog):
    pass


def opened(kind=LongPage, touch=True, settings=None, **members):
    driver = Driver(PHONE, touch=touch, **settings or {})
    scene = kind(driver.app)
    vars(scene).update(members, pressed=[])
    driver.open(scene)
    return driver, scene


def drag(driver, distance, frames=10, pause=0, x=180, y=400):
    driver.send(inputs.PointerDown(x, y))
    for frame in range(1, frames + 1):
        driver.send(inputs.PointerMoved(x, y - distance * frame / frames))
    driver.send(seconds=pause)
    driver.send(inputs.PointerUp(x, y - distance))


def in_view(driver, name):
    sheet = driver.app.sheet
    box, window = sheet.find(name).showing, sheet.pane.window
    return window.y <= box.y and box.bottom <= window.bottom


@pytest.mark.parametrize("kind", [LongPage, LongDialog])
def test_rows_follow_a_drag_and_nothing_is_pressed(kind):
    driver, scene = opened(kind)
    drag(driver, 200, pause=0.3)
    driver.settle()
    assert scene.scroll.offset == pytest.approx(192)
    assert scene.pressed == []


def test_a_finger_that_wobbles_still_taps():
    driver, scene = opened()
    drag(driver, 6, y=90)
    assert (scene.pressed, scene.scroll.offset) == ([0], 0)


def test_a_fling_coasts_and_a_tap_only_stops_it():
    driver, scene = opened()
    drag(driver, 200)
    for _ in range(10):
        driver.send()
    caught = scene.scroll.offset
    assert caught > 300
    driver.send(inputs.PointerDown(180, 300), inputs.PointerUp(180, 300), seconds=0)
    driver.settle()
    assert (scene.pressed, scene.scroll.offset) == ([], caught)
    driver.tap("row-12")
    assert scene.pressed == [12]


@pytest.mark.parametrize("reduced", [False, True])
def test_pulled_past_the_top_it_springs_back(reduced):
    driver, scene = opened(settings={"reduced_motion": reduced})
    drag(driver, -150)
    assert (scene.scroll.offset < -20) is not reduced
    driver.settle()
    assert scene.scroll.offset == 0


def test_a_cancelled_touch_presses_nothing_and_lets_go():
    driver, scene = opened()
    driver.send(inputs.PointerDown(180, 300), inputs.PointerMoved(180, 250), seconds=0.5)
    driver.send(inputs.PointerMoved(*inputs.NOWHERE), inputs.PointerUp(*inputs.NOWHERE), seconds=0.5)
    driver.settle()
    assert (scene.pressed, scene.scroll.offset) == ([], 42)


def test_the_wheel_a_trackpad_the_keys_and_the_bar_all_scroll():
    driver, scene = opened(touch=False)
    driver.send(inputs.Wheel(2), inputs.Wheel(0.25))
    driver.settle()
    assert scene.scroll.offset == 135
    driver.key("end")
    assert in_view(driver, "row-99")
    driver.key("pageup")
    assert not in_view(driver, "row-99")
    driver.key("home")
    thumb, track = driver.app.sheet.pane.thumb, driver.app.sheet.pane.track
    drag(driver, (thumb.h - track.h) / 2, x=thumb.cx, y=thumb.cy)
    driver.settle()
    assert scene.scroll.offset == pytest.approx(scene.scroll.limit / 2)


def test_a_row_under_the_footer_or_the_title_cannot_be_tapped():
    driver, scene = opened()
    driver.scroll_to(300)
    driver.send(inputs.PointerDown(200, 30), inputs.PointerUp(200, 30))
    driver.tap("done")
    assert scene.pressed == ["done"]


@pytest.mark.parametrize("kind", [LongPage, LongDialog])
@pytest.mark.parametrize("key", ["tab", "down"])
def test_keys_reach_every_control_and_keep_it_in_view(kind, key):
    driver, scene = opened(kind, count=20)
    reached = set()
    for _ in range(23):
        driver.key(key)
        reached.add(focus := scene.interaction.focus)
        assert not focus.startswith("row") or in_view(driver, focus)
    assert reached >= {"done", *(f"row-{number}" for number in range(20))}


def test_arrows_scroll_through_text_between_controls():
    driver, scene = opened(count=3, text_after=0)
    offsets = [0]
    while scene.interaction.focus != "row-1" and len(offsets) < 60:
        driver.key("down")
        offsets.append(scene.scroll.offset)
    assert in_view(driver, "row-1")
    assert max(b - a for a, b in itertools.pairwise(offsets)) < driver.app.sheet.pane.window.h * 0.75


def test_the_focus_is_not_left_behind_by_page_down():
    driver, scene = opened()
    driver.key("down", "pagedown", "pagedown")
    assert in_view(driver, scene.interaction.focus)


def test_a_screen_reader_has_every_button_and_each_comes_into_view():
    driver, scene = opened()
    boxes = {control.id: control.box for control in driver.host.controls}
    assert len(boxes) == 102
    assert boxes["row-70"][1] >= PHONE[1]
    driver.send(inputs.Focused("row-70"))
    driver.settle()
    x, y, w, h = next(control.box for control in driver.host.controls if control.id == "row-70")
    driver.send(inputs.PointerDown(x + w / 2, y + h / 2), inputs.PointerUp(x + w / 2, y + h / 2))
    driver.send(inputs.Activated("row-5"))
    driver.settle()
    assert scene.pressed == [70, 5]
    assert in_view(driver, "row-5")


def test_the_place_is_kept_through_rotation_and_other_screens():
    driver, scene = opened(text_after=3)
    driver.scroll_to(driver.app.sheet.find("row-40").box.y - 70)
    before = scene.scroll.offset
    driver.resize(PHONE[::-1])
    assert scene.scroll.offset < before - 200
    assert in_view(driver, "row-40")
    driver.open(LongDialog(driver.app))
    driver.resize(PHONE)
    driver.key("escape")
    assert scene.scroll.offset == pytest.approx(before)


def test_scrolling_lays_nothing_out_mirrors_twice_and_then_draws_no_more():
    driver, scene = opened()
    layouts, mirrored, said = scene.layouts, [], len(driver.host.said)
    driver.host.mirror = lambda *screen: mirrored.append(screen)
    drag(driver, 300)
    while scene.scroll.moving:
        assert driver.app.timeout == FRAME
        driver.send()
    assert (scene.layouts, len(mirrored), len(driver.host.said)) == (layouts, 2, said)
    frames = driver.host.frames
    driver.send()
    assert driver.host.frames == frames
    assert driver.app.timeout > FRAME


def test_only_the_rows_near_the_window_are_painted():
    def painted(count):
        paint.lettering.clear()
        opened(count=count)
        return paint.lettering.held_bytes

    assert painted(400) == painted(20)


@pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
@pytest.mark.parametrize("rows", [2, 100], ids=["fixed", "scrolling"])
@pytest.mark.parametrize(
    ("path", "presses"),
    [
        ([(5, 3)], True),
        ([(40, 0)], False),
        ([(0, 20)], False),
        ([(60, 0), (0, 0)], False),
        ([(-120, 2)], False),
    ],
    ids=["wobble", "sideways", "down", "there and back", "swipe"],
)
def test_a_press_that_strays_is_a_drag_and_presses_nothing(touch, rows, path, presses):
    driver, scene = opened(touch=touch, count=rows)
    x, y = driver.app.sheet.find("row-1").box.centre
    points = [(x + dx, y + dy) for dx, dy in path]
    driver.send(
        inputs.PointerDown(x, y), *(inputs.PointerMoved(*each) for each in points), inputs.PointerUp(*points[-1])
    )
    assert scene.pressed == ([1] if presses else [])


def test_a_drag_reported_only_by_its_two_ends_presses_nothing():
    driver, scene = opened(count=2)
    x, y = driver.app.sheet.find("row-1").box.centre
    driver.send(inputs.PointerDown(x, y), inputs.PointerUp(x + 40, y))
    assert scene.pressed == []
