"""Where the player lands: from a command, a link, a file, or just where they left off."""

from burncard.engine.errors import BadInputError
from burncard.engine.rules import GameKind, Rules
from burncard.notation.links import read_link
from burncard.profile.profile import PastGame
from burncard.profile.tour import Tour
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Notice
from burncard.scenes.menu.screens import open_tour
from burncard.scenes.playing.screens import open_review
from burncard.scenes.solitaire.starting import offer_deal


def arrive(shell: Shell, table: GameKind | None = None, deal: int | None = None, rules: Rules | None = None) -> None:
    """The shell starts on the main menu."""
    if shell.host.link and _follow_link(shell):
        return
    if deal is not None:
        offer_deal(shell, deal, rules)
    elif table := table or shell.player.settings.last_table:
        if rules:
            shell.player.set_rules(table, rules)
        shell.open_table(table)
    elif Tour(shell.player.saved).unfinished:
        open_tour(shell)


def _follow_link(shell: Shell) -> bool:
    """False if it is not one of the game's links."""
    from burncard.strategy.hand_links import read_hand_link

    try:
        shared = read_link(shell.host.link)
        asked = None if shared else read_hand_link(shell.host.link)
    except BadInputError as problem:
        shell.push(Notice(shell, "That link doesn’t work", str(problem)))
        return True
    if shared:
        from burncard.scenes.solitaire.result import open_link

        open_link(shell, shared.deal, shared.rules)
    elif asked:
        from burncard.scenes.lab.hand import HandScene

        shell.push(HandScene(shell, asked))
    return bool(shared or asked)


def offer_import(shell: Shell, content: bytes, problem: str) -> None:
    """A file has arrived, wherever the player is. `problem` says why the host could not read it, if so."""
    from burncard.scenes.setup.data import ask_to_replace

    try:
        if problem:
            raise BadInputError(problem)
        offered = shell.player.preview_import(content)
    except BadInputError as refusal:
        reason = str(refusal)
        shell.push(Notice(shell, "Nothing imported", reason[:1].upper() + reason[1:]))
        return
    if isinstance(offered.content, PastGame):
        shell.player.apply_import(offered)
        open_review(shell, offered.content.record)
        shell.tell("This game is now in your history.")
    else:
        ask_to_replace(shell, offered)
