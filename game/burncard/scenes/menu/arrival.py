"""Where the player lands: from a command, a link, a file, or just where they left off."""

from burncard.engine.rules import GameKind, Rules
from burncard.scenes.kit.base import Shell
from burncard.scenes.routes import Route


def arrive(shell: Shell, table: GameKind | None = None, deal: int | None = None, rules: Rules | None = None) -> None:
    """The shell starts on the main menu."""
    if shell.host.link and Route.LINK(shell, shell.host.link):
        return
    if deal is not None:
        shell.open(Route.START_DEAL, deal, rules)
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
