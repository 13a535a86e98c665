"""Moving between devices: everything as one file, and what a file offered for import holds."""

import json
from dataclasses import dataclass, replace
from datetime import date

from burncard.engine.errors import BadInputError
from burncard.engine.record import Record
from burncard.engine.replay import replay
from burncard.notation.files import FileKind, parse_json, refuse_other_files
from burncard.notation.records import read_record
from burncard.notation.values import nearest, shown
from burncard.presentation import saves
from burncard.profile.codec import MAX_ITEMS, encode
from burncard.profile.migrations import migrated
from burncard.profile.profile import HISTORY_LENGTH, PastGame, Profile
from burncard.profile.savefile import ProfileWriter, read_past_games, read_profile


@dataclass(frozen=True, slots=True)
class Import:
    """A file that has been read and checked, and not yet applied."""

    content: Profile | PastGame
    summary: str  # what it holds and what importing it will do, in words
    holds: str = ""  # the first of those alone, for a whole save

    @property
    def replaces(self) -> bool:
        """It is a whole save, which takes the place of the player's, and not one game for the history."""
        return isinstance(self.content, Profile)


def export_text(profile: Profile, history: list[PastGame] | None) -> str:
    """`history` is oldest first. A file without one leaves the history alone when it is imported."""
    if history is None:
        return ProfileWriter().text(profile)
    return ProfileWriter().text(replace(profile, unfiled=(), unfiled_is_all=False), history=encode(tuple(history)))


def record_text(record: Record) -> str:
    """One game as a file that `burncard replay`, `review` and `import` read."""
    return json.dumps(record.to_json(), indent=2) + "\n"


def read_import(content: bytes | str, today: date) -> Import:
    data = parse_json(content)
    kind = refuse_other_files(data, FileKind.SAVE)
    if kind is FileKind.SAVE:
        return _whole_save(migrated(data))
    if kind is None:
        raise BadInputError("This is neither a Burn Card save nor the record of a game.")
    game = replay(read_record(data))
    return Import(PastGame.of(game, today), saves.record_holds(game))


def _whole_save(document: dict[str, object]) -> Import:
    profile = read_profile(document)
    if "history" in document:  # the profile's own file has none, and then the stored history stays
        games = (*read_past_games(document["history"]), *profile.unfiled)
        profile = replace(profile, unfiled=games[-HISTORY_LENGTH:], unfiled_is_all=True)
    elif slip := nearest("history", list(document)[:MAX_ITEMS], cutoff=0.75):
        raise BadInputError(f'unknown key {shown(slip)}: did you mean "history"?')
    shoe = replay(profile.casino.record)
    rounds, solitaires = profile.casino_statistics.rounds, profile.solitaire_statistics.games
    stars = sum(each.stars for each in profile.tour.earned)
    holds = saves.save_holds(shoe.setup.bankroll + shoe.net, rounds, solitaires, stars)
    return Import(profile, f"{holds} {saves.REPLACES}", holds)
