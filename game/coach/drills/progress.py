"""What the drills remember. The profile saves it: a field's name is its key, and its annotation its allowed values."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from game.engine.decision import Decision

Count = Annotated[int, range(10**15)]
CardValue = Annotated[int, range(1, 11)]

TIMES_TO_LEARN = 3
MISTAKES_KEPT = 40


@dataclass(frozen=True, slots=True)
class Tally:
    asked: Count = 0
    right: Count = 0
    streak: Count = 0
    best_streak: Count = 0

    def after(self, right: bool) -> "Tally":
        streak = self.streak + 1 if right else 0
        return Tally(self.asked + 1, self.right + right, streak, max(self.best_streak, streak))


@dataclass(frozen=True, slots=True)
class BestTime:
    system: str
    at_a_time: int
    milliseconds: Count


@dataclass(frozen=True, slots=True)
class Mistake:
    """A hand that the player got wrong. An ace is 1."""

    values: tuple[CardValue, ...]  # in rising order
    up: CardValue
    owed: Annotated[int, range(1, TIMES_TO_LEARN + 1)] = TIMES_TO_LEARN  # right answers in a row until it is learned


@dataclass(frozen=True, slots=True)
class DrillProgress:
    countdown: Tally = field(default_factory=Tally)
    true_count: Tally = field(default_factory=Tally)
    flash_cards: Tally = field(default_factory=Tally)
    best_times: tuple[BestTime, ...] = ()
    mistakes: tuple[Mistake, ...] = ()  # still to be learned, oldest first
    learned: Count = 0

    def best_seconds(self, system: str, at_a_time: int) -> float | None:
        """The fastest right countdown with the counting system of this key."""
        times = [best.milliseconds for best in self.best_times if (best.system, best.at_a_time) == (system, at_a_time)]
        return min(times) / 1000 if times else None

    def with_best_time(self, time: BestTime) -> "DrillProgress":
        others = [best for best in self.best_times if (best.system, best.at_a_time) != (time.system, time.at_a_time)]
        return replace(self, best_times=(*others, time))

    def with_real_mistake(self, decision: Decision) -> "DrillProgress":
        """Insurance is left out: the chart has no cell for it."""
        if decision.about_insurance:
            return self
        return self.with_wrong(tuple(sorted(card.value for card in decision.cards)), decision.up.value)

    def with_wrong(self, values: tuple[int, ...], up: int) -> "DrillProgress":
        others = [mistake for mistake in self.mistakes if (mistake.values, mistake.up) != (values, up)]
        return replace(self, mistakes=(*others, Mistake(values, up))[-MISTAKES_KEPT:])

    def with_right(self, values: tuple[int, ...], up: int) -> "DrillProgress":
        left = []
        for mistake in self.mistakes:
            if (mistake.values, mistake.up) != (values, up):
                left.append(mistake)
            elif mistake.owed > 1:
                left.append(replace(mistake, owed=mistake.owed - 1))
        return replace(self, mistakes=tuple(left), learned=self.learned + len(self.mistakes) - len(left))
