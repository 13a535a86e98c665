"""A stop's lesson, one picture at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from burncard.presentation.tour.stop import Stop
from burncard.scenes.counting.discards import draw_discards, tray_sentence
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.illustrations import fan, picture
from burncard.scenes.kit.page import Page
from burncard.scenes.tour.chart_lines import add_chart_lines
from burncard.ui import theme, widgets
from burncard.ui.form import Button, Form
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP, TARGET
from burncard.ui.widgets import Look

_TITLE = theme.TITLE.coloured(theme.GOLD)
_DOT = 9
_NUMBER = 26
_AROUND_PICTURE = 330  # the bars, the words and a chart's heading


class LessonScene(Page):
    read_aloud = True
    speaks_changes = False

    def __init__(self, shell: Shell, stop: Stop, take_test: Callable[[], object] | None) -> None:
        """With no `take_test`, it has been opened from the test and goes back there."""
        super().__init__(shell)
        self.title, self.stop, self._take_test = stop.title, stop, take_test
        self.place = 0

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        sheet.question, count = self.place, len(self.stop.lesson)
        dots, bar = bar.cut_right(count * (_DOT + 6), GAP)
        for place, cell in enumerate(dots.columns(count)):
            colour = theme.GOLD if place <= self.place else theme.EDGE
            sheet.panel(Box.around(cell.centre, _DOT, _DOT), colour, None, _DOT / 2)
        return super().build_body(sheet, body, bar)

    def fill(self, form: Form) -> None:
        sheet, step = form.sheet, self.stop.lesson[self.place]
        if step.hands:
            groups = [fan(caption, cards, 0.56) for caption, cards in step.hands]
            spare = sheet.box.h - (
                0 if sheet.shape is Shape.SHORT else _AROUND_PICTURE + 30 * len(step.rows + step.points)
            )
            widest = max(48, min(130, spare / 3.2, form.width / (2.3 * len(groups))))
            picture(form, groups, self.stop.felt, widest, self.stop.back)
        if step.tray:
            height = max(130, min(300, sheet.box.h - _AROUND_PICTURE - 44 * len(step.points)))
            form.custom(height, partial(self._draw_tray, sheet, *step.tray))
        height = sheet.paragraph_height(step.title, form.width, _TITLE) + 4
        form.custom(height, partial(self._draw_title, sheet, step.title), keep_with_next=True)
        form.paragraph(step.text, theme.BODY.sized(18 if sheet.shape is Shape.WIDE else 16))
        if step.rows:
            add_chart_lines(form, self.stop, step.rows)
        for number, point in enumerate(step.points, 1):
            height = sheet.paragraph_height(point, form.width - _NUMBER - 34) + 18
            form.custom(height, partial(_draw_point, sheet, number, point))

    def _draw_tray(self, sheet: Sheet, discards: int, running: str, box: Box) -> None:
        sheet.panel(box, self.stop.felt)
        draw_discards(sheet, box.inset(14, 6), discards, self.stop.rules.decks, running, marked=True)
        sheet.spoken.append(f"Picture: {tray_sentence(discards, self.stop.rules.decks)}")

    def _draw_title(self, sheet: Sheet, title: str, box: Box) -> None:
        sheet.paragraph(title, box, _TITLE, spoken=False)
        sheet.spoken.append(f"{self.place + 1} of {len(self.stop.lesson)}: {title}.")

    def footer(self) -> Sequence[Button]:
        test = self._take_test or self.leave
        if self.place + 1 < len(self.stop.lesson):
            onward = Control("next", "Next", partial(self._turn, 1), ("enter",))
        else:
            onward = Control("test", "Take the test" if self._take_test else "Back to the test", test, ("enter",))
        if self.place:
            other = Control("previous", "Previous", partial(self._turn, -1))
        else:
            other = Control("skip", "Skip to the test", test)
        return [Button(other), Button(onward, Look.PRIMARY)]

    def _turn(self, step: int) -> None:
        self.place += step
        self.scroll.jump(0)


def lesson_control(shell: Shell, stop: Stop) -> Control:
    """For a test's screen."""
    return Control("lesson", "See the lesson", lambda: shell.push(LessonScene(shell, stop, None)), ("l",))


def add_lesson_button(sheet: Sheet, bar: Box, shell: Shell, stop: Stop) -> Box:
    """At the right of a title bar. Returns the rest of it."""
    place, bar = bar.cut_right(TARGET, GAP)
    widgets.icon_button(sheet, place, lesson_control(shell, stop), "help")
    return bar


def _draw_point(sheet: Sheet, number: int, text: str, box: Box) -> None:
    sheet.panel(box, theme.RAISED)
    mark, words = box.inset(12, 0).cut_left(_NUMBER, 10)
    widgets.badge(sheet, [str(number)], Box.around(mark.centre, _NUMBER, _NUMBER), theme.GOLD, theme.INK)
    sheet.paragraph(text, words, align=Align.LEFT, spoken=False)
    sheet.spoken.append(f"{number}. {text}")
