"""The journal: the running result inside the band that the plan expects, every entry, and the writing of one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any

from burncard.engine.errors import BadInputError
from burncard.engine.rules import GameKind, Rules
from burncard.jobs import Job
from burncard.locale import N_, DateStyle, _, date_text, ngettext, number_text
from burncard.notation.tables import read_rules, shorthand
from burncard.notation.values import one_line, read_date, read_whole
from burncard.planning.journal import (
    CENTS,
    LONGEST_TEXT,
    MOST_MONEY,
    MOST_ROUNDS,
    YEARS,
    Entry,
    not_yet_in,
    running_totals,
)
from burncard.planning.journal_file import DateOrder, DateOrderError, log_text, read_log
from burncard.presentation.plan_words import (
    FAILED,
    NO_PLAN,
    entries_text,
    luck_sentence,
    money_text,
    range_text,
    rounds_text,
    time_text,
)
from burncard.presentation.saves import with_cause
from burncard.presentation.words import labelled, sentences, signed
from burncard.profile.planner import Planner
from burncard.profile.player import Player
from burncard.profile.storage import StorageError
from burncard.scenes.counting.files import refuse_file
from burncard.scenes.kit.base import Confirm, Page, Question, Shell, wait_for
from burncard.scenes.kit.illustrations import empty_state
from burncard.scenes.kit.typing import NumberDialog, TextDialog
from burncard.scenes.lab.tables import TablePicker
from burncard.scenes.plan.scene import PlanScene
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.geometry import Box, Shape
from burncard.ui.graph import Series, line_graph
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Button, Figure, default_button

_MINUTES = (15, *range(30, 24 * 60 + 1, 30))
_LONGEST_CAPTION = 32
_ENTRIES_SHOWN = 25
_TABLES_SHOWN = 3
_MOST_POINTS = 200
_FIRST_MINUTES = 120
_BAND = (38, 56, 68)


def table_text(player: Player, rules: Rules, others: int) -> str:
    return player.tables.name_of(rules, GameKind.CASINO, others) or shorthand(rules)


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
        super().__init__(shell, _("Amount"), MOST_MONEY - 1, halves=True)  # which leaves room for the half
        self._done = done

    def shown(self) -> None:
        self.announce(self.heading, _("Type the amount, then press W for won or L for lost."))

    def footer(self) -> Sequence[Button]:
        refusal = _("Type a number first.") if self.keypad.value is None else ""
        cents = round(CENTS * (self.keypad.value or 0))
        lost = Button(Control("lost", _("Lost"), partial(self._done, -cents), ("l",), refusal))
        won = Button(Control("won", _("Won"), partial(self._done, cents), ("w",), refusal))
        return [self.closing(lost), self.closing(won)]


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
            form.numbers("hours", _("Played for"), _MINUTES, entry.minutes, self._set_length, time_text)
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
        form.note(self._expectation())

    def _add_link(
        self, form: Form, name: str, caption: str, value: str, press: Callable[[], object], types: bool = False
    ) -> None:
        control = Control(name, labelled(caption, value) if value else caption, press, types=types)
        form.link(control, caption=one_line(control.label, _LONGEST_CAPTION))

    def _add_text(self, form: Form, name: str, caption: str, text: str, done: Callable[[str], object]) -> None:
        ask = self.opener(TextDialog, caption, caption, LONGEST_TEXT, done, text)
        self._add_link(form, name, caption, text, ask, types=True)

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

    def _set_length(self, minutes: int, rounds: int = 0) -> None:
        """From the entry as it was opened, so that stepping there and back leaves its expectation as it was."""
        scaled = self._first.lasting(minutes, rounds)
        same_table = self.entry.table == scaled.table and scaled.others in (None, self.entry.others)
        expected, deviation = (scaled.expected, scaled.deviation) if same_table else (0, 0)
        self._change(minutes=minutes, rounds=rounds, expected=expected, deviation=deviation)

    def _type_rounds(self, text: str) -> None:
        self._set_length(self.entry.minutes, read_whole(text, _("Rounds"), 1, MOST_ROUNDS))

    def _type_day(self, text: str) -> None:
        day = read_date(text, _("The date"))
        if day > self.player.today():
            raise BadInputError(_("That day has not come yet."))
        if day.year < YEARS.start:
            raise BadInputError(_("The year must be {year} or later.").format(year=YEARS.start))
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
            self._set_length(self.entry.minutes, self.entry.rounds)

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


def _ask(shell: Shell, title: str, text: str, answers: Mapping[str, Callable[[], object]]) -> None:
    buttons = (Button(Control(f"answer-{n}", name, press)) for n, (name, press) in enumerate(answers.items()))
    shell.push(Question(shell, title, text, *buttons))


class JournalScene(Page):
    title = N_("Journal")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.entries: list[Entry] = []
        self._journal = self.player.journal
        self._running_totals = running_totals(())
        self._skipped = 0  # the newer entries that come before those shown
        self._version: object = None
        self._unread = _("Reading your journal…")  # why `entries` are not the journal's, if they are not

    def shown(self) -> None:
        self._version = self._journal.version
        self.tasks.start("filing", self._journal.file_away(), spare_time=True)
        self.tasks.start("reading", self._read())
        self.tasks.run(0.05)

    def _read(self) -> Job[None]:
        try:
            self.entries, self._unread = (yield from self._journal.entries()), ""
        except StorageError as problem:
            self._unread = with_cause(_("Your journal cannot be read just now."), problem)
        self._running_totals = running_totals(self.entries)
        self._skipped = self._skipped if self._skipped < len(self.entries) else 0
        luck = luck_sentence(self._running_totals[-1]) if len(self._running_totals) > 1 else ""
        self.announce(f"{self.heading}.", self._unread or f"{entries_text(len(self.entries))}.", luck)

    def build_body(self, sheet: Sheet, body: Box) -> None:
        if self._version != self._journal.version:
            self.shown()
        if self.entries or self._unread:
            super().build_body(sheet, body)
            return
        text = _("Write down what you win and lose at real tables, and see whether it is within luck of your bet plan.")
        buttons = [button for button in self.footer() if button.control.id != "export"]
        empty_state(sheet, body, _("No entries yet"), text, buttons)

    def fill(self, form: Form) -> None:
        if self._unread:
            form.paragraph(self._unread)
            return
        entries, total = self.entries, sum(entry.result for entry in self.entries)
        result = Figure(_("Total"), money_text(total), theme.sign_colour(total))
        form.figures(result, Figure(_("Entries"), number_text(len(entries))))
        if len(self._running_totals) > 1:
            self._add_graph(form)
        self._add_unexpected(form)
        form.heading(_("Newest first"))
        if len(entries) > _ENTRIES_SHOWN:
            starts = range(0, len(entries), _ENTRIES_SHOWN)
            days = {start: date_text(entries[-1 - start].day, DateStyle.SHORT_DATE) for start in starts}
            form.stepper("from", _("Back from"), days, self._skipped, partial(setattr, self, "_skipped"), wraps=True)
        for number, entry in enumerate(entries[::-1][self._skipped :][:_ENTRIES_SHOWN]):
            caption = labelled(date_text(entry.day, DateStyle.SHORT_DATE), money_text(entry.result))
            length = rounds_text(entry.rounds) if entry.rounds else time_text(entry.minutes)
            note = " · ".join(filter(None, [one_line(entry.place), one_line(entry.table), length]))
            form.link(Control(f"entry-{number}", caption, partial(self._edit, entry)), note)

    def _add_graph(self, form: Form) -> None:
        every, steps = self._running_totals, min(len(self._running_totals) - 1, _MOST_POINTS)
        points = [every[step * (len(every) - 1) // steps] for step in range(steps + 1)]
        floor = tuple(point.low for point in points)
        series = [
            Series(_("You"), tuple(point.result for point in points)),
            Series(_("Plan"), tuple(point.expected for point in points), theme.COOL, True),
            Series(_("Nine in ten"), tuple(point.high for point in points), _BAND, floor=floor),
        ]
        height = 260 if form.sheet.shape is Shape.WIDE else 170
        form.custom(height, lambda box: line_graph(form.sheet, box, series, partial(signed, places=0)), True)
        form.paragraph(luck_sentence(every[-1]))

    def _add_unexpected(self, form: Form) -> None:
        """The entries that have no expectation, by table, each a way to give them one."""
        tables = Counter(entry.table for entry in self.entries if not entry.deviation)
        if n := tables.total():
            said = ngettext(
                "{n:,} entry has not been set against a plan, so it counts only in your total.",
                "{n:,} entries have not been set against a plan, so they count only in your total.",
                n,
            )
            form.note(said.format(n=n))
        for number, (table, n) in enumerate(tables.most_common(_TABLES_SHOWN)):
            note = " · ".join(filter(None, [entries_text(n), one_line(table)]))
            form.link(Control(f"plan-{number}", _("Set against a plan"), partial(self._find_plan, table)), note, "chip")

    def footer(self) -> Sequence[Button]:
        export = partial(self.shell.host.export, "burncard-journal.csv")
        return [
            Button(Control("import", _("Import"), keys=("i",), refusal=self._unread, picks_file=True)),
            Button(Control("export", _("Export"), lambda: export(log_text(self.entries)), ("e",), self._unread)),
            default_button("add", _("Add"), self.opener(ResultKeypad, self._add)),
        ]

    def _add(self, result: int) -> None:
        """The place, the table and the hours start as they were last time."""
        usual, today = Planner(self.player), self.player.today()
        table = table_text(self.player, usual.rules, usual.others)
        last = self.entries[-1] if self.entries else Entry(today, 0, _FIRST_MINUTES, table=table, others=usual.others)
        self._edit(Entry(today, result, last.minutes or _FIRST_MINUTES, 0, last.place, last.table, last.others))

    def _edit(self, entry: Entry) -> None:
        self.shell.push(EntryScene(self.shell, entry, self.entries, lambda changed: self._keep([changed])))

    def _keep(self, entries: Sequence[Entry]) -> None:
        """They are saved before any simulation, so that cancelling it loses only their expectation."""
        entries = [entry.keyed() for entry in entries]
        self._journal.put(entries)
        waiting = defaultdict[tuple[str, int | None], list[Entry]](list)
        for entry in entries:
            if not entry.deviation:
                waiting[entry.table, entry.others].append(entry)
        planners = [(planner_for(self.player, alike[0]), alike) for alike in waiting.values()]
        self._expect([(planner, alike) for planner, alike in planners if planner and planner.exists])

    def _expect(self, groups: Sequence[tuple[Planner, Sequence[Entry]]]) -> None:
        title = _("Simulating your plan") if groups else _("Importing")
        wait_for(self.shell, title, self._expecting(groups), lambda fault: self.shell.tell(fault) if fault else None)

    def _expecting(self, groups: Sequence[tuple[Planner, Sequence[Entry]]]) -> Job[str]:
        """Give each group its plan's expectation. It returns what went wrong, if anything did."""
        for planner, entries in groups:
            if not (plan := (yield from planner.plan(self.shell.host.simulate))):
                return _(FAILED)
            try:
                unchanged = set((yield from self._journal.entries())).intersection(entries)  # by another window
            except StorageError as problem:
                return with_cause(_("Your journal cannot be read just now."), problem)
            self._journal.put([entry.expecting(plan.outlook, planner.choices.rounds_an_hour) for entry in unchanged])
        yield from self._journal.file_away()
        return ""

    def _find_plan(self, table: str) -> None:
        entries = [entry for entry in self.entries if entry.table == table and not entry.deviation]
        if planner := planner_for(self.player, entries[-1]):
            self._offer_plan(entries, planner.rules, planner.others)
        else:
            self._pick_table(entries)

    def _pick_table(self, entries: Sequence[Entry]) -> None:
        usual = Planner(self.player)
        self.shell.push(TablePicker(self.shell, usual.rules, usual.others, partial(self._offer_plan, entries), True))

    def _offer_plan(self, entries: Sequence[Entry], rules: Rules, others: int) -> None:
        planner, answers = Planner(self.player, rules, others), {_("Other table"): partial(self._pick_table, entries)}
        if planner.exists:
            bets = range_text(planner.method.bets, planner.unit) if planner.settled else ""
            text = sentences(bets, _("Once an entry has a plan’s expectation, it keeps it."))
            answers[_("Use this plan")] = partial(self._expect, [(planner, entries)])
        else:
            text = sentences(_(NO_PLAN), _("Make one with the bets that you played, and then come back here."))
            answers[_("Make a plan")] = partial(self._make_plan, rules, others)
        _ask(self.shell, one_line(table_text(self.player, rules, others)), text, answers)

    def _make_plan(self, rules: Rules, others: int) -> None:
        Planner(self.player).choose_table(rules, others)
        self.shell.push(PlanScene(self.shell))

    def take_file(self, content: bytes, order: DateOrder | None = None) -> bool:
        try:
            if self._unread or "reading" in self.tasks:
                raise BadInputError(self._unread or _("Reading your journal…"))
            self._offer(list(read_log(content, order).values()))
        except DateOrderError as doubt:
            days = {date_text(day, DateStyle.SHORT_DATE): each for each, day in doubt.readings.items()}
            answers = {day: partial(self.take_file, content, each) for day, each in days.items()}
            title = _("Which day is {date}?").format(date=one_line(doubt.given))
            _ask(self.shell, title, _("The file’s other dates will be read the same way."), answers)
        except BadInputError as fault:
            refuse_file(self.shell, fault)
        return True

    def _offer(self, offered: Sequence[Entry]) -> None:
        new, total = not_yet_in(self.entries, offered), money_text(sum(entry.result for entry in offered))
        text = ngettext(
            "The file has {n:,} entry, of {total}.", "The file has {n:,} entries, which come to {total}.", len(offered)
        ).format(n=len(offered), total=total)
        answers: dict[str, Callable[[], object]] = {}
        if known := len(offered) - len(new):
            alike = ngettext("Your journal has {n:,} already.", "Your journal has {n:,} of them already.", known)
            text = sentences(text, alike.format(n=known), _("Add all only if they are other sittings that look alike."))
            answers[_("Add all")] = partial(self._keep, offered)
        if new:
            answers[ngettext("Add {n:,} new", "Add {n:,} new", len(new)).format(n=len(new))] = partial(self._keep, new)
        else:
            answers[_("Add none")] = lambda: None
        _ask(self.shell, _("Import this log?"), text, answers)
