"""How a stop's test or a rehearsal went. Opening either result saves its stars."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from burncard.engine.rules import GameKind
from burncard.jobs import finish
from burncard.locale import N_, _
from burncard.presentation import training_words as words
from burncard.presentation.results import stars_text
from burncard.presentation.words import sentences
from burncard.profile.planner import Planner
from burncard.profile.player import Player
from burncard.scenes.kit.base import Dialog, Page, Scene, Shell
from burncard.scenes.kit.illustrations import add_decor_choice
from burncard.scenes.plan.skill import SkillScene
from burncard.scenes.routes import Route
from burncard.scenes.train.aces import ace_drill
from burncard.scenes.train.drills import bet_cards, flash_cards, index_cards, true_counts
from burncard.scenes.train.running_count import CountdownDrill
from burncard.training.losses import evidence_of
from burncard.training.rehearsal import CountingSkill
from burncard.training.report import RehearsalReport, SkillGrade
from burncard.training.sitting import Sitting
from burncard.training.tour import LAST_CHART_STOP, REHEARSAL_STOP, STOP_NAMED, STOPS, Stop
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.geometry import Box, Shape
from burncard.ui.motion import STARS, Burst
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import MOST_STARS, Button, Look, default_button, draw_stars

_BETWEEN_STARS = 0.4
_MOST_LINES = 6
_MARKING = N_(
    "A skill earns none if you miss most of the answers that the count changes. "
    "The rehearsal gets the stars of your weakest skill. "
    "A bet or play that follows rightly from a wrong count is not marked again, but its cost is that count’s."
)


def fork_buttons(puzzles: Callable[[], object], counting: Callable[[], object]) -> list[Button]:
    """The two ways on for someone who has learned the chart. Neither is favoured."""
    return [
        Button(Control("puzzles", _("Puzzles"), puzzles, ("p",)), Look.PRIMARY),
        Button(Control("onward", _("Counting"), counting, ("c",)), Look.PRIMARY),
    ]


class StarredResult(Scene):
    """The page or dialog that follows a test. The stars that are new arrive one by one."""

    def __init__(self, shell: Shell, stop: Stop, stars: int, counts: bool = True) -> None:
        """End the stop's test. Unless it `counts`, the tour is given none of the stars."""
        super().__init__(shell)
        self.title, self.stop, self.stars = _(words.HEADLINES[stars]), stop, stars
        self._before = self.player.tour.stars(stop)
        self.player.tour.finish(stop, stars if counts else 0)
        self._lit = min(self._before, stars)
        self._first_pass = bool(stars) and not self._before
        self._wait = _BETWEEN_STARS
        self.burst = Burst()

    def build(self, sheet: Sheet) -> None:
        super().build(sheet)  # type: ignore[safe-super]
        sheet.live(self.burst.draw)

    @property
    def animating(self) -> bool:
        return self._lit < self.stars or self.burst.active

    def update(self, seconds: float) -> None:
        still = self.shell.reduced_motion
        self.burst.update(seconds)
        self._wait -= seconds
        if self._lit < self.stars and (self._wait <= 0 or still):
            self._lit = self.stars if still else self._lit + 1
            self._wait, self.stale = _BETWEEN_STARS, True
            self.burst = Burst(STARS, 0 if still else 12 * self._lit, 0.9)
            self.shell.sounds.play("star")

    def add_stars(self, form: Form) -> None:
        sheet = form.sheet

        def draw(box: Box) -> None:
            draw_stars(sheet, box, self._lit)
            sheet.spoken.append(stars_text(self.stars))
            self.burst.aim((box.cx + (self._lit - (MOST_STARS + 1) / 2) * box.h, box.cy), 2.4 * box.h, sheet.scale)

        form.custom(48 if sheet.shape is Shape.SHORT else 68, draw, keep_with_next=True)


class StopResult(StarredResult, Dialog):
    """A test's stars, what they give, and some lines to remember."""

    def __init__(self, shell: Shell, stop: Stop, sitting: Sitting[Any]) -> None:
        super().__init__(shell, stop, sitting.score.stars)
        lines = dict.fromkeys(filter(None, (words.to_remember(mark) for mark in sitting.marks if not mark.right)))
        self.score, self._lines = sitting.score, list(lines)[:_MOST_LINES]

    def shown(self) -> None:
        summary = f"{self.title}. {stars_text(self.stars)}. {words.score_text(self.score)}."
        self.announce(summary, self._news(), *(f"{each}." for each in self._lines))

    def leave(self) -> None:
        self.shell.back_to(Route.TOUR_MAP, Route.REHEARSAL_REPORT)

    def _go_to(self, route: Route, *stop: Stop) -> None:
        self.leave()
        self.shell.open(route, *stop)

    def fill(self, form: Form) -> None:
        self.add_stars(form)
        form.paragraph(words.score_text(self.score), theme.LABEL, Align.CENTRE)
        form.paragraph(self._news(), theme.NOTE, Align.CENTRE)
        if self._first_pass:
            tour = self.player.tour
            chosen = tour.decor is self.stop
            caption = _("In use at the casino") if chosen else _("Use at the casino")
            use = partial(tour.choose_decor, None if chosen else self.stop)
            add_decor_choice(form, self.stop, Control("use", caption, use, selected=chosen))
        if self._at_fork:
            form.paragraph(_("You know the chart. Next, try puzzles with the cards face up, or learn to count them."))
            form.buttons(Button(Control("again", _("Play again"), partial(self._go_to, Route.TOUR_TEST, self.stop))))
        if self._lines:
            form.heading(_("To remember"))
            for line in self._lines:
                form.paragraph(line)

    @property
    def _at_fork(self) -> bool:
        return bool(self.stars) and self.stop is LAST_CHART_STOP

    def _news(self) -> str:
        if self._before > self.stars:
            return _("Your best here is still {stars}.").format(stars=stars_text(self._before))
        if self._first_pass:
            return words.prize(self.stop)
        return _("Every decision was right.") if self.stars == MOST_STARS else words.stars_rule()

    def footer(self) -> Sequence[Button]:
        again = partial(self._go_to, Route.TOUR_TEST, self.stop)
        if self.stars:
            onward = partial(self._go_to, Route.TOUR_STOP, STOPS[self.stop.number])
            if self._at_fork:
                return fork_buttons(partial(self._go_to, Route.PUZZLES), onward)
            return [Button(Control("again", _("Play again"), again)), default_button("onward", _("Next stop"), onward)]
        reread = Control("lesson", _("See the lesson"), partial(self._go_to, Route.TOUR_LESSON, self.stop))
        return [Button(reread), default_button("again", _("Try again"), again)]


def keep_evidence(player: Player, report: RehearsalReport, own_table: bool) -> None:
    """It is priced and saved at once, so that leaving the report loses nothing."""
    choices = report.choices
    speed = choices.speed or player.settings.speed
    player.evidence.add(finish(evidence_of(report, own_table, choices.seconds, speed, player.today())))


class ReportScene(StarredResult, Page):
    """A rehearsal's grades, what its errors cost, and the drill to do next. The briefing lies beneath it."""

    def __init__(self, shell: Shell, report: RehearsalReport, own_table: bool) -> None:
        super().__init__(shell, REHEARSAL_STOP, report.stars, counts=not report.conditions.flat)
        self.report, self._own_table = report, own_table
        keep_evidence(self.player, report, own_table)
        won = _(words.FLAT_BETS) if report.conditions.flat else words.prize(REHEARSAL_STOP)
        self._prize = won if self._first_pass else ""
        self.costs: dict[CountingSkill, float] | None = None
        self.tasks.start("costs", report.costs(), self._priced)

    def shown(self) -> None:
        said = [f"{self.title}. {stars_text(self.report.stars)}."]
        for grade in self.report.grades:
            said.append(f"{_(words.SKILL_NAMES[grade.skill])}: {words.part_of(grade.right, grade.asked)}.")
        self.announce(*said)

    def _priced(self, costs: dict[CountingSkill, float]) -> None:
        self.costs, drill = costs, self._drill()
        advice = _("Next: {drill}.").format(drill=drill[0]) if drill else ""
        self.announce(self._cost_sentence, advice, self._prize)

    @property
    def _cost_sentence(self) -> str:
        return words.cost_sentence(self.report, sum(self.costs.values())) if self.costs else _("Pricing your play…")

    def leave(self) -> None:
        self.shell.back_to(Route.TOUR_MAP, Route.COUNTING)

    def fill(self, form: Form) -> None:
        report = self.report
        self.add_stars(form)
        form.paragraph(self._cost_sentence, theme.BODY, Align.CENTRE)
        for grade in report.grades:
            form.keep_together()
            self._add_grade(form, grade)
        if self._own_table:
            priced = Control("skill", _(SkillScene.title), self.opener(SkillScene, Planner(self.player)), ("k",))
            form.link(priced, icon="stats")
        if self._prize:
            form.paragraph(self._prize, theme.NOTE.coloured(theme.GOLD))
        if errors := [mark for mark in report.marks if not mark.passed]:
            form.heading(_("Errors"))
            for mark in errors:
                form.paragraph(words.error_line(report.conditions, mark), theme.NOTE.coloured(theme.IVORY))
        form.heading(_("How it is marked"))
        form.note(sentences(words.stars_rule(), _(_MARKING)))

    def _add_grade(self, form: Form, grade: SkillGrade) -> None:
        sheet, name, tally = form.sheet, _(words.SKILL_NAMES[grade.skill]), words.part_of(grade.right, grade.asked)
        cost = words.skill_cost(self.costs[grade.skill], self.report.expected_win) if self.costs else ""
        note = sentences(words.grade_note(grade), cost)
        below = sheet.paragraph_height(note, form.width - 28, theme.NOTE) if note else 0

        def draw(box: Box) -> None:
            sheet.panel(box, theme.RAISED, theme.GOLD if grade.skill is self.report.weakest else None)
            line, rest = box.inset(14, 8).cut_top(28)
            stars, line = line.cut_right(66, 10)
            figure, line = line.cut_right(sheet.measure(tally, theme.BODY), 4)
            sheet.text(name, line, theme.LABEL, Align.LEFT, spoken=False)
            sheet.text(tally, figure, theme.BODY, Align.RIGHT, spoken=False)
            draw_stars(sheet, stars, grade.stars)
            if note:
                sheet.paragraph(note, rest, theme.NOTE, spoken=False)
            spoken = _("{skill}: {tally} right, {stars}.")
            sheet.spoken.append(sentences(spoken.format(skill=name, tally=tally, stars=stars_text(grade.stars)), note))

        form.custom(44 + below, draw)

    def _drill(self) -> tuple[str, Callable[[], object]] | None:
        """The drill for the weakest skill. At the tour's table it is the test of the stop that taught the skill."""
        conditions = self.report.conditions

        def at_tour_or(stop: str, drill: Callable[[Shell], Scene]) -> Callable[[], object]:
            return self.opener(drill) if self._own_table else self.opener(Route.TOUR_TEST, STOP_NAMED[stop])

        match self.report.weakest:
            case None:
                return None
            case CountingSkill.COUNT:
                return _("Drill the count"), at_tour_or("running-count", CountdownDrill)
            case CountingSkill.TRUE_COUNT:
                return _("Drill the true count"), at_tour_or("true-count", true_counts)
            case CountingSkill.ACES:
                return _("Drill the aces"), self.opener(ace_drill)
            case CountingSkill.PLAY if self.report.knows_the_chart:
                return _("Drill your indices"), at_tour_or("index-plays", partial(index_cards, rules=conditions.rules))
            case CountingSkill.PLAY:
                return _("Drill the chart"), at_tour_or("six-decks", partial(flash_cards, kind=GameKind.CASINO))
        return _("Drill your bets"), self.opener(bet_cards, conditions)

    def footer(self) -> Sequence[Button]:
        again = Button(Control("again", _("Rehearse again"), self.shell.pop), caption=_("Again"))
        label, press = self._drill() or (_("Done"), self.leave)
        return [again, default_button("onward", label, press)]
