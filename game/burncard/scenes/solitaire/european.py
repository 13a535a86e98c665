"""The hands that the solitaire's European rules play differently from the tour, and the dialog that lists them."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import groupby

from burncard.engine.moves import DOUBLE, HIT, SPLIT, STAND, Action
from burncard.jobs import finish
from burncard.locale import N_, _
from burncard.presentation.lab_words import ChangedCells, changed_cells
from burncard.presentation.words import action_name, sentences
from burncard.profile.daily import DAILY_RULES
from burncard.scenes.kit.base import Notice, Shell
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.strategy.chart import chart_for
from burncard.strategy.odds.play import move_of
from burncard.training.tour import STOP_NAMED
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Sheet
from burncard.ui.widgets import default_button

_TAUGHT_AT = ("whole-chart", "six-decks")
_WHY = N_(
    "The solitaire has no surrender, and a dealer’s blackjack takes your doubles and splits too. "
    "A few hands are played differently from the tour. Each is shown against (v) the dealer’s card."
)
_MOVE_WIDTH = 76


def european_plays() -> dict[Action, list[ChangedCells]]:
    """The hands on which either chart of the tour would be wrong, under the move that is right.

    A move that the European rules do not offer, such as a surrender, cannot be made by mistake, so it is left out.
    """
    european = finish(chart_for(DAILY_RULES))  # stored charts come at once
    changed: dict[tuple[str, int, str], set[int]] = defaultdict(set)  # the columns, by part, row and European code
    for stop in _TAUGHT_AT:
        for run in changed_cells(finish(chart_for(STOP_NAMED[stop].rules)), european):
            if _move(run, run.before) is not _move(run, run.after):
                changed[run.part, run.row, run.after].update(run.columns)
    plays: dict[Action, list[ChangedCells]] = {HIT: [], STAND: [], DOUBLE: [], SPLIT: []}
    for (part, row, code), columns in sorted(changed.items()):
        for differs, neighbours in groupby(range(max(columns) + 1), columns.__contains__):
            if differs:
                run = ChangedCells(part, row, tuple(neighbours), "", code)
                plays[_move(run, code)].append(run)
    return {move: runs for move, runs in plays.items() if runs}


def _move(run: ChangedCells, code: str) -> Action:
    """What a chart's code comes to on this hand, with the moves that the European rules allow."""
    pair = run.part == "pair"
    points, soft = (2 * run.row, run.row == 1) if pair else (run.row, run.part == "soft")
    allowed = {HIT: True, STAND: True, SPLIT: pair, DOUBLE: DAILY_RULES.double.allows(points, soft)}
    return move_of(code, [move for move in allowed if allowed[move]])


class EuropeanPlays(Notice):
    """With `deal`, its button goes on to the first round."""

    def __init__(self, shell: Shell, deal: Callable[[], object] | None = None) -> None:
        self._hands = {move: [run.name for run in runs] for move, runs in european_plays().items()}
        answers = [default_button("deal", _("Start"), deal)] if deal else []
        super().__init__(shell, _("European plays"), sentences(_(_WHY), *map(self._spoken, self._hands)), *answers)

    def _spoken(self, move: Action) -> str:
        return f"{action_name(move)}: {'; '.join(self._hands[move])}."

    def fill(self, form: Form) -> None:
        form.note(_(_WHY))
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
