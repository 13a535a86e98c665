"""Where the other players sit: round the arc on a wide screen, and in a compact row on any other."""

import math
from collections.abc import Iterator

from burncard.engine.moves import BOXES, TABLE_BOXES
from burncard.locale import _, pgettext
from burncard.presentation.view import ShownCard, ShownHand, TableView
from burncard.presentation.words import total_text
from burncard.scenes.table.chrome import Frame
from burncard.ui import theme
from burncard.ui.art.cards import ASPECT
from burncard.ui.geometry import Box, Shape
from burncard.ui.motion import Spot
from burncard.ui.sheet import Sheet

_NARROWEST_ARC = 860
_ARC_SHARE = 0.9  # of the table's width: beyond it the rail climbs too steeply for a seat
_OWN_SHARES = {1: 3.0, 2: 3.7, 3: 4.8}  # the player's room in other players' seats, by the boxes left free
_SHARES_A_HAND, _MOST_SHARES = 1.4, 5.6  # the player's splits take more
_AISLE = 18
_WIDEST_SEAT = 190
_LABEL = 16
_FEW_CARDS = 6


def has_arc(frame: Frame) -> bool:
    return frame.shape is Shape.WIDE and frame.felt.w >= _NARROWEST_ARC


def share_arc(frame: Frame, area: Box, view: TableView, most: float) -> tuple[Box, Box]:
    """The player's part of the area, at `most` so wide, and the others'.

    The deal sweeps from right to left and reaches the player last, so each newcomer moves the player further left.
    """
    area = area.narrowed(2 * frame.rim.half_width * _ARC_SHARE)
    others, for_splits = view.others, min(_MOST_SHARES, _SHARES_A_HAND * len(view.own_hands))
    shares = max(_OWN_SHARES[min(len(BOXES), TABLE_BOXES - others)], for_splits)
    seat = min(_WIDEST_SEAT, (area.w - _AISLE) / (shares + others))
    room = area.w - _AISLE - seat * others
    width = min(most, room)
    own = area._replace(x=min(area.cx - width / 2, area.x + room - width), w=width)
    return own, area._replace(x=own.right + _AISLE, w=seat * others)


class OthersRow:
    """The compact seats. Their cards are small, so each shows only a large index and none overlaps."""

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
                label = (
                    totals if sheet.measure(totals, style) <= seat.w - 2 else pgettext("a hand that was split", "Split")
                )
                sheet.text(label, seat.cut_bottom(_LABEL + 1)[0], style, spoken=False)


def _label(hand: ShownHand) -> str:
    return _("Gave up") if hand.surrendered else _("Bust") if hand.total.points > 21 else total_text(hand.total)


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
