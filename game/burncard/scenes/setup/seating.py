"""The casino table's limits, its other players and the bankroll, and saving a table under a name."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace

from burncard.engine.errors import BadInputError
from burncard.engine.money import Chips, amount_text, plural_number
from burncard.engine.moves import MAX_OTHERS
from burncard.engine.rules import GameKind, Rules
from burncard.locale import N_, _, ngettext, number_text, pgettext
from burncard.profile.player import Player
from burncard.profile.settings import MOST_CHIPS
from burncard.profile.tables import LONGEST_NAME, Tables
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.keypad import NumberDialog
from burncard.scenes.kit.page import Page
from burncard.scenes.kit.typing import TextDialog
from burncard.scenes.setup.rule_rows import add_rule
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.sheet import Control

CASINO = GameKind.CASINO

_USUAL_LIMITS = ((1, 200), (10, 500), (25, 1000), (100, 5000))


class SeatingScene(Page):
    title = N_("Limits and players")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.seating = self.player.tables
        self._first = self.player.casino.next_rules

    def fill(self, form: Form) -> None:
        rules = self.player.casino.next_rules
        form.paragraph(when_it_applies(self.player, CASINO), theme.NOTE)
        seating = self.seating
        add_limits_and_players(
            form, rules, self.player.casino.set_rules, self._first, seating.others, seating.set_others
        )
        form.paragraph(_("They play the chart, and you can count their cards. The table has seven boxes."), theme.NOTE)
        form.heading(_("Chips"))
        note = _("You have {chips}: too few to bet") if self.player.casino.broke else _("You have {chips}")
        note = note.format(chips=amount_text(self.player.casino.game.bankroll))
        ask = self.opener(BankrollDialog)
        control = Control("bankroll", f"{_('Choose a bankroll')}. {note}", ask, ("b",), _bankroll_refusal(self.seating))
        form.link(control, _("Choose a bankroll"), note, "chip")
        add_save_link(form, self.shell, CASINO)


def add_limits_and_players(
    form: Form,
    rules: Rules,
    choose: Callable[[Rules], object],
    first: Rules,
    others: int,
    seat: Callable[[int], object],
) -> None:
    def set_limits(limits: tuple[int, int]) -> None:
        choose(replace(rules, min_bet=Chips(limits[0]), max_bet=Chips(limits[1])))

    usual = {limits: "–".join(map(number_text, limits)) for limits in _USUAL_LIMITS}
    form.segments("limits", _("Limits"), usual, rules.limits, set_limits)
    for key in ("min_bet", "max_bet"):
        add_rule(form, key, rules, choose, first)
    form.heading(_("Players"))
    numbers = {number: str(number) if number else pgettext("other players", "None") for number in range(MAX_OTHERS + 1)}
    form.stepper("others", _("Other players"), numbers, others, seat)


class BankrollDialog(NumberDialog):
    title = N_("Choose a bankroll")
    asks = True

    def __init__(self, shell: Shell) -> None:
        note = _("It replaces your bankroll of {chips}, and starts a new shoe and a new line in your statistics.")
        super().__init__(
            shell, _("Chips"), MOST_CHIPS, note.format(chips=amount_text(shell.player.casino.game.bankroll))
        )
        self.seating = self.player.tables

    def footer(self) -> Sequence[Button]:
        refusal = (
            _bankroll_refusal(self.seating, Chips(self.keypad.text)) if self.keypad.text else _("Type a number first.")
        )
        return [default_button("start", _("Start with these"), self._choose, refusal)]

    def _choose(self) -> None:
        try:
            self.seating.choose_bankroll(Chips(self.keypad.text))
        except BadInputError as error:  # another window has just dealt
            self.refuse(str(error))
        else:
            self.leave()
            chips = self.player.casino.game.bankroll
            said = ngettext("You now have {chips} chip.", "You now have {chips} chips.", plural_number(chips))
            self.shell.tell(said.format(chips=amount_text(chips)))


def _bankroll_refusal(tables: Tables, chips: Chips | None = None) -> str:
    try:
        tables.check_bankroll(chips)
    except BadInputError as error:
        return str(error)
    return ""


def add_save_link(form: Form, shell: Shell, kind: GameKind, table: tuple[Rules, int] | None = None) -> None:
    """It saves that game's next table, unless given other rules and their number of other players."""
    caption = _("Save this table under a name")
    ask = Control("save", caption, lambda: shell.push(NameDialog(shell, kind, table)), ("s",), types=True)
    form.link(ask, caption, icon="plus")


class NameDialog(TextDialog):
    def __init__(self, shell: Shell, kind: GameKind, table: tuple[Rules, int] | None = None) -> None:
        self.kind, self._table, self.seating = kind, table, shell.player.tables
        names = (_("My table {n}").format(n=number) if number > 1 else _("My table") for number in itertools.count(1))
        self._unused = next(name for name in names if not self.seating.called(name))
        super().__init__(shell, _("Name this table"), self._unused, LONGEST_NAME, self._save)

    def footer(self) -> Sequence[Button]:
        caption = _("Replace the table of that name") if self.seating.called(self.text or self._unused) else _("Save")
        return [default_button("save", caption, self.submit, self.refusal)]

    def _save(self, name: str) -> None:
        self.seating.save_as(name or self._unused, self.kind, self._table)
        self.shell.tell(_("Saved as “{name}”.").format(name=name or self._unused))


def when_it_applies(player: Player, kind: GameKind) -> str:
    if kind is GameKind.CASINO and player.casino.game.round:
        return _("A change starts a new shoe after this round. You keep your chips.")
    if kind is GameKind.CASINO:
        return _("A change starts a new shoe. You keep your chips.")
    if player.solitaire.day:
        return _("A change applies from your next game. Daily deals keep their own rules.")
    if player.solitaire.in_progress or player.solitaire.game.finished:
        return _("A change applies from your next game.")
    return _("A change applies at once, as this game has not begun.")
