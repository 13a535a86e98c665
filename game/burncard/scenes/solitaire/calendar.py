"""A month of daily deals, each with its stars."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from burncard.presentation.words import counted
from burncard.profile.daily import LATEST_DAYS
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Control, Sheet
from burncard.ui.theme import TARGET
from burncard.ui.widgets import Look, draw_stars

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_WEEK_HEIGHT = 48
_NAMES_HEIGHT = 22


class MonthView:
    def __init__(self, today: date, stars_on: Callable[[date], int | None], open_day: Callable[[date], object]) -> None:
        self._first, self._stars_on, self._open_day = today.replace(day=1), stars_on, open_day

    def add_to(self, form: Form, today: date) -> None:
        days = [self._first + timedelta(offset) for offset in range((_next_month(self._first) - self._first).days)]
        weeks = (self._first.weekday() + len(days) + 6) // 7
        form.custom(TARGET + _NAMES_HEIGHT + weeks * _WEEK_HEIGHT, partial(self._draw, form.sheet, today, days, weeks))

    def _draw(self, sheet: Sheet, today: date, days: list[date], weeks: int, box: Box) -> None:
        head, box = box.cut_top(TARGET)
        self._draw_head(sheet, today, sum(self._stars_on(day) or 0 for day in days), head)
        names, box = box.cut_top(_NAMES_HEIGHT)
        for cell, name in zip(names.columns(7), _WEEKDAYS, strict=True):
            sheet.text(name, cell, theme.SMALL, spoken=False)
        cells = [cell for week in box.rows(weeks) for cell in week.columns(7)]
        for day, cell in zip(days, cells[self._first.weekday() :], strict=False):
            if 0 <= (today - day).days <= LATEST_DAYS:
                self._draw_day(sheet, day, day == today, cell.inset(1.5))
            else:
                sheet.text(str(day.day), cell, theme.BODY.coloured(theme.FAINT), spoken=False)

    def _draw_head(self, sheet: Sheet, today: date, stars: int, box: Box) -> None:
        earlier, later = (self._first - timedelta(1)).replace(day=1), _next_month(self._first)
        too_old = "The calendar goes back one year." if (today - self._first).days >= LATEST_DAYS else ""
        too_new = "Those deals have not come yet." if later > today else ""
        left, box = box.cut_left(TARGET)
        right, box = box.cut_right(TARGET)
        back = Control("month-previous", f"Show {earlier:%B %Y}", partial(self._show, earlier), (), too_old)
        widgets.icon_button(sheet, left, back, "left")
        on = Control("month-next", f"Show {later:%B %Y}", partial(self._show, later), (), too_new)
        widgets.icon_button(sheet, right, on, "right")
        name, total = box.rows([4, 3])
        sheet.text(f"{self._first:%B %Y}", name, theme.LABEL)
        sheet.text(counted(stars, "star"), total, theme.SMALL.coloured(theme.GOLD))

    def _draw_day(self, sheet: Sheet, day: date, is_today: bool, box: Box) -> None:
        stars = self._stars_on(day)
        status = f"{counted(stars, 'star')}" if stars is not None else "today’s deal" if is_today else "missed. Play it"
        label = f"{day.day} {day:%B}: {status}"
        control = Control(f"day-{day.day}", label, partial(self._open_day, day), dense=box.w < TARGET)
        look = Look.CHOSEN if is_today else Look.ON_FELT if stars is None else Look.PLAIN
        ink = widgets.plate(sheet, box, control, look, 9)
        if stars is None:
            sheet.text(str(day.day), box, theme.BODY.coloured(ink if is_today else theme.MUTED), spoken=False)
        else:
            number, row = box.inset(3, 4).rows([3, 2])
            sheet.text(str(day.day), number, theme.LABEL.sized(15).coloured(ink), spoken=False)
            draw_stars(sheet, row, stars)

    def _show(self, first: date) -> None:
        self._first = first


def _next_month(first: date) -> date:
    return (first + timedelta(31)).replace(day=1)
