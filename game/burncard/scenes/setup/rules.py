"""Choosing a table for one game: a preset or one of the player's own. Single rules and limits lie one step deeper."""

from dataclasses import replace
from functools import partial

from burncard.engine.rules import PRESETS, GameKind, Rules
from burncard.jobs import at_once
from burncard.notation.values import one_line
from burncard.presentation.rule_words import GAME_NAMES, rules_name
from burncard.presentation.table_words import PRESET_NAMES, preset_of, rules_line, seating_line
from burncard.profile.settings import NamedTable
from burncard.profile.tables import LONGEST_NAME
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Confirm
from burncard.scenes.kit.table_name import own_name
from burncard.scenes.setup.each_rule import EachRuleScene
from burncard.scenes.setup.edge_page import EdgePage, when_it_applies
from burncard.scenes.setup.naming import add_save_link
from burncard.scenes.setup.seating import SeatingScene
from burncard.strategy.chart import chart_for
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control
from burncard.ui.theme import GAP, TARGET


class RulesScene(EdgePage):
    def __init__(self, shell: Shell, kind: GameKind) -> None:
        super().__init__(shell, kind)
        self.title = f"{GAME_NAMES[kind]} rules"
        self.seating = self.player.tables
        self._casino = kind is GameKind.CASINO

    @property
    def _name(self) -> str:
        return own_name(self.player, self.rules, self.kind) or rules_name(self.rules, self.kind)

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}: {self._name}.")
        super().shown()
        for place, rules in enumerate([*PRESETS.values(), *(table.rules for table in self.seating.named)]):
            if chart := at_once(chart_for(rules)):
                self.edges[rules] = chart.house_edge_percent
            else:
                self.estimate(f"estimate-{place}", rules)

    def fill(self, form: Form) -> None:
        now = f"Now {self._name}"
        change = Control("change", f"Change the rules. {now}", self.opener(EachRuleScene, self.kind), ("c",))
        form.link(change, "Change the rules", now, "rules")
        if self._casino:
            now = seating_line(self.rules, self.seating.others)
            seating = Control("seating", f"Limits and players. {now}", self.opener(SeatingScene), ("l",))
            form.link(seating, "Limits and players", now, "chip")
        form.paragraph(when_it_applies(self.player, self.kind), theme.NOTE)
        if self.seating.named:
            form.heading("Your tables")
        for place, table in enumerate(self.seating.named):
            self._named_row(form, f"table-{place}", table)
        form.heading("Presets")
        chosen = preset_of(self.rules, self.kind)
        for key, rules in PRESETS.items():
            control = Control(f"preset-{key}", PRESET_NAMES[key], partial(self._choose_preset, rules))
            self._row(form, replace(control, selected=key == chosen), rules, rules_line(rules))
        add_save_link(form, self.shell, self.kind)

    def _named_row(self, form: Form, name: str, table: NamedTable) -> None:
        line, title = rules_line(table.rules), one_line(table.name, LONGEST_NAME)
        chosen = table.rules.plays_like(self.rules)
        if self._casino:
            line += f". {seating_line(table.rules, table.others)}"
            chosen = (table.rules, table.others) == (self.rules, self.seating.others)
        forget = partial(self.seating.forget, table)
        question = partial(
            Confirm, self.shell, "Delete this table?", f"“{title}” will leave your list.", "Delete", forget
        )
        delete = Control(f"{name}-delete", f"Delete {title}", lambda: self.shell.push(question()))
        self._row(form, Control(name, title, partial(self._sit_at, table), selected=chosen), table.rules, line, delete)

    def _row(self, form: Form, control: Control, rules: Rules, line: str, delete: Control | None = None) -> None:
        """The control's label is the table's name."""
        sheet, edge = form.sheet, self.edge_of(rules)
        width = form.width - 28 - (TARGET + GAP if delete else 0)
        title_style, edge_style = theme.LABEL.sized(16), theme.SMALL_BOLD.coloured(theme.GOLD)
        # Room is kept for the figure, so that no row grows when it arrives.
        edge_width = max(sheet.measure(each, edge_style) for each in (edge, "House edge 0.00%"))
        beside = not delete and sheet.measure(control.label, title_style) + GAP + edge_width <= width
        top, under = sheet.line_height(title_style), 0 if beside else sheet.line_height(edge_style)

        def draw(box: Box) -> None:
            side, box = box.cut_right(TARGET, GAP) if delete else (box, box)
            ink = widgets.plate(sheet, box, replace(control, label=f"{control.label}: {line}. {edge}".strip()))
            title, rest = box.inset(14, 9).cut_top(top)
            figure, rest = (title, rest) if beside else rest.cut_bottom(under)
            sheet.text(control.label, title, title_style.coloured(ink), Align.LEFT, spoken=False)
            sheet.text(edge, figure, edge_style, Align.RIGHT if beside else Align.LEFT, spoken=False)
            sheet.paragraph(line, rest, theme.SMALL, spoken=False)
            if delete:
                widgets.icon_button(sheet, Box.around(side.centre, TARGET, TARGET), delete, "close")

        form.custom(20 + top + under + sheet.paragraph_height(line, width, theme.SMALL), draw)

    def _choose_preset(self, preset: Rules) -> None:
        self.choose(replace(preset, min_bet=self.rules.min_bet, max_bet=self.rules.max_bet))

    def _sit_at(self, table: NamedTable) -> None:
        self.seating.sit_at(table, self.kind)
        self.work_out_edge()
