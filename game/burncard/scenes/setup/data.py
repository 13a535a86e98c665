"""Saved data: taking it to another device, and bringing a file in."""

from functools import partial

from burncard.engine.money import amount_text
from burncard.engine.rules import GameKind
from burncard.presentation import saves
from burncard.profile.profile import Profile
from burncard.profile.storage import BackupError
from burncard.profile.transfer import Import, export_text
from burncard.profile.vault import Replacing
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Confirm, Notice
from burncard.scenes.kit.page import Page
from burncard.scenes.setup.save_warning import backup_name, risk_to_saves
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.sheet import Control
from burncard.ui.widgets import Figure


class DataScene(Page):
    title = "Saved data"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._kept_aside = self.player.archive.kept_aside()

    def fill(self, form: Form) -> None:
        if problem := self.player.archive.not_saving:
            form.paragraph(saves.not_saving(problem), theme.BODY.coloured(theme.BAD))
        elif risk := risk_to_saves(self.shell.host):
            form.paragraph(risk)
        elif self.shell.host.in_browser:
            form.paragraph("Every move is saved in this browser and nowhere else. Clearing its site data erases it.")
        else:
            form.paragraph("Every move is saved on this computer and nowhere else.")
        form.figures(
            Figure("Chips", amount_text(self.player.casino.game.bankroll)),
            Figure("Casino rounds", f"{self.player.statistics.of(GameKind.CASINO).rounds:,}"),
            Figure("Solitaires", f"{self.player.statistics.of(GameKind.SOLITAIRE).games:,}"),
        )

        form.heading("Back up, or move to another device")
        note = "One file with your games, chips, statistics, history and options."
        form.link(
            Control("export", f"Export everything. {note}", partial(export_everything, self.shell)),
            "Export everything",
            note,
            "export",
        )
        note = "An export, or the record of one game. You are asked before anything is replaced."
        if not self.shell.host.in_browser:
            note += " You can also drop it on this window."
        # The host does the picking, and answers with the file.
        choose = Control("import", f"Import a file. {note}", lambda: None, picks_file=True)
        form.link(choose, "Import a file", note, "import")

        if self._kept_aside:
            form.heading("Progress that was replaced, newest first")
        for index, copy in enumerate(self._kept_aside):
            restore = Control(
                f"restore-{index}", f"Bring back. {copy.holds}", partial(ask_to_replace, self.shell, copy)
            )
            form.link(restore, "Bring back", copy.holds, "history")


def export_everything(shell: Shell) -> None:
    export = partial(shell.host.export, backup_name(shell.player))
    try:
        export(shell.player.archive.export_text())
    except BackupError as refusal:
        if shell.player.archive.not_saving:  # a file may be the only way left to keep what has been played since
            rest = partial(export, export_text(shell.player.saved.profile, None))
            shell.push(Confirm(shell, "Export without the history?", str(refusal), "Export", rest))
        else:
            shell.push(Notice(shell, "Nothing exported", str(refusal)))


def ask_to_replace(shell: Shell, offered: Import, agreed: Replacing | None = None) -> None:
    """Agreement holds only for the effect that was described: storage can change while the question is open."""
    saved = shell.player.saved
    assert isinstance(offered.content, Profile)
    try:
        effect = saved.vault.replacing(saved.latest(), offered.content)
    except BackupError as refusal:
        shell.push(Notice(shell, "Nothing imported", str(refusal)))
        return
    if effect == agreed:
        shell.player.archive.apply_import(offered)
        shell.open_menu()
        shell.tell(saves.imported(effect.kept, shell.player.archive.not_saving))
    else:
        title, verb = ("Replace your progress?", "Replace") if effect.kept else ("Import this save?", "Import")
        text = f"{offered.holds} {saves.replacing(*effect)}"
        shell.push(Confirm(shell, title, text, verb, partial(ask_to_replace, shell, offered, effect)))
