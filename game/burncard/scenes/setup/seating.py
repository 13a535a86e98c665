"""The casino table's limits, its other players, and the bankroll."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from burncard.engine.errors import BadInputError
from burncard.engine.money import Chips, amount_text
from burncard.engine.moves import MAX_OTHERS
from burncard.engine.rules import GameKind
from burncard.profile.settings import MOST_CHIPS
from burncard.profile.tables import Tables
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.scenes.kit.keypad import Keypad
from burncard.scenes.kit.page import Page
from burncard.scenes.setup.edge_page import when_it_applies
from burncard.scenes.setup.naming import add_save_link
from burncard.scenes.setup.rule_rows import add_rule
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.sheet import Control

CASINO = GameKind.CASINO

_USUAL_LIMITS = {(least, most): f"{least}–{most:,}" for least, most in ((1, 200), (10, 500), (25, 1000), (100, 5000))}
_OTHERS = {others: str(others or "None") for others in range(MAX_OTHERS + 1)}


class SeatingScene(Page):
    title = "Limits and players"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.seating = self.player.tables
        self._first = self.player.casino.next_rules

    def fill(self, form: Form) -> None:
        rules = self.player.casino.next_rules
        form.paragraph(when_it_applies(self.player, CASINO), theme.NOTE)
        form.segments("limits", "Limits", _USUAL_LIMITS, (rules.min_bet, rules.max_bet), self._set_limits)
        for key in ("min_bet", "max_bet"):
            add_rule(form, key, rules, self.player.casino.set_rules, self._first)
        form.heading("Players")
        form.stepper("others", "Other players", _OTHERS, self.seating.others, self.seating.set_others)
        form.paragraph("They play the chart, and you can count their cards. The table has seven boxes.", theme.NOTE)
        form.heading("Chips")
        note = f"You have {amount_text(self.player.casino.game.bankroll)}"
        if self.player.casino.broke:
            note += ": too few to bet"
        ask = partial(self.shell.push, BankrollDialog(self.shell))
        control = Control("bankroll", f"Choose a bankroll. {note}", ask, ("b",), _bankroll_refusal(self.seating))
        form.link(control, "Choose a bankroll", note, "chip")
        add_save_link(form, self.shell, CASINO)

    def _set_limits(self, limits: tuple[int, int]) -> None:
        least, most = map(Chips, limits)
        self.player.casino.set_rules(replace(self.player.casino.next_rules, min_bet=least, max_bet=most))


class BankrollDialog(Dialog):
    title = "Choose a bankroll"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.seating = self.player.tables
        self.keypad = Keypad(shell.host.announce, "Chips", len(str(MOST_CHIPS)))

    @property
    def _consequence(self) -> str:
        chips = amount_text(self.player.casino.game.bankroll)
        return f"It replaces your {chips} chips, and starts a new shoe and a new line in your statistics."

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. {self._consequence} Type a number, then press Enter.")

    def fill(self, form: Form) -> None:
        self.keypad.add_to(form)
        form.paragraph(self._consequence, theme.NOTE)

    def footer(self) -> Sequence[Button]:
        refusal = (
            _bankroll_refusal(self.seating, Chips(self.keypad.text)) if self.keypad.text else "Type a number first."
        )
        return [default_button("start", "Start with these", self._choose, refusal)]

    def _choose(self) -> None:
        try:
            self.seating.choose_bankroll(Chips(self.keypad.text))
        except BadInputError as error:  # another window has just dealt
            self.refuse(str(error))
        else:
            self.leave()
            self.shell.tell(f"You now have {amount_text(self.player.casino.game.bankroll)} chips.")


def _bankroll_refusal(tables: Tables, chips: Chips | None = None) -> str:
    try:
        tables.check_bankroll(chips)
    except BadInputError as error:
        return str(error)
    return ""
