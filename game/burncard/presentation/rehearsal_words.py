"""A rehearsal's conditions and its report, in words."""

from burncard.engine.cards import DECK
from burncard.engine.rules import GameKind
from burncard.locale import N_, _, ngettext, number_text
from burncard.presentation.index_words import count_name, move_verb
from burncard.presentation.plan_words import counts_text
from burncard.presentation.words import hand_summary, sentences
from burncard.presentation.worth import SMALLEST_AMOUNT, cost_text, signed
from burncard.training.rehearsal import Conditions, CountingSkill
from burncard.training.report import RehearsalMark, RehearsalReport, SkillGrade

SKILL_NAMES = {
    CountingSkill.COUNT: N_("Running count"),
    CountingSkill.TRUE_COUNT: N_("True count"),
    CountingSkill.BET: N_("Bets"),
    CountingSkill.PLAY: N_("Plays"),
}
FLAT_BETS = N_("With flat bets, a rehearsal’s stars do not count for the tour.")
_NEEDING_COUNT = {
    CountingSkill.TRUE_COUNT: N_("Of the true counts other than 0, {right} of {asked} right in time."),
    CountingSkill.BET: N_("Of the raised bets, {right} of {asked} right in time."),
    CountingSkill.PLAY: N_("Of the index plays, {right} of {asked} right in time."),
}


def ramp_lines(conditions: Conditions) -> list[tuple[str, int]]:
    """Each range of counts, with its bet."""
    starts = [step.start for step in conditions.plan.bets.ramp.steps]
    ranges = zip([None, *starts], [*(start - 1 for start in starts), None], strict=True)
    return [(counts_text(low, high), conditions.bet(low if low is not None else high or 0)) for low, high in ranges]


def grade_note(grade: SkillGrade) -> str:
    """What a skill's share of right answers does not tell."""
    late = _("{n} more right, but late.").format(n=grade.late) if grade.late else ""
    if grade.needing_count_right == grade.needing_count:
        return late
    return sentences(
        late, _(_NEEDING_COUNT[grade.skill]).format(right=grade.needing_count_right, asked=grade.needing_count)
    )


def skill_cost(cost: float, win: float) -> str:
    """What one skill's errors cost, or "" if they cost nothing."""
    if cost < SMALLEST_AMOUNT:
        return ""
    if win < SMALLEST_AMOUNT:
        return _("Cost {amount}.").format(amount=cost_text(cost, GameKind.CASINO))
    if cost > win:
        return _("Cost more than the whole win.")
    return _("Cost {share} of the win.").format(share=_percent(cost / win))


def cost_sentence(report: RehearsalReport, cost: float) -> str:
    win = report.expected_win
    if not any(mark.wrong for mark in report.marks):
        if late := sum(grade.late for grade in report.grades):
            return ngettext(
                "You made no error in {rounds} rounds, but were late {n} time.",
                "You made no error in {rounds} rounds, but were late {n} times.",
                late,
            ).format(rounds=report.rounds, n=late)
        return _("You made no error in {rounds} rounds, so you gave up nothing.").format(rounds=report.rounds)
    if cost < SMALLEST_AMOUNT:
        return _("With these cards, your errors happened to cost nothing.")
    lost, won = cost_text(cost, GameKind.CASINO), cost_text(win, GameKind.CASINO)
    if win < SMALLEST_AMOUNT:
        return _("Your errors cost {lost} on average. Your plan expects no win from these rounds.").format(lost=lost)
    if cost > win:
        return _(
            "Your errors cost {lost} on average: more than the {won} that your plan expects to win from these rounds."
        ).format(lost=lost, won=won)
    return _(
        "Your errors cost {lost} on average: {share} of the {won} that your plan expects to win from these rounds."
    ).format(lost=lost, share=_percent(cost / win), won=won)


def error_line(conditions: Conditions, mark: RehearsalMark) -> str:
    answer, at = mark.answer, mark.answer.at
    count, believed = (
        conditions.count(at, mark.drift, answer.skill is CountingSkill.BET),
        signed(at.running + mark.drift),
    )
    if answer.skill is CountingSkill.COUNT:
        plain = _("After round {round}: you said {said}, and the count was {count}.")
        drifted = _(
            "After round {round}: you said {said}, and the count was {count}, or {own} going on from your last answer."
        )
        line = drifted if mark.drift else plain
        return line.format(round=at.round, said=signed(answer.number), count=signed(at.running), own=believed)
    if answer.skill is CountingSkill.TRUE_COUNT:
        return _("After round {round}: {running} with {decks:.2f} decks left is {count}, not {said}.").format(
            round=at.round,
            running=believed,
            decks=conditions.method.resolution.judged(at.unseen) / len(DECK),
            count=signed(count),
            said=signed(answer.number),
        )
    opening = (
        _("Round {round}, at your {name} of {count}.") if mark.drift else _("Round {round}, at a {name} of {count}.")
    )
    opening = opening.format(round=at.round, name=count_name(conditions.system), count=signed(count))
    if answer.play is None:
        return sentences(
            opening, _("Bet {right:,}, not {made:,.0f}.").format(right=conditions.bet(count), made=answer.number)
        )
    decision, made = answer.play
    hand = _("Insurance") if decision.about_insurance else hand_summary(decision.cards, decision.up)
    right = move_verb(conditions.move(decision, count))
    return sentences(opening, _("{hand}: {right}, not {made}.").format(hand=hand, right=right, made=move_verb(made)))


def _percent(share: float) -> str:
    return _("under 1%") if share < 0.01 else number_text(share, ".0%")
