"""The journal: the running result inside the band that the plan expects, and every entry."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from burncard.engine.errors import BadInputError
from burncard.engine.rules import Rules
from burncard.jobs import Job
from burncard.locale import N_, DateStyle, _, date_text, ngettext, number_text
from burncard.notation.log_cells import DateOrder, DateOrderError
from burncard.notation.values import one_line
from burncard.planning.journal import Entry, not_yet_in, running_totals
from burncard.planning.journal_file import log_text, read_log
from burncard.presentation.journal_words import entries_text, length_text, luck_sentence, money_text
from burncard.presentation.plan_words import FAILED, NO_PLAN, range_text
from burncard.presentation.saves import with_cause
from burncard.presentation.words import labelled, sentences
from burncard.presentation.worth import signed
from burncard.profile.planner import Planner
from burncard.profile.storage import StorageError
from burncard.scenes.journal.entry import EntryScene, ResultKeypad, planner_for, table_text
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Notice, wait_for
from burncard.scenes.kit.illustrations import empty_state
from burncard.scenes.kit.page import Page
from burncard.scenes.lab.tables import TablePicker
from burncard.scenes.plan.scene import PlanScene
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.geometry import Box, Shape
from burncard.ui.graph import Series, line_graph
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Figure

_ENTRIES_SHOWN = 25
_TABLES_SHOWN = 3
_MOST_POINTS = 200
_FIRST_MINUTES = 120
_BAND = (38, 56, 68)


class _Question(Notice):
    """It has a button for each answer."""

    asks = True

    def __init__(self, shell: Shell, title: str, text: str, answers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(shell, title, text)
        self._answers = answers

    def footer(self) -> Sequence[Button]:
        names = enumerate(self._answers)
        return [Button(Control(f"answer-{n}", name, partial(self._answer, name))) for n, name in names]

    def _answer(self, name: str) -> None:
        self.leave()
        self._answers[name]()


class JournalScene(Page):
    title = N_("Journal")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.entries: list[Entry] = []
        self._journal, self._running_totals, self._skipped = self.player.journal, running_totals(()), 0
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
        self.shell.host.announce(
            sentences(f"{self.heading}.", self._unread or f"{entries_text(len(self.entries))}.", luck)
        )

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        if self._version != self._journal.version:
            self.shown()
        if self.entries or self._unread:
            return super().build_body(sheet, body, bar)
        text = _("Write down what you win and lose at real tables, and see whether it is within luck of your bet plan.")
        empty_state(sheet, body, _("No entries yet"), text, [self.footer()[0], self.footer()[-1]])
        return bar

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
            note = " · ".join(filter(None, [one_line(entry.place), one_line(entry.table), length_text(entry)]))
            form.link(Control(f"entry-{number}", f"{caption}. {note}", partial(self._edit, entry)), caption, note)

    def _add_graph(self, form: Form) -> None:
        every, steps = self._running_totals, min(len(self._running_totals) - 1, _MOST_POINTS)
        points = [every[step * (len(every) - 1) // steps] for step in range(steps + 1)]
        series = [
            Series(_("You"), tuple(point.result for point in points)),
            Series(_("Plan"), tuple(point.expected for point in points), theme.COOL, True),
            Series(
                _("Nine in ten"),
                tuple(point.high for point in points),
                _BAND,
                floor=tuple(point.low for point in points),
            ),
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
            form.paragraph(said.format(n=n), theme.NOTE)
        for number, (table, n) in enumerate(tables.most_common(_TABLES_SHOWN)):
            caption, note = _("Set against a plan"), " · ".join(filter(None, [entries_text(n), one_line(table)]))
            press = partial(self._find_plan, table)
            form.link(Control(f"plan-{number}", f"{caption}. {note}", press), caption, note, "chip")

    def footer(self) -> Sequence[Button]:
        export = partial(self.shell.host.export, "burncard-journal.csv")
        return [
            Button(Control("import", _("Import"), lambda: None, ("i",), self._unread, picks_file=True)),
            Button(Control("export", _("Export"), lambda: export(log_text(self.entries)), ("e",), self._unread)),
            default_button("add", _("Add"), self.opener(ResultKeypad, self._add)),
        ]

    def _add(self, result: int) -> None:
        """The place, the table and the hours start as they were last time."""
        planner, today = Planner(self.player), self.player.today()
        entry = Entry(
            today, result, _FIRST_MINUTES, 0, "", table_text(self.player, planner.rules, planner.others), planner.others
        )
        if last := self.entries and self.entries[-1]:
            entry = Entry(today, result, last.minutes or _FIRST_MINUTES, 0, last.place, last.table, last.others)
        self._edit(entry)

    def _edit(self, entry: Entry) -> None:
        self.shell.push(EntryScene(self.shell, entry, self.entries, lambda changed: self._keep([changed])))

    def _keep(self, entries: Sequence[Entry]) -> None:
        """They are saved before any simulation, so that cancelling it loses only their expectation."""
        entries = [entry.keyed() for entry in entries]
        self._journal.put(entries)
        waiting: dict[tuple[str, int | None], list[Entry]] = {}
        for entry in entries:
            waiting.setdefault((entry.table, entry.others), []).extend([] if entry.deviation else [entry])
        planners = [(planner_for(self.player, alike[0]), alike) for alike in waiting.values() if alike]
        self._expect([(planner, alike) for planner, alike in planners if planner and planner.exists])

    def _expect(self, groups: Sequence[tuple[Planner, Sequence[Entry]]]) -> None:
        wait_for(
            self.shell,
            _("Simulating your plan") if groups else _("Importing"),
            self._expecting(groups),
            lambda trouble: self.shell.tell(trouble) if trouble else None,
        )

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
        planner = planner_for(self.player, entries[-1])
        if planner:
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
        self.shell.push(_Question(self.shell, one_line(table_text(self.player, rules, others)), text, answers))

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
            self.shell.push(
                _Question(self.shell, title, _("The file’s other dates will be read the same way."), answers)
            )
        except BadInputError as fault:
            reason = _("That file cannot be imported: {reason}").format(reason=fault)
            self.shell.push(Notice(self.shell, _("Nothing imported"), reason))
        return True

    def _offer(self, offered: Sequence[Entry]) -> None:
        new, total = not_yet_in(self.entries, offered), money_text(sum(entry.result for entry in offered))
        text = ngettext(
            "The file has {n:,} entry, of {total}.", "The file has {n:,} entries, which come to {total}.", len(offered)
        )
        text, answers = text.format(n=len(offered), total=total), dict[str, Callable[[], object]]()
        if known := len(offered) - len(new):
            alike = ngettext("Your journal has {n:,} already.", "Your journal has {n:,} of them already.", known)
            text = sentences(text, alike.format(n=known), _("Add all only if they are other sittings that look alike."))
            answers[_("Add all")] = partial(self._keep, offered)
        if new:
            answers[ngettext("Add {n:,} new", "Add {n:,} new", len(new)).format(n=len(new))] = partial(self._keep, new)
        else:
            answers[_("Add none")] = lambda: None
        self.shell.push(_Question(self.shell, _("Import this log?"), text, answers))
