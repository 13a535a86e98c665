"""The part of a sheet that scrolls. Its contents are laid out once, where they would be before any scrolling."""

from collections.abc import Callable

import pygame

from burncard.ui import paint, theme
from burncard.ui.geometry import Box, Viewport
from burncard.ui.scroll import Scroll

_BAND = 128  # pixels of scrolling between looks through the whole list
_BAR = 4
_BAR_REACH = 12  # the width in which a mouse takes hold of the bar
_SHORTEST_THUMB = 36


class Pane:
    """Pictures are made only as they near the window, so a long list costs no more memory than a short one."""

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
