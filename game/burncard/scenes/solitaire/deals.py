"""Choosing a solitaire deal: today's, another day's, a random one, one by number, or the same again."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from burncard.engine.cards import MAX_DEAL
from burncard.engine.money import signed_text
from burncard.engine.rules import GameKind
from burncard.locale import N_, DateStyle, _, date_text, weekdays
from burncard.notation.links import share_link
from burncard.presentation.results import days_text, stars_text
from burncard.presentation.table_words import rules_name, short_rules_name
from burncard.profile.daily import DAILY_RULES, LATEST_DAYS, daily_deal
from burncard.profile.scorekeeping import Dailies
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.keypad import NumberDialog
from burncard.scenes.kit.page import Section, SectionPage
from burncard.scenes.solitaire.result import show_or_offer
from burncard.scenes.solitaire.starting import offer_deal, start, start_random
from burncard.ui import theme, widgets
from burncard.ui.art.table import SOLITAIRE_BLUE
from burncard.ui.form import ROW, Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP, TARGET
from burncard.ui.widgets import Look, draw_stars

_TILE = (22, 52, 70)
_MONTH_RED = (176, 32, 46)
_DAILY_HEIGHT = 218
_WEEK_HEIGHT = 48
_NAMES_HEIGHT = 22


class DealsScene(SectionPage):
    title = N_("Choose a deal")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._month = MonthView(self.player.today(), self.player.daily, self._open_day)

    def shown(self) -> None:
        super().shown()
        self.tasks.start("stars", self.player.statistics.award_stars())

    def sections(self) -> Sequence[Section]:
        return self._add_daily, self._add_calendar, self._add_choices

    def _add_daily(self, form: Form) -> None:
        form.custom(_DAILY_HEIGHT, partial(self._draw_daily, form.sheet))

    def _add_calendar(self, form: Form) -> None:
        self._month.add_to(form, self.player.today())
        form.paragraph(
            _("Stars come from your decisions. A missed day can be played late, outside the streak."), theme.SMALL
        )

    def _add_choices(self, form: Form) -> None:
        shell, player = self.shell, self.player
        deal, rules = player.solitaire.game.setup.deal, player.solitaire.game.rules

        def choice(control: Control, note: str, icon: str) -> None:
            form.link(control, control.label, note, icon)

        form.heading(_("Other deals"))
        note = _("A fresh shuffle. {name} rules.").format(
            name=short_rules_name(player.solitaire.next_rules, GameKind.SOLITAIRE)
        )
        choice(Control("random", _("New random deal"), partial(start_random, shell), ("n",)), note, "cards")
        by_number = Control("number", _("Start by number"), self.opener(DealNumber), ("s",))
        choice(by_number, _("The same number, the same cards."), "keypad")

        begun = player.solitaire.in_progress or player.solitaire.game.finished
        again = partial(start, shell, _("Replay this deal?"), _("Replay"), player.solitaire.restart)
        refusal = "" if begun else _("You have not begun it yet.")
        replay = Control("replay", _("Replay deal {deal}").format(deal=deal), again, ("r",), refusal)
        choice(replay, _("Kept out of streaks and best scores."), "restart")

        address = shell.host.public_url
        link = share_link(address, deal, rules)
        if address:
            label, text = _("Copy a link to deal {deal}").format(deal=deal), link
        else:
            label = _("Copy deal {deal} to share").format(deal=deal)
            text = _("Burn Card deal {deal}, {name} rules. Start it by number, or add {link} to the game’s address.")
            text = text.format(deal=deal, name=rules_name(rules, GameKind.SOLITAIRE), link=link)
        copy = Control("copy", label, lambda: None, ("c",), copies=text)
        choice(copy, _("See how a friend plays your cards."), "link" if address else "copy")

    def _draw_daily(self, sheet: Sheet, box: Box) -> None:
        today, score, streak = self.player.today(), None, self.player.daily.streak
        sheet.panel(box, SOLITAIRE_BLUE, theme.FELT_GOLD, 16)
        head, box = box.inset(14).cut_top(60, 10)
        leaf, head = head.cut_left(56, 14)
        _calendar_leaf(sheet, leaf, today)
        name, note = head.rows([4, 3])
        sheet.text(_("The daily deal"), name, theme.TITLE, Align.LEFT)
        sheet.text(_("The same cards for everyone"), note, theme.NOTE.coloured(theme.IVORY), Align.LEFT)
        play, box = box.cut_bottom(ROW, 10)
        figures = (
            ("flame", _("Streak"), days_text(streak)),
            ("trophy", _("Points today"), _("Not yet") if score is None else signed_text(score)),
        )
        for tile, (icon, caption, value) in zip(box.columns(2, GAP), figures, strict=True):
            sheet.panel(tile, _TILE)
            mark, words = tile.inset(8).cut_left(28, 8 if tile.w > 125 else 2)
            sheet.icon(icon, mark.centre, 26, theme.GOLD)
            upper, lower = words.rows([3, 2])
            sheet.text(value, upper, theme.FIGURE.sized(20), Align.LEFT, spoken=False)
            sheet.text(caption, lower, theme.SMALL, Align.LEFT, spoken=False)
            sheet.spoken.append(f"{caption}: {value}")
        # The button keeps to the day that it was drawn for, even if midnight passes before it is pressed.
        control = Control("daily", self._daily_caption(today), partial(self._open_day, today), ("enter",))
        widgets.button(sheet, play, control, look=Look.PRIMARY)

    def _daily_caption(self, today: date) -> str:
        if self.player.solitaire.is_playing(daily_deal(today), DAILY_RULES):
            return _("Continue today’s deal")
        if self.player.daily.has_finished(today):
            return _("See today’s result")
        return _("Play today’s deal")

    def _open_day(self, day: date) -> None:
        question = _("Start the deal of {day}?").format(day=date_text(day))
        deal = daily_deal(day), DAILY_RULES, _("Start today’s deal?") if day == self.player.today() else question
        if self.player.daily.has_finished(day):
            show_or_offer(self.shell, self.player.daily.first_finish(day), *deal)
        else:
            offer_deal(self.shell, *deal)


def _calendar_leaf(sheet: Sheet, box: Box, day: date) -> None:
    sheet.panel(box, theme.IVORY, None, 8)
    month, number = box.cut_top(21)
    sheet.panel(month, _MONTH_RED, None, 8)
    sheet.panel(month.cut_bottom(9)[0], _MONTH_RED, None, 0)
    sheet.text(date_text(day, DateStyle.SHORT_MONTH).upper(), month, theme.SMALL_BOLD, spoken=False)
    sheet.text(str(day.day), number, theme.TITLE.sized(26).coloured(theme.INK), spoken=False)


class DealNumber(NumberDialog):
    title = N_("Start by number")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _("Deal number"), MAX_DEAL)

    def footer(self) -> Sequence[Button]:
        refusal = _("Type a deal’s number first.") if self.keypad.value is None else ""
        return [default_button("start", _("Start"), self._offer, refusal)]

    def _offer(self) -> None:
        offer_deal(self.shell, int(self.keypad.text), None)


class MonthView:
    """A month of daily deals, each with its stars."""

    def __init__(self, today: date, dailies: Dailies, open_day: Callable[[date], object]) -> None:
        self._first, self._dailies, self._open_day = today.replace(day=1), dailies, open_day

    @property
    def _blank_cells(self) -> int:
        """Those of the first week that belong to the month before."""
        return (self._first.weekday() - weekdays()[0][0]) % 7

    def add_to(self, form: Form, today: date) -> None:
        days = [self._first + timedelta(offset) for offset in range((_next_month(self._first) - self._first).days)]
        weeks = (self._blank_cells + len(days) + 6) // 7
        form.custom(TARGET + _NAMES_HEIGHT + weeks * _WEEK_HEIGHT, partial(self._draw, form.sheet, today, days, weeks))

    def _draw(self, sheet: Sheet, today: date, days: list[date], weeks: int, box: Box) -> None:
        head, box = box.cut_top(TARGET)
        self._draw_head(sheet, today, sum(self._dailies.stars_on(day) or 0 for day in days), head)
        names, box = box.cut_top(_NAMES_HEIGHT)
        for cell, (_number, name) in zip(names.columns(7), weekdays(), strict=True):
            sheet.text(name, cell, theme.SMALL, spoken=False)
        cells = [cell for week in box.rows(weeks) for cell in week.columns(7)]
        for day, cell in zip(days, cells[self._blank_cells :], strict=False):
            if 0 <= (today - day).days <= LATEST_DAYS or self._dailies.has_finished(day):
                self._draw_day(sheet, day, day == today, cell.inset(1.5))
            else:
                sheet.text(str(day.day), cell, theme.BODY.coloured(theme.FAINT), spoken=False)

    def _draw_head(self, sheet: Sheet, today: date, stars: int, box: Box) -> None:
        earlier, later = (self._first - timedelta(1)).replace(day=1), _next_month(self._first)
        more = (today - self._first).days < LATEST_DAYS or self._dailies.has_stars_before(self._first)
        too_old = "" if more else _("A missed deal can be played for one year.")
        too_new = _("Those deals have not come yet.") if later > today else ""
        left, box = box.cut_left(TARGET)
        right, box = box.cut_right(TARGET)
        for place, way, icon, month, refusal in (
            (left, "previous", "left", earlier, too_old),
            (right, "next", "right", later, too_new),
        ):
            label = _("Show {month}").format(month=date_text(month, DateStyle.MONTH))
            widgets.icon_button(
                sheet, place, Control(f"month-{way}", label, partial(self._show, month), (), refusal), icon
            )
        name, total = box.rows([4, 3])
        sheet.text(date_text(self._first, DateStyle.MONTH), name, theme.LABEL)
        sheet.text(stars_text(stars), total, theme.SMALL.coloured(theme.GOLD))

    def _draw_day(self, sheet: Sheet, day: date, is_today: bool, box: Box) -> None:
        stars = self._dailies.stars_on(day)
        if self._dailies.has_finished(day):
            status = _("finished") if stars is None else stars_text(stars)
        else:
            status = _("today’s deal") if is_today else _("missed. Play it")
        label = f"{date_text(day)}: {status}"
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
