"""A page on which one game's rules are chosen, with the house edge of the choice always in view."""

from burncard.engine.cards import full_shoe
from burncard.engine.rules import GameKind, Rules
from burncard.presentation.rule_words import edge_words
from burncard.profile.player import Player
from burncard.scenes.coaching.chart import ChartScene
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.page import Page
from burncard.strategy.chart import Chart, chart_for
from burncard.strategy.edge import estimated_edge
from burncard.ui import theme, widgets
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP


class EdgePage(Page):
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

        def known(chart: Chart) -> None:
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
        """Empty until there is at least an estimate."""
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
            basis = "Best play, with early surrender" if self.rules.early_surrender else "With best play, fresh shuffle"
            sheet.text(basis, note, theme.SMALL, Align.LEFT)
        else:
            sheet.text(edge or "Working out the edge…", figure, theme.BODY.coloured(theme.MUTED), Align.LEFT)
            track = Box(note.x, note.cy - 3, min(note.w - GAP, 320), 6)
            widgets.progress_bar(sheet, track, self.tasks.progress("edge"))
        chart = Control("chart", "Strategy chart for these rules", self.opener(ChartScene, self.rules), ("g",))
        widgets.button(sheet, way, chart, "Chart", icon="chart")


def when_it_applies(player: Player, kind: GameKind) -> str:
    if kind is GameKind.CASINO:
        return (
            f"A change starts a new shoe{' after this round' if player.casino.game.round else ''}. You keep your chips."
        )
    if player.solitaire.day:
        return "A change applies from your next game. Daily deals keep their own rules."
    if player.solitaire.in_progress or player.solitaire.game.finished:
        return "A change applies from your next game."
    return "A change applies at once, as this game has not begun."
