"""Writing or changing one entry of the journal."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any

from burncard.engine.errors import BadInputError
from burncard.engine.rules import GameKind, Rules
from burncard.locale import N_, DateStyle, _, date_text, number_text
from burncard.notation.records import read_rules
from burncard.notation.tables import shorthand
from burncard.notation.values import one_line, read_date, read_whole
from burncard.planning.journal import CENTS, LONGEST_TEXT, MOST_MONEY, MOST_ROUNDS, Entry
from burncard.presentation.journal_words import money_text, time_text
from burncard.presentation.words import labelled, sentences
from burncard.profile.planner import Planner
from burncard.profile.player import Player
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Confirm
from burncard.scenes.kit.keypad import Keypad, NumberDialog
from burncard.scenes.kit.page import Page
from burncard.scenes.kit.table_name import own_name
from burncard.scenes.kit.typing import TextDialog
from burncard.scenes.lab.tables import TablePicker
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.sheet import Control

_MINUTES = (15, *range(30, 24 * 60 + 1, 30))
_LONGEST_CAPTION = 32


def table_text(player: Player, rules: Rules, others: int) -> str:
    return own_name(player, rules, GameKind.CASINO, others) or shorthand(rules)


def planner_for(player: Player, entry: Entry) -> Planner | None:
    """None unless the entry names a saved table or gives the rules."""
    if saved := player.tables.called(entry.table):
        return Planner(player, saved.rules, saved.others)
    try:
        return Planner(player, read_rules(entry.table, "classic"), entry.others)
    except BadInputError:
        return None


class ResultKeypad(NumberDialog):
    """Won and Lost are two buttons, so that a minus cannot be forgotten. `done` is given cents."""

    title = N_("How much did you win or lose?")

    def __init__(self, shell: Shell, done: Callable[[int], object]) -> None:
        super().__init__(shell, _("Amount"), MOST_MONEY)
        self.keypad, self._done = Keypad(shell.host.announce, _("Amount"), len(str(MOST_MONEY)), halves=True), done

    def shown(self) -> None:
        self.shell.host.announce(sentences(self.heading, _("Type the amount, then press W for won or L for lost.")))

    def footer(self) -> Sequence[Button]:
        refusal = _("Type a number first.") if self.keypad.value is None else ""
        lost = Control("lost", _("Lost"), partial(self._answer, -CENTS), ("l",), refusal)
        return [Button(lost), Button(Control("won", _("Won"), partial(self._answer, CENTS), ("w",), refusal))]

    def _answer(self, factor: int) -> None:
        self.leave()
        self._done(round(factor * (self.keypad.value or 0)))


class EntryScene(Page):
    """Nothing is kept until it is passed to `save`. `earlier` are the journal's entries, oldest first."""

    def __init__(self, shell: Shell, entry: Entry, earlier: Sequence[Entry], save: Callable[[Entry], object]) -> None:
        super().__init__(shell)
        self.title = _("Change the entry") if entry.key else _("New entry")
        self.entry, self._first, self._save = entry, entry, save
        self._last_at = {each.place: each for each in earlier if each.place}

    def fill(self, form: Form) -> None:
        entry = self.entry
        result = self.opener(ResultKeypad, lambda cents: self._change(result=cents))
        self._add_link(form, "result", _("Result"), money_text(entry.result), result)
        self._add_days(form)
        if entry.rounds:
            ask = self.opener(TextDialog, _("Rounds"), _("Rounds"), LONGEST_TEXT, self._type_rounds, str(entry.rounds))
            self._add_link(form, "rounds", _("Rounds"), number_text(entry.rounds), ask, types=True)
        else:
            times = {minutes: time_text(minutes) for minutes in sorted({*_MINUTES, entry.minutes})}
            form.stepper("hours", _("Played for"), times, entry.minutes, self._last)
        self._add_text(form, "place", _("Place"), entry.place, self._go_to)
        recent = sorted(self._last_at.values(), key=lambda each: each.day, reverse=True)
        if places := [each.place for each in recent if each.place != entry.place][:2]:
            controls = (Control(f"place-{n}", at, partial(self._go_to, at)) for n, at in enumerate(places))
            form.keep_together()
            form.buttons(*(Button(each, icon="history", caption=one_line(each.label, 12)) for each in controls))
        planner = planner_for(self.player, entry) or Planner(self.player)
        pick = self.opener(TablePicker, planner.rules, planner.others, self._sit_at, casino=True)
        self._add_link(form, "table", _("Table"), entry.table, pick)
        self._add_text(form, "note", _("Note"), entry.note, lambda note: self._change(note=note))
        form.paragraph(self._expectation(), theme.NOTE)

    def _add_link(
        self, form: Form, name: str, caption: str, value: str, press: Callable[[], object], types: bool = False
    ) -> None:
        control = Control(name, labelled(caption, value) if value else caption, press, types=types)
        form.link(control, one_line(control.label, _LONGEST_CAPTION))

    def _add_text(self, form: Form, name: str, caption: str, text: str, done: Callable[[str], object]) -> None:
        self._add_link(
            form, name, caption, text, self.opener(TextDialog, caption, caption, LONGEST_TEXT, done, text), True
        )

    def _add_days(self, form: Form) -> None:
        today, day = self.player.today(), self.entry.day
        near = {today: _("Today"), today - timedelta(1): _("Yesterday")}
        controls = [
            Control(f"day-{n}", name, partial(self._change, day=each), selected=each == day)
            for n, (each, name) in enumerate(near.items())
        ]
        ask = self.opener(TextDialog, _("Date"), _("Year-month-day"), LONGEST_TEXT, self._type_day, str(day))
        other = _("Earlier…") if day in near else date_text(day, DateStyle.SHORT_DATE)
        form.buttons(*map(Button, [*controls, Control("date", other, ask, selected=day not in near, types=True)]))

    def _expectation(self) -> str:
        entry, planner = self.entry, planner_for(self.player, self.entry)
        if entry.deviation:
            said = _("It keeps the expectation that it was given: {win}, with a swing of {swing:,.0f}.")
            return said.format(win=money_text(entry.expected), swing=entry.deviation / CENTS)
        if planner and planner.exists:
            return _("It will keep what your plan for this table expects now.")
        return _("This table has no bet plan yet, so the entry will count only in your total.")

    def _change(self, **parts: Any) -> None:
        self.entry = replace(self.entry, **parts)

    def _last(self, minutes: int, rounds: int = 0) -> None:
        """From the entry as it was opened, so that stepping there and back leaves its expectation as it was."""
        scaled = self._first.lasting(minutes, rounds)
        kept = (scaled.expected, scaled.deviation) if self._at_first_table else (0, 0)
        self._change(minutes=minutes, rounds=rounds, expected=kept[0], deviation=kept[1])

    @property
    def _at_first_table(self) -> bool:
        return self.entry.table == self._first.table and self._first.others in (None, self.entry.others)

    def _type_rounds(self, text: str) -> None:
        self._last(self.entry.minutes, read_whole(text, _("Rounds"), 1, MOST_ROUNDS))

    def _type_day(self, text: str) -> None:
        day = read_date(text, _("The date"))
        if day > self.player.today():
            raise BadInputError(_("That day has not come yet."))
        self._change(day=day)

    def _go_to(self, place: str) -> None:
        """A new entry takes the table last played there."""
        self._change(place=place)
        if not self.entry.key and (last := self._last_at.get(place)):
            self._change(table=last.table, others=last.others)

    def _sit_at(self, rules: Rules, others: int) -> None:
        now = planner_for(self.player, self.entry)
        if not now or (now.rules, now.others) != (rules, others):
            self._change(table=table_text(self.player, rules, others), others=others)
            self._last(self.entry.minutes, self.entry.rounds)

    def footer(self) -> Sequence[Button]:
        text = _("It cannot be brought back afterwards.")
        delete = self.opener(Confirm, _("Delete this entry?"), text, _("Delete"), self._delete)
        save = default_button("save", _("Save"), self._finish)
        return [Button(Control("delete", _("Delete"), delete)), save] if self.entry.key else [save]

    def leave(self) -> None:
        if self.entry.key and self.entry == self._first:
            super().leave()
        else:
            text = _("What you have just entered is not saved.")
            self.shell.push(Confirm(self.shell, _("Leave without saving?"), text, _("Leave"), super().leave))

    def _finish(self) -> None:
        super().leave()
        self._save(self.entry)

    def _delete(self) -> None:
        super().leave()
        self.player.journal.delete(self.entry)
