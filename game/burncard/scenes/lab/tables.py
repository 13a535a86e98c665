"""Choosing a table to study. The tables at which the player sits are not changed."""

from collections.abc import Callable, Sequence
from functools import partial

from burncard.engine.rules import GameKind, Rules
from burncard.jobs import at_once
from burncard.locale import N_, _
from burncard.presentation.rule_words import edge_words, rules_line, table_line
from burncard.scenes.kit.base import Page, Shell
from burncard.scenes.setup.rules import TableList, add_limits_and_players, add_rules, add_save_link
from burncard.strategy.chart import chart_for, playing_rules, stored_figures
from burncard.ui.form import Form
from burncard.ui.sheet import Control
from burncard.ui.widgets import Button, default_button


class TablePicker(Page):
    """`picked` is given the chosen table's rules and its number of other players.

    With `casino`, the limits, the other players and the shuffle can be changed too.
    """

    title = N_("Which table?")

    def __init__(
        self, shell: Shell, rules: Rules, others: int, picked: Callable[[Rules, int], object], casino: bool = False
    ) -> None:
        super().__init__(shell)
        self._rules, self._others, self._picked, self._casino = rules, others, picked, casino
        self._first = rules

    def fill(self, form: Form) -> None:
        player, caption = self.player, _("Change a rule or the limits") if self._casino else _("Change a rule")
        now = _("Now {rules}").format(rules=rules_line(self._rules))
        form.link(Control("change", caption, self._change, ("c",)), now, "rules")
        self._add_seat(form, GameKind.CASINO, _("Your casino table"), player.tables.others)
        if not self._casino:
            self._add_seat(form, GameKind.SOLITAIRE, _("Your solitaire"), 0)
        TableList(self, GameKind.CASINO, self._rules, self._others, self._pick, _stored_edge).add_to(form)
        add_save_link(form, self, GameKind.CASINO, (self._rules, self._others))

    def _add_seat(self, form: Form, kind: GameKind, caption: str, others: int) -> None:
        rules = self.player.seat(kind).next_rules
        line = table_line(rules, others) if kind is GameKind.CASINO else rules_line(rules)
        chosen, pick = (rules, others) == (self._rules, self._others), partial(self._pick, rules, others)
        form.link(Control(f"own-{kind}", f"{caption}: {line}", pick, selected=chosen), line, caption=caption)

    def _pick(self, rules: Rules, others: int) -> None:
        self.leave()
        self._picked(rules, others)

    def _change(self) -> None:
        self.shell.replace(_RuleChanger(self.shell, self._rules, self._others, self._picked, self._casino))


def _stored_edge(rules: Rules) -> str:
    chart = at_once(chart_for(rules)) if playing_rules(rules) in stored_figures() else None
    return edge_words(chart.house_edge_percent) if chart else ""


class _RuleChanger(TablePicker):
    """The picker's second page, which hands on the changed table when it is left."""

    title = N_("Change a rule")

    def fill(self, form: Form) -> None:
        choose, seat = partial(setattr, self, "_rules"), partial(setattr, self, "_others")
        if self._casino:
            add_limits_and_players(form, self._rules, choose, self._first, self._others, seat)
        add_rules(form, self._rules, choose, self._first, self._casino)
        add_save_link(form, self, GameKind.CASINO, (self._rules, self._others))

    def footer(self) -> Sequence[Button]:
        return [default_button("done", _("Done"), self.leave)]

    def leave(self) -> None:
        super().leave()
        self._picked(self._rules, self._others)
