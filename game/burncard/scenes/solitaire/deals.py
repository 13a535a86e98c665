"""Choosing a solitaire deal and starting it, with a question first if that would leave one unfinished."""

from collections.abc import Callable, Sequence
from functools import partial

from burncard.engine.cards import MAX_DEAL
from burncard.engine.rules import GameKind, Rules
from burncard.locale import N_, _
from burncard.notation.links import share_link
from burncard.presentation.results import deal_name
from burncard.presentation.rule_words import rules_name, short_rules_name
from burncard.scenes.kit.base import Confirm, Page, Shell
from burncard.scenes.kit.typing import NumberDialog
from burncard.ui.form import Form
from burncard.ui.sheet import Control
from burncard.ui.widgets import Button, default_button


def offer_deal(shell: Shell, deal: int, rules: Rules | None = None, question: str = "") -> None:
    """Open this deal, under the player's own rules if none are given."""
    seat = shell.player.solitaire
    wanted = rules or seat.next_rules
    if seat.is_playing(deal, wanted):
        shell.open_table(GameKind.SOLITAIRE)
    else:
        question = question or _("Start deal {deal}?").format(deal=deal)
        start(shell, question, _("Start"), partial(seat.start, deal, wanted))


def start_random(shell: Shell) -> None:
    start(shell, _("Start a new deal?"), _("Start"), shell.player.solitaire.start)


def start(shell: Shell, question: str, verb: str, begin: Callable[[], object]) -> None:
    def go() -> None:
        begin()
        shell.open_table(GameKind.SOLITAIRE)

    seat = shell.player.solitaire
    if seat.in_progress:
        name = deal_name(seat.game.setup.deal, seat.day)
        warning = _("{deal} is not finished. Leaving ends this try, and only your first counts for best scores.")
        shell.push(Confirm(shell, question, warning.format(deal=name), verb, go))
    else:
        go()


class DealsScene(Page):
    title = N_("Other deals")

    def fill(self, form: Form) -> None:
        shell, seat = self.shell, self.player.solitaire
        deal, rules = seat.game.setup.deal, seat.game.rules

        name = short_rules_name(seat.next_rules, GameKind.SOLITAIRE)
        note = _("A fresh shuffle. {name} rules.").format(name=name)
        form.link(Control("random", _("New random deal"), partial(start_random, shell), ("n",)), note, "cards")
        by_number = Control("number", _("Start by number"), self.opener(DealNumber), ("s",))
        form.link(by_number, _("The same number, the same cards."), "keypad")

        begun = seat.in_progress or seat.game.finished
        again = partial(start, shell, _("Replay this deal?"), _("Replay"), seat.restart)
        refusal = "" if begun else _("You have not begun it yet.")
        replay = Control("replay", _("Replay deal {deal}").format(deal=deal), again, ("r",), refusal)
        form.link(replay, _("Only the first try counts for best scores."), "restart")

        address = shell.host.public_url
        link = share_link(address, deal, rules)
        if address:
            label, text = _("Copy a link to deal {deal}").format(deal=deal), link
        else:
            label = _("Copy deal {deal} to share").format(deal=deal)
            text = _("Burn Card deal {deal}, {name} rules. Start it by number, or add {link} to the game’s address.")
            text = text.format(deal=deal, name=rules_name(rules, GameKind.SOLITAIRE), link=link)
        copy = Control("copy", label, keys=("c",), copies=text)
        form.link(copy, _("See how a friend plays your cards."), "link" if address else "copy")


class DealNumber(NumberDialog):
    title = N_("Start by number")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _("Deal number"), MAX_DEAL)

    def footer(self) -> Sequence[Button]:
        refusal = _("Type a deal’s number first.") if self.keypad.value is None else ""
        return [default_button("start", _("Start"), lambda: offer_deal(self.shell, int(self.keypad.text)), refusal)]
