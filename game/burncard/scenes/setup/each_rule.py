"""Changing one game's rules one by one."""

from burncard.engine.rules import GameKind
from burncard.scenes.kit.base import Shell
from burncard.scenes.setup.edge_page import EdgePage, when_it_applies
from burncard.scenes.setup.naming import add_save_link
from burncard.scenes.setup.rule_rows import add_rules
from burncard.ui import theme
from burncard.ui.form import Form


class EachRuleScene(EdgePage):
    title = "Change the rules"

    def __init__(self, shell: Shell, kind: GameKind) -> None:
        super().__init__(shell, kind)
        self._first = self.rules

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}.")
        super().shown()

    def fill(self, form: Form) -> None:
        form.paragraph(when_it_applies(self.player, self.kind), theme.NOTE)
        add_rules(form, self.rules, self.choose, self.kind is GameKind.CASINO, self._first)
        add_save_link(form, self.shell, self.kind)
