"""Decisions for the coach's tests and benchmark: written out, or met in real games."""

from burncard.engine.cards import DECK, full_shoe
from burncard.engine.moves import Action, Bet, Decision, hand_limit, moves_but_split
from burncard.engine.rules import PRESETS, GameKind, HoleCard
from burncard.jobs import finish
from burncard.strategy.chart import chart_move
from burncard.strategy.odds.shoe import without


def card(value):
    return DECK[value - 1]


def decision_of(values, up, rules=PRESETS["classic"], unseen=None, seen=(), **changes):
    """An unsplit hand on a bet of 10, by default from a fresh shoe."""
    values = tuple(values)
    unseen = tuple(unseen or without(full_shoe(rules.decks), up, *values, *seen))
    may_split = values == (values[0], values[0]) and hand_limit(rules, values[0]) > 1
    legal = moves_but_split(rules, values, up) + (Action.SPLIT,) * may_split
    drawable = sum(unseen) - (rules.hole_card is not HoleCard.NONE)
    return Decision(rules, tuple(map(card, values)), card(up), legal, unseen, drawable, bet=100)._replace(**changes)


def by_chart(decision):
    return finish(chart_move(decision))


def play_out(game, choose=by_chart, bet=(10, 0, 0)):
    """Play the game to its end, and list the decisions met."""
    met = []
    while game.legal():
        if decision := game.decision():
            met.append(decision)
            game.apply(choose(decision))
        else:
            game.apply(Bet(*bet) if game.setup.game is GameKind.CASINO else Action.DEAL)
    return met
