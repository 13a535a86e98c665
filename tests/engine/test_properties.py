"""What must hold after every move of every game, over seeded random rules and moves."""

import json
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from burncard.engine import events as ev
from burncard.engine.cards import DECK, count_values, total_of
from burncard.engine.errors import IllegalMoveError
from burncard.engine.game import Casino, replay, start
from burncard.engine.moves import BOXES, Action, Bet
from burncard.engine.results import Outcome, worth_of
from burncard.engine.rules import GameKind, Surrender
from burncard.notation.records import read_record
from burncard.presentation.rule_words import why_not
from burncard.profile.codec import from_shorthand, to_shorthand
from tests.support.playing import random_game, random_move, random_play

CASINO, SOLITAIRE = GameKind
EVERY_MOVE = (*Action, Bet(1), Bet(2), Bet(3), Bet(), Bet(201), Bet(3, 3, 3), Bet(-1, 5, 0), Bet(200, 200, 200))


def positions(kind, games):
    """Each game at its opening and after every move."""
    for seed in range(games):
        rng = random.Random(seed)
        game = random_game(rng, kind, others=rng.choice((0, 0, 1, 3, 5, 6)))
        yield game
        while game.legal():
            game.apply(random_move(game, rng))
            yield game


def on_table(game):
    return [card for hand in (*game.round.hands, game.round.dealer) for card in hand.cards] if game.round else []


def state(game):
    lists = {name: list(part) for name, part in vars(game).items() if isinstance(part, list)}
    return lists, game.net, game.finished, game.decision(), on_table(game), getattr(game, "bankroll", None)


def restocks(game, source):
    return sum(isinstance(event, ev.Restocked) and event.stock is source for event in game.events)


@pytest.mark.parametrize("kind", GameKind)
def test_no_card_is_lost_or_duplicated(kind):
    for game in positions(kind, 200):
        if not game.moves:
            decks = game.rules.decks
        decks += restocks(game, ev.Stock.FRESH_DECK)
        away = game.discards if kind is CASINO else [game.burn, *game.returned, *game.score_cards]
        assert Counter(game.stock + away + on_table(game)) == Counter(DECK * decks)


def test_no_chip_is_lost_or_made():
    for game in positions(CASINO, 200):
        played = game.round
        stakes = [*((hand.box, hand.stake) for hand in played.hands), *played.insurance.items()] if played else []
        staked = sum(stake for box, stake in stakes if box in BOXES)
        settled = sum(result.insurance + sum(hand.net for hand in result.hands) for result in game.results)
        assert game.bankroll >= 0
        assert game.bankroll + staked == game.setup.bankroll + settled == game.setup.bankroll + game.net


def test_the_piles_add_up_to_the_net():
    for game in positions(SOLITAIRE, 300):
        assert worth_of(game.marks, game.rules) == game.net


def test_a_solitaire_deal_wins_what_flat_bets_at_the_casino_would():
    for seed in range(400):
        rng = random.Random(seed)
        solitaire = random_game(rng, SOLITAIRE, max_bet=10)
        casino = Casino(solitaire.setup)
        casino.stock = list(solitaire.stock)
        while not solitaire.results:
            move = random_move(solitaire, rng)
            solitaire.apply(move)
            casino.apply(Bet(10, 10, 10) if move is Action.DEAL else move)
        assert casino.results == solitaire.results


@pytest.mark.parametrize("kind", GameKind)
def test_a_record_replays_to_the_same_state(kind):
    for seed in range(100):
        rng = random.Random(seed)
        game = random_play(random_game(rng, kind, others=seed % 7), rng, moves=rng.randrange(80))
        record = read_record(json.loads(json.dumps(game.record.to_json())))
        assert record == game.record == from_shorthand(to_shorthand(record))
        assert state(replay(record)) == state(game)


@pytest.mark.parametrize("kind", GameKind)
def test_an_illegal_move_gives_its_reason_and_changes_nothing(kind):
    for game in positions(kind, 25):
        before = state(game)
        allowed = {Action.BET if isinstance(move, Bet) else move for move in EVERY_MOVE if not game.refusal(move)}
        assert allowed == set(game.legal())
        for move in filter(game.refusal, EVERY_MOVE):
            assert re.fullmatch(r"[A-Z][^{}]*\.", why_not(game, move))
            with pytest.raises(IllegalMoveError):
                game.apply(move)
        assert state(game) == before


@pytest.mark.parametrize("kind", GameKind)
def test_playing_on_a_fork_leaves_the_game_alone(kind):
    for seed in range(60):
        rng = random.Random(seed)
        game = random_play(random_game(rng, kind, decks=1, penetration=0.9), rng, moves=rng.randrange(25))
        before = state(game)
        fork = random_play(game.fork(), rng)
        assert state(game) == before
        for move in fork.moves[len(game.moves) :]:
            game.apply(move)
        assert state(game) == state(fork) == state(replay(game.record))


def test_a_game_without_narration_plays_the_same():
    for seed in range(60):
        rng = random.Random(seed)
        game = random_play(random_game(rng), rng)
        quiet = start(game.record)
        quiet.narrated = False
        for move in game.moves:
            quiet.apply(move)
        assert (quiet.results, quiet.stock) == (game.results, game.stock)


@pytest.mark.parametrize("kind", GameKind)
def test_the_events_name_the_seen_cards_and_no_others(kind):
    """Counting every card that an event names leaves just the stock and the cards that lie face down."""
    for game in positions(kind, 200):
        if not game.moves:
            unnamed = Counter(DECK * game.rules.decks)
        for event in game.events:
            match event:
                case ev.Burned(card) | ev.CardDealt(_, card) | ev.CardRevealed(_, _, card) if card:
                    unnamed[card] -= 1
                case ev.Scored(face=card, newly_seen=True):
                    unnamed[card] -= 1
                case ev.Restocked(known=cards):
                    assert list(cards) == sorted(cards)
                    unnamed.update(cards)
        assert min(unnamed.values()) >= 0
        assert count_values(unnamed.elements()) == game.unseen()
        if played := game.round:
            hidden = played.dealer.cards[1:]
            hidden += [hand.cards[2] for hand in played.hands if hand.doubled and kind is SOLITAIRE]
            assert Counter(hidden + game.stock) <= unnamed


def test_a_hands_running_total_is_its_cards_total():
    for game in positions(CASINO, 60):
        for hand in game.round.hands if game.round else ():
            assert (hand.points, hand.soft) == total_of(hand.cards)


def test_other_players_play_like_boxes_of_ones_own_but_with_their_own_chips():
    for seed in range(300):
        rng = random.Random(seed)
        alone = Casino(replace(random_game(rng, CASINO, min_bet=2, max_bet=9).setup, bankroll=10_000))
        shared = Casino(replace(alone.setup, others=2))
        alone.apply(Bet(2, 2, 7))
        shared.apply(Bet(7))
        while alone.round:
            assert shared.others_turn == (alone.round.hand.box < 3) == (shared.decision() is None)
            assert shared.next_decision() == alone.decision()
            move = random_move(alone, rng)
            alone.apply(move)
            shared.apply(move)
        (all_mine,), (result,) = alone.results, shared.results
        assert [hand[1:] for hand in result.others + result.hands] == [hand[1:] for hand in all_mine.hands]
        assert (result.dealer, {hand.box for hand in result.hands}) == (all_mine.dealer, {1})
        assert {hand.box for hand in result.others} == {-2, -1}
        assert result.insurance in (0, -35, 70)


def rounds(games, **rules):
    for seed in range(games):
        rng = random.Random(seed)
        yield from random_play(random_game(rng, SOLITAIRE, **rules), rng).results


def has_blackjack(cards):
    return len(cards) == 2 and total_of(cards).points == 21


def test_with_original_bets_only_a_dealer_blackjack_takes_one_bet_a_box():
    spared = 0
    for result in rounds(300, original_bets_only=True, surrender=Surrender.LATE):
        for box in BOXES if has_blackjack(result.dealer) else ():
            hands = [hand for hand in result.hands if hand.box == box]
            natural = len(hands) == 1 and has_blackjack(hands[0].cards)
            assert sum(hand.net for hand in hands) == (0 if natural else -100)
            spared += len(hands) > 1 or hands[0].doubled
    assert spared > 20


def test_a_charlie_takes_no_more_cards_and_loses_only_to_a_blackjack():
    charlies = 0
    for result in rounds(400, charlie=5):
        for hand in result.hands:
            assert len(hand.cards) <= 5
            if len(hand.cards) == 5 and total_of(hand.cards).points <= 21:
                assert (hand.outcome is Outcome.WIN) != has_blackjack(result.dealer)
                charlies += 1
    assert charlies > 10
