"""The bet plan: the bets for each count at one table, and what they win and risk."""

from burncard.counting.method import Plays
from burncard.engine.rules import GameKind
from burncard.jobs import Job
from burncard.locale import N_, _, number_text
from burncard.planning.choosing import remedy_for
from burncard.planning.plan import BetPlan
from burncard.presentation import plan_words as words
from burncard.presentation.method_words import method_line
from burncard.presentation.table_words import casino_line
from burncard.presentation.words import sentences
from burncard.profile.planner import Planner
from burncard.scenes.counting.parts import figures_sentence
from burncard.scenes.kit.base import SIMULATION, Shell
from burncard.scenes.kit.page import Screen
from burncard.scenes.kit.table_name import table_name
from burncard.scenes.lab.tables import TablePicker
from burncard.scenes.plan.bets import BetRows
from burncard.scenes.plan.outlook import PLOT_HEIGHT, add_chips_link, add_outlook, add_plot, add_trip
from burncard.scenes.plan.side_by_side import SideBySideScene
from burncard.scenes.plan.skill import TITLE, SkillScene, skill_summary
from burncard.scenes.routes import Route
from burncard.scenes.setup.rules import when_it_applies
from burncard.ui import theme
from burncard.ui.form import COLUMN_GAP, Form, draw_column, draw_scrolling
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Figure

_CAPTIONS = (N_("Chips an hour"), N_("Swing, in chips"), N_("Risk of ruin"))
_TWO_COLUMNS = 600
_PLOT_HEADING = 26 + 2 * GAP
_LEAST_PLOT = 120
_RISKS = (1, 2, 3, 5, 10, 13, 20)  # percent; above 13.5 the bets are larger than Kelly's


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
        self._remedy = words.remedy_text(remedy, self._wishes.risk) if remedy else ""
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
        form.link(skill, _(TITLE), self._at_skill or "…", "stats")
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
        draw_column(head.rows, fixed)
        if not beside:
            moving = body.cut_top(head.height, GAP)[1]
        left = moving.x - GAP if beside else 0
        window = Box(left, moving.y - 4, min(sheet.box.w, moving.right + 20) - left, sheet.box.bottom - moving.y + 4)
        draw_scrolling(sheet, self.scroll, form.rows, moving, window)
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
        form.link(Control("table", label, pick, ("t",)), name, note, "rules")
        label = f"{_('Your method')}: {method}"
        form.link(Control("method", label, self.opener(Route.METHOD, rules), ("m",)), _("Your method"), method, "count")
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
        form.link(beside, beside.label, icon="rules")
        planner, counted = self.planner, self.player.method.play is Plays.INDICES
        chart = self.opener(Route.CHART, planner.rules, counted=counted, method=self.player.method)
        card = Control("card", _("Chart and printed card"), chart, ("c",))
        form.link(card, card.label, icon="chart")
        sit = Control("play", _("Play at this table"), self._play, ("p",))
        form.link(
            sit, sit.label, when_it_applies(self.player, GameKind.CASINO) if planner.choices.rules else "", "chip"
        )

    def _play(self) -> None:
        rules, others = self.planner.rules, self.planner.others
        self.player.tables.sit_at(rules, others, GameKind.CASINO)
        self.planner.choose_table(rules, others)
        self.shell.open_table(GameKind.CASINO)
