"""Taking a method, its indices or its chart out of the game as a file, and bringing one in."""

from dataclasses import replace
from functools import partial

from burncard.counting.bets import Bets
from burncard.counting.indices import IndexSheet, own_cell_count
from burncard.counting.method import Method, Plays
from burncard.counting.play_files import chart_csv, indices_csv
from burncard.counting.systems import OWN
from burncard.engine.errors import BadInputError
from burncard.engine.rules import Rules
from burncard.jobs import Job
from burncard.locale import _, ngettext
from burncard.presentation.method_words import method_line
from burncard.presentation.saves import table_name
from burncard.presentation.words import sentences
from burncard.profile.method_file import MethodPart, method_text, read_any_part
from burncard.profile.planner import Planner
from burncard.profile.player import Player
from burncard.scenes.kit.base import Confirm, Notice, Shell, wait_for


def export(shell: Shell, rules: Rules, part: str) -> None:
    """Export the "indices", the "chart", or the whole "method" with the bets of this table's plan, if it has one."""
    name = "burncard-method.json" if part == "method" else f"burncard-{part}.csv"
    wait_for(shell, _("Exporting"), _file_text(shell, rules, part), partial(shell.host.export, name))


def _file_text(shell: Shell, rules: Rules, part: str) -> Job[str]:
    if part == "indices":
        return indices_csv((yield from shell.player.method.known_indices(rules)), rules.insurance)
    if part == "chart":
        return chart_csv((yield from shell.player.method.chart(rules)))
    planner = Planner.at(shell.player, rules)
    yield from planner.settle(shell.host.simulate)
    return method_text(planner.method)


def offer_file(shell: Shell, rules: Rules, content: bytes) -> bool:
    """Say what the file holds and what it would replace, and take it if the player agrees."""
    try:
        part = read_any_part(content, shell.player.method.system, rules.decks)
    except BadInputError as fault:
        refuse_file(shell, fault)
    else:
        title, text = _question(shell.player, rules, part)
        shell.push(Confirm(shell, title, text, _("Import"), partial(_take, shell, rules, part)))
    return True


def refuse_file(shell: Shell, fault: BadInputError) -> None:
    shell.push(Notice(shell, _("Nothing imported"), _("That file cannot be imported: {reason}").format(reason=fault)))


def _question(player: Player, rules: Rules, part: MethodPart) -> tuple[str, str]:
    """Its title and its text."""
    if isinstance(part, Method):
        text = _("{method}. It replaces yours, with your changed indices and your own chart.")
        text = text.format(method=method_line(part, rules.decks, with_tags=True))
        bets = _("Its bets become your plan at {table}.").format(table=table_name(player, rules))
        return _("Use this method?"), sentences(text, "" if part.bets == Bets() else bets)
    if isinstance(part, IndexSheet):
        number = len(part.indices)
        holds = ngettext("The file has {n} index.", "The file has {n} indices.", number).format(n=number)
        replaces = ngettext(
            "It replaces the indices that you play with {system} and {n} deck, and your changes to them.",
            "It replaces the indices that you play with {system} and {n} decks, and your changes to them.",
            rules.decks,
        ).format(system=part.system.name, n=rules.decks)
        return _("Use these indices?"), sentences(holds, replaces)
    cells = own_cell_count(part)
    holds = ngettext(
        "The file has {n} cell, which you will play at every casino table.",
        "The file has {n} cells, which you will play at every casino table.",
        cells,
    ).format(n=cells)
    replaces = _("It replaces the cells that are now your own.") if player.method.cells else ""
    return _("Use this chart?"), sentences(holds, replaces)


def _take(shell: Shell, rules: Rules, part: MethodPart) -> None:
    player = shell.player
    if isinstance(part, Method):
        own = {"own_system": part.system} if part.system.key == OWN else {}
        player.change(method=replace(part, bets=Bets()), **own)
        if part.bets != Bets():
            Planner.at(player, rules).take_bets(part.bets)
    elif isinstance(part, IndexSheet):
        player.change_method(known=player.method.known.with_sheet(part), play=Plays.INDICES)
    else:
        player.change_method(cells=part)
    shell.tell(_("Imported."))
