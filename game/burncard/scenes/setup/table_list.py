"""The one list of tables that the casino, the plan and the lab all choose from: the player's own, then the presets."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from burncard.engine.rules import PRESETS, GameKind, Rules
from burncard.locale import _
from burncard.notation.values import one_line
from burncard.presentation.rule_words import edge_words
from burncard.presentation.table_words import PRESET_NAMES, preset_of, rules_line, table_line
from burncard.profile.settings import NamedTable
from burncard.profile.tables import LONGEST_NAME
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Confirm
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control
from burncard.ui.theme import GAP, TARGET


@dataclass
class TableList:
    """A saved table comes whole. A preset keeps the limits and the other players of the table now chosen."""

    shell: Shell
    kind: GameKind
    rules: Rules
    others: int
    pick: Callable[[Rules, int], object]
    edge_of: Callable[[Rules], str]  # in words, or "" if it is not known

    def add_to(self, form: Form) -> None:
        named = self.shell.player.tables.named
        if named:
            form.heading(_("Your tables"))
        for place, table in enumerate(named):
            self._add_named(form, f"table-{place}", table)
        form.heading(_("Presets"))
        chosen = preset_of(self.rules, self.kind)
        for key, rules in PRESETS.items():
            pick = partial(self.pick, rules.at_limits_of(self.rules), self.others)
            control = Control(f"preset-{key}", _(PRESET_NAMES[key]), pick, selected=key == chosen)
            self._add_row(form, control, rules, rules_line(rules))

    def _add_named(self, form: Form, name: str, table: NamedTable) -> None:
        line, title = rules_line(table.rules), one_line(table.name, LONGEST_NAME)
        chosen = table.rules.plays_like(self.rules)
        if self.kind is GameKind.CASINO:
            line = table_line(table.rules, table.others)
            chosen = (table.rules, table.others) == (self.rules, self.others)
        forget = partial(self.shell.player.tables.forget, table)
        effect = _("“{name}” will leave your list.").format(name=title)
        question = partial(Confirm, self.shell, _("Delete this table?"), effect, _("Delete"), forget)
        delete = Control(f"{name}-delete", _("Delete {name}").format(name=title), lambda: self.shell.push(question()))
        control = Control(name, title, partial(self.pick, table.rules, table.others), selected=chosen)
        self._add_row(form, control, table.rules, line, delete)

    def _add_row(self, form: Form, control: Control, rules: Rules, line: str, delete: Control | None = None) -> None:
        """The control's label is the table's name."""
        sheet, edge = form.sheet, self.edge_of(rules)
        width = form.width - 28 - (TARGET + GAP if delete else 0)
        title_style, edge_style = theme.LABEL.sized(16), theme.SMALL_BOLD.coloured(theme.GOLD)
        # Room is kept for the figure, so that no row grows when it arrives.
        edge_width = max(sheet.measure(each, edge_style) for each in (edge, edge_words(0)))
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
