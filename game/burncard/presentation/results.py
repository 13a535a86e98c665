"""What is said of a finished solitaire game. Scores are in tenths."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date

from burncard.engine.game import Game
from burncard.engine.money import TENTHS, Tenths, amount_text, signed_text
from burncard.engine.results import HandResult, Outcome, RoundResult
from burncard.engine.rules import GameKind
from burncard.presentation.table_words import rules_name
from burncard.presentation.words import counted, sentences, verdict

_MARK_WORDS = {"undo": "with undo", "coach": "with the coach", "replayed": "played before", "late": "played late"}
_MARK_REASONS = {
    "undo": "undo was used",
    "coach": "the coach helped",
    "replayed": "it was played before",
    "late": "its day had passed",
}
PAR_AND_BEST = "Par is what the coach scores on these cards. Best is the top score if you knew every card."


def against_par(lead: Tenths) -> str:
    points = f"{amount_text(abs(lead))} {'point' if abs(lead) == TENTHS else 'points'}"
    return f"{points} {'above' if lead > 0 else 'below'} par" if lead else "Level with par"


def why(score: Tenths, par: Tenths | None, mistakes: int | None) -> str:
    """How much was the cards, and how much the player. Par and the mistakes may not be known yet."""
    result = "You win: your score is above zero." if score > 0 else f"{verdict(score)}: a win needs a score above zero."
    if par is None or mistakes is None:
        return result
    if mistakes:
        made = "your mistake" if mistakes == 1 else f"your {mistakes} mistakes"
        play = f"Luck made up for {made}." if score >= par else f"Review shows {made}."
    else:
        play = "Your play was right, but the coach’s drew better cards." if score < par else ""
    return sentences(result, "Even the coach does not win on these cards." if score <= 0 and par <= 0 else "", play)


def score_lines(rounds: Sequence[RoundResult]) -> list[tuple[str, Tenths]]:
    """Such as ("5 hands won at +10", 500). They add up to the score."""
    hands = Counter((_hand_name(hand), hand.net) for each in rounds for hand in each.hands)
    lines = []
    for ((one, many), net), number in sorted(hands.items(), key=lambda item: (-item[0][1], item[0][0])):
        name = f"{number} {one if number == 1 else many}"
        lines.append((f"{name} at {signed_text(net)}" if net else name, number * net))
    if insured := [each.insurance for each in rounds if each.insurance]:
        lines.append((f"Insurance in {counted(len(insured), 'round')}", Tenths(sum(insured))))
    return lines


def _hand_name(hand: HandResult) -> tuple[str, str]:
    if hand.outcome in (Outcome.BLACKJACK, Outcome.SURRENDER):
        return hand.outcome, f"{hand.outcome}s"
    if not hand.net:
        return "push", "pushes"
    noun, ending = "double" if hand.doubled else "hand", "won" if hand.net > 0 else "lost"
    return f"{noun} {ending}", f"{noun}s {ending}"


def deal_name(deal: int, daily: date | None) -> str:
    return f"The daily deal of {daily.day} {daily:%B}" if daily else f"Deal {deal}"


def standing(deal: int, daily: date | None, marks: Collection[str], streak: int) -> str:
    """`streak` is 0 unless this game is the latest of one."""
    name = deal_name(deal, daily)
    if reasons := [reason for mark, reason in _MARK_REASONS.items() if mark in marks]:
        return f"{name} stays out of streaks and best scores: {' and '.join(reasons)}."
    return f"{name} makes your streak {counted(streak, 'day')}." if streak else f"{name}."


def result_line(
    game: Game,
    par: Tenths | None,
    best: Tenths | None,
    best_exact: bool,
    daily: date | None,
    marks: Collection[str],
    link: str,
    stars: int | None = None,
) -> str:
    """One line that says nothing of any card or hand."""
    title = f"daily {daily.isoformat()}" if daily else f"deal {game.setup.deal}"
    scores = [f"I scored {signed_text(game.net)}"]
    if notes := [words for mark, words in _MARK_WORDS.items() if mark in marks]:
        scores[0] += f" ({', '.join(notes)})"
    if par is not None:
        scores.append(f"par {signed_text(par)}")
    if best is not None:
        scores.append(f"best {'' if best_exact else 'at least '}{signed_text(best)}")
    if stars is not None:
        title += f" {('★' * stars).ljust(3, '☆')}"
    line = f"Burn Card {title}: {', '.join(scores)}."
    if link:
        return f"{line} {link}"
    return line if daily else f"{line} {rules_name(game.rules, GameKind.SOLITAIRE)} rules."
