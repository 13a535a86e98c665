"""Saves with known cards, made and read by the same code as on the desktop."""

from burncard.profile.player import Player
from burncard.profile.settings import Speed
from tests.support.memory import MemoryStorage


def save(deal=2, moves=(), rules=None, **settings):
    """Both games are on this deal. `moves` are (kind, move) pairs, and `rules` are the casino's."""
    storage = MemoryStorage()
    player = Player(storage, new_deal=lambda: deal)
    player.change(**{"speed": Speed.INSTANT, **settings})
    if rules:
        player.casino.set_rules(rules)
    for kind, move in moves:
        player.seat(kind).play(move)
    return storage.texts


def saved_player(tab):
    storage = MemoryStorage()
    storage.texts.update(tab.saves)
    return Player(storage)
