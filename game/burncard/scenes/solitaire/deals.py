"""Choosing a solitaire deal: today's, another day's, a random one, one by number, or the same again."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from burncard.engine.cards import MAX_DEAL
from burncard.engine.money import signed_text
from burncard.engine.rules import GameKind, Rules
from burncard.notation.links import share_link
from burncard.presentation.table_words import rules_name
from burncard.presentation.words import counted
from burncard.profile.daily import DAILY_RULES, daily_deal
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.scenes.kit.keypad import Keypad
from burncard.scenes.kit.page import Section, SectionPage
from burncard.scenes.solitaire.calendar import MonthView
from burncard.scenes.solitaire.result import ResultDialog
from burncard.scenes.solitaire.starting import is_being_played, offer_deal, start, start_random
from burncard.ui import theme, widgets
from burncard.ui.art.table import SOLITAIRE_BLUE
from burncard.ui.form import ROW, Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Look

_TILE = (22, 52, 70)
_MONTH_RED = (176, 32, 46)
_DAILY_HEIGHT = 218


class DealsScene(SectionPage):
    title = "Choose a deal"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._book = self.player.statistics
        self._month = MonthView(self.player.today(), self._stars_on, self._open_day)

    def shown(self) -> None:
        super().shown()
        self.tasks.start("calendar", self._book.catch_up())

    def _stars_on(self, day: date) -> int | None:
        return self.player.daily.stars_on(day)

    def sections(self) -> Sequence[Section]:
        return self._add_daily, self._add_calendar, self._add_choices

    def _add_daily(self, form: Form) -> None:
        form.custom(_DAILY_HEIGHT, partial(self._draw_daily, form.sheet))

    def _add_calendar(self, form: Form) -> None:
        self._month.add_to(form, self.player.today())
        form.paragraph(
            "Stars come from your decisions. A missed day can be played late, outside the streak.", theme.SMALL
        )

    def _add_choices(self, form: Form) -> None:
        shell, player = self.shell, self.player
        deal, rules = player.solitaire.game.setup.deal, player.solitaire.game.rules

        def choice(control: Control, note: str, icon: str) -> None:
            form.link(control, control.label, note, icon)

        form.heading("Other deals")
        own_rules = _name(player.solitaire.next_rules)
        shuffle = partial(start_random, shell)
        choice(Control("random", "New random deal", shuffle, ("n",)), f"A fresh shuffle. {own_rules}.", "cards")
        by_number = Control("number", "Start by number", self.opener(DealNumber), ("s",))
        choice(by_number, "The same number, the same cards.", "keypad")

        begun = player.solitaire.in_progress or player.solitaire.game.finished
        again = partial(start, shell, "Replay this deal?", "Replay", player.solitaire.restart)
        replay = Control("replay", f"Replay deal {deal}", again, ("r",), "" if begun else "You have not begun it yet.")
        choice(replay, "Kept out of streaks and best scores.", "restart")

        address = shell.host.public_url
        link = share_link(address, deal, rules)
        if address:
            copy = Control("copy", f"Copy a link to deal {deal}", lambda: None, ("c",), copies=link)
        else:
            text = f"Burn Card deal {deal}, {_name(rules)}. Start it by number, or add {link} to the game’s address."
            copy = Control("copy", f"Copy deal {deal} to share", lambda: None, ("c",), copies=text)
        choice(copy, "See how a friend plays your cards.", "link" if address else "copy")

    def _draw_daily(self, sheet: Sheet, box: Box) -> None:
        today, score, streak = self.player.today(), self.player.daily.score, self.player.daily.streak
        sheet.panel(box, SOLITAIRE_BLUE, theme.FELT_GOLD, 16)
        head, box = box.inset(14).cut_top(60, 10)
        leaf, head = head.cut_left(56, 14)
        _calendar_leaf(sheet, leaf, today)
        name, note = head.rows([4, 3])
        sheet.text("The daily deal", name, theme.TITLE, Align.LEFT)
        sheet.text("The same cards for everyone", note, theme.NOTE.coloured(theme.IVORY), Align.LEFT)
        play, box = box.cut_bottom(ROW, 10)
        figures = (
            ("flame", "Streak", counted(streak, "day")),
            ("trophy", "Points today", "Not yet" if score is None else signed_text(score)),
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
        if is_being_played(self.shell, daily_deal(today), DAILY_RULES):
            return "Continue today’s deal"
        if self.player.daily.score is None:
            return "Play today’s deal"
        return "See today’s result" if self.player.daily.first_finish(today) else "Play today’s deal again"

    def _open_day(self, day: date) -> None:
        shell, deal, past = self.shell, daily_deal(day), self.player.daily.first_finish(day)
        if past and not is_being_played(shell, deal, DAILY_RULES):
            shell.push(ResultDialog(shell, past))
        else:
            name = "today’s deal" if day == self.player.today() else f"the deal of {day.day} {day:%B}"
            offer_deal(shell, deal, DAILY_RULES, f"Start {name}?")


def _name(rules: Rules) -> str:
    return f"{rules_name(rules, GameKind.SOLITAIRE)} rules"


def _calendar_leaf(sheet: Sheet, box: Box, day: date) -> None:
    sheet.panel(box, theme.IVORY, None, 8)
    month, number = box.cut_top(21)
    sheet.panel(month, _MONTH_RED, None, 8)
    sheet.panel(month.cut_bottom(9)[0], _MONTH_RED, None, 0)
    sheet.text(f"{day:%b}".upper(), month, theme.SMALL_BOLD, spoken=False)
    sheet.text(str(day.day), number, theme.TITLE.sized(26).coloured(theme.INK), spoken=False)


class DealNumber(Dialog):
    title = "Start by number"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.keypad = Keypad(shell.host.announce, "Deal number", len(str(MAX_DEAL)))

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. Type a deal’s number, then press Enter.")

    def fill(self, form: Form) -> None:
        self.keypad.add_to(form)

    def footer(self) -> Sequence[Button]:
        refusal = "Type a deal’s number first." if self.keypad.value is None else ""
        return [default_button("start", "Start", self._offer, refusal)]

    def _offer(self) -> None:
        offer_deal(self.shell, int(self.keypad.text), None)
