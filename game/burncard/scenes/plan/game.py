"""The table that a plan is for, and how it is played."""

from dataclasses import replace

from burncard.counting.systems import SYSTEMS
from burncard.engine.moves import MAX_OTHERS
from burncard.engine.rules import Rules
from burncard.presentation.table_words import rules_line
from burncard.profile.planner import Planner
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.page import Page
from burncard.scenes.kit.table_name import table_name
from burncard.scenes.lab.tables import TablePicker
from burncard.scenes.setup.rule_rows import add_rule, add_rules
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.sheet import Control

_PACES = (40, 50, 60, 70, 80, 100, 120, 150, 200, 250)
_PLAYS = {True: "With indices", False: "By the chart"}


class PlanGameScene(Page):
    title = "Table and system"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.planner = Planner(self.player)
        self._first = self.planner.rules

    def fill(self, form: Form) -> None:
        planner, choices, rules = self.planner, self.planner.choices, self.planner.rules
        name, pick = f"Table: {table_name(self.player, rules)}", self.opener(TablePicker, rules, self._picked)
        form.link(Control("table", f"{name}. {rules_line(rules)}", pick, ("t",)), name, icon="rules")
        systems = {key: system.name for key, system in SYSTEMS.items()}
        form.stepper("system", "Count", systems, planner.system.key, lambda key: self.player.change(count_system=key))
        form.segments("play", "Play", _PLAYS, choices.indices, lambda indices: planner.change(indices=indices))
        form.paragraph("With indices, the plan takes it that you know them all and insure by the count.", theme.NOTE)
        others = {number: str(number or "None") for number in range(MAX_OTHERS + 1)}
        form.stepper("others", "Other players", others, planner.others, lambda number: planner.change(others=number))
        paces = {pace: str(pace) for pace in sorted({*_PACES, choices.rounds_an_hour})}
        form.stepper(
            "pace", "Rounds an hour", paces, choices.rounds_an_hour, lambda pace: planner.change(rounds_an_hour=pace)
        )
        form.paragraph("A full table deals about 60, and you alone about 200.", theme.NOTE)
        form.heading("Limits")
        for key in ("min_bet", "max_bet"):
            add_rule(form, key, rules, planner.choose_table, self._first)
        form.paragraph("These limits and rules are only the plan’s: your casino table keeps its own.", theme.NOTE)
        add_rules(form, rules, planner.choose_table, casino=True, first=self._first)

    def _picked(self, rules: Rules) -> None:
        """A table at the usual limits takes the plan's."""
        now, usual = self.planner.rules, Rules()
        own = rules == self.player.casino.next_rules
        if not own and (rules.min_bet, rules.max_bet) == (usual.min_bet, usual.max_bet):
            rules = replace(rules, min_bet=now.min_bet, max_bet=now.max_bet)
        self.planner.choose_table(rules)
