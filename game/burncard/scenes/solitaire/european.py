"""The few plays that differ under the European rules, shown before a first solitaire."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from burncard.engine.moves import Action
from burncard.locale import N_, _
from burncard.presentation.european import european_plays
from burncard.presentation.words import action_name, sentences
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Sheet

_WHY = N_(
    "The solitaire has no surrender, and a dealer’s blackjack takes your doubles and splits too. "
    "A few hands are played differently from the tour. Each is shown against (v) the dealer’s card."
)
_MOVE_WIDTH = 76


class EuropeanPlays(Dialog):
    """With `deal`, its button goes on to the first round."""

    title = N_("European plays")

    def __init__(self, shell: Shell, deal: Callable[[], object] | None = None) -> None:
        super().__init__(shell)
        self._deal = deal
        self._hands = {move: [run.name for run in runs] for move, runs in european_plays().items()}

    def _spoken(self, move: Action) -> str:
        return f"{action_name(move)}: {'; '.join(self._hands[move])}."

    def shown(self) -> None:
        self.shell.host.announce(sentences(f"{self.heading}.", _(_WHY), *map(self._spoken, self._hands)))

    def fill(self, form: Form) -> None:
        form.paragraph(_(_WHY), theme.NOTE)
        for move, hands in self._hands.items():
            widest = max(form.sheet.measure(hand, theme.BODY.sized(13)) for hand in hands)
            # Two hands share a line, unless one is too long for the wider column.
            columns = [6, 5] if widest <= (form.width - _MOVE_WIDTH) * 0.6 else [1]
            lines = math.ceil(len(hands) / len(columns))
            form.custom(max(34, 12 + 22 * lines), partial(self._draw_move, form.sheet, move, lines, columns))
        form.paragraph(_("The table’s menu has this list too."), theme.SMALL)

    def _draw_move(self, sheet: Sheet, move: Action, lines: int, columns: list[int], box: Box) -> None:
        sheet.panel(box, theme.RAISED)
        name, rest = box.cut_left(_MOVE_WIDTH, 10)
        sheet.panel(name, MOVE_COLOURS[move])
        sheet.text(action_name(move), name.inset(4, 0), theme.LABEL.sized(15), spoken=False)
        cells = [cell for line in rest.inset(0, 6).rows(lines) for cell in line.columns(columns, 4)]
        for hand, cell in zip(self._hands[move], cells, strict=False):
            sheet.text(hand, cell, theme.BODY.sized(14), Align.LEFT, spoken=False)
        sheet.spoken.append(self._spoken(move))

    def footer(self) -> Sequence[Button]:
        return [default_button("deal", _("Start") if self._deal else _("OK"), self._go_on)]

    def _go_on(self) -> None:
        self.leave()
        if self._deal:
            self._deal()
