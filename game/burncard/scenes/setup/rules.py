"""Choosing a table for one game: a preset, one of the player's own, or the rules one by one."""

from burncard.engine.cards import full_shoe
from burncard.engine.rules import PRESETS, GameKind, Rules
from burncard.jobs import at_once
from burncard.locale import N_, _
from burncard.presentation.rule_words import edge_words
from burncard.presentation.table_words import seating_line, short_rules_name
from burncard.scenes.coaching.chart import ChartScene
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.page import Page
from burncard.scenes.kit.table_name import own_name
from burncard.scenes.setup.rule_rows import add_rules
from burncard.scenes.setup.seating import SeatingScene, add_save_link, when_it_applies
from burncard.scenes.setup.table_list import TableList
from burncard.strategy.chart import StrategyChart, chart_for
from burncard.strategy.edge import estimated_edge
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP


class EdgePage(Page):
    """A page on which one game's rules are chosen, with the house edge of the choice always in view."""

    def __init__(self, shell: Shell, kind: GameKind) -> None:
        super().__init__(shell)
        self.kind = kind
        self.edges: dict[Rules, float] = {}  # the house's, in percent
        self.estimates: dict[Rules, float] = {}

    @property
    def rules(self) -> Rules:
        return self.player.seat(self.kind).next_rules

    def shown(self) -> None:
        self.work_out_edge()

    def choose(self, rules: Rules) -> None:
        self.player.seat(self.kind).set_rules(rules)
        self.work_out_edge()

    def work_out_edge(self) -> None:
        rules = self.rules

        def known(chart: StrategyChart) -> None:
            self.edges[rules] = chart.house_edge_percent
            self.shell.host.announce(f"{self.edge_of(rules)}.")

        self.tasks.cancel("estimate")
        self.tasks.start("edge", chart_for(rules), known)
        self.tasks.run(0)  # a stored figure takes one step, and should not flash a progress bar
        if "edge" in self.tasks:
            self.estimate("estimate", rules)

    def estimate(self, task: str, rules: Rules) -> None:
        job = estimated_edge(rules, full_shoe(rules.decks))
        self.tasks.start(task, job, lambda edge: self.estimates.update({rules: -100 * edge}))

    def edge_of(self, rules: Rules) -> str:
        """The house edge in words, or "" until there is at least an estimate."""
        if rules in self.edges:
            return edge_words(self.edges[rules])
        return edge_words(self.estimates[rules], estimated=True) if rules in self.estimates else ""

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        band, body = body.cut_bottom(52 if sheet.shape is Shape.SHORT else 64, GAP)
        bar = super().build_body(sheet, body, bar)
        self._draw_edge(sheet, band if band.w >= 680 else band.narrowed(600))
        return bar

    def _draw_edge(self, sheet: Sheet, band: Box) -> None:
        sheet.panel(band, theme.INK, theme.EDGE)
        margin = (band.h - theme.TARGET) / 2
        way, rest = band.inset(margin).cut_right(104 if sheet.touch else 136, GAP)
        figure, note = rest.cut_left(14 - margin)[1].rows([4, 3])
        edge = self.edge_of(self.rules)
        if self.rules in self.edges:
            sheet.text(edge, figure, theme.LABEL.sized(19).coloured(theme.GOLD), Align.LEFT)
            early = self.rules.early_surrender
            basis = _("Best play, with early surrender") if early else _("With best play, fresh shuffle")
            sheet.text(basis, note, theme.SMALL, Align.LEFT)
        else:
            sheet.text(edge or _("Working out the edge…"), figure, theme.BODY.coloured(theme.MUTED), Align.LEFT)
            track = Box(note.x, note.cy - 3, min(note.w - GAP, 320), 6)
            widgets.progress_bar(sheet, track, self.tasks.progress("edge"))
        chart = Control("chart", _("Strategy chart for these rules"), self.opener(ChartScene, self.rules), ("g",))
        widgets.button(sheet, way, chart, _("Chart"), icon="chart")


class RulesScene(EdgePage):
    def __init__(self, shell: Shell, kind: GameKind) -> None:
        super().__init__(shell, kind)
        self.title = _("Casino rules") if kind is GameKind.CASINO else _("Solitaire rules")
        self.seating = self.player.tables
        self._casino = kind is GameKind.CASINO

    @property
    def _name(self) -> str:
        return own_name(self.player, self.rules, self.kind) or short_rules_name(self.rules, self.kind)

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}: {self._name}.")
        super().shown()
        for place, rules in enumerate([*PRESETS.values(), *(table.rules for table in self.seating.named)]):
            if chart := at_once(chart_for(rules)):
                self.edges[rules] = chart.house_edge_percent
            else:
                self.estimate(f"estimate-{place}", rules)

    def fill(self, form: Form) -> None:
        now = _("Now {name}").format(name=self._name)
        change = Control("change", f"{_('Change the rules')}. {now}", self.opener(EachRuleScene, self.kind), ("c",))
        form.link(change, _("Change the rules"), now, "rules")
        if self._casino:
            now = seating_line(self.rules, self.seating.others)
            seating = Control("seating", f"{_('Limits and players')}. {now}", self.opener(SeatingScene), ("l",))
            form.link(seating, _("Limits and players"), now, "chip")
        form.paragraph(when_it_applies(self.player, self.kind), theme.NOTE)
        TableList(self.shell, self.kind, self.rules, self.seating.others, self._sit_at, self.edge_of).add_to(form)
        add_save_link(form, self.shell, self.kind)

    def _sit_at(self, rules: Rules, others: int) -> None:
        self.seating.sit_at(rules, others, self.kind)
        self.work_out_edge()


class EachRuleScene(EdgePage):
    title = N_("Change the rules")

    def __init__(self, shell: Shell, kind: GameKind) -> None:
        super().__init__(shell, kind)
        self._first = self.rules

    def shown(self) -> None:
        self.shell.host.announce(f"{self.heading}.")
        super().shown()

    def fill(self, form: Form) -> None:
        form.paragraph(when_it_applies(self.player, self.kind), theme.NOTE)
        add_rules(form, self.rules, self.choose, self.kind is GameKind.CASINO, self._first)
        add_save_link(form, self.shell, self.kind)
