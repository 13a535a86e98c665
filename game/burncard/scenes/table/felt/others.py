"""The other players' row. Their cards are small, so each shows only a large index and none overlaps."""

import math
from collections.abc import Iterator

from burncard.presentation.view import ShownCard, ShownHand, TableView
from burncard.presentation.words import total_text
from burncard.ui import theme
from burncard.ui.art.cards import ASPECT
from burncard.ui.geometry import Box
from burncard.ui.motion import Spot
from burncard.ui.sheet import Sheet

_WIDEST_SEAT = 190
_LABEL = 16
_FEW_CARDS = 6


class OthersRow:
    def __init__(self, row: Box, view: TableView, number: int) -> None:
        """They are dealt to from the right, like the boxes."""
        self._view, self._labelled = view, row.h >= 60
        seats = row.narrowed(_WIDEST_SEAT * number).columns(number, 3 if row.w < 500 else 10)[::-1] if number else []
        self._seats = dict(zip(range(-number, 0), seats, strict=True))

    def _hands(self, box: int) -> list[ShownHand]:
        return [hand for hand in self._view.hands if hand.box == box]

    def _has_label(self, box: int) -> bool:
        """A seat with many cards needs all of its room for them."""
        return self._labelled and sum(len(hand.cards) for hand in self._hands(box)) <= _FEW_CARDS

    def spots(self) -> Iterator[tuple[ShownCard, Spot]]:
        for box, seat in self._seats.items():
            cards = [shown for hand in self._hands(box) for shown in hand.cards]
            room = (seat.cut_bottom(_LABEL - 2)[1] if self._has_label(box) else seat).inset(
                3 if len(cards) <= _FEW_CARDS else 0.5, 2
            )
            yield from zip(cards, _grid(room, len(cards)), strict=True)

    def draw(self, sheet: Sheet, show_totals: bool) -> None:
        view = self._view
        for box, seat in self._seats.items():
            hands = self._hands(box)
            playing = view.others_turn and view.hand_at(view.active or 0).box == box
            sheet.panel(
                seat, (0, 0, 0, 64), theme.GOLD if playing else (*theme.FELT_GOLD, 60), 7, 1.5 if playing else 1
            )
            if not any(hand.cards for hand in hands):
                sheet.icon("player", seat.centre, min(26, seat.h - 12), theme.FELT_GOLD)
            elif self._has_label(box) and show_totals:
                style = theme.SMALL.sized(theme.SMALLEST_TEXT / sheet.text_scale).coloured(theme.IVORY)
                totals = " · ".join(_label(hand) for hand in hands if hand.known)
                label = totals if sheet.measure(totals, style) <= seat.w - 2 else "Split"
                sheet.text(label, seat.cut_bottom(_LABEL + 1)[0], style, spoken=False)


def _label(hand: ShownHand) -> str:
    return "Gave up" if hand.surrendered else "Bust" if hand.total.points > 21 else total_text(hand.total)


def _grid(room: Box, number: int) -> list[Spot]:
    """In as many lines as makes the cards largest."""
    if not number:
        return []
    width, lines = max(
        (min(room.w / math.ceil(number / lines) - 1, (room.h / lines - 1) / ASPECT), lines) for lines in range(1, 5)
    )
    across = math.ceil(number / lines)
    return [
        Spot(
            room.cx + (index % across - (across - 1) / 2) * (width + 1),
            room.cy + (index // across - (lines - 1) / 2) * (width * ASPECT + 1),
            width,
        )
        for index in range(number)
    ]
