"""After a rehearsal: the four grades, what the errors cost, and the drill to do next."""

from collections.abc import Callable, Sequence
from functools import partial

from burncard.engine.rules import GameKind
from burncard.presentation import rehearsal_words as words
from burncard.presentation.tour.counting_stops import COUNT_STOP, INDEX_STOP, REHEARSAL_STOP, TRUE_COUNT_STOP
from burncard.presentation.tour.stop import Stop
from burncard.presentation.tour.stops import SIX_DECKS_STOP
from burncard.presentation.tour.words import HEADLINES, STARS_RULE, prize
from burncard.presentation.words import counted, sentences
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.kit.page import Page
from burncard.scenes.tour.route import open_test
from burncard.scenes.tour.stars import StarredResult
from burncard.scenes.train.bets import BetDrill
from burncard.scenes.train.countdown import CountdownDrill
from burncard.scenes.train.flash_cards import FlashCardDrill
from burncard.scenes.train.index_cards import IndexDrill
from burncard.scenes.train.true_count import TrueCountDrill
from burncard.training.rehearsal.report import Grade, Report
from burncard.training.rehearsal.run import Skill
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import draw_stars

_SCORING = (
    f"{STARS_RULE} A skill earns none if you miss most of the answers that the count changes. "
    "The rehearsal gets the stars of your weakest skill."
)
_FOLLOWING = "A bet or play that follows rightly from a wrong count is not marked again, but its cost is that count’s."


class ReportScene(StarredResult, Page):
    """The stars are saved before it opens. `before` is how many the stop had. The briefing lies beneath."""

    def __init__(self, shell: Shell, report: Report, before: int, own_table: bool) -> None:
        super().__init__(shell, report.stars, before)
        self.title, self.report, self._own_table = HEADLINES[report.stars], report, own_table
        won = words.FLAT_BETS if report.conditions.flat else prize(REHEARSAL_STOP)
        self._prize = won if report.stars and not before else ""
        self.costs: dict[Skill, float] | None = None
        self.tasks.start("costs", report.costs(), self._priced)

    def shown(self) -> None:
        grades = (f"{words.SKILL_NAMES[each.skill]}: {each.right} of {each.asked}." for each in self.report.grades)
        self.shell.host.announce(sentences(f"{self.title}. {counted(self.report.stars, 'star')}.", *grades))

    def _priced(self, costs: dict[Skill, float]) -> None:
        self.costs, drill = costs, self._drill()
        self.shell.host.announce(sentences(self._cost_sentence, f"{drill[0]} next." if drill else "", self._prize))

    @property
    def _cost_sentence(self) -> str:
        return words.cost_sentence(self.report, sum(self.costs.values())) if self.costs else "Pricing your play…"

    def build(self, sheet: Sheet) -> None:
        super().build(sheet)
        sheet.live(self.burst.draw)

    def fill(self, form: Form) -> None:
        report = self.report
        self.add_stars(form)
        form.paragraph(self._cost_sentence, theme.BODY, Align.CENTRE)
        for grade in report.grades:
            form.keep_together()
            self._add_grade(form, grade)
        if self._prize:
            form.paragraph(self._prize, theme.NOTE.coloured(theme.GOLD))
        if errors := [mark for mark in report.marks if mark.wrong]:
            form.heading("Errors")
            for mark in errors:
                form.paragraph(words.error_line(report.conditions, mark), theme.NOTE.coloured(theme.IVORY))
        form.heading("How it is marked")
        form.paragraph(sentences(_SCORING, _FOLLOWING), theme.NOTE)

    def _add_grade(self, form: Form, grade: Grade) -> None:
        sheet, name, tally = form.sheet, words.SKILL_NAMES[grade.skill], f"{grade.right} of {grade.asked}"
        cost = words.share_text(self.costs[grade.skill], self.report.expected_win) if self.costs else ""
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
            sheet.spoken.append(sentences(f"{name}: {tally} right, {counted(grade.stars, 'star')}.", note))

        form.custom(44 + below, draw)

    def _drill(self) -> tuple[str, Callable[[], object]] | None:
        """At the tour's table it is the test of the stop that taught the skill."""
        shell, conditions = self.shell, self.report.conditions
        stop: Stop | None
        drill: Callable[[Shell], Scene]
        match self.report.weakest:
            case None:
                return None
            case Skill.COUNT:
                name, stop, drill = "the count", COUNT_STOP, CountdownDrill
            case Skill.TRUE_COUNT:
                name, stop, drill = "the true count", TRUE_COUNT_STOP, TrueCountDrill
            case Skill.BET:
                name, stop, drill = "your bets", None, partial(BetDrill, conditions=conditions)
            case Skill.PLAY if self.report.knows_the_chart:
                name, stop, drill = "your indices", INDEX_STOP, partial(IndexDrill, rules=conditions.rules)
            case _:
                name, stop, drill = "the chart", SIX_DECKS_STOP, partial(FlashCardDrill, kind=GameKind.CASINO)
        if stop and not self._own_table:
            return f"Drill {name}", partial(open_test, shell, stop)
        return f"Drill {name}", lambda: shell.push(drill(shell))

    def footer(self) -> Sequence[Button]:
        again = Button(Control("again", "Rehearse again", self.shell.pop), caption="Again")
        name, press = self._drill() or ("Done", self.leave)
        return [again, default_button("onward", name, press)]
