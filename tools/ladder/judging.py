"""Which ideas a puzzle turns on, and how hard it is.

A puzzle has one best line, so it needs every move of it. Each move that the greedy player would not make is set
against what greedy play makes of the rest of that round, to see why it is needed.
"""

from math import log2
from typing import NamedTuple

from burncard.engine.cards import Card, total_of
from burncard.engine.game import Solitaire
from burncard.engine.moves import Action, Move
from burncard.engine.results import HandResult, Outcome, RoundResult
from burncard.solver.ladder import Idea
from burncard.solver.puzzle import Puzzle, greedy_move, surprises


class Surprise(NamedTuple):
    """A move of the best line that the greedy player would not make."""

    game: Solitaire  # before the move
    move: Move
    best: RoundResult  # how its round ends
    greedy: RoundResult  # how it would end with greedy play from here

    @property
    def card(self) -> Card:
        return self.game.stock[-1]

    def own(self, result: RoundResult) -> list[HandResult]:
        """What became of the hand in play: two hands, if it was split."""
        assert self.game.round
        cards = self.game.round.hand.cards
        return [hand for hand in result.hands if hand.cards[0] in cards]

    def own_net(self, result: RoundResult) -> int:
        return sum(hand.net for hand in self.own(result))

    @property
    def others_gain(self) -> int:
        return self.best.net - self.own_net(self.best) - (self.greedy.net - self.own_net(self.greedy))


def ideas_of(puzzle: Puzzle) -> list[Idea | None]:
    """The idea behind each surprising move, or None for one that no chapter explains."""
    results, ideas = puzzle.after(puzzle.line).results, []
    for place in surprises(puzzle):
        game = puzzle.after(puzzle.line[:place])
        greedy = game.fork()
        while greedy.round:
            greedy.apply(greedy_move(greedy))
        surprise = Surprise(game, puzzle.line[place], results[len(game.results)], greedy.results[-1])
        gains_now = surprise.best.net > surprise.greedy.net
        more_to_come = len(greedy.results) < len(results)
        ideas.append(_within_a_round(surprise) if gains_now else _across_rounds(surprise) if more_to_come else None)
    return ideas


def _across_rounds(surprise: Surprise) -> Idea | None:
    return Idea.STEER if surprise.best.net == surprise.greedy.net else Idea.GIVE_UP_A_ROUND


def _within_a_round(surprise: Surprise) -> Idea | None:
    wins = all(hand.outcome is Outcome.WIN for hand in surprise.own(surprise.best))
    if surprise.move is Action.DOUBLE:
        return Idea.DOUBLE if wins else None
    if surprise.move is Action.SPLIT:
        uses_up = (
            surprise.own_net(surprise.best) <= max(0, surprise.own_net(surprise.greedy)) and surprise.others_gain > 0
        )
        return Idea.SPLIT_TO_WIN if wins else Idea.SPLIT_TO_USE_UP if uses_up else None
    if greedy_move(surprise.game) is Action.DOUBLE:
        return None
    return _of_a_stand(surprise) if surprise.move is Action.STAND else _of_a_hit(surprise)


def _of_a_stand(surprise: Surprise) -> Idea | None:
    best, card = surprise.best, surprise.card
    dealer = total_of(best.dealer).points
    if card in best.dealer:
        return Idea.LEAVE_THE_BUST if dealer > 21 >= total_of(surprise.greedy.dealer).points else None
    fed = next((hand for hand in best.hands if card in hand.cards), None)
    if fed is None or fed.outcome is not Outcome.WIN:
        return None
    needed_it = total_of(fed.cards[: fed.cards.index(card)]).points <= dealer <= 21
    loses_by_greed = sum(hand.net for hand in surprise.greedy.hands if hand.box == fed.box) < fed.net
    return Idea.FEED if needed_it and loses_by_greed else None


def _of_a_hit(surprise: Surprise) -> Idea | None:
    assert surprise.game.round
    hand = surprise.own(surprise.best)[0]
    if surprise.game.round.hand.soft:
        return Idea.SOFT_ACE if hand.outcome is Outcome.WIN and hand.net > surprise.own_net(surprise.greedy) else None
    saved = sum(other.net > 0 and _fares_worse(other, surprise.greedy) for other in surprise.best.hands)
    return Idea.GIVE_UP_A_HAND if saved >= 2 and surprise.card in surprise.greedy.dealer else None


def _fares_worse(hand: HandResult, result: RoundResult) -> bool:
    return any(other.cards[0] == hand.cards[0] and other.net < hand.net for other in result.hands)


# How ready someone is to try a move, against 1 for the greedy player's. These are judgements, not measurements.
_READINESS = {Action.STAND: 0.25, Action.DOUBLE: 0.2, Action.SPLIT: 0.15, Action.HIT: 0.15}
_READINESS_TO_BUST = 0.04
_BITS_PER_CARD = 0.3


def difficulty(puzzle: Puzzle, lines: int) -> float:
    """In bits: how unlikely the line is to be tried, how many lines there are, and how many cards must be read."""
    game, bits = puzzle.after(), log2(lines) / 2
    surprising = set(surprises(puzzle))
    for place, move in enumerate(puzzle.line):
        if game.round:
            obvious = greedy_move(game) if place in surprising else move
            readiness = {each: 1 if each is obvious else _readiness(game, each) for each in game.legal()}
            bits -= log2(readiness[Action(str(move))] / sum(readiness.values()))
        dealing, cards = not game.round, len(game.stock)
        game.apply(move)
        bits += _BITS_PER_CARD * (cards - len(game.stock) - 7 * dealing)
    return bits


def _readiness(game: Solitaire, move: Action) -> float:
    assert game.round
    busts = move is Action.HIT and total_of([*game.round.hand.cards, game.stock[-1]]).points > 21
    return _READINESS_TO_BUST if busts else _READINESS[move]


# What made puzzles feel harder than their difficulty when they were played from pictures: see docs/figures.md.
_BITS_PER_HAND_NOT_WON = 1.5  # a target that allows a loss or a tie does not say which hand it is
_BITS_PER_HAND_WITH_AN_ACE = 1  # it has two totals to follow
_BITS_PER_HIT = 0.5


def extra_effort(puzzle: Puzzle) -> float:
    """In bits, to add to its difficulty: the work of finding the best line in one's head."""
    results = puzzle.after(puzzle.line).results
    hands = [hand for result in results for hand in result.hands if hand.outcome is not Outcome.BLACKJACK]
    held = [hand.cards for hand in hands] + [result.dealer for result in results]
    return (
        _BITS_PER_HAND_NOT_WON * sum(hand.net <= 0 for hand in hands)
        + _BITS_PER_HAND_WITH_AN_ACE * sum(any(card.rank == "A" for card in cards) for cards in held)
        + _BITS_PER_HIT * puzzle.line.count(Action.HIT)
    )
