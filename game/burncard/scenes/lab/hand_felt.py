"""The patch of felt on which the lab's hand and the dealer's card lie."""

from collections.abc import Sequence

from burncard.engine.cards import Card
from burncard.scenes.kit.fan import Laid, draw_cards
from burncard.ui import paint, theme
from burncard.ui.art.cards import ASPECT
from burncard.ui.geometry import Box
from burncard.ui.sheet import Control, Sheet

_WIDEST_CARD = 130
_SPACING = 1.08  # between the centres of cards with room to spare, in card widths


def card_width(dealer: Box) -> float:
    """Both places use the width that suits the narrower."""
    return min(_WIDEST_CARD, dealer.w - 24, (dealer.h - 38) / ASPECT)


def draw_place(
    sheet: Sheet, box: Box, control: Control, caption: str, cards: Sequence[Card], least: int, width: float
) -> None:
    """Its cards, and outlines up to `least`. The place that is `selected` takes the next card."""
    chosen = bool(control.selected)
    if chosen:
        sheet.panel(box, (0, 0, 0, 60), None, 12)
        sheet.panel(Box(box.cx - 20, box.bottom - 3, 40, 3), theme.GOLD, None, 1.5)
    sheet.add(control, box, 12)
    words, room = Box.around(box.centre, box.w - 16, width * ASPECT + 26).cut_top(18, 6)
    style = theme.LABEL.sized(max(14, width / 6.5) / sheet.text_scale)
    sheet.text(caption, words, style.coloured(theme.GOLD if chosen else theme.IVORY), spoken=False)
    slots = max(least, len(cards))
    step = min(_SPACING, (room.w / width - 1) / max(1, slots - 1))
    places = [(place - (slots - 1) / 2) * step for place in range(slots)]
    for place, x in enumerate(places[len(cards) :]):
        outline, is_next = Box.around((room.cx + x * width, room.cy), width, width * ASPECT), chosen and not place
        sheet.panel(outline, paint.CLEAR, (*theme.FELT_GOLD, 230 if is_next else 110), width * 0.07, 1.5)
        if is_next:
            sheet.icon("plus", outline.centre, width * 0.36, theme.FELT_GOLD)
    draw_cards(sheet, [Laid(str(card), x) for card, x in zip(cards, places, strict=False)], room.centre, width)
