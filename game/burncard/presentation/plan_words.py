"""A bet plan, and the journal of real play that is set against it, in words."""

from itertools import groupby

from burncard.counting.bets import MAX_COUNT, Bets
from burncard.counting.method import Method
from burncard.engine.cards import Counts, full_shoe
from burncard.engine.money import TENTHS, Tenths
from burncard.engine.rules import Rules
from burncard.locale import N_, _, ngettext, number_text, percent_text
from burncard.planning.choosing import Wishes, best_bets
from burncard.planning.journal import CENTS, RunningTotal
from burncard.planning.plan import BetPlan
from burncard.presentation.betting import chips_for
from burncard.presentation.words import sentences, signed

WORTHWHILE_N0 = 100_000
"""Rounds. Beyond it, which is a SCORE under 10, luck outweighs skill for years."""

_UNBEATEN = N_("This game cannot be beaten with a spread of 1–{spread}.")
_OTHER_SPREAD = N_("A spread of 1–{spread} would keep the risk within {risk}.")
NO_PLAN = N_("This table has no bet plan yet.")
FAILED = N_("The simulation could not run on this device.")


def signed_chips(chips: float, error: float | None = None) -> str:
    """A signed number of chips, with fewer decimal places as it grows, and its standard error to as many."""
    places = 2 if abs(chips) < 10 else 1 if abs(chips) < 100 else 0
    return signed(chips, places) + ("" if error is None else " ± " + _error_text(error, places))


def _error_text(error: float, places: int) -> str:
    return number_text(max(error, 10**-places), f",.{places}f")


def score_text(plan: BetPlan) -> str:
    if not (score := plan.outlook.score):
        return "0"
    places, error = 1 if score < 100 else 0, 2 * score * (plan.priced.error or 0) / plan.outlook.mean
    return f"{number_text(score, f',.{places}f')} ± {_error_text(error, places)}"


def hourly_win_text(plan: BetPlan, rounds_an_hour: int) -> str:
    return signed_chips(rounds_an_hour * plan.outlook.mean, rounds_an_hour * (plan.priced.error or 0))


def chips_text(n: int) -> str:
    return ngettext("{n:,} chip", "{n:,} chips", n).format(n=n)


def rounds_text(n: int) -> str:
    return ngettext("{n:,} round", "{n:,} rounds", n).format(n=n)


def counts_text(low: int | None, high: int | None) -> str:
    """A range of counts. None leaves that end open."""
    if low is None:
        return _("Any count") if high is None else _("{count} or less").format(count=signed(high))
    if high is None:
        return _("{count} or more").format(count=signed(low))
    return signed(low) if low == high else _("{low} to {high}").format(low=signed(low), high=signed(high))


def bet_text(bets: Bets, unit: int, count: int) -> str:
    """The chips on each box at a count."""
    chips, boxes = number_text(unit * bets.ramp.units(count)), bets.ramp.boxes(count)
    return _("Sit out") if bets.sits_out(count) else f"{boxes} × {chips}" if boxes > 1 else chips


def range_text(bets: Bets, unit: int) -> str:
    """The least and the most that is ever on the table."""
    totals = sorted(unit * step.units * step.boxes for step in bets.steps_played)
    said = _("Flat bets of {least:,}.") if totals[0] == totals[-1] else _("Bets of {least:,} to {most:,}.")
    return said.format(least=totals[0], most=totals[-1])


def bet_lines(bets: Bets, unit: int) -> list[tuple[str, str]]:
    """Each range of counts, with what to do there."""

    def action(count: int) -> str:
        return _("Leave") if bets.leaves(count) else bet_text(bets, unit, count)

    runs = [(said, list(counts)) for said, counts in groupby(range(-MAX_COUNT, MAX_COUNT + 1), action)]
    return [
        (counts_text(*(None if abs(end) == MAX_COUNT else end for end in (counts[0], counts[-1]))), said)
        for said, counts in runs
    ]


def risk_text(chance: float) -> str:
    if 0.995 <= chance < 1:
        return _("over {chance:.0%}").format(chance=0.99)
    if chance < 0.001:
        return _("under {chance:.1%}").format(chance=0.001)
    return number_text(chance, ".1%" if chance < 0.1 else ".0%")


def risk_range_text(least: float, most: float) -> str:
    low, high = risk_text(least), risk_text(most)
    return low if low == high else _("{low} to {high}").format(low=low, high=high)


def outlook_text(plan: BetPlan, rounds_an_hour: int, bankroll: int) -> str:
    win, risk = hourly_win_text(plan, rounds_an_hour), risk_range_text(*plan.risk_range(bankroll))
    said = _("Chips an hour: {win}. Risk of ruin with {bankroll:,}: {risk}.")
    return said.format(win=win, bankroll=bankroll, risk=risk)


def verdict(plan: BetPlan, wishes: Wishes) -> str:
    """Whether the plan wins, and if not, whether anything would."""
    figures, spread = plan.figures, wishes.allowed_spread
    if not plan.plays:
        return _("You would sit out every round.")
    if plan.too_close:
        return _("Too close to call: these bets about break even.") if plan.sharp else _("Too close to call so far.")
    if plan.wins:
        barely = (plan.outlook.n0 or 0) > WORTHWHILE_N0
        return _("These bets beat this game, but barely.") if barely else _("These bets beat this game.")
    if wishes.rules.penetration and any(plan.bets.leaves(row.at) for row in figures.rows):
        return _("These bets lose: you leave at the count of a fresh shoe.")
    if not any(row.edge > 0 for row in figures.rows):
        return _("This game cannot be beaten: no count gives you the edge.")
    if BetPlan(figures, best_bets(figures, plan.bets, wishes.spread, wishes.most_units)).wins:
        return _("These bets lose.")
    return _("This game cannot be beaten with flat bets.") if spread == 1 else _(_UNBEATEN).format(spread=spread)


def remedy_text(plan: BetPlan, wishes: Wishes, remedy: Wishes) -> str:
    """What the remedy changes in the wishes that the plan was made from."""
    if remedy.unit != plan.unit and remedy.spread != wishes.spread:
        said = _("A unit of {unit:,} and a spread of 1–{spread} would keep the risk within {risk}.")
    elif remedy.unit != plan.unit:
        said = _("A unit of {unit:,} would keep the risk within {risk}.")
    elif remedy.spread != wishes.spread:
        said = _(_OTHER_SPREAD)
    elif remedy.bankroll != wishes.bankroll:
        said = _("A bankroll of {bankroll:,} would keep the risk within {risk}.")
    elif remedy.bets != wishes.bets:
        said = _("Sitting out below {count} would keep the risk within {risk}.")
    else:
        said = _("The best bets would keep the risk within {risk}.")
    count, risk = signed(remedy.bets.sit_out_below or 0), percent_text(100 * remedy.risk)
    return said.format(unit=remedy.unit, spread=remedy.spread, bankroll=remedy.bankroll, count=count, risk=risk)


def longest_verdict() -> str:
    """About the most that a verdict and its remedy come to."""
    return sentences(_(_UNBEATEN).format(spread=12), _(_OTHER_SPREAD).format(spread=12, risk=percent_text(5)))


def leaves_now(method: Method, unseen: Counts, decks: int) -> bool:
    return unseen != full_shoe(decks) and method.bets.leaves(method.bet_count(unseen, decks))


def bet_hint(method: Method, unit: int, unseen: Counts, rules: Rules, bankroll: Tenths) -> str:
    bets, count = method.bets, method.bet_count(unseen, rules.decks)
    chips, boxes, least_chip = unit * bets.ramp.units(count), bets.ramp.boxes(count), chips_for(rules)[0]
    if leaves_now(method, unseen, rules.decks):
        return _("Your plan leaves for a fresh shoe.")
    if bets.sits_out(count):
        return _("Your plan sits this round out.")
    if boxes * chips * TENTHS > bankroll:
        return _("Your plan calls for {chips:,}, more than you have.").format(chips=boxes * chips)
    nearest = _("Here, bet {chips:,}.").format(chips=chips - chips % least_chip) if chips % least_chip else ""
    said = ngettext("Your plan calls for {chips:,}.", "Your plan calls for {chips:,} on each of {n} boxes.", boxes)
    return sentences(said.format(chips=chips, n=boxes), nearest)


def money_text(cents: int) -> str:
    return signed(cents / CENTS, 2 if cents % CENTS else 0)


def entries_text(n: int) -> str:
    return ngettext("{n:,} entry", "{n:,} entries", n).format(n=n)


def time_text(minutes: int) -> str:
    hours = number_text(round(minutes / 60, 2), ",g")
    return ngettext("{hours} hour", "{hours} hours", 1 if minutes == 60 else 2).format(hours=hours)


def luck_sentence(total: RunningTotal) -> str:
    if total.within_luck:
        said = _("Your {result} is within luck: nine times in ten, the plan ends between {low} and {high}.")
    elif total.result < total.low:
        said = _("Your {result} is worse than usual luck: the plan ends below {low} only one time in twenty.")
    else:
        said = _("Your {result} is better than usual luck: the plan ends above {high} only one time in twenty.")
    result = money_text(round(CENTS * total.result))
    return said.format(result=result, low=signed(total.low, 0), high=signed(total.high, 0))
