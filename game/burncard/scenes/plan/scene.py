"""The bet plan's screens: what the bets at one table win and risk, and the player's tables side by side."""

from collections.abc import Callable, Sequence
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
from burncard.presentation.rule_words import casino_line, table_line
from burncard.presentation.saves import table_name
from burncard.presentation.words import labelled, sentences
from burncard.profile.planner import Planner, Sharpening
from burncard.profile.settings import MOST_CHIPS
from burncard.scenes.counting.parts import figures_sentence
from burncard.scenes.kit.base import SIMULATION, Page, Screen, Shell
from burncard.scenes.kit.typing import NumberDialog
from burncard.scenes.lab.tables import TablePicker
from burncard.scenes.plan.bets import BetRows
from burncard.scenes.plan.skill import SkillScene, skill_summary
from burncard.scenes.routes import Route
from burncard.scenes.setup.rules import when_it_applies
from burncard.ui import theme, widgets
from burncard.ui.form import COLUMN_GAP, Form
from burncard.ui.geometry import GAP, Box
from burncard.ui.graph import Series, line_graph
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, Figure, default_button

_CAPTIONS = (N_("Chips an hour"), N_("Swing, in chips"), N_("Risk of ruin"), N_("SCORE"))
_TWO_COLUMNS = 600
_PLOT_HEADING = 26 + 2 * GAP
_PLOT_HEIGHT = 190
_LEAST_PLOT = 120
_RISKS = (1, 2, 3, 5, 10, 13, 20)  # percent; above 13.5 the bets are larger than Kelly's
_HOURS = (4, 10, 25, 50, 100, 250, 500, 1000, 2000)
_TRIP_HOURS = (1, 2, 4, 8, 12, 16, 24, 40)
_PACES = (40, 50, 60, 70, 80, 100, 120, 150, 200, 250)
_POINTS = 32  # on each line of the plot
_NAME_HEIGHT, _FIGURES_HEIGHT = 24, 44  # of a listed table


class PlanScene(Screen):
    """What the bets win and risk stays in view, and sharpens, while the player changes them."""

    title = N_("Bet plan")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.planner = Planner(self.player)
        self.pricing = Sharpening(self.planner, shell.host.simulate)
        self._remedy = self._at_skill = ""
        self._made_from: object = None
        self._stage_spoken: object = None

    def shown(self) -> None:
        self.announce(f"{self.heading}.")
        self._changed()

    def _changed(self) -> None:
        """Only another table, method, boxes or way of leaving needs a new simulation."""
        if self.planner.trial != self.pricing.trial:
            self.tasks.cancel(SIMULATION)
            self.pricing = Sharpening(self.planner, self.shell.host.simulate)
        self._remedy, self._stage_spoken = "", None
        self._make_plan()
        if not self.pricing.is_sharp() and SIMULATION not in self.tasks:
            self.tasks.start(SIMULATION, self._sharpen())
            self.tasks.hurry("remedy")

    def _sharpen(self) -> Job[None]:
        yield from self.pricing.until(self.pricing.is_sharp, self._make_plan)
        if self.pricing.failed:
            self._speak()

    def _make_plan(self) -> None:
        self.pricing.make_plan()
        if self.pricing.plan:
            self.planner.adopt(self.pricing.plan)
        self._made_from, self.stale = self._choices(), True
        self.tasks.start("remedy", self._find_remedy())

    def _choices(self) -> object:
        """All that the plan is made from. A control on this screen may change it, and so may another window."""
        return self.planner.saved, self.planner.wishes, self.planner.trial

    def _find_remedy(self) -> Job[None]:
        plan, wishes = self.pricing.plan, self.planner.wishes
        remedy = (yield from remedy_for(wishes, plan)) if plan else None
        self._remedy = words.remedy_text(plan, wishes, remedy) if plan and remedy else ""
        self._speak()
        yield None
        self._at_skill = (yield from skill_summary(self.player, self.planner, plan)) if plan else ""

    def _speak(self) -> None:
        """The first figures are read out and the last, but not every sharpening between."""
        stage = bool(self.pricing.plan), self.pricing.is_sharp(), self.pricing.failed
        if stage != self._stage_spoken:
            self._stage_spoken = stage
            figures = figures_sentence(_figures(self.pricing)) if self.pricing.plan else ""
            self.announce(self._verdict(), figures, self._errors())

    def _verdict(self) -> str:
        plan = self.pricing.plan
        return sentences(words.verdict(plan, self.planner.wishes), self._remedy) if plan else _excuse(self.pricing)

    def _errors(self) -> str:
        plan, pace = self.pricing.plan, self.planner.choices.rounds_an_hour
        if not plan or not plan.plays:
            return ""
        win, risk = words.hourly_win_text(plan, pace), words.risk_range_text(*plan.risk_range(self.planner.bankroll))
        state = "" if plan.sharp else _("Stopped early.") if self.pricing.failed else _("Sharpening…")
        return sentences(_("Win {win}. Risk {risk}.").format(win=win, risk=risk), state)

    def build_body(self, sheet: Sheet, body: Box) -> None:
        if self._made_from != self._choices():
            self._changed()
        plan, beside = self.pricing.plan, body.w >= _TWO_COLUMNS
        fixed, moving = body.columns(2, COLUMN_GAP) if beside else (body, body)
        head, form = Form(sheet, fixed.w), Form(sheet, moving.w)
        self._add_head(head)
        self._add_choices(form)
        BetRows(self.planner).add_to(form, plan)
        if plan:
            self._add_outlook(outlook := Form(sheet, fixed.w), plan)
            spare = body.h - head.height - _PLOT_HEADING if beside else 0
            if spare - outlook.height - GAP >= _LEAST_PLOT:
                self._add_plot(head, plan, min(spare - outlook.height - GAP, 2 * _PLOT_HEIGHT))
                head.rows += outlook.rows
            else:
                in_view = spare >= _LEAST_PLOT
                self._add_plot(head if in_view else form, plan, spare if in_view else _PLOT_HEIGHT)
                form.rows += outlook.rows
            self._add_trip(form, plan)
            self._add_next_steps(form)
        head.draw(fixed)
        if not beside:
            moving = body.cut_top(head.height, GAP)[1]
        self.draw_rows(form, moving, moving.x - GAP if beside else 0)

    def _add_head(self, form: Form) -> None:
        """Its height never changes, so nothing moves under the finger."""
        sheet, plan = form.sheet, self.pricing.plan
        style = theme.NOTE.coloured(theme.BAD if plan and not plan.wins and not plan.too_close else theme.IVORY)

        def draw(box: Box) -> None:
            errors, rest = box.cut_top(sheet.line_height(theme.SMALL), 2)
            sheet.text(self._errors(), errors, theme.SMALL)
            sheet.paragraph(self._verdict(), rest, style, Align.CENTRE)

        form.figures(*_figures(self.pricing))
        longest = sheet.paragraph_height(words.longest_verdict(), form.width, style)
        form.custom(sheet.line_height(theme.SMALL) + longest + 4, draw)

    def _add_choices(self, form: Form) -> None:
        planner = self.planner
        skill = Control("skill", _(SkillScene.title), self.opener(SkillScene, planner), ("k",))
        form.link(skill, self._at_skill or "…", "stats")
        rules, others = planner.rules, planner.others
        method, name = method_line(self.player.method, rules.decks), table_name(self.player, rules, others)
        note = casino_line(rules, others)
        pick = self.opener(TablePicker, rules, others, planner.choose_table, casino=True)
        label = _("Table: {table}. {rules}").format(table=name, rules=note)
        form.link(Control("table", label, pick, ("t",)), note, "rules", caption=name)
        form.link(Control("method", _("Your method"), self.opener(Route.METHOD, rules), ("m",)), method, "count")
        self._add_chips(form, "bankroll", _("Bankroll"), "bankroll", planner.bankroll)
        self._add_stepper(form, "risk", _("Target risk"), "risk_percent", _RISKS, lambda n: number_text(n / 100, ".0%"))

    def _add_chips(self, form: Form, name: str, caption: str, choice: str, chips: int) -> None:
        ask = self.opener(ChipsDialog, caption, lambda chips: self.planner.change(**{choice: chips}))
        form.link(Control(name, labelled(caption, words.chips_text(chips)), ask), icon="chip")

    def _add_stepper(
        self, form: Form, name: str, caption: str, choice: str, steps: Sequence[int], text: Callable[[int], str]
    ) -> None:
        chosen = getattr(self.planner.choices, choice)
        form.numbers(name, caption, steps, chosen, lambda step: self.planner.change(**{choice: step}), text)

    def _add_plot(self, form: Form, plan: BetPlan, height: float) -> None:
        unlucky, typical, lucky = _paths(plan.outlook, self.planner.bankroll, self.planner.rounds_ahead)
        series = [
            Series(_("Typical"), typical),
            Series(_("Lucky"), lucky, theme.GOOD, True),
            Series(_("Unlucky"), unlucky, theme.BAD, True),
        ]
        label = partial(number_text, spec=",.0f")
        form.heading(_("Your bankroll over {hours}").format(hours=_hours(self.planner.choices.hours)))
        form.custom(height, lambda box: line_graph(form.sheet, box, series, label, self.planner.bankroll))

    def _add_outlook(self, form: Form, plan: BetPlan) -> None:
        unlucky, typical, lucky = _paths(plan.outlook, self.planner.bankroll, self.planner.rounds_ahead)
        n0 = plan.outlook.n0
        self._add_stepper(form, "pace", _("Rounds an hour"), "rounds_an_hour", _PACES, number_text)
        self._add_stepper(form, "hours", _("Look ahead"), "hours", _HOURS, _hours)
        form.fact(_("Typically"), words.chips_text(typical[-1]))
        form.fact(_("Nine times in ten"), _("{low:,} to {high:,}").format(low=unlucky[-1], high=lucky[-1]))
        form.fact(_("SCORE"), words.score_text(plan))
        form.fact(_("N0"), _("never") if n0 is None else words.rounds_text(round(float(f"{n0:.3g}"))))
        source = _("These figures are from {rounds:,} simulated rounds, and each ± is one standard error.")
        terms = _(
            "The win and swing are in chips, and the swing is one standard deviation. SCORE is the win in 100 rounds "
            "from 10,000 chips bet at their best; after N0 rounds, five players in six are ahead."
        )
        form.paragraph(sentences(source.format(rounds=plan.figures.totals.rounds), terms), theme.SMALL)

    def _add_trip(self, form: Form, plan: BetPlan) -> None:
        choices, money = self.planner.choices, self.planner.trip_money
        risk = plan.outlook.risk_within(money, choices.trip_hours * choices.rounds_an_hour)
        form.heading(_("One trip"))
        self._add_chips(form, "trip-money", _("Trip money"), "trip_money", money)
        self._add_stepper(form, "trip", _("Play for"), "trip_hours", _TRIP_HOURS, _hours)
        form.fact(_("Risk of losing it all"), words.risk_text(risk))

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


def _figures(pricing: Sharpening, listed: bool = False) -> list[Figure]:
    """The win, the swing and the risk. A table that is listed beside others has the win's error, and its SCORE."""
    plan, planner = pricing.plan, pricing.planner
    win, swing, risk, score = (Figure(_(caption), "…", theme.FAINT) for caption in _CAPTIONS)
    if plan:
        pace, chance = planner.choices.rounds_an_hour, plan.risk_of_ruin(planner.bankroll)
        mean, deviation = plan.outlook.after(pace)
        chips = words.hourly_win_text(plan, pace) if listed else words.signed_chips(mean)
        danger = theme.BAD if chance > planner.wishes.risk else theme.IVORY
        win = Figure(win.caption, chips, theme.MUTED if plan.too_close else theme.sign_colour(mean))
        swing = Figure(swing.caption, "±" + number_text(deviation, ",.0f"))
        risk = Figure(risk.caption, words.risk_text(chance), theme.MUTED if plan.too_close else danger)
        score = Figure(score.caption, words.score_text(plan))
    return [win, risk, score] if listed else [win, swing, risk]


def _excuse(pricing: Sharpening) -> str:
    """Why there are no figures."""
    return _(words.FAILED) if pricing.failed else _("Simulating this table…")


def _hours(n: int) -> str:
    return ngettext("{n:,} hour", "{n:,} hours", n).format(n=n)


@lru_cache(maxsize=4)
def _paths(outlook: Outlook, bankroll: int, rounds: int) -> list[tuple[int, ...]]:
    times = [rounds * point / _POINTS for point in range(_POINTS + 1)]
    return [tuple(outlook.bankroll_after(bankroll, time, share) for time in times) for share in LUCK]


class ChipsDialog(NumberDialog):
    def __init__(self, shell: Shell, title: str, choose: Callable[[int], object]) -> None:
        note = _("It is only for the plan: your chips at the table stay as they are.")
        super().__init__(shell, _("Chips"), MOST_CHIPS, note)
        self.title, self._choose = title, choose

    def footer(self) -> Sequence[Button]:
        refusal = "" if self.keypad.value else _("Type a number above 0 first.")
        done = default_button("done", _("Done"), lambda: self._choose(int(self.keypad.text)), refusal)
        return [self.closing(done)]


class SideBySideScene(Page):
    """Every table gets its first figures before any is sharpened. Looking at one here does not give it a plan."""

    title = N_("Tables side by side")
    follows_saves = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.entries: list[Sharpening] = []

    def shown(self) -> None:
        self.entries = []
        self.tasks.start(SIMULATION, self._price_all())
        super().shown()

    def _price_all(self) -> Job[None]:
        player, shown = self.player, Planner(self.player)
        tables = [(shown.rules, shown.others), (player.casino.next_rules, player.tables.others)]
        for rules, others in dict.fromkeys(tables + [(table.rules, table.others) for table in player.tables.named]):
            self.entries.append(entry := Sharpening(Planner(player, rules, others), self.shell.host.simulate))
            self._sharpened(entry)
            yield None
        for enough in (Sharpening.has_figures, Sharpening.is_sharp):
            for entry in self.entries:
                if not enough(entry):
                    yield from entry.until(partial(enough, entry), partial(self._sharpened, entry))
        self.announce(*(f"{self._name(entry)}: {_summary(entry)}" for entry in self.entries))

    def _sharpened(self, entry: Sharpening) -> None:
        entry.make_plan()
        self.stale = True

    def _name(self, entry: Sharpening) -> str:
        return table_name(self.player, entry.planner.rules, entry.planner.others)

    def fill(self, form: Form) -> None:
        about = _("Each by its own plan, with your method and a bankroll of {bankroll:,}. Choose one to see its bets.")
        form.note(about.format(bankroll=Planner(self.player).bankroll))
        for place, entry in enumerate(self.entries):
            self._add_table(form, f"table-{place}", entry)
        if not self.player.tables.named:
            form.note(_("Save a table under a name, and it is listed here too."))

    def _add_table(self, form: Form, key: str, entry: Sharpening) -> None:
        sheet, planner, shown = form.sheet, entry.planner, Planner(self.player)
        name, line = self._name(entry), table_line(planner.rules, planner.others)
        chosen = (planner.rules, planner.others) == (shown.rules, shown.others)
        control = Control(key, f"{name}: {line}. {_summary(entry)}", partial(self._choose, planner), selected=chosen)
        note_height = 2 * sheet.line_height(theme.SMALL)  # whatever it says, so nothing moves as the figures sharpen

        def draw(box: Box) -> None:
            ink, style = widgets.plate(sheet, box, control), theme.LABEL.sized(16)
            title, rest = box.inset(14, 9).cut_top(_NAME_HEIGHT)
            note, rest = rest.cut_bottom(note_height)
            figures, rest = rest.cut_bottom(_FIGURES_HEIGHT, 4)
            sheet.text(name, title, style.coloured(ink), Align.LEFT, spoken=False)
            sheet.paragraph(line, rest, theme.SMALL, spoken=False)
            for cell, figure in zip(figures.columns([4, 3, 3], 6), _figures(entry, listed=True), strict=True):
                value, caption = cell.rows([5, 4])
                sheet.text(figure.value, value, style.coloured(figure.colour), Align.LEFT, spoken=False)
                sheet.text(figure.caption, caption, theme.SMALL, Align.LEFT, spoken=False)
            sheet.paragraph(_note(entry), note, theme.SMALL.coloured(theme.GOLD), spoken=False)

        line_height = sheet.paragraph_height(line, form.width - 28, theme.SMALL)
        form.custom(_NAME_HEIGHT + line_height + _FIGURES_HEIGHT + note_height + 24, draw)

    def _choose(self, planner: Planner) -> None:
        planner.choose_table(planner.rules, planner.others)
        self.leave()


def _note(entry: Sharpening) -> str:
    if entry.failed or not (plan := entry.plan):
        return _excuse(entry)
    state = _("Too close to call.") if plan.too_close else "" if plan.sharp else _("Sharpening…")
    risk = _("Risk {risk}.").format(risk=words.risk_range_text(*plan.risk_range(entry.planner.bankroll)))
    return sentences(words.range_text(plan.bets, plan.unit), risk, state)


def _summary(entry: Sharpening) -> str:
    return sentences(figures_sentence(_figures(entry, listed=True)) if entry.plan else "", _note(entry))
