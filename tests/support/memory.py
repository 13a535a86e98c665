"""Storage that lasts only as long as the program."""

from burncard.profile.storage import Cause, StorageError


class MemoryStorage:
    """Set `blocked`, or a `quota` of characters, to have it fail as a browser's storage does."""

    def __init__(self, quota: int | None = None) -> None:
        self.texts: dict[str, str] = {}
        self.quota = quota
        self.blocked = False

    def read(self, key: str) -> str | None:
        self._check_open()
        return self.texts.get(key)

    def write(self, key: str, text: str) -> None:
        self._check_open()
        if self.quota is not None and sum(map(len, (self.texts | {key: text}).values())) > self.quota:
            raise StorageError(Cause.FULL)
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self._check_open()
        self.texts.pop(key, None)

    def list_keys(self) -> list[str]:
        self._check_open()
        return [key for key in self.texts if "/" not in key]

    def _check_open(self) -> None:
        if self.blocked:
            raise StorageError(Cause.BLOCKED)
