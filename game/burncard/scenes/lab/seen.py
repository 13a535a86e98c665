"""The keys that cards are tapped in with, and the dialog for saying what else has gone from the shoe."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from burncard.counting.lab import MAX_COUNT, NO_CARDS, Count, LabQuestion
from burncard.counting.systems import HI_LO
from burncard.locale import N_, _
from burncard.notation.cards import VALUE_NAMES
from burncard.presentation.words import signed
from burncard.scenes.kit.base import Dialog, Shell
from burncard.ui import theme, widgets
from burncard.ui.sheet import Box, Control, Sheet
from burncard.ui.widgets import Button, Form, Look, default_button, plate

KEY_GAP = 6
_TYPED = {"A": ("a",), "T": ("t", "0", "j", "q", "k")}  # 1 is left free, so that typing 10 gives a ten


def typed_keys(rank: str) -> tuple[str, ...]:
    return _TYPED.get(rank, (rank,))


def spoken_rank(rank: str) -> str:
    return _("10, jack, queen or king") if rank == "T" else _("Ace") if rank == "A" else rank


def key_places(box: Box) -> dict[str, Box]:
    """Two rows of five, by rank."""
    cells = [cell for row in box.rows(2, KEY_GAP) for cell in row.columns(5, KEY_GAP)]
    return dict(zip(VALUE_NAMES, cells, strict=True))


def draw_key(sheet: Sheet, box: Box, control: Control, rank: str, under: str = "") -> None:
    """Draw a key that looks like the corner of a card, with a small figure `under` its rank."""
    ink = plate(sheet, box, control, Look.PLAIN, 8)
    if not control.refusal:
        sheet.panel(box, theme.IVORY, None, 8)
        ink = theme.INK
    face = box
    if under:
        face, foot = box.inset(0, 4).rows([3, 2])
        sheet.text(under, foot, theme.SMALL_BOLD.coloured(ink), spoken=False)
    sheet.text(rank.replace("T", "10"), face, theme.TITLE.sized(24 / sheet.text_scale).coloured(ink), spoken=False)


_KEYS_HEIGHT = 118


class SeenDialog(Dialog):
    title = N_("Cards seen")

    def __init__(self, shell: Shell, question: LabQuestion, changed: Callable[[LabQuestion], object]) -> None:
        super().__init__(shell)
        self._first, self._changed = question, changed
        method, self._cards = self.player.method, NO_CARDS
        divides = method.system.by_true_count and not method.system.own_start
        self._count = Count(method.system, 0, method.rounding) if divides else Count(HI_LO, 0)
        self._by_count, self._step = isinstance(question.seen, Count), 1
        if isinstance(question.seen, Count):
            self._count = question.seen
        else:
            self._cards = question.seen

    def fill(self, form: Form) -> None:
        ways = {False: _("Card by card"), True: _("As a count")}
        form.segments("way", _("Besides your hand and the dealer’s"), ways, self._by_count, self._choose_way)
        if self._by_count:
            form.heading(_("{system} true count").format(system=self._count.system.name))
            form.custom(_KEYS_HEIGHT, partial(self._draw_count, form.sheet))
            form.paragraph(
                _("The lab uses a typical shoe in the middle of this count, your hand included."), theme.NOTE
            )
        else:
            form.segments(
                "step", _("Each press"), {1: _("Adds a card"), -1: _("Puts one back")}, self._step, self._choose_step
            )
            form.custom(_KEYS_HEIGHT, partial(self._draw_keys, form.sheet))

    def footer(self) -> Sequence[Button]:
        return [
            Button(Control("none", _("None seen"), self._clear, ("n",))),
            default_button("done", _("Done"), self.leave),
        ]

    def _choose_way(self, by_count: bool) -> None:
        self._by_count = by_count

    def _choose_step(self, step: int) -> None:
        self._step = step

    def _draw_keys(self, sheet: Sheet, box: Box) -> None:
        cells = key_places(box)
        for rank, seen, most in zip(VALUE_NAMES, self._cards, self._first.left(), strict=True):
            refusal = _("None of those has been seen.") if seen + self._step < 0 else ""
            if self._step > 0 and seen >= most:
                refusal = _("The shoe has no more of those.")
            label = _("{card}: {n} seen").format(card=spoken_rank(rank), n=seen)
            control = Control(f"seen-{rank}", label, partial(self._see, rank), typed_keys(rank), refusal)
            draw_key(sheet, cells[rank], control, rank, f"×{seen}" if seen else "–")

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
            refusal = _("The count goes no further here.") if abs(true + step) > MAX_COUNT else ""
            label = _("True count {count}. Plus one") if step > 0 else _("True count {count}. Minus one")
            label = label.format(count=signed(true))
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
