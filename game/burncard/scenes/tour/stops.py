"""The tour's stops: their map, and the way from each one's lesson to its test."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from burncard.engine.cards import DECK, RANKS
from burncard.engine.moves import PLAYS, Action, moves_on
from burncard.engine.rules import Rules
from burncard.jobs import finish
from burncard.locale import N_, _
from burncard.presentation.chart_rows import COLUMNS
from burncard.presentation.lessons import SLIDES, Lesson, lesson_of
from burncard.presentation.method_words import index_line, move_verb
from burncard.presentation.results import stars_text
from burncard.presentation.training_words import part_of, tray_sentence
from burncard.presentation.words import LETTERS, action_name, rank_name, sentences
from burncard.scenes.kit.base import Confirm, Notice, Page, Scene, Screen, Shell
from burncard.scenes.kit.illustrations import TILT, Laid, decor_of, draw_cards, fan, picture
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.scenes.kit.tray import draw_discards
from burncard.scenes.routes import Route
from burncard.scenes.tour.results import StopResult, fork_buttons
from burncard.scenes.tour.tables import CountTable, HandsTable
from burncard.scenes.train.views import HandView, NumberView, Practice
from burncard.strategy.chart import UP_CARDS, chart_for
from burncard.training.flash_cards import IndexCards
from burncard.training.sitting import Sitting
from burncard.training.tour import LAST_CHART_STOP, STOPS, CountRounds, PlayHands, Stop
from burncard.ui import theme, widgets
from burncard.ui.backdrop import felt_tile
from burncard.ui.sheet import GAP, Align, Box, Control, Point, Shape, Sheet
from burncard.ui.widgets import MOST_STARS, ROW, Button, Form, Look, Row, button_row, default_button, draw_stars

_WOOD = (112, 68, 36)
_SHADOW = (5, 13, 10)
_NARROWEST_CELL = 170
_DOT_SPACING = 13
_CAPTIONS = 84
_TITLE = theme.TITLE.coloured(theme.GOLD)
_LINE = 30
_LABEL = 52
_DOT = 9
_NUMBER = 26
_AROUND_PICTURE = 330  # the bars, the words and a chart's heading


def open_tour(shell: Shell) -> None:
    """Open the map, and over it any test under way."""
    shell.push(MapScene(shell))
    if stop := shell.player.tour.unfinished:
        shell.push(stop_scene(shell, stop))


class MapScene(Screen):
    title = N_("The tour")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tour = self.player.tour
        self._centred_on: Stop | None = None

    def shown(self) -> None:
        stop = self._tour.next_stop
        where = _("You have passed every stop.")
        if stop:
            where = _("Next is stop {number}, {title}.").format(number=stop.number, title=_(lesson_of(stop).title))
        stars = _("Stars: {stars} of {most}.").format(stars=self._tour.all_stars, most=MOST_STARS * len(STOPS))
        self.shell.host.announce(f"{self.heading}. {stars} {where}")

    def build_body(self, sheet: Sheet, body: Box) -> None:
        tally = self.beside_title(104)
        sheet.panel(tally.inset(0, 4), theme.PANEL, theme.EDGE, 18)
        star, figure = tally.inset(10, 0).cut_left(22, 2)
        sheet.icon("star", star.centre, 22, theme.GOLD)
        sheet.text(f"{self._tour.all_stars} / {MOST_STARS * len(STOPS)}", figure, theme.LABEL, spoken=False)

        bottom, counting = sheet.box.bottom, STOPS[LAST_CHART_STOP.number]
        if self._tour.next_stop is counting:
            foot, body = body.cut_bottom(ROW, GAP)
            ways = partial(self.shell.open, Route.PUZZLES), partial(self.shell.open, Route.TOUR_STOP, counting)
            button_row(sheet, foot.narrowed(600), fork_buttons(*ways))
            bottom = body.bottom
        road = _Road(sheet, body)
        rows = [Row(road.cell_height - GAP, partial(self._draw_row, sheet, road, row)) for row in range(road.rows)]
        window = Box(0, body.y - 6, sheet.box.w, bottom - body.y + 6)
        Form(sheet, body.w, rows).draw_scrolling(self.scroll, road.area._replace(h=body.bottom - road.area.y), window)
        stop, centred_on = self._tour.next_stop, self._centred_on
        if stop and stop is not centred_on and sheet.pane:
            self._centred_on = stop
            self.scroll.jump(road.cell(STOPS.index(stop)).cy - window.cy)

    def _draw_row(self, sheet: Sheet, road: "_Road", row: int, _box: Box) -> None:
        for place in range(len(STOPS))[row * road.across :][: road.across]:
            if place + 1 < len(STOPS):
                colour = theme.GOLD if self._tour.stars(STOPS[place]) else theme.EDGE
                for dot in road.dots(place):
                    sheet.panel(Box.around(dot, 6, 6), colour, None, 3)
            self._draw_stop(sheet, road, place)

    def _draw_stop(self, sheet: Sheet, road: "_Road", place: int) -> None:
        tour, stop, lesson = self._tour, STOPS[place], lesson_of(STOPS[place])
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
        felt = lesson.felt if is_open else _dimmed(lesson.felt)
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


def _dimmed(colour: theme.Colour) -> theme.Colour:
    red, green, blue = (round(channel * 0.55) for channel in colour)
    return red, green, blue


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


def stop_scene(shell: Shell, stop: Stop) -> Scene:
    """What a press on a stop opens: any test under way there, else its lesson."""
    if shell.player.tour.attempt(stop.name):
        return exam_scene(shell, stop)
    if shell.player.tour.is_open(stop):
        return lesson_scene(shell, stop)
    earlier = _(lesson_of(STOPS[STOPS.index(stop) - 1]).title)
    text = _("A star at “{stop}” opens this stop. If you know it already, go straight to its test.")
    later = Button(Control("cancel", _("Not now")))
    test = default_button("test", _("Take the test"), lambda: shell.push(exam_scene(shell, stop)))
    notice = Notice(shell, _(lesson_of(stop).title), text.format(stop=earlier), later, test)
    notice.closes_on_outside_tap = True
    return notice


def lesson_scene(shell: Shell, stop: Stop) -> Scene:
    return LessonScene(shell, stop, lambda: shell.replace(exam_scene(shell, stop)))


def exam_scene(shell: Shell, stop: Stop) -> Scene:
    """A stop's test, in the view that suits its exercise."""
    if stop.test is None:
        briefing: Scene = Route.REHEARSAL(shell)
        return briefing
    sitting = Sitting(stop.test, shell.player.tour, stop.name, stop.length)

    def reread() -> None:
        shell.push(LessonScene(shell, stop, None))

    def start_again() -> None:
        text = _("This test goes back to its first question, with new cards. Stars that you have earned stay.")
        shell.push(Confirm(shell, _("Start again?"), text, _("Start again"), partial(shell.player.tour.abandon, stop)))

    def buttons() -> list[Button]:
        refusal = _("You have not begun it yet.")
        if sitting.marks:
            refusal = _("This test is over.") if sitting.finished else ""
        return [
            Button(Control("lesson", _("See the lesson"), reread, ("l",)), icon="help"),
            Button(Control("restart", _("Start this test again"), start_again, (), refusal), icon="restart"),
        ]

    title, decor = _(lesson_of(stop).title), decor_of(stop)
    practice = Practice(title, sitting, buttons, decor, lambda: shell.push(StopResult(shell, stop, sitting)), reread)
    if isinstance(stop.test, PlayHands | CountRounds):
        table = HandsTable if isinstance(stop.test, PlayHands) else CountTable
        return table(shell, practice._replace(title=_("Test: {title}").format(title=title)))
    return HandView(shell, practice) if isinstance(stop.test, IndexCards) else NumberView(shell, practice)


class LessonScene(Page):
    read_aloud = True
    speaks_changes = False

    def __init__(self, shell: Shell, stop: Stop, take_test: Callable[[], object] | None) -> None:
        """With no `take_test`, it has been opened from the test and goes back there."""
        super().__init__(shell)
        self.stop, self.lesson, self._take_test = stop, lesson_of(stop), take_test
        self.title, self._slides, self.place = _(self.lesson.title), SLIDES[stop.name], 0

    def build_body(self, sheet: Sheet, body: Box) -> None:
        sheet.question, count = self.place, len(self._slides)
        dots = self.beside_title(count * (_DOT + 6))
        for place, cell in enumerate(dots.columns(count)):
            colour = theme.GOLD if place <= self.place else theme.EDGE
            sheet.panel(Box.around(cell.centre, _DOT, _DOT), colour, None, _DOT / 2)
        super().build_body(sheet, body)

    def fill(self, form: Form) -> None:
        sheet, slide = form.sheet, self._slides[self.place]
        title, points = _(slide.title), [*map(_, slide.points), *(f"{index_line(each)}." for each in slide.indices)]
        if slide.hands:
            groups = [fan(_(caption), cards, 0.56) for caption, cards in slide.hands]
            words_height = _AROUND_PICTURE + 30 * (len(slide.rows) + len(points))
            spare = sheet.box.h if sheet.shape is Shape.SHORT else sheet.box.h - words_height
            widest = max(48, min(130, spare / 3.2, form.width / (2.3 * len(groups))))
            picture(form, groups, self.lesson.felt, widest, self.lesson.back)
        if slide.tray:
            height = max(130, min(300, sheet.box.h - _AROUND_PICTURE - 44 * len(points)))
            form.custom(height, partial(self._draw_tray, sheet, *slide.tray))
        height = sheet.paragraph_height(title, form.width, _TITLE) + 4
        form.custom(height, partial(self._draw_title, sheet, title), keep_with_next=True)
        form.paragraph(_(slide.text), theme.BODY.sized(18 if sheet.shape is Shape.WIDE else 16))
        if slide.rows:
            form.custom(_LINE * len(slide.rows) + 58, partial(_draw_chart_lines, sheet, self.stop, slide.rows))
        for number, point in enumerate(points, 1):
            height = sheet.paragraph_height(point, form.width - _NUMBER - 34) + 18
            form.custom(height, partial(_draw_point, sheet, number, point))

    def _draw_tray(self, sheet: Sheet, discards: int, running: str, box: Box) -> None:
        sheet.panel(box, self.lesson.felt)
        draw_discards(sheet, box.inset(14, 6), discards, self.stop.rules.decks, running, marked=True)
        sheet.spoken.append(_("Picture: {tray}").format(tray=tray_sentence(discards, self.stop.rules.decks)))

    def _draw_title(self, sheet: Sheet, title: str, box: Box) -> None:
        sheet.paragraph(title, box, _TITLE, spoken=False)
        sheet.spoken.append(f"{part_of(self.place + 1, len(self._slides))}: {title}.")

    def footer(self) -> Sequence[Button]:
        test = self._take_test or self.leave
        if self.place + 1 < len(self._slides):
            onward = Control("next", _("Next"), partial(self._turn, 1), ("enter",))
        else:
            onward = Control("test", _("Take the test") if self._take_test else _("Back to the test"), test, ("enter",))
        if self.place:
            other = Control("previous", _("Previous"), partial(self._turn, -1))
        else:
            other = Control("skip", _("Skip to the test"), test)
        return [Button(other), Button(onward, Look.PRIMARY)]

    def _turn(self, step: int) -> None:
        self.place += step
        self.scroll.jump(0)


def _draw_point(sheet: Sheet, number: int, text: str, box: Box) -> None:
    sheet.panel(box, theme.RAISED)
    mark, words = box.inset(12, 0).cut_left(_NUMBER, 10)
    widgets.badge(sheet, [str(number)], Box.around(mark.centre, _NUMBER, _NUMBER), theme.GOLD, theme.INK)
    sheet.paragraph(text, words, align=Align.LEFT, spoken=False)
    sheet.spoken.append(f"{number}. {text}")


def _moves_against(rules: Rules, hand: str, taught: Sequence[Action] = PLAYS) -> list[Action]:
    """The chart's move for a hand such as "T6", against each up card."""
    chart, cards = finish(chart_for(rules)), [DECK[RANKS.index(rank)] for rank in hand]
    values = tuple(card.value for card in cards)
    return [
        chart.action(cards, DECK[up - 1], [move for move in moves_on(rules, values, up) if move in taught])
        for up in UP_CARDS
    ]


def _draw_chart_lines(sheet: Sheet, stop: Stop, rows: Sequence[tuple[str, str]], box: Box) -> None:
    sheet.panel(box, theme.PANEL, theme.EDGE)
    small = theme.SMALL.sized(theme.SMALLEST_TEXT / sheet.text_scale)
    top, box = box.inset(8).cut_top(18)
    ranks, box = box.cut_top(22, 2)
    you, ranks = ranks.cut_left(_LABEL)
    sheet.text(_("You"), you, small, spoken=False)
    for cell, rank in zip(ranks.columns(len(COLUMNS)), COLUMNS, strict=True):
        sheet.text(rank, cell, theme.SMALL_BOLD.sized(small.size), spoken=False)
    lettered: set[Action] = set()
    for line, (label, hand) in zip(box.rows(len(rows)), rows, strict=True):
        name, line = line.cut_left(_LABEL)
        sheet.text(label, name, theme.SMALL_BOLD.sized(15 / sheet.text_scale), spoken=False)
        moves = _moves_against(stop.rules, hand, stop.test.moves if isinstance(stop.test, PlayHands) else PLAYS)
        lettered |= _draw_moves(sheet, line, label, moves)
        before = _moves_against(stop.differs_from, hand) if stop.differs_from else moves
        for cell, move, was in zip(line.columns(len(moves)), moves, before, strict=True):
            if move is not was:
                sheet.panel(cell.inset(5, 4).cut_bottom(2)[0], theme.IVORY, None, 1)
    key = ", ".join(f"{LETTERS[move]} {move_verb(move)}" for move in PLAYS if move in lettered)
    shows = _("Dealer shows")
    left, right = top.cut_left(_LABEL + 6)[1].cut_left(sheet.measure(shows, small), 8)
    sheet.text(shows, left, small, Align.LEFT, spoken=False)
    sheet.text(key, right, small, Align.RIGHT, spoken=False)


def _draw_moves(sheet: Sheet, line: Box, label: str, moves: Sequence[Action]) -> set[Action]:
    """A bar for each run of one move. Returns the moves that had room for only their letter."""
    start, step, lettered, clauses = 0, line.w / len(moves), set(), []
    for move, run in groupby(moves):
        length = len(list(run))
        bar = Box(line.x + start * step, line.y, length * step, line.h).inset(1)
        style, name = theme.SMALL_BOLD.sized(14 / sheet.text_scale), action_name(move)
        if sheet.measure(name, style) > bar.w - 4:
            name = LETTERS[move]
            lettered.add(move)
        sheet.panel(bar, MOVE_COLOURS[move], None, 6)
        sheet.text(name, bar, style, spoken=False)
        ends = [rank_name("A") if UP_CARDS[at] == 1 else COLUMNS[at] for at in (start, start + length - 1)]
        clause = _("{move} against {first} to {last}") if length > 1 else _("{move} against {first}")
        clauses.append(clause.format(move=move_verb(move), first=ends[0], last=ends[-1]))
        start += length
    sheet.spoken.append(f"{label}: {', '.join(clauses)}.")
    return lettered
