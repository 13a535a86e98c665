"""Where the player lands: from a command, a link, a file, or just where they left off."""

from burncard.engine.errors import BadInputError
from burncard.engine.rules import GameKind, Rules
from burncard.locale import _
from burncard.notation.links import read_link
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Notice
from burncard.scenes.routes import Route
from burncard.scenes.solitaire.starting import offer_deal


def arrive(shell: Shell, table: GameKind | None = None, deal: int | None = None, rules: Rules | None = None) -> None:
    """The shell starts on the main menu."""
    if shell.host.link and _follow_link(shell):
        return
    if deal is not None:
        offer_deal(shell, deal, rules)
    elif table := table or shell.player.settings.last_table:
        if rules:
            shell.player.seat(table).set_rules(rules)
        shell.open_table(table)
    elif shell.player.tour.unfinished:
        shell.open(Route.TOUR)


def _follow_link(shell: Shell) -> bool:
    """False if it is not one of the game's links."""
    from burncard.counting.lab import read_hand_link  # noqa: PLC0415 (only a link waits for the lab)

    try:
        shared = read_link(shell.host.link)
        asked = None if shared else read_hand_link(shell.host.link)
    except BadInputError as problem:
        shell.push(Notice(shell, _("That link doesn’t work"), str(problem)))
        return True
    if shared:
        shell.open(Route.SHARED_DEAL, shared.deal, shared.rules)
    elif asked:
        shell.open(Route.LAB_HAND, asked)
    return bool(shared or asked)
