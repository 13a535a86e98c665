"""A bet plan in words."""

from burncard.counting.plan import BetPlan, best_ramp
from burncard.engine.money import TENTHS, Tenths
from burncard.engine.rules import Rules
from burncard.presentation.betting import chips_for
from burncard.presentation.worth import signed

WORTHWHILE_N0 = 100_000
"""Rounds. Beyond it, which is a SCORE under 10, luck outweighs skill for years."""

RISKY = 0.135
"""A greater risk of ruin comes from betting more than Kelly."""


def signed_chips(chips: float) -> str:
    """With fewer places as it grows."""
    return signed(chips, 2 if abs(chips) < 10 else 1 if abs(chips) < 100 else 0)


def counts_text(low: int | None, high: int | None) -> str:
    """None is an open end."""
    if low is None:
        return "Any count" if high is None else f"{signed(high)} or less"
    if high is None:
        return f"{signed(low)} or more"
    return signed(low) if low == high else f"{signed(low)} to {signed(high)}"


def risk_text(chance: float) -> str:
    if 0.995 <= chance < 1:
        return "over 99%"
    return "under 0.1%" if chance < 0.001 else f"{chance:.{1 if chance < 0.1 else 0}%}"


def verdict(plan: BetPlan, spread: int, bankroll: float) -> str:
    """Whether the plan wins, and if not, whether anything would."""
    figures, n0 = plan.figures, plan.outlook.n0
    if n0 is not None:
        barely = n0 > WORTHWHILE_N0
        if plan.risk_of_ruin(bankroll) > RISKY:
            beat = "barely beat this game, and" if barely else "beat this game, but"
            return f"These bets {beat} they are too large for your bankroll."
        if barely:
            return "These bets beat this game, but barely: luck will outweigh skill for years."
        return "These bets beat this game."
    if not any(row.edge > 0 for row in figures.rows):
        return "This game cannot be beaten: no count gives you the edge."
    if BetPlan(figures, best_ramp(figures, spread, plan.sit_out_below), 1, plan.sit_out_below).outlook.mean > 0:
        return "These bets lose. The best bets would win."
    if not plan.share_played:
        return "You would sit out every round."
    bets = f"a spread of 1–{spread}" if spread > 1 else "flat bets"
    counts = "the poor counts" if plan.sit_out_below is None else "more counts"
    return f"This game cannot be beaten with {bets}, unless you sit out {counts}."


def bet_hint(plan: BetPlan, count: int, rules: Rules, bankroll: Tenths) -> str:
    chips, least_chip = plan.chips(count), chips_for(rules)[0]
    if not chips:
        return "Your plan would sit out. Here, bet the minimum."
    if chips * TENTHS > bankroll:
        return f"Your plan calls for {chips:,}, more than you have."
    nearest = f" Here, bet {chips - chips % least_chip:,}." if chips % least_chip else ""
    return f"Your plan calls for {chips:,}.{nearest}"
