"""The player's own chart: the table's, with any cell changed."""

from collections.abc import Sequence
from functools import partial

from burncard.counting.indices import AS_THE_TABLE, own_cell_count, own_chart, with_cell
from burncard.engine.rules import Rules
from burncard.locale import N_, _, ngettext
from burncard.presentation.chart_rows import ChartRow, meaning, row_of
from burncard.scenes.coaching.chart import ChartScene
from burncard.scenes.counting import files, parts
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Confirm, Dialog
from burncard.strategy.chart import UP_CARDS, HandKind, StrategyChart
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Control, Sheet

_TOTAL_CODES = ("H", "S", "Dh", "Ds", "Rh", "Rs")
_PAIR_CODES = ("H", "S", "P", "Dh", "Rh", "Rp")


class OwnChartScene(ChartScene):
    title = N_("Your own chart")
    introduction = N_("Choose a row to change it.")

    def __init__(self, shell: Shell, rules: Rules) -> None:
        super().__init__(shell, rules, counted=False, method=shell.player.method)

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        if self.method != self.player.method:
            self.show_method(self.player.method)
            self.tasks.run(0)
        return super().build_body(sheet, body, bar)

    def take_file(self, content: bytes) -> bool:
        return files.offer_file(self.shell, self.rules, content)

    def press_row(self, row: ChartRow) -> None:
        self.shell.push(RowDialog(self.shell, self.rules, self.tables_chart, row))

    def corner_button(self, chart: StrategyChart) -> tuple[Control, str]:
        refusal = "" if self.method.cells else _("Nothing is changed.")
        return Control("reset", _("Go back to the table’s chart"), self._ask_to_reset, (), refusal), "undo"

    def _ask_to_reset(self) -> None:
        cells = own_cell_count(self.method.cells)
        text = ngettext("Your {n} cell will be deleted.", "Your {n} cells will be deleted.", cells).format(n=cells)
        reset = partial(self.player.change_method, cells=())
        self.shell.push(Confirm(self.shell, _("Go back to the table’s chart?"), text, _("Delete"), reset))


class RowDialog(Dialog):
    def __init__(self, shell: Shell, rules: Rules, tables_chart: StrategyChart, row: ChartRow) -> None:
        super().__init__(shell)
        self.title, self._rules, self._tables_chart, self._row = row.name, rules, tables_chart, row
        self._up = UP_CARDS[0]

    def _codes(self, chart: StrategyChart) -> dict[int, str]:
        return dict(zip(UP_CARDS, row_of(chart, self._row.part, self._row.keys[0]).codes, strict=True))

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
