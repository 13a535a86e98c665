"""Choosing the casino's felt and card back, among those that the tour has given."""

from functools import partial

from burncard.presentation.tour.stop import Stop
from burncard.presentation.tour.stops import STOPS
from burncard.scenes.kit.fan import BACK, TILT, Laid, draw_cards
from burncard.scenes.kit.page import Page
from burncard.ui import theme, widgets
from burncard.ui.art.decor import Decor
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet

HOUSE = "House green"


def decor_of(stop: Stop | None) -> Decor:
    return Decor(stop.felt, stop.back) if stop else Decor()


def draw_swatch(sheet: Sheet, box: Box, stop: Stop | None) -> None:
    decor = decor_of(stop)
    sheet.panel(box, decor.felt, None, 8)
    pair = Laid("AS", -0.3, tilt=-TILT), Laid(BACK, 0.3, tilt=TILT)
    draw_cards(sheet, pair, box.centre, box.h * 0.54, decor.back)


class DecorScene(Page):
    title = "Felt and cards"

    def fill(self, form: Form) -> None:
        form.paragraph("For the casino table. A star at a stop of the tour gives you its felt and cards.", theme.NOTE)
        for stop in (None, *STOPS):
            form.custom(76, partial(self._draw_choice, form.sheet, stop))

    def _draw_choice(self, sheet: Sheet, stop: Stop | None, box: Box) -> None:
        tour, name = self.player.tour, stop.place if stop else HOUSE
        refusal = f"Earn a star at stop {STOPS.index(stop) + 1}." if stop and not tour.stars(stop) else ""
        choose, chosen = partial(tour.choose_decor, stop), tour.decor is stop
        control = Control(f"decor-{stop.name if stop else 'house'}", name, choose, (), refusal, chosen)
        ink = widgets.plate(sheet, box, control)
        swatch, words = box.inset(6).cut_left(100, 12)
        mark, words = words.cut_right(32)
        draw_swatch(sheet, swatch, stop)
        if refusal:
            words, note = words.inset(0, 8).rows(2)
            sheet.text(refusal, note, theme.SMALL, Align.LEFT, spoken=False)
        if refusal or chosen:
            sheet.icon("check" if chosen else "lock", mark.centre, 22, ink)
        sheet.text(name, words, theme.LABEL.coloured(ink), Align.LEFT, spoken=False)
