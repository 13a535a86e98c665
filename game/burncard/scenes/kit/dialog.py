"""Panels that float over the scene beneath."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from itertools import repeat
from typing import TypeVar

from burncard.jobs import Job
from burncard.locale import _
from burncard.scenes.kit.base import Scene, Shell
from burncard.ui import theme, widgets
from burncard.ui.form import (
    COLUMN_GAP,
    ROW,
    Button,
    Form,
    button_row,
    default_button,
    draw_columns,
    draw_scrolling,
    fit_in_two,
    height_of,
)
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP, TARGET
from burncard.ui.widgets import Look

T = TypeVar("T")
_STEPS_UNSEEN = 20  # most jobs end within these, and then show no dialog


class Dialog(Scene):
    """As tall as its rows. In a short window they go side by side, or else scroll."""

    floats = True
    closes_on_outside_tap = False
    at_top = False  # clear of a phone's keyboard
    asks = False  # about things as they stood when it opened, so it closes unanswered if they change

    @abstractmethod
    def fill(self, form: Form) -> None:
        """Add the rows. It may be called more than once for a layout, so it must change nothing."""

    def footer(self) -> Sequence[Button]:
        return ()

    def build(self, sheet: Sheet) -> None:
        buttons, pad = self.footer(), {Shape.WIDE: 22, Shape.TALL: 14, Shape.SHORT: 12}[sheet.shape]
        frame = 2 * pad + TARGET + GAP + (ROW + 12 if buttons else 0)
        room = sheet.box.inset(GAP)
        width, wide = min(room.w, 480), min(room.w, 860)
        self.fill(form := Form(sheet, width - 2 * pad))
        halves = None
        if form.height + frame > room.h and room.w >= 620:
            halves = fit_in_two(sheet, self.fill, Box(0, 0, (wide - 2 * pad - COLUMN_GAP) / 2, room.h - frame))
        width, height = (wide, max(map(height_of, halves))) if halves else (width, form.height)
        panel = Box.around(room.centre, width, min(room.h, height + frame + 0.5))
        if self.at_top and sheet.touch:
            panel = panel._replace(y=room.y)
        sheet.panel(panel, theme.PANEL, theme.EDGE, 18)
        sheet.dismiss_outside = panel if self.closes_on_outside_tap else None
        bar, body = panel.inset(pad).cut_top(TARGET, GAP)
        close, bar = bar.cut_right(TARGET, GAP)
        foot, body = body.cut_bottom(ROW, 12) if buttons else (body, body)
        if halves:
            draw_columns(halves, body)
        else:
            draw_scrolling(sheet, self.scroll, form.rows, body, body.inset(1 - pad, 2 - GAP))
        sheet.text(self.heading, bar, theme.TITLE, Align.LEFT, spoken=False)
        button_row(sheet, foot, buttons)
        widgets.icon_button(sheet, close, Control("close", _("Close"), self.leave, ("escape",)), "close")


class Notice(Dialog):
    """Something the player must not miss."""

    def __init__(self, shell: Shell, title: str, text: str) -> None:
        super().__init__(shell)
        self.title, self.text = title, text

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. {self.text}")

    def fill(self, form: Form) -> None:
        form.paragraph(self.text)

    def footer(self) -> Sequence[Button]:
        return [default_button("ok", _("OK"), self.leave)]


class Confirm(Notice):
    """Its title asks before something that cannot be taken back. Enter alone does not agree to it."""

    asks = True

    def __init__(self, shell: Shell, title: str, text: str, verb: str, agreed: Callable[[], object]) -> None:
        super().__init__(shell, title, text)
        self._verb, self._agreed = verb, agreed

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title} {self.text}")

    def footer(self) -> Sequence[Button]:
        return [
            Button(Control("cancel", _("Cancel"), self.leave, ("enter",))),
            Button(Control("confirm", self._verb, self._agree, ("y",)), Look.DANGER),
        ]

    def _agree(self) -> None:
        self.leave()
        self._agreed()


def wait_for(shell: Shell, title: str, job: Job[T], done: Callable[[T], object]) -> None:
    """Pass the job's result to `done`, now or later. The player can cancel it by closing the dialog."""
    try:
        for steps in repeat(job, _STEPS_UNSEEN):
            next(steps)
    except StopIteration as end:
        result = end.value
    else:
        shell.push(WaitDialog(shell, title, job, done))
        return
    done(result)


class WaitDialog(Dialog):
    def __init__(self, shell: Shell, title: str, job: Job[T], done: Callable[[T], object]) -> None:
        super().__init__(shell)
        self.title, self._job = title, job

        def finished(result: T) -> None:
            self.leave()
            done(result)

        self.tasks.start("job", job, finished)

    def fill(self, form: Form) -> None:
        form.custom(24, lambda box: widgets.progress_bar(form.sheet, box.inset(0, 8), self.tasks.progress("job")))

    def leave(self) -> None:
        self._job.close()
        super().leave()
