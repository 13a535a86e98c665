"""A month of the calendar: the days that counted, those that were forgiven, and each day's stars."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from burncard.locale import DateStyle, _, date_text, weekdays
from burncard.presentation.results import stars_text
from burncard.presentation.words import sentences
from burncard.profile.daily import LATEST_DAYS, next_month
from burncard.profile.player import Player
from burncard.ui import theme, widgets
from burncard.ui.sheet import TARGET, Box, Control, Shape, Sheet
from burncard.ui.widgets import Form, Look

_NAMES_HEIGHT = 22


class MonthView:
    """Pressing a day passes it to `choose`."""

    def __init__(self, player: Player, choose: Callable[[date], object]) -> None:
        self._player, self._choose = player, choose
        self._browsed: date | None = None

    def first(self, chosen: date) -> date:
        """The first day of the month on show, which is the chosen day's until the player turns the page."""
        return self._browsed or chosen.replace(day=1)

    def add_to(self, form: Form, chosen: date) -> None:
        first = self.first(chosen)
        days = [first + timedelta(offset) for offset in range((next_month(first) - first).days)]
        blanks = (first.weekday() - weekdays()[0][0]) % 7
        weeks = (blanks + len(days) + 6) // 7
        week_height = 68 if form.sheet.shape is Shape.WIDE else 48

        def draw(box: Box) -> None:
            sheet, today = form.sheet, self._player.today()
            head, box = box.cut_top(TARGET)
            self._draw_head(sheet, first, sum(map(self._stars, days)), head)
            names, box = box.cut_top(_NAMES_HEIGHT)
            for cell, (_number, name) in zip(names.columns(7), weekdays(), strict=True):
                sheet.text(name, cell, theme.SMALL, spoken=False)
            cells = [cell for week in box.rows(weeks) for cell in week.columns(7)]
            forgiven = self._player.daily.attendance.forgiven(today)
            for day, cell in zip(days, cells[blanks:], strict=False):
                if 0 <= (today - day).days <= LATEST_DAYS or self._stars(day) or self._player.daily.has_finished(day):
                    self._draw_day(sheet, day, day == chosen, day in forgiven, cell.inset(1.5))
                else:
                    sheet.text(str(day.day), cell, theme.BODY.coloured(theme.FAINT), spoken=False)

        form.custom(TARGET + _NAMES_HEIGHT + weeks * week_height, draw)

    def _stars(self, day: date) -> int:
        return (self._player.daily.stars_on(day) or 0) + self._player.puzzles.stars_on(day)

    def _draw_head(self, sheet: Sheet, first: date, stars: int, box: Box) -> None:
        today, earlier, later = self._player.today(), (first - timedelta(1)).replace(day=1), next_month(first)
        more = (today - first).days < LATEST_DAYS or self._player.daily.has_played_before(first)
        too_old = "" if more else _("A missed day can be played for one year.")
        too_new = _("Those days have not come yet.") if later > today else ""
        left, box = box.cut_left(TARGET)
        right, box = box.cut_right(TARGET)
        for place, way, icon, month, refusal in (
            (left, "previous", "left", earlier, too_old),
            (right, "next", "right", later, too_new),
        ):
            label = _("Show {month}").format(month=date_text(month, DateStyle.MONTH))
            turn = Control(f"month-{way}", label, partial(self._show, month), (), refusal)
            widgets.icon_button(sheet, place, turn, icon)
        name, total = box.rows([4, 3])
        sheet.text(date_text(first, DateStyle.MONTH), name, theme.LABEL)
        sheet.text(stars_text(stars), total, theme.SMALL.coloured(theme.GOLD))

    def _draw_day(self, sheet: Sheet, day: date, chosen: bool, forgiven: bool, box: Box) -> None:
        """A day that counted has its number on a gold disc, and a forgiven one has it in a ring."""
        stars, counted = self._stars(day), self._player.daily.attendance.counted(day)
        status = _("Counted for the streak.") if counted else _("Missed, and forgiven.") if forgiven else ""
        label = sentences(f"{date_text(day)}: {stars_text(stars)}.", status)
        control = Control(f"day-{day.day}", label, partial(self._choose, day), (), "", chosen, dense=box.w < TARGET)
        widgets.plate(sheet, box, control, Look.PLAIN if counted else Look.ON_FELT, 9)
        disc = Box.around((box.cx, box.cy - 7 if stars else box.cy), 24, 24)
        if counted or forgiven:
            sheet.panel(disc, theme.GOLD if counted else theme.CLEAR, theme.GOLD, 12, 1.5)
        style = theme.LABEL.sized(14 / sheet.text_scale).coloured(theme.INK if counted else theme.IVORY)
        sheet.text(str(day.day), disc, style, spoken=False)
        if stars:
            star, figure = Box.around((box.cx, box.cy + 14), 24, 14).columns(2)
            sheet.icon("star", star.centre, 12, theme.GOLD)
            sheet.text(
                str(stars),
                figure,
                style.sized(theme.SMALLEST_TEXT / sheet.text_scale).coloured(theme.GOLD),
                spoken=False,
            )

    def _show(self, first: date) -> None:
        self._browsed = first
