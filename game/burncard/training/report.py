"""Marking a rehearsal. Each error is marked once: whatever follows rightly from it is right."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from burncard.engine.cards import full_shoe
from burncard.engine.money import TENTHS
from burncard.jobs import Job
from burncard.strategy.odds.prices import price
from burncard.training.exercises import span_of_counts
from burncard.training.progress import stars_for
from burncard.training.rehearsal import BETTING, Conditions, CountingSkill, Rehearsal, RehearsalAnswer, ShoePosition


class RehearsalMark(NamedTuple):
    answer: RehearsalAnswer
    drift: float  # how far out the player's running count was known to be
    blame: CountingSkill | None  # whose error it is, or follows from
    needs_count: bool = False  # someone who did not count would have had it wrong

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
    extra_aces: int = 0  # that were thought to have been seen

    def misreadings(self, conditions: Conditions, at: ShoePosition, betting: bool) -> list[float]:
        """The true counts that the same fault would give elsewhere: out by as much, or in the same proportion."""
        if not self.misread:
            return []
        shifted = [count + self.misread for count in conditions.fair_counts(at, self.drift, betting)]
        return [*shifted, (at.running + self.drift) * self.true / self.running] if self.running else shifted


def marks_of(conditions: Conditions, answers: Sequence[RehearsalAnswer]) -> list[RehearsalMark]:
    """Mark every answer. A shuffle gives the player a clean start."""
    shoes = groupby(answers, lambda answer: answer.at.shoe)
    return [mark for _, shoe in shoes for mark in _mark_shoe(conditions, list(shoe))]


def _mark_shoe(conditions: Conditions, answers: Sequence[RehearsalAnswer]) -> Iterator[RehearsalMark]:
    beliefs, checks = _beliefs(conditions, answers), 0
    stayed_in: dict[ShoePosition, CountingSkill] = {}  # where the player should have left or sat out
    for answer in answers:
        before, skill = beliefs[checks], answer.skill
        if skill is CountingSkill.COUNT:
            checks += 1
            slipped = beliefs[checks].drift not in (0, before.drift)
            yield RehearsalMark(answer, before.drift, skill if slipped else None)
        elif skill is CountingSkill.TRUE_COUNT:
            needs_count = 0 not in conditions.by_eye(before.running, before.unseen)
            yield RehearsalMark(answer, before.drift, skill if before.misread else None, needs_count)
        elif skill is CountingSkill.ACES:
            slipped = before.extra_aces not in (0, beliefs[checks - 1].extra_aces)
            yield RehearsalMark(answer, before.drift, skill if slipped else None)
        else:
            # Once a card has come since the last check, a slip that the next one finds may have been made.
            # An unbalanced count can be wrong before any card, as it has a number of its own to start from.
            sure = answer.at.unseen == before.unseen and (checks or not conditions.system.start(conditions.rules.decks))
            mark = _mark_choice(conditions, answer, [before] if sure else beliefs[checks : checks + 2])
            if mark.wrong and skill in BETTING and answer.at in stayed_in:  # one bet is one mistake
                mark = RehearsalMark(answer, mark.drift, stayed_in[answer.at])
            elif mark.wrong and skill in (CountingSkill.LEAVE, CountingSkill.SIT_OUT):
                stayed_in[answer.at] = skill
            yield mark


def _beliefs(conditions: Conditions, answers: Sequence[RehearsalAnswer]) -> list[_Belief]:
    """What the player believed at the shuffle, and then at each check."""
    beliefs = [_Belief(answers[0].at.unseen)]
    for skill, at, _, said, _ in answers:
        if skill is CountingSkill.COUNT:
            beliefs.append(_Belief(at.unseen, said, said - at.running))
        elif skill is CountingSkill.TRUE_COUNT:
            fair = conditions.by_eye(beliefs[-1].running, at.unseen)
            beliefs[-1] = beliefs[-1]._replace(true=said, misread=said - max(fair[0], min(said, fair[-1])))
        elif skill is CountingSkill.ACES:
            beliefs[-1] = beliefs[-1]._replace(extra_aces=int(said) - conditions.aces_seen(at))
    return beliefs


def _mark_choice(conditions: Conditions, answer: RehearsalAnswer, around: Sequence[_Belief]) -> RehearsalMark:
    """A bet or play is put down to the first of these that explains it: nothing, or a slip in one of the counts."""
    at, betting = answer.at, answer.play is None
    fair = conditions.fair_counts(at, 0, betting)
    believed = [count for belief in around for count in conditions.fair_counts(at, belief.drift, betting)]
    misread = [*believed, *(count for belief in around for count in belief.misreadings(conditions, at, betting))]
    miscounted = [(at._replace(aces=at.aces - belief.extra_aces), belief.drift) for belief in around]
    by_aces = [count for place, drift in miscounted for count in conditions.fair_counts(place, drift, betting)]
    readings = {
        None: span_of_counts(fair),
        CountingSkill.COUNT: span_of_counts(believed),
        CountingSkill.TRUE_COUNT: span_of_counts(misread),
        CountingSkill.ACES: span_of_counts([*misread, *by_aces]),
    }
    explaining = (blame for blame, counts in readings.items() if _is_called_for(conditions, answer, counts))
    lazy = _without_counting(conditions, answer)
    needs_count = not any(_is_called_for(conditions, lazy, counts) for counts in readings.values())
    return RehearsalMark(answer, around[0].drift, next(explaining, answer.skill), needs_count)


def _is_called_for(conditions: Conditions, answer: RehearsalAnswer, counts: range) -> bool:
    """By any of these counts. The chips on offer cannot make every bet, so the nearest unit will do."""
    if answer.play:
        decision, move = answer.play
        return any(conditions.move(decision, count) is move for count in counts)
    slack = conditions.plan.unit / 2 if answer.skill is CountingSkill.BET else 0
    return any(abs(answer.number - conditions.called_for(answer.skill, count)) <= slack for count in counts)


def _without_counting(conditions: Conditions, answer: RehearsalAnswer) -> RehearsalAnswer:
    """Such a player goes by the chart, never leaves, bets one unit and sits as at a fresh shoe."""
    if answer.play:
        hand = answer.play[0]
        return answer._replace(play=(hand, conditions.chart.action(hand.cards, hand.up, hand.legal)))
    fresh = conditions.method.bet_count(full_shoe(conditions.rules.decks), conditions.rules.decks)
    usual = {CountingSkill.LEAVE: 0, CountingSkill.BET: conditions.plan.unit}
    return answer._replace(number=usual.get(answer.skill, conditions.called_for(answer.skill, fresh)))


class SkillGrade(NamedTuple):
    skill: CountingSkill
    right: int
    asked: int
    late: int  # right, but out of time
    needing_count_right: int
    needing_count: int  # the answers that someone who did not count would have had wrong

    @staticmethod
    def of(skill: CountingSkill, marks: Sequence[RehearsalMark]) -> "SkillGrade":
        """An answer that only repeats the mistake of staying in for its round is left out, unless it was late."""
        own = [mark for mark in marks if mark.answer.skill is skill and not (mark.passed and mark.blame in BETTING)]
        needing = [mark.passed for mark in own if mark.needs_count]
        late = sum(mark.answer.late and not mark.wrong for mark in own)
        return SkillGrade(skill, sum(mark.passed for mark in own), len(own), late, sum(needing), len(needing))

    @property
    def stars(self) -> int:
        """No star if most of the answers that the count changes were missed. They are few, so a share hides that."""
        return 0 if 2 * self.needing_count_right < self.needing_count else stars_for(self.right, self.asked)


class RehearsalReport:
    """A finished rehearsal summed up: a grade for each skill, and what the errors cost."""

    def __init__(self, rehearsal: Rehearsal) -> None:
        self.conditions, self.choices, self.rounds = rehearsal.conditions, rehearsal.choices, rehearsal.rounds
        self.marks = marks_of(rehearsal.conditions, rehearsal.answers)
        self.grades = [grade for skill in CountingSkill if (grade := SkillGrade.of(skill, self.marks)).asked]

    @property
    def stars(self) -> int:
        return min(grade.stars for grade in self.grades)

    @property
    def weakest(self) -> CountingSkill | None:
        """The skill to practise. Of those with as few stars it is the earliest, since the others rest on it."""
        grade = min(self.grades, key=lambda grade: grade.stars)
        return grade.skill if grade.right < grade.asked else None

    @property
    def knows_the_chart(self) -> bool:
        """Most plays that were missed turned on an index."""
        indices, chart = self.conditions.indices, self.conditions.chart
        missed = [mark.answer.play[0] for mark in self.marks if mark.answer.play and not mark.passed]
        by_index = [hand for hand in missed if indices.call(chart, hand.cards, hand.up, hand.legal, 0).by]
        return 2 * len(by_index) > len(missed)

    @property
    def expected_win(self) -> float:
        """The chips that the plan wins on average from rounds at these counts."""
        answers, plan = (mark.answer for mark in self.marks), self.conditions.plan
        dealt = {each.at for each in answers if each.skill in (CountingSkill.SIT_OUT, CountingSkill.BET)}
        counts = [self.conditions.count(at, betting=True) for at in sorted(dealt)]
        return sum(plan.stake(count) * plan.row_at(count).edge for count in counts)

    def costs(self) -> Job[dict[CountingSkill, float]]:
        """Each skill's cost in chips, on average. A wrong count costs only through the bets and plays it leads to."""
        conditions, costs = self.conditions, {grade.skill: 0.0 for grade in self.grades}
        for mark in self.marks:
            if mark.blame and mark.answer.skill in BETTING:
                costs[mark.blame] += max(0, _betting_cost(conditions, mark.answer))
            elif mark.blame and mark.answer.play:
                decision, move = mark.answer.play
                values = (yield from price(decision)).values
                right = conditions.move(decision, conditions.count(mark.answer.at))
                costs[mark.blame] += max(0, values[right] - values[move]) * decision.bet / TENTHS
        return costs


def _betting_cost(conditions: Conditions, answer: RehearsalAnswer) -> float:
    count, plan = conditions.count(answer.at, betting=True), conditions.plan
    seated = replace(plan, bets=replace(plan.bets, sit_out_below=None))
    edge, stake = plan.row_at(count).edge, seated.stake(count)
    if answer.skill is CountingSkill.LEAVE:
        # A round's time is worth the plan's average win, whether it is spent on a poor shoe or on the walk.
        gain = plan.stake(count) * edge - plan.outlook.mean
        return gain + plan.bets.walk * plan.outlook.mean if answer.number else -gain
    if answer.skill is CountingSkill.SIT_OUT:
        return stake * edge if answer.number else -stake * edge
    # Too small a bet gives up its win outright. Too large a one may cost only in risk, which the plan prices.
    made = round(stake * answer.number / conditions.called_for(answer.skill, count))
    return max(seated.cost_of_bet(count, made), (stake - made) * edge)
