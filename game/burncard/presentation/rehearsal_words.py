"""A rehearsal's conditions and its report, in words."""

from burncard.engine.cards import DECK
from burncard.engine.rules import GameKind
from burncard.presentation.index_words import count_name
from burncard.presentation.plan_words import counts_text
from burncard.presentation.words import counted, hand_summary, sentences
from burncard.presentation.worth import SMALLEST_AMOUNT, cost_text, signed
from burncard.training.rehearsal.conditions import Conditions
from burncard.training.rehearsal.marking import Mark
from burncard.training.rehearsal.report import Grade, Report
from burncard.training.rehearsal.run import Skill

SKILL_NAMES = {Skill.COUNT: "Running count", Skill.TRUE_COUNT: "True count", Skill.BET: "Bets", Skill.PLAY: "Plays"}
FLAT_BETS = "With flat bets, a rehearsal’s stars do not count for the tour."
_TELLING = {Skill.TRUE_COUNT: "true counts other than 0", Skill.BET: "raised bets", Skill.PLAY: "index plays"}


def ramp_lines(conditions: Conditions) -> list[tuple[str, int]]:
    """Each range of counts, with its bet."""
    starts = [step.start for step in conditions.plan.ramp.steps]
    ranges = zip([None, *starts], [*(start - 1 for start in starts), None], strict=True)
    return [(counts_text(low, high), conditions.bet(low if low is not None else high or 0)) for low, high in ranges]


def grade_note(grade: Grade) -> str:
    """What its share right does not tell."""
    notes = [f"{grade.late} more right, but late."] if grade.late else []
    if grade.telling_right < grade.telling:
        right = "right in time" if grade.late else "right"
        notes.append(f"Of the {_TELLING[grade.skill]}, {grade.telling_right} of {grade.telling} {right}.")
    return sentences(*notes)


def share_text(cost: float, win: float) -> str:
    """For one skill. Empty if it cost nothing."""
    if cost < SMALLEST_AMOUNT:
        return ""
    if win < SMALLEST_AMOUNT:
        return f"Cost {cost_text(cost, GameKind.CASINO)}."
    return "Cost more than the whole win." if cost > win else f"Cost {_percent(cost / win)} of the win."


def cost_sentence(report: Report, cost: float) -> str:
    win = report.expected_win
    if not any(mark.wrong for mark in report.marks):
        late = sum(grade.late for grade in report.grades)
        ending = f"but were late {counted(late, 'time')}" if late else "so you gave up nothing"
        return f"You made no error in {counted(report.rounds, 'round')}, {ending}."
    if cost < SMALLEST_AMOUNT:
        return "With these cards, your errors happened to cost nothing."
    lost = f"Your errors cost {cost_text(cost, GameKind.CASINO)} on average"
    if win < SMALLEST_AMOUNT:
        return f"{lost}. Your plan expects no win from these rounds."
    share = "more than" if cost > win else f"{_percent(cost / win)} of"
    return f"{lost}: {share} the {cost_text(win, GameKind.CASINO)} that your plan expects to win from these rounds."


def error_line(conditions: Conditions, mark: Mark) -> str:
    (skill, at, _, given, play), count = mark.answer, conditions.count(mark.answer.at, mark.drift)
    at_count = f"at {'your' if mark.drift else 'a'} {count_name(conditions.system)} of {signed(count)}"
    if play:
        decision, move = play
        hand = "insurance" if decision.about_insurance else hand_summary(decision.cards, decision.up).lower()
        return f"Round {at.round}: {hand}, {at_count}: {conditions.move(decision, count)}, not {move}."
    if skill is Skill.BET:
        return f"Round {at.round}: {at_count}, bet {conditions.bet(count):,}, not {given:,.0f}."
    if skill is Skill.TRUE_COUNT:
        working = f"{signed(at.running + mark.drift)} with {at.unseen / len(DECK):.2f} decks left is {signed(count)}"
        return f"After round {at.round}: {working}, not {signed(given)}."
    going_on = f", or {signed(at.running + mark.drift)} going on from your last answer" if mark.drift else ""
    return f"After round {at.round}: you said {signed(given)}, and the count was {signed(at.running)}{going_on}."


def _percent(share: float) -> str:
    return "under 1%" if share < 0.01 else f"{share:.0%}"
