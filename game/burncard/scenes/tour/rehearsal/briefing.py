"""Before a rehearsal: its table, bets, indices and clock."""

import math
import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from burncard.counting.fitted import figures_for
from burncard.counting.plan import BetPlan
from burncard.engine.cards import new_deal_number
from burncard.jobs import Job
from burncard.presentation.index_words import count_name, index_line, surrender_first
from burncard.presentation.plan_words import verdict
from burncard.presentation.rehearsal_words import FLAT_BETS, ramp_lines
from burncard.presentation.table_words import rules_line, seating_line
from burncard.presentation.tour.counting_stops import REHEARSAL_STOP
from burncard.presentation.tour.words import CUT_SHORT
from burncard.presentation.words import sentences
from burncard.profile.planner import Planner
from burncard.profile.rehearsal import RehearsalChoices
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.illustrations import decor_of
from burncard.scenes.kit.page import Page
from burncard.scenes.tour.one_sitting import OneSitting
from burncard.scenes.tour.rehearsal.clock import Clock
from burncard.scenes.tour.rehearsal.report import ReportScene
from burncard.scenes.tour.rehearsal.table import RehearsalTable
from burncard.strategy.chart import chart_for
from burncard.training.rehearsal.conditions import Conditions
from burncard.training.rehearsal.picking import pick_seed
from burncard.training.rehearsal.report import Report
from burncard.training.rehearsal.run import Run
from burncard.training.tour.counting import HI_LO, RehearsalTest
from burncard.ui import theme, widgets
from burncard.ui.form import Button, Form, default_button
from burncard.ui.widgets import Figure

COMPANY = 3
"""The other players at a table where the player has seated none."""
_ABOUT = "A shoe with nothing shown. Count, bet and play as in a casino. Every second round you are asked the count."
_PICKED = "The shuffle is picked for counts that matter. Your own chips are safe."
_CLOCKS = {20: "20 s", 10: "10 s", 5: "5 s", 0: "No clock"}
_BET_WIDTH = 82
_TASK = "preparing"


class BriefingScene(Page):
    title = "The rehearsal"

    def __init__(self, shell: Shell, own_table: bool = False) -> None:
        super().__init__(shell)
        self._tour = self.player.tour
        self._cut_short = self._tour.attempt(REHEARSAL_STOP) is not None
        self.own_table = self._choices.own_table if self._cut_short else own_table
        self._tour.abandon(REHEARSAL_STOP)
        self.conditions: Conditions | None = None
        self.run: Run | None = None

    @property
    def _choices(self) -> RehearsalChoices:
        return self.player.rehearsal.value

    def _choose(self, **choices: Any) -> None:
        self.player.saved.update(lambda old: replace(old, rehearsal=replace(old.rehearsal, **choices)))

    def shown(self) -> None:
        self.shell.host.announce(sentences(f"{self.title}.", CUT_SHORT if self._cut_short else "", _ABOUT))
        self._use_table(self.own_table)

    def _use_table(self, own: bool) -> None:
        self.own_table, self.conditions, self.run = own, None, None
        self.tasks.start(_TASK, self._prepare(), lambda _: self.shell.host.announce("Ready to start."))

    def _prepare(self) -> Job[None]:
        self.conditions = conditions = yield from self._own() if self.own_table else self._taught()
        self.stale = True
        self.run = Run(conditions, (yield from pick_seed(conditions, random.Random(new_deal_number()))))

    def _own(self) -> Job[Conditions]:
        profile, count = self.player.saved.profile, self.player.settings.my_count
        rules, others = profile.casino.next_rules, profile.table.others or COMPANY
        chart, indices = (yield from chart_for(rules)), (yield from count.indices(rules))
        plan = yield from Planner(self.player, rules).plan()
        return Conditions(rules, others, count.system, chart, indices, plan)

    def _taught(self) -> Job[Conditions]:
        rules, test = REHEARSAL_STOP.rules, REHEARSAL_STOP.test
        assert isinstance(test, RehearsalTest)
        plan = BetPlan((yield from figures_for(rules, HI_LO, True, test.others)), test.ramp, rules.min_bet)
        return Conditions(rules, test.others, HI_LO, (yield from chart_for(rules)), test.indices, plan)

    def fill(self, form: Form) -> None:
        if self._cut_short:
            form.paragraph(CUT_SHORT, theme.BODY.coloured(theme.GOLD))
        form.paragraph(_ABOUT)
        seconds = self._choices.seconds
        form.segments("clock", "Time for a move", _CLOCKS, seconds, lambda each: self._choose(seconds=each))
        form.keep_together()
        form.paragraph("A bet or a count gets twice as long. A late answer is not counted as right.", theme.NOTE)
        form.segments("table", "Table", {True: "Your own", False: "The tour’s"}, self.own_table, self._use_table)
        if self.conditions:
            self._add_conditions(form, self.conditions)
        else:
            form.paragraph("Working out the bets and indices…", theme.NOTE)
            form.custom(8, lambda box: widgets.progress_bar(form.sheet, box, self.tasks.progress(_TASK)))

    def _add_conditions(self, form: Form, conditions: Conditions) -> None:
        rules, plan, system = conditions.rules, conditions.plan, conditions.system
        form.paragraph(f"{rules_line(rules)}. {seating_line(rules, conditions.others)}. {_PICKED}", theme.NOTE)
        form.heading(f"Bets, by the {system.name} {count_name(system)}")
        bets = [Figure(counts, f"{chips:,}", theme.GOLD) for counts, chips in ramp_lines(conditions)]
        rows = math.ceil(len(bets) / (form.width // (_BET_WIDTH * form.sheet.text_scale)))
        across = math.ceil(len(bets) / rows)
        for start in range(0, len(bets), across):
            form.figures(*bets[start : start + across])
        if self.own_table:
            seated = "You keep your seat, so bet one unit where you would sit out."
            planner = Planner(self.player, rules)
            losing = "" if plan.outlook.mean > 0 else verdict(plan, planner.spread, planner.bankroll)
            notes = self._source(planner), "" if plan.sit_out_below is None else seated, losing
            form.paragraph(sentences(*notes), theme.NOTE)
        if conditions.flat:
            form.paragraph(FLAT_BETS, theme.NOTE.coloured(theme.GOLD))
        form.heading("Plays")
        every = conditions.indices.every
        form.paragraph("Go by the chart, but for these:" if every else "Go by the chart.", theme.NOTE)
        for index in every:
            form.paragraph(f"{index_line(index)}.", theme.NOTE.coloured(theme.IVORY))
        if every and (note := surrender_first(rules)):
            form.paragraph(note, theme.NOTE)

    def _source(self, own: Planner) -> str:
        shown = Planner(self.player)
        if not shown.shows(own.rules):
            return "Your bet plan in Train is set to another table. Set it to this one to change them."
        if (shown.unit, shown.spread) != (own.unit, own.spread):
            return "They differ from your bet plan’s in Train, which is set to other limits."
        return "They are your bet plan’s, which you can change in Train."

    def footer(self) -> Sequence[Button]:
        refusal = "" if self.run else "The shoe is nearly ready."
        return [default_button("start", "Start" if self.run else "Getting ready…", self._start, refusal)]

    def _start(self) -> None:
        shell, run, self._cut_short = self.shell, self.run, False
        assert run
        self._choose(own_table=self.own_table)
        decor = decor_of(self._tour.decor if self.own_table else REHEARSAL_STOP)
        clock, sitting = Clock(shell, self._choices.seconds), OneSitting(shell, REHEARSAL_STOP)
        shell.push(RehearsalTable(shell, run, clock, decor, sitting, lambda: self._finish(run)))

    def _finish(self, run: Run) -> None:
        report, before = Report(run), self._tour.stars(REHEARSAL_STOP)
        self._tour.finish(REHEARSAL_STOP, 0 if run.conditions.flat else report.stars)
        self.shell.pop()
        self.shell.push(ReportScene(self.shell, report, before, self.own_table))
