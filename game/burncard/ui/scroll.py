"""Scrolling: how far a list has gone and how it moves, and the pane that shows it. Lengths are in layout units."""

import math
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Sequence

import pygame

from burncard.ui import paint, theme
from burncard.ui.geometry import Box, Viewport

_COASTING = 0.4  # seconds in which a fling loses two thirds of its speed
_BRAKING = 0.025  # the same, once it has run past an end
_GLIDING = 0.055  # the same, for the distance left to a place
_FLICK = 0.1  # a fling takes its speed from this many seconds of the drag
_FASTEST = 6000
_SLOWEST = 25
_STRETCH = 70  # how far past an end a list can be pulled


class Scroll:
    """A list's offset, which follows a finger, coasts or glides. It outlives the sheets that it is laid out on."""

    def __init__(self) -> None:
        self.offset = 0.0
        self.limit = 0.0
        self._plain = False  # reduced motion: no stretching, and keys jump
        self._speed = 0.0
        self._target: float | None = None
        self._pulled: float | None = None  # where the finger would have it, if there were no ends
        self._clock = 0.0
        self._trail: deque[tuple[float, float]] = deque(maxlen=32)
        self._edges: Sequence[float] = (0.0, 0.0)
        self._anchor: tuple[int, float] | None = None  # the row at the top, and the share of it that has gone by

    @property
    def moving(self) -> bool:
        return bool(self._speed) or self._target is not None or self._pulled is not None

    @property
    def destination(self) -> float:
        return self._within(self.offset) if self._target is None else self._target

    def lay(self, edges: Sequence[float], limit: float, reduced_motion: bool) -> None:
        """Take a new layout: each row's top, then the last one's bottom. The row that was at the top stays there."""
        self._plain = reduced_motion
        if (edges, limit) == (self._edges, self.limit):
            return
        row, share = self._anchor or self._row_at(self.destination)
        self._edges, self.limit, place = edges, limit, min(row, len(edges) - 2)
        self.jump(edges[place] + share * (edges[place + 1] - edges[place]))
        self._anchor = row, share  # kept, so that turning the phone back returns to the very same place

    def jump(self, offset: float) -> None:
        self.offset, self._speed = self._within(offset), 0.0
        self._target = self._pulled = self._anchor = None

    def go_to(self, offset: float) -> None:
        if self._plain:
            self.jump(offset)
        else:
            self.glide_to(offset)

    def glide_to(self, offset: float) -> None:
        offset = self._within(offset)
        self._speed, self._pulled = 0.0, None
        self._target = None if offset == self.offset else offset

    def catch(self) -> bool:
        """A finger comes down and stops it. Says whether it was going too fast for anything to have been aimed at."""
        fast = abs(self._speed) > 2 * _SLOWEST or abs(self.destination - self.offset) > 4
        self._speed, self._target = 0.0, None
        self._trail.clear()
        return fast

    def drag(self, distance: float) -> None:
        before = self.offset if self._pulled is None else self._pulled
        self._pulled, self._anchor = before + distance, None
        self._trail.append((self._clock, self._pulled))
        end = self._within(self._pulled)
        beyond = 0 if self._plain else self._pulled - end
        self.offset = end + _STRETCH * beyond / (abs(beyond) + 2 * _STRETCH)

    def let_go(self) -> None:
        recent = [sample for sample in self._trail if self._clock - sample[0] <= _FLICK]
        if recent and len(self._trail) > 1 and self.offset == self._within(self.offset):
            # On a slow device only one sample may be recent, so the one before it counts too.
            (began, start), (_, end) = self._trail[-max(2, len(recent))], recent[-1]
            speed = (end - start) / max(self._clock - began, 1 / 60)
            self._speed, self._pulled = max(-_FASTEST, min(_FASTEST, speed)), None
        else:
            self.glide_to(self.offset)
        self._trail.clear()

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if self._target is not None:
            self.offset += (self._target - self.offset) * -math.expm1(-seconds / _GLIDING)
            self._anchor = None
            if abs(self._target - self.offset) < 0.5:
                self.jump(self._target)
        elif self._speed:
            self._coast(seconds)

    def _coast(self, seconds: float) -> None:
        slowing = _COASTING if self.offset == self._within(self.offset) else _BRAKING
        lost = self._speed * -math.expm1(-seconds / slowing)
        stretch = 0 if self._plain else _STRETCH
        wanted = self.offset + lost * slowing
        self.offset = max(-stretch, min(self.limit + stretch, wanted))
        self._speed -= lost
        if abs(self._speed) < _SLOWEST or self.offset != wanted:
            self.glide_to(self.offset)

    def _within(self, offset: float) -> float:
        return max(0.0, min(self.limit, offset))

    def _row_at(self, offset: float) -> tuple[int, float]:
        row = max(0, min(bisect_right(self._edges, offset), len(self._edges) - 1) - 1)
        top, bottom = self._edges[row : row + 2]
        return row, (offset - top) / ((bottom - top) or 1)


_BAND = 128  # pixels of scrolling between looks through the whole list
_BAR = 4
_BAR_REACH = 12  # the width in which a mouse takes hold of the bar
_SHORTEST_THUMB = 36


class Pane:
    """The part of a sheet that scrolls. Its pictures are made only as they near the window, which saves memory."""

    def __init__(self, scroll: Scroll, window: Box, viewport: Viewport) -> None:
        self.scroll = scroll
        self.window = window
        self.ids: set[str] = set()  # of its controls
        self.written = range(0)  # its part of the sheet's `written`
        self.spoken: list[tuple[Box, list[str]]] = []  # by row
        self._scale = viewport.scale
        self._open_below = window.bottom >= viewport.box.bottom
        self.clip = self._rect(window)
        self._pictures: list[tuple[Callable[[], pygame.Surface], int, int, int]] = []
        self._drawn_at = 0
        self._band: int | None = None
        self._near: list[tuple[pygame.Surface, int, int]] = []

    def add(self, picture: Callable[[], pygame.Surface], corner: tuple[int, int], height: int) -> None:
        self._pictures.append((picture, *corner, height))

    def showing(self, box: Box) -> Box:
        """Where something is on the screen now."""
        return box._replace(y=box.y - self.scroll.offset)

    def hidden_by(self, box: Box) -> float:
        """How far beyond the scroll's destination something would be whole in the window: negative if it is above."""
        view = self.window.inset(0, theme.GAP - 2)
        top = box.y - self.scroll.destination
        return min(top - view.y, max(0, top + box.h - view.bottom))

    def reveal(self, box: Box) -> None:
        """With a little to spare, which shows a control's heading and that there is more."""
        if distance := self.hidden_by(box):
            spare = max(0, min(theme.TARGET, (self.window.h - box.h) / 3))
            self.scroll.go_to(self.scroll.destination + distance + (spare if distance > 0 else -spare))

    def spoken_in_view(self) -> list[str]:
        top = self.window.y + self.scroll.destination
        return [text for box, texts in self.spoken if top - box.h < box.y < top + self.window.h for text in texts]

    @property
    def track(self) -> Box:
        return self.window.inset(0, 4).cut_right(_BAR_REACH)[0]

    @property
    def thumb(self) -> Box:
        track, scroll = self.track, self.scroll
        length = max(_SHORTEST_THUMB, track.h * self.window.h / (self.window.h + scroll.limit))
        share = max(0, min(1, scroll.offset / scroll.limit))
        return Box(track.x, track.y + (track.h - length) * share, track.w, length)

    def put_thumb(self, top: float) -> None:
        track = self.track
        wanted = self.scroll.limit * max(0, min(1, (top - track.y) / max(1, track.h - self.thumb.h)))
        self.scroll.drag(wanted - self.scroll.offset)

    @property
    def has_moved(self) -> bool:
        """Since it was last drawn."""
        return round(self.scroll.offset * self._scale) != self._drawn_at

    def draw(self, surface: pygame.Surface) -> None:
        shift, clip = round(self.scroll.offset * self._scale), self.clip
        self._drawn_at = shift
        if shift // _BAND != self._band:
            self._band = shift // _BAND
            top = clip.top + self._band * _BAND
            bottom = top + clip.h + _BAND
            self._near = [(make(), x, y) for make, x, y, h in self._pictures if y < bottom and y + h > top]
        surface.set_clip(clip)
        surface.blits([(picture, (x, y - shift)) for picture, x, y in self._near], doreturn=False)
        surface.set_clip(None)
        line = max(1, round(self._scale))
        if shift > 0:
            surface.fill(theme.EDGE, (clip.x, clip.top, clip.w, line))
        if shift < round(self.scroll.limit * self._scale) and not self._open_below:
            surface.fill(theme.EDGE, (clip.x, clip.bottom - line, clip.w, line))
        for box, tint in ((self.track, (*theme.IVORY, 26)), (self.thumb, theme.MUTED)):
            x, y, w, h = self._rect(box.narrowed(_BAR))
            surface.blit(paint.panel(w, h, w // 2, tint, None, 1), (x, y))

    def _rect(self, box: Box) -> pygame.Rect:
        x, y, w, h = (round(length * self._scale) for length in box)
        return pygame.Rect(x, y, max(1, w), max(1, h))
