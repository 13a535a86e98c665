"""Saves with a long past, made far faster than by playing."""

from dataclasses import replace
from functools import cache

from burncard.engine.game import Record
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS
from burncard.profile.profile import PastGame, Profile, shuffle_of
from burncard.profile.savefile import export_text, line_of
from tests.profile.playing import DAY, SOLITAIRE, open_player
from tests.support.players import import_into


@cache
def long_export(games, deals=None):
    """Solitaire deals 0, 1, 2 and so on, each left after its first cards. `deals` of them count as played."""
    first = Record(SOLITAIRE, PRESETS["european"], 0, moves=(Action.DEAL,))
    line = line_of(PastGame(first, DAY, 0, 0, abandoned=True))
    lines = [line.replace('"deal":0,', f'"deal":{deal},') for deal in range(games)]
    played = tuple(shuffle_of(replace(first, deal=deal)) for deal in range(games if deals is None else deals))
    profile = replace(Profile.fresh(2, 10**8), played=played)
    return export_text(profile, lines).encode()


def with_history(storage, games, deals=None):
    player = open_player(storage, first_deal=10**8 + 1)
    import_into(player, long_export(games, deals))
    return player
