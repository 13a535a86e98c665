"""The bet plan's screens: what the bets at one table win and risk, and the player's tables side by side."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from burncard.counting.bets import LUCK, Outlook
from burncard.counting.method import Plays
from burncard.engine.rules import GameKind
from burncard.jobs import Job
from burncard.locale import N_, _, ngettext, number_text
from burncard.planning.choosing import remedy_for
from burncard.planning.plan import BetPlan
from burncard.presentation import plan_words as words
from burncard.presentation.method_words import method_line
from burncard.presentation.plan_words import chips_text, risk_text, score_text
from burncard.presentation.rule_words import casino_line, table_line
from burncard.presentation.words import labelled, sentences
from burncard.profile.planner import Planner, Sharpening
from burncard.profile.settings import MOST_CHIPS
from burncard.scenes.counting.parts import figures_sentence
from burncard.scenes.kit.base import SIMULATION, Page, Screen, Shell
from burncard.scenes.kit.table_name import table_name
from burncard.scenes.kit.typing import NumberDialog
from burncard.scenes.lab.tables import TablePicker
from burncard.scenes.plan.bets import BetRows
from burncard.scenes.plan.skill import TITLE, SkillScene, skill_summary
from burncard.scenes.routes import Route
from burncard.scenes.setup.rules import when_it_applies
from burncard.ui import theme, widgets
from burncard.ui.graph import Series, line_graph
from burncard.ui.sheet import GAP, Align, Box, Control, Sheet
from burncard.ui.widgets import COLUMN_GAP, Button, Figure, Form, default_button

_CAPTIONS = (N_("Chips an hour"), N_("Swing, in chips"), N_("Risk of ruin"))
_TWO_COLUMNS = 600
_PLOT_HEADING = 26 + 2 * GAP
_LEAST_PLOT = 120
_RISKS = (1, 2, 3, 5, 10, 13, 20)  # percent; above 13.5 the bets are larger than Kelly's
PLOT_HEIGHT = 190
_HOURS = (4, 10, 25, 50, 100, 250, 500, 1000, 2000)
_TRIP_HOURS = (1, 2, 4, 8, 12, 16, 24, 40)
_PACES = (40, 50, 60, 70, 80, 100, 120, 150, 200, 250)
_POINTS = 32
_TABLE_CAPTIONS = (N_("Chips an hour"), N_("Risk of ruin"), N_("SCORE"))
_TITLE, _FIGURES = 24, 44


class PlanScene(Screen):
    """What the bets win and risk stays in view, and sharpens, while the player changes them."""

    title = N_("Bet plan")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.planner = Planner(self.player)
        self.pricing = self.planner.pricing(shell.host.simulate)
        self.plan: BetPlan | None = None
        self._wishes = self.planner.wishes
        self._remedy = self._at_skill = ""
        self._stage_spoken: object = None

    def shown(self) -> None:
        self.shell.host.announce(f"{self.heading}.")
        self._changed()

    def _changed(self) -> None:
        """Only another table, method, boxes or way of leaving needs a new simulation."""
        if self.planner.trial != self.pricing.trial:
            self.tasks.cancel(SIMULATION)
            self.pricing = self.planner.pricing(self.shell.host.simulate)
        self._remedy, self._stage_spoken = "", None
        self._make_plan()
        if not self._sharp() and SIMULATION not in self.tasks:
            self.tasks.start(SIMULATION, self.pricing.until(self._sharp, self._make_plan), self._ended)
            self.tasks.hurry("remedy")

    def _sharp(self) -> bool:
        return bool(self.plan and self.plan.sharp)

    def _make_plan(self) -> None:
        figures, self.stale = self.pricing.figures, True
        self.plan = self.planner.wishes.plan(figures) if figures else None
        if self.plan:
            self.planner.adopt(self.plan)
        self._wishes = self.planner.wishes
        self.tasks.start("remedy", self._find_remedy())

    def _find_remedy(self) -> Job[None]:
        remedy = (yield from remedy_for(self._wishes, self.plan)) if self.plan else None
        self._remedy = words.remedy_text(self.plan, self._wishes, remedy) if self.plan and remedy else ""
        self._speak()
        yield None
        self._at_skill = (yield from skill_summary(self.player, self.planner, self.plan)) if self.plan else ""

    def _ended(self, _result: None) -> None:
        if self.pricing.failed:
            self._speak()

    def _speak(self) -> None:
        """The first figures are read out and the last, but not every sharpening between."""
        stage = bool(self.plan), self._sharp(), self.pricing.failed
        if stage != self._stage_spoken:
            self._stage_spoken, figures = stage, figures_sentence(self._headline()) if self.plan else ""
            self.shell.host.announce(sentences(self._verdict(), figures, self._errors()))

    def _verdict(self) -> str:
        if not self.plan:
            return _(words.FAILED) if self.pricing.failed else _("Simulating this table…")
        return sentences(words.verdict(self.plan, self._wishes), self._remedy)

    def _errors(self) -> str:
        plan = self.plan
        if not plan or not plan.plays:
            return ""
        pace, least_and_most = self.planner.choices.rounds_an_hour, plan.risk_range(self.planner.bankroll)
        said = _("Win {win}. Risk {risk}.").format(
            win=words.signed_chips(pace * plan.outlook.mean, pace * (plan.priced.error or 0)),
            risk=words.risk_range_text(*least_and_most),
        )
        return sentences(said, "" if plan.sharp else _("Stopped early.") if self.pricing.failed else _("Sharpening…"))

    def _headline(self) -> list[Figure]:
        plan = self.plan
        if not plan:
            return [Figure(_(caption), "…", theme.FAINT) for caption in _CAPTIONS]
        win, swing = plan.outlook.after(self.planner.choices.rounds_an_hour)
        risk = plan.risk_of_ruin(self.planner.bankroll)
        risky = theme.BAD if risk > self._wishes.risk else theme.IVORY
        return [
            Figure(_(_CAPTIONS[0]), words.signed_chips(win), theme.MUTED if plan.too_close else theme.sign_colour(win)),
            Figure(_(_CAPTIONS[1]), "±" + number_text(swing, ",.0f")),
            Figure(_(_CAPTIONS[2]), words.risk_text(risk), theme.MUTED if plan.too_close else risky),
        ]

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        if (self.planner.wishes, self.planner.trial) != (self._wishes, self.pricing.trial):
            self._changed()  # by another window
        plan, beside = self.plan, body.w >= _TWO_COLUMNS
        fixed, moving = body.columns(2, COLUMN_GAP) if beside else (body, body)
        head, form = Form(sheet, fixed.w), Form(sheet, moving.w)
        self._add_head(head)
        skill = Control("skill", f"{_(TITLE)}. {self._at_skill}", self.opener(SkillScene, self.planner), ("k",))
        form.link(skill, self._at_skill or "…", "stats", caption=_(TITLE))
        self._add_choices(form)
        BetRows(self.planner, plan, self._changed).add_to(form)
        if plan:
            add_outlook(outlook := Form(sheet, fixed.w), self.planner, plan)
            spare = body.h - head.height - _PLOT_HEADING if beside else 0
            if spare - outlook.height - GAP >= _LEAST_PLOT:
                add_plot(head, self.planner, plan, min(spare - outlook.height - GAP, 2 * PLOT_HEIGHT))
                head.rows += outlook.rows
            else:
                in_view = spare >= _LEAST_PLOT
                add_plot(head if in_view else form, self.planner, plan, spare if in_view else PLOT_HEIGHT)
                form.rows += outlook.rows
            add_trip(form, self.shell, self.planner, plan)
            self._add_next_steps(form)
        head.draw(fixed)
        if not beside:
            moving = body.cut_top(head.height, GAP)[1]
        left = moving.x - GAP if beside else 0
        window = Box(left, moving.y - 4, min(sheet.box.w, moving.right + 20) - left, sheet.box.bottom - moving.y + 4)
        form.draw_scrolling(self.scroll, moving, window)
        return bar

    def _add_head(self, form: Form) -> None:
        """Its height never changes, so nothing moves under the finger."""
        sheet, plan = form.sheet, self.plan
        style = theme.NOTE.coloured(theme.BAD if plan and not plan.wins and not plan.too_close else theme.IVORY)

        def draw(box: Box) -> None:
            errors, rest = box.cut_top(sheet.line_height(theme.SMALL), 2)
            sheet.text(self._errors(), errors, theme.SMALL)
            sheet.paragraph(self._verdict(), rest, style, Align.CENTRE)

        form.figures(*self._headline())
        longest = sheet.paragraph_height(words.longest_verdict(), form.width, style)
        form.custom(sheet.line_height(theme.SMALL) + longest + 4, draw)

    def _add_choices(self, form: Form) -> None:
        planner = self.planner
        rules, others = planner.rules, planner.others
        method, name = method_line(self.player.method, rules.decks), table_name(self.player, rules, others)
        note = casino_line(rules, others)
        pick = self.opener(TablePicker, rules, others, planner.choose_table, casino=True)
        label = _("Table: {table}. {rules}").format(table=name, rules=note)
        form.link(Control("table", label, pick, ("t",)), note, "rules", caption=name)
        form.link(Control("method", _("Your method"), self.opener(Route.METHOD, rules), ("m",)), method, "count")
        add_chips_link(form, self.shell, "bankroll", _("Bankroll"), planner.bankroll, planner.setter("bankroll"))
        chosen = planner.choices.risk_percent
        risks = {percent: number_text(percent / 100, ".0%") for percent in sorted({*_RISKS, chosen})}
        form.stepper("risk", _("Target risk"), risks, chosen, self._choose_risk)

    def _choose_risk(self, percent: int) -> None:
        self.planner.change(risk_percent=percent)
        self._changed()

    def _add_next_steps(self, form: Form) -> None:
        form.heading(_("With this plan"))
        beside = Control("side-by-side", _("Your tables side by side"), self.opener(SideBySideScene), ("s",))
        form.link(beside, icon="rules")
        planner, counted = self.planner, self.player.method.play is Plays.INDICES
        chart = self.opener(Route.CHART, planner.rules, counted=counted, method=self.player.method)
        form.link(Control("card", _("Chart and printed card"), chart, ("c",)), icon="chart")
        sit = Control("play", _("Play at this table"), self._play, ("p",))
        form.link(sit, when_it_applies(self.player, GameKind.CASINO) if planner.choices.rules else "", "chip")

    def _play(self) -> None:
        rules, others = self.planner.rules, self.planner.others
        self.player.tables.sit_at(rules, others, GameKind.CASINO)
        self.planner.choose_table(rules, others)
        self.shell.open_table(GameKind.CASINO)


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
    form.link(Control(name, text, lambda: shell.push(ChipsDialog(shell, caption, choose))), icon="chip")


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


@dataclass
class _PricedTable:
    name: str
    planner: Planner
    pricing: Sharpening
    plan: BetPlan | None = None

    def make_plan(self) -> None:
        figures = self.pricing.figures
        self.plan = self.planner.wishes.plan(figures) if figures else None

    def has_figures(self) -> bool:
        return self.plan is not None

    def is_sharp(self) -> bool:
        return bool(self.plan and self.plan.sharp)


def _note_height(sheet: Sheet) -> float:
    """Two lines, however long the note is, so that nothing moves while the figures sharpen."""
    return 2 * sheet.line_height(theme.SMALL)


class SideBySideScene(Page):
    """Every table gets its first figures before any is sharpened. Looking at one here does not give it a plan."""

    title = N_("Tables side by side")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.entries: list[_PricedTable] = []

    def shown(self) -> None:
        self.entries = []
        self.tasks.start(SIMULATION, self._price_all())
        super().shown()

    def _price_all(self) -> Job[None]:
        player, shown = self.player, Planner(self.player)
        tables = [(table.rules, table.others) for table in player.tables.named]
        for rules, others in dict.fromkeys(
            [(shown.rules, shown.others), (player.casino.next_rules, player.tables.others), *tables]
        ):
            planner = Planner(player, rules, others)
            entry = _PricedTable(table_name(player, rules, others), planner, planner.pricing(self.shell.host.simulate))
            self.entries.append(entry)
            self._sharpened(entry)
            yield None
        for enough in (_PricedTable.has_figures, _PricedTable.is_sharp):
            for entry in self.entries:
                if not enough(entry):
                    yield from entry.pricing.until(partial(enough, entry), partial(self._sharpened, entry))
        self.shell.host.announce(sentences(*(f"{entry.name}: {self._summary(entry)}" for entry in self.entries)))

    def _sharpened(self, entry: _PricedTable) -> None:
        entry.make_plan()
        self.stale = True

    def fill(self, form: Form) -> None:
        about = _("Each by its own plan, with your method and a bankroll of {bankroll:,}. Choose one to see its bets.")
        form.paragraph(about.format(bankroll=Planner(self.player).bankroll), theme.NOTE)
        for place, entry in enumerate(self.entries):
            line = table_line(entry.planner.rules, entry.planner.others)
            text = form.sheet.paragraph_height(line, form.width - 28, theme.SMALL) + _note_height(form.sheet)
            height = _TITLE + _FIGURES + 24 + text
            form.custom(height, partial(self._draw, form.sheet, f"table-{place}", entry, line))
        if not self.player.tables.named:
            form.paragraph(_("Save a table under a name, and it is listed here too."), theme.NOTE)

    def _figures(self, entry: _PricedTable) -> list[Figure]:
        plan, planner = entry.plan, entry.planner
        if not plan:
            return [Figure(_(caption), "…", theme.FAINT) for caption in _TABLE_CAPTIONS]
        pace, risk = planner.choices.rounds_an_hour, plan.risk_of_ruin(planner.bankroll)
        win = pace * plan.outlook.mean
        colour = theme.MUTED if plan.too_close else theme.sign_colour(win)
        return [
            Figure(_(_TABLE_CAPTIONS[0]), words.signed_chips(win, pace * (plan.priced.error or 0)), colour),
            Figure(
                _(_TABLE_CAPTIONS[1]), words.risk_text(risk), theme.BAD if risk > planner.wishes.risk else theme.IVORY
            ),
            Figure(_(_TABLE_CAPTIONS[2]), words.score_text(plan)),
        ]

    def _note(self, entry: _PricedTable) -> str:
        plan = entry.plan
        if entry.pricing.failed or not plan:
            return _(words.FAILED) if entry.pricing.failed else _("Simulating this table…")
        state = _("Too close to call.") if plan.too_close else "" if plan.sharp else _("Sharpening…")
        risk = _("Risk {risk}.").format(risk=words.risk_range_text(*plan.risk_range(entry.planner.bankroll)))
        return sentences(words.range_text(plan.bets, plan.unit), risk, state)

    def _summary(self, entry: _PricedTable) -> str:
        return sentences(figures_sentence(self._figures(entry)) if entry.plan else "", self._note(entry))

    def _draw(self, sheet: Sheet, name: str, entry: _PricedTable, line: str, box: Box) -> None:
        planner, shown = entry.planner, Planner(self.player)
        chosen = (planner.rules, planner.others) == (shown.rules, shown.others)
        label = f"{entry.name}: {line}. {self._summary(entry)}"
        ink = widgets.plate(sheet, box, Control(name, label, partial(self._choose, planner), selected=chosen))
        title, rest = box.inset(14, 9).cut_top(_TITLE)
        note, rest = rest.cut_bottom(_note_height(sheet))
        figures, rest = rest.cut_bottom(_FIGURES, 4)
        sheet.text(entry.name, title, theme.LABEL.sized(16).coloured(ink), Align.LEFT, spoken=False)
        sheet.paragraph(line, rest, theme.SMALL, spoken=False)
        for cell, figure in zip(figures.columns([4, 3, 3], 6), self._figures(entry), strict=True):
            value, caption = cell.rows([5, 4])
            sheet.text(figure.value, value, theme.LABEL.sized(16).coloured(figure.colour), Align.LEFT, spoken=False)
            sheet.text(figure.caption, caption, theme.SMALL, Align.LEFT, spoken=False)
        sheet.paragraph(self._note(entry), note, theme.SMALL.coloured(theme.GOLD), spoken=False)

    def _choose(self, planner: Planner) -> None:
        planner.choose_table(planner.rules, planner.others)
        self.leave()
