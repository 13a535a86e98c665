"""What a hand or an insurance bet wins against the dealer's cards, in tenths."""

from game.engine.hand import Hand
from game.engine.results import Outcome
from game.engine.rules import Rules


def judge(hand: Hand, dealer: Hand, rules: Rules) -> tuple[Outcome, int]:
    stake = hand.stake
    if hand.surrendered:
        return Outcome.SURRENDER, -stake // 2
    if hand.points > 21:
        return Outcome.BUST, -stake
    if hand.blackjack:
        if dealer.blackjack:
            return Outcome.PUSH, 0
        return Outcome.BLACKJACK, stake * rules.blackjack_pays.tenths // 10
    if dealer.blackjack:
        return Outcome.LOSE, -stake
    if dealer.points > 21 or hand.points > dealer.points:
        return Outcome.WIN, stake
    return (Outcome.PUSH, 0) if hand.points == dealer.points else (Outcome.LOSE, -stake)


def insurance_net(stake: int, dealer_blackjack: bool) -> int:
    return 2 * stake if dealer_blackjack else -stake
