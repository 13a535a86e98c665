"""The frame that the drills share: something on the felt, and a panel to answer on."""

import random
from abc import abstractmethod
from collections.abc import Iterable

from burncard.engine.cards import new_deal_number
from burncard.presentation.results import share_text
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.page import Screen
from burncard.training.drills.progress import Tally
from burncard.ui import theme
from burncard.ui.art.table import CASINO_GREEN
from burncard.ui.form import Form, draw_column
from burncard.ui.geometry import Box, Shape, Viewport
from burncard.ui.motion import Piece, Stage
from burncard.ui.sheet import Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Figure

NOTHING_YET = "–"
_PANEL_WIDTH = 380


def tally_figures(tally: Tally) -> list[Figure]:
    return [Figure("Streak", f"{tally.streak:,}"), Figure("Right", share_text(tally))]


def add_scores(form: Form, *figures: Figure) -> None:
    """Between hairlines, not on tiles, which among the answer buttons would look like more of them."""

    def draw(box: Box) -> None:
        for place, (cell, figure) in enumerate(zip(box.columns(len(figures)), figures, strict=True)):
            value, caption = cell.inset(4, 4).rows([3, 2])
            form.sheet.text(figure.value, value, theme.FIGURE.coloured(figure.colour), spoken=False)
            form.sheet.text(figure.caption, caption, theme.SMALL, spoken=False)
            form.sheet.spoken.append(f"{figure.caption}: {figure.value.replace(NOTHING_YET, 'none yet')}")
            if place:
                form.sheet.panel(cell.inset(0, 8)._replace(w=1), theme.EDGE, None, 0)

    form.custom(56, draw)


class Drill(Screen):
    cloth = CASINO_GREEN
    speaks_changes = False
    glide = 0.25
    least_panel = 0.0  # on an upright phone, so that the cards keep their places as the panel's rows change

    def __init__(self, shell: Shell, generator: random.Random | None = None) -> None:
        super().__init__(shell)
        self.generator = generator or random.Random(new_deal_number())
        self.stage = Stage()
        self._viewport: Viewport | None = None

    @abstractmethod
    def fill(self, form: Form) -> None:
        """The panel's rows."""

    @abstractmethod
    def draw_felt(self, sheet: Sheet, box: Box) -> None: ...

    @property
    def animating(self) -> bool:
        return self.stage.moving

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        tall, pad = sheet.shape is Shape.TALL, 18 if sheet.shape is Shape.WIDE else 12
        width = min(body.w, 600) if tall else min(_PANEL_WIDTH, max(330, body.w / 2))
        self.fill(form := Form(sheet, width - 2 * pad))
        if tall:
            panel, felt = body.cut_bottom(max(form.height, self.least_panel) + 2 * pad, GAP)
            panel = panel.narrowed(width)
        else:
            side, felt = body.cut_right(width, 2 * GAP)
            panel = Box.around(side.centre, width, form.height + 2 * pad)
        self.draw_felt(sheet, felt)
        sheet.panel(panel, theme.PANEL, theme.EDGE, 18)
        *rows, last = form.rows
        foot, rest = panel.inset(pad).cut_bottom(last.height, GAP)
        draw_column(rows, rest)
        last.draw(foot)
        return bar

    def lay_cards(self, sheet: Sheet, pieces: Iterable[Piece]) -> None:
        resized = self._viewport not in (None, sheet.viewport)
        self._viewport = sheet.viewport
        self.stage.glide = 0 if self.shell.reduced_motion else self.glide
        self.stage.arrange(pieces, sheet.scale, jump=resized)
        sheet.live(self.stage.draw)

    def sound_verdict(self, right: bool) -> None:
        self.shell.sounds.play("win" if right else "lose")
