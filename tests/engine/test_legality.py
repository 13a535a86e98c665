import random

from burncard.engine.moves import Action, moves_on, table_moves
from burncard.engine.rules import GameKind, Surrender
from tests.support.decisions import play_out
from tests.support.playing import random_game, random_move, random_rules


def test_imagined_hands_have_the_moves_that_the_engine_allows():
    rng, after_splits = random.Random(3), 0
    for _ in range(400):
        game = random_game(rng, GameKind.SOLITAIRE, insurance=False)
        for decision in play_out(game, lambda _, game=game: random_move(game, rng)):
            values = tuple(card.value for card in decision.cards)
            assert (
                moves_on(game.rules, values, decision.up.value, decision.from_split, decision.hands_in_box)
                == decision.legal
            )
            after_splits += decision.from_split
    assert after_splits > 500


def test_a_table_has_a_button_for_each_move_that_its_rules_have():
    rng = random.Random(1)
    for rules in (random_rules(rng) for _ in range(200)):
        wanted = [Action.HIT, Action.STAND, Action.DOUBLE]
        wanted += [Action.SPLIT] if rules.max_split_hands > 1 else []
        wanted += [Action.SURRENDER] if rules.surrender is not Surrender.NONE else []
        assert list(table_moves(rules)) == wanted
