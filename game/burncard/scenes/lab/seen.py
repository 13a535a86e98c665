"""Saying what else has gone from the shoe: card by card, or as a count."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from burncard.counting.systems import SYSTEMS
from burncard.notation.hands import VALUE_NAMES
from burncard.presentation.worth import signed
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.scenes.lab import rank_keys
from burncard.strategy.question import MAX_COUNT, NO_CARDS, Count, Question
from burncard.ui import theme, widgets
from burncard.ui.form import Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Look

_KEYS_HEIGHT = 118


class SeenDialog(Dialog):
    title = "Cards seen"

    def __init__(self, shell: Shell, question: Question, changed: Callable[[Question], object]) -> None:
        super().__init__(shell)
        self._first, self._changed = question, changed
        system = self.player.settings.system
        self._cards, self._count = NO_CARDS, Count(system if system.balanced else SYSTEMS["hi-lo"], 0)
        self._by_count, self._step = isinstance(question.seen, Count), 1
        if isinstance(question.seen, Count):
            self._count = question.seen
        else:
            self._cards = question.seen

    def fill(self, form: Form) -> None:
        ways = {False: "Card by card", True: "As a count"}
        form.segments("way", "Besides your hand and the dealer’s", ways, self._by_count, self._choose_way)
        if self._by_count:
            form.heading(f"{self._count.system.name} true count")
            form.custom(_KEYS_HEIGHT, partial(self._draw_count, form.sheet))
            form.paragraph("The lab uses a typical part-dealt shoe with this count, your hand included.", theme.NOTE)
        else:
            form.segments("step", "Each press", {1: "Adds a card", -1: "Puts one back"}, self._step, self._choose_step)
            form.custom(_KEYS_HEIGHT, partial(self._draw_keys, form.sheet))

    def footer(self) -> Sequence[Button]:
        return [
            Button(Control("none", "None seen", self._clear, ("n",))),
            default_button("done", "Done", self.leave),
        ]

    def _choose_way(self, by_count: bool) -> None:
        self._by_count = by_count

    def _choose_step(self, step: int) -> None:
        self._step = step

    def _draw_keys(self, sheet: Sheet, box: Box) -> None:
        cells = rank_keys.places(box)
        for rank, seen, most in zip(VALUE_NAMES, self._cards, self._first.left(), strict=True):
            refusal = "None of those has been seen." if seen + self._step < 0 else ""
            if self._step > 0 and seen >= most:
                refusal = "The shoe has no more of those."
            label = f"{rank_keys.spoken_rank(rank)}: {seen} seen"
            control = Control(f"seen-{rank}", label, partial(self._see, rank), rank_keys.typed_keys(rank), refusal)
            rank_keys.draw_key(sheet, cells[rank], control, rank, f"×{seen}" if seen else "–")

    def _see(self, rank: str) -> None:
        self._cards = tuple(
            seen + self._step if name == rank else seen for name, seen in zip(VALUE_NAMES, self._cards, strict=True)
        )

    def _draw_count(self, sheet: Sheet, box: Box) -> None:
        true = self._count.true
        sheet.panel(box, theme.RAISED)
        lower, figure, higher = box.columns(3)
        sheet.text(signed(true), figure, theme.DISPLAY)
        for cell, step, name, keys in ((lower, -1, "minus", ("-",)), (higher, 1, "plus", ("+", "="))):
            refusal = "The count goes no further here." if abs(true + step) > MAX_COUNT else ""
            label = f"True count {signed(true)}. {name.capitalize()} one"
            control = Control(f"count-{name}", label, partial(self._recount, true + step), keys, refusal)
            widgets.icon_button(sheet, Box.around(cell.centre, 60, 60), control, name, Look.ON_FELT)

    def _recount(self, true: int) -> None:
        self._count = self._count._replace(true=true)

    def _clear(self) -> None:
        self._cards, self._by_count = NO_CARDS, False
        self.leave()

    def leave(self) -> None:
        super().leave()
        self._changed(replace(self._first, seen=self._count if self._by_count else self._cards))
