"""What the drills remember. The profile saves it: a field's name is its key, and its annotation its allowed values."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.engine.rules import Rules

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
    """A hand that the player got wrong, and all else that made it that decision. An ace is 1."""

    values: tuple[CardValue, ...]  # in rising order
    up: CardValue
    owed: Annotated[int, range(1, TIMES_TO_LEARN + 1)] = TIMES_TO_LEARN  # right answers in a row until it is learned
    rules: Rules | None = None  # a save of format 1 has neither these nor the legal moves
    legal: tuple[Action, ...] = ()
    split: CardValue | None = None  # the card of the pair, in a hand that a split made

    @property
    def dealt(self) -> tuple[int, ...]:
        """The values, with a split card first."""
        return tuple(sorted(self.values, key=lambda value: value != self.split))

    def is_like(self, other: "Mistake") -> bool:
        if (self.values, self.up) != (other.values, other.up):
            return False
        if self.rules is None or other.rules is None:
            return True
        return (self.legal, self.split) == (other.legal, other.split) and self.rules.plays_like(other.rules)


@dataclass(frozen=True, slots=True)
class DrillProgress:
    countdown: Tally = field(default_factory=Tally)
    true_count: Tally = field(default_factory=Tally)
    flash_cards: Tally = field(default_factory=Tally)
    best_times: tuple[BestTime, ...] = ()
    mistakes: tuple[Mistake, ...] = ()  # still to be learned, oldest first
    learned: Count = 0
    index_cards: Tally = field(default_factory=Tally)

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
        values = [card.value for card in decision.cards]
        hand = Mistake(tuple(sorted(values)), decision.up.value, rules=decision.rules, legal=decision.legal)
        return self.after_wrong(replace(hand, split=values[0]) if decision.from_split else hand)

    def owed(self, hand: Mistake) -> int:
        """How many right answers the hand still needs."""
        return next((mistake.owed for mistake in self.mistakes if mistake.is_like(hand)), 0)

    def after_wrong(self, hand: Mistake) -> "DrillProgress":
        others = [mistake for mistake in self.mistakes if not mistake.is_like(hand)]
        return replace(self, mistakes=(*others, hand)[-MISTAKES_KEPT:])

    def after_right(self, hand: Mistake) -> "DrillProgress":
        left = []
        for mistake in self.mistakes:
            if not mistake.is_like(hand):
                left.append(mistake)
            elif mistake.owed > 1:
                left.append(replace(mistake, owed=mistake.owed - 1))
        return replace(self, mistakes=tuple(left), learned=self.learned + len(self.mistakes) - len(left))

    def with_wrong(self, values: tuple[int, ...], up: int) -> "DrillProgress":
        """Under any rules, as is `with_right`."""
        return self.after_wrong(Mistake(values, up))

    def with_right(self, values: tuple[int, ...], up: int) -> "DrillProgress":
        return self.after_right(Mistake(values, up))
