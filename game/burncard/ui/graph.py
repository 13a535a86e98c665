"""Line graphs and dials."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame

from burncard.ui import theme
from burncard.ui.geometry import Box
from burncard.ui.paint import sprite_cache
from burncard.ui.sheet import Align, Sheet


class Series(NamedTuple):
    name: str
    values: tuple[float, ...]
    colour: theme.Colour = theme.GOLD
    dashed: bool = False  # so that lines differ by more than colour
    floor: tuple[float, ...] = ()  # with these it is a band, filled from them up to the values


def line_graph(
    sheet: Sheet, box: Box, series: Sequence[Series], label: Callable[[float], str], baseline: float = 0
) -> None:
    """Every series needs two values or more. The first is shaded down to the baseline, unless there is a band."""
    sheet.panel(box, theme.INK)
    inner = box.inset(12)
    if len(series) > 1:
        legend, inner = inner.cut_bottom(14, 8)
        widths = [sheet.measure(each.name, theme.SMALL) + 24 for each in series]
        for cell, width, each in zip(legend.columns(widths, 6), widths, series, strict=True):
            sample, name = cell.narrowed(width).cut_left(18, 6)
            for dash in sample.columns(3 if each.dashed else 1, 3):
                sheet.panel(Box.around(dash.centre, dash.w, 12 if each.floor else 2), each.colour, None, 0)
            sheet.text(each.name, name, theme.SMALL, Align.LEFT, spoken=False)
    values = [baseline, *(value for each in series for value in (*each.values, *each.floor))]
    low, high = min(values), max(values)
    if low == high:
        low, high = low - 1, high + 1
    axis, plot = inner.cut_left(max(sheet.measure(label(value), theme.SMALL) for value in (low, high, baseline)), 8)
    heights = {value: plot.y + plot.h * (high - value) / (high - low) for value in (high, low, baseline)}
    for value, y in heights.items():
        if value == baseline or abs(y - heights[baseline]) > 16:
            sheet.text(label(value), Box(axis.x, y - 8, axis.w, 16), theme.SMALL, Align.RIGHT, spoken=False)
    sheet.image(_plot(sheet.rect(plot).size, tuple(series), low, high, baseline, sheet.scale), plot.centre)


@sprite_cache(8)
def _plot(
    size: tuple[int, int], series: tuple[Series, ...], low: float, high: float, baseline: float, scale: float
) -> pygame.Surface:
    w, h = 2 * size[0], 2 * size[1]  # drawn double and averaged down, for smooth lines
    pen = max(2, round(4 * scale))
    surface = pygame.Surface((w, h), 0, 32)
    surface.fill(theme.INK)

    def height(value: float) -> float:
        return pen + (h - 2 * pen) * (high - value) / (high - low)

    def points(values: tuple[float, ...]) -> list[pygame.Vector2]:
        step = (w - 2 * pen) / (len(values) - 1)
        return [pygame.Vector2(pen + index * step, height(value)) for index, value in enumerate(values)]

    level = height(baseline)
    bands = [(each.colour, points(each.values) + points(each.floor)[::-1]) for each in series if each.floor]
    for colour, outline in bands:
        pygame.draw.polygon(surface, colour, outline)
    if not bands:
        shade = pygame.Color(theme.INK).lerp(series[0].colour, 0.14)
        pygame.draw.polygon(surface, shade, [(pen, level), *points(series[0].values), (w - pen, level)])
    pygame.draw.line(surface, theme.EDGE, (0, level), (w, level), pen // 2)
    for each in reversed(series):
        line = [] if each.floor else points(each.values)
        travelled = 0.0
        for start, end in pairwise(line):
            length = start.distance_to(end)
            pieces = max(1, int(length / pen)) if each.dashed else 1
            for piece in range(pieces):
                travelled += length / pieces
                if not each.dashed or travelled % (5 * pen) < 3 * pen:
                    near, far = start.lerp(end, piece / pieces), start.lerp(end, (piece + 1) / pieces)
                    pygame.draw.line(surface, each.colour, near, far, pen)
                    pygame.draw.circle(surface, each.colour, far, pen / 2)
    return pygame.transform.smoothscale(surface, size)


def ring(sheet: Sheet, box: Box, fraction: float) -> None:
    """A dial on a raised panel, filled clockwise from the top."""
    sheet.image(_ring(sheet.px(min(box.w, box.h)), int(360 * fraction)), box.centre)


@sprite_cache(2)
def _ring(size: int, degrees: int) -> pygame.Surface:
    surface = pygame.Surface((2 * size, 2 * size), 0, 32)  # drawn double and averaged down
    surface.fill(theme.RAISED)
    pen = size / 11
    centre, spoke = pygame.Vector2(size, size), pygame.Vector2(0, pen + 1 - size)
    for colour, sweep in ((theme.EDGE, 360), (theme.GOLD, degrees)):
        for angle in range(sweep):
            pygame.draw.circle(surface, colour, centre + spoke.rotate(angle), pen)
    return pygame.transform.smoothscale(surface, (size, size))
