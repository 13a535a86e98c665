"""Today: the daily deal, the daily puzzle, the streak, the calendar, and the card backs that full months earn."""

from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from burncard.engine.cards import daily_deal
from burncard.locale import N_, DateStyle, _, date_text, month_name, ngettext, weekdays
from burncard.presentation.results import days_text, stars_text, streak_advice
from burncard.presentation.words import sentences
from burncard.profile.daily import DAILY_RULES, LATEST_DAYS, next_month
from burncard.scenes.kit.base import WIDEST, Page
from burncard.scenes.kit.illustrations import BACK, Laid, draw_cards, draw_fan
from burncard.scenes.routes import Route
from burncard.scenes.solitaire.deals import offer_deal
from burncard.scenes.solitaire.dialogs import show_or_offer
from burncard.ui import theme, widgets
from burncard.ui.art.cards import month_back
from burncard.ui.backdrop import felt_tile
from burncard.ui.form import Form
from burncard.ui.geometry import GAP, TARGET, Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, Look, draw_stars

_NAMES_HEIGHT = 22
_RULE = N_(
    "A day counts if you finish its deal or its puzzle on that day. One missed day in seven is forgiven. "
    "Earlier days can still be played for their stars."
)


class TodayScene(Page):
    """The two tiles are for the day chosen in the calendar, which is today until the player picks another."""

    title = N_("Today")
    follows_saves = True
    column_width = WIDEST
    _other_day: date | None = None
    _browsed: date | None = None  # the first day of the month on show, once the player has turned the page

    @property
    def day(self) -> date:
        return self._other_day or self.player.today()

    def shown(self) -> None:
        self.announce(f"{self.heading}. {self._streak()}. {streak_advice(self.player)}")
        self.tasks.start("stars", self.player.statistics.award_stars())

    def _choose(self, day: date) -> None:
        self._other_day = None if day == self.player.today() else day
        self.scroll.jump(0)

    def fill(self, form: Form) -> None:
        form.sections(self._add_day, self._add_calendar, self._add_links)

    def _streak(self) -> str:
        streak = self.player.daily.streak
        days = ngettext("{n:,}-day streak", "{n:,}-day streak", streak)
        return days.format(n=streak) if streak else _("No streak yet")

    def _add_day(self, form: Form) -> None:
        sheet, advice = form.sheet, streak_advice(self.player)

        def draw_streak(box: Box) -> None:
            flame, words = box.cut_left(48, GAP)
            lit = self.player.daily.attendance.counted(self.player.today())
            sheet.icon("flame", flame.centre, 44, theme.GOLD if lit else theme.FAINT)
            line, below = words.cut_top(30)
            sheet.text(self._streak(), line, theme.TITLE, Align.LEFT)
            sheet.paragraph(advice, below, theme.NOTE)

        form.custom(32 + sheet.paragraph_height(advice, form.width - 48 - GAP, theme.NOTE), draw_streak)
        form.heading(date_text(self.day))
        share = 0.4 if sheet.shape is Shape.WIDE else 0.21
        form.custom(max(132, sheet.box.h * share), partial(self._draw_games, sheet))

    def _draw_games(self, sheet: Sheet, box: Box) -> None:
        """Each tile keeps to the day that it was drawn for, even if midnight passes before it is pressed."""
        player, day, (left, right) = self.player, self.day, box.columns(2, GAP)
        status = _("See the result") if player.daily.has_finished(day) else _("Play")
        status = _("Continue") if player.solitaire.is_playing(daily_deal(day), DAILY_RULES) else status
        deal = Control("daily", _("Daily deal"), partial(self._open_deal, day), ("d",))
        felt_tile(sheet, left, theme.SOLITAIRE_BLUE)
        self._draw_game(sheet, left, deal, f"{BACK} {BACK} QD", player.daily.stars_on(day), status)
        solved = player.puzzles.stars_on(day)
        puzzle = Control("daily-puzzle", _("Daily puzzle"), partial(self.shell.open, Route.DAILY_PUZZLE, day), ("p",))
        felt_tile(sheet, right, theme.PUZZLE_PLUM)
        status = _("Continue") if player.puzzles.is_playing(day) else _("Play again") if solved else _("Solve")
        self._draw_game(sheet, right, puzzle, "5H 6C KD", solved or None, status)
        first = puzzle if player.daily.has_finished(day) and not solved else deal
        sheet.first_focus, sheet.keys["enter"] = first.id, first.press

    def _draw_game(self, sheet: Sheet, box: Box, control: Control, cards: str, stars: int | None, status: str) -> None:
        """Once it has been finished, its stars take the place of its cards."""
        name, earned = control.label, "" if stars is None else f"{stars_text(stars)}."
        sheet.add(replace(control, label=sentences(f"{name}, {date_text(self.day)}.", earned, status)), box, 16)
        words, picture = box.inset(GAP).cut_bottom(48)
        if stars is None:
            draw_fan(sheet, picture, cards.split())
        else:
            draw_stars(sheet, Box.around(picture.centre, picture.w, min(44, picture.h * 0.6)), stars)
        upper, lower = words.rows([26, 22])
        sheet.text(name, upper, theme.TITLE.sized(20 / sheet.text_scale), spoken=False)
        sheet.text(f"{status}  ›", lower, theme.LABEL.sized(15).coloured(theme.GOLD), spoken=False)

    def _open_deal(self, day: date) -> None:
        deal = daily_deal(day), DAILY_RULES, _("Start the deal of {day}?").format(day=date_text(day))
        if self.player.daily.has_finished(day):
            show_or_offer(self.shell, self.player.archive.first_finish(daily_deal(day), DAILY_RULES, day), *deal)
        else:
            offer_deal(self.shell, *deal)

    def _add_calendar(self, form: Form) -> None:
        first = self._browsed or self.day.replace(day=1)
        days = [first + timedelta(offset) for offset in range((next_month(first) - first).days)]
        blanks = (first.weekday() - weekdays()[0][0]) % 7
        weeks = (blanks + len(days) + 6) // 7
        week_height = 68 if form.sheet.shape is Shape.WIDE else 48

        def draw(box: Box) -> None:
            sheet, today = form.sheet, self.player.today()
            head, box = box.cut_top(TARGET)
            self._draw_month_name(sheet, first, sum(map(self._stars, days)), head)
            names, box = box.cut_top(_NAMES_HEIGHT)
            for cell, (_number, name) in zip(names.columns(7), weekdays(), strict=True):
                sheet.text(name, cell, theme.SMALL, spoken=False)
            forgiven = self.player.daily.attendance.forgiven(today)
            for day, cell in zip(days, box.grid(weeks, 7)[blanks:], strict=False):
                if 0 <= (today - day).days <= LATEST_DAYS or self._stars(day) or self.player.daily.has_finished(day):
                    self._draw_day(sheet, day, day in forgiven, cell.inset(1.5))
                else:
                    sheet.text(str(day.day), cell, theme.BODY.coloured(theme.FAINT), spoken=False)

        form.custom(TARGET + _NAMES_HEIGHT + weeks * week_height, draw)
        form.paragraph(_(_RULE), theme.SMALL)

    def _stars(self, day: date) -> int:
        return (self.player.daily.stars_on(day) or 0) + self.player.puzzles.stars_on(day)

    def _draw_month_name(self, sheet: Sheet, first: date, stars: int, box: Box) -> None:
        today, earlier, later = self.player.today(), (first - timedelta(1)).replace(day=1), next_month(first)
        more = (today - first).days < LATEST_DAYS or self.player.daily.has_played_before(first)
        too_old = "" if more else _("A missed day can be played for one year.")
        too_new = _("Those days have not come yet.") if later > today else ""
        left, box = box.cut_left(TARGET)
        right, box = box.cut_right(TARGET)
        for place, way, icon, month, refusal in (
            (left, "previous", "left", earlier, too_old),
            (right, "next", "right", later, too_new),
        ):
            label = _("Show {month}").format(month=date_text(month, DateStyle.MONTH))
            turn = Control(f"month-{way}", label, partial(setattr, self, "_browsed", month), (), refusal)
            widgets.icon_button(sheet, place, turn, icon)
        name, total = box.rows([4, 3])
        sheet.text(date_text(first, DateStyle.MONTH), name, theme.LABEL)
        sheet.text(stars_text(stars), total, theme.SMALL.coloured(theme.GOLD))

    def _draw_day(self, sheet: Sheet, day: date, forgiven: bool, box: Box) -> None:
        """A day that counted has its number on a gold disc, and a forgiven one has it in a ring."""
        stars, counted = self._stars(day), self.player.daily.attendance.counted(day)
        status = _("Counted for the streak.") if counted else _("Missed, and forgiven.") if forgiven else ""
        label = sentences(f"{date_text(day)}: {stars_text(stars)}.", status)
        choose, chosen = partial(self._choose, day), day == self.day
        control = Control(f"day-{day.day}", label, choose, selected=chosen, dense=box.w < TARGET)
        widgets.plate(sheet, box, control, Look.PLAIN if counted else Look.ON_FELT, 9)
        disc = Box.around((box.cx, box.cy - 7 if stars else box.cy), 24, 24)
        if counted or forgiven:
            sheet.panel(disc, theme.GOLD if counted else theme.CLEAR, theme.GOLD, 12, 1.5)
        style = theme.LABEL.sized(14 / sheet.text_scale).coloured(theme.INK if counted else theme.IVORY)
        sheet.text(str(day.day), disc, style, spoken=False)
        if stars:
            star, figure = Box.around((box.cx, box.cy + 14), 24, 14).columns(2)
            sheet.icon("star", star.centre, 12, theme.GOLD)
            small = style.sized(theme.SMALLEST_TEXT / sheet.text_scale).coloured(theme.GOLD)
            sheet.text(str(stars), figure, small, spoken=False)

    def _add_links(self, form: Form) -> None:
        attendance = self.player.daily.attendance
        note = _("{earned} of 12 earned. A full month earns one.").format(earned=len(attendance.full_months))
        form.link(Control("backs", _(BacksScene.title), self.opener(BacksScene)), note, "cards")
        friends = Control("friends", _("Friends"), self.opener(Route.FRIENDS), ("f",))
        form.link(friends, _("Your challenges and results."), "player")
        form.fact(_("Best streak"), days_text(attendance.best_streak))


class BacksScene(Page):
    title = N_("Card backs")

    def fill(self, form: Form) -> None:
        form.note(_("Keep your streak going through a whole month to earn its card back for the solitaire."))
        for first in range(1, 13, 3):
            form.custom(132, partial(self._draw_row, form.sheet, range(first, first + 3)))
        choose, chosen = partial(self.player.change, month_back=0), not self.player.settings.month_back
        form.buttons(Button(Control("back-0", _("Use the usual card back"), choose, selected=chosen)))

    def _draw_row(self, sheet: Sheet, months: range, row: Box) -> None:
        earned = self.player.daily.attendance.full_months
        for month, box in zip(months, row.columns(len(months), GAP), strict=True):
            name, chosen = month_name(month), month == self.player.settings.month_back
            refusal = "" if month in earned else _("Keep your streak through all of {month}.").format(month=name)
            choose = partial(self.player.change, month_back=month)
            ink = widgets.plate(sheet, box, Control(f"back-{month}", name, choose, (), refusal, chosen))
            caption, picture = box.inset(4, 6).cut_bottom(22)
            draw_cards(sheet, [Laid(BACK)], picture.centre, 62, month_back(month))
            if refusal or chosen:
                sheet.panel(Box.around(picture.centre, 32, 32), theme.INK, None, 16)
                sheet.icon("check" if chosen else "lock", picture.centre, 20, theme.GOLD if chosen else theme.MUTED)
            sheet.text(name, caption, theme.LABEL.sized(15).coloured(ink), spoken=False)
