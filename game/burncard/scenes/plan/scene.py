"""The bet plan: the bets for each count under what they win and risk, which stays in view as they change."""

from burncard.counting.fitted import Figures
from burncard.counting.plan import BetPlan
from burncard.jobs import at_once
from burncard.presentation.plan_words import RISKY, risk_text, signed_chips, verdict
from burncard.presentation.table_words import seating_line
from burncard.profile.planner import Planner
from burncard.scenes.counting.parts import figures_sentence
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.page import COLUMN_GAP, Screen
from burncard.scenes.kit.table_name import table_name
from burncard.scenes.plan.bets import BetRows
from burncard.scenes.plan.chips import add_chips_link
from burncard.scenes.plan.game import PlanGameScene
from burncard.scenes.plan.outlook import PLOT_HEIGHT, add_outlook, add_plot, add_trip
from burncard.ui import theme
from burncard.ui.form import Form, draw_column, draw_scrolling
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Figure

_CAPTIONS = ("Chips an hour", "Swing, in chips", "Risk of ruin")
_TWO_COLUMNS = 620
_PLOT_HEADING = 26 + 2 * GAP
_LEAST_PLOT = 120


class PlanScene(Screen):
    title = "Bet plan"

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
        self.shell.host.announce(f"{self.title}. {self._summary()}")

    def _priced(self, figures: Figures) -> None:
        self._figures = figures
        self._changed()

    def _changed(self) -> None:
        self.shell.host.announce(self._summary())

    def _summary(self) -> str:
        plan = self.plan
        return f"{self._verdict(plan)} {figures_sentence(self._headline(plan)) if plan else ''}".strip()

    def _verdict(self, plan: BetPlan | None) -> str:
        return verdict(plan, self.planner.spread, self.planner.bankroll) if plan else "Pricing this table…"

    def _headline(self, plan: BetPlan | None) -> list[Figure]:
        if not plan:
            return [Figure(caption, "…", theme.FAINT) for caption in _CAPTIONS]
        win, swing = plan.outlook.after(self.planner.choices.rounds_an_hour)
        risk = plan.risk_of_ruin(self.planner.bankroll)
        return [
            Figure(_CAPTIONS[0], signed_chips(win), theme.sign_colour(win)),
            Figure(_CAPTIONS[1], f"±{swing:,.0f}"),
            Figure(_CAPTIONS[2], risk_text(risk), theme.BAD if risk > RISKY else theme.IVORY),
        ]

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        plan, beside = self.plan, body.w >= _TWO_COLUMNS
        fixed, moving = body.columns(2, COLUMN_GAP) if beside else (body, body)
        head, form = Form(sheet, fixed.w), Form(sheet, moving.w)
        self._add_head(head, plan)
        self._add_choices(form)
        if plan:
            BetRows(self.player, self.planner, plan, self._changed).add_to(form)
            add_outlook(outlook := Form(sheet, fixed.w), self.planner, plan)
            spare = body.h - head.height - _PLOT_HEADING if beside else 0
            if spare - outlook.height - GAP >= PLOT_HEIGHT:
                add_plot(head, self.planner, plan, min(spare - outlook.height - GAP, 2 * PLOT_HEIGHT))
                head.rows += outlook.rows
            else:
                in_view = spare >= _LEAST_PLOT
                add_plot(head if in_view else form, self.planner, plan, spare if in_view else PLOT_HEIGHT)
                form.rows += outlook.rows
            add_trip(form, self.shell, self.planner, plan)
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
        longest = "This game cannot be beaten with a spread of 1–12, unless you sit out the poor counts."
        height = form.sheet.paragraph_height(longest, form.width, style) + 2
        form.custom(height, lambda box: form.sheet.paragraph(self._verdict(plan), box, style, Align.CENTRE))

    def _add_choices(self, form: Form) -> None:
        planner = self.planner
        name = f"{table_name(self.player, planner.rules)}, {planner.system.name}"
        name += " with indices" if planner.choices.indices else " by the chart"
        note = f"{seating_line(planner.rules, planner.others)}, {planner.rules.penetration:.0%} dealt"
        note += f", {planner.choices.rounds_an_hour} rounds an hour"
        game = Control("game", f"Table and system: {name}. {note}", self.opener(PlanGameScene), ("t",))
        form.link(game, name, note, "rules")
        add_chips_link(
            form, self.shell, "bankroll", "Bankroll", planner.bankroll, lambda chips: planner.change(bankroll=chips)
        )
