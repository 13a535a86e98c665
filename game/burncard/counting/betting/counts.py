"""How often each count comes up, and what the shoe then holds, from the cards alone."""

import math
from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from burncard.counting.betting.outlook import normal_below
from burncard.counting.indices.counts import tag_moments, tilted
from burncard.counting.systems import CountingSystem
from burncard.engine.cards import DECK
from burncard.engine.rules import Rules
from burncard.jobs import Job
from burncard.strategy.odds.hands import NORMAL_SHARES

CARDS_A_HAND = 2.73  # the dealer's too
_HI_LO_SCALE = len(DECK) * math.sqrt(40 / 52)  # a deck, times the deviation of Hi-Lo's tags
_FURTHEST = 4.5  # deviations
_FEWEST = 10  # cards: a thinner shoe gains no more

# Low cards make long rounds. So a round that starts early for its number has a low count, and one that starts late a
# high one, which matters where the cut card allows only the first. Fitted to the shares in simulations.
_CARDS_A_POINT = 0.26  # more dealt for each tag deviation of running count
_VARIANCE_A_HAND = 0.7  # of the cards dealt, beyond what the count explains

# Of what a rich shoe is worth, the part that is kept if it lasts for the deal but not for the draws. Fitted, as above.
_WORTH_IN_THE_DEAL = 0.7


class Level(NamedTuple):
    """One count: its share of the rounds dealt, and averages over those."""

    share: float
    richness: float  # about the Hi-Lo true count, whatever the system
    thinning: float  # how much 1 / decks unseen has grown since the shuffle
    thinning_in_round: float  # and how much more it grows between the bet and the play


def levels(rules: Rules, system: CountingSystem, others: int) -> Job[dict[int, Level]]:
    """By rising count. At each depth, the running count is taken to be normally distributed."""
    size, start, points = len(DECK) * rules.decks, system.start(rules.decks), points_in_one(system)
    mean, deviation = tag_moments(system)
    sums: defaultdict[int, list[float]] = defaultdict(lambda: [0, 0, 0, 0])
    for dealt, (rounds, lean, variance) in _starts_by_depth(rules, others).items():
        left, centre = size - dealt, start + mean * dealt
        likeliest, width = centre + lean * deviation, deviation * math.sqrt(variance) or 1e-9
        low, high = (math.floor((likeliest + side * _FURTHEST * width) * points) for side in (-1, 1))
        counts = [step / points for step in range(low, high + 2)]
        weights = [_bell(running - likeliest, width**2) for running in counts]
        scale, lasting = rounds / sum(weights), _lasting(left, others)
        worth = lasting - (1 - lasting) * left / max(dealt, left)  # the discards lean the other way
        at_bet, at_play = (len(DECK) / max(cards, _FEWEST) for cards in (left, left - 3 - CARDS_A_HAND * others))
        for running, weight in zip(counts, weights, strict=True):
            count = math.floor(running * len(DECK) / left if system.balanced else running)
            totals, share = sums[count], weight * scale
            totals[0] += share
            totals[1] += share * worth * (running - centre) / left * _HI_LO_SCALE / deviation
            totals[2] += share * lasting * (at_bet - 1 / rules.decks)
            totals[3] += share * lasting * (at_play - at_bet)
        yield None
    in_all = sum(totals[0] for totals in sums.values())
    return {
        count: Level(share / in_all, *(total / share for total in totals))
        for count, (share, *totals) in sorted(sums.items())
        if share
    }


def points_in_one(system: CountingSystem) -> int:
    """The steps that the running count takes from 0 to 1: two for a system with halves."""
    return math.lcm(*(Fraction(tag).limit_denominator(1000).denominator for tag in system.tags))


def chances_at(system: CountingSystem, richness: float) -> list[float]:
    """Of each value, aces to tens."""
    return tilted(NORMAL_SHARES, system, richness * len(DECK) * tag_moments(system)[1] / _HI_LO_SCALE)


def _starts_by_depth(rules: Rules, others: int) -> dict[int, tuple[float, float, float]]:
    """The chance that a round starts after so many cards, and the count's mean and variance then, in tag deviations."""
    size, hands = len(DECK) * rules.decks, others + 2
    sums: defaultdict[int, list[float]] = defaultdict(lambda: [0, 0, 0], {0: [1, 0, 0]})
    for played in range(hands, rules.cut // 2 + 1, hands):
        usual = CARDS_A_HAND * played
        usually_left = max(size - usual, _FEWEST)
        drift = usual * usually_left / (size - 1)  # the running count's variance
        scatter = _CARDS_A_POINT**2 * drift + _VARIANCE_A_HAND * played
        explained, reach = _CARDS_A_POINT**2 * drift / scatter, _FURTHEST * math.sqrt(scatter)
        for dealt in range(max(2 * played, math.ceil(usual - reach)), min(rules.cut, math.ceil(usual + reach))):
            chance, left = _bell(dealt - usual, scatter) / math.sqrt(math.tau * scatter), size - dealt
            lean = explained * (dealt - usual) / _CARDS_A_POINT * left / usually_left
            totals = sums[dealt]
            totals[0] += chance
            totals[1] += chance * lean
            totals[2] += chance * (lean**2 + (1 - explained) * dealt * left / (size - 1))
    return {
        dealt: (chance, leans / chance, squares / chance - (leans / chance) ** 2)
        for dealt, (chance, leans, squares) in sums.items()
    }


def _lasting(left: int, others: int) -> float:
    """How much of a round's worth comes from these cards, and not from the discards that follow if they run out."""
    hands = others + 2
    draws = normal_below((left - CARDS_A_HAND * hands + 0.5) / math.sqrt(hands))
    return _WORTH_IN_THE_DEAL * (left >= 2 * hands - 1) + (1 - _WORTH_IN_THE_DEAL) * draws


def _bell(distance: float, variance: float) -> float:
    return math.exp(-(distance**2) / (2 * variance))
