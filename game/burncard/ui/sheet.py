"""One screen, laid out: the pictures to blit, the words on it and its controls.

A scene fills a new sheet whenever its state or the window changes, so a frame is only a list of blits.
Lengths are in layout units, and one unit is never less than a CSS pixel.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from burncard.locale import catalogue_in_use
from burncard.ui import paint, theme
from burncard.ui.assets import Font
from burncard.ui.geometry import GAP, TARGET, Box, Point, Viewport
from burncard.ui.paint import Sprite, icon
from burncard.ui.scroll import Scroll
from burncard.ui.theme import Colour, Tint, Type

LARGE_TEXT = 1.2
LINE_SPACING = 1.3
NARROWEST = 0.82  # how far the smallest letters may be condensed
_BAND = 128  # pixels of scrolling between looks through the whole list
_BAR = 4
_BAR_REACH = 12  # the width in which a mouse takes hold of the bar
_SHORTEST_THUMB = 36


@dataclass(frozen=True, slots=True)
class Control:
    """Something to press. `label` is what a screen reader says."""

    id: str
    label: str
    press: Callable[[], object] = lambda: None
    keys: tuple[str, ...] = ()  # "enter" makes it the default, pressed when nothing has the focus
    refusal: str = ""  # why it is disabled
    selected: bool | None = None
    copies: str = ""
    shares: str = ""  # text for the share sheet; it is copied where there is none
    picks_file: bool = False
    types: bool = False  # it opens a TextDialog
    typed: str | None = None  # it is a text field, which holds this
    dense: bool = False  # a chart's cell, which may be smaller than a fingertip


class Written(NamedTuple):
    text: str
    box: Box
    cut_short: bool
    room: int = 0  # how many characters were shown, where that is known


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Pane:
    """The part of a sheet that scrolls. Its pictures are made only as they near the window, which saves memory."""

    def __init__(self, scroll: Scroll, window: Box, viewport: Viewport) -> None:
        self.scroll = scroll
        self.window = window
        self.written = range(0)  # its part of the sheet's `written`
        self.spoken: list[tuple[Box, list[str]]] = []  # by row
        self._scale = viewport.scale
        self._open_below = window.bottom >= viewport.box.bottom
        self.clip = window.in_pixels(viewport.scale)
        self._pictures: list[tuple[Callable[[], pygame.Surface], int, int, int]] = []
        self._drawn_at = 0
        self._band: int | None = None
        self._near: list[tuple[pygame.Surface, int, int]] = []

    def add(self, picture: Callable[[], pygame.Surface], corner: tuple[int, int], height: int) -> None:
        self._pictures.append((picture, *corner, height))

    def hidden_by(self, box: Box) -> float:
        """How far beyond the scroll's destination something would be whole in the window: negative if it is above."""
        view = self.window.inset(0, GAP - 2)
        top = box.y - self.scroll.destination
        return min(top - view.y, max(0, top + box.h - view.bottom))

    def reveal(self, box: Box) -> None:
        """With a little to spare, which shows a control's heading and that there is more."""
        if distance := self.hidden_by(box):
            spare = max(0, min(TARGET, (self.window.h - box.h) / 3))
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
            x, y, w, h = box.narrowed(_BAR).in_pixels(self._scale)
            surface.blit(paint.panel(w, h, w // 2, tint, None, 1), (x, y))


class Placed(NamedTuple):
    control: Control
    box: Box
    radius: float
    pane: Pane | None  # if it scrolls

    @property
    def showing(self) -> Box:
        """Where it is on the screen just now, which may be out of sight."""
        return self.box._replace(y=self.box.y - self.pane.scroll.offset) if self.pane else self.box


@dataclass(eq=False)
class Sheet:
    viewport: Viewport
    touch: bool = False
    large_text: bool = False
    reduced_motion: bool = False
    four_colour: bool = False
    left_handed: bool = False

    def __post_init__(self) -> None:
        self.box = self.viewport.box
        self.shape = self.viewport.shape
        self.scale = self.viewport.scale
        self.text_scale = LARGE_TEXT if self.large_text else 1.0
        self.controls: list[Placed] = []
        self.keys: dict[str, Callable[[], object]] = {}  # those that belong to no control
        self.first_focus: str | None = None
        self.question: Hashable = None  # what its controls answer, if the same ones go on to answer something else
        self.turn: Hashable = None  # when it changes, its controls are new even if they look the same
        self.in_motion = False  # its controls are about to change, so the focus stays where it is
        self.dismiss_outside: Box | None = None  # a tap beyond this box does what Escape does
        self.written: list[Written] = []
        self.spoken: list[str] = []  # the screen's text, for a screen reader to browse
        self.pane: Pane | None = None  # the part that scrolls
        self._filling: Pane | None = None
        self._layers: list[list[tuple[pygame.Surface, tuple[int, int]]]] = [[]]
        self._between: list[Callable[[pygame.Surface], None]] = []

    def draw(self, surface: pygame.Surface) -> None:
        for index, layer in enumerate(self._layers):
            if index:
                self._between[index - 1](surface)
            surface.blits(layer, doreturn=False)

    def live(self, draw: Callable[[pygame.Surface], None]) -> None:
        """Something that moves, drawn on every frame above what is on the sheet so far."""
        self._between.append(draw)
        self._layers.append([])

    @contextmanager
    def scrolling(self, pane: Pane) -> Iterator[None]:
        """What is laid out meanwhile goes in the pane, and may run on below its window. Nothing `live` can."""
        self.pane = self._filling = pane
        written = len(self.written)
        yield
        self._filling = None
        pane.written = range(written, len(self.written))
        self.live(pane.draw)

    @property
    def spoken_in_view(self) -> list[str]:
        return self.pane.spoken_in_view() if self.pane else self.spoken

    def find(self, name: str | None) -> Placed | None:
        return next((placed for placed in self.controls if placed.control.id == name), None) if name else None

    def keyed(self, key: str) -> Placed | None:
        return next((placed for placed in self.controls if key in placed.control.keys), None)

    def stamp(self, draw: Callable[..., None], *details: Hashable) -> None:
        """Like draw(sheet, *details) for what is only a picture, but laid out once: most of a table never changes."""
        drawn = _stamped(self.viewport, self.large_text, catalogue_in_use(), draw, details)
        for surface, corner in drawn._layers[0]:
            self._put(surface, corner)
        self.written += drawn.written

    def add(self, control: Control, box: Box, radius: float = theme.RADIUS) -> None:
        self.controls.append(Placed(control, box, radius, self._filling))

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        return box.in_pixels(self.scale)

    def image(self, picture: pygame.Surface | Sprite, centre: Point) -> None:
        surface = picture.image if isinstance(picture, Sprite) else picture
        w, h = surface.get_size()
        corner = round(centre[0] * self.scale - w / 2), round(centre[1] * self.scale - h / 2)
        self._put(surface, corner)

    def icon(self, name: str, centre: Point, size: float = 22, colour: Colour = theme.IVORY) -> None:
        self.image(icon(name, max(1, self.px(size)), colour), centre)

    def panel(
        self,
        box: Box,
        fill: Tint = theme.PANEL,
        border: Tint | None = None,
        radius: float = theme.RADIUS,
        line: float = 1,
    ) -> None:
        x, y, w, h = self.rect(box)
        self._paint(partial(paint.panel, w, h, self.px(radius), fill, border, max(1, self.px(line))), (x, y), h)

    def measure(self, text: str, style: Type) -> float:
        return paint.text_width(text, style.face, self._pixels(style)) / self.scale

    def fitting(self, wordings: Sequence[str], style: Type, width: float) -> str:
        """The first of the wordings that fits the width, or else the last."""
        return next((each for each in wordings if self.measure(each, style) <= width), wordings[-1])

    def line_height(self, style: Type) -> float:
        return style.size * self.text_scale * LINE_SPACING

    def text(
        self, text: str, box: Box, style: Type = theme.BODY, align: Align = Align.CENTRE, spoken: bool = True
    ) -> None:
        """One line, centred on the box's height. If too long it is set smaller, in two or narrower, or else cut."""
        if not text:
            return
        if spoken:
            self.spoken.append(text)
        pixels, room, least = self._pixels(style), box.w * self.scale + 1, self.px(theme.SMALLEST_TEXT)
        if (width := paint.text_width(text, style.face, pixels)) > room:
            pixels = max(least, int(pixels * room / width))
            while pixels > least and paint.text_width(text, style.face, pixels) > room:
                pixels -= 1
            if paint.text_width(text, style.face, pixels) > room and self._in_two_lines(text, box, style, align):
                return
        shown = text
        while len(shown) > 1 and paint.text_width(shown, style.face, pixels) > room / NARROWEST:
            shown = shown[:-2] + "…"
        width = min(paint.text_width(shown, style.face, pixels), max(1, int(room)))
        x = box.x * self.scale + (box.w * self.scale - width) * align.value
        y = box.cy * self.scale - Font(style.face, pixels).middle
        lettering = partial(paint.lettering, shown, style.face, pixels, style.colour, width)
        self._paint(lettering, (round(x), round(y)), 2 * pixels)
        size = pixels / self.scale
        ink = Box(x / self.scale, box.cy - 0.4 * size, width / self.scale, 0.8 * size)
        self.written.append(Written(text, ink, cut_short=shown != text, room=len(shown)))

    def _in_two_lines(self, text: str, box: Box, style: Type, align: Align) -> bool:
        """Set it at the smallest size, broken at the space or hyphen nearest its middle, if that makes it fit."""
        style, step = style.sized(theme.SMALLEST_TEXT / self.text_scale), theme.SMALLEST_TEXT + 1
        breaks = [(text[:end].rstrip(), text[end:]) for end in range(2, len(text)) if text[end - 1] in " -"]
        widths = {pair: max(self.measure(line, style) for line in pair) for pair in breaks}
        if box.h < 2 * step or min(widths.values(), default=math.inf) > box.w / NARROWEST:
            return False
        for top, line in zip((box.cy - step, box.cy), min(widths, key=widths.__getitem__), strict=True):
            self.text(line, Box(box.x, top, box.w, step), style, align, spoken=False)
        return True

    def lines(self, text: str, width: float, style: Type) -> tuple[str, ...]:
        return paint.wrapped(text, style.face, self._pixels(style), max(1, self.px(width)))

    def paragraph_height(self, text: str, width: float, style: Type = theme.BODY) -> float:
        return len(self.lines(text, width, style)) * self.line_height(style)

    def paragraph(
        self, text: str, box: Box, style: Type = theme.BODY, align: Align = Align.LEFT, spoken: bool = True
    ) -> None:
        """Wrapped text, centred on the box's height. It is set smaller if it would overflow by half a line."""
        if spoken:
            self.spoken.append(text)
        while (style.size - 1) * self.text_scale >= theme.SMALLEST_TEXT and box.h >= self.line_height(style):
            if self.paragraph_height(text, box.w, style) <= box.h + self.line_height(style) / 2:
                break
            style = style.sized(style.size - 1)
        lines, step = self.lines(text, box.w, style), self.line_height(style)
        if align is Align.CENTRE and len(lines) > 1:  # even lines, not a long one and a stray word
            even = self.lines(text, min(box.w, self.measure(text, style) / len(lines) + 2.5 * style.size), style)
            lines = even if len(even) == len(lines) else lines
        top = box.cy - step * len(lines) / 2
        for index, line in enumerate(lines):
            self.text(line, Box(box.x, top + index * step, box.w, step), style, align, spoken=False)

    def _put(self, surface: pygame.Surface, corner: tuple[int, int]) -> None:
        self._paint(lambda: surface, corner, surface.get_height())

    def _paint(self, picture: Callable[[], pygame.Surface], corner: tuple[int, int], height: int) -> None:
        if self._filling:
            self._filling.add(picture, corner, height)
        else:
            self._layers[-1].append((picture(), corner))

    def _pixels(self, style: Type) -> int:
        return max(1, round(style.size * self.text_scale * self.scale))


@lru_cache(maxsize=128)
def _stamped(
    viewport: Viewport, large_text: bool, language: Hashable, draw: Callable[..., None], details: tuple[Hashable, ...]
) -> Sheet:
    sheet = Sheet(viewport, large_text=large_text)
    draw(sheet, *details)
    return sheet


def forget_lettering() -> None:
    """A font has been added, so text may now be set differently."""
    paint.lettering.clear()
    for remembered in (paint.text_width, paint.wrapped, _stamped):
        remembered.cache_clear()
