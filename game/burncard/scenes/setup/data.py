"""Saved data: taking it to another device, and bringing a file in."""

from functools import partial
from typing import TypeVar

from burncard.engine.errors import BadInputError
from burncard.engine.money import amount_text
from burncard.engine.rules import GameKind
from burncard.jobs import Job, finish
from burncard.locale import N_, _, number_text
from burncard.presentation import saves
from burncard.profile.archive import WholeSave
from burncard.profile.profile import PastGame
from burncard.profile.storage import StorageError
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Confirm, Notice, wait_for
from burncard.scenes.kit.page import Page
from burncard.scenes.routes import Route
from burncard.scenes.setup.save_warning import backup_name, note_backup, risk_to_saves
from burncard.ui import theme
from burncard.ui.form import Button, Form
from burncard.ui.sheet import Control
from burncard.ui.widgets import Figure

T = TypeVar("T")


class DataScene(Page):
    title = N_("Saved data")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._list_copies()

    def _list_copies(self) -> None:
        self._copies = [(copy, saves.save_holds(copy)) for copy in self.player.archive.kept_aside()]

    def fill(self, form: Form) -> None:
        if problem := self.player.archive.not_saving:
            warning = saves.with_cause(_("Your progress is not being saved."), problem)
            form.paragraph(warning, theme.BODY.coloured(theme.BAD))
        elif risk := risk_to_saves(self.shell.host):
            form.paragraph(risk)
        elif self.shell.host.in_browser:
            form.paragraph(_("Every move is saved in this browser and nowhere else. Clearing its site data erases it."))
        else:
            form.paragraph(_("Every move is saved on this computer and nowhere else."))
        form.figures(
            Figure(_("Chips"), amount_text(self.player.casino.game.bankroll)),
            Figure(_("Casino rounds"), number_text(self.player.statistics.of(GameKind.CASINO).rounds)),
            Figure(_("Solitaires"), number_text(self.player.statistics.of(GameKind.SOLITAIRE).games)),
        )

        form.heading(_("Back up, or move to another device"))
        caption, note = _("Export everything"), _("One file with your games, chips, statistics, history and options.")
        export = Control("export", f"{caption}. {note}", partial(export_everything, self.shell))
        form.link(export, caption, note, "export")
        caption = _("Import a file")
        note = _("An export, or the record of one game. You are asked before anything is replaced.")
        if not self.shell.host.in_browser:
            note += " " + _("You can also drop it on this window.")
        # The host does the picking, and answers with the file.
        form.link(Control("import", f"{caption}. {note}", lambda: None, picks_file=True), caption, note, "import")

        if self._copies:
            form.heading(_("Progress that was replaced, newest first"))
        for index, (copy, holds) in enumerate(self._copies):
            form.paragraph(holds)
            form.keep_together()
            restore = Control(f"restore-{index}", _("Bring back"), partial(_ask_to_replace, self.shell, copy))
            delete = Control(f"delete-{index}", _("Delete"), partial(self._ask_to_delete, copy, holds))
            form.buttons(Button(restore, icon="history"), *([Button(delete)] if copy.key else []))

    def _ask_to_delete(self, copy: WholeSave, holds: str) -> None:
        text = " ".join([holds, _("It cannot be brought back afterwards. The progress that you are using stays.")])
        self.shell.push(Confirm(self.shell, _("Delete this copy?"), text, _("Delete"), partial(self._delete, copy)))

    def _delete(self, copy: WholeSave) -> None:
        try:
            self.player.archive.delete_copy(copy)
        except StorageError as problem:
            self.shell.tell(saves.with_cause(_("It could not be deleted."), problem))
        self._list_copies()


def export_everything(shell: Shell) -> None:
    archive = shell.player.archive
    send = partial(shell.host.export, backup_name(shell.player))

    def exported(text: str | Exception) -> None:
        if isinstance(text, str):
            send(text)
        elif archive.not_saving:  # a file may be the only way left to keep what has been played since
            rest = partial(send, archive.profile_text())
            shell.push(Confirm(shell, _("Export without the history?"), _reason(text), _("Export"), rest))
        else:
            shell.push(Notice(shell, _("Nothing exported"), _reason(text)))

    wait_for(shell, _("Exporting"), _or_refusal(archive.exporting()), exported)


def offer_import(shell: Shell, content: bytes, problem: str) -> None:
    """A file has arrived, wherever the player is. `problem` says why the host could not read it, if so."""

    def read(offered: WholeSave | PastGame | Exception) -> None:
        if isinstance(offered, Exception):
            shell.push(Notice(shell, _("Nothing imported"), _reason(offered)))
        elif isinstance(offered, WholeSave):
            _ask_to_replace(shell, offered)
        else:
            finish(shell.player.archive.importing(offered))
            shell.open(Route.REVIEW, offered.record)
            shell.tell(_("This game is now in your history."))

    if problem:
        shell.push(Notice(shell, _("Nothing imported"), problem))
    else:
        wait_for(shell, _("Checking the file"), _or_refusal(shell.player.archive.reading(content)), read)


def _ask_to_replace(shell: Shell, save: WholeSave) -> None:
    archive = shell.player.archive
    replaces = not archive.is_new

    def imported(_nothing: None) -> None:
        if not save.key:
            note_backup(shell)
        shell.open_menu()
        shell.tell(saves.imported(replaces, archive.not_saving))

    title, verb = (_("Replace your progress?"), _("Replace")) if replaces else (_("Import this save?"), _("Import"))
    text = saves.import_effect(save, replaces, archive.has_games_of(save))
    agreed = partial(wait_for, shell, _("Importing"), archive.importing(save), imported)
    shell.push(Confirm(shell, title, text, verb, agreed))


def _or_refusal(job: Job[T]) -> Job[T | Exception]:
    try:
        return (yield from job)
    except (BadInputError, StorageError) as refusal:
        return refusal


def _reason(refusal: Exception) -> str:
    if isinstance(refusal, StorageError):
        return saves.history_unreadable(refusal)
    return _("That file cannot be imported: {reason}").format(reason=str(refusal))
