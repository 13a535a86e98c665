"""What is said in the drills, the tour's tests and the rehearsal: their questions, verdicts and results."""

from typing import Any, NamedTuple

from burncard.counting.systems import Resolution, Rounding
from burncard.engine.cards import DECK, Card, Hand
from burncard.engine.moves import Action, Decision, refusal
from burncard.engine.results import Outcome, RoundResult
from burncard.engine.rules import GameKind
from burncard.locale import N_, _, ngettext, number_text
from burncard.presentation.explanation import explain, finer_point
from burncard.presentation.lessons import lesson_of
from burncard.presentation.method_words import (
    call_sentence,
    count_label,
    count_name,
    division_rule,
    index_line,
    move_verb,
    surrender_first,
)
from burncard.presentation.results import NOTHING_YET
from burncard.presentation.rule_words import refusal_words, rules_name
from burncard.presentation.words import (
    SMALLEST_AMOUNT,
    action_name,
    card_name,
    cost_text,
    hand_summary,
    labelled,
    sentences,
    signed,
)
from burncard.strategy.advice import BY_CHART
from burncard.training.exercises import AceQuestion, BetQuestion, CountQuestion, TrueCountQuestion, eye_step
from burncard.training.flash_cards import HandQuestion
from burncard.training.progress import STAR_PERCENTS, percent_right
from burncard.training.rehearsal import BETTING, CHECKS, Conditions, CountingSkill
from burncard.training.report import RehearsalMark, RehearsalReport, SkillGrade
from burncard.training.sitting import Mark, Score
from burncard.training.tour import Stop

_BET_DIGITS = 6
RESTARTED = N_("Your unfinished test could not be restored, so this one starts afresh.")
HEADLINES = (N_("Not yet"), N_("You passed"), N_("Well played"), N_("Perfect"))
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


class NumberPrompt(NamedTuple):
    """How a question that takes a number is put."""

    name: str  # of the number, which the keypad shows while it is empty
    text: str
    working: str = ""  # shown with the verdict
    given: tuple[str, str] | None = None  # a figure to work from, after its caption
    tray: tuple[int, int] | None = None  # the cards in a discard tray, and the decks in all
    cards: tuple[Card, ...] = ()  # to show on the felt
    solution: str = ""  # shown beside a drill's tally after the answer
    digits: int = 3
    signed: bool = True
    halves: bool = False
    resolution: Resolution = Resolution.EXACT  # of the tray

    @property
    def spoken(self) -> str:
        given = "{} {}.".format(*self.given) if self.given else ""
        cards = ", ".join(map(card_name, self.cards))
        tray = tray_sentence(*self.tray, self.resolution) if self.tray else ""
        return sentences(given, cards and f"{cards}.", tray, self.text)


def number_prompt(question: CountQuestion | TrueCountQuestion | AceQuestion | BetQuestion) -> NumberPrompt:
    match question:
        case AceQuestion(aces, cards, fresh):
            text = sentences(_("A new shoe.") if fresh else "", _("How many aces have you seen since the shuffle?"))
            working = _("Aces seen so far: {n}.").format(n=aces)
            return NumberPrompt(_("Aces seen"), text, working, cards=cards, digits=2, signed=False)
        case CountQuestion(system):
            text = _("What is your {system} running count?").format(system=system.name)
            return NumberPrompt(_("Running count"), text, halves=system.has_halves)
        case TrueCountQuestion(running, discards, decks, counting):
            return NumberPrompt(
                _("True count"),
                division_rule(counting),
                _division(question),
                (_("Running count"), signed(running)),
                (discards, decks),
                solution=signed(question.rounded),
                resolution=counting.resolution,
            )
        case BetQuestion(system, at):
            text, given = _("How many chips do you bet?"), (count_label(system), signed(at))
            return NumberPrompt(_("Bet"), text, f"{_bet_line(question)}.", given, digits=_BET_DIGITS, signed=False)


def _division(question: TrueCountQuestion) -> str:
    working = {
        Rounding.FLOOR: _("{running} divided by {decks:.2f} decks left is {exact}, which rounds down to {count}."),
        Rounding.TRUNCATE: _("{running} divided by {decks:.2f} decks left is {exact}, which is cut to {count}."),
        Rounding.ROUND: _("{running} divided by {decks:.2f} decks left is {exact}, which rounds to {count}."),
    }[question.counting.rounding]
    running, exact = signed(question.running), signed(question.exact, 1)
    said = working.format(running=running, decks=question.decks_left, exact=exact, count=signed(question.rounded))
    near = (signed(count) for count in question.accepted if count != question.rounded)
    return sentences(said, *(_("Judged by eye, {count} is right too.").format(count=count) for count in near))


def _bet_line(question: BetQuestion) -> str:
    true, running = _("At a true count of {count}, bet {chips:,}"), _("At a running count of {count}, bet {chips:,}")
    return (true if question.system.by_true_count else running).format(count=signed(question.at), chips=question.chips)


def tray_amount(discards: int, decks: int, resolution: Resolution = Resolution.EXACT) -> str:
    """What a tray holds, just as exactly as an eye is expected to judge it, so that a listener has the same sum."""
    step = resolution.cards if resolution is Resolution.QUARTER else eye_step(decks)
    whole, quarters = divmod(step * round(discards / step) // Resolution.QUARTER.cards, 4)
    if not whole:
        # Translators: this and the amounts below follow "the tray holds".
        least = _("a few cards") if discards else _("nothing")
        amounts = least, _("about a quarter of a deck"), _("about half a deck"), _("about three quarters of a deck")
        return amounts[quarters]
    return (
        ngettext("about {n} deck", "about {n} decks", whole),
        ngettext("about {n} and a quarter decks", "about {n} and a quarter decks", whole),
        ngettext("about {n} and a half decks", "about {n} and a half decks", whole),
        ngettext("about {n} and three quarters decks", "about {n} and three quarters decks", whole),
    )[quarters].format(n=whole)


def tray_sentence(discards: int, decks: int, resolution: Resolution = Resolution.EXACT) -> str:
    return ngettext(
        "The shoe began with {n} deck, and the tray of cards dealt holds {amount}.",
        "The shoe began with {n} decks, and the tray of cards dealt holds {amount}.",
        decks,
    ).format(n=decks, amount=tray_amount(discards, decks, resolution))


def card_heading(question: HandQuestion) -> str:
    """What stands over a flash card's moves: its count, or where a past mistake was made."""
    if question.call:
        return f"{count_label(question.method.system)} {signed(question.call.count)}"
    if question.other_rules:
        name = rules_name(question.decision.rules, GameKind.SOLITAIRE)
        return _("A past mistake, under {name} rules").format(name=name)
    return _("One of your past mistakes") if question.owed else ""


def spoken_card(question: HandQuestion) -> str:
    decision, heading = question.decision, card_heading(question)
    hand = _("{hand}, after a split. You hold {cards}.") if decision.from_split else _("{hand}. You hold {cards}.")
    held = hand.format(hand=hand_summary(decision.cards, decision.up), cards=", ".join(map(card_name, decision.cards)))
    return sentences(heading and f"{heading}.", held, _("Insurance?") if decision.about_insurance else "")


def card_refusal(decision: Decision, move: Action) -> str:
    """Why a move cannot be made on a flash card, or "" if it can."""
    if move in decision.legal:
        return ""
    hand = Hand.of(tuple(card.value for card in decision.cards), decision.from_split)
    by_rule = refusal(decision.rules, move, hand, decision.up.value, decision.hands_in_box)
    by_chance = _("You couldn’t {move} when you met this hand.").format(move=move_verb(move))
    return refusal_words(by_rule, decision.rules) or by_chance


def card_verdict(mark: Mark[HandQuestion]) -> tuple[str, str]:
    """The verdict on a flash card, and any reason that the player should stop to read."""
    question = mark.question
    assert question.wanted
    move = move_verb(question.wanted)
    decision, call, advice = question.decision, question.call, question.advice
    by_the_chart = _("No: the chart says {move}.").format(move=move)
    if question.own and not mark.right:
        return _("No: your own chart says {move}.").format(move=move), _("It differs from this table’s chart here.")
    if call:
        if mark.right:
            return _("Right: the index is {index}.").format(index=signed(call.by.index)) if call.by else _("Right."), ""
        if call.by:
            reason = call_sentence(call, question.method.system, action_name(call.move))
            return _("No: your count says {move}.").format(move=move), reason
        surrenders = call.move is Action.SURRENDER
        return by_the_chart, surrender_first(decision.rules) if surrenders else _("No index of yours changes that.")
    if advice is None or mark.given is question.wanted:
        return _("Right, and now learned!") if question.owed == 1 else _("Right: {move}.").format(move=move), ""
    if not mark.right:
        return by_the_chart, explain(advice, BY_CHART, Action(str(mark.given)))
    point = finer_point(advice) if mark.given is advice.best else ""
    return _("Right, with these cards."), sentences(_("The chart says {move} for this total.").format(move=move), point)


def table_question(decision: Decision) -> str:
    *others, last = map(move_verb, decision.legal)
    hand = hand_summary(decision.cards, decision.up)
    return _("{hand}: {moves} or {last}?").format(hand=hand, moves=", ".join(others), last=last)


def table_reason(mark: Mark[HandQuestion]) -> str:
    """Why a move at a test's table was right or wrong. It is empty until the coach has priced the hand."""
    question, advice = mark.question, mark.question.advice
    tried = mark.given if isinstance(mark.given, Action) and mark.given is not question.wanted else None
    if advice is None:
        return ""
    move = move_verb(advice.chart)
    if tried and mark.right:
        return _("The chart says {move}, but with these cards your move is as good.").format(move=move)
    if not tried and advice.chart is not advice.best:  # that finer point would only unteach the lesson
        return _("The chart says {move}.").format(move=move)
    return explain(advice, BY_CHART, tried)


def right_move(result: RoundResult, last: Decision) -> str:
    """Praise for a round's last decision. Insurance, a surrender or a split with a hand unbeaten did not lose."""
    beaten = all(hand.net < 0 and hand.outcome is not Outcome.SURRENDER for hand in result.hands)
    return _("Right, though it lost.") if beaten and not last.about_insurance else _("Right!")


def may_miss(asked: int) -> int:
    """How many mistakes still earn a star."""
    return asked * (100 - STAR_PERCENTS[0]) // 100


def to_remember(mark: Mark[Any]) -> str:
    """A line for a test's result about a question that was missed, or "" if there is nothing to learn by heart."""
    match mark.question:
        case HandQuestion(call=call) if call:
            return index_line(call.by) if call.by else ""
        case HandQuestion(decision, Action() as wanted):
            hand = _("Insurance") if decision.about_insurance else hand_summary(decision.cards, decision.up)
            return labelled(hand, move_verb(wanted))
        case TrueCountQuestion():
            return _("Divide by the decks left, not by those in the tray, and round down")
        case BetQuestion():
            return _bet_line(mark.question)
    return ""


def score_text(score: Score) -> str:
    return ngettext(
        "{right} of {n} decision right ({percent}%)", "{right} of {n} decisions right ({percent}%)", score.asked
    ).format(right=score.right, n=score.asked, percent=percent_right(*score))


def part_of(part: int, whole: int) -> str:
    return _("{part} of {whole}").format(part=part, whole=whole)


def time_text(seconds: float | None) -> str:
    return NOTHING_YET if seconds is None else _("{seconds:.1f} s").format(seconds=seconds)


def stars_rule() -> str:
    one, two = STAR_PERCENTS[:2]
    return _("One star for {one}% right, two for {two}%, three for no mistake.").format(one=one, two=two)


def prize(stop: Stop) -> str:
    return _("{place}: its table cloth and cards are now yours to use.").format(place=_(lesson_of(stop).place))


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
        rounds, late = report.rounds, sum(grade.late for grade in report.grades)
        flawless = ngettext("You made no error in {n} round.", "You made no error in {n} rounds.", rounds)
        slow = ngettext("But you were late {n} time.", "But you were late {n} times.", late).format(n=late)
        return sentences(flawless.format(n=rounds), slow if late else _("You gave up nothing."))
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
    answer, at, said = mark.answer, mark.answer.at, signed(mark.answer.number)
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
        return line.format(round=at.round, said=said, count=signed(at.running), own=believed)
    if answer.skill is CountingSkill.TRUE_COUNT:
        line = _("After round {round}: {running} with {decks:.2f} decks left is {count}, not {said}.")
        decks = conditions.method.resolution.judged(at.unseen) / len(DECK)
        return line.format(round=at.round, running=believed, decks=decks, count=signed(count), said=said)
    yours, true = _("Round {round}, at your {name} of {count}."), _("Round {round}, at a {name} of {count}.")
    name = count_name(conditions.system)
    opening = (yours if mark.drift else true).format(round=at.round, name=name, count=signed(count))
    if answer.play is None:
        did = answer.number  # for leaving or sitting out, 1 if it was done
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
