"""The text of a save: its format number, the migrations from older formats, and reading and writing a profile."""

from dataclasses import MISSING, fields, replace

from burncard.engine.errors import BadInputError
from burncard.engine.game import Game
from burncard.engine.record import Record
from burncard.engine.replay import replay
from burncard.engine.rules import GameKind
from burncard.notation.files import parse_json
from burncard.profile.codec import decode, encode, located, to_text
from burncard.profile.migrations import FORMAT, FORMAT_KEY
from burncard.profile.profile import HISTORY_LENGTH, PastGame, Profile


def parse_stored(text: str) -> object:
    try:
        return parse_json(text.encode("utf-8", "surrogateescape"))  # a file's own bytes, whatever its encoding
    except UnicodeError:
        raise BadInputError("the save is not text") from None


def read_profile(document: dict[str, object]) -> Profile:
    """Every record in it is replayed, so a profile that reads can be played."""
    profile = decode(Profile, document)
    for kind in GameKind:
        if _replayed(profile.seat(kind).record, kind).setup.game is not kind:
            raise BadInputError(f"{kind}.record must be a {kind} game")
    for place, left in enumerate(profile.ungraded):
        _replayed(left.record, f"ungraded[{place}]")
    return replace(profile, unfiled=_verified(profile.unfiled, "unfiled"))


def read_past_games(data: object) -> tuple[PastGame, ...]:
    return _verified(decode(tuple[PastGame, ...], data, "history"), "history")


def _verified(games: tuple[PastGame, ...], where: str) -> tuple[PastGame, ...]:
    if len(games) > HISTORY_LENGTH:
        raise BadInputError(f"{where} has more than the limit of {HISTORY_LENGTH} games")
    return tuple(
        replace(
            PastGame.of(_replayed(game.record, f"{where}[{place}]"), game.day, game.marks, game.daily), old=game.old
        )
        for place, game in enumerate(games)
    )


def _replayed(record: Record, where: str) -> Game:
    with located(f"{where}.record"):
        return replay(record)


class ProfileWriter:
    """A move changes little, so each part's encoding is kept for as long as the part is the same object."""

    def __init__(self) -> None:
        self._parts: dict[str, object] = {}
        self._document: dict[str, object] = {FORMAT_KEY: FORMAT}

    def text(self, profile: Profile, **extra: object) -> str:
        for field in fields(profile):
            if (part := getattr(profile, field.name)) is not self._parts.get(field.name, MISSING):
                self._parts[field.name], self._document[field.name] = part, encode(part)
        return to_text(self._document | extra) + "\n"
