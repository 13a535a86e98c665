"""A rehearsal's conditions and its report, in words."""

from burncard.engine.cards import DECK
from burncard.engine.rules import GameKind
from burncard.locale import N_, _, ngettext, number_text
from burncard.presentation.method_words import count_name, move_verb
from burncard.presentation.words import SMALLEST_AMOUNT, cost_text, hand_summary, sentences, signed
from burncard.training.rehearsal import BETTING, CHECKS, Conditions, CountingSkill
from burncard.training.report import RehearsalMark, RehearsalReport, SkillGrade

SKILL_NAMES = {
    CountingSkill.COUNT: N_("Running count"),
    CountingSkill.TRUE_COUNT: N_("True count"),
    CountingSkill.ACES: N_("Aces seen"),
    CountingSkill.LEAVE: N_("Leaving"),
    CountingSkill.SIT_OUT: N_("Sitting out"),
    CountingSkill.BOXES: N_("Boxes"),
    CountingSkill.BET: N_("Bets"),
    CountingSkill.PLAY: N_("Plays"),
}
FLAT_BETS = N_("With flat bets, a rehearsal’s stars do not count for the tour.")
_NEEDING_COUNT = {
    CountingSkill.TRUE_COUNT: N_("Of the true counts other than 0, {right} of {asked} right in time."),
    CountingSkill.BET: N_("Of the raised bets, {right} of {asked} right in time."),
    CountingSkill.PLAY: N_("Of the index plays, {right} of {asked} right in time."),
}
_CHANGED_BY_COUNT = N_("Where the count changed the answer, {right} of {asked} right in time.")


def grade_note(grade: SkillGrade) -> str:
    """What a skill's share of right answers does not tell."""
    late = _("{n} more right, but late.").format(n=grade.late) if grade.late else ""
    if grade.needing_count_right == grade.needing_count:
        return late
    note = _(_NEEDING_COUNT.get(grade.skill, _CHANGED_BY_COUNT))
    return sentences(late, note.format(right=grade.needing_count_right, asked=grade.needing_count))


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
    if cost < SMALLEST_AMOUNT and not report.stars and report.weakest:
        text = _("{skill}: too many slips for a star. Sooner or later, slips like these cost chips.")
        return text.format(skill=_(SKILL_NAMES[report.weakest]))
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
    """The round of an answer that was wrong, late or both, and what was amiss."""
    answer = mark.answer
    if mark.wrong:
        return sentences(_wrong_answer(conditions, mark), _("You were late, too.") if answer.late else "")
    late = _("After round {round}: late ({skill}).") if answer.skill in CHECKS else _("Round {round}: late ({skill}).")
    return late.format(round=answer.at.round, skill=_(SKILL_NAMES[answer.skill]))


def _wrong_answer(conditions: Conditions, mark: RehearsalMark) -> str:
    answer, at = mark.answer, mark.answer.at
    count, believed = conditions.count(at, mark.drift, answer.skill in BETTING), signed(at.running + mark.drift)
    if answer.skill is CountingSkill.ACES:
        line = _("After round {round}: the aces seen were {aces}, not {said:.0f}.")
        return line.format(round=at.round, aces=conditions.aces_seen(at), said=answer.number)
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
        did = answer.number
        line = {
            CountingSkill.LEAVE: _("Stay at this shoe.") if did else _("Leave for a fresh shoe."),
            CountingSkill.SIT_OUT: _("Play this round.") if did else _("Sit this round out."),
            CountingSkill.BOXES: _("Boxes: play {right}, not {made:.0f}."),
            CountingSkill.BET: _("Bet {right:,}, not {made:,.0f}."),
        }[answer.skill]
        return sentences(opening, line.format(right=conditions.called_for(answer.skill, count), made=did))
    decision, made = answer.play
    hand = _("Insurance") if decision.about_insurance else hand_summary(decision.cards, decision.up)
    right = move_verb(conditions.move(decision, count))
    return sentences(opening, _("{hand}: {right}, not {made}.").format(hand=hand, right=right, made=move_verb(made)))


def _percent(share: float) -> str:
    return _("under 1%") if share < 0.01 else number_text(share, ".0%")
