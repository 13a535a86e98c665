"""Starting a solitaire game, with a question first if that would abandon one."""

from collections.abc import Callable
from functools import partial

from burncard.engine.rules import GameKind, Rules
from burncard.presentation.words import sentences
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Confirm


def is_being_played(shell: Shell, deal: int, rules: Rules) -> bool:
    live = shell.player.solitaire.game
    return live.setup.deal == deal and live.rules.plays_like(rules) and shell.player.solitaire.in_progress


def offer_deal(shell: Shell, deal: int, rules: Rules | None, question: str = "") -> None:
    """Open this deal, under the player's own rules if none are given."""
    wanted = rules or shell.player.solitaire.next_rules
    if is_being_played(shell, deal, wanted):
        shell.open_table(GameKind.SOLITAIRE)
    else:
        start(shell, question or f"Start deal {deal}?", "Start", partial(shell.player.solitaire.start, deal, wanted))


def start_random(shell: Shell) -> None:
    start(shell, "Start a new deal?", "Start", shell.player.solitaire.start)


def start(shell: Shell, question: str, verb: str, begin: Callable[[], object]) -> None:
    def go() -> None:
        begin()
        shell.open_table(GameKind.SOLITAIRE)

    if shell.player.solitaire.in_progress:
        warning = sentences(
            f"You have not finished deal {shell.player.solitaire.game.setup.deal}. It will count as abandoned.",
            "It is a daily deal, and will be lost to your streak." if shell.player.solitaire.streak_at_stake else "",
        )
        shell.push(Confirm(shell, question, warning, verb, go))
    else:
        go()
