"""The price of every legal move in one decision, and the chances of each way that the dealer can end."""

from typing import NamedTuple

from burncard.engine.decision import Decision
from burncard.engine.money import TENTHS
from burncard.engine.moves import Action
from burncard.engine.rules import HoleCard
from burncard.jobs import Job
from burncard.strategy.odds.hands import TEN, hand_of
from burncard.strategy.odds.play import BestPlay, Play
from burncard.strategy.odds.splits import split_value
from burncard.strategy.odds.supply import following, shoe_for

TIE = 1e-9
"""Values closer than this are equal. Rounding differs between Python versions, and must never choose a move."""

_DRAWS_BEFORE_DEALER = 4  # generous, for each hand, when insurance waits on a card not yet dealt


class Prices(NamedTuple):
    values: dict[Action, float]  # the net of each legal move, per initial bet
    bust_chance: float  # of the hand, if it takes one card
    dealer_bust_chance: float  # if it stands
    estimate: bool

    @property
    def best(self) -> Action:
        top = max(self.values.values())
        return next(move for move, value in self.values.items() if value >= top - TIE)


def price(decision: Decision) -> Job[Prices]:
    if decision.about_insurance:
        return _price_insurance(decision)
    shoe, estimate = yield from shoe_for(decision)
    play = BestPlay(shoe, decision.rules)
    values = yield from move_values(play, decision)
    # A stiff hand that stands wins just when the dealer busts.
    stiff = play.net((yield from play.value_of(Action.STAND, 16, False)))
    return Prices(values, _bust_chance(play, decision), _chance((1 + stiff) / 2), estimate)


def move_values(play: Play, decision: Decision) -> Job[dict[Action, float]]:
    hand = hand_of(*(card.value for card in decision.cards))
    if hand == (11, True) and len(decision.cards) == 2 and not decision.from_split:
        unmatched = (1 - play.shoe.blackjack_chance()) / play.reached()
        return {Action.STAND: unmatched * decision.rules.blackjack_pays.tenths / TENTHS}
    values = {}
    # The split goes first: its hands are lower, so what it learns about the dealer also serves the unsplit hand.
    if Action.SPLIT in decision.legal:
        pair = decision.cards[0].value
        values[Action.SPLIT] = yield from split_value(play, pair, decision.hands_in_box, decision.waiting_in_box)
    for move in decision.legal:
        if move is not Action.SPLIT:
            values[move] = yield from play.value_of(move, *hand, len(decision.cards))
    first_in_box = decision.hands_in_box - decision.waiting_in_box == 1
    return {move: play.net(values[move], first_in_box) for move in decision.legal}


def _bust_chance(play: Play, decision: Decision) -> float:
    """A peek tells something about the hole card, and so about the next card too."""
    room = 21 - sum(card.value for card in decision.cards)
    chance = 0.0
    for value, of_value in enumerate(play.shoe.chances(), 1):
        if value > room and of_value:
            play.shoe.draw(value)
            chance += of_value * play.reached()
            play.shoe.put_back()
    return _chance(chance / play.reached())


def _chance(figure: float) -> float:
    """Without the rounding error that would make a certainty look like a near thing."""
    return 0.0 if figure < TIE else 1.0 if figure > 1 - TIE else figure


def _price_insurance(decision: Decision) -> Prices:
    to_come = decision.rules.hole_card is HoleCard.NONE
    from_unseen = any(decision.unseen) and (decision.drawable > 0 or not to_come)
    cards = decision.unseen if from_unseen else following(decision)
    estimate = not from_unseen or (to_come and decision.drawable <= _DRAWS_BEFORE_DEALER * (1 + decision.waiting))
    per_chip = 3 * cards[TEN - 1] / sum(cards) - 1
    return Prices({Action.DECLINE: 0.0, Action.INSURE: per_chip / 2}, 0.0, 0.0, estimate)


class DealerChances(NamedTuple):
    totals: dict[int, float]  # 17 to 21
    blackjack: float
    bust: float
    ruled_out: bool  # there could have been a blackjack, but the dealer has peeked


def dealer_chances(decision: Decision) -> Job[DealerChances]:
    """From what standing is worth: a point more turns one total's ties to wins, and the next's losses to ties."""
    shoe, _ = yield from shoe_for(decision)
    nets = {}
    for total in range(16, 22):
        nets[total] = shoe.stand(total)
        yield None
    totals = {16: 0.0}
    for total in range(17, 22):
        totals[total] = nets[total] - nets[total - 1] - totals[total - 1]
    blackjack = shoe.blackjack_chance()
    peeked = decision.rules.hole_card is HoleCard.PEEK and not decision.about_insurance

    def given_the_peek(chance: float) -> float:
        return 0.0 if chance < TIE else chance / (1 - blackjack) if peeked else chance

    return DealerChances(
        {total: given_the_peek(totals[total]) for total in range(17, 22)},
        0.0 if peeked else blackjack,
        given_the_peek((1 + nets[16]) / 2),
        peeked and blackjack > 0,
    )
