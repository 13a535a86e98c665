"""What every view of a sitting shares, and the view that asks for a number on a keypad."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from burncard.host.inputs import Input
from burncard.locale import NC_, _, number_text, pgettext
from burncard.presentation import training_words as words
from burncard.presentation.results import NOTHING_YET, share_text
from burncard.presentation.training_words import NumberPrompt, number_prompt
from burncard.scenes.chart import draw_working
from burncard.scenes.kit.base import Scene, Screen, Shell
from burncard.scenes.kit.illustrations import BACK, draw_fan
from burncard.scenes.kit.tray import draw_discards
from burncard.scenes.kit.typing import Keypad
from burncard.training.flash_cards import IndexCards
from burncard.training.sitting import Exercise, Sitting
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import GAP, Box, Shape, Viewport
from burncard.ui.motion import Piece, Spot, Stage
from burncard.ui.sheet import Align, Sheet
from burncard.ui.widgets import Button, Figure, Look, default_button

ROOM_FOR_EXTRAS = 360  # in a lower window, the panel has only what is needed to answer
_ROOM_FOR_TALL_KEYS = 700  # in a lower window a test's keys go in two lines, to leave room for its trays
_PANEL_WIDTH = 380
PANEL_NOTE = theme.NOTE.coloured(theme.IVORY)


class Practice(NamedTuple):
    """A drill or a test, as a view needs to know it."""

    title: str
    sitting: Sitting[Any]
    buttons: Callable[[], Sequence[Button]] = tuple  # for the title bar; one without a caption shows its icon alone
    decor: theme.Decor = theme.Decor()
    done: Callable[[], object] | None = None  # is called after a test's last verdict
    lesson: Callable[[], object] | None = None  # opens what a test is about, in place of the chart


def drill(shell: Shell, name: str, title: str, exercise: Exercise[Any], *buttons: Button) -> Practice:
    """An endless sitting, whose tally is saved under this name."""
    return Practice(title, Sitting(exercise, shell.player.drills, name), lambda: buttons)


class SittingScene(Scene):
    """A view or a table that shows a sitting. Its `shown` must open the sitting again if that is outdated."""

    practice: Practice
    sitting: Sitting[Any]

    def intercept(self, press: Input) -> bool:
        if not self.sitting.outdated:
            return super().intercept(press)
        self.shown()
        self.shell.tell(_("Updated from your other window."))
        return True

    def leave(self) -> None:
        """A test that is over gives its stars first."""
        if self.sitting.opened and self.sitting.finished and self.practice.done:
            self.practice.done()
        else:
            super().leave()


class SittingView(SittingScene, Screen):
    """Something on the felt, a panel to answer on, and a test's marks so far."""

    speaks_changes = False
    glide = 0.25
    least_panel = 0.0  # on an upright phone, so that the cards keep their places as the panel's rows change

    def __init__(self, shell: Shell, practice: Practice) -> None:
        super().__init__(shell)
        self.practice, self.title, self.sitting = practice, practice.title, practice.sitting
        self.stage, self.cloth = Stage(), practice.decor.felt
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
            self.sitting.opened = False  # at once, so that the old question is not drawn while the task waits its turn
            self.tasks.start("opening", self.sitting.open(), self._opened)
        super().shown()

    def _opened(self, _nothing: None) -> None:
        if self.sitting.restarted:
            self.shell.tell(_(words.RESTARTED))
        self.pose()
        if self.sitting.finished:
            self.leave()

    def go_on(self) -> None:
        if self.sitting.finished:
            self.leave()
        else:
            self.sitting.advance()
            self.pose()
        self.stale = True

    @property
    def animating(self) -> bool:
        return self.stage.moving

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)

    def tally_figures(self) -> list[Figure]:
        tally = self.player.drills.value.tally(self.sitting.name)
        return [
            Figure(pgettext("correct answers", "Streak"), number_text(tally.streak)),
            Figure(pgettext("correct answers", "Right"), share_text(tally)),
        ]

    def build_body(self, sheet: Sheet, body: Box) -> None:
        if self.sitting.opened:
            self.build_question(sheet, body)
        else:
            draw_working(sheet, body, self.tasks.progress("opening"), isinstance(self.sitting.exercise, IndexCards))
        if self.sitting.length:
            draw_marks(sheet, self.sitting)
        for button in self.practice.buttons():
            if button.caption:
                place = self.beside_title(160 if sheet.shape is Shape.WIDE else 120)
                button._replace(look=Look.ON_FELT).draw(sheet, place)
            else:
                widgets.icon_button(sheet, self.beside_title(), button.control, button.icon)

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
        last = form.rows.pop()
        foot, rest = panel.inset(pad).cut_bottom(last.height, GAP)
        form.draw(rest)
        last.draw(foot)

    def lay_cards(self, sheet: Sheet, pieces: Iterable[Piece]) -> None:
        resized = self._viewport not in (None, sheet.viewport)
        self._viewport = sheet.viewport
        self.stage.arrange(pieces, sheet.scale, 0 if resized or self.shell.reduced_motion else self.glide)
        sheet.live(self.stage.draw)


def spots_in_row(box: Box, number: int, width: float, step: float, drop: float = 0) -> list[Spot]:
    """Places for so many cards around the middle of the box, each `step` to the right of the last and `drop` lower."""
    places = [place - (number - 1) / 2 for place in range(number)]
    return [Spot(box.cx + place * step, box.cy + place * drop, width) for place in places]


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


def add_verdict(form: Form, right: bool, text: str) -> None:
    def draw(box: Box) -> None:
        colour = theme.GOOD if right else theme.BAD
        disc, words = box.inset(0, 3).cut_left(30, 10)
        form.sheet.panel(disc, colour, None, 15)
        form.sheet.icon("check" if right else "cross", disc.centre, 20, theme.INK)
        form.sheet.text(text, words, theme.LABEL.coloured(colour), Align.LEFT)

    form.custom(36, draw)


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


class NumberEntry:
    """The keypad for a sitting's question, and then the verdict on what was typed."""

    def __init__(self, shell: Shell, sitting: Sitting[Any], prompt: NumberPrompt) -> None:
        self._shell, self._sitting, self.prompt = shell, sitting, prompt
        self.keypad = Keypad(shell.host.announce, prompt.name, prompt.digits, prompt.signed, prompt.halves)

    def button(self, label: str, check: Callable[[], object]) -> Button:
        return default_button("check", label, check, _("Type a number first.") if self.keypad.value is None else "")

    def check(self) -> None:
        self._sitting.answer(self.keypad.value or 0)
        self._shell.sounds.play("win" if self.right else "lose")

    @property
    def right(self) -> bool:
        return self._sitting.marks[-1].right

    @property
    def verdict(self) -> str:
        text = _("Right: {number}.") if self.right else _("Not quite: you said {number}.")
        return text.format(number=self.keypad.text)

    def add_to(self, form: Form, flat: bool = False) -> None:
        if self._sitting.verdict is None:
            self.keypad.add_to(form, flat and form.sheet.box.h < _ROOM_FOR_TALL_KEYS)
            return
        add_verdict(form, self.right, self.verdict)
        if self.prompt.working:
            form.paragraph(self.prompt.working, PANEL_NOTE)


class NumberView(SittingView):
    """`wording` says how each of the exercise's questions is put."""

    check_label = NC_("verb", "Check")

    def __init__(
        self, shell: Shell, practice: Practice, wording: Callable[[Any], NumberPrompt] = number_prompt
    ) -> None:
        super().__init__(shell, practice)
        self._wording = wording

    def pose(self) -> None:
        self.entry = NumberEntry(self.shell, self.sitting, self._wording(self.sitting.question))
        self.announce(self.entry.prompt.spoken)

    def check(self) -> None:
        self.entry.check()
        self.announce(self.entry.verdict, self.entry.prompt.working)

    def fill(self, form: Form) -> None:
        prompt, answered = self.entry.prompt, self.sitting.verdict is not None
        form.sheet.question = self.entry, answered  # so that a tap too many types nothing
        self.entry.add_to(form, flat=self.sitting.length is not None)
        if not answered:
            form.buttons(self.entry.button(_(self.check_label), self.check))
            return
        if self.sitting.length is None and form.sheet.box.h >= ROOM_FOR_EXTRAS:
            solution = [Figure(prompt.name, prompt.solution, theme.GOLD)] if prompt.solution else []
            add_scores(form, *solution, *self.tally_figures())
        form.buttons(default_button("next", _("Next"), self.go_on))

    def draw_felt(self, sheet: Sheet, box: Box) -> None:
        prompt = self.entry.prompt
        box, style = box.inset(GAP, 0), PANEL_NOTE if prompt.tray else theme.LABEL
        text, box = box.cut_top(sheet.paragraph_height(prompt.text, box.w, style), 4)
        sheet.paragraph(prompt.text, text, style, Align.CENTRE, spoken=False)
        sheet.spoken.append(prompt.spoken)
        if prompt.tray:
            draw_discards(sheet, box, *prompt.tray, prompt.given[1] if prompt.given else "", bool(self.sitting.verdict))
        elif prompt.given:
            caption, number = Box.around(box.centre, box.w, 124).cut_top(24)
            sheet.text(prompt.given[0], caption, theme.LABEL.coloured(theme.FELT_GOLD), spoken=False)
            sheet.text(prompt.given[1], number, theme.DISPLAY.sized(76).coloured(theme.IVORY), spoken=False)
        else:
            cards = [*map(str, prompt.cards)] or [BACK] * 3
            draw_fan(sheet, box.inset(2 * GAP).narrowed(80 * len(cards)), cards)
