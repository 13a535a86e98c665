"""What opens over the rehearsal's table while its clock runs on: a question, or a closer look at the tray."""

from collections.abc import Callable, Sequence

from burncard.scenes.counting.discards import draw_discards, tray_sentence
from burncard.scenes.kit.dialog import Dialog
from burncard.scenes.table.scene import TableScene
from burncard.scenes.tour.rehearsal.clock import Clock
from burncard.scenes.train.numbers import OneQuestion, Question
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Sheet

_AROUND_TRAY = 170  # the dialog's title, button and margins


class TimedQuestion(OneQuestion):
    def __init__(
        self, table: TableScene, title: str, question: Question, answered: Callable[[float], object], clock: Clock
    ) -> None:
        super().__init__(table, title, question, answered)
        self._clock = clock

    @property
    def ticking(self) -> bool:
        return self._clock.running

    def update(self, seconds: float) -> None:
        self._clock.tick(seconds, self)

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        time, bar = super().build_body(sheet, body, bar).cut_right(64)
        sheet.text(self._clock.text, time, theme.FIGURE, Align.RIGHT, spoken=False)
        self._clock.draw(sheet)
        return bar


class TrayDialog(Dialog):
    title = "The discard tray"
    closes_on_outside_tap = True

    def __init__(self, table: TableScene, clock: Clock) -> None:
        super().__init__(table.shell)
        self._tray, self._clock = (table.view.discards, table.rules.decks), clock

    def shown(self) -> None:
        self.shell.host.announce(tray_sentence(*self._tray))

    @property
    def ticking(self) -> bool:
        return self._clock.running

    def update(self, seconds: float) -> None:
        self._clock.tick(seconds, self)

    def build(self, sheet: Sheet) -> None:
        super().build(sheet)
        self._clock.draw(sheet)
        sheet.spoken.append(tray_sentence(*self._tray))

    def fill(self, form: Form) -> None:
        height = max(120, min(300, form.sheet.box.h - _AROUND_TRAY))
        form.custom(height, lambda box: draw_discards(form.sheet, box, *self._tray))

    def footer(self) -> Sequence[Button]:
        return [default_button("ok", "Back to the table", self.leave)]
