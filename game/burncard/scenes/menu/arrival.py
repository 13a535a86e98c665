"""Where the player lands: from a command, a link, a file, or just where they left off."""

from burncard.engine.errors import BadInputError
from burncard.engine.rules import GameKind, Rules
from burncard.locale import _
from burncard.notation.challenges import read_challenge
from burncard.notation.links import read_link, read_puzzle_link
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Notice
from burncard.scenes.routes import Route
from burncard.scenes.solitaire.starting import offer_deal


def arrive(shell: Shell, table: GameKind | None = None, deal: int | None = None, rules: Rules | None = None) -> None:
    """The shell starts on the main menu."""
    if shell.host.link and follow_link(shell, shell.host.link):
        return
    if deal is not None:
        offer_deal(shell, deal, rules)
    elif table := table or shell.player.settings.last_table:
        if rules:
            shell.player.seat(table).set_rules(rules)
        shell.open_table(table)
    elif left := shell.player.puzzles.progress.left_open:
        shell.open(Route.PUZZLE_LEFT_OPEN, left)
    elif shell.player.tour.unfinished:
        shell.open(Route.TOUR)
    for match in shell.player.friends.value.news:
        shell.open(Route.MATCH, match)


def follow_link(shell: Shell, link: str) -> bool:
    """False if it is not one of the game's links."""
    from burncard.counting.lab import read_hand_link  # noqa: PLC0415 (only a link waits for the lab)

    try:
        if challenge := read_challenge(link):
            shell.open(Route.CHALLENGE, challenge)
        elif shared := read_link(link):
            shell.open(Route.SHARED_DEAL, shared.deal, shared.rules)
        elif (number := read_puzzle_link(link)) is not None:
            shell.open(Route.LADDER)
            shell.open(Route.LADDER_PUZZLE, number)
        elif asked := read_hand_link(link):
            shell.open(Route.LAB_HAND, asked)
        else:
            return False
    except BadInputError as problem:
        shell.push(Notice(shell, _("That link doesn’t work"), str(problem)))
    return True
