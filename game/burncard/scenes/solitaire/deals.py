"""Choosing a solitaire deal: a random one, one by number, or the same again."""

from collections.abc import Sequence
from functools import partial

from burncard.engine.cards import MAX_DEAL
from burncard.engine.rules import GameKind
from burncard.locale import N_, _
from burncard.notation.links import share_link
from burncard.presentation.table_words import rules_name, short_rules_name
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.keypad import NumberDialog
from burncard.scenes.kit.page import Page
from burncard.scenes.solitaire.starting import offer_deal, start, start_random
from burncard.ui.form import Button, Form, default_button
from burncard.ui.sheet import Control


class DealsScene(Page):
    title = N_("Other deals")

    def fill(self, form: Form) -> None:
        shell, player = self.shell, self.player
        deal, rules = player.solitaire.game.setup.deal, player.solitaire.game.rules

        def choice(control: Control, note: str, icon: str) -> None:
            form.link(control, control.label, note, icon)

        note = _("A fresh shuffle. {name} rules.").format(
            name=short_rules_name(player.solitaire.next_rules, GameKind.SOLITAIRE)
        )
        choice(Control("random", _("New random deal"), partial(start_random, shell), ("n",)), note, "cards")
        by_number = Control("number", _("Start by number"), self.opener(DealNumber), ("s",))
        choice(by_number, _("The same number, the same cards."), "keypad")

        begun = player.solitaire.in_progress or player.solitaire.game.finished
        again = partial(start, shell, _("Replay this deal?"), _("Replay"), player.solitaire.restart)
        refusal = "" if begun else _("You have not begun it yet.")
        replay = Control("replay", _("Replay deal {deal}").format(deal=deal), again, ("r",), refusal)
        choice(replay, _("Only the first try counts for best scores."), "restart")

        address = shell.host.public_url
        link = share_link(address, deal, rules)
        if address:
            label, text = _("Copy a link to deal {deal}").format(deal=deal), link
        else:
            label = _("Copy deal {deal} to share").format(deal=deal)
            text = _("Burn Card deal {deal}, {name} rules. Start it by number, or add {link} to the game’s address.")
            text = text.format(deal=deal, name=rules_name(rules, GameKind.SOLITAIRE), link=link)
        copy = Control("copy", label, lambda: None, ("c",), copies=text)
        choice(copy, _("See how a friend plays your cards."), "link" if address else "copy")


class DealNumber(NumberDialog):
    title = N_("Start by number")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _("Deal number"), MAX_DEAL)

    def footer(self) -> Sequence[Button]:
        refusal = _("Type a deal’s number first.") if self.keypad.value is None else ""
        return [default_button("start", _("Start"), self._offer, refusal)]

    def _offer(self) -> None:
        offer_deal(self.shell, int(self.keypad.text), None)
