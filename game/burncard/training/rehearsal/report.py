"""A finished rehearsal summed up: a grade for each skill, and what the errors cost."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from burncard.engine.money import TENTHS
from burncard.jobs import Job
from burncard.strategy.odds.prices import price
from burncard.training.rehearsal.conditions import Conditions
from burncard.training.rehearsal.marking import Mark, marks_of
from burncard.training.rehearsal.run import Answer, Run, Skill
from burncard.training.stars import stars_for


class Grade(NamedTuple):
    skill: Skill
    right: int
    asked: int
    late: int  # right, but out of time
    telling_right: int
    telling: int

    @staticmethod
    def of(skill: Skill, marks: Sequence[Mark]) -> "Grade":
        own = [mark for mark in marks if mark.answer.skill is skill]
        telling = [mark.passed for mark in own if mark.telling]
        late = sum(mark.answer.late and not mark.wrong for mark in own)
        return Grade(skill, sum(mark.passed for mark in own), len(own), late, sum(telling), len(telling))

    @property
    def missed_the_point(self) -> bool:
        """Most answers need no count, so a high share right is not enough."""
        return 2 * self.telling_right < self.telling

    @property
    def stars(self) -> int:
        return 0 if self.missed_the_point else stars_for(self.right, self.asked)


class Report:
    def __init__(self, run: Run) -> None:
        self.conditions, self.rounds = run.conditions, run.rounds
        self.marks = marks_of(run.conditions, run.answers)
        self.grades = [grade for skill in Skill if (grade := Grade.of(skill, self.marks)).asked]

    @property
    def stars(self) -> int:
        return min(grade.stars for grade in self.grades)

    @property
    def weakest(self) -> Skill | None:
        """The one to practise. Of those with as few stars it is the earliest, since the others rest on it."""
        grade = min(self.grades, key=lambda grade: grade.stars)
        return grade.skill if grade.right < grade.asked else None

    @property
    def knows_the_chart(self) -> bool:
        """Most plays that were missed turned on an index."""
        missed = [mark.answer for mark in self.marks if not mark.passed]
        plays = [answer.play[0] for answer in missed if answer.play]
        indices, chart = self.conditions.indices, self.conditions.chart
        return 2 * sum(bool(indices.call(chart, each.cards, each.up, each.legal, 0).by) for each in plays) > len(plays)

    @property
    def expected_win(self) -> float:
        """In chips: what the plan wins on average from rounds at these counts."""
        counts = [self.conditions.count(mark.answer.at) for mark in self.marks if mark.answer.skill is Skill.BET]
        return sum(self.conditions.bet(count) * self.conditions.plan.row_at(count).edge for count in counts)

    def costs(self) -> Job[dict[Skill, float]]:
        """In chips on average. A bet or play that a lost count led to is the count's cost."""
        costs = {grade.skill: 0.0 for grade in self.grades}
        for answer, _, blame, _ in self.marks:
            if blame and answer.skill in (Skill.BET, Skill.PLAY):
                costs[blame] += yield from _cost(self.conditions, answer)
        return costs


def _cost(conditions: Conditions, answer: Answer) -> Job[float]:
    count = conditions.count(answer.at)
    if answer.play is None:
        # Too small a bet gives up its win outright. Too large a one may cost only in risk, which the plan prices.
        plan, chips = replace(conditions.plan, sit_out_below=None), int(answer.number)
        return max(plan.cost_of_bet(count, chips), (plan.chips(count) - chips) * plan.row_at(count).edge)
    decision, move = answer.play
    values = (yield from price(decision)).values
    return max(0, values[conditions.move(decision, count)] - values[move]) * decision.bet / TENTHS
