"""How the dealer's hand would end if the player stood now."""

from typing import NamedTuple

from burncard.engine.decision import Decision
from burncard.engine.rules import HoleCard
from burncard.jobs import Job
from burncard.strategy.odds.prices import TIE
from burncard.strategy.odds.supply import shoe_for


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
