"""The lab's menu."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from burncard.locale import N_, _
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.kit.illustrations import draw_fan
from burncard.scenes.kit.page import Page
from burncard.scenes.lab.card import CardScene
from burncard.scenes.lab.hand import HandScene
from burncard.scenes.lab.two_tables import TwoTablesScene
from burncard.ui import theme, widgets
from burncard.ui.art.table import CASINO_GREEN
from burncard.ui.form import Form
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet


class Tool(NamedTuple):
    id: str
    name: str
    purpose: str
    scene: Callable[[Shell], Scene]
    cards: tuple[str, ...] = ()  # its picture, or else the icon
    icon: str = ""


TOOLS = [
    Tool("hand", N_("A hand"), N_("Tap in any hand and see what each move is worth."), HandScene, ("AS", "7H")),
    Tool("compare", N_("Two tables"), N_("See which is the better game, and why."), TwoTablesScene, icon="rules"),
    Tool("card", N_("A card to keep"), N_("Your table’s chart, to print on one sheet."), CardScene, icon="chart"),
]


class LabScene(Page):
    title = N_("The lab")

    def fill(self, form: Form) -> None:
        form.paragraph(
            _("Ask about any hand or table. Nothing here touches your chips or your statistics."), theme.NOTE
        )
        height = {Shape.WIDE: 150, Shape.TALL: 132, Shape.SHORT: 104}[form.sheet.shape]
        for number, tool in enumerate(TOOLS, 1):
            form.custom(height, partial(self._draw_tile, form.sheet, tool, str(number)))

    def _draw_tile(self, sheet: Sheet, tool: Tool, key: str, box: Box) -> None:
        name, purpose = _(tool.name), _(tool.purpose)
        widgets.plate(sheet, box, Control(tool.id, f"{name}. {purpose}", self.opener(tool.scene), (key,)), radius=16)
        inner = box.inset(theme.GAP)
        picture, words = inner.cut_left(min(inner.h, inner.w * 0.34), 14)
        sheet.panel(picture, CASINO_GREEN, None, 10)
        if tool.cards:
            draw_fan(sheet, picture.inset(5), tool.cards)
        else:
            sheet.icon(tool.icon, picture.centre, picture.w * 0.5, theme.FELT_GOLD)
        heights = [sheet.line_height(theme.TITLE) + 2, sheet.paragraph_height(purpose, words.w, theme.NOTE)]
        upper, lower = Box.around(words.centre, words.w, sum(heights)).rows(heights)
        sheet.text(name, upper, theme.TITLE, Align.LEFT, spoken=False)
        sheet.paragraph(purpose, lower, theme.NOTE, spoken=False)
