"""The review of a shoe or game: how much was luck, and what the mistakes cost."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from burncard.engine.record import Record
from burncard.engine.rules import GameKind
from burncard.presentation.explanation import STANDARD_NAMES
from burncard.presentation.words import counted, hand_summary
from burncard.presentation.worth import UNITS, cost_text, worth_text
from burncard.profile.transfer import record_text
from burncard.scenes.coaching.advice import move_made
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.page import Page
from burncard.scenes.lab.hand import HandScene
from burncard.scenes.review.walk import WalkScene
from burncard.strategy.question import Question
from burncard.strategy.review import Graded, Review, review
from burncard.ui import theme, widgets
from burncard.ui.form import Button, Form, default_button, draw_column
from burncard.ui.geometry import Box, Shape
from burncard.ui.graph import Series, line_graph
from burncard.ui.sheet import Control
from burncard.ui.widgets import Figure


class ReviewScene(Page):
    title = "Review"

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
        self.record, self.judge = record, self.player.settings.judge
        self.review: Review | None = None
        self._tried: set[int] = set()  # the mistakes whose answer has been shown, by move
        self.tasks.start("review", review(record, self.judge), self._graded)

    def _graded(self, graded: Review) -> None:
        self.review = graded
        mistakes = sum(each.cost > 0 for each in graded.decisions)
        self.shell.host.announce(f"{_equation(graded, self.record.game)} {counted(mistakes, 'mistake')}.")

    def fill(self, form: Form) -> None:
        graded = self.review
        if graded is None:
            form.paragraph("The coach is pricing every decision…")
            form.custom(8, lambda box: widgets.progress_bar(form.sheet, box, self.tasks.progress("review")))
            return
        amounts = dict(zip(("Result", "Expected", "Luck", "Mistakes"), _rounded(graded), strict=True))
        form.figures(
            *(Figure(name, _tenths(amount), theme.sign_colour(round(amount, 1))) for name, amount in amounts.items())
        )
        form.paragraph(_equation(graded, self.record.game), theme.NOTE.coloured(theme.IVORY))
        if graded.rounds:
            height = {Shape.WIDE: 250, Shape.TALL: form.sheet.box.h * 0.23, Shape.SHORT: 118}[form.sheet.shape]
            form.custom(height, partial(self._draw_graph, form, graded))
        extra = f"Exact play would have gained {cost_text(graded.exact_extra, self.record.game)} over the chart."
        form.paragraph(extra if graded.exact_extra else "The cards seen never overturned the chart.", theme.NOTE)
        mistakes = sorted((each for each in graded.decisions if each.cost), key=lambda each: -each.cost)
        judge = STANDARD_NAMES[self.judge.standard]
        form.heading(f"{counted(len(mistakes), 'mistake')} in {counted(len(graded.decisions), 'decision')}, by {judge}")
        for each in mistakes:
            self._mistake_row(form, each)

    def _mistake_row(self, form: Form, mistake: Graded) -> None:
        hand, move = hand_summary(mistake.decision.cards, mistake.decision.up), mistake.move_index
        cost = cost_text(mistake.cost, self.record.game)
        note = f"Round {mistake.round_index + 1}: you {move_made(mistake.decision, mistake.move)}, costing {cost}."
        again = Control(f"mistake-{move}", f"{hand}. {note} Try it again", partial(self._walk, move))
        lab = Control(f"lab-{move}", f"{hand}. Open it in the lab", partial(self._study, mistake))
        narrower = Form(form.sheet, form.width - theme.TARGET - theme.GAP)
        narrower.link(again, hand, note, "check" if move in self._tried else "restart")

        def draw(box: Box) -> None:
            side, box = box.cut_right(theme.TARGET, theme.GAP)
            draw_column(narrower.rows, box)
            widgets.button(form.sheet, side, lab, "", icon="lab")

        form.custom(narrower.height, draw)

    def _study(self, graded: Graded) -> None:
        self.shell.push(HandScene(self.shell, Question.of(graded.decision)))

    def _draw_graph(self, form: Form, graded: Review, box: Box) -> None:
        def running(name: str, amounts: list[float], colour: theme.Colour, dashed: bool = False) -> Series:
            return Series(name, tuple(accumulate(amounts, initial=0.0)), colour, dashed)

        rounds = graded.rounds
        series = [
            running("Result", [each.net for each in rounds], theme.GOLD),
            running("Expected", [each.expected for each in rounds], theme.COOL, dashed=True),
            running("Without luck", [each.expected - each.mistakes for each in rounds], theme.BAD),
        ]
        line_graph(form.sheet, box, series, _tenths)

    def footer(self) -> Sequence[Button]:
        refusal = (
            "The review is not ready yet." if not self.review else "" if self.record.moves else "Nothing was dealt."
        )
        shoe = self.player.casino
        live = self.record == shoe.record and not shoe.finished  # its number would give away the cards to come
        export = Control("export", "Export", self._export, refusal="Finish this shoe first." if live else "")
        return [
            Button(export, icon="export"),
            default_button("walk", "Step through", partial(self._walk, 1), refusal),
        ]

    def _walk(self, moves_made: int) -> None:
        assert self.review
        self.shell.push(WalkScene(self.shell, self.record, self.review, self._tried, moves_made))

    def _export(self) -> None:
        name = f"burncard-{self.record.game}-{self.record.deal}.json"
        self.shell.host.export(name, record_text(self.record))


def _tenths(amount: float) -> str:
    return worth_text(round(amount, 1)).rstrip("0").rstrip(".") or "0"


def _rounded(graded: Review) -> tuple[float, float, float, float]:
    """The result and its three parts. Luck takes up the rounding, so that they add up as written."""
    net, expected, mistakes = (round(each, 1) for each in (graded.net, graded.expected, -graded.mistakes))
    return net, expected, net - expected - mistakes, mistakes


def _equation(graded: Review, game: GameKind) -> str:
    net, expected, luck, mistakes = _rounded(graded)
    fortune = f"luck {'added' if luck >= 0 else 'took'} {_tenths(luck).lstrip('+−')}"
    errors = f"mistakes cost {_tenths(mistakes).lstrip('−')}"
    return f"Your bets were worth {_tenths(expected)} {UNITS[game]}, {fortune} and {errors}: {_tenths(net)} in all."
