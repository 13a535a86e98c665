"""What is said during a test of the tour, and of its result."""

from typing import NamedTuple

from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.engine.results import Outcome, RoundResult
from burncard.presentation.tour.stop import Stop
from burncard.presentation.words import counted, hand_summary
from burncard.presentation.worth import signed
from burncard.training.stars import STAR_PERCENTS, percent_right, stars_for
from burncard.training.tour.counting import CountTest
from burncard.training.tour.hands import HandsTest

STARS_RULE = "One star for {}% right, two for {}%, three for no mistake.".format(*STAR_PERCENTS[:2])
RESTARTED = "Your unfinished test could not be restored, so this one starts afresh."
CUT_SHORT = "This test was cut short, so it starts afresh with new cards."
HEADLINES = ("Not yet", "You passed", "Well played", "Perfect")


class Score(NamedTuple):
    right: int
    asked: int
    lessons: tuple[str, ...] = ()  # a line for each kind of mistake

    @property
    def stars(self) -> int:
        return stars_for(self.right, self.asked)

    @property
    def headline(self) -> str:
        return HEADLINES[self.stars]

    @property
    def summary(self) -> str:
        return f"{self.right} of {counted(self.asked, 'decision')} right ({percent_right(self.right, self.asked)}%)"


def source_name(test: HandsTest) -> str:
    return "Picked hands" if test.picked else "Honest shoe"


def opening(test: HandsTest) -> str:
    source = "The hands are picked for this lesson." if test.picked else "An honest shoe: no hand is picked."
    return f"{source} {_may_miss(test.decisions)} decisions. Your own chips are safe."


def _may_miss(asked: int) -> str:
    return f"You may miss {asked * (100 - STAR_PERCENTS[0]) // 100} of {asked}"


def right_move(result: RoundResult, last: Decision) -> str:
    """Of a round's last decision. Insurance, a surrender, or a split with any hand unbeaten cannot be said to lose."""
    beaten = all(hand.net < 0 and hand.outcome is not Outcome.SURRENDER for hand in result.hands)
    return "Right, though it lost." if beaten and not last.about_insurance else "Right!"


def count_opening(test: CountTest) -> str:
    return f"Watch, count from 0, and give the count after each round. {_may_miss(test.rounds)}."


def count_correction(said: float, before: float, running: float) -> str:
    working = f"You were on {signed(before)}, and these cards add up to {signed(running - before)}"
    return f"Not {signed(said)}. {working}, so go on from {signed(running)}."


def prize(stop: Stop) -> str:
    return f"The {stop.place}’s felt and cards are yours for free play."


def question(decision: Decision) -> str:
    *others, last = decision.legal
    return f"{hand_summary(decision.cards, decision.up)}: {', '.join(others)} or {last}?"


def correction(decision: Decision, move: Action) -> str:
    return f"{'Insurance' if decision.about_insurance else hand_summary(decision.cards, decision.up)}: {move}"


def stars_text(stars: int) -> str:
    return counted(stars, "star") if stars else "No stars yet"
