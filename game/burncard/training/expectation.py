"""What a player can expect from a plan, going by their rehearsals.

A rehearsal's shuffle is picked for its high counts, so each count's losses are scaled to how often it really comes.
Errors come in lumps, so whole shoes are weighted at random, many times over (a Bayesian bootstrap).
"""

import math
import random
from collections.abc import Sequence
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from burncard.counting.bets import Outlook
from burncard.planning.plan import BetPlan
from burncard.training.bands import bands_of, has_met_what_matters
from burncard.training.evidence import PARTS, SKILLS, RehearsedShoe

RECENT_ROUNDS = 600
LEAST_SHOES = 3
LEAST_ROUNDS = 80

_DRAWS = 300
_UNSEEN = 0.5  # of an error of each kind, which the rehearsals may just have missed (Jeffreys's prior)
_SLIP = 0.2  # of a bet: what a slip on the chart usually costs
_SPOILED = 0.3  # of a shoe's win: what losing its count usually costs
_SURE = 0.95


class Expectation(NamedTuple):
    """Chips a round. The ends hold the player's long-run figure about nine times in ten."""

    least: float
    most: float
    risks: tuple[float, float]
    costs: dict[str, float]  # of each skill, as rehearsed


def recent(shoes: Sequence[RehearsedShoe], rounds: int = RECENT_ROUNDS) -> Sequence[RehearsedShoe]:
    """The fewest of the latest shoes that have so many rounds, or all of them."""
    return shoes[-1 - sum(total < rounds for total in accumulate(shoe.rounds for shoe in reversed(shoes))) :]


def too_few(shoes: Sequence[RehearsedShoe]) -> bool:
    return len(shoes) < LEAST_SHOES or sum(shoe.rounds for shoe in shoes) < LEAST_ROUNDS


def is_enough(plan: BetPlan, shoes: Sequence[RehearsedShoe]) -> bool:
    return not too_few(shoes) and has_met_what_matters(plan, shoes)


class _Draw(NamedTuple):
    """One skill that would explain the rehearsals, in units a round."""

    lost: float
    unseen: float  # what may be lost besides, to errors too rare to have shown
    variance: float  # as a multiple of the flawless one


def _draws(plan: BetPlan, shoes: Sequence[RehearsedShoe], generator: random.Random) -> list[_Draw]:
    bands, draws = bands_of(plan, shoes), []
    flawless = sum(band.variance for band in bands) or 1
    plays = _play_columns(shoes)
    for _ in range(_DRAWS):
        shares = [generator.expovariate(1) for _ in shoes]
        lost, variance, stake = 0.0, 0.0, plan.priced.average_bet / plan.unit
        for band in bands:
            own = [shares[place] for place in band.shoes]
            met, loss, extra, planned, made = [sum(map(mul, own, column)) for column in band.columns]
            variance += band.variance * made / planned if planned else band.variance
            lost, stake = lost + band.weight * _rate(loss, met), stake + band.weight * _rate(extra, met)
        stake = max(0, stake)
        boxes, slips, indexed, missed = (sum(map(mul, shares, column)) for column in plays)
        lost += stake * (_rate(slips, boxes) + _rate(missed, indexed))
        unseen = stake * _SLIP * generator.gammavariate(_UNSEEN, 1) / (1 + boxes / PARTS)
        spoiled = generator.gammavariate(_UNSEEN, 1)
        unseen += _SPOILED * abs(plan.outlook.mean) / plan.unit * spoiled / (spoiled + sum(shares))
        draws.append(_Draw(lost, unseen, variance / flawless))
    return draws


def _play_columns(shoes: Sequence[RehearsedShoe]) -> list[tuple[int, ...]]:
    rows = [(shoe.chart.met, shoe.chart.lost, shoe.indices.met, shoe.indices.lost) for shoe in shoes]
    return list(zip(*rows, strict=True))


def _rate(lost: float, met: float) -> float:
    return lost / met if met else 0


def expectation(plan: BetPlan, shoes: Sequence[RehearsedShoe], bankroll: float) -> Expectation | None:
    """None with too little evidence. Errors that never showed may not exist, so they lower only the worse end."""
    if not plan.plays or not is_enough(plan, shoes):
        return None
    generator, (mean, deviation) = random.Random(0), plan.outlook
    hopeful, wary = [], []
    for lost, unseen, variance in _draws(plan, shoes, generator):
        # An error that happened to pay is luck. Errors win more in the long run only by staking more.
        most_gained = mean * max(0, math.sqrt(variance) - 1) if mean > 0 else math.inf
        win = generator.gauss(mean, plan.priced.error or 0) + min(-plan.unit * lost, most_gained)
        swing = deviation * math.sqrt(variance)
        hopeful.append(Outlook(win, swing))
        wary.append(Outlook(win - plan.unit * unseen, swing))
    least, most = _ends([each.mean for each in wary])[0], _ends([each.mean for each in hopeful])[1]
    hopeful_risks, wary_risks = ([each.risk_of_ruin(bankroll) for each in side] for side in (hopeful, wary))
    return Expectation(least, most, (_ends(hopeful_risks)[0], _ends(wary_risks)[1]), _costs(plan, shoes))


def _ends(values: Sequence[float]) -> tuple[float, float]:
    """The 5th and 95th percentiles. A browser's Python has no `statistics`."""
    ranked = sorted(values)
    place, part = divmod(len(ranked) - 1, 20)
    low = ranked[place] + (ranked[place + 1] - ranked[place]) * part / 20
    high = ranked[-1 - place] + (ranked[-2 - place] - ranked[-1 - place]) * part / 20
    return low, high


def _costs(plan: BetPlan, shoes: Sequence[RehearsedShoe]) -> dict[str, float]:
    costs, stake = dict.fromkeys(SKILLS, 0.0), plan.priced.average_bet
    for band in bands_of(plan, shoes):
        for sums in band.seen:
            scale = plan.unit * band.weight / sum(band.columns.met) / PARTS
            stake += scale * sums.extra
            for skill, lost in zip(SKILLS, sums.lost, strict=False):
                costs[skill] += scale * lost
    boxes, slips, indexed, missed = map(sum, _play_columns(shoes))
    costs["PLAY"] += max(0, stake) * (_rate(slips, boxes) + _rate(missed, indexed))
    return costs


def trend(plan: BetPlan, shoes: Sequence[RehearsedShoe]) -> int | None:
    """1 if the later shoes surely cost less than the earlier, -1 if surely more, else 0. None with too few."""
    shoes, generator = recent(shoes, 2 * RECENT_ROUNDS), random.Random(0)
    halves = shoes[: len(shoes) // 2], shoes[len(shoes) // 2 :]
    if not plan.plays or not all(is_enough(plan, half) for half in halves):
        return None
    pairs = list(zip(*(_draws(plan, half, generator) for half in halves), strict=True))
    better = sum(later.lost + later.unseen < earlier.lost for earlier, later in pairs) / len(pairs)
    worse = sum(earlier.lost + earlier.unseen < later.lost for earlier, later in pairs) / len(pairs)
    return (better >= _SURE) - (worse >= _SURE)
