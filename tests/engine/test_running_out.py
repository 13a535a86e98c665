"""The ends of a shoe and of the solitaire's deck. Some tests thin the stock, to reach at once what is rare."""

import pytest

from burncard.engine import events as ev
from burncard.engine.cards import DECK
from burncard.engine.game import start
from burncard.engine.moves import Action, Bet, Refusal
from burncard.engine.results import Pile, PileMark, Pose, worth_of
from burncard.notation.records import read_record

# Three pairs are split and all six hands win with two cards, so only one spare card is left for three sideways B cards.
SIX_WINNERS = "2S 8S 9S 8H 7S 8D 9H 8C TS TH TD TC JS JH JD"
SIX_WINNING_MOVES = "deal" + " split stand stand" * 3


def opened(game, **record):
    return start(read_record({"game": game, **record}))


def play(game, moves):
    return [event for move in moves.split() for event in game.apply(Action(move))]


def play_round(game, opening):
    """Standing on everything."""
    events = list(game.apply(opening))
    while game.round:
        events += game.apply(Action.DECLINE if game.round.insuring else Action.STAND)
    return events


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def cards_of(result):
    return [*result.dealer, *(card for hand in result.hands for card in hand.cards)]


@pytest.mark.parametrize(("decks", "penetration", "cut"), [(1, 0, 1), (1, 0.6, 32), (5, 0.35, 91), (6, 0.75, 234)])
def test_the_shoe_is_finished_after_the_round_that_reaches_the_cut(decks, penetration, cut):
    for deal in range(20):
        game = opened("casino", deal=deal, rules={"decks": decks, "penetration": penetration})
        while not game.finished:
            assert len(game.discards) < cut
            events = play_round(game, Bet(1, 0, 0))
        assert len(game.discards) >= cut
        assert isinstance(events[-1], ev.Finished)
        assert (game.legal(), game.refusal(Bet(1, 0, 0))) == ((), Refusal.SHOE_FINISHED)


def test_an_empty_shoe_goes_on_with_its_discards_and_is_then_finished():
    game = opened("casino", deal=1, rules={"penetration": 0.9})
    while len(game.stock) > 7:
        play_round(game, Bet(1, 0, 0))
    discards = sorted(game.discards)
    (restocked,) = of_kind(play_round(game, Bet(1, 1, 1)), ev.Restocked)
    assert restocked == (ev.Stock.DISCARDS, len(discards), tuple(discards))
    assert game.finished
    assert sorted(game.stock + game.discards) == sorted(DECK)


def test_with_no_discards_a_fresh_deck_is_shuffled():
    game = opened("casino", rules={"penetration": 0})
    del game.stock[3:]
    (restocked,) = of_kind(play_round(game, Bet(1, 1, 1)), ev.Restocked)
    assert restocked == (ev.Stock.FRESH_DECK, 52, tuple(sorted(DECK)))
    assert len(game.stock + game.discards) == 55


def test_the_last_deal_is_the_one_that_deals_the_card_above_the_burn():
    game = opened("solitaire", deal=9)
    events = []
    while not game.finished:
        assert not of_kind(events, ev.LastDealMarked)
        events += play_round(game, Action.DEAL)
    (marked,) = (place for place, event in enumerate(events) if isinstance(event, ev.LastDealMarked))
    assert len(of_kind(events[:marked], ev.CardDealt)) == 52 - 1 - 12
    assert isinstance(events[marked - 1], ev.CardDealt)
    assert game.burn not in [card for result in game.results for card in cards_of(result)]


def test_spare_cards_come_up_again_in_order():
    game = opened("solitaire", cards="2C TS TH 9S 9H 7S KH 8S TD")
    play(game, "deal stand stand stand")  # 17 loses, 20 wins, 17 loses
    assert [str(card) for card in game.returned] == ["TS", "7S", "9S", "8S", "TD"]
    del game.stock[2:]
    game.above_burn = 1
    dealt = of_kind(game.apply(Action.DEAL), ev.CardDealt)
    assert [str(event.card) for event in dealt[2:]] == ["TS", "7S", "9S", "8S", "TD"]


def test_an_empty_deck_goes_on_with_the_score_cards_and_the_tallies_stand():
    game = opened("solitaire", cards=SIX_WINNERS)
    play(game, SIX_WINNING_MOVES)
    marks, score_cards = list(game.marks), list(game.score_cards)
    game.stock, game.above_burn = game.stock[-1:], 1
    (restocked,) = of_kind(play_round(game, Action.DEAL), ev.Restocked)
    assert (restocked.stock, restocked.size) == (ev.Stock.SCORE_CARDS, len(score_cards))
    assert len(restocked.known) == len(score_cards) - 2  # two came unseen from the bottom of the deck
    assert game.marks[: len(marks)] == marks
    assert worth_of(game.marks, game.rules) == game.net


def test_with_no_score_cards_a_fresh_deck_is_shuffled():
    game = opened("solitaire")
    game.stock, game.above_burn = game.stock[-2:], 1
    (restocked,) = of_kind(play_round(game, Action.DEAL), ev.Restocked)
    assert (restocked.stock, restocked.size, game.finished) == (ev.Stock.FRESH_DECK, 52, True)


def test_score_cards_come_unseen_from_the_bottom_when_the_spare_cards_run_out():
    game = opened("solitaire", cards=SIX_WINNERS)
    bottom = game.stock[:2]
    scored = of_kind(play(game, SIX_WINNING_MOVES), ev.Scored)
    assert [(event.from_deck, event.face) for event in scored[-3:]] == [(False, None), (True, None), (True, None)]
    assert game.score_cards[-2:] == bottom
    assert sum(game.unseen()) == len(game.stock) + 2


def test_returned_cards_are_the_bottom_of_the_deck():
    game = opened("solitaire", cards=SIX_WINNERS)
    game.returned = [game.stock.pop(0) for _ in range(3)]
    first, second, third = game.returned
    play(game, SIX_WINNING_MOVES)
    assert (game.returned, game.score_cards[-2:]) == ([first], [third, second])


def test_cards_above_the_burn_are_never_taken_so_only_the_tally_changes():
    game = opened("solitaire", cards=SIX_WINNERS)
    del game.stock[:11]
    scored = of_kind(play(game, SIX_WINNING_MOVES), ev.Scored)
    assert [(event.origin, event.from_deck) for event in scored[-2:]] == [(None, True), (None, False)]
    assert len(game.stock) == game.above_burn
    assert game.marks.count(PileMark(Pile.B, Pose.SIDEWAYS)) == 3
    assert worth_of(game.marks, game.rules) == game.net == 600
