"""The plan's rows for the long run and for one trip."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from burncard.counting.bets import LUCK, Outlook
from burncard.counting.plan import BetPlan
from burncard.presentation.plan_words import risk_text
from burncard.presentation.words import counted
from burncard.profile.planner import Planner
from burncard.scenes.kit.base import Shell
from burncard.scenes.plan.chips import add_chips_link
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.graph import Series, line_graph

PLOT_HEIGHT = 190
_HOURS = (4, 10, 25, 50, 100, 250, 500, 1000, 2000)
_TRIP_HOURS = (1, 2, 4, 8, 12, 16, 24, 40)
_POINTS = 32
_TERMS = (
    "The win and swing are in chips, and the swing is one standard deviation. SCORE is the win in 100 rounds "
    "from 10,000 chips bet at their best; after N0 rounds, five players in six are ahead."
)


def add_plot(form: Form, planner: Planner, plan: BetPlan, height: float = PLOT_HEIGHT) -> None:
    choices, bankroll = planner.choices, planner.bankroll
    unlucky, typical, lucky = _paths(plan.outlook, bankroll, choices.hours * choices.rounds_an_hour)
    series = [
        Series("Typical", typical),
        Series("Lucky", lucky, theme.GOOD, True),
        Series("Unlucky", unlucky, theme.BAD, True),
    ]
    form.heading(f"Your bankroll over {counted(choices.hours, 'hour')}")
    form.custom(height, lambda box: line_graph(form.sheet, box, series, "{:,.0f}".format, bankroll))


def add_outlook(form: Form, planner: Planner, plan: BetPlan) -> None:
    choices, outlook = planner.choices, plan.outlook
    unlucky, typical, lucky = _paths(outlook, planner.bankroll, choices.hours * choices.rounds_an_hour)
    _add_hours(form, "hours", "Look ahead", _HOURS, choices.hours, lambda hours: planner.change(hours=hours))
    form.fact("Typically", counted(typical[-1], "chip"))
    form.fact("Nine times in ten", f"{unlucky[-1]:,} to {lucky[-1]:,}")
    form.fact("SCORE", f"{outlook.score:,.1f}")
    form.fact("N0", "never" if outlook.n0 is None else f"{float(f'{outlook.n0:.3g}'):,.0f} rounds")
    source = "These are estimates, from a similar table." if plan.figures.estimated else ""
    form.paragraph(f"{source} {_TERMS}".strip(), theme.SMALL)


def add_trip(form: Form, shell: Shell, planner: Planner, plan: BetPlan) -> None:
    choices = planner.choices
    risk = plan.outlook.risk_within(planner.trip_money, choices.trip_hours * choices.rounds_an_hour)
    form.heading("One trip")
    add_chips_link(
        form, shell, "trip-money", "Trip money", planner.trip_money, lambda chips: planner.change(trip_money=chips)
    )
    _add_hours(
        form, "trip", "Play for", _TRIP_HOURS, choices.trip_hours, lambda hours: planner.change(trip_hours=hours)
    )
    form.fact("Risk of losing it all", risk_text(risk))


def _add_hours(
    form: Form, name: str, caption: str, steps: Iterable[int], chosen: int, change: Callable[[int], None]
) -> None:
    form.stepper(name, caption, {hours: counted(hours, "hour") for hours in sorted({*steps, chosen})}, chosen, change)


@lru_cache(maxsize=4)
def _paths(outlook: Outlook, bankroll: int, rounds: int) -> list[tuple[int, ...]]:
    times = [rounds * point / _POINTS for point in range(_POINTS + 1)]
    return [tuple(outlook.bankroll_after(bankroll, time, share) for time in times) for share in LUCK]
