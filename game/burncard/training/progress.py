"""Stars, and what is saved of the drills and the tour. A field's name is its key in the save."""

import re
from dataclasses import dataclass, replace
from typing import Annotated

from burncard.engine.moves import Action, Decision
from burncard.engine.rules import Rules

Count = Annotated[int, range(10**15)]
CardValue = Annotated[int, range(1, 11)]
AnswerText = Annotated[str, re.compile(r"[a-z]{1,20}|bet( \d{1,6}){3}|-?\d{1,9}(\.5)?")]

TIMES_TO_LEARN = 3
STAR_PERCENTS = (85, 95, 100)
"""The share of right decisions that earns each star."""


def percent_right(right: int, asked: int) -> int:
    """The percentage right, rounded down so that it never promises a star that was not earned."""
    return 100 * right // asked if asked else 100


def stars_for(right: int, asked: int) -> int:
    """The stars that these decisions earn. With none to make there is no mistake, so all three are earned."""
    return sum(percent_right(right, asked) >= needed for needed in STAR_PERCENTS)


@dataclass(frozen=True, slots=True)
class Tally:
    """How many answers were given, how many were right, and the runs of right ones."""

    asked: Count = 0
    right: Count = 0
    streak: Count = 0
    best_streak: Count = 0

    def after(self, right: bool) -> "Tally":
        streak = self.streak + 1 if right else 0
        return Tally(self.asked + 1, self.right + right, streak, max(self.best_streak, streak))


@dataclass(frozen=True, slots=True)
class DrillTally:
    drill: str
    tally: Tally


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

    @staticmethod
    def of(decision: Decision) -> "Mistake":
        values = [card.value for card in decision.cards]
        split = values[0] if decision.from_split else None
        return Mistake(tuple(sorted(values)), decision.up.value, TIMES_TO_LEARN, decision.rules, decision.legal, split)

    def is_like(self, other: "Mistake") -> bool:
        """Whether they are the same decision. One that was saved without its rules goes by its cards alone."""
        if (self.values, self.up) != (other.values, other.up):
            return False
        if self.rules is None or other.rules is None:
            return True
        return (self.legal, self.split) == (other.legal, other.split) and self.rules.plays_like(other.rules)


@dataclass(frozen=True, slots=True)
class DrillProgress:
    """What the drills remember. Tallies go by the drill's name, so a new drill needs no change here."""

    tallies: tuple[DrillTally, ...] = ()
    best_times: tuple[BestTime, ...] = ()
    mistakes: tuple[Mistake, ...] = ()  # all that are still to be learned, oldest first
    learned: Count = 0

    def tally(self, drill: str) -> Tally:
        return next((each.tally for each in self.tallies if each.drill == drill), Tally())

    def with_answer(self, drill: str, right: bool) -> "DrillProgress":
        others = (each for each in self.tallies if each.drill != drill)
        return replace(self, tallies=(*others, DrillTally(drill, self.tally(drill).after(right))))

    def best_seconds(self, system: str, at_a_time: int) -> float | None:
        """The fastest right countdown with the counting system of this `tags_key`."""
        times = [best.milliseconds for best in self.best_times if (best.system, best.at_a_time) == (system, at_a_time)]
        return min(times) / 1000 if times else None

    def with_time(self, time: BestTime) -> "DrillProgress":
        """Keep a countdown's time, if it is the fastest of its kind."""
        alike = [best for best in self.best_times if (best.system, best.at_a_time) == (time.system, time.at_a_time)]
        if any(best.milliseconds <= time.milliseconds for best in alike):
            return self
        return replace(self, best_times=(*(best for best in self.best_times if best not in alike), time))

    def owed(self, decision: Decision) -> int:
        """How many right answers the hand still needs, which is 0 unless it is a past mistake."""
        hand = Mistake.of(decision)
        return next((mistake.owed for mistake in self.mistakes if mistake.is_like(hand)), 0)

    def with_real_mistake(self, decision: Decision) -> "DrillProgress":
        """Add a hand to those to be learned. Insurance is left out, because the chart has no cell for it."""
        if decision.about_insurance:
            return self
        hand = Mistake.of(decision)
        return replace(self, mistakes=(*(each for each in self.mistakes if not each.is_like(hand)), hand))

    def with_right_move(self, decision: Decision) -> "DrillProgress":
        hand, left = Mistake.of(decision), []
        for mistake in self.mistakes:
            if not mistake.is_like(hand):
                left.append(mistake)
            elif mistake.owed > 1:
                left.append(replace(mistake, owed=mistake.owed - 1))
        return replace(self, mistakes=tuple(left), learned=self.learned + len(self.mistakes) - len(left))


@dataclass(frozen=True, slots=True)
class Attempt:
    """A sitting so far. Its questions all follow from the seed and the answers, so replaying those restores it."""

    stop: str
    seed: int
    answers: tuple[AnswerText, ...] = ()
    missed: tuple[int, ...] = ()  # the marked questions, counted from 0, that were answered wrongly
    late: tuple[int, ...] = ()  # the answers, counted from 0, that were given out of time
    checksum: int = 0  # of the player's own choices that the exercise was set up with


@dataclass(frozen=True, slots=True)
class Earned:
    stop: str
    stars: Annotated[int, range(len(STAR_PERCENTS) + 1)]


@dataclass(frozen=True, slots=True)
class TourProgress:
    """What the tour remembers. Stops go by name, so more can be added anywhere in it."""

    earned: tuple[Earned, ...] = ()  # the best of each test that has been finished
    attempts: tuple[Attempt, ...] = ()  # one a stop at most, the latest last
    decor: str = ""  # the stop whose felt and card back the casino table wears


@dataclass(frozen=True, slots=True)
class RehearsalChoices:
    seconds: Annotated[int, range(61)] = 10  # for a move; 0 is no clock
    own_table: bool = False  # rather than the tour's, in the last one begun
    shoes: Annotated[int, range(1, 11)] = 1
    check_every: Annotated[int, range(11)] = 2  # rounds; with 0 the count is asked only as a shoe ends
    speed: Annotated[str, re.compile("slow|normal|fast|instant|")] = ""  # of the dealing; "" is as in the options
