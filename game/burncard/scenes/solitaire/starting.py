"""Starting a solitaire game, with a question first if that would leave one unfinished."""

from collections.abc import Callable
from functools import partial

from burncard.engine.rules import GameKind, Rules
from burncard.locale import _
from burncard.presentation.results import deal_name
from burncard.scenes.kit.base import Confirm, Shell


def offer_deal(shell: Shell, deal: int, rules: Rules | None, question: str = "") -> None:
    """Open this deal, under the player's own rules if none are given."""
    seat = shell.player.solitaire
    wanted = rules or seat.next_rules
    if seat.is_playing(deal, wanted):
        shell.open_table(GameKind.SOLITAIRE)
    else:
        start(
            shell, question or _("Start deal {deal}?").format(deal=deal), _("Start"), partial(seat.start, deal, wanted)
        )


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
        warning = warning.format(deal=name)
        shell.push(Confirm(shell, question, warning, verb, go))
    else:
        go()
