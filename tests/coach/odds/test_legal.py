import random

from game.coach.odds.legal import hand_limit, moves_but_split
from game.engine.moves import Action
from game.engine.rules import GameKind
from tests.coach.decisions import play_out
from tests.playing import random_game, random_move


def test_imagined_hands_have_the_moves_that_the_engine_allows():
    rng, after_splits = random.Random(3), 0
    for _ in range(400):
        game = random_game(rng, GameKind.SOLITAIRE, insurance=False)
        for decision in play_out(game, lambda _, game=game: random_move(game, rng)):
            values = tuple(card.value for card in decision.cards)
            moves = moves_but_split(game.rules, values, decision.up.value, decision.from_split)
            splits = values == (values[0],) * 2 and decision.hands_in_box < hand_limit(game.rules, values[0])
            assert {*moves, *[Action.SPLIT] * splits} == set(decision.legal)
            after_splits += decision.from_split
    assert after_splits > 500
