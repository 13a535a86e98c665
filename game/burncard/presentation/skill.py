"""What is said of the player's decisions."""

from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.engine.rules import GameKind
from burncard.presentation.words import counted, hand_summary
from burncard.presentation.worth import UNITS
from burncard.training.drills.progress import Tally
from burncard.training.stars import STAR_PERCENTS, percent_right, stars_for

UNLUCKY = "Right move, unlucky."
_PRAISE = {
    Action.HIT: "A brave hit, and the right one.",
    Action.STAND: "Well stood.",
    Action.DOUBLE: "Good double.",
    Action.SPLIT: "Good split.",
    Action.SURRENDER: "Good surrender.",
    Action.INSURE: "Well insured.",
}


def praise(decision: Decision, move: Action, playing_on: bool) -> str:
    """While the round goes on it names the hand, or it would read as advice on the one now to be played."""
    if not playing_on or decision.about_insurance:
        return _PRAISE[move]
    return f"{hand_summary(decision.cards, decision.up)}: {_PRAISE[move].lower()}"


def share_text(tally: Tally) -> str:
    return f"{percent_right(tally.right, tally.asked)}%" if tally.asked else "–"


def right_of(tally: Tally) -> str:
    return f"{tally.right:,} of {counted(tally.asked, 'decision')} right"


def next_star(tally: Tally) -> str:
    """What more stars would have taken."""
    one, two, _ = STAR_PERCENTS
    needs = (f"A star takes {one}%.", f"Two stars take {two}%.", "Three stars take no mistake.", "Not one mistake.")
    return needs[stars_for(tally.right, tally.asked)]


def trend_text(now: float, before: float | None, window: int) -> str:
    """The percentages right in the latest so many decisions, and in as many before those."""
    latest = f"Your last {window} decisions: {now:.0f}% right"
    if before is None:
        return f"{latest}."
    if now == before:
        return f"{latest}, the same as the {window} before."
    return f"{latest}, {'up' if now > before else 'down'} from {before:.0f}% in the {window} before."


def leak_text(mistakes: int, cost: float, kind: GameKind) -> str:
    """`cost` is in chips or points."""
    amount = "under 0.1" if cost < 0.1 else f"{cost:,.1f}"
    return f"{counted(mistakes, 'mistake')} cost {amount} {UNITS[kind]}."
