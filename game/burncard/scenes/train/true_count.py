"""The true count, from a running count and the look of the discard tray."""

import math
import random

from burncard.presentation.words import counted
from burncard.scenes.counting import parts
from burncard.scenes.counting.discards import DIVIDE, draw_discards, tray_sentence, working
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.keypad import Keypad
from burncard.scenes.train.base import Drill, add_scores, tally_figures
from burncard.training.drills.true_count import SHOE_SIZES, TrueCountQuestion
from burncard.ui import theme, widgets
from burncard.ui.form import Form, default_button
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Figure, Look


class TrueCountDrill(Drill):
    title = "True count"

    def __init__(self, shell: Shell, generator: random.Random | None = None) -> None:
        super().__init__(shell, generator)
        self.decks = self.player.casino.next_rules.decks
        self._pose()

    def _pose(self) -> None:
        self.question = TrueCountQuestion(self.generator, self.player.settings.system, self.decks)
        self.keypad = Keypad(self.shell.host.announce, "True count", 3, signed=True)
        self.right: bool | None = None

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. {self._instruction} {self._spoken_question}")

    @property
    def _instruction(self) -> str:
        own = self.player.settings.system
        stand_in = "" if own.balanced else f" {own.name} has no true count, so this is {self.question.system.name}."
        return DIVIDE + stand_in

    @property
    def _spoken_question(self) -> str:
        tray = tray_sentence(self.question.discards, self.question.decks)
        return f"The running count is {parts.signed(self.question.running)}. {tray}"

    def _next(self) -> None:
        self._pose()
        self.shell.sounds.play("slide")
        self.shell.host.announce(self._spoken_question)

    def _next_shoe(self) -> None:
        self.decks = next((size for size in SHOE_SIZES if size > self.decks), SHOE_SIZES[0])
        self._next()

    def _check(self) -> None:
        self.right, progress = self.question.answer(self.keypad.value or 0, self.player.drills.value)
        self.player.drills.update(lambda old: progress)
        self.sound_verdict(self.right)
        self.shell.host.announce(f"{self._verdict} {working(self.question)}")

    @property
    def _verdict(self) -> str:
        said = parts.signed(self.keypad.value or 0)
        return f"Right: {said}." if self.right else f"Not quite: you said {said}."

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        rest = super().build_body(sheet, body, bar)
        place, rest = rest.cut_right(150 if sheet.shape is Shape.WIDE else 116, GAP)
        shoe = counted(self.decks, "deck")
        control = Control("decks", f"Shoe: {shoe}. Choose another size", self._next_shoe, ("c",))
        widgets.button(sheet, place, control, shoe, Look.ON_FELT, "cards")
        return rest

    def fill(self, form: Form) -> None:
        if self.right is None:
            form.sheet.question = self.question
            self.keypad.add_to(form)
            refusal = "Type the true count first." if self.keypad.value is None else ""
            form.buttons(default_button("check", "Check", self._check, refusal))
            return
        parts.add_verdict(form, self.right, self._verdict)
        form.paragraph(working(self.question), theme.NOTE.coloured(theme.IVORY))
        if form.sheet.box.h >= 360:
            exact = Figure("True count", parts.signed(math.floor(self.question.exact)), theme.GOLD)
            add_scores(form, exact, *tally_figures(self.player.drills.value.true_count))
        form.buttons(default_button("next", "Next", self._next))

    def draw_felt(self, sheet: Sheet, box: Box) -> None:
        question = self.question
        box, style = box.inset(GAP, 0), theme.NOTE.coloured(theme.IVORY)
        how, box = box.cut_top(sheet.paragraph_height(self._instruction, box.w, style), 4)
        sheet.paragraph(self._instruction, how, style, Align.CENTRE)
        draw_discards(
            sheet, box, question.discards, question.decks, parts.signed(question.running), self.right is not None
        )
        sheet.spoken.append(self._spoken_question)
