"""The text of a profile, a page and an export: writing each, and checking it as it is read."""

import zlib
from collections.abc import Sequence
from dataclasses import MISSING, fields, replace

from burncard.engine.errors import BadInputError
from burncard.engine.game import Game, Record, replay
from burncard.engine.rules import GameKind
from burncard.locale import _
from burncard.notation.files import MAX_FILE_BYTES, MAX_SAVE_BYTES, SAVE_KEY, parse_json, text_of
from burncard.notation.values import read_object
from burncard.profile.codec import decode, encode, located, to_text
from burncard.profile.migrations import FORMAT, Entries, migrated
from burncard.profile.profile import PastGame, Profile
from burncard.profile.storage import Cause, StorageError, checksum_holds, with_checksum

FIRST_WITH_CHECKSUM = 3  # format
_OPENING = f'{{"{SAVE_KEY}":{FORMAT}'


def parse_stored(text: str) -> Entries:
    """A stored text's JSON, not yet migrated. Damage raises BadInputError, and a later release's save StorageError."""
    intact = checksum_holds(text := _as_written(text))
    save = read_object(parse_json(text, MAX_SAVE_BYTES), "a save")
    version = decode(int, save.get(SAVE_KEY), SAVE_KEY)
    if intact is False or (not intact and FIRST_WITH_CHECKSUM <= version <= FORMAT):
        raise _damaged()
    if version > FORMAT:
        raise StorageError(Cause.NEWER_SAVE)
    return save


def parse_imported(content: bytes) -> tuple[object, list[str], bool | None]:
    """A file's JSON, the lines of any history that was cut out of it unparsed, and whether its checksum holds."""
    opening = content[:4000].replace(b"\0", b"").lower()  # UTF-16 and UTF-32 pad each letter with zero bytes
    text = text_of(content, MAX_SAVE_BYTES if SAVE_KEY.encode() in opening else MAX_FILE_BYTES)
    if parts := _split_page(text):
        return parse_json(parts[0], MAX_SAVE_BYTES), parts[1], True
    return parse_json(text, MAX_SAVE_BYTES), [], checksum_holds(text)


def _as_written(text: str) -> str:
    """Storage reads every file as UTF-8, but an editor may have saved it in another encoding."""
    try:
        return text_of(text.encode("utf-8", "surrogateescape"), MAX_SAVE_BYTES)
    except UnicodeError:
        raise _damaged() from None


def _damaged() -> BadInputError:
    return BadInputError(_("The file is damaged."))


def read_old_history(text: str) -> list[object]:
    """Formats 1 and 2 kept their last games in one text, with a CRC-32 of the games' JSON under "check"."""
    save = read_object(parse_json(_as_written(text)), "a save")
    games, version = save.get("history"), save.get(SAVE_KEY)
    if not isinstance(games, list) or version not in (1, 2):
        raise _damaged()
    checked = ",\n".join(map(to_text, games)) if version == 1 else to_text(games)
    if save.get("check") != zlib.crc32(checked.encode()):
        raise _damaged()
    return list(migrated(save, up_to=2)["history"])


def read_profile(save: Entries, trusted: bool) -> Profile:
    """A profile that reads can be played. Past games are replayed too, unless a checksum vouches for them."""
    profile = decode(Profile, save)
    for kind in GameKind:
        if _replayed(profile.seat(kind).record, kind).setup.game is not kind:
            raise BadInputError(_("{kind}.record must be a {kind} game").format(kind=kind))
    if trusted:
        return profile
    for place, left in enumerate(profile.ungraded):
        _replayed(left.record, f"ungraded[{place}]")
    for place, game in enumerate(profile.unstarred):
        _replayed(game.record, f"unstarred[{place}]")
    for place, attempt in enumerate(profile.puzzles.tries):
        _replayed(attempt.record, f"puzzles.tries[{place}]")
    if left_open := profile.puzzles.left_open:
        _replayed(left_open.record, "puzzles.left_open")
    games = (verified(game, f"unfiled[{place}]") for place, game in enumerate(profile.unfiled))
    return replace(profile, unfiled=tuple(games))


def verified(game: PastGame, where: str) -> PastGame:
    """The game with the result that replaying it gives."""
    found = PastGame.of(_replayed(game.record, where), game.day)
    return replace(game, net=found.net, rounds=found.rounds, abandoned=found.abandoned)


def _replayed(record: Record, where: str) -> Game:
    with located(f"{where}.record"):
        return replay(record)


def line_of(item: object) -> str:
    """Deals played are whole numbers, and an import may hold so many that the encoder would slow it."""
    return str(item) if type(item) is int else to_text(encode(item))


def page_text(name: str, lines: Sequence[str], opening: str = _OPENING) -> str:
    """A JSON object that ends in a list with one item on each line, so that the items can be moved without parsing."""
    items = ",\n".join(lines)
    return with_checksum(f'{opening},"{name}":[\n{items}\n]}}')


def export_text(profile: Profile, history: Sequence[str]) -> str:
    entries = {SAVE_KEY: FORMAT} | encode(profile)
    del entries["shelf"]
    return page_text("history", history, to_text(entries).removesuffix("}"))


def _split_page(text: str) -> tuple[str, list[str]] | None:
    """The object with its list emptied, and the list's lines. None unless it is just as this release writes it."""
    first, *lines = text.rstrip().splitlines() or [""]
    if not (lines and f",{_OPENING[1:]}," in first[:64] and checksum_holds(text)):
        return None
    return first + lines[-1], [line.removesuffix(",") for line in lines[:-1] if line]


def page_lines(name: str, text: str) -> list[str]:
    if parts := _split_page(text):
        return parts[1]
    items = migrated(parse_stored(text)).get(name)  # an earlier release's page, unless this finds damage
    if not isinstance(items, list):
        raise _damaged()
    return list(map(to_text, items))


class ProfileWriter:
    """A move changes little, so each part's text is kept for as long as the part is the same object."""

    def __init__(self) -> None:
        self._parts: dict[str, object] = {}
        self._texts: dict[str, str] = {}

    def text(self, profile: Profile, **extra: object) -> str:
        parts = {field.name: getattr(profile, field.name) for field in fields(profile)} | extra
        for name, part in parts.items():
            if part is not self._parts.get(name, MISSING):
                self._parts[name], self._texts[name] = part, f'"{name}":{line_of(part)}'
        return with_checksum(",".join([_OPENING, *(self._texts[name] for name in parts)]) + "}")
