"""A card to keep: choose a table, see its chart as it will print, and save it."""

from collections.abc import Sequence
from functools import partial

from burncard.engine.rules import Rules
from burncard.jobs import Job, between
from burncard.locale import N_, _
from burncard.presentation.card import SHADES, Counting, PrintedCard, Shade
from burncard.presentation.chart_rows import COLUMNS, PARTS, ChartRow
from burncard.presentation.table_words import rules_line
from burncard.scenes.coaching.chart import draw_working
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.page import Page
from burncard.scenes.kit.table_name import table_name
from burncard.scenes.lab.tables import TablePicker
from burncard.strategy.chart import chart_for
from burncard.strategy.judge import Standard
from burncard.ui import theme
from burncard.ui.form import Button, Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Look

_ROW, _MARGIN = 28, 8
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)


class CardScene(Page):
    title = N_("A card to keep")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.card: PrintedCard | None = None
        self._rules = self.player.casino.next_rules
        self._others = self.player.tables.others
        self._counted = self.player.settings.standard is Standard.COUNT
        self._rows: dict[str, list[ChartRow]] = {}
        self.tasks.start("card", self._work_out(), self._ready)

    def _work_out(self) -> Job[PrintedCard]:
        rules, my_count, counting = self._rules, self.player.settings.my_count, None
        chart = yield from between(0, 0.5 if self._counted else 1, chart_for(rules))
        if self._counted:
            counting = Counting(my_count.system, (yield from between(0.5, 1, my_count.indices(rules))))
        return PrintedCard(table_name(self.player, rules, self._others), rules, chart, counting)

    def _ready(self, card: PrintedCard) -> None:
        self.card, self._rows = card, {part: card.rows(part) for part in PARTS}
        self.shell.host.announce(_("The card for {table} is ready to save.").format(table=card.name))

    def _choose(self, rules: Rules, others: int, counted: bool) -> None:
        self._rules, self._others, self._counted, self.card = rules, others, counted, None
        self.tasks.start("card", self._work_out(), self._ready)
        self.tasks.run(0)

    def _save(self) -> None:
        assert self.card
        self.shell.host.export(self.card.file_name, self.card.page())

    def footer(self) -> Sequence[Button]:
        refusal = "" if self.card else _("The card is still being worked out.")
        return [Button(Control("save", _("Save the card"), self._save, ("enter",), refusal), Look.PRIMARY, "export")]

    def fill(self, form: Form) -> None:
        form.paragraph(_("It is saved as a page, with a key and the rules, and prints on one sheet."), theme.NOTE)
        name, line = table_name(self.player, self._rules, self._others), rules_line(self._rules)
        pick = self.opener(TablePicker, self._rules, self._others, partial(self._choose, counted=self._counted))
        label = _("Table: {table}. {rules}").format(table=name, rules=line)
        form.link(Control("table", label, pick, ("r",)), name, line, "rules")
        note = _("Where the {system} count changes the move").format(system=self.player.settings.system.name)
        form.toggle(
            "indices", _("With my indices"), self._counted, partial(self._choose, self._rules, self._others), note
        )
        if self.card is None:
            form.custom(90, lambda box: draw_working(form.sheet, box, self.tasks.progress("card"), self._counted))
            return
        for part, rows in self._rows.items():
            form.custom((len(rows) + 2) * _ROW + 2 * _MARGIN, partial(_draw_table, form.sheet, _(PARTS[part]), rows))


def _draw_table(sheet: Sheet, title: str, rows: list[ChartRow], box: Box) -> None:
    sheet.panel(box, _WHITE, None, 4)
    top, heads, *places = box.inset(_MARGIN).rows(len(rows) + 2)
    sheet.text(title, top, theme.TITLE.sized(17).coloured(_BLACK), Align.LEFT)
    sheet.text(_("Dealer shows"), top, theme.SMALL.coloured(_BLACK), Align.RIGHT, spoken=False)
    for cell, up in zip(_cells(heads)[1:], COLUMNS, strict=True):
        _write(sheet, cell, [up])
    for place, row in zip(places, rows, strict=True):
        label, *cells = _cells(place)
        _write(sheet, label, [row.label])
        sheet.spoken.append(row.sentence)
        for cell, code, counted in zip(cells, row.codes, row.counted, strict=True):
            shade = Shade(255, 0) if counted.lines else SHADES[code[0]]
            sheet.panel(cell.inset(-0.5), (shade.paper, shade.paper, shade.paper), _BLACK, 0, 1)
            if shade.boxed:
                sheet.panel(cell.inset(2), _WHITE, _BLACK, 0, 2)
            _write(sheet, cell, counted.lines or [code], shade.ink)


def _cells(box: Box) -> list[Box]:
    return box.columns([1.4, *[1.0] * len(COLUMNS)])


def _write(sheet: Sheet, box: Box, lines: Sequence[str], ink: int = 0) -> None:
    style = theme.SMALL_BOLD.sized(theme.SMALLEST_TEXT / sheet.text_scale).coloured((ink, ink, ink))
    for place, line in zip(box.inset(-3, 2).rows(len(lines)), lines, strict=True):
        sheet.text(line, place, style, spoken=False)
