"""Progress that an import or another window took the place of, kept as exports that can be imported again."""

from itertools import accumulate

from burncard.profile.storage import Storage

MAX_COPIES = 5
MAX_CHARACTERS = 200_000  # for them all, in a browser; the newest is kept whatever its size

_KEYS = [f"replaced-{number}" for number in range(1, MAX_COPIES + 1)]


def stored_copies(storage: Storage) -> list[str]:
    """Newest first."""
    return list(dict.fromkeys(text for key in _KEYS if (text := storage.read(key))))


def copies_with(storage: Storage, text: str) -> list[str]:
    """Those that there is room for once this one is kept."""
    copies = list(dict.fromkeys([text, *stored_copies(storage)]))[:MAX_COPIES]
    room = getattr(storage, "room_for_copies", MAX_CHARACTERS)
    return copies[: max(1, sum(size <= room for size in accumulate(map(len, copies))))]


def keep_copy(storage: Storage, text: str) -> None:
    copies = copies_with(storage, text)
    for place in reversed(range(len(copies))):  # oldest first, so each is in its new place before its old one is taken
        storage.write(_KEYS[place], copies[place])
    for key in _KEYS[len(copies) :]:
        storage.remove(key)
