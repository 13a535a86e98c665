"""Random rules, moves and games for seeded tests."""

from burncard.engine.game import Record, start
from burncard.engine.money import TENTHS
from burncard.engine.moves import TABLE_BOXES, Action, Bet
from burncard.engine.rules import RULES, GameKind, Rules


def random_rules(rng, **fixed):
    """Any combination, mostly of one deck, where the rare things happen."""
    drawn = {key: rng.choice(rule.values) for key, rule in RULES.items()}
    drawn["decks"] = rng.choice((1, 1, 1, drawn["decks"]))
    drawn["penetration"] = rng.choice((0, 0.9, 0.9, drawn["penetration"], drawn["penetration"]))
    drawn["min_bet"] = rng.choice((1, 1, 1, 2, 3))
    drawn["max_bet"] = max(drawn["min_bet"], rng.choice((200, drawn["max_bet"])))
    return Rules(**{**drawn, **fixed})


def random_game(rng, kind=None, others=0, **fixed_rules):
    """A game before its first move. Small bankrolls are common, so that chips run short."""
    kind = kind or rng.choice(list(GameKind))
    chips = (
        {"bankroll": rng.choice((35, 250, 10_000, 100_000, 5_000_000)), "others": others}
        if kind is GameKind.CASINO
        else {}
    )
    return start(Record(kind, random_rules(rng, **fixed_rules), deal=rng.randrange(10**9), **chips))


def random_move(game, rng):
    """A legal move, with splits favoured."""
    legal = game.legal()
    if Action.SPLIT in legal and rng.random() < 0.7:
        return Action.SPLIT
    if legal != (Action.BET,):
        return rng.choice(legal)
    chips, bets = game.bankroll // TENTHS, [0, 0, 0]
    least, most = game.rules.min_bet, game.rules.max_bet
    for box in rng.sample(range(3), rng.randint(1, min(3, TABLE_BOXES - game.setup.others))):
        bet = min(chips - sum(bets), most, least * rng.choice((1, 5, 10, rng.randint(1, most))))
        bets[box] = bet if bet >= least else 0
    return Bet(*bets)


def random_play(game, rng, moves=None):
    """Play to the end, or for so many moves, and return the game."""
    made = 0
    while game.legal() and made != moves:
        game.apply(random_move(game, rng))
        made += 1
    return game
