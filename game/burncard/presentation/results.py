"""What is said of the player's decisions and of a finished solitaire game."""

from collections.abc import Sequence
from datetime import date

from burncard.engine.decision import Decision
from burncard.engine.money import TENTHS, Tenths, amount_text, signed_text
from burncard.engine.moves import Action
from burncard.engine.results import HandResult, Outcome, RoundResult
from burncard.engine.rules import GameKind
from burncard.locale import N_, _, date_text, ngettext, number_text
from burncard.presentation.table_words import rules_name
from burncard.presentation.words import hand_summary, sentences
from burncard.profile.profile import COACH, LATE, REPLAYED, UNDO, PastGame
from burncard.training.progress import STAR_PERCENTS, Tally, percent_right, stars_for

UNLUCKY = N_("Right move, unlucky.")
_PRAISE = {
    Action.HIT: (N_("A brave hit, and the right one."), N_("{hand}: a brave hit, and the right one.")),
    Action.STAND: (N_("Well stood."), N_("{hand}: well stood.")),
    Action.DOUBLE: (N_("Good double."), N_("{hand}: good double.")),
    Action.SPLIT: (N_("Good split."), N_("{hand}: good split.")),
    Action.SURRENDER: (N_("Good surrender."), N_("{hand}: good surrender.")),
}
# Each mark as a note beside a shared score, and as a sentence.
_MARKS = {
    UNDO: (N_("with undo"), N_("Undo was used.")),
    COACH: (N_("with the coach"), N_("The coach helped.")),
    REPLAYED: (N_("played before"), N_("It was played before.")),
    LATE: (N_("played late"), N_("Its day had passed.")),
}


def praise(decision: Decision, move: Action, playing_on: bool) -> str:
    """While the round goes on it names the hand, or it would read as advice on the one now to be played."""
    if decision.about_insurance:
        return _("Well insured.")
    return _(_PRAISE[move][playing_on]).format(hand=hand_summary(decision.cards, decision.up))


def share_text(tally: Tally) -> str:
    return number_text(percent_right(tally.right, tally.asked) / 100, ".0%") if tally.asked else "–"


def right_of(tally: Tally) -> str:
    text = ngettext("{right:,} of {n:,} decision right", "{right:,} of {n:,} decisions right", tally.asked)
    return text.format(right=tally.right, n=tally.asked)


def stars_text(stars: int) -> str:
    return ngettext("{n} star", "{n} stars", stars).format(n=stars)


def days_text(days: int) -> str:
    return ngettext("{n:,} day", "{n:,} days", days).format(n=days)


def next_star(tally: Tally) -> str:
    """What more stars would have taken."""
    needs = (
        _("A star takes {share:.0%}.").format(share=STAR_PERCENTS[0] / 100),
        _("Two stars take {share:.0%}.").format(share=STAR_PERCENTS[1] / 100),
        _("Three stars take no mistake."),
        _("Not one mistake."),
    )
    return needs[stars_for(tally.right, tally.asked)]


def against_par(lead: Tenths) -> str:
    if not lead:
        return _("Level with par")
    n = 1 if abs(lead) == TENTHS else max(2, abs(lead) // TENTHS)  # a fraction is plural
    if lead > 0:
        return ngettext("{points} point above par", "{points} points above par", n).format(points=amount_text(lead))
    return ngettext("{points} point below par", "{points} points below par", n).format(points=amount_text(-lead))


def why(score: Tenths, par: Tenths | None, mistakes: int | None) -> str:
    """How much of a score was the cards, and how much the player. Par and the mistakes may not be known yet."""
    if score > 0:
        result = _("You win: your score is above zero.")
    else:
        result = (
            _("You lose: a win needs a score above zero.") if score else _("A draw: a win needs a score above zero.")
        )
    if par is None or mistakes is None:
        return result
    if not mistakes:
        play = _("Your play was right, but the coach’s drew better cards.") if score < par else ""
    elif score >= par:
        play = ngettext("Luck made up for your mistake.", "Luck made up for your {n} mistakes.", mistakes).format(
            n=mistakes
        )
    else:
        play = ngettext("Review shows your mistake.", "Review shows your {n} mistakes.", mistakes).format(n=mistakes)
    return sentences(result, _("Even the coach does not win on these cards.") if score <= 0 and par <= 0 else "", play)


def score_lines(rounds: Sequence[RoundResult]) -> list[tuple[str, Tenths]]:
    """Such as ("5 hands won at +10", 500). They add up to the score."""
    alike: dict[tuple[int, str], list[HandResult]] = {}
    for hand in (hand for each in rounds for hand in each.hands):
        alike.setdefault((-hand.net, _hands_wording(hand, 1)), []).append(hand)
    lines = []
    for key in sorted(alike):
        hand, n = alike[key][0], len(alike[key])
        lines.append((_hands_wording(hand, n), Tenths(n * hand.net)))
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


def standing(past: PastGame, streak: int) -> str:
    """What a game counts for. `streak` is 0 unless this game is the latest of one."""
    name = deal_name(past.record.deal, past.daily)
    if reasons := [_(reason) for mark, (_note, reason) in _MARKS.items() if mark in past.marks]:
        return sentences(_("{deal} stays out of streaks and best scores.").format(deal=name), *reasons)
    text = ngettext("{deal} makes your streak {n:,} day.", "{deal} makes your streak {n:,} days.", streak)
    return text.format(deal=name, n=streak) if streak else f"{name}."


def result_line(
    past: PastGame, stars: int | None, par: Tenths | None, best: Tenths | None, proven: bool, link: str
) -> str:
    """A result to share, in one line that says nothing of any card or hand. What is not yet known is left out."""
    daily, record = past.daily, past.record
    title = (
        _("Burn Card daily {day}").format(day=daily.isoformat())
        if daily
        else _("Burn Card deal {deal}").format(deal=record.deal)
    )
    if stars is not None:
        title += f" {('★' * stars).ljust(3, '☆')}"
    scores = [_("I scored {score}").format(score=signed_text(past.net))]
    if notes := [_(note) for mark, (note, _reason) in _MARKS.items() if mark in past.marks]:
        scores[0] += f" ({', '.join(notes)})"
    if par is not None:
        scores.append(_("par {score}").format(score=signed_text(par)))
    if best is not None:
        scores.append((_("best {score}") if proven else _("best at least {score}")).format(score=signed_text(best)))
    rules = "" if daily else _("{name} rules.").format(name=rules_name(record.rules, GameKind.SOLITAIRE))
    return sentences(f"{title}: {', '.join(scores)}.", link or rules)
