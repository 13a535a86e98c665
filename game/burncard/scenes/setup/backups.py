"""Keeping progress safe: export and import, and reminders in a browser, which may delete saves by itself."""

import contextlib
from functools import partial
from typing import NamedTuple, TypeVar

from burncard.engine.errors import BadInputError
from burncard.engine.rules import GameKind
from burncard.host.base import SEND_FILE, Host, StorageLife
from burncard.host.inputs import Delivered, Delivery
from burncard.jobs import Job, finish
from burncard.locale import N_, _
from burncard.presentation import saves
from burncard.profile.archive import WholeSave
from burncard.profile.player import Player
from burncard.profile.profile import PastGame
from burncard.profile.storage import StorageError
from burncard.scenes.kit.base import Confirm, Notice, Scene, Shell, wait_for
from burncard.scenes.routes import Route
from burncard.ui.sheet import Control
from burncard.ui.widgets import Button, Look

T = TypeVar("T")

PAUSE_SECONDS = 1.5
# Amounts of progress, as progress_of counts it.
BRIEF_PLAY = 3
WORTH_A_BACKUP = 50
LONG_PLAY = 300
_KEY = "reminders"

_RISKS = {
    StorageLife.WHILE_USED: N_(
        "This browser may delete the game’s saves if you stay away for a week or more. To keep them, play from your "
        "Home Screen: Share, then Add to Home Screen (on a Mac, Add to Dock). A backup carries your progress there."
    ),
    StorageLife.SESSION: N_(
        "Inside another site’s page, this browser forgets the game’s saves when it closes. To keep your progress, "
        "back it up before you leave and import the file next time."
    ),
}
_DELIVERIES = {
    Delivery.SAVED: N_("Saved as {name}"),
    Delivery.DOWNLOADED: N_("Look for {name} in your downloads."),
    Delivery.SHARED: N_("Sent to the place that you chose."),
    Delivery.CANCELLED: N_("Cancelled. Nothing was saved or sent."),
    Delivery.FAILED: N_("The file could not be saved: {reason}."),
}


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
            ask_to_replace(shell, offered)
        else:
            finish(shell.player.archive.importing(offered))
            shell.open(Route.REVIEW, offered.record)
            shell.tell(_("This game is now in your history."))

    if problem:
        shell.push(Notice(shell, _("Nothing imported"), problem))
    else:
        wait_for(shell, _("Checking the file"), _or_refusal(shell.player.archive.reading(content)), read)


def ask_to_replace(shell: Shell, save: WholeSave) -> None:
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


def risk_to_saves(host: Host) -> str:
    """A warning, if this browser deletes saves even when it has room for them."""
    return _(_RISKS.get(host.storage_life, ""))


def progress_of(player: Player) -> int:
    """Roughly how much there is to lose. A round or a solved puzzle is 1, and a star of the tour is 10."""
    rounds = sum(player.statistics.of(kind).rounds for kind in GameKind)
    return rounds + player.puzzles.solved_count + 10 * player.tour.all_stars


def backup_name(player: Player) -> str:
    return f"burncard-{player.today()}.json"


class Reminders(NamedTuple):
    """The progress at the last backup and at the last reminder. It is about this browser, so it is never exported."""

    backed_up: int = 0
    reminded: int = 0
    reminded_day: int = 0  # as date.toordinal gives it; 0 is never

    @staticmethod
    def read(host: Host) -> "Reminders":
        try:
            return Reminders(*map(int, (host.storage.read(_KEY) or "").split()))
        except (StorageError, TypeError, ValueError):
            return Reminders()

    def write(self, host: Host) -> None:
        with contextlib.suppress(StorageError):
            host.storage.write(_KEY, " ".join(map(str, self)))

    def are_due(self, life: StorageLife, progress: int, day: int) -> bool:
        """The first comes early where there is something to explain. After that, daily at most, or after long play."""
        if not self.reminded_day:
            return progress >= (LONG_PLAY + self.backed_up if life is StorageLife.WHILE_ROOM else BRIEF_PLAY)
        if life not in _RISKS:
            return day != self.reminded_day and progress - max(self.backed_up, self.reminded) >= LONG_PLAY
        is_time = day != self.reminded_day or progress - self.reminded >= LONG_PLAY
        return is_time and progress - self.backed_up >= WORTH_A_BACKUP and progress > self.reminded


def note_backup(shell: Shell) -> None:
    """The player has a file of their progress as it stands, because it has just been exported or imported."""
    if shell.host.in_browser:
        progress = progress_of(shell.player)
        Reminders.read(shell.host)._replace(backed_up=progress, reminded=progress).write(shell.host)


def report_delivery(shell: Shell, event: Delivered) -> None:
    if event.how is Delivery.READY:
        # The share sheet opens only during a tap, and a file takes longer than that to make, so it gets its own tap.
        text = _("Next, choose where it goes. Save to Files keeps it with your other files.")
        send = Button(Control(SEND_FILE, _("Save or share"), keys=("enter",)), Look.PRIMARY)
        shell.push(Notice(shell, _("Your file is ready"), text, send))
        return
    if event.how in (Delivery.DOWNLOADED, Delivery.SHARED) and event.name == backup_name(shell.player):
        note_backup(shell)
    shell.tell(_(_DELIVERIES[event.how]).format(name=event.name, reason=event.reason))


class PauseWatcher:
    """Waits until the player has stopped between rounds or on the menu, and then sees to the safety of their saves."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._paused_for = 0.0
        self._has_requested = False

    def update(self, seconds: float, scene: Scene, pressed: bool) -> None:
        before = self._paused_for
        self._paused_for = before + seconds if scene.at_pause and not pressed else 0.0
        if before < PAUSE_SECONDS <= self._paused_for:
            self._use_pause()

    def _use_pause(self) -> None:
        shell, life = self._shell, self._shell.host.storage_life
        progress, day = progress_of(shell.player), shell.player.today().toordinal()
        if life is StorageLife.LASTING or progress < BRIEF_PLAY or shell.player.archive.not_saving:
            return
        if life is not StorageLife.ON_REQUEST and not self._has_requested:
            self._has_requested = True
            shell.host.request_lasting_storage()  # the player sees nothing of it
        reminders = Reminders.read(shell.host)
        if progress < reminders.reminded:  # statistics have been reset
            reminders = reminders._replace(backed_up=0, reminded=0)
            reminders.write(shell.host)
        if reminders.are_due(life, progress, day):
            reminders._replace(reminded=progress, reminded_day=day).write(shell.host)
            is_first_request = life is StorageLife.ON_REQUEST and not reminders.reminded_day
            shell.push(KeepStorageDialog(shell) if is_first_request else BackupDialog(shell))


class KeepStorageDialog(Notice):
    """Says why, before the browser puts its own question."""

    def __init__(self, shell: Shell) -> None:
        text = _(
            "Your progress is saved only in this browser, which may delete it when disk space runs low. "
            "It will keep it for good if you allow that when it asks."
        )
        keep = Button(Control("keep", _("Keep it"), shell.host.request_lasting_storage), Look.PRIMARY)
        super().__init__(shell, _("Keep your progress"), text, Button(Control("later", _("No thanks"))), keep)


class BackupDialog(Notice):
    """Offers a backup in one tap."""

    def __init__(self, shell: Shell) -> None:
        text = risk_to_saves(shell.host) or _(
            "Your progress is saved only in this browser, which may delete it when disk space runs low. "
            "A backup is one file that brings it all back."
        )
        back_up = Button(Control("back-up", _("Back up"), partial(export_everything, shell)), Look.PRIMARY)
        super().__init__(shell, _("Keep your progress"), text, Button(Control("later", _("Not now"))), back_up)
