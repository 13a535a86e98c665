"""The plays that a counter knows: how many indices, any that their book has differently, and their own chart."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from burncard.counting.index_search import indices_for, key_count
from burncard.counting.indices import (
    AS_THE_TABLE,
    INDEX_RANGE,
    MOST_PLAYS,
    Index,
    IndexEdit,
    IndexSet,
    own_cell_count,
    own_chart,
    with_cell,
)
from burncard.counting.method import Plays
from burncard.counting.systems import CountingSystem, TrueCounting
from burncard.engine.rules import Rules
from burncard.jobs import Job
from burncard.locale import N_, _, ngettext
from burncard.presentation.chart_rows import ChartRow, codes_of, meaning
from burncard.presentation.method_words import (
    count_label,
    count_name,
    index_name,
    index_rule,
    key_count_sentence,
    move_verb,
    rounding_details,
    surrender_first,
)
from burncard.presentation.rule_words import rules_line
from burncard.presentation.words import action_name, sentences, signed
from burncard.scenes.chart import ChartScene
from burncard.scenes.counting import files, parts
from burncard.scenes.kit.base import Confirm, Dialog, Page, Shell
from burncard.strategy.chart import UP_CARDS, HandKind, StrategyChart
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, default_button

_NUMBERS = (0, 5, 10, 15, 20, 25, 30, 40, MOST_PLAYS)
_TOTAL_CODES = ("H", "S", "Dh", "Ds", "Rh", "Rs")
_PAIR_CODES = ("H", "S", "P", "Dh", "Rh", "Rp")


class IndicesScene(Page):
    title = N_("Index plays")

    def __init__(self, shell: Shell, rules: Rules | None = None) -> None:
        """Without `rules`, the indices are those of the player's casino table."""
        super().__init__(shell)
        self._given_rules = rules
        self._key_count: int | None = None
        self._showing_all = False
        self._start()

    @property
    def _wanted(self) -> tuple[Rules, TrueCounting]:
        """The rules and the count that should be on show, which another window may change."""
        return self._given_rules or self.player.casino.next_rules, self.player.method.counting

    def _start(self) -> None:
        self.rules, self.counting = self._wanted
        self.system = self.counting.system
        self.found: IndexSet | None = None
        self.tasks.start("indices", self._work_out())

    def _work_out(self) -> Job[None]:
        found = yield from indices_for(self.rules, self.counting)
        self._key_count = yield from key_count(self.rules, self.counting)
        self.found = found
        self.announce(self._introduction, key_count_sentence(self._key_count, self.system))

    @property
    def learnt(self) -> IndexSet | None:
        return self.found and self.player.method.known.applied_to(self.found, self.system, self.rules)

    @property
    def _introduction(self) -> str:
        return _("An index is the {count} at which the best move changes.").format(count=count_name(self.system))

    def take_file(self, content: bytes) -> bool:
        return files.offer_file(self.shell, self.rules, content)

    def fill(self, form: Form) -> None:
        if self._wanted != (self.rules, self.counting):
            self._start()
        learnt = self.learnt
        form.paragraph(self._introduction)
        system = ", ".join([self.system.name, *rounding_details(self.counting)])
        form.note(_("For {system} at your table: {rules}.").format(system=system, rules=rules_line(self.rules)))
        if not self.found or not learnt:
            form.progress(_("Working them out…"), self.tasks.progress("indices"))
            return
        form.note(key_count_sentence(self._key_count, self.system))
        parts.add_judging(form, self.player)
        if self.player.method.play is Plays.CHART:
            form.note(_("Your method keeps to the chart, so your plan and your coach leave these out."))
            use = partial(self.player.change_method, play=Plays.INDICES)
            form.buttons(Button(Control("use", _("Play by them"), use)))
        self._add_choice(form)
        found = self.player.method.known.offered(self.found, self.system, self.rules)
        in_use = {(index.kind, index.question) for index in learnt.every}
        mine = [index for index in found.every if (index.kind, index.question) in in_use]
        others = [index for index in found.every if index not in mine]
        share = sum(index.gain_percent for index in mine) / (sum(index.gain_percent for index in found.every) or 1)
        form.note(_("Yours earn {share:.0%} of what all {n} would.").format(share=share, n=len(found.every)))
        self._add_rows(form, _("Yours, the most valuable first"), mine, found)
        if note := surrender_first(self.rules):
            form.note(note)
        if self._showing_all:
            self._add_rows(form, _("The others"), others, found)
        elif others:
            show = partial(setattr, self, "_showing_all", True)
            form.buttons(Button(Control("others", _("Show the other {n}").format(n=len(others)), show)))
        export = Control("export", _("Export CSV"), partial(files.export, self.shell, self.rules, "indices"))
        form.buttons(Button(Control("import", _("Import CSV"), picks_file=True)), Button(export))

    def _add_choice(self, form: Form) -> None:
        choices = self.player.method.known
        if sheet := choices.sheet_for(self.system, self.rules.decks):
            form.note(_("Yours come from a file."))
            forget = partial(self._learn, sheets=tuple(each for each in choices.sheets if each != sheet))
            text = _("You will go back to the indices that are worked out for your table.")
            ask = self.opener(Confirm, _("Forget the file’s indices?"), text, _("Forget"), forget)
            form.buttons(Button(Control("forget", _("Forget the file"), ask)))
            return
        lists = {False: _("Most valuable"), True: _("Illustrious 18")}
        form.segments("list", _("Plays to learn"), lists, choices.illustrious, lambda on: self._learn(illustrious=on))
        if choices.illustrious:
            form.note(_("Don Schlesinger’s list and his Fab 4 surrenders, each worked out for this table."))
            return
        numbers = sorted({*_NUMBERS, choices.number})  # a save may hold one that is not on offer
        names = {number: _("All") if number == MOST_PLAYS else str(number) for number in numbers}
        form.stepper("number", _("How many"), names, choices.number, lambda number: self._learn(number=number))

    def _add_rows(self, form: Form, heading: str, indices: Sequence[Index], offered: IndexSet) -> None:
        if indices:
            form.heading(heading)
        for index in indices:
            edit = self.opener(IndexDialog, index, offered, self.system, self.rules.decks)
            form.custom(40 + form.sheet.line_height(theme.SMALL), partial(self._draw_row, form.sheet, index, edit))

    def _draw_row(self, sheet: Sheet, index: Index, edit: Callable[[], None], box: Box) -> None:
        shown = self.player.method.known.edit_of(index, self.system, self.rules.decks).applied_to(index)
        changed = "" if shown == index else _("Changed from {count}.").format(count=signed(index.index))
        name = f"index-{index.part}-{index.row}-{index.up}-{index.question}"
        label = sentences(f"{index_name(index)}.", index_rule(shown), changed, _("Change it"))
        widgets.plate(sheet, box, Control(name, label, edit))
        number, words = box.inset(14, 8).cut_right(46, 4)
        upper, lower = words.cut_top(22)
        moves = _("{move}, else {other} · edited") if changed else _("{move}, else {other}")
        moves = moves.format(move=action_name(index.move), other=move_verb(index.otherwise))
        sheet.text(index_name(index), upper, theme.BODY, Align.LEFT, spoken=False)
        sheet.text(moves, lower, theme.SMALL, Align.LEFT, spoken=False)
        sheet.text(signed(shown.index), number, theme.FIGURE.coloured(theme.GOLD), Align.RIGHT, spoken=False)

    def _learn(self, **choices: Any) -> None:
        self.player.change_method(known=replace(self.player.method.known, **choices))


class IndexDialog(Dialog):
    title = N_("Change an index")

    def __init__(self, shell: Shell, index: Index, found: IndexSet, system: CountingSystem, decks: int) -> None:
        super().__init__(shell)
        self._index, self._decks, self._system = index, decks, system
        self._usually_used = index in self.player.method.known.usual(found, system, decks)

    @property
    def _edit(self) -> IndexEdit:
        return self.player.method.known.edit_of(self._index, self._system, self._decks)

    def shown(self) -> None:
        rule = index_rule(self._edit.applied_to(self._index))
        self.announce(f"{self.heading}. {index_name(self._index)}. {rule}")

    def fill(self, form: Form) -> None:
        edit, index = self._edit, self._edit.applied_to(self._index)
        form.paragraph(index_name(index), theme.LABEL.coloured(theme.GOLD))
        form.paragraph(index_rule(index))
        neighbours = [count for count in (index.index - 1, index.index + 1) if count in INDEX_RANGE]
        form.numbers("index", count_label(self._system), neighbours, index.index, self._set_index, signed)
        form.toggle("used", _("Use this index"), self._usually_used if edit.used is None else edit.used, self._set_used)
        worth = _("It works out at {count}, where it gains {share:.4%} of what you bet.")
        sheet = self.player.method.known.sheet_for(self._system, self._decks)
        if sheet and self._index in sheet.indices:
            worth = _("Your file has {count}.")
        scope = ngettext(
            "A change holds for {system} with {n} deck.", "A change holds for {system} with {n} decks.", self._decks
        )
        worth = worth.format(count=signed(self._index.index), share=max(index.gain_percent, 0.0001) / 100)
        form.note(sentences(worth, scope.format(system=self._system.name, n=self._decks)))

    def footer(self) -> Sequence[Button]:
        refusal = _("Nothing is changed.") if self._edit == self._edit.blank else ""
        reset = Control("reset", _("Reset"), partial(self._save, self._edit.blank), (), refusal)
        return [Button(reset), default_button("done", _("Done"), self.leave)]

    def _set_index(self, count: int) -> None:
        self._save(replace(self._edit, index=None if count == self._index.index else count))

    def _set_used(self, used: bool) -> None:
        self._save(replace(self._edit, used=None if used == self._usually_used else used))

    def _save(self, edit: IndexEdit) -> None:
        self.player.change_method(known=self.player.method.known.with_edit(edit))


class OwnChartScene(ChartScene):
    title = N_("Your own chart")
    introduction = N_("Choose a row to change it.")

    def __init__(self, shell: Shell, rules: Rules) -> None:
        super().__init__(shell, rules, counted=False, method=shell.player.method)

    def build_body(self, sheet: Sheet, body: Box) -> None:
        if self.method != self.player.method:
            self.show_method(self.player.method)
            self.tasks.run(0)
        super().build_body(sheet, body)

    def take_file(self, content: bytes) -> bool:
        return files.offer_file(self.shell, self.rules, content)

    def press_row(self, row: ChartRow) -> None:
        self.shell.push(RowDialog(self.shell, self.rules, self.tables_chart, row))

    def corner_button(self, chart: StrategyChart) -> tuple[Control, str]:
        cells = own_cell_count(self.method.cells)
        text = ngettext("Your {n} cell will be deleted.", "Your {n} cells will be deleted.", cells).format(n=cells)
        reset = partial(self.player.change_method, cells=())
        ask = self.opener(Confirm, _("Go back to the table’s chart?"), text, _("Delete"), reset)
        refusal = "" if self.method.cells else _("Nothing is changed.")
        return Control("reset", _("Go back to the table’s chart"), ask, (), refusal), "undo"


class RowDialog(Dialog):
    def __init__(self, shell: Shell, rules: Rules, tables_chart: StrategyChart, row: ChartRow) -> None:
        super().__init__(shell)
        self.title, self._rules, self._tables_chart, self._row = row.name, rules, tables_chart, row
        self._up = UP_CARDS[0]

    def _codes(self, chart: StrategyChart) -> dict[int, str]:
        return dict(zip(UP_CARDS, codes_of(chart, self._row.part, self._row.keys[0]), strict=True))

    def fill(self, form: Form) -> None:
        codes = self._codes(own_chart(self._tables_chart, self.player.method.cells, self._rules.double_after_split))
        form.heading(_("Dealer shows"))
        parts.add_rank_keys(form, codes, self._up, partial(setattr, self, "_up"), meaning)
        moves = {code: meaning(code) for code in (_PAIR_CODES if self._row.part == "pair" else _TOTAL_CODES)}
        parts.add_choices(form, "move", _("Your move"), moves, codes[self._up], self._choose, across=2)
        usual = _("This table’s chart: {move}. A change holds at every casino table.")
        form.paragraph(usual.format(move=meaning(self._codes(self._tables_chart)[self._up])), theme.SMALL)

    def footer(self) -> Sequence[Button]:
        reset = Control("reset", _("Reset the row"), partial(self._change, UP_CARDS, AS_THE_TABLE))
        return [Button(reset), default_button("done", _("Done"), self.leave)]

    def _choose(self, code: str) -> None:
        self._change([self._up], AS_THE_TABLE if code == self._codes(self._tables_chart)[self._up] else code)

    def _change(self, ups: Sequence[int], code: str) -> None:
        cells = self.player.method.cells
        for cell in (HandKind(self._row.part, key, up) for key in self._row.keys for up in ups):
            cells = with_cell(cells, cell, code)
        self.player.change_method(cells=cells)
