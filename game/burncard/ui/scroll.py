"""Scrolling: how far a list has gone and how it moves. Lengths are in layout units."""

import math
from bisect import bisect_right
from collections import deque
from collections.abc import Sequence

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
