"""The profile in use, kept level with other windows and saved at every change."""

from collections.abc import Callable

from burncard.profile.profile import PastGame, Profile
from burncard.profile.storage import Storage
from burncard.profile.vault import Vault


class Keeper:
    """A feature keeps a frozen value in a field of `Profile`, reads it from `profile` and changes it with `update`.

    Trouble with storage never raises: it becomes a notice, and play goes on.
    """

    def __init__(self, storage: Storage, fresh: Profile) -> None:
        self.vault = Vault(storage)
        self.profile = self.vault.newer_than(fresh) or fresh
        self._reloaded = False

    def update(self, change: Callable[[Profile], Profile]) -> None:
        """Make a change on top of whatever another window has saved. One that changes nothing writes nothing."""
        changed = change(self.latest())
        if changed != self.profile:
            self.profile = self.vault.save(changed)
            if self.vault.problem:
                self.latest()

    def amend(self, profile: Profile) -> None:
        """Use this now, and save it with the next change. Only for what can be worked out again if it is lost."""
        self.profile = profile

    def latest(self) -> Profile:
        """The profile, after loading another window's save if there is one."""
        if theirs := self.vault.newer_than(self.profile):
            self.profile, self._reloaded = theirs, True
        return self.profile

    def refresh(self) -> bool:
        """True if another window's save has been loaded since the last call. A save that failed is tried again."""
        self.latest()
        if self.vault.behind:
            self.profile = self.vault.save(self.profile)
        reloaded, self._reloaded = self._reloaded, False
        return reloaded

    def history(self) -> list[PastGame]:
        """Oldest first."""
        return self.vault.history(self.profile)
