"""The plan at the player's own skill, as their rehearsals show it."""

from collections.abc import Sequence

from burncard.jobs import Job
from burncard.locale import N_, _, date_text, ngettext
from burncard.planning.plan import BetPlan
from burncard.presentation.plan_words import FAILED, risk_range_text, signed_chips
from burncard.presentation.saves import cause_text, table_name
from burncard.presentation.training_words import SKILL_NAMES
from burncard.presentation.words import labelled, sentences
from burncard.profile.planner import Planner
from burncard.profile.player import Player
from burncard.profile.storage import StorageError
from burncard.scenes.kit.base import SIMULATION, Page, Shell
from burncard.scenes.routes import Route
from burncard.training.evidence import Evidence, evidence_for
from burncard.training.expectation import LEAST_ROUNDS, LEAST_SHOES, Expectation, expectation, recent, too_few, trend
from burncard.training.rehearsal import CountingSkill
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.widgets import Button, Figure, default_button

_SLIGHT = 0.02  # of the flawless win
_TRENDS = {
    1: N_("You are improving: your errors cost less than they did."),
    0: N_("Your later rehearsals show no clear change from your earlier ones."),
    -1: N_("You are slipping: your errors cost more than they did."),
    None: N_("More rehearsals will show whether you are improving."),
}
_ABOUT = N_(
    "The range holds your long-run win about nine times in ten, if you play as you rehearse. "
    "It allows for errors too rare to have shown yet, and more rehearsals narrow it."
)
_WHAT_COUNTS = N_(
    "Only rehearsals with this table, method and bets count, at the pace of the latest. "
    "One with more than a tenth of its answers late counts as having no clock."
)


class SkillReading:
    """What the rehearsals say of one plan."""

    def __init__(self, kept: Sequence[Evidence], planner: Planner, plan: BetPlan) -> None:
        self.plan, self._planner = plan, planner
        self.evidence = evidence_for(kept, planner.rules, planner.others, planner.method)
        self.every = self.evidence.shoes if self.evidence else ()
        self.shoes = recent(self.every)
        self.left_out = sum(len(each.shoes) for each in kept) - len(self.every)
        self.expected = expectation(plan, self.shoes, planner.bankroll)

    def hourly(self, chips: float) -> str:
        return signed_chips(self._planner.choices.rounds_an_hour * chips)

    @property
    def who(self) -> str:
        n = self.evidence.seconds if self.evidence else 0
        timed = ngettext("You, at {n} second a move", "You, at {n} seconds a move", n)
        return timed.format(n=n) if n else _("You, with no clock")

    @property
    def win(self) -> str:
        assert self.expected
        return _("{low} to {high}").format(low=self.hourly(self.expected.least), high=self.hourly(self.expected.most))

    @property
    def summary(self) -> str:
        if self.expected:
            return _("{who}: {range} an hour.").format(who=self.who, range=self.win)
        if not self.plan.plays:
            return _("You would sit out every round.")
        return _("Too little evidence yet. Rehearse again.") if self.shoes else _("Rehearse this plan to find out.")


def skill_summary(player: Player, planner: Planner, plan: BetPlan) -> Job[str]:
    try:
        return SkillReading((yield from player.evidence.items()), planner, plan).summary
    except StorageError as problem:
        return cause_text(problem)


def _what_is_lacking(reading: SkillReading) -> str:
    if not too_few(reading.shoes):
        return _("Your rehearsals have not yet met enough of the counts where errors cost most.")
    shoes = ngettext("It takes at least {n} shoe.", "It takes at least {n} shoes.", LEAST_SHOES)
    rounds = ngettext("In all, you need at least {n} round.", "In all, you need at least {n} rounds.", LEAST_ROUNDS)
    return sentences(shoes.format(n=LEAST_SHOES), rounds.format(n=LEAST_ROUNDS))


class SkillScene(Page):
    title = N_("The plan at your skill")
    follows_saves = True

    def __init__(self, shell: Shell, planner: Planner) -> None:
        super().__init__(shell)
        self._planner, self._trouble = planner, ""
        self.reading: SkillReading | None = None
        self.trend: int | None = None

    def shown(self) -> None:
        self.reading = None
        self.tasks.start(SIMULATION, self._read())
        super().shown()

    def _read(self) -> Job[None]:
        plan = yield from self._planner.plan(self.shell.host.simulate)
        self._trouble = "" if plan else _(FAILED)
        try:
            if plan:
                reading = SkillReading((yield from self.player.evidence.items()), self._planner, plan)
                yield None
                self.reading, self.trend = reading, trend(plan, reading.every)
        except StorageError as problem:
            self.reading, self._trouble = None, cause_text(problem)
        self.announce(self.reading.summary if self.reading else self._trouble)

    def fill(self, form: Form) -> None:
        planner, reading = self._planner, self.reading
        if not reading:
            form.paragraph(self._trouble or _("Simulating this table…"))
            return
        self._add_figures(form, reading)
        form.note(labelled(_("Table"), table_name(self.player, planner.rules, planner.others)))
        if reading.expected:
            self._add_findings(form, reading, reading.expected)
        else:
            form.paragraph(reading.summary)
            if reading.plan.plays:
                form.note(_what_is_lacking(reading))
        self._add_source(form, reading)

    def _add_figures(self, form: Form, reading: SkillReading) -> None:
        """The flawless player's win and risk, each beside the player's own."""
        plan, flawless, own = reading.plan, _("A flawless player"), _("At your skill")
        win = risk = Figure(own, _("Not known yet"), theme.MUTED)
        if expected := reading.expected:
            colour = theme.GOLD if expected.most > 0 else theme.BAD
            win, risk = Figure(own, reading.win, colour), Figure(own, risk_range_text(*expected.risks), colour)
        form.heading(_("Chips an hour"))
        form.figures(Figure(flawless, reading.hourly(plan.outlook.mean)), win)
        form.heading(_("Risk of ruin"))
        form.figures(Figure(flawless, risk_range_text(*plan.risk_range(self._planner.bankroll))), risk)

    def _add_findings(self, form: Form, reading: SkillReading, expected: Expectation) -> None:
        form.heading(reading.who)
        skill, cost = max(expected.costs.items(), key=lambda each: each[1])
        if cost > _SLIGHT * abs(reading.plan.outlook.mean):
            said = _("Your costliest skill so far: {skill}, at about {chips} an hour.")
            form.paragraph(said.format(skill=_(SKILL_NAMES[CountingSkill[skill]]), chips=reading.hourly(-cost)))
        else:
            form.paragraph(_("No skill has cost you much of the win so far."))
        form.paragraph(_(_TRENDS[self.trend]))
        form.note(_(_ABOUT))

    def _add_source(self, form: Form, reading: SkillReading) -> None:
        form.heading(_("The evidence"))
        if shoes := reading.shoes:
            said = _("Shoes: {shoes:,}. Rounds: {rounds:,}. Last rehearsed: {day}.")
            rounds = sum(shoe.rounds for shoe in shoes)
            form.note(said.format(shoes=len(shoes), rounds=rounds, day=date_text(shoes[-1].day)))
        n = reading.left_out
        others = ngettext(
            "{n:,} other shoe is kept, but not counted.", "{n:,} other shoes are kept, but not counted.", n
        )
        form.note(sentences(_(_WHAT_COUNTS), others.format(n=n) if n else ""))

    def footer(self) -> Sequence[Button]:
        return [default_button("rehearse", _("Rehearse"), self._rehearse)]

    def _rehearse(self) -> None:
        self._planner.choose_table(self._planner.rules, self._planner.others)
        self.shell.back_to(Route.TOUR_MAP, Route.COUNTING)
        self.shell.open(Route.REHEARSAL, True)
