"""Two tables side by side: their edges, what each differing rule costs, and the chart's cells that change."""

from functools import partial

from burncard.engine.cards import full_shoe
from burncard.engine.rules import PRESETS, RULES, GameKind, Rules
from burncard.jobs import Job, at_once, at_progress, between
from burncard.locale import N_, _, ngettext
from burncard.presentation import lab_words as words
from burncard.presentation.chart_rows import meaning
from burncard.presentation.lab_words import ChangedCells, changed_cells
from burncard.presentation.rule_words import edge_words, preset_of, rules_line
from burncard.presentation.saves import table_name
from burncard.presentation.words import sentences
from burncard.scenes.chart import Legend, draw_cell
from burncard.scenes.kit.base import Page, Shell
from burncard.scenes.lab.tables import TablePicker
from burncard.strategy.chart import StrategyChart, chart_for
from burncard.strategy.comparing import RuleStep, steps_between, tables_needed
from burncard.strategy.edge import estimated_edge
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import GAP, Box
from burncard.ui.sheet import Align, Control, Sheet

_PLACES = (N_("First table"), N_("Second table"))
_CHANGE_WIDTH = 104


class TwoTablesScene(Page):
    title = N_("Two tables")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        own = self.player.casino.next_rules
        self.tables = [own, _nearest_other(own)]
        self._others = [self.player.tables.others, 0]
        self._charts: dict[Rules, StrategyChart] = {}
        self._edges: dict[Rules, float] = {}  # estimates, until there is a chart
        self._start()

    def _start(self) -> None:
        self.tasks.start("compare", self._work_out(), lambda _done: self.announce(self._verdict()))

    def _work_out(self) -> Job[None]:
        tables = tables_needed(*self.tables)
        for rules in tables:
            if chart := at_once(chart_for(rules)):
                self._keep(rules, chart)
        slow = [rules for rules in tables if rules not in self._charts]
        for rules in slow:
            self._edges[rules] = -100 * (yield from at_progress(0, estimated_edge(rules, full_shoe(rules.decks))))
            self.stale = True
        for done, rules in enumerate(slow):
            self._keep(rules, (yield from between(done / len(slow), (done + 1) / len(slow), chart_for(rules))))

    def _keep(self, rules: Rules, chart: StrategyChart) -> None:
        self._charts[rules], self._edges[rules], self.stale = chart, chart.house_edge_percent, True

    def _difference(self, before: Rules, after: Rules) -> tuple[float, bool] | None:
        """The difference in the house edge, and whether it is an estimate. None until both are known."""
        if before not in self._edges or after not in self._edges:
            return None
        return self._edges[after] - self._edges[before], not {before, after} <= self._charts.keys()

    def _name(self, place: int) -> str:
        return table_name(self.player, self.tables[place], self._others[place])

    def _verdict(self) -> str:
        if difference := self._difference(*self.tables):
            return words.verdict((self._name(0), self._name(1)), *difference)
        return _("Which is the better game?")

    def _choose(self, place: int, rules: Rules, others: int) -> None:
        self.tables[place], self._others[place] = rules, others
        self._start()
        self.tasks.run(0)

    def fill(self, form: Form) -> None:
        sheet, steps = form.sheet, steps_between(*self.tables)
        width = (form.width - GAP) / 2 - 20
        lines = max(sheet.paragraph_height(rules_line(rules), width, theme.SMALL) for rules in self.tables)
        form.custom(lines + 104, partial(self._draw_tables, sheet))
        form.paragraph(self._verdict())
        if "compare" in self.tasks:
            form.progress(_("Working out the exact figures…"), self.tasks.progress("compare"))
        self._rule_rows(form, [step for step in steps if not RULES[step.key].casino_only])
        form.remark(_("Edges are for best play from a fresh shoe, so limits and shuffles play no part."))
        if all(rules in self._charts for rules in self.tables):
            self._cell_rows(form, changed_cells(*(self._charts[rules] for rules in self.tables)))

    def _draw_tables(self, sheet: Sheet, box: Box) -> None:
        for place, (tile, rules) in enumerate(zip(box.columns(2, GAP), self.tables, strict=True)):
            name, line = self._name(place), rules_line(rules)
            edge = edge_words(self._edges[rules], rules not in self._charts) if rules in self._edges else "…"
            label = sentences(f"{_(_PLACES[place])}: {name}. {line}. {edge}.", _("Choose another"))
            pick = self.opener(TablePicker, rules, self._others[place], partial(self._choose, place))
            widgets.plate(sheet, tile, Control(f"table-{place}", label, pick, (str(place + 1),)))
            top, rest = tile.inset(10, 8).cut_top(22)
            arrow, top = top.cut_right(12)
            title, rest = rest.cut_top(28)
            foot, rest = rest.cut_bottom(30)
            rest = rest.cut_top(sheet.paragraph_height(line, rest.w, theme.SMALL) + 4)[0]
            sheet.text(_(_PLACES[place]), top, theme.SMALL, Align.LEFT, spoken=False)
            sheet.icon("right", arrow.centre, 16, theme.FAINT)
            sheet.text(name, title, theme.LABEL, Align.LEFT, spoken=False)
            sheet.paragraph(line, rest, theme.SMALL, spoken=False)
            sheet.text(edge, foot, theme.LABEL.coloured(theme.GOLD), Align.LEFT, spoken=False)

    def _rule_rows(self, form: Form, steps: list[RuleStep]) -> None:
        form.heading(_("From the first to the second, rule by rule"))
        for step in steps:
            before, after = (words.value_name(rules, step.key) for rules in self.tables)
            values = _("First: {before}. Second: {after}.").format(before=before, after=after)
            note = sentences(values, words.side_effect(step))
            height = 36 + form.sheet.paragraph_height(note, form.width - 24, theme.SMALL)
            form.custom(height, partial(self._draw_rule, form.sheet, step, note))
        if not steps:
            form.note(_("Every hand is dealt, played and paid alike."))

    def _draw_rule(self, sheet: Sheet, step: RuleStep, note: str, box: Box) -> None:
        difference = self._difference(step.before, step.after)
        effect = words.effect_words(*difference) if difference else "…"
        style = theme.LABEL.sized(15).coloured(theme.sign_colour(-round(difference[0], 2) if difference else 0))
        sheet.panel(box, theme.PANEL, theme.RAISED)
        top, below = box.inset(12, 6).cut_top(24)
        widgets.name_and_value(sheet, top, RULES[step.key].caption, effect, theme.BODY, style, 0.5)
        sheet.paragraph(note, below, theme.SMALL, spoken=False)
        sheet.spoken.append(f"{RULES[step.key].caption}: {note} {effect}.")

    def _cell_rows(self, form: Form, runs: list[ChangedCells]) -> None:
        cells = sum(len(run.columns) for run in runs)
        changes = ngettext("The chart changes in {n} cell", "The chart changes in {n} cells", cells)
        form.heading(changes.format(n=cells) if cells else _("The chart"))
        if not runs:
            form.note(_("The same chart serves both tables."))
            return
        legend = Legend(form.sheet, form.width, {code for run in runs for code in (run.before, run.after)})
        form.custom(legend.height, partial(legend.draw, align=Align.LEFT), keep_with_next=True)
        for run in runs:
            form.custom(26, partial(_draw_change, form.sheet, run))


def _nearest_other(own: Rules) -> Rules:
    """The preset with the fewest differences, each of which may need a chart."""
    others = [rules for key, rules in PRESETS.items() if key != preset_of(own, GameKind.SOLITAIRE)]
    return min(others, key=lambda rules: (rules.decks != own.decks, len(steps_between(own, rules))))


def _draw_change(sheet: Sheet, run: ChangedCells, box: Box) -> None:
    codes, name = box.cut_right(_CHANGE_WIDTH, GAP)
    before, arrow, after = codes.columns([3, 2, 3])
    sheet.text(run.name, name, theme.BODY, Align.LEFT, spoken=False)
    draw_cell(sheet, before, run.before)
    sheet.icon("right", arrow.centre, 16, theme.MUTED)
    draw_cell(sheet, after, run.after)
    sheet.panel(Box(box.x, box.bottom + GAP / 2 - 0.5, box.w, 1), theme.RAISED, None, 0)
    spoken = _("{cells}. First table: {before}. Second table: {after}.")
    sheet.spoken.append(spoken.format(cells=run.name, before=meaning(run.before), after=meaning(run.after)))
