"""A bet plan in words."""

from burncard.counting.plan import BetPlan, best_ramp
from burncard.engine.money import TENTHS, Tenths
from burncard.engine.rules import Rules
from burncard.locale import N_, _, number_text
from burncard.presentation.betting import chips_for
from burncard.presentation.words import sentences
from burncard.presentation.worth import signed

WORTHWHILE_N0 = 100_000
"""Rounds. Beyond it, which is a SCORE under 10, luck outweighs skill for years."""

RISKY = 0.135
"""A greater risk of ruin comes from betting more than Kelly."""

# By whether the bets are spread, and whether any counts are sat out.
_UNBEATEN = {
    (False, False): N_("This game cannot be beaten with flat bets, unless you sit out the poor counts."),
    (False, True): N_("This game cannot be beaten with flat bets, unless you sit out more counts."),
    (True, False): N_("This game cannot be beaten with a spread of 1–{spread}, unless you sit out the poor counts."),
    (True, True): N_("This game cannot be beaten with a spread of 1–{spread}, unless you sit out more counts."),
}
LONGEST_VERDICT = _UNBEATEN[True, False]


def signed_chips(chips: float) -> str:
    """A signed number of chips, with fewer decimal places as it grows."""
    return signed(chips, 2 if abs(chips) < 10 else 1 if abs(chips) < 100 else 0)


def counts_text(low: int | None, high: int | None) -> str:
    """A range of counts. None leaves that end open."""
    if low is None:
        return _("Any count") if high is None else _("{count} or less").format(count=signed(high))
    if high is None:
        return _("{count} or more").format(count=signed(low))
    return signed(low) if low == high else _("{low} to {high}").format(low=signed(low), high=signed(high))


def risk_text(chance: float) -> str:
    if 0.995 <= chance < 1:
        return _("over {chance:.0%}").format(chance=0.99)
    if chance < 0.001:
        return _("under {chance:.1%}").format(chance=0.001)
    return number_text(chance, ".1%" if chance < 0.1 else ".0%")


def verdict(plan: BetPlan, spread: int, bankroll: float) -> str:
    """Whether the plan wins, and if not, whether anything would."""
    figures, n0 = plan.figures, plan.outlook.n0
    if n0 is not None:
        barely = n0 > WORTHWHILE_N0
        risky = plan.risk_of_ruin(bankroll) > RISKY
        if risky and barely:
            return _("These bets barely beat this game, and they are too large for your bankroll.")
        if risky:
            return _("These bets beat this game, but they are too large for your bankroll.")
        if barely:
            return _("These bets beat this game, but barely: luck will outweigh skill for years.")
        return _("These bets beat this game.")
    if not any(row.edge > 0 for row in figures.rows):
        return _("This game cannot be beaten: no count gives you the edge.")
    if BetPlan(figures, best_ramp(figures, spread, plan.sit_out_below), 1, plan.sit_out_below).outlook.mean > 0:
        return _("These bets lose. The best bets would win.")
    if not plan.share_played:
        return _("You would sit out every round.")
    return _(_UNBEATEN[spread > 1, plan.sit_out_below is not None]).format(spread=spread)


def bet_hint(plan: BetPlan, count: int, rules: Rules, bankroll: Tenths) -> str:
    chips, least_chip = plan.chips(count), chips_for(rules)[0]
    if not chips:
        return _("Your plan would sit out. Here, bet the minimum.")
    if chips * TENTHS > bankroll:
        return _("Your plan calls for {chips:,}, more than you have.").format(chips=chips)
    nearest = _("Here, bet {chips:,}.").format(chips=chips - chips % least_chip) if chips % least_chip else ""
    return sentences(_("Your plan calls for {chips:,}.").format(chips=chips), nearest)
