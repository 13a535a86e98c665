"""What the two views of a sitting share: something on the felt, a panel to answer on, and the marks so far."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from burncard.host.inputs import Input
from burncard.locale import _, number_text, pgettext
from burncard.presentation.results import share_text
from burncard.presentation.training_words import RESTARTED
from burncard.profile.training import DrillSave
from burncard.scenes.coaching.chart import draw_working
from burncard.scenes.kit.base import Screen, Shell
from burncard.training.hands import IndexCards
from burncard.training.sitting import Exercise, Sitting
from burncard.ui import theme, widgets
from burncard.ui.backdrop import CASINO_GREEN
from burncard.ui.motion import Piece, Stage
from burncard.ui.sheet import GAP, TARGET, Box, Shape, Sheet, Viewport
from burncard.ui.widgets import Button, Figure, Form, Look, draw_column

NOTHING_YET = "–"
_PANEL_WIDTH = 380


class Practice(NamedTuple):
    """A drill or a test, as a view needs to know it."""

    title: str
    sitting: Sitting[Any]
    buttons: Callable[[], Sequence[Button]] = tuple  # for the title bar; one without a caption shows its icon alone
    cloth: theme.Colour = CASINO_GREEN
    done: Callable[[], object] | None = None  # is called after a test's last verdict
    lesson: Callable[[], object] | None = None  # opens what a test is about, in place of the chart


def drill_sitting(shell: Shell, name: str, exercise: Exercise[Any]) -> Sitting[Any]:
    """An endless sitting, whose tally is saved under this name."""
    return Sitting(exercise, DrillSave(name, shell.player.drills.update))


class SittingView(Screen):
    speaks_changes = False
    glide = 0.25
    least_panel = 0.0  # on an upright phone, so that the cards keep their places as the panel's rows change

    def __init__(self, shell: Shell, practice: Practice) -> None:
        super().__init__(shell)
        self.practice, self.title, self.sitting, self.cloth = practice, practice.title, practice.sitting, practice.cloth
        self.stage = Stage()
        self._viewport: Viewport | None = None

    @abstractmethod
    def pose(self) -> None:
        """Put the sitting's question."""

    @abstractmethod
    def fill(self, form: Form) -> None:
        """Add the panel's rows. The last goes at its foot."""

    @abstractmethod
    def draw_felt(self, sheet: Sheet, box: Box) -> None: ...

    def shown(self) -> None:
        if self.sitting.outdated or not self.sitting.opened:
            self._open()
        super().shown()

    def _open(self) -> None:
        self.sitting.opened = False
        self.tasks.start("opening", self.sitting.open(), self._opened)

    def _opened(self, _nothing: None) -> None:
        if self.sitting.restarted:
            self.shell.tell(_(RESTARTED))
        self.pose()
        if self.sitting.finished:
            self.go_on()

    def intercept(self, press: Input) -> bool:
        if outdated := self.sitting.outdated:
            self._open()
            self.shell.tell(_("Updated from your other window."))
        return outdated

    def go_on(self) -> None:
        if self.sitting.finished and self.practice.done:
            self.practice.done()
        else:
            self.sitting.advance()
            self.pose()
        self.stale = True

    def leave(self) -> None:
        """A test that is over gives its stars first."""
        if self.sitting.opened and self.sitting.finished:
            self.go_on()
        else:
            super().leave()

    @property
    def animating(self) -> bool:
        return self.stage.moving

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)

    def tally_figures(self) -> list[Figure]:
        tally = self.player.drills.value.tally(self.sitting.save.name)
        return [
            Figure(pgettext("correct answers", "Streak"), number_text(tally.streak)),
            Figure(pgettext("correct answers", "Right"), share_text(tally)),
        ]

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        if self.sitting.opened:
            self.build_question(sheet, body)
        else:
            draw_working(sheet, body, self.tasks.progress("opening"), isinstance(self.sitting.exercise, IndexCards))
        if self.sitting.length:
            draw_marks(sheet, self.sitting)
        for button in self.practice.buttons():
            if button.caption:
                place, bar = bar.cut_right(160 if sheet.shape is Shape.WIDE else 120, GAP)
                widgets.button(sheet, place, button.control, button.caption, Look.ON_FELT, button.icon)
            else:
                place, bar = bar.cut_right(TARGET, GAP)
                widgets.icon_button(sheet, place, button.control, button.icon)
        return bar

    def build_question(self, sheet: Sheet, body: Box) -> None:
        tall, pad = sheet.shape is Shape.TALL, 18 if sheet.shape is Shape.WIDE else 12
        width = min(body.w, 600) if tall else min(_PANEL_WIDTH, max(330, body.w / 2))
        self.fill(form := Form(sheet, width - 2 * pad))
        if tall:
            panel, felt = body.cut_bottom(max(form.height, self.least_panel) + 2 * pad, GAP)
            panel = panel.narrowed(width)
        else:
            side, felt = body.handed(body.cut_right(width, 2 * GAP), sheet.left_handed)
            panel = Box.around(side.centre, width, form.height + 2 * pad)
        self.draw_felt(sheet, felt)
        sheet.panel(panel, theme.PANEL, theme.EDGE, 18)
        *rows, last = form.rows
        foot, rest = panel.inset(pad).cut_bottom(last.height, GAP)
        draw_column(rows, rest)
        last.draw(foot)

    def lay_cards(self, sheet: Sheet, pieces: Iterable[Piece]) -> None:
        resized = self._viewport not in (None, sheet.viewport)
        self._viewport = sheet.viewport
        self.stage.glide = 0 if self.shell.reduced_motion else self.glide
        self.stage.arrange(pieces, sheet.scale, jump=resized)
        sheet.live(self.stage.draw)


def add_scores(form: Form, *figures: Figure) -> None:
    """Figures between hairlines. On tiles, among the answer buttons, they would look like more buttons."""

    def draw(box: Box) -> None:
        for place, (cell, figure) in enumerate(zip(box.columns(len(figures)), figures, strict=True)):
            value, caption = cell.inset(4, 4).rows([3, 2])
            form.sheet.text(figure.value, value, theme.FIGURE.coloured(figure.colour), spoken=False)
            form.sheet.text(figure.caption, caption, theme.SMALL, spoken=False)
            spoken = _("none yet") if figure.value == NOTHING_YET else figure.value
            form.sheet.spoken.append(f"{figure.caption}: {spoken}")
            if place:
                form.sheet.panel(cell.inset(0, 8)._replace(w=1), theme.EDGE, None, 0)

    form.custom(56, draw)


def draw_marks(sheet: Sheet, sitting: Sitting[Any]) -> None:
    """Along the top, a bar for each right answer and a dot for each wrong one, so they differ by more than colour."""
    row, marks = Box(0, 2, sheet.box.w, 4).inset(10, 0).narrowed(720), sitting.marks
    for place, cell in enumerate(row.columns(max(sitting.length or 0, len(marks)), 3)):
        if place >= len(marks):
            sheet.panel(cell, (*theme.IVORY, 60), None, 2)
        elif marks[place].right:
            sheet.panel(cell, theme.GOOD, None, 2)
        else:
            sheet.panel(Box.around(cell.centre, 6, 6), theme.BAD, None, 3)
    if marks:
        sheet.spoken.append(_("{right} of {asked} right so far.").format(right=sitting.score.right, asked=len(marks)))
