"""Where Tab and the arrows take the focus, and the scrolling that keeps it in view."""

from collections.abc import Sequence

from burncard.ui.pane import Pane
from burncard.ui.sheet import Placed, Sheet

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_LINE = 60  # how far an arrow scrolls when there is no control to go to


def first(sheet: Sheet) -> Placed | None:
    """The focus starts on what the screen asks for, its default button, or else the first control in view."""
    pane = sheet.pane
    in_view = _in_view(sheet, pane) if pane and pane.scroll.destination else []
    return sheet.find(sheet.first_focus) or sheet.keyed("enter") or next(iter(in_view or sheet.controls), None)


def after_tab(sheet: Sheet, here: Placed | None, step: int) -> Placed | None:
    return sheet.controls[(sheet.controls.index(here) + step) % len(sheet.controls)] if here else first(sheet)


def after_arrow(sheet: Sheet, here: Placed | None, key: str) -> Placed | None:
    """The nearest control that way. Text between controls is scrolled through, never skipped."""
    (dx, dy), pane = ARROWS[key], sheet.pane
    if pane is None:
        return (_nearest(sheet, here, sheet.controls, dx, dy) or here) if here else first(sheet)
    reach = pane.window.h / 2 if here and sheet.scrolls(here) else 0
    near = [each for each in sheet.controls if sheet.scrolls(each) and abs(pane.hidden_by(each.box)) <= reach]
    more = pane.scroll.destination < pane.scroll.limit if dy > 0 else dy < 0 < pane.scroll.destination
    if not more:
        near += [each for each in sheet.controls if not sheet.scrolls(each)]
    found = _nearest(sheet, here, near, dx, dy) if here else next(iter(near), None) if more else first(sheet)
    if found or not more:
        return found or here
    pane.scroll.go_to(pane.scroll.destination + dy * _LINE)
    return after_scrolling(sheet, here, dy)


def after_scrolling(sheet: Sheet, here: Placed | None, direction: float) -> Placed | None:
    """A focus that has been scrolled out of sight moves to the nearest control that shows, if any does."""
    pane = sheet.pane
    if pane is None or here is None or not sheet.scrolls(here) or not pane.hidden_by(here.box):
        return here
    in_view = _in_view(sheet, pane)
    return in_view[0 if direction > 0 else -1] if in_view else None


def _in_view(sheet: Sheet, pane: Pane) -> list[Placed]:
    return [each for each in sheet.controls if sheet.scrolls(each) and not pane.hidden_by(each.box)]


def _nearest(sheet: Sheet, here: Placed, others: Sequence[Placed], dx: int, dy: int) -> Placed | None:
    start = sheet.place_of(here)

    def ahead(other: Placed) -> float:
        box = sheet.place_of(other)
        return (box.cx - start.cx) * dx + (box.cy - start.cy) * dy

    def aside(other: Placed) -> float:
        a, b = start, sheet.place_of(other)
        return max(0, a.y - b.bottom + 1, b.y - a.bottom + 1) if dx else max(0, a.x - b.right + 1, b.x - a.right + 1)

    beyond = [other for other in others if ahead(other) > (start.w if dx else start.h) / 2]
    return min(beyond, key=lambda other: ahead(other) + 8 * aside(other), default=None)
