"""What is said of the player's decisions and of a finished solitaire game."""

from collections.abc import Sequence
from datetime import date, timedelta

from burncard.engine.money import Tenths, signed_text
from burncard.engine.moves import Action, Decision
from burncard.engine.results import HandResult, Outcome, RoundResult
from burncard.engine.rules import GameKind
from burncard.locale import N_, _, date_text, ngettext, number_text
from burncard.presentation.rule_words import rules_name
from burncard.presentation.words import hand_summary, sentences
from burncard.profile.player import Player
from burncard.profile.profile import COACH, LATE, REPLAYED, UNDO, PastGame, is_first_try
from burncard.training.progress import Tally, percent_right

NOTHING_YET = "–"  # in place of a figure
UNLUCKY = N_("Right move, unlucky.")
_PRAISE = {
    Action.HIT: (N_("A brave hit, and the right one."), N_("{hand}: a brave hit, and the right one.")),
    Action.STAND: (N_("Good stand."), N_("{hand}: good stand.")),
    Action.DOUBLE: (N_("Good double."), N_("{hand}: good double.")),
    Action.SPLIT: (N_("Good split."), N_("{hand}: good split.")),
    Action.SURRENDER: (N_("Good surrender."), N_("{hand}: good surrender.")),
}
_NOTES = {  # beside a shared score
    UNDO: N_("with undo"),
    COACH: N_("with the coach"),
    REPLAYED: N_("played before"),
    LATE: N_("played late"),
}


def praise(decision: Decision, move: Action, playing_on: bool) -> str:
    """While the round goes on it names the hand, or it would read as advice on the one now to be played."""
    if decision.about_insurance:
        return _("Well insured.")
    brief, named = _PRAISE[move]
    return _(named if playing_on else brief).format(hand=hand_summary(decision.cards, decision.up))


def share_text(tally: Tally) -> str:
    return number_text(percent_right(tally.right, tally.asked) / 100, ".0%") if tally.asked else NOTHING_YET


def right_of(tally: Tally) -> str:
    text = ngettext("{right:,} of {n:,} decision right", "{right:,} of {n:,} decisions right", tally.asked)
    return text.format(right=tally.right, n=tally.asked)


def stars_text(stars: int) -> str:
    return ngettext("{n} star", "{n} stars", stars).format(n=stars)


def days_text(days: int) -> str:
    return ngettext("{n:,} day", "{n:,} days", days).format(n=days)


def streak_advice(player: Player) -> str:
    """What today means for the streak."""
    today, attendance = player.today(), player.daily.attendance
    if attendance.counted(today):
        return _("Today counts for your streak.")
    if today - timedelta(1) in attendance.forgiven(today):
        return _("Missing yesterday is forgiven. Finish either game today to keep your streak.")
    return _("Finish either game today to add a day.") if player.daily.streak else _("Finish either game to start one.")


def headline(decisions: Tally) -> str:
    """A deal is judged by the decisions alone, as its stars are."""
    n = decisions.asked - decisions.right
    return ngettext("{n} mistake", "{n} mistakes", n).format(n=n) if n else _("Perfect play")


def why(score: Tenths, par: Tenths | None, decisions: Tally) -> str:
    """How much of a score was the cards, and how much the player. Par may not be known yet."""
    if decisions.right < decisions.asked:
        lucky = par is not None and score > par
        reason = _("You beat the coach by luck.") if lucky else _("Each mistake costs a star.")
        return sentences(f"{right_of(decisions)}.", reason)
    unlucky = par is not None and score <= 0 and par <= 0
    return sentences(f"{right_of(decisions)}.", _("Even the coach does not win on these cards.") if unlucky else "")


def score_lines(rounds: Sequence[RoundResult]) -> list[tuple[str, Tenths]]:
    """Such as ("5 hands won at +10", 500). They add up to the score."""
    alike: dict[tuple[int, str], list[HandResult]] = {}
    for hand in (hand for each in rounds for hand in each.hands):
        alike.setdefault((-hand.net, _hands_wording(hand, 1)), []).append(hand)
    groups = [alike[key] for key in sorted(alike)]
    lines = [(_hands_wording(hands[0], len(hands)), Tenths(len(hands) * hands[0].net)) for hands in groups]
    if insured := [each.insurance for each in rounds if each.insurance]:
        text = ngettext("Insurance in {n} round", "Insurance in {n} rounds", len(insured)).format(n=len(insured))
        lines.append((text, Tenths(sum(insured))))
    return lines


def _hands_wording(hand: HandResult, n: int) -> str:
    """So many hands that ended as this one did."""
    if hand.outcome is Outcome.BLACKJACK:
        text = ngettext("{n} blackjack at {each}", "{n} blackjacks at {each}", n)
    elif hand.outcome is Outcome.SURRENDER:
        text = ngettext("{n} surrender at {each}", "{n} surrenders at {each}", n)
    elif not hand.net:
        text = ngettext("{n} push", "{n} pushes", n)
    elif hand.doubled and hand.net > 0:
        text = ngettext("{n} double won at {each}", "{n} doubles won at {each}", n)
    elif hand.doubled:
        text = ngettext("{n} double lost at {each}", "{n} doubles lost at {each}", n)
    elif hand.net > 0:
        text = ngettext("{n} hand won at {each}", "{n} hands won at {each}", n)
    else:
        text = ngettext("{n} hand lost at {each}", "{n} hands lost at {each}", n)
    return text.format(n=n, each=signed_text(hand.net))


def deal_name(deal: int, daily: date | None) -> str:
    return _("The daily deal of {day}").format(day=date_text(daily)) if daily else _("Deal {deal}").format(deal=deal)


def streak_sentence(streak: int) -> str:
    return ngettext("Your streak is {n:,} day.", "Your streak is {n:,} days.", streak).format(n=streak)


def standing(past: PastGame, streak: int) -> str:
    """What a game counts for. `streak` is 0 unless this is today's deal and today has counted."""
    late = _("It was played too late for the streak.") if LATE in past.marks else ""
    again = "" if is_first_try(past.marks) else _("Only the first try counts for best scores, and this was not it.")
    return sentences(f"{deal_name(past.record.deal, past.daily)}.", streak_sentence(streak) if streak else late, again)


def result_line(
    past: PastGame, stars: int | None, par: Tenths | None, best: Tenths | None, proven: bool, link: str
) -> str:
    """A result to share, in one line that says nothing of any card or hand. What is not yet known is left out."""
    daily, record = past.daily, past.record
    title = _("Burn Card deal {deal}").format(deal=record.deal)
    if daily:
        title = _("Burn Card daily {day}").format(day=daily.isoformat())
    if stars is not None:
        title += f" {('★' * stars).ljust(3, '☆')}"
    scores = [_("I scored {score}").format(score=signed_text(past.net))]
    if notes := [_(note) for mark, note in _NOTES.items() if mark in past.marks]:
        scores[0] += f" ({', '.join(notes)})"
    if par is not None:
        scores.append(_("the coach {score}").format(score=signed_text(par)))
    if best is not None:
        scores.append((_("best {score}") if proven else _("best at least {score}")).format(score=signed_text(best)))
    rules = "" if daily else _("{name} rules.").format(name=rules_name(record.rules, GameKind.SOLITAIRE))
    return sentences(f"{title}: {', '.join(scores)}.", link or rules)
