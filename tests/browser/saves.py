"""Saves with known cards, made and read by the same code as on the desktop."""

from game.engine.rules import GameKind
from game.profile.memory import MemoryStorage
from game.profile.player import Player
from game.profile.settings import Speed


def save(deal=2, moves=(), rules=None, **settings):
    """Both games are on this deal. `moves` are (kind, move) pairs, and `rules` are the casino's."""
    storage = MemoryStorage()
    player = Player(storage, new_deal=lambda: deal)
    player.change(**{"speed": Speed.INSTANT, **settings})
    if rules:
        player.set_rules(GameKind.CASINO, rules)
    for kind, move in moves:
        player.play(kind, move)
    return storage.texts


def saved_player(tab):
    storage = MemoryStorage()
    storage.texts.update(tab.saves)
    return Player(storage)
