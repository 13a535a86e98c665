"""Games and challenges for the tests and the gallery."""

from burncard.engine.game import Record, start
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS, GameKind
from burncard.notation.challenges import Challenge, SignedGame, Subject


def played(deal=2, hit_below=17, rules=PRESETS["european"]):
    """A whole solitaire by a player who hits every total below this one, and splits every pair."""
    game = start(Record(GameKind.SOLITAIRE, rules, deal))
    while not game.finished:
        wanted = [Action.DEAL, Action.DECLINE, Action.SPLIT]
        if game.round and game.round.hand.points < hit_below:
            wanted.append(Action.HIT)
        game.apply(next((move for move in wanted if move in game.legal()), Action.STAND))
    return game.record


def challenge(name="Ann", deal=2, hit_below=17, answered_by=None, answer_hits_below=12):
    record = played(deal, hit_below)
    answer = answered_by and SignedGame.of(answered_by, played(deal, answer_hits_below))
    return Challenge(Subject.of(record), SignedGame.of(name, record), answer)
