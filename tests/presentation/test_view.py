import random

import pytest

from burncard.engine import events as ev
from burncard.engine.cards import DECK
from burncard.engine.game import Record, start
from burncard.engine.moves import Bet
from burncard.engine.rules import PRESETS, GameKind
from burncard.notation.records import read_record
from burncard.presentation.betting import BetSlip
from burncard.presentation.director import Director
from burncard.presentation.speech import Narrator
from burncard.presentation.view import TableView
from tests.support.playing import random_move, random_rules


def opened(record):
    game, director = start(record), Director(TableView(record))
    director.enqueue(game.events)
    director.skip()
    return game, director


@pytest.mark.parametrize("kind", GameKind)
@pytest.mark.slow
def test_a_caught_up_view_agrees_with_the_engine(kind):
    rng = random.Random(3)
    for deal in range(150):
        game, director = opened(Record(kind, random_rules(rng), deal))
        view = director.view
        director.landed = Narrator(view).landed  # every step must have words, or none, without failing
        while game.legal() and len(game.moves) < 150:
            director.enqueue(game.apply(random_move(game, rng)))
            director.score()
            director.skip()
            assert (view.unseen_cards, view.red_sevens) == (game.unseen(), game.unseen().red_sevens)
            assert view.in_round == bool(game.round)
            if kind is GameKind.CASINO:
                assert (view.bankroll, view.stock) == (game.bankroll, len(game.stock))
            else:
                assert (view.score, view.above_burn) == (game.net, game.above_burn)
                assert view.stock == len(game.stock) + len(game.returned)
            if game.round:
                hidden = {(hand, place) for hand, place in game.round.face_down}
                assert view.active == game.round.turn
                for index in range(-1, len(view.hands)):
                    cards = game.round.hand_at(index).cards
                    shown = [None if (index, place) in hidden else card for place, card in enumerate(cards)]
                    assert [each.card for each in view.hand_at(index).cards] == shown


def test_totals_results_and_chips_change_only_when_the_card_lands():
    record = read_record({"game": "casino", "cards": "TS 9H 6S 8D 5C"})
    game, director = opened(record)
    director.enqueue(game.apply(Bet(10, 0, 0)))
    director.skip()
    director.enqueue(game.apply(game.legal()[0]))
    view, seen = director.view, []
    while director.busy:
        director.update(0.02)
        hand = view.hands[0]
        state = len(hand.cards), hand.total.points, view.dealer.total.points, hand.outcome, view.bankroll
        if state not in seen:
            seen.append(state)
    assert seen == [
        (3, 16, 9, None, 9900),
        (3, 21, 9, None, 9900),
        (3, 21, 17, None, 9900),
        (3, 21, 17, "win", 9900),
        (3, 21, 17, "win", 10100),
    ]


def test_a_solitaire_deal_waits_to_be_read_before_it_is_scored():
    moves = ["deal", "stand", "stand"]
    director = Director.joining(read_record({"game": "solitaire", "cards": "2 A T T 9 K Q 9 T", "moves": moves}))
    assert (director.view.score, len(director.view.hands), director.busy) == (0, 3, False)
    director.score()
    director.skip()
    assert (director.view.score, director.view.hands) == (250, [])


def test_a_face_down_double_is_not_spoken_or_counted():
    record = {"game": "solitaire", "cards": "2S 6S 5S 7S 8S 5H 5D 4S QH", "moves": ["deal", "double"]}
    view = Director.joining(read_record(record)).view
    assert "queen" not in Narrator(view).state()
    assert "6 of spades and 5 of hearts and a card face down" in Narrator(view).state()
    assert view.unseen[9] == 16


def test_hidden_totals_are_not_spoken():
    view = Director.joining(read_record({"game": "casino", "cards": "TS 9H 6S 8D", "moves": ["bet 5 0 0"]})).view
    assert "16" in Narrator(view).prompt()
    assert "16" not in Narrator(view, show_totals=False).prompt() + Narrator(view, show_totals=False).state()


def test_the_restocked_shoe_is_counted_afresh():
    view = TableView(Record(GameKind.CASINO, random_rules(random.Random(1))))
    view.unseen = [0] * 10
    view.begin(ev.Restocked(ev.Stock.FRESH_DECK, 52, DECK))
    view.land()
    assert (view.unseen, view.stock) == ([4] * 9 + [16], 52)


def test_a_bet_slip_adds_takes_back_and_repeats_within_the_bankroll():
    slip = BetSlip(PRESETS["classic"])
    slip.lay(slip.fitted(Bet(0, 31, 0), bankroll=10_000))
    slip.take_back()
    assert slip.bet == Bet(0, 30, 0)
    slip.choose(3)
    slip.add(100)
    slip.add(100)
    assert "1 to 200" in slip.refusal_of(1, 10_000)
    slip.choose(1)
    assert "only 230" in slip.refusal_of(1, 2300)
    slip.take_back()
    assert (slip.bet, slip.box) == (Bet(0, 30, 100), 3)
    slip.lay(slip.fitted(Bet(20, 20, 20), bankroll=255))
    assert slip.bet == Bet(20, 5, 0)
