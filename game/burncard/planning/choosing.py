"""Choosing bets: the best ramp, a unit to suit the bankroll, and the change that would bring the risk to a target."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from burncard.counting.bets import MAX_COUNT, MAX_UNITS, TARGET_RISK_PERCENT, Bets, Ramp
from burncard.engine.rules import Rules
from burncard.jobs import Job
from burncard.planning.plan import BetPlan, CountRow, Figures

UNITS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, 100, 150, 200, 250, 500, 1000, 2000, 5000, 10_000)
"""Bets that are easy to make."""

SPREADS = (1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 30, 40)
TRIP_SHARE = 4  # one part in so many of the bankroll is taken on a trip

_FINENESS = 1.04  # between one steepness of ramp that is tried and the next
_SLIGHT = 0.02  # of the best count's worth: no ramp is made steep enough to bet the most on less
_SELDOM = 0.02  # no remedy sits out a smaller share of the rounds than this, or plays one


def usual_spread(rules: Rules) -> int:
    """About what counters use: the more decks, the fewer good counts there are to pay for the rest."""
    return {1: 6, 2: 8}.get(rules.decks, 12)


@dataclass(frozen=True)
class Wishes:
    """What a player asks of a plan."""

    rules: Rules
    bets: Bets  # the boxes, sitting out and leaving
    spread: int
    bankroll: float
    unit: int | None = None  # chips; None is the largest that keeps to the risk
    own_ramp: bool = False  # the units of `bets` stand, as far as the table's limit allows
    risk: float = TARGET_RISK_PERCENT / 100

    @property
    def most_units(self) -> int:
        """On one box."""
        return min(MAX_UNITS, self.rules.max_bet // (self.unit or self.rules.min_bet))

    @property
    def allowed_spread(self) -> int:
        boxes = [self.bets.ramp.boxes(-MAX_COUNT), *(step.boxes for step in self.bets.ramp.steps)]
        return min(self.spread, self.most_units * max(boxes) // min(boxes))

    @property
    def held_bets(self) -> Bets:
        """The bets as given, within the table's limit."""
        ramp = self.bets.ramp
        held = {step.start: min(step.units, self.most_units) for step in ramp.steps}
        return replace(self.bets, ramp=Ramp.through(held, ramp.boxes))

    def plan(self, figures: Figures) -> BetPlan:
        bets = self.held_bets if self.own_ramp else best_bets(figures, self.bets, self.spread, self.most_units)
        return BetPlan(figures, bets, self.unit or self._suited_unit(BetPlan(figures, bets)))

    def _suited_unit(self, in_units: BetPlan) -> int:
        """The largest easy unit that keeps within the limit and the risk, or else the minimum bet."""
        top = max((step.units for step in in_units.bets.ramp.steps), default=1)
        allowed = [unit for unit in UNITS if self.rules.min_bet < unit <= self.rules.max_bet // top and in_units.wins]
        bearable = (unit for unit in allowed if in_units.risk_of_ruin(self.bankroll / unit) <= self.risk)
        return max(bearable, default=self.rules.min_bet)


def with_units(boxes: Ramp, units: Ramp) -> Ramp:
    """A ramp with the boxes of the first and the units of the second."""
    return Ramp.through({step.start: units.units(step.start) for step in boxes.steps + units.steps}, boxes.boxes)


@lru_cache(maxsize=32)
def best_bets(figures: Figures, bets: Bets, spread: int, most_units: int = MAX_UNITS) -> Bets:
    """These bets with the units of the highest SCORE, which go by edge ÷ variance. If none can win, they are flat."""
    rows = [row for row in figures.rows if not bets.sits_out(row.at)]
    top_total = spread * bets.ramp.boxes(-MAX_COUNT)
    good = {row: worth for row, worth in zip(rows, _rising_worths(rows), strict=True) if worth > 0}
    flat = replace(bets, ramp=bets.ramp.flat)
    if not good:
        return flat
    others = _sums({row: 1 for row in rows if row not in good})

    def ratio(units: Mapping[CountRow, int]) -> float:
        """SCORE is its square. Rounded, because larger bets of the same shape only tie."""
        mean, squares = map(sum, zip(others, _sums(units), strict=True))
        return round(float(mean) / math.sqrt(squares), 12)

    def in_proportion(steepness: float) -> dict[CountRow, int]:
        return {
            row: max(1, min(round(steepness * worth / row.boxes), top_total // row.boxes, most_units))
            for row, worth in good.items()
        }

    best = max(good.values())
    steps = math.ceil(math.log(top_total * best / max(min(good.values()), _SLIGHT * best), _FINENESS))
    chosen = max((in_proportion(_FINENESS**step / best) for step in range(steps + 1)), key=ratio)
    ramp = with_units(bets.ramp, Ramp.through({row.at: units for row, units in chosen.items()}))
    # Further boxes may begin at a count too rare to have a row, and must keep to the spread all the same.
    held = {step.start: max(1, min(step.units, top_total // step.boxes)) for step in ramp.steps}
    plan = BetPlan(figures, replace(bets, ramp=Ramp.through(held, ramp.boxes)))
    return plan.bets if plan.wins or plan.too_close else flat


def _sums(units: Mapping[CountRow, int]) -> tuple[float, float]:
    """What these rows add to a round's mean and to its variance."""
    stakes = [(row, row.boxes * each) for row, each in units.items()]
    return (
        sum(row.share * stake * row.edge for row, stake in stakes),
        sum(row.share * stake**2 * row.variance for row, stake in stakes),
    )


def _rising_worths(rows: Sequence[CountRow]) -> list[float]:
    """Edge ÷ variance, pooled over any counts where it falls, so that the bets can be learned as rising steps."""
    pools: list[tuple[float, float, int]] = []  # the win, the risk and the number of rows
    for row in rows:
        win, risk, length = row.share * row.edge, row.share * row.variance, 1
        while pools and pools[-1][0] * risk >= win * pools[-1][1]:
            lower = pools.pop()
            win, risk, length = win + lower[0], risk + lower[1], length + lower[2]
        pools.append((win, risk, length))
    return [win / risk if risk else 0 for win, risk, length in pools for _ in range(length)]


def remedy_for(wishes: Wishes, plan: BetPlan) -> Job[Wishes | None]:
    """The wishes with the least change that reaches the target risk. None if it is reached already, or out of reach."""
    if plan.too_close or plan.risk_of_ruin(wishes.bankroll) <= wishes.risk:
        return None
    for remedy in _remedies(replace(wishes, unit=plan.unit), plan):
        tried = remedy.plan(plan.figures)
        if tried.wins and tried.risk_of_ruin(remedy.bankroll) <= wishes.risk:
            return remedy
        yield None
    return None


def _remedies(wishes: Wishes, plan: BetPlan) -> Iterator[Wishes]:
    least, best = wishes.rules.min_bet, replace(wishes, own_ramp=False)
    spreads = sorted(set(SPREADS) - {wishes.spread}, key=lambda spread: abs(math.log(spread / wishes.spread)))
    if wishes.own_ramp:
        yield best
    smaller_units = [unit for unit in sorted({least, *UNITS}, reverse=True) if least <= unit < plan.unit]
    yield from (replace(wishes, unit=unit) for unit in smaller_units)
    yield from (replace(best, spread=spread) for spread in spreads)
    yield from (replace(best, unit=least, spread=spread) for spread in spreads if least < plan.unit)
    rows = plan.figures.rows
    for row in rows:
        sat_out = sum(lower.share for lower in rows if lower.at < row.at) / sum(each.share for each in rows)
        if _SELDOM < sat_out < 1 - _SELDOM and not wishes.bets.sits_out(row.at - 1):
            yield replace(wishes, bets=replace(wishes.bets, sit_out_below=row.at))
    if plan.wins:
        mean, deviation = plan.outlook
        needed = -math.log(wishes.risk) * deviation**2 / (2 * mean)
        step = 10 ** max(0, math.floor(math.log10(needed)) - 1)
        yield replace(wishes, bankroll=math.ceil(needed / step) * step)
