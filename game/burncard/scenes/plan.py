"""The bet plan: the bets for each count, what they win and risk, and the table that they are for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from burncard.counting.bets import LUCK, Outlook, Ramp
from burncard.counting.fitted import Figures
from burncard.counting.plan import UNITS, BetPlan, best_ramp, suited_unit
from burncard.counting.systems import SYSTEMS
from burncard.engine.moves import MAX_OTHERS
from burncard.engine.rules import Rules
from burncard.jobs import at_once
from burncard.locale import N_, _, ngettext, number_text, pgettext
from burncard.presentation.plan_words import LONGEST_VERDICT, RISKY, counts_text, risk_text, signed_chips, verdict
from burncard.presentation.table_words import rules_line, seating_line
from burncard.presentation.words import sentences
from burncard.presentation.worth import signed
from burncard.profile.planner import Planner
from burncard.profile.player import Player
from burncard.profile.settings import MOST_CHIPS
from burncard.scenes.counting.parts import figures_sentence
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.keypad import NumberDialog
from burncard.scenes.kit.page import Page, Screen
from burncard.scenes.kit.table_name import table_name
from burncard.scenes.lab.tables import TablePicker
from burncard.scenes.setup.rule_rows import add_rule, add_rules
from burncard.ui import theme, widgets
from burncard.ui.form import COLUMN_GAP, ROW, Button, Form, default_button, draw_column, draw_scrolling
from burncard.ui.geometry import Box
from burncard.ui.graph import Series, line_graph
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP, TARGET
from burncard.ui.widgets import Figure

_CAPTIONS = (N_("Chips an hour"), N_("Swing, in chips"), N_("Risk of ruin"))
_TWO_COLUMNS = 620
_PLOT_HEADING = 26 + 2 * GAP
_LEAST_PLOT = 120
_SPREADS = (1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 30, 40)
_FEWEST_STEPS = 5
_SELDOM = 0.02  # of the rounds: sitting out fewer, or playing fewer, is not offered
_PLOT_HEIGHT = 190
_HOURS = (4, 10, 25, 50, 100, 250, 500, 1000, 2000)
_TRIP_HOURS = (1, 2, 4, 8, 12, 16, 24, 40)
_POINTS = 32
_PACES = (40, 50, 60, 70, 80, 100, 120, 150, 200, 250)


class PlanScene(Screen):
    """What the bets win and risk stays in view while the player changes them."""

    title = N_("Bet plan")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.planner = Planner(self.player)
        self._asked: object = None
        self._figures: Figures | None = None

    @property
    def plan(self) -> BetPlan | None:
        """None while the table is being priced. Another window may have changed it, so it is asked for afresh."""
        planner = self.planner
        question = planner.rules, planner.system, planner.choices.indices, planner.others
        if question != self._asked:
            job = planner.figures()
            self._asked, self._figures = question, at_once(job)
            self.tasks.cancel("figures")
            if not self._figures:
                self.tasks.start("figures", job, self._priced)
        return self._figures and planner.plan_from(self._figures)

    def shown(self) -> None:
        self.shell.host.announce(f"{self.heading}. {self._summary()}")

    def _priced(self, figures: Figures) -> None:
        self._figures = figures
        self._changed()

    def _changed(self) -> None:
        self.shell.host.announce(self._summary())

    def _summary(self) -> str:
        plan = self.plan
        return f"{self._verdict(plan)} {figures_sentence(self._headline(plan)) if plan else ''}".strip()

    def _verdict(self, plan: BetPlan | None) -> str:
        return verdict(plan, self.planner.spread, self.planner.bankroll) if plan else _("Pricing this table…")

    def _headline(self, plan: BetPlan | None) -> list[Figure]:
        if not plan:
            return [Figure(_(caption), "…", theme.FAINT) for caption in _CAPTIONS]
        win, swing = plan.outlook.after(self.planner.choices.rounds_an_hour)
        risk = plan.risk_of_ruin(self.planner.bankroll)
        return [
            Figure(_(_CAPTIONS[0]), signed_chips(win), theme.sign_colour(win)),
            Figure(_(_CAPTIONS[1]), "±" + number_text(swing, ",.0f")),
            Figure(_(_CAPTIONS[2]), risk_text(risk), theme.BAD if risk > RISKY else theme.IVORY),
        ]

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        plan, beside = self.plan, body.w >= _TWO_COLUMNS
        fixed, moving = body.columns(2, COLUMN_GAP) if beside else (body, body)
        head, form = Form(sheet, fixed.w), Form(sheet, moving.w)
        self._add_head(head, plan)
        self._add_choices(form)
        if plan:
            BetRows(self.player, self.planner, plan, self._changed).add_to(form)
            _add_outlook(outlook := Form(sheet, fixed.w), self.planner, plan)
            spare = body.h - head.height - _PLOT_HEADING if beside else 0
            if spare - outlook.height - GAP >= _PLOT_HEIGHT:
                _add_plot(head, self.planner, plan, min(spare - outlook.height - GAP, 2 * _PLOT_HEIGHT))
                head.rows += outlook.rows
            else:
                in_view = spare >= _LEAST_PLOT
                _add_plot(head if in_view else form, self.planner, plan, spare if in_view else _PLOT_HEIGHT)
                form.rows += outlook.rows
            _add_trip(form, self.shell, self.planner, plan)
        draw_column(head.rows, fixed)
        if not beside:
            moving = body.cut_top(head.height, GAP)[1]
        left = moving.x - GAP if beside else 0
        window = Box(left, moving.y - 4, min(sheet.box.w, moving.right + 20) - left, sheet.box.bottom - moving.y + 4)
        draw_scrolling(sheet, self.scroll, form.rows, moving, window)
        return bar

    def _add_head(self, form: Form, plan: BetPlan | None) -> None:
        """Its height never changes, so nothing moves under the finger."""
        form.figures(*self._headline(plan))
        style = theme.NOTE.coloured(theme.BAD if plan and plan.outlook.mean <= 0 else theme.IVORY)
        height = form.sheet.paragraph_height(_(LONGEST_VERDICT).format(spread=12), form.width, style) + 2
        form.custom(height, lambda box: form.sheet.paragraph(self._verdict(plan), box, style, Align.CENTRE))

    def _add_choices(self, form: Form) -> None:
        planner = self.planner
        name = _("{table}, {system} with indices") if planner.choices.indices else _("{table}, {system} by the chart")
        name = name.format(table=table_name(self.player, planner.rules, planner.others), system=planner.system.name)
        note = _("{seating}, {dealt:.0%} dealt, {pace} rounds an hour").format(
            seating=seating_line(planner.rules, planner.others),
            dealt=planner.rules.penetration,
            pace=planner.choices.rounds_an_hour,
        )
        label = _("Table and system: {name}. {note}").format(name=name, note=note)
        game = Control("game", label, self.opener(PlanGameScene), ("t",))
        form.link(game, name, note, "rules")
        _add_chips_link(form, self.shell, "bankroll", _("Bankroll"), planner.bankroll, planner.setter("bankroll"))


class BetRows:
    """The plan's rows for its spread, its unit and the bet at each count."""

    def __init__(self, player: Player, planner: Planner, plan: BetPlan, changed: Callable[[], object]) -> None:
        self._player, self._planner, self._plan, self._changed = player, planner, plan, changed
        self._counts = self._counts_to_show()

    def _counts_to_show(self) -> range:
        """From the first that favours the player to where the best ramp tops out, whatever bets have been changed."""
        figures, own = self._plan.figures, [step.start for step in self._plan.ramp.steps]
        best = [step.start for step in best_ramp(figures, self._planner.spread).steps]
        first = max(row.at for row in figures.rows if row.edge <= 0 or row is figures.rows[0]) + 1
        last = min(first + _FEWEST_STEPS - 1, figures.rows[-1].at)
        return range(min([first, *best, *own]), max([last, *best, *own]) + 1)

    def add_to(self, form: Form) -> None:
        planner, plan, asked = self._planner, self._plan, self._player.settings.spread
        spreads = {top: f"1–{top}" if top > 1 else _("Flat") for top in sorted({*_SPREADS, asked})}
        form.stepper("spread", _("Spread"), spreads, asked, self._then(lambda top: self._player.change(spread=top)))
        allowed = [unit for unit in UNITS if planner.rules.min_bet <= unit <= planner.rules.max_bet]
        units = {unit: _chips(unit) for unit in sorted({*allowed, planner.rules.min_bet, plan.unit})}
        form.stepper("unit", _("One unit"), units, plan.unit, self._then(self._set_unit))
        if not planner.shows(self._player.casino.next_rules):
            form.paragraph(
                _("Your casino table has other rules, but its bets use this spread and unit too."), theme.NOTE
            )
        form.stepper("sit-out", _("Sit out"), self._sit_outs(), plan.sit_out_below, self._then(planner.sit_out_below))
        form.heading(
            _("Chips to bet at each true count") if planner.system.balanced else _("Chips to bet at each running count")
        )
        for low, high in self._fixed_counts():
            form.custom(ROW, partial(self._draw_fixed, form.sheet, low, high))
        for count in self._counts:
            form.custom(ROW, partial(self._draw_count, form.sheet, count))
        form.buttons(self._best_button(), self._suit_button())
        if planner.spread < asked:
            held = _("The table’s limit of {limit:,} holds your spread to 1–{spread}.")
            form.paragraph(held.format(limit=planner.rules.max_bet, spread=planner.spread), theme.NOTE)

    def _then(self, change: Callable[..., object]) -> Callable[..., None]:
        def press(*chosen: object) -> None:
            change(*chosen)
            self._changed()

        return press

    def _set_unit(self, unit: int) -> None:
        self._player.change(bet_unit=unit)

    def _sit_outs(self) -> dict[int | None, str]:
        counts, below = set(), 0.0
        for row in self._plan.figures.rows:
            if _SELDOM < below < 1 - _SELDOM:
                counts.add(row.at)
            below += row.share
        if self._plan.sit_out_below is not None:
            counts.add(self._plan.sit_out_below)
        return {None: _("Never"), **{count: _("Below {count}").format(count=signed(count)) for count in sorted(counts)}}

    def _best_button(self) -> Button:
        refusal = "" if self._planner.has_own_ramp else _("These are already the best bets for this spread.")
        press = self._then(partial(self._planner.choose_ramp, None))
        return Button(Control("best", _("Use the best bets"), press, ("b",), refusal), caption=_("Best bets"))

    def _suit_button(self) -> Button:
        planner = self._planner
        unit = suited_unit(planner.rules, replace(self._plan, unit=1), planner.bankroll)
        refusal = _("No other unit suits your bankroll and the limits better.") if unit == planner.unit else ""
        press = self._then(partial(self._set_unit, unit))
        label = _("Use a unit of {chips}, to suit your bankroll").format(chips=_chips(unit))
        return Button(Control("suit", label, press, ("u",), refusal), caption=_("Unit to suit"))

    def _fixed_counts(self) -> list[tuple[int | None, int | None]]:
        """All those below the ones that can be changed: the counts sat out, then the counts played."""
        high, sits_out = self._counts.start - 1, self._plan.sit_out_below
        top = high if self._counts else None
        return [(None, top)] if sits_out is None or sits_out > high else [(None, sits_out - 1), (sits_out, top)]

    def _draw_fixed(self, sheet: Sheet, low: int | None, high: int | None, box: Box) -> None:
        self._draw_row(sheet, box, low, high)

    def _draw_count(self, sheet: Sheet, count: int, box: Box) -> None:
        plan, last = self._plan, count == self._counts[-1]
        name = counts_text(count, None if last else count)
        less, more = self._draw_row(sheet, box, count, None if last else count)
        for cell, step, word, icon in ((less, -1, "less", "minus"), (more, 1, "more", "plus")):
            units = plan.units(count) + step
            press = self._then(partial(self._set_units, count, units))
            label = _("Bet less at {counts}. It is {bet:,}") if step < 0 else _("Bet more at {counts}. It is {bet:,}")
            label = label.format(counts=name, bet=plan.chips(count))
            control = Control(f"bet-{count}-{word}", label, press, (), self._refusal(count, units))
            sheet.add(control, cell)
            sheet.icon(icon, cell.centre, 20, theme.EDGE if control.refusal else theme.IVORY)

    def _refusal(self, count: int, units: int) -> str:
        if not self._plan.units(count):
            return _("You sit this count out.")
        if units < 1:
            return _("One unit is the least bet.")
        if units * self._plan.unit > self._planner.rules.max_bet:
            return _("That would pass the table’s limit.")
        return _("Widen the spread to bet more.") if units > self._planner.spread else ""

    def _set_units(self, count: int, units: int) -> None:
        ramp = self._plan.ramp
        self._planner.choose_ramp(Ramp.through({at: ramp.units(at) for at in self._counts} | {count: units}))

    def _draw_row(self, sheet: Sheet, box: Box, low: int | None, high: int | None) -> tuple[Box, Box]:
        """The counts from low to high, either end open. Returns the places to either side of their bet."""
        plan, name = self._plan, counts_text(low, high)
        rows = [row for row in plan.figures.rows if (low is None or low <= row.at) and (high is None or row.at <= high)]
        share = sum(row.share for row in rows)
        edge = sum(row.share * row.edge for row in rows) / share if share else None
        units = plan.units(low if low is not None else high if high is not None else plan.figures.rows[0].at)
        bet = number_text(units * plan.unit) if units else _("Sit out")
        brief = _("rare") if edge is None else f"{signed(100 * edge, 1)}%"
        note = brief if edge is None else _("edge {edge}").format(edge=brief)

        sheet.panel(box, theme.RAISED)
        picker, words = box.cut_right(2 * TARGET + 64)
        less, picker = picker.cut_left(TARGET)
        more, value = picker.cut_right(TARGET)
        words, bar = words.inset(0, 5).cut_left(14)[1].cut_right(GAP)[1].rows([4, 1], 3)
        style = theme.LABEL.sized(16)
        left, right = words.cut_left(min(sheet.measure(name, style), words.w * 0.55), GAP)
        sheet.text(name, left, style, Align.LEFT, spoken=False)
        fits = sheet.measure(note, theme.SMALL) <= right.w
        sheet.text(note if fits else brief, right, theme.SMALL, Align.RIGHT, spoken=False)
        widgets.progress_bar(sheet, bar.cut_top(4)[0], units / self._planner.spread)
        sheet.text(bet, value, theme.LABEL.coloured(theme.GOLD if units else theme.MUTED), spoken=False)
        spoken = _("{counts}: {bet}; {edge}, {share:.0%} of rounds")
        sheet.spoken.append(spoken.format(counts=name, bet=bet, edge=note, share=share))
        return less, more


def _add_plot(form: Form, planner: Planner, plan: BetPlan, height: float = _PLOT_HEIGHT) -> None:
    choices, bankroll = planner.choices, planner.bankroll
    unlucky, typical, lucky = _paths(plan.outlook, bankroll, choices.hours * choices.rounds_an_hour)
    series = [
        Series(_("Typical"), typical),
        Series(_("Lucky"), lucky, theme.GOOD, True),
        Series(_("Unlucky"), unlucky, theme.BAD, True),
    ]
    form.heading(_("Your bankroll over {hours}").format(hours=_hours(choices.hours)))
    form.custom(height, lambda box: line_graph(form.sheet, box, series, partial(number_text, spec=",.0f"), bankroll))


def _add_outlook(form: Form, planner: Planner, plan: BetPlan) -> None:
    choices, outlook = planner.choices, plan.outlook
    unlucky, typical, lucky = _paths(outlook, planner.bankroll, choices.hours * choices.rounds_an_hour)
    _add_hours(form, "hours", _("Look ahead"), _HOURS, choices.hours, planner.setter("hours"))
    form.fact(_("Typically"), _chips(typical[-1]))
    form.fact(_("Nine times in ten"), _("{low:,} to {high:,}").format(low=unlucky[-1], high=lucky[-1]))
    form.fact(_("SCORE"), number_text(outlook.score, ",.1f"))
    n0 = _("never") if outlook.n0 is None else _("{n:,.0f} rounds").format(n=float(f"{outlook.n0:.3g}"))
    form.fact(_("N0"), n0)
    source = _("These are estimates, from a similar table.") if plan.figures.estimated else ""
    terms = _(
        "The win and swing are in chips, and the swing is one standard deviation. SCORE is the win in 100 rounds "
        "from 10,000 chips bet at their best; after N0 rounds, five players in six are ahead."
    )
    form.paragraph(sentences(source, terms), theme.SMALL)


def _add_trip(form: Form, shell: Shell, planner: Planner, plan: BetPlan) -> None:
    choices = planner.choices
    risk = plan.outlook.risk_within(planner.trip_money, choices.trip_hours * choices.rounds_an_hour)
    form.heading(_("One trip"))
    _add_chips_link(form, shell, "trip-money", _("Trip money"), planner.trip_money, planner.setter("trip_money"))
    _add_hours(form, "trip", _("Play for"), _TRIP_HOURS, choices.trip_hours, planner.setter("trip_hours"))
    form.fact(_("Risk of losing it all"), risk_text(risk))


def _add_hours(
    form: Form, name: str, caption: str, steps: Iterable[int], chosen: int, change: Callable[[int], None]
) -> None:
    form.stepper(name, caption, {hours: _hours(hours) for hours in sorted({*steps, chosen})}, chosen, change)


def _chips(n: int) -> str:
    return ngettext("{n:,} chip", "{n:,} chips", n).format(n=n)


def _hours(n: int) -> str:
    return ngettext("{n:,} hour", "{n:,} hours", n).format(n=n)


@lru_cache(maxsize=4)
def _paths(outlook: Outlook, bankroll: int, rounds: int) -> list[tuple[int, ...]]:
    times = [rounds * point / _POINTS for point in range(_POINTS + 1)]
    return [tuple(outlook.bankroll_after(bankroll, time, share) for time in times) for share in LUCK]


def _add_chips_link(
    form: Form, shell: Shell, name: str, caption: str, chips: int, choose: Callable[[int], object]
) -> None:
    text = f"{caption}: {_chips(chips)}"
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


class PlanGameScene(Page):
    """The table that the plan is for, and how it is played."""

    title = N_("Table and system")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.planner = Planner(self.player)
        self._first = self.planner.rules

    def fill(self, form: Form) -> None:
        planner, choices, rules = self.planner, self.planner.choices, self.planner.rules
        name = _("Table: {name}").format(name=table_name(self.player, rules, planner.others))
        pick = self.opener(TablePicker, rules, planner.others, self._picked)
        form.link(Control("table", f"{name}. {rules_line(rules)}", pick, ("t",)), name, icon="rules")
        systems = {key: system.name for key, system in SYSTEMS.items()}
        form.stepper(
            "system",
            _("Count"),
            systems,
            planner.system.key,
            lambda key: self.player.change_method(system=SYSTEMS[key]),
            wraps=True,
        )
        plays = {True: _("With indices"), False: _("By the chart")}
        form.segments(
            "play", pgettext("how hands are played", "Play"), plays, choices.indices, planner.setter("indices")
        )
        form.paragraph(_("With indices, the plan takes it that you know them all and insure by the count."), theme.NOTE)
        others = {number: str(number or pgettext("other players", "None")) for number in range(MAX_OTHERS + 1)}
        form.stepper("others", _("Other players"), others, planner.others, planner.setter("others"))
        paces = {pace: str(pace) for pace in sorted({*_PACES, choices.rounds_an_hour})}
        form.stepper("pace", _("Rounds an hour"), paces, choices.rounds_an_hour, planner.setter("rounds_an_hour"))
        form.paragraph(_("A full table deals about 60, and you alone about 200."), theme.NOTE)
        form.heading(_("Limits"))
        for key in ("min_bet", "max_bet"):
            add_rule(form, key, rules, planner.choose_table, self._first)
        form.paragraph(_("These limits and rules are only the plan’s: your casino table keeps its own."), theme.NOTE)
        add_rules(form, rules, planner.choose_table, casino=True, first=self._first)

    def _picked(self, rules: Rules, others: int) -> None:
        """The player's own tables come whole. Any other at the usual limits takes the plan's limits."""
        now, usual = self.planner.rules, Rules()
        own = rules in (self.player.casino.next_rules, *(table.rules for table in self.player.tables.named))
        if not own and (rules.min_bet, rules.max_bet) == (usual.min_bet, usual.max_bet):
            rules = replace(rules, min_bet=now.min_bet, max_bet=now.max_bet)
        self.planner.choose_table(rules)
        if own and others != self.planner.others:
            self.planner.change(others=others)
