"""Before a rehearsal: its table, bets, indices and clock."""

import math
import random
from collections.abc import Sequence
from functools import partial

from burncard.counting.method import Method
from burncard.engine.cards import new_deal_number
from burncard.jobs import Job
from burncard.locale import N_, _, ngettext, pgettext
from burncard.presentation.method_words import count_name, index_line, method_line, surrender_first
from burncard.presentation.plan_words import FAILED, bet_lines, verdict
from burncard.presentation.rehearsal_words import FLAT_BETS
from burncard.presentation.rule_words import rules_line, seating_line
from burncard.presentation.words import sentences
from burncard.profile.planner import Planner
from burncard.profile.training import StopSave
from burncard.scenes.kit.base import SIMULATION, Page, Shell
from burncard.scenes.kit.illustrations import decor_of
from burncard.scenes.tour.rehearsal import RehearsalTable
from burncard.scenes.tour.results import ReportScene
from burncard.scenes.train.view import Practice
from burncard.strategy.chart import chart_for
from burncard.training.rehearsal import LEAST_ROUNDS, Conditions, CountingSkill, Rehearsal
from burncard.training.report import RehearsalReport
from burncard.training.shuffles import ThoroughRehearsal, pick_seed
from burncard.training.sitting import Sitting
from burncard.training.tour import FULL_TABLE, REHEARSAL_STOP, TAUGHT_INDICES, TAUGHT_PLAN
from burncard.ui import theme, widgets
from burncard.ui.sheet import Control
from burncard.ui.widgets import Button, Figure, Form, default_button

_ABOUT = N_("No count or advice is shown. Count, bet and play as in a casino, and give the count when you are asked.")
_BET_WIDTH = 82


class BriefingScene(Page):
    """After a reload it offers to go on with the rehearsal that was under way, if that one's conditions still hold."""

    title = N_("The rehearsal")

    def __init__(self, shell: Shell, own_table: bool = False) -> None:
        super().__init__(shell)
        self._save = StopSave(self.player.tour, REHEARSAL_STOP)
        self.own_table = self.player.rehearsal.value.own_table if self._save.attempt() else own_table
        self.conditions: Conditions | None = None
        self._seed: int | None = None

    @property
    def _can_go_on(self) -> bool:
        attempt = self._save.attempt()
        return bool(attempt and self.conditions and attempt.checksum == self._rehearsal().checksum)

    def _rehearsal(self) -> Rehearsal:
        assert self.conditions
        return ThoroughRehearsal(self.conditions, self.player.rehearsal.value)

    @property
    def _unfinished(self) -> str:
        if self._can_go_on:
            return _("Your last rehearsal was cut short. If you still have the count, you can go on with it.")
        if self.conditions and self._save.attempt():
            return _("Your last rehearsal can’t be taken up under these conditions, so this one starts afresh.")
        return ""

    def shown(self) -> None:
        self.shell.host.announce(f"{self.heading}. {_(_ABOUT)}")
        self._use_table(self.own_table)

    def _use_table(self, own: bool) -> None:
        self.own_table, self.conditions, self._seed = own, None, None
        self.tasks.start(SIMULATION, self._prepare())

    def _prepare(self) -> Job[None]:
        self.conditions = conditions = yield from self._own() if self.own_table else self._taught()
        self.stale = True
        self._seed = yield from pick_seed(conditions, random.Random(new_deal_number()))
        self.shell.host.announce(sentences(self._unfinished, _("Ready to start.")))

    def _own(self) -> Job[Conditions]:
        planner, method = Planner(self.player), self.player.method
        rules = planner.rules
        chart, indices = (yield from method.chart(rules)), (yield from method.indices(rules))
        plan = yield from planner.plan(self.shell.host.simulate)
        if plan is None:
            self.own_table = False
            self.shell.tell(sentences(_(FAILED), _("The tour’s table needs none.")))
            return (yield from self._taught())
        # A round that is sat out needs someone to be dealt to.
        others = planner.others or int(plan.bets.sit_out_below is not None)
        return Conditions(rules, others, method, chart, indices, plan)

    def _taught(self) -> Job[Conditions]:
        rules = REHEARSAL_STOP.rules
        return Conditions(rules, FULL_TABLE, Method(), (yield from chart_for(rules)), TAUGHT_INDICES, TAUGHT_PLAN)

    def fill(self, form: Form) -> None:
        choices = self.player.rehearsal
        if unfinished := self._unfinished:
            form.paragraph(unfinished, theme.BODY.coloured(theme.GOLD))
        form.paragraph(_(_ABOUT))
        clocks = {each: _("{n} s").format(n=each) for each in (20, 10, 5)} | {0: _("No clock")}
        form.segments("clock", _("Time for a move"), clocks, choices.value.seconds, lambda n: choices.change(seconds=n))
        form.keep_together()
        form.paragraph(_("A bet or a count gets twice as long. A late answer is not counted as right."), theme.NOTE)
        self._add_pace(form)
        form.segments(
            "table", _("Table"), {True: _("Your own"), False: _("The tour’s")}, self.own_table, self._use_table
        )
        if self.conditions:
            self._add_conditions(form, self.conditions)
        else:
            form.paragraph(_("Working out the bets and indices…"), theme.NOTE)
            form.custom(8, lambda box: widgets.progress_bar(form.sheet, box, self.tasks.progress(SIMULATION)))

    def _add_pace(self, form: Form) -> None:
        change, chosen = self.player.rehearsal.change, self.player.rehearsal.value
        shoes = {n: ngettext("{n} shoe", "{n} shoes", n).format(n=n) for n in sorted({1, 2, 3, 5, chosen.shoes})}
        form.stepper("shoes", pgettext("of a rehearsal", "Length"), shoes, chosen.shoes, lambda n: change(shoes=n))
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
        speed = chosen.speed or self.player.settings.speed.value
        form.stepper("speed", _("Dealing speed"), speeds, speed, lambda name: change(speed=name))
        gaps = sorted({1, 2, 3, 5, chosen.check_every} - {0})
        checks = {n: ngettext("{n} round", "{n} rounds", n).format(n=n) for n in gaps} | {
            0: pgettext("once a shoe", "Shoe")
        }
        form.stepper("checks", _("Count asked every"), checks, chosen.check_every, lambda n: change(check_every=n))
        least = _("More shoes follow, if need be, to reach {n} rounds and to test each skill.")
        form.paragraph(least.format(n=chosen.shoes * LEAST_ROUNDS), theme.NOTE)

    def _add_conditions(self, form: Form, conditions: Conditions) -> None:
        rules, plan, system = conditions.rules, conditions.plan, conditions.system
        picked = _("The shuffle is picked for counts that matter. Your own chips are safe.")
        form.paragraph(f"{rules_line(rules)}. {seating_line(rules, conditions.others)}. {picked}", theme.NOTE)
        form.heading(_("Bets, by the {system} {count}").format(system=system.name, count=count_name(system)))
        bets = [Figure(counts, bet, theme.GOLD) for counts, bet in bet_lines(plan.bets, plan.unit)]
        rows = math.ceil(len(bets) / (form.width // (_BET_WIDTH * form.sheet.text_scale)))
        across = math.ceil(len(bets) / rows)
        for start in range(0, len(bets), across):
            form.figures(*bets[start : start + across])
        if self.own_table:
            form.paragraph(self._about_own_bets(conditions), theme.NOTE)
            form.paragraph(f"{method_line(conditions.method, rules.decks)}.", theme.NOTE)
        if conditions.flat:
            form.paragraph(_(FLAT_BETS), theme.NOTE.coloured(theme.GOLD))
        form.heading(_("Plays"))
        every = conditions.indices.every
        usual = _("Go by the chart, but for these:") if every else _("Go by the chart.")
        own = _("Go by your own chart, but for these:") if every else _("Go by your own chart.")
        form.paragraph(own if conditions.method.cells else usual, theme.NOTE)
        for index in every:
            form.paragraph(f"{index_line(index)}.", theme.NOTE.coloured(theme.IVORY))
        if every and (note := surrender_first(rules)):
            form.paragraph(note, theme.NOTE)

    def _about_own_bets(self, conditions: Conditions) -> str:
        plan, planner = conditions.plan, Planner(self.player)
        both = conditions.tests(CountingSkill.LEAVE) and conditions.tests(CountingSkill.SIT_OUT)
        joined = conditions.others > planner.others
        return sentences(
            _("They are your bet plan’s for this table, which you can change in Counting."),
            _("Another player joins you, so that there are cards to watch when you sit out.") if joined else "",
            _("To leave for a fresh shoe, press the door at the top.") if both else "",
            "" if plan.outlook.mean > 0 else verdict(plan, planner.wishes),
        )

    def footer(self) -> Sequence[Button]:
        refusal = _("The shoe is nearly ready.") if self._seed is None else ""
        if self._can_go_on:
            afresh = Control("start", _("Start again"), self._start_afresh, (), refusal)
            return [Button(afresh), default_button("go-on", _("Go on"), self._sit)]
        return [default_button("start", _("Getting ready…") if refusal else _("Start"), self._start_afresh, refusal)]

    def _start_afresh(self) -> None:
        self.player.tour.abandon(REHEARSAL_STOP)
        self._sit()

    def _sit(self) -> None:
        self.player.rehearsal.change(own_table=self.own_table)
        sitting = Sitting(self._rehearsal(), self._save, 0, self.player.rehearsal.value.seconds, self._seed)
        practice = Practice(_("Rehearsal"), sitting, done=partial(self._finish, sitting))
        decor = decor_of(self.player.tour.decor if self.own_table else REHEARSAL_STOP)
        self.shell.push(RehearsalTable(self.shell, practice, decor))

    def _finish(self, sitting: Sitting[CountingSkill]) -> None:
        assert isinstance(sitting.exercise, Rehearsal)
        self.shell.replace(ReportScene(self.shell, RehearsalReport(sitting.exercise), self.own_table))
