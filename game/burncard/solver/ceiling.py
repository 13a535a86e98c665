"""The most that a solitaire round could win, whatever cards come. A ceiling may be too high, but never too low.

A round's worth is what is `behind` (insurance taken, and hands that have had their turn) plus what is ahead.
"""

from collections.abc import Iterable

from burncard.engine.game import Solitaire
from burncard.engine.moves import BOXES, Action
from burncard.engine.results import HAND_STAKE, Hand, insurance_net, settle_hand
from burncard.engine.round import Round
from burncard.engine.rules import Rules

DEALER_BLACKJACK = Hand.of((1, 10))


def ceiling(game: Solitaire, move: Action) -> int:
    """The ceiling of the whole round in which `move` is about to be made."""
    hands, insured = behind(game.round)
    return worth(hands, insured, game.round.dealer if game.round else None, game.rules) + ceiling_ahead(game, move)


def behind(played: Round | None) -> tuple[list[Hand], int]:
    """The hands that have had their turn, and the number insured."""
    if played is None:
        return [], 0
    finished = len(played.hands) if played.result else 0 if played.insuring else played.turn
    return played.hands[:finished], len(played.insurance)


def worth(hands: Iterable[Hand], insured: int, dealer: Hand | None, rules: Rules) -> int:
    """The hands' net against a dealer who has finished drawing, or its ceiling against one who has not."""
    if dealer is None:
        return 0
    blackjack = dealer.blackjack or len(dealer.cards) == 1
    net = insurance_net(insured * HAND_STAKE // 2, blackjack)
    finished = rules.dealer_stands(dealer.points, dealer.soft)
    for hand in hands:
        open_to_win = not finished and hand.standing and not hand.blackjack
        may_come_back = blackjack and hand.points > 21  # with original bets only
        net += hand.stake if open_to_win else settle_hand(hand, DEALER_BLACKJACK if may_come_back else dealer, rules)[1]
    return net


def ceiling_ahead(game: Solitaire, move: Action) -> int:
    played = game.round
    if played is None or played.insuring:
        return len(BOXES) * game.rules.max_split_hands * 2 * HAND_STAKE
    return _in_play(played, move) + sum(_waiting(played, hand) for hand in played.hands[played.turn + 1 :])


def _in_play(played: Round, move: Action) -> int:
    hand = played.hand
    if move is Action.SPLIT:
        return _waiting(played, hand)
    if move is Action.STAND:
        return worth([hand], 0, played.dealer, played.rules)
    if move is Action.SURRENDER:
        return 0
    return 2 * hand.bet if move is Action.DOUBLE else hand.bet


def _waiting(played: Round, hand: Hand) -> int:
    rules = played.rules
    if hand.blackjack:
        return worth([hand], 0, played.dealer, rules)
    if hand.cards[0].value == hand.cards[-1].value:  # a pair, or one card of a split
        return 2 * hand.bet * (1 + rules.max_split_hands - played.hands_in_box(hand.box))
    return 2 * hand.bet if rules.double.allows(hand.points, hand.soft) else hand.bet
