"""Which answers were right. Each error is marked once: what follows rightly from it is right."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from burncard.training.rehearsal.conditions import Conditions, Position
from burncard.training.rehearsal.run import Answer, Skill


class Mark(NamedTuple):
    answer: Answer
    drift: float  # how far out the player's running count was known to be
    blame: Skill | None  # whose error it is, or follows from
    telling: bool  # someone who did not count would have had it wrong

    @property
    def wrong(self) -> bool:
        return self.blame is self.answer.skill

    @property
    def passed(self) -> bool:
        return not self.wrong and not self.answer.late


class _Belief(NamedTuple):
    """What one check showed of the player's count."""

    unseen: int = -1
    running: float = 0
    drift: float = 0
    true: float = 0
    misread: float = 0  # how far that true count is from the nearest fair one

    def misreadings(self, conditions: Conditions, at: Position) -> list[float]:
        """The true counts that the same fault would give elsewhere: out by as much, or in the same proportion."""
        if not self.misread:
            return []
        shifted = [count + self.misread for count in conditions.fair_counts(at, self.drift)]
        return [*shifted, (at.running + self.drift) * self.true / self.running] if self.running else shifted


def marks_of(conditions: Conditions, answers: Sequence[Answer]) -> list[Mark]:
    """A shuffle gives the player a clean start."""
    shoes = groupby(answers, lambda answer: answer.at.shoe)
    return [mark for _, shoe in shoes for mark in _mark_shoe(conditions, list(shoe))]


def _mark_shoe(conditions: Conditions, answers: Sequence[Answer]) -> Iterator[Mark]:
    beliefs, checks = _beliefs(conditions, answers), 0
    for answer in answers:
        before, skill = beliefs[checks], answer.skill
        if skill is Skill.COUNT:
            checks += 1
            yield Mark(answer, before.drift, None if beliefs[checks].drift in (0, before.drift) else skill, False)
        elif skill is Skill.TRUE_COUNT:
            telling = 0 not in conditions.by_eye(before.running, before.unseen)
            yield Mark(answer, before.drift, skill if before.misread else None, telling)
        else:
            # Once a card has come since the last check, a slip that the next one finds may have been made.
            # An unbalanced count can be wrong before any card, as it has a number of its own to start from.
            sure = answer.at.unseen == before.unseen and (checks or conditions.system.balanced)
            around = [before] if sure else beliefs[checks : checks + 2]
            yield _mark_choice(conditions, answer, around)


def _beliefs(conditions: Conditions, answers: Sequence[Answer]) -> list[_Belief]:
    """At the shuffle, and then at each check."""
    beliefs = [_Belief(answers[0].at.unseen)]
    for skill, at, _, said, _ in answers:
        if skill is Skill.COUNT:
            beliefs.append(_Belief(at.unseen, said, said - at.running))
        elif skill is Skill.TRUE_COUNT:
            fair = conditions.by_eye(beliefs[-1].running, at.unseen)
            beliefs[-1] = beliefs[-1]._replace(true=said, misread=said - max(fair[0], min(said, fair[-1])))
    return beliefs


def _mark_choice(conditions: Conditions, answer: Answer, around: Sequence[_Belief]) -> Mark:
    """A bet or play is put down to the first of these that explains it: nothing, a lost count, a misread tray."""
    fair = conditions.fair_counts(answer.at)
    believed = [count for belief in around for count in conditions.fair_counts(answer.at, belief.drift)]
    misread = [*believed, *(count for belief in around for count in belief.misreadings(conditions, answer.at))]
    made, lazy = _tests(conditions, answer)
    readings = {None: _span(fair), Skill.COUNT: _span(believed), Skill.TRUE_COUNT: _span(misread)}
    blame = next((blame for blame, counts in readings.items() if any(map(made, counts))), answer.skill)
    telling = not any(lazy(count) for counts in readings.values() for count in counts)
    return Mark(answer, around[0].drift, blame, telling)


def _tests(conditions: Conditions, answer: Answer) -> tuple[Callable[[int], bool], Callable[[int], bool]]:
    """Whether a count calls for what the player did, and whether it calls for the least bet or the chart's move."""
    if answer.play is None:
        unit = conditions.plan.unit  # the chips on offer cannot make every bet, so the nearest unit will do
        return (
            lambda count: abs(answer.number - conditions.bet(count)) <= unit / 2,
            lambda count: conditions.bet(count) == unit,
        )
    decision, move = answer.play
    by_the_chart = conditions.chart.action(decision.cards, decision.up, decision.legal)
    return (
        lambda count: conditions.move(decision, count) is move,
        lambda count: conditions.move(decision, count) is by_the_chart,
    )


def _span(counts: Sequence[float]) -> range:
    return range(math.floor(min(counts)), math.floor(max(counts)) + 1)
