"""The rehearsal: its briefing, and then a table that shows nothing that a casino would not."""

import math
import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from burncard.counting.method import Method
from burncard.engine.cards import new_deal_number
from burncard.engine.moves import BOXES
from burncard.jobs import Job
from burncard.locale import N_, _, ngettext, pgettext
from burncard.presentation.method_words import count_name, index_line, method_line, surrender_first
from burncard.presentation.plan_words import FAILED, bet_lines, verdict
from burncard.presentation.rule_words import rules_line, seating_line
from burncard.presentation.training_words import FLAT_BETS, number_prompt, tray_amount, tray_sentence
from burncard.presentation.words import insurance_question, round_summary, sentences, signed
from burncard.profile.planner import Planner
from burncard.profile.settings import Settings, Speed
from burncard.scenes.kit.base import SIMULATION, Confirm, Dialog, Page, Shell
from burncard.scenes.kit.illustrations import decor_of
from burncard.scenes.kit.tray import draw_discards
from burncard.scenes.table.chrome import HeaderButton, Message, Standing
from burncard.scenes.table.parts import BetPlacing, Moves
from burncard.scenes.tour.results import ReportScene
from burncard.scenes.tour.tables import QuestionOverTable, SittingTable, UnderTheClock
from burncard.scenes.train.views import Practice
from burncard.strategy.chart import chart_for
from burncard.training.progress import Attempt
from burncard.training.rehearsal import CHECKS, LEAST_ROUNDS, Conditions, CountingSkill, Rehearsal
from burncard.training.report import RehearsalReport
from burncard.training.shuffles import ThoroughRehearsal, pick_seed
from burncard.training.sitting import LEAVE_SHOE, Given, Sitting
from burncard.training.tour import FULL_TABLE, REHEARSAL_STOP, TAUGHT_INDICES, TAUGHT_PLAN
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Control
from burncard.ui.widgets import Button, Figure, default_button

_ABOUT = N_("No count or advice is shown. Count, bet and play as in a casino, and give the count when you are asked.")
_BET_WIDTH = 82
_AROUND_TRAY = 170  # the dialog's title, button and margins


class BriefingScene(Page):
    """After a reload it offers to go on with the rehearsal that was under way, if that one's conditions still hold."""

    title = N_("The rehearsal")
    follows_saves = True

    def __init__(self, shell: Shell, own_table: bool = False) -> None:
        super().__init__(shell)
        self.own_table = self.player.rehearsal.value.own_table if self._attempt else own_table
        self.conditions: Conditions | None = None
        self._seed: int | None = None

    @property
    def _attempt(self) -> Attempt | None:
        return self.player.tour.attempt(REHEARSAL_STOP.name)

    @property
    def _can_go_on(self) -> bool:
        return bool(self._attempt and self.conditions and self._attempt.checksum == self._rehearsal().checksum)

    def _rehearsal(self) -> Rehearsal:
        assert self.conditions
        return ThoroughRehearsal(self.conditions, self.player.rehearsal.value)

    @property
    def _unfinished(self) -> str:
        if self._can_go_on:
            return _("Your last rehearsal was cut short. If you still have the count, you can go on with it.")
        if self.conditions and self._attempt:
            return _("Your last rehearsal can’t be taken up under these conditions, so this one starts afresh.")
        return ""

    def shown(self) -> None:
        self.announce(f"{self.heading}.", _(_ABOUT))
        self._use_table(self.own_table)

    def _use_table(self, own: bool) -> None:
        self.own_table, self.conditions, self._seed = own, None, None
        self.tasks.start(SIMULATION, self._prepare())

    def _prepare(self) -> Job[None]:
        self.conditions = conditions = yield from self._own() if self.own_table else self._taught()
        self.stale = True
        self._seed = yield from pick_seed(conditions, random.Random(new_deal_number()))
        self.announce(self._unfinished, _("Ready to start."))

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
        form.remark(_("A bet or a count gets twice as long. A late answer is not counted as right."), theme.NOTE)
        self._add_pace(form)
        tables = {True: _("Your own"), False: _("The tour’s")}
        form.segments("table", _("Table"), tables, self.own_table, self._use_table)
        if self.conditions:
            self._add_conditions(form, self.conditions)
        else:
            form.progress(_("Working out the bets and indices…"), self.tasks.progress(SIMULATION))

    def _add_pace(self, form: Form) -> None:
        change, chosen = self.player.rehearsal.change, self.player.rehearsal.value
        shoes = {n: ngettext("{n} shoe", "{n} shoes", n).format(n=n) for n in sorted({1, 2, 3, 5, chosen.shoes})}
        form.stepper("shoes", pgettext("of a rehearsal", "Length"), shoes, chosen.shoes, lambda n: change(shoes=n))
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
        speed = chosen.speed or self.player.settings.speed.value
        form.stepper("speed", _("Dealing speed"), speeds, speed, lambda name: change(speed=name))
        gaps = sorted({1, 2, 3, 5, chosen.check_every} - {0})
        checks = {n: ngettext("{n} round", "{n} rounds", n).format(n=n) for n in gaps}
        checks[0] = pgettext("once a shoe", "Shoe")
        form.stepper("checks", _("Count asked every"), checks, chosen.check_every, lambda n: change(check_every=n))
        least = chosen.shoes * LEAST_ROUNDS
        more = ngettext(
            "More shoes follow, if need be, to reach {n} round and to test each skill.",
            "More shoes follow, if need be, to reach {n} rounds and to test each skill.",
            least,
        )
        form.note(more.format(n=least))

    def _add_conditions(self, form: Form, conditions: Conditions) -> None:
        rules, plan, system = conditions.rules, conditions.plan, conditions.system
        picked = _("The shuffle is picked for counts that matter. Your own chips are safe.")
        form.note(f"{rules_line(rules)}. {seating_line(rules, conditions.others)}. {picked}")
        form.heading(_("Bets, by the {system} {count}").format(system=system.name, count=count_name(system)))
        bets = [Figure(counts, bet, theme.GOLD) for counts, bet in bet_lines(plan.bets, plan.unit)]
        rows = math.ceil(len(bets) / (form.width // (_BET_WIDTH * form.sheet.text_scale)))
        across = math.ceil(len(bets) / rows)
        for start in range(0, len(bets), across):
            form.figures(*bets[start : start + across])
        if self.own_table:
            form.note(self._about_own_bets(conditions))
            form.note(f"{method_line(conditions.method, rules.decks)}.")
        if conditions.flat:
            form.paragraph(_(FLAT_BETS), theme.NOTE.coloured(theme.GOLD))
        form.heading(_("Plays"))
        every = conditions.indices.every
        usual = _("Go by the chart, but for these:") if every else _("Go by the chart.")
        own = _("Go by your own chart, but for these:") if every else _("Go by your own chart.")
        form.note(own if conditions.method.cells else usual)
        for index in every:
            form.paragraph(f"{index_line(index)}.", theme.NOTE.coloured(theme.IVORY))
        if every and (note := surrender_first(rules)):
            form.note(note)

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
        sitting = Sitting(self._rehearsal(), self.player.tour, REHEARSAL_STOP.name, 0, self._seed)
        decor = decor_of(self.player.tour.decor if self.own_table else REHEARSAL_STOP)
        practice = Practice(_("Rehearsal"), sitting, decor=decor, done=partial(self._finish, sitting))
        self.shell.push(RehearsalTable(self.shell, practice))

    def _finish(self, sitting: Sitting[CountingSkill]) -> None:
        assert isinstance(sitting.exercise, Rehearsal)
        self.shell.replace(ReportScene(self.shell, RehearsalReport(sitting.exercise), self.own_table))


class RehearsalTable(UnderTheClock, SittingTable):
    way_back = N_("Leave the rehearsal")

    def __init__(self, shell: Shell, practice: Practice) -> None:
        super().__init__(shell, practice)
        self.parts = [RehearsalRounds(self), Moves(self)]

    @property
    def rehearsal(self) -> Rehearsal:
        assert isinstance(self.sitting.exercise, Rehearsal)
        return self.sitting.exercise

    @property
    def settings(self) -> Settings:
        speed = Speed(self.rehearsal.choices.speed or self.player.settings.speed)
        return replace(self.player.settings, show_totals=False, speed=speed)

    @property
    def ticking(self) -> bool:
        return super().ticking and not self.busy

    def shown(self) -> None:
        """If another window has ended this rehearsal, go back to the briefing, so that no shuffle is dealt twice."""
        saved = self.player.tour.attempt(REHEARSAL_STOP.name)
        if self.sitting.outdated and (saved is None or saved.checksum != self.rehearsal.checksum):
            self.shell.pop()
        else:
            super().shown()

    def leave(self) -> None:
        if self.sitting.finished or not self.rehearsal.answers:
            super().leave()
        else:
            text = _("A count is hard to pick up later, so the next rehearsal starts afresh.")
            self.shell.push(Confirm(self.shell, _("Leave the rehearsal?"), text, _("Leave"), self._abandon))

    def _abandon(self) -> None:
        self.player.tour.abandon(REHEARSAL_STOP)
        self.shell.pop()


class RehearsalRounds(BetPlacing):
    """Takes the bet when one is due, and asks for the counts when they are."""

    table: RehearsalTable

    def __init__(self, table: RehearsalTable) -> None:
        self._tests = table.rehearsal.conditions.tests
        super().__init__(table, table.rehearsal.last_bet, BOXES if self._tests(CountingSkill.BOXES) else ())

    @property
    def _clearing(self) -> bool:
        """The bet is made, and the last round's cards are still on their way to the tray."""
        game = self.table.game
        return self.table.view.rounds < len(game.results) + (game.round is not None)

    @property
    def taking_bets(self) -> bool:
        return not self.table.view.in_round and (self._clearing or self.table.sitting.question is CountingSkill.BET)

    def _tray_control(self, name: str, *keys: str) -> Control:
        return Control(name, _("Look at the tray"), self.table.opener(TrayDialog, self.table), keys, self.table.waiting)

    def second_button(self) -> Button:
        if self._tests(CountingSkill.SIT_OUT):
            return self.sit_out_button()
        if self._tests(CountingSkill.LEAVE):
            return self._leave_button()
        return Button(self._tray_control("look"), caption=_("Tray"))

    def header_buttons(self) -> list[HeaderButton]:
        """Leaving comes up here when sitting out has the place beside Deal."""
        tray = HeaderButton(self._tray_control("tray", "y"), "eye")
        if self.taking_bets and self._tests(CountingSkill.LEAVE) and self._tests(CountingSkill.SIT_OUT):
            return [HeaderButton(self._leave_button().control, "door"), tray]
        return [tray]

    def _leave_button(self) -> Button:
        return self.leave_button(lambda: self._given(LEAVE_SHOE), fresh=not self.table.game.moves)

    def between_rounds(self) -> list[Button]:
        if self.taking_bets or self.table.busy:
            return []
        if self.table.sitting.finished:
            return self.table.onward("")
        return [default_button("count", _("Give the count"), self._ask)]

    def _ask(self) -> None:
        self.shell.push(QuestionOverTable(self.table, number_prompt(self.table.rehearsal.check_due()), self._given))

    def _given(self, answer: Given) -> None:
        table = self.table
        if shuffle := table.sitting.play(answer):
            table.follow(shuffle)
        if table.sitting.finished:
            table.leave()
        elif table.sitting.question in CHECKS:
            self._ask()

    def standing(self) -> Standing:
        clock = self.table.clock_text
        number = _("Round {n}").format(n=self.table.rehearsal.rounds + (self.taking_bets and not self._clearing))
        return Standing(clock, number) if clock else Standing(number, self.table.title)

    @property
    def _start(self) -> str:
        return signed(self.table.rehearsal.conditions.system.start(self.table.rules.decks))

    @property
    def _recount(self) -> str:
        """What to do from when the cards run out in a round until the next shoe."""
        text = _("The discards are shuffled in: count the cards on the table afresh, from {start}.")
        return text.format(start=self._start) if self.table.rehearsal.ran_out else ""

    def _news(self) -> str:
        if not self.taking_bets:
            return self._recount or _("Count these cards, then give the count.")
        if not self.table.game.moves:
            return _("A new shoe: count from {start}. Place your bet.").format(start=self._start)
        asked = self.table.rehearsal.answers[-1].skill in CHECKS
        return sentences(_("Go on from the count that you gave.") if asked else "", _("Place your bet."))

    def prompt(self) -> str:
        table, view = self.table, self.table.view
        if view.in_round:
            return sentences(self._recount, table.narrator.prompt())
        if not self.taking_bets:
            return self._news()
        method = table.rehearsal.conditions.method
        amount = tray_amount(view.discards, table.rules.decks, method.resolution)
        tray = _("The tray holds {amount}.").format(amount=amount)
        judged = (method.system.by_true_count or method.counts_aces) and view.discards
        return sentences(tray if judged else "", self._news(), f"{self.spoken_bet()}.")

    def message(self) -> Message:
        view, recount = self.table.view, self._recount
        if self.table.busy:
            return Message("")
        if view.in_round:
            return Message(sentences(recount, insurance_question(view)), important=bool(recount))
        return Message(sentences(round_summary(view), self._news()), bool(recount) or not self.table.game.moves)


class TrayDialog(UnderTheClock, Dialog):
    title = N_("The discard tray")
    closes_on_outside_tap = True

    def __init__(self, shell: Shell, table: RehearsalTable) -> None:
        super().__init__(shell)
        self._tray, self.sitting = (table.view.discards, table.rules.decks), table.sitting

    def shown(self) -> None:
        self.announce(tray_sentence(*self._tray))

    def fill(self, form: Form) -> None:
        def draw(box: Box) -> None:
            draw_discards(form.sheet, box, *self._tray)
            form.sheet.spoken.append(tray_sentence(*self._tray))

        form.custom(max(120, min(300, form.sheet.box.h - _AROUND_TRAY)), draw)

    def footer(self) -> Sequence[Button]:
        return [default_button("ok", _("Back to the table"), self.leave)]
