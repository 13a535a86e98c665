"""The casino table's shoe, discard tray, chip rack and sign. Where room is short they give way to the cards."""

from burncard.engine.rules import RULES, Rules, Surrender
from burncard.presentation.view import TableView
from burncard.presentation.words import counted
from burncard.scenes.kit.tray import draw_tray
from burncard.scenes.table.art import StackArt
from burncard.scenes.table.chrome import Frame
from burncard.ui import theme
from burncard.ui.art.cards import ASPECT
from burncard.ui.art.table import furniture
from burncard.ui.geometry import Box, Shape
from burncard.ui.motion import Spot
from burncard.ui.sheet import Sheet
from burncard.ui.theme import Colour

LOW_RACK = 22
"""The height that an upright phone gives the rack, above the dealer's cards."""
_RACK, _LOW_RACK, _SHOE = 84 / 240, 34 / 240, 1.5  # heights, in widths
_ROOM_FOR_BOTH = 104
_BELOW_THE_ROW = 8  # a rack or sign that hung lower would cover the words on the felt
_NARROWEST_SIGN = 62
_SIGN = (20, 16, 14)


class Furniture:
    def __init__(self, frame: Frame, view: TableView, row: Box, card: float) -> None:
        """`row` is the dealer's, right across the table. What is left of it for cards is `dealer`."""
        self._view, tall = view, frame.shape is Shape.TALL
        width = min(card * 0.74, row.w * 0.15)
        top = max(frame.felt.y + (12 if tall else 4), row.bottom - (width * _SHOE + 40 if tall else row.h * 0.66))
        inset = 0 if tall else row.w * 0.035
        self.shoe = Box(row.right - inset - width, top, width, width * _SHOE)
        self.tray = Box(row.x + inset, top, width, width * (1.9 if tall else _SHOE))
        between = min(self.shoe.x - self.tray.right, row.w - 2 * _NARROWEST_SIGN) - 8
        self.dealer = row.narrowed(
            min(between, frame.headroom if row.y < frame.felt.y else between, card * 3.1 if not tall else between)
        )
        side = Box(self.tray.right, top, self.dealer.x - self.tray.right, row.bottom - top).inset(row.w * 0.012, 0)
        self._rack: tuple[str, float, Box] | None = None
        if side.w >= _ROOM_FOR_BOTH and not tall:
            wide = min(side.w * 0.9, 230, (side.h + _BELOW_THE_ROW) / _RACK)
            self._rack = "rack", _RACK, Box(side.cx - wide / 2, top + 2, wide, wide * _RACK)
            high = 84 if side.h >= 100 else max(35, min(50, side.h + _BELOW_THE_ROW))
            across = min(side.w, 164, 3.3 * high)
            self.sign = Box(2 * row.cx - side.cx - across / 2, top + 2, across, high)
        else:
            across = max(width, _NARROWEST_SIGN)
            self.sign = Box(self.shoe.right - across, self.shoe.bottom + 3, across, 35)
            if tall:
                self._rack = "rack-low", _LOW_RACK, Box(row.cx - 95, frame.felt.y - 4, 190, 190 * _LOW_RACK)
        self.bank = self._rack[2].centre if self._rack else (row.cx, -card)

        cards = width * 0.74
        rise = StackArt.of(view.stock, view.size).thickness(cards)
        self.deck = Spot(self.shoe.cx, self.shoe.bottom - width * 0.12 - cards * ASPECT / 2 - rise, cards)
        depth = min(1, view.discards / view.size)
        self.away = Spot(self.tray.cx, self.tray.bottom - self.tray.h * (0.3 + 0.5 * depth), width * 0.55)

    def draw(self, sheet: Sheet, rules: Rules, back: Colour) -> None:
        view = self._view
        draw_tray(sheet, self.tray, min(view.discards, view.size), view.rules.decks, back)
        sheet.image(furniture("shoe", sheet.px(self.shoe.w), _SHOE), self.shoe.centre)
        if self._rack:
            name, aspect, place = self._rack
            sheet.image(furniture(name, sheet.px(place.w), aspect), place.centre)
        sheet.stamp(_draw_sign, self.sign, rules)
        sheet.spoken.append(f"Bets of {rules.min_bet:,} to {rules.max_bet:,}. {'. '.join(_terms(rules))}.")

    def draw_lip(self, sheet: Sheet) -> None:
        sheet.image(furniture("shoe-lip", sheet.px(self.shoe.w), _SHOE), self.shoe.centre)


def _terms(rules: Rules) -> tuple[str, str]:
    surrender = "Early surrender" if rules.early_surrender else "Surrender allowed"
    return counted(rules.decks, "deck"), "No surrender" if rules.surrender is Surrender.NONE else surrender


def _draw_sign(sheet: Sheet, box: Box, rules: Rules) -> None:
    decks, surrender = _terms(rules)
    small = theme.SMALL.sized(theme.SMALLEST_TEXT / sheet.text_scale).coloured(theme.IVORY)
    limits = theme.TITLE.sized(min(24, box.h * 0.38) / sheet.text_scale).coloured(theme.GOLD)
    amounts = f"{rules.min_bet:,}–{rules.max_bet:,}"
    if sheet.measure(amounts, limits._replace(size=small.size)) > box.w - 4:
        amounts = f"{_brief(rules.min_bet)}–{_brief(rules.max_bet)}"
    sheet.panel(box._replace(y=box.y + 2), (0, 0, 0, 80), None, 7)
    sheet.panel(box, _SIGN, (176, 140, 70), 6, 1.5)
    lines = [(amounts, limits), (decks, small)]
    if box.h > 70:
        lines = [
            lines[0],
            (f"{decks} · pays {RULES['blackjack_pays'].name(rules.blackjack_pays)}", small),
            (surrender, small),
        ]
    rows = box.inset(2, box.h * 0.08).rows([style.size for _, style in lines])
    for row, (text, style) in zip(rows, lines, strict=True):
        sheet.text(text, row, style, spoken=False)


def _brief(chips: int) -> str:
    return f"{chips / 1000:g}K" if chips >= 1000 and chips % 100 == 0 else str(chips)
