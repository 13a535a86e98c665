"""Which control the pointer, the keys and the page's buttons mean, and the marks that show it."""

import pygame

from game.host import inputs
from game.ui import paint, theme
from game.ui.sheet import Control, Placed, Sheet

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_SWIPE = 70


class Interaction:
    """One for each scene. Controls are remembered by id, so the focus outlives the sheet it was on."""

    def __init__(self) -> None:
        self.focus: str | None = None
        self._hover: str | None = None
        self._held: str | None = None
        self._down_x: float | None = None

    @property
    def marks(self) -> tuple[str | None, ...]:
        return self.focus, self._hover, self._held

    def release(self) -> None:
        self._held = self._down_x = self._hover = None

    def keep_focus_on(self, sheet: Sheet) -> None:
        """When the focused control goes away the focus moves on, so a keyboard never loses its place."""
        if self.focus is not None and not sheet.in_motion and _find(sheet, self.focus) is None:
            self.focus = _first(sheet)

    def read(self, event: inputs.Input, sheet: Sheet) -> Control | None:
        """The control that this input presses, if any."""
        match event:
            case inputs.PointerMoved(x, y):
                self._hover = None if sheet.touch else _id_at(sheet, x, y)
            case inputs.PointerDown(x, y):
                self.focus, self._held, self._down_x = None, _id_at(sheet, x, y), x
                if sheet.dismiss_outside and not sheet.dismiss_outside.contains(x / sheet.scale, y / sheet.scale):
                    return _keyed(sheet, "escape")
            case inputs.PointerUp(x, y):
                held, swipe = self._held, 0 if self._down_x is None else (x - self._down_x) / sheet.scale
                self._held = self._down_x = None
                if abs(swipe) > _SWIPE and sheet.touch:
                    return _turn_page(sheet, forward=swipe < 0)
                return _control(sheet, held) if held == _id_at(sheet, x, y) else None
            case inputs.Wheel(notches) if notches:
                return _turn_page(sheet, forward=notches > 0)
            case inputs.Focused(control):
                self.focus = control if _find(sheet, control) else None
            case inputs.Activated(control):
                self.focus = control if _find(sheet, control) else self.focus
                return _control(sheet, control)
            case inputs.Key(name):
                return self._read_key(name, sheet)
        return None

    def _read_key(self, name: str, sheet: Sheet) -> Control | None:
        if name in ("enter", "space"):
            if self.focus:
                return _control(sheet, self.focus)
            name = "enter"
        if control := _keyed(sheet, name):
            return control
        if name in sheet.keys:
            return Control(name, "", sheet.keys[name])
        if name in ("tab", "shift+tab", *_ARROWS):
            self.focus = self._next_focus(name, sheet)
        return None

    def _next_focus(self, key: str, sheet: Sheet) -> str | None:
        here = _find(sheet, self.focus)
        if here is None:
            return _first(sheet)
        if key not in _ARROWS:
            step = 1 if key == "tab" else -1
            return sheet.controls[(sheet.controls.index(here) + step) % len(sheet.controls)].control.id
        dx, dy = _ARROWS[key]

        def ahead(other: Placed) -> float:
            return (other.box.cx - here.box.cx) * dx + (other.box.cy - here.box.cy) * dy

        def aside(other: Placed) -> float:
            a, b = here.box, other.box
            return (
                max(0, a.y - b.bottom + 1, b.y - a.bottom + 1) if dx else max(0, a.x - b.right + 1, b.x - a.right + 1)
            )

        beyond = [other for other in sheet.controls if ahead(other) > (here.box.w if dx else here.box.h) / 2]
        return min(beyond, key=lambda other: ahead(other) + 8 * aside(other), default=here).control.id

    def draw(self, surface: pygame.Surface, sheet: Sheet) -> None:
        lit = _find(sheet, self._held or self._hover)
        if lit and not lit.control.refusal:
            rect, shade = sheet.rect(lit.box), (0, 0, 0, 60) if self._held else (255, 255, 255, 22)
            surface.blit(paint.panel(rect.w, rect.h, sheet.px(lit.radius), shade, None, 1), rect)
        if focused := _find(sheet, self.focus):
            rect, radius = sheet.rect(focused.box.inset(-4)), sheet.px(focused.radius + 4)
            surface.blit(paint.panel(rect.w, rect.h, radius, paint.CLEAR, theme.IVORY, max(1, sheet.px(2.5))), rect)


def _find(sheet: Sheet, name: str | None) -> Placed | None:
    return next((placed for placed in sheet.controls if placed.control.id == name), None) if name else None


def _control(sheet: Sheet, name: str | None) -> Control | None:
    placed = _find(sheet, name)
    return placed.control if placed else None


def _keyed(sheet: Sheet, key: str) -> Control | None:
    return next((placed.control for placed in sheet.controls if key in placed.control.keys), None)


def _turn_page(sheet: Sheet, forward: bool) -> Control | None:
    control = _keyed(sheet, "pagedown" if forward else "pageup")
    return control if control and not control.refusal else None


def _first(sheet: Sheet) -> str | None:
    control = _control(sheet, sheet.first_focus) or _keyed(sheet, "enter")
    return control.id if control else next((placed.control.id for placed in sheet.controls), None)


def _id_at(sheet: Sheet, x: float, y: float) -> str | None:
    x, y = x / sheet.scale, y / sheet.scale
    return next((placed.control.id for placed in reversed(sheet.controls) if placed.box.contains(x, y)), None)
