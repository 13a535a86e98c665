"""The tour's map: a road of tables, with the stars earned at each."""

import math
from collections.abc import Iterator
from functools import partial

from burncard.locale import N_, _
from burncard.presentation.lessons import Lesson, lesson_of
from burncard.presentation.results import stars_text
from burncard.presentation.words import sentences
from burncard.scenes.kit.base import Screen, Shell
from burncard.scenes.kit.illustrations import TILT, Laid, draw_cards
from burncard.scenes.routes import Route
from burncard.scenes.tour.results import fork_buttons
from burncard.scenes.tour.stops import stop_scene
from burncard.training.tour import LAST_CHART_STOP, STOPS, Stop
from burncard.ui import theme, widgets
from burncard.ui.backdrop import felt_tile
from burncard.ui.form import ROW, Form, Row
from burncard.ui.geometry import GAP, Box, Point, Shape
from burncard.ui.paint import mixed
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import MOST_STARS, button_row, draw_stars

_ALL_STARS = MOST_STARS * len(STOPS)
_WOOD = (112, 68, 36)
_SHADOW = (5, 13, 10)
_NARROWEST_CELL = 170
_DOT_SPACING = 13
_CAPTIONS = 84


def open_tour(shell: Shell) -> None:
    """Open the map, and over it any test under way."""
    shell.push(MapScene(shell))
    if stop := shell.player.tour.unfinished:
        shell.push(stop_scene(shell, stop))


class MapScene(Screen):
    title = N_("The tour")
    _centred_on: Stop | None = None

    def shown(self) -> None:
        where = _("You have passed every stop.")
        if stop := self.player.tour.next_stop:
            where = _("Next is stop {number}, {title}.").format(number=stop.number, title=_(lesson_of(stop).title))
        stars = _("Stars: {stars} of {most}.").format(stars=self.player.tour.all_stars, most=_ALL_STARS)
        self.announce(f"{self.heading}.", stars, where)

    def build_body(self, sheet: Sheet, body: Box) -> None:
        tally = self.beside_title(104)
        sheet.panel(tally.inset(0, 4), theme.PANEL, theme.EDGE, 18)
        star, figure = tally.inset(10, 0).cut_left(22, 2)
        sheet.icon("star", star.centre, 22, theme.GOLD)
        sheet.text(f"{self.player.tour.all_stars} / {_ALL_STARS}", figure, theme.LABEL, spoken=False)

        bottom, counting = sheet.box.bottom, STOPS[LAST_CHART_STOP.number]
        if self.player.tour.next_stop is counting:
            foot, body = body.cut_bottom(ROW, GAP)
            ways = partial(self.shell.open, Route.PUZZLES), partial(self.shell.open, Route.TOUR_STOP, counting)
            button_row(sheet, foot.narrowed(600), fork_buttons(*ways))
            bottom = body.bottom
        road = _Road(sheet, body)
        rows = [Row(road.cell_height - GAP, partial(self._draw_row, sheet, road, row)) for row in range(road.rows)]
        window = Box(0, body.y - 6, sheet.box.w, bottom - body.y + 6)
        Form(sheet, body.w, rows).draw_scrolling(self.scroll, road.area._replace(h=body.bottom - road.area.y), window)
        if (stop := self.player.tour.next_stop) and stop is not self._centred_on and sheet.pane:
            self._centred_on = stop
            self.scroll.jump(road.cell(STOPS.index(stop)).cy - window.cy)

    def _draw_row(self, sheet: Sheet, road: "_Road", row: int, _box: Box) -> None:
        for place in range(row * road.across, min(len(STOPS), (row + 1) * road.across)):
            if place + 1 < len(STOPS):
                colour = theme.GOLD if self.player.tour.stars(STOPS[place]) else theme.EDGE
                for dot in road.dots(place):
                    sheet.panel(Box.around(dot, 6, 6), colour, None, 3)
            self._draw_stop(sheet, road, place)

    def _draw_stop(self, sheet: Sheet, road: "_Road", place: int) -> None:
        tour, stop, lesson = self.player.tour, STOPS[place], lesson_of(STOPS[place])
        is_next, is_open, stars = stop is tour.next_stop, tour.is_open(stop), tour.stars(stop)
        self._draw_table(sheet, road.marker(place), lesson, place + 1, is_open, is_next)
        words, align = road.captions(place)
        title, where, foot = words.rows([28, 20, 36])
        heading = theme.TITLE.sized(21 / sheet.text_scale).coloured(theme.IVORY if is_open else theme.MUTED)
        sheet.text(_(lesson.title), title, heading, align, spoken=False)
        sheet.text(_(lesson.place), where, theme.NOTE, align, spoken=False)
        state = _("Finish the test") if tour.attempt(stop.name) else _("Start") if is_next else ""
        foot = foot.inset(0, 4)
        if state:
            widgets.badge(sheet, [state], foot, theme.GOLD, theme.INK, align)
        else:
            draw_stars(sheet, foot._replace(x=foot.x + (foot.w - 78) * align.value, w=78), stars)
        name = _("Stop {number}: {title}.").format(number=stop.number, title=_(lesson.title))
        shut = "" if is_open else _("Not open yet, but you can take its test.")
        label = sentences(name, f"{stars_text(stars)}." if stars else _("No stars yet."), shut, state)
        control = Control(f"stop-{stop.number}", label, self.opener(stop_scene, stop), ("enter",) if is_next else ())
        sheet.add(control, road.cell(place).inset(2, 4), 20)

    def _draw_table(self, sheet: Sheet, box: Box, lesson: Lesson, number: int, is_open: bool, is_next: bool) -> None:
        radius, rim = box.w / 2, box.w * 0.07
        sheet.panel(box._replace(y=box.y + 5), _SHADOW, None, radius)
        if is_next:
            sheet.panel(box.inset(-7), theme.CLEAR, theme.GOLD, radius + 7, 3)
        felt = lesson.felt if is_open else mixed(lesson.felt, (0, 0, 0), 0.45)
        sheet.panel(box, theme.CLEAR, _WOOD if is_open else theme.RAISED, radius, rim)
        felt_tile(sheet, box.inset(rim - 1.5), felt, radius)
        if is_open:
            sides = zip(lesson.emblem.split(), (-1, 1), strict=True)
            pair = [Laid(card, 0.27 * side, tilt=TILT * side) for card, side in sides]
            draw_cards(sheet, pair, box.centre, box.w * 0.36, lesson.back)
        else:
            sheet.icon("lock", box.centre, box.w * 0.32, theme.MUTED)
        tag = Box.around((box.x + 13, box.y + 13), 30, 30)
        sheet.panel(tag, theme.GOLD if is_open else theme.EDGE, theme.INK, 15, 2)
        figure = theme.LABEL.sized(15 / sheet.text_scale).coloured(theme.INK if is_open else theme.IVORY)
        sheet.text(str(number), tag, figure, spoken=False)


class _Road:
    """Where the stops go: zigzagging down an upright screen, or snaking across a wide one."""

    def __init__(self, sheet: Sheet, body: Box) -> None:
        tall = sheet.shape is Shape.TALL
        self.across = 1 if tall else max(1, min(math.ceil(len(STOPS) / 2), int(body.w * 0.9 / _NARROWEST_CELL)))
        self.rows = math.ceil(len(STOPS) / self.across)
        self.size = 122 if sheet.shape is Shape.WIDE else 104
        self.cell_height = self.size + (46 if self.across == 1 else _CAPTIONS + 30)
        area = body.narrowed(400 if self.across == 1 else body.w * 0.9)
        self.area = area._replace(y=area.y + max(0, body.h - self.rows * self.cell_height) * 0.4)

    def cell(self, place: int) -> Box:
        row, column = divmod(place, self.across)
        line = Box(self.area.x, self.area.y + row * self.cell_height, self.area.w, self.cell_height - GAP)
        return line.columns(self.across)[-1 - column if row % 2 else column]

    def marker(self, place: int) -> Box:
        cell = self.cell(place)
        if self.across > 1:
            return Box(cell.cx - self.size / 2, cell.y + 14, self.size, self.size)
        aside = cell.w / 2 - self.size / 2 - 22
        return Box.around((cell.cx + (aside if place % 2 else -aside), cell.cy), self.size, self.size)

    def captions(self, place: int) -> tuple[Box, Align]:
        cell, marker = self.cell(place), self.marker(place)
        if self.across > 1:
            return Box(cell.x + 4, marker.bottom + 8, cell.w - 8, _CAPTIONS), Align.CENTRE
        line = Box.around(cell.centre, cell.w - 12, _CAPTIONS)
        if place % 2:
            return line.cut_right(line.right - marker.x + 16)[1], Align.RIGHT
        return line.cut_left(marker.right - line.x + 16)[1], Align.LEFT

    def dots(self, place: int) -> Iterator[Point]:
        """Evenly along a curve to the next stop, which swings clear of the captions."""
        a, b = self.marker(place), self.marker(place + 1)
        if self.across == 1:
            pulls = (a.cx, a.cy + self.cell_height * 1.1), (b.cx, b.cy - self.cell_height * 1.1)
        elif a.cy == b.cy:
            third, sway = (b.cx - a.cx) / 3, self.size * 0.35
            pulls = (a.cx + third, a.cy - sway), (b.cx - third, b.cy + sway)
        else:
            out = a.cx + math.copysign(self.cell(place).w * 0.76, a.cx - self.area.cx)
            pulls = (out, a.cy), (out, b.cy)
        last = a.centre
        for step in range(200):
            t = step / 200
            weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
            x, y = (
                sum(weight * point[axis] for weight, point in zip(weights, (a.centre, *pulls, b.centre), strict=True))
                for axis in (0, 1)
            )
            clear = min(math.dist((x, y), each.centre) for each in (a, b)) > self.size / 2 + 9
            if clear and math.dist((x, y), last) >= _DOT_SPACING:
                yield (last := (x, y))
