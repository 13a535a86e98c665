"""Choosing a table to study. The player's own tables are not changed."""

from collections.abc import Callable, Sequence
from functools import partial

from burncard.engine.rules import PRESETS, Rules
from burncard.locale import N_, _
from burncard.notation.values import one_line
from burncard.presentation.table_words import PRESET_NAMES, rules_line, table_line
from burncard.profile.tables import LONGEST_NAME
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.page import Page
from burncard.scenes.setup.rule_rows import add_rules
from burncard.ui.form import Button, Form, default_button
from burncard.ui.sheet import Control


class TablePicker(Page):
    """A list of tables. `picked` is given the chosen one's rules and its number of other players."""

    title = N_("Which table?")

    def __init__(self, shell: Shell, rules: Rules, others: int, picked: Callable[[Rules, int], object]) -> None:
        super().__init__(shell)
        self._rules, self._others, self._picked = rules, others, picked

    def fill(self, form: Form) -> None:
        caption, now = _("Change a rule"), _("Now {rules}").format(rules=rules_line(self._rules))
        change = Control("change", f"{caption}. {now}", self._change, ("c",))
        form.link(change, caption, now, "rules")
        form.heading(_("Your tables"))
        casino, solitaire = self.player.casino.next_rules, self.player.solitaire.next_rules
        self._row(form, "own-casino", _("Your casino table"), casino, self.player.tables.others)
        self._row(form, "own-solitaire", _("Your solitaire"), solitaire)
        for place, table in enumerate(self.player.tables.named):
            self._row(form, f"table-{place}", one_line(table.name, LONGEST_NAME), table.rules, table.others)
        form.heading(_("Presets"))
        for key, rules in PRESETS.items():
            self._row(form, f"preset-{key}", _(PRESET_NAMES[key]), rules)

    def _row(self, form: Form, name: str, caption: str, rules: Rules, others: int | None = None) -> None:
        """A row with `others` is a whole casino table, and says its limits and company too."""
        line = rules_line(rules) if others is None else table_line(rules, others)
        table = rules, others or 0
        chosen = table == (self._rules, self._others)
        form.link(Control(name, f"{caption}: {line}", partial(self._pick, *table), selected=chosen), caption, line)

    def _pick(self, rules: Rules, others: int) -> None:
        self.leave()
        self._picked(rules, others)

    def _change(self) -> None:
        self.leave()
        self.shell.push(_RuleChanger(self.shell, self._rules, self._others, self._picked))


class _RuleChanger(Page):
    title = N_("Change a rule")

    def __init__(self, shell: Shell, rules: Rules, others: int, picked: Callable[[Rules, int], object]) -> None:
        super().__init__(shell)
        self._rules, self._others, self._picked = rules, others, picked

    def fill(self, form: Form) -> None:
        add_rules(form, self._rules, self._choose)

    def _choose(self, rules: Rules) -> None:
        self._rules = rules

    def footer(self) -> Sequence[Button]:
        return [default_button("done", _("Done"), self.leave)]

    def leave(self) -> None:
        super().leave()
        self._picked(self._rules, self._others)
