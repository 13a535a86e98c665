"""For browsers that delete saves by themselves: the truth, and the way out."""

from burncard.host.base import Host, StorageLife, WebHost
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Notice

_RISKS = {
    StorageLife.WEEK: (
        "This browser deletes the game’s saves after seven days without a visit. To keep them, play from your Home "
        "Screen: Share, then Add to Home Screen (on a Mac, Add to Dock). Progress made here moves there by Export."
    ),
    StorageLife.SESSION: (
        "Inside another site’s page, this browser forgets the game’s saves when it closes. To keep your progress, "
        "Export it before you leave and import it next time."
    ),
}


def risk_to_saves(host: Host) -> str | None:
    return _RISKS.get(host.storage_life) if isinstance(host, WebHost) else None


def warn_of_risk(shell: Shell) -> None:
    shell.push(Notice(shell, "Keep your progress", f"{risk_to_saves(shell.host)} Export is in Options, Saved data."))
