"""What rehearsals show of a player's skill, as it is saved: what each shoe put at stake, and what was lost."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby
from typing import Annotated

from burncard.counting.method import Method
from burncard.engine.moves import MAX_OTHERS
from burncard.engine.rules import Rules
from burncard.simulation.run import Trial

PARTS = 10_000  # sums are saved in whole parts of a unit
SKILLS = ("COUNT", "TRUE_COUNT", "ACES", "BET", "PLAY")

Size = Annotated[int, range(1, 10**15)]
Amount = Annotated[int, range(10**15)]


@dataclass(frozen=True, slots=True)
class RoundsAtCount:
    """One shoe's rounds that began at one count. They are grouped into bands only when a plan is priced."""

    count: int  # the one that the method bets by
    rounds: Size
    planned: Amount  # the variance of the plan's bets
    made: Amount  # and of the player's
    extra: int  # staked beyond the plan's bets
    lost: tuple[int, ...]  # by each of SKILLS, as far as the last that lost anything. Betting too much can be a gain


@dataclass(frozen=True, slots=True)
class PlaySums:
    """Plays whose errors are priced at the player's average bet, whichever bet they happened to fall on."""

    met: Amount
    lost: int


@dataclass(frozen=True, slots=True)
class RehearsedShoe:
    day: date
    counts: tuple[RoundsAtCount, ...]
    chart: PlaySums  # the boxes played, and the bets lost to moves that no count calls for
    indices: PlaySums  # the stakes where an index applied, and the part of the indices' gain that was missed

    @property
    def rounds(self) -> int:
        return sum(each.rounds for each in self.counts)


@dataclass(frozen=True, slots=True)
class Evidence:
    """A rehearsal's shoes, and the conditions that they were played under."""

    rules: Rules
    others: Annotated[int, range(MAX_OTHERS + 1)]
    method: Method | None  # with its bets. None at the tour's table, whose indices belong to no method
    seconds: Annotated[int, range(61)]  # for a move; 0 is no clock
    speed: str  # of the dealing
    shoes: tuple[RehearsedShoe, ...] = ()

    def is_of(self, rules: Rules, others: int, method: Method) -> bool:
        """A plan's bets shift a little as its figures sharpen, so they may differ by one count or one unit."""
        others = others or int(method.bets.sit_out_below is not None)  # a rehearsal seats someone to deal to
        if not self.method or Trial.of(self.rules, self.others, self.method) != Trial.of(rules, others, method):
            return False
        then, now = self.method.bets, method.bets
        if then.sit_out_below != now.sit_out_below or bool(then.ramp.steps) != bool(now.ramp.steps):
            return False
        for count in {step.start + off for step in then.ramp.steps + now.ramp.steps for off in (-2, -1, 0, 1)}:
            near = [then.ramp.units(count + step) for step in (-1, 0, 1)]
            if not min(*near, near[1] - 1) <= now.ramp.units(count) <= max(*near, near[1] + 1):
                return False
        return True


def evidence_for(kept: Sequence[Evidence], rules: Rules, others: int, method: Method) -> Evidence | None:
    """Every shoe of this table and method, oldest first, at the pace that was last rehearsed there."""
    fitting = []
    for _, run in groupby(kept, lambda each: (each.rules, each.others, each.method)):
        alike = list(run)
        fitting += alike if alike[0].is_of(rules, others, method) else []
    if not fitting:
        return None
    last = fitting[-1]
    same_pace = (each for each in fitting if (each.seconds, each.speed) == (last.seconds, last.speed))
    return replace(last, shoes=tuple(shoe for each in same_pace for shoe in each.shoes))
