"""Which control an input means, whether the player has had time to see it, and where the focus goes."""

import math
from collections.abc import Hashable, Sequence

import pygame

from burncard.host import inputs
from burncard.ui import paint, theme
from burncard.ui.geometry import Point, Viewport
from burncard.ui.scroll import Scroll
from burncard.ui.sheet import Control, Pane, Placed, Sheet

NOTCH = 60  # how far a notch of the wheel scrolls
_SWIPE = 70
_SLOP = 8  # a list starts to scroll once a finger has gone this far up or down
_TAP_REACH = 16  # a press that strays further than this, in any direction, is a drag and presses nothing
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_LINE = 60  # how far an arrow scrolls when there is no control to go to
_PAGE_KEYS = {"pageup": -0.85, "pagedown": 0.85, "home": -math.inf, "end": math.inf}  # in windows
TIME_TO_SEE = 0.35
TIME_TO_SEE_BY_NAME = 0.2  # a letter names its move, so only the question has to have been seen
_DRUMMING = 0.45  # taps on one spot this close together were all aimed by the first
_SAME_SPOT = 24


class Interaction:
    """One for each scene. Controls are remembered by id, so the focus outlives the sheet it was on."""

    def __init__(self) -> None:
        self.focus: str | None = None
        self._hover: str | None = None
        self._held: str | None = None
        self._down: Point | None = None
        self._gripped: Scroll | None = None
        self._drag_y: float | None = None  # once the pointer has moved far enough to be dragging
        self._on_thumb: float | None = None  # how far down the bar's thumb the mouse has hold
        self._notches = 0.0
        self._viewport: Viewport | None = None

    @property
    def marks(self) -> tuple[str | None, ...]:
        return self.focus, self._hover, self._held

    def release(self) -> None:
        self._let_go()
        self._hover = None

    def keep_focus_on(self, sheet: Sheet) -> None:
        """When the focused control goes away the focus moves on, so a keyboard never loses its place."""
        here, resized, self._viewport = sheet.find(self.focus), self._viewport != sheet.viewport, sheet.viewport
        if self.focus is not None and not sheet.in_motion and (here is None or resized):
            self._focus_on(here or _first_focus(sheet))

    def read(self, event: inputs.Input, sheet: Sheet) -> Control | None:
        """The control that this input presses, if any."""
        pressed = None
        match event:
            case inputs.PointerMoved(x, y):
                self._move((x / sheet.scale, y / sheet.scale), sheet, (x, y) == inputs.NOWHERE)
            case inputs.PointerDown(x, y):
                pressed = self._press_down((x / sheet.scale, y / sheet.scale), sheet)
            case inputs.PointerUp(x, y) if (x, y) == inputs.NOWHERE:
                self._let_go()
            case inputs.PointerUp(x, y):
                pressed = self._lift((x / sheet.scale, y / sheet.scale), sheet)
            case inputs.Wheel(notches):
                pressed = self._turn_wheel(notches, sheet)
            case inputs.Focused(control):
                self._focus_on(sheet.find(control))
            case inputs.Activated(control) if pressed := sheet.find(control):
                self._focus_on(pressed)
            case inputs.Key(name):
                return self._read_key(name, sheet)
        return pressed.control if pressed else None

    def _press_down(self, point: Point, sheet: Sheet) -> Placed | None:
        self._let_go()
        self.focus, self._held, self._down = None, _id_at(sheet, point), point
        if sheet.dismiss_outside and not sheet.dismiss_outside.contains(*point):
            return sheet.keyed("escape")
        if (pane := sheet.pane) and pane.window.contains(*point):
            self._gripped = pane.scroll
            if pane.scroll.catch():
                self._held = None
            if not sheet.touch and pane.track.contains(*point):
                thumb = pane.thumb
                self._held, self._on_thumb = None, point[1] - thumb.y if thumb.contains(*point) else thumb.h / 2
                pane.put_thumb(point[1] - self._on_thumb)
        return None

    def _move(self, point: Point, sheet: Sheet, gone: bool) -> None:
        if self._down and not gone and math.dist(point, self._down) > _TAP_REACH:
            self._held = None
        if sheet.pane and self._gripped and self._down and not gone:
            self._drag(sheet.pane, self._down[1], point[1])
        still = not (sheet.pane and sheet.pane.scroll.moving)
        self._hover = _id_at(sheet, point) if still and not sheet.touch else None

    def _drag(self, pane: Pane, start: float, y: float) -> None:
        if self._on_thumb is not None:
            pane.put_thumb(y - self._on_thumb)
            return
        if self._drag_y is None and abs(y - start) > _SLOP:
            self._held, self._drag_y = None, start + math.copysign(_SLOP, y - start)
            pane.scroll.drag(0)
        if self._drag_y is not None:
            pane.scroll.drag(self._drag_y - y)
            self._drag_y = y

    def _lift(self, point: Point, sheet: Sheet) -> Placed | None:
        held, (x, y) = self._held, self._down or point
        self._let_go()
        if sheet.touch and abs(point[0] - x) > max(_SWIPE, 2 * abs(point[1] - y)):
            return _step_through(sheet, forward=point[0] < x)
        return sheet.find(held) if held == _id_at(sheet, point) and math.dist(point, (x, y)) <= _TAP_REACH else None

    def _let_go(self) -> None:
        if self._gripped:
            if self._on_thumb is not None:
                self._gripped.catch()  # a bar does not coast
            self._gripped.let_go()
        self._held = self._down = self._gripped = self._drag_y = self._on_thumb = None

    def _turn_wheel(self, notches: float, sheet: Sheet) -> Placed | None:
        if pane := sheet.pane:
            pane.scroll.glide_to(pane.scroll.destination + notches * NOTCH)
            self._hover = None
            self._focus_on(_focus_after_scrolling(sheet, sheet.find(self.focus), notches))
            return None
        self._notches += notches
        if abs(self._notches) < 1:
            return None
        self._notches = 0
        return _step_through(sheet, forward=notches > 0)

    def _read_key(self, name: str, sheet: Sheet) -> Control | None:
        here = sheet.find(self.focus)
        if name in ("enter", "space"):
            if self.focus and not (here and here.control.typed is not None):  # Enter in a field means the default
                return here.control if here else None
            name = "enter"
        if keyed := sheet.keyed(name):
            return keyed.control
        if name in sheet.keys:
            return Control(name, "", sheet.keys[name])
        if name in ("tab", "shift+tab"):
            self._focus_on(_focus_after_tab(sheet, here, 1 if name == "tab" else -1))
        elif name in _ARROWS:
            self._focus_on(_focus_after_arrow(sheet, here, name))
        elif name in _PAGE_KEYS and (pane := sheet.pane):
            pane.scroll.go_to(pane.scroll.destination + _PAGE_KEYS[name] * pane.window.h)
            self._focus_on(_focus_after_scrolling(sheet, here, _PAGE_KEYS[name]))
        return None

    def _focus_on(self, placed: Placed | None) -> None:
        self.focus = placed.control.id if placed else None
        if placed and placed.pane:
            placed.pane.reveal(placed.box)

    def draw(self, surface: pygame.Surface, sheet: Sheet) -> None:
        lit = sheet.find(self._held or self._hover)
        if lit and not lit.control.refusal:
            _mark(surface, sheet, lit, 0, (0, 0, 0, 60) if self._held else (255, 255, 255, 22), None)
        if focused := sheet.find(self.focus):
            _mark(surface, sheet, focused, 4, theme.CLEAR, theme.IVORY)


def _mark(
    surface: pygame.Surface, sheet: Sheet, placed: Placed, margin: float, fill: theme.Tint, border: theme.Tint | None
) -> None:
    rect, radius = sheet.rect(placed.showing.inset(-margin)), sheet.px(placed.radius + margin)
    surface.set_clip(placed.pane.clip if placed.pane else None)
    surface.blit(paint.panel(rect.w, rect.h, radius, fill, border, max(1, sheet.px(2.5))), rect)
    surface.set_clip(None)


def _step_through(sheet: Sheet, forward: bool) -> Placed | None:
    """On a screen that goes step by step, a swipe or the wheel does what PageDown and PageUp do."""
    placed = sheet.keyed("pagedown" if forward else "pageup")
    return placed if placed and not placed.control.refusal else None


def _id_at(sheet: Sheet, point: Point) -> str | None:
    (x, y), pane = point, sheet.pane
    scrolled_y = y + pane.scroll.offset if pane and pane.window.contains(x, y) else math.inf
    for placed in reversed(sheet.controls):
        if placed.box.contains(x, scrolled_y if placed.pane else y):
            return placed.control.id
    return None


def _first_focus(sheet: Sheet) -> Placed | None:
    """The focus starts on what the screen asks for, its default button, or else the first control in view."""
    in_view = _in_view(sheet) if sheet.pane and sheet.pane.scroll.destination else []
    return sheet.find(sheet.first_focus) or sheet.keyed("enter") or next(iter(in_view or sheet.controls), None)


def _focus_after_tab(sheet: Sheet, here: Placed | None, step: int) -> Placed | None:
    return sheet.controls[(sheet.controls.index(here) + step) % len(sheet.controls)] if here else _first_focus(sheet)


def _focus_after_arrow(sheet: Sheet, here: Placed | None, key: str) -> Placed | None:
    """The nearest control that way. Text between controls is scrolled through, never skipped."""
    (dx, dy), pane = _ARROWS[key], sheet.pane
    if pane is None:
        return (_nearest(here, sheet.controls, dx, dy) or here) if here else _first_focus(sheet)
    reach = pane.window.h / 2 if here and here.pane else 0
    near = [each for each in sheet.controls if each.pane and abs(pane.hidden_by(each.box)) <= reach]
    more = pane.scroll.destination < pane.scroll.limit if dy > 0 else dy < 0 < pane.scroll.destination
    if not more:
        near += [each for each in sheet.controls if not each.pane]
    found = _nearest(here, near, dx, dy) if here else next(iter(near), None) if more else _first_focus(sheet)
    if found or not more:
        return found or here
    pane.scroll.go_to(pane.scroll.destination + dy * _LINE)
    return _focus_after_scrolling(sheet, here, dy)


def _focus_after_scrolling(sheet: Sheet, here: Placed | None, direction: float) -> Placed | None:
    """A focus that has been scrolled out of sight moves to the nearest control that shows, if any does."""
    if not (here and here.pane and here.pane.hidden_by(here.box)):
        return here
    in_view = _in_view(sheet)
    return in_view[0 if direction > 0 else -1] if in_view else None


def _in_view(sheet: Sheet) -> list[Placed]:
    return [each for each in sheet.controls if each.pane and not each.pane.hidden_by(each.box)]


def _nearest(here: Placed, others: Sequence[Placed], dx: int, dy: int) -> Placed | None:
    start = here.showing

    def ahead(other: Placed) -> float:
        return (other.showing.cx - start.cx) * dx + (other.showing.cy - start.cy) * dy

    def aside(other: Placed) -> float:
        a, b = start, other.showing
        return max(0, a.y - b.bottom + 1, b.y - a.bottom + 1) if dx else max(0, a.x - b.right + 1, b.x - a.right + 1)

    beyond = [other for other in others if ahead(other) > (start.w if dx else start.h) / 2]
    return min(beyond, key=lambda other: ahead(other) + 8 * aside(other), default=None)


class PressGuard:
    """The one rule against accidental presses: a control answers only once the player has had time to see it.

    Time counts from when a control appears, so no amount of tapping can keep one shut.
    """

    def __init__(self) -> None:
        self._now = 0.0
        self._context: object = None
        self._context_since = self._latest = -math.inf
        self._shown_since: dict[str, float] = {}
        self._tapped_at = -math.inf
        self._spot = (0.0, 0.0)
        self._aimed_at: str | None = None

    @property
    def timing(self) -> bool:
        """While true, the loop must keep its clock running."""
        return self._now - self._latest < TIME_TO_SEE or self._now - self._tapped_at < _DRUMMING

    def update(self, seconds: float) -> None:
        self._now += seconds

    def show(self, scene: Hashable, sheet: Sheet) -> None:
        """Under a new scene, question or turn every control is new, whatever it is called."""
        if (context := (scene, sheet.question, sheet.turn)) != self._context:
            self._context, self._context_since, self._shown_since = context, self._now, {}
        ids = [placed.control.id for placed in sheet.controls]
        self._shown_since = {name: self._shown_since.get(name, self._now) for name in ids}
        self._latest = max(self._shown_since.values(), default=self._context_since)

    def note_tap(self, x: float, y: float) -> None:
        """In layout units, as the finger comes down."""
        if self._now - self._tapped_at >= _DRUMMING or math.dist((x, y), self._spot) > _SAME_SPOT:
            self._aimed_at = None
        self._tapped_at, self._spot = self._now, (x, y)

    def allows(self, control: Control, press: inputs.Input, sheet: Sheet) -> bool:
        since = self._shown_since.get(control.id, self._context_since)
        match press:
            case inputs.PointerDown() | inputs.PointerUp():
                # An answer cannot be taken back, so drumming that began on another button never gives one.
                stray = sheet.question is not None and self._aimed_at not in (None, control.id)
                if stray or self._tapped_at - since < TIME_TO_SEE:
                    return False
                self._aimed_at = control.id
                return True
            case inputs.Activated() | inputs.Key("enter" | "space"):
                return self._now - since >= TIME_TO_SEE
            case inputs.Key(name) if len(name) == 1 and sheet.question is not None:
                return self._now - since >= TIME_TO_SEE_BY_NAME
        return True
