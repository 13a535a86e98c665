"""Taking a method, its indices or its chart out of the game as a file, and bringing one in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from burncard.counting.bets import Bets
from burncard.counting.indices import IndexSet, IndexSheet, OwnRow, own_cell_count
from burncard.counting.method import Method, Plays
from burncard.counting.play_files import chart_csv, indices_csv
from burncard.counting.systems import OWN
from burncard.engine.errors import BadInputError
from burncard.engine.rules import Rules
from burncard.locale import _, ngettext
from burncard.presentation.method_words import method_line
from burncard.presentation.words import sentences
from burncard.profile.method_file import method_text, read_any_part
from burncard.profile.planner import Planner
from burncard.scenes.kit.base import Confirm, Notice, Shell, wait_for
from burncard.scenes.kit.table_name import table_name


def export_method(shell: Shell, rules: Rules) -> None:
    """With the bets of this table's plan, if it has one."""
    planner = Planner.at(shell.player, rules)

    def send(_has_plan: bool) -> None:
        shell.host.export("burncard-method.json", method_text(planner.method))

    wait_for(shell, _("Exporting"), planner.settle(shell.host.simulate), send)


def export_indices(shell: Shell, rules: Rules) -> None:
    def send(indices: IndexSet) -> None:
        shell.host.export("burncard-indices.csv", indices_csv(indices, rules.insurance))

    wait_for(shell, _("Exporting"), shell.player.method.known_indices(rules), send)


def export_chart(shell: Shell, rules: Rules) -> None:
    chart = shell.player.method.chart(rules)
    wait_for(shell, _("Exporting"), chart, lambda chart: shell.host.export("burncard-chart.csv", chart_csv(chart)))


def offer_file(shell: Shell, rules: Rules, content: bytes) -> bool:
    """Say what the file holds and what it would replace, and take it if the player agrees."""
    try:
        part = read_any_part(content, shell.player.method.system, rules.decks)
    except BadInputError as fault:
        reason = _("That file cannot be imported: {reason}").format(reason=fault)
        shell.push(Notice(shell, _("Nothing imported"), reason))
        return True
    if isinstance(part, Method):
        _offer_method(shell, rules, part)
    elif isinstance(part, IndexSheet):
        _offer_indices(shell, part, rules.decks)
    else:
        _offer_chart(shell, part)
    return True


def _ask(shell: Shell, title: str, text: str, take: Callable[[], object]) -> None:
    def agreed() -> None:
        take()
        shell.tell(_("Imported."))

    shell.push(Confirm(shell, title, text, _("Import"), agreed))


def _offer_method(shell: Shell, rules: Rules, method: Method) -> None:
    has_bets = method.bets != Bets()

    def take() -> None:
        own = {"own_system": method.system} if method.system.key == OWN else {}
        shell.player.change(method=replace(method, bets=Bets()), **own)
        if has_bets:
            Planner.at(shell.player, rules).take_bets(method.bets)

    text = _("{method}. It replaces yours, with your changed indices and your own chart.")
    bets = _("Its bets become your plan at {table}.").format(table=table_name(shell.player, rules)) if has_bets else ""
    _ask(
        shell,
        _("Use this method?"),
        sentences(text.format(method=method_line(method, rules.decks, with_tags=True)), bets),
        take,
    )


def _offer_indices(shell: Shell, sheet: IndexSheet, decks: int) -> None:
    def take() -> None:
        shell.player.change_method(known=shell.player.method.known.with_sheet(sheet), play=Plays.INDICES)

    number = len(sheet.indices)
    holds = ngettext("The file has {n} index.", "The file has {n} indices.", number).format(n=number)
    replaces = ngettext(
        "It replaces the indices that you play with {system} and {n} deck, and your changes to them.",
        "It replaces the indices that you play with {system} and {n} decks, and your changes to them.",
        decks,
    ).format(system=sheet.system.name, n=decks)
    _ask(shell, _("Use these indices?"), sentences(holds, replaces), take)


def _offer_chart(shell: Shell, rows: tuple[OwnRow, ...]) -> None:
    cells = own_cell_count(rows)
    holds = ngettext(
        "The file has {n} cell, which you will play at every casino table.",
        "The file has {n} cells, which you will play at every casino table.",
        cells,
    ).format(n=cells)
    replaces = _("It replaces the cells that are now your own.") if shell.player.method.cells else ""
    _ask(shell, _("Use this chart?"), sentences(holds, replaces), partial(shell.player.change_method, cells=rows))
