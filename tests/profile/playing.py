"""Players and ways of playing, for the tests of saving."""

import itertools
import json
import random
from datetime import date

from burncard.engine.money import TENTHS
from burncard.engine.moves import Action, Bet
from burncard.engine.rules import GameKind
from burncard.profile.player import Player
from tests.support.players import export_of

CASINO, SOLITAIRE = GameKind.CASINO, GameKind.SOLITAIRE
DAY = date(2026, 12, 25)


def open_player(storage, day=DAY, first_deal=1):
    return Player(storage, today=lambda: day, new_deal=itertools.count(first_deal).__next__)


def state(player):
    """All that is saved, for comparing."""
    return json.loads(export_of(player)) | {"checksum": None}


def holds(new, old):
    """Later releases may add keys, and must keep these."""
    if isinstance(old, dict):
        if "tallies" in new:  # each drill's tally was once a key of its own
            keys = {"indices": "index_cards"}
            new = new | {
                keys.get(each["drill"], each["drill"].replace("-", "_")): each["tally"] for each in new["tallies"]
            }
        if "attendance" in new:  # the streak is now kept as its days, which test_streak.py checks
            new = new | {"daily": old.get("daily")}
        if "method" in new:  # the settings' spread and unit went to the plans, which test_format_2.py checks
            new = old | new | {"count_system": new["method"]["system"], "indices": new["method"]["known"]}
        if "plans" in new:
            new = old | new
        if "answers" in new:
            new = new | {"moves": new["answers"]}
        return all(
            holds(new[key], value) for key, value in old.items() if key not in ("burncard_save", "unfiled_is_all")
        )
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def step(player, kind, generator=None):
    """Make one saved change: a move, or what must come before one. Without a generator, bet 10 and stand."""
    game = player.seat(kind).game
    if kind is SOLITAIRE and game.finished:
        player.solitaire.start()
    elif kind is CASINO and player.casino.broke:
        player.casino.refill()
    elif kind is CASINO and player.casino.shoe_due:
        player.casino.next_shoe()
    elif game.legal() == (Action.BET,):
        most = min(200, game.bankroll // TENTHS)
        player.seat(kind).play(Bet(0, generator.randint(1, most) if generator else min(10, most), 0))
    else:
        legal = game.legal()
        quiet = next(action for action in (Action.STAND, Action.DECLINE, Action.DEAL) if action in legal)
        player.seat(kind).play(generator.choice(legal) if generator else quiet)


def finish_round(player, kind):
    settled = len(player.seat(kind).game.results)
    while len(player.seat(kind).game.results) == settled:
        step(player, kind)


def finish_game(player, kind, generator=None):
    while not player.seat(kind).game.finished:
        step(player, kind, generator)
    return player.seat(kind).game


def play_games(player, kind, number, seed=0):
    generator = random.Random(seed)
    for _ in range(number):
        step(player, kind, generator)
        finish_game_or_chips(player, kind, generator)


def finish_game_or_chips(player, kind, generator):
    while player.seat(kind).game.legal():
        step(player, kind, generator)
