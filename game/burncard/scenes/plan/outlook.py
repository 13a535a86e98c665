"""The plan's rows for what lies ahead: the bankroll over many hours, and the risk of one trip."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from burncard.counting.bets import LUCK, Outlook
from burncard.locale import _, ngettext, number_text
from burncard.planning.plan import BetPlan
from burncard.presentation.plan_words import chips_text, risk_text, score_text
from burncard.presentation.words import labelled, sentences
from burncard.profile.planner import Planner
from burncard.profile.settings import MOST_CHIPS
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.keypad import NumberDialog
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.graph import Series, line_graph
from burncard.ui.sheet import Control

PLOT_HEIGHT = 190
_HOURS = (4, 10, 25, 50, 100, 250, 500, 1000, 2000)
_TRIP_HOURS = (1, 2, 4, 8, 12, 16, 24, 40)
_PACES = (40, 50, 60, 70, 80, 100, 120, 150, 200, 250)
_POINTS = 32


def add_plot(form: Form, planner: Planner, plan: BetPlan, height: float = PLOT_HEIGHT) -> None:
    choices, bankroll = planner.choices, planner.bankroll
    unlucky, typical, lucky = _paths(plan.outlook, bankroll, choices.hours * choices.rounds_an_hour)
    series = [
        Series(_("Typical"), typical),
        Series(_("Lucky"), lucky, theme.GOOD, True),
        Series(_("Unlucky"), unlucky, theme.BAD, True),
    ]
    form.heading(_("Your bankroll over {hours}").format(hours=_hours(choices.hours)))
    form.custom(height, lambda box: line_graph(form.sheet, box, series, partial(number_text, spec=",.0f"), bankroll))


def add_outlook(form: Form, planner: Planner, plan: BetPlan) -> None:
    choices, outlook = planner.choices, plan.outlook
    unlucky, typical, lucky = _paths(outlook, planner.bankroll, choices.hours * choices.rounds_an_hour)
    paces = {pace: number_text(pace) for pace in sorted({*_PACES, choices.rounds_an_hour})}
    form.stepper("pace", _("Rounds an hour"), paces, choices.rounds_an_hour, planner.setter("rounds_an_hour"))
    _add_hours(form, "hours", _("Look ahead"), _HOURS, choices.hours, planner.setter("hours"))
    form.fact(_("Typically"), chips_text(typical[-1]))
    form.fact(_("Nine times in ten"), _("{low:,} to {high:,}").format(low=unlucky[-1], high=lucky[-1]))
    form.fact(_("SCORE"), score_text(plan))
    n0 = _("never") if outlook.n0 is None else _("{n:,.0f} rounds").format(n=float(f"{outlook.n0:.3g}"))
    form.fact(_("N0"), n0)
    source = _("These figures are from {rounds:,} simulated rounds, and each ± is one standard error.")
    terms = _(
        "The win and swing are in chips, and the swing is one standard deviation. SCORE is the win in 100 rounds "
        "from 10,000 chips bet at their best; after N0 rounds, five players in six are ahead."
    )
    form.paragraph(sentences(source.format(rounds=plan.figures.totals.rounds), terms), theme.SMALL)


def add_trip(form: Form, shell: Shell, planner: Planner, plan: BetPlan) -> None:
    choices = planner.choices
    risk = plan.outlook.risk_within(planner.trip_money, choices.trip_hours * choices.rounds_an_hour)
    form.heading(_("One trip"))
    add_chips_link(form, shell, "trip-money", _("Trip money"), planner.trip_money, planner.setter("trip_money"))
    _add_hours(form, "trip", _("Play for"), _TRIP_HOURS, choices.trip_hours, planner.setter("trip_hours"))
    form.fact(_("Risk of losing it all"), risk_text(risk))


def _add_hours(
    form: Form, name: str, caption: str, steps: Iterable[int], chosen: int, change: Callable[[int], None]
) -> None:
    form.stepper(name, caption, {hours: _hours(hours) for hours in sorted({*steps, chosen})}, chosen, change)


def _hours(n: int) -> str:
    return ngettext("{n:,} hour", "{n:,} hours", n).format(n=n)


@lru_cache(maxsize=4)
def _paths(outlook: Outlook, bankroll: int, rounds: int) -> list[tuple[int, ...]]:
    times = [rounds * point / _POINTS for point in range(_POINTS + 1)]
    return [tuple(outlook.bankroll_after(bankroll, time, share) for time in times) for share in LUCK]


def add_chips_link(
    form: Form, shell: Shell, name: str, caption: str, chips: int, choose: Callable[[int], object]
) -> None:
    text = labelled(caption, chips_text(chips))
    form.link(Control(name, text, lambda: shell.push(ChipsDialog(shell, caption, choose))), text, icon="chip")


class ChipsDialog(NumberDialog):
    def __init__(self, shell: Shell, title: str, choose: Callable[[int], object]) -> None:
        note = _("It is only for the plan: your chips at the table stay as they are.")
        super().__init__(shell, _("Chips"), MOST_CHIPS, note)
        self.title, self._choose = title, choose

    def footer(self) -> Sequence[Button]:
        refusal = "" if self.keypad.value else _("Type a number above 0 first.")
        return [default_button("done", _("Done"), self._done, refusal)]

    def _done(self) -> None:
        self._choose(int(self.keypad.text))
        self.leave()
