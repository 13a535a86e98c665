"""The parts of a table's screen: header, felt, message and buttons."""

from typing import NamedTuple

from burncard.ui.art.table import Rim
from burncard.ui.geometry import Box, Shape
from burncard.ui.theme import GAP, TARGET

HEADER_SIDE = 222
"""How much of each end of the header its buttons may fill."""
_RAIL = 160
_EXTRA_SHARES = (1, 0.84, 1.22)  # so that Surrender has room for its icon


class Frame(NamedTuple):
    shape: Shape
    header: Box
    felt: Box  # below the header
    ceiling: float  # how high the dealer's cards may reach, between the header's two ends
    message: Box
    actions: Box

    @classmethod
    def of(cls, screen: Box, shape: Shape, large_text: bool) -> "Frame":
        inner = screen.inset(14 if shape is Shape.WIDE else GAP)
        further_line = 20 if large_text else 0  # of the message
        if shape is Shape.SHORT:
            actions, inner = inner.cut_right(_RAIL, 2 * GAP)
            message, inner = inner.cut_bottom((22 if inner.w >= 600 else 38) + further_line, 8)
        else:
            actions, inner = inner.cut_bottom(58 if shape is Shape.WIDE else 116, 6)
            message, inner = inner.cut_bottom(32 if shape is Shape.WIDE else 40 + further_line, 10)
        header, felt = inner.cut_top(TARGET, 6)
        ceiling = header.y if header.w - 2 * HEADER_SIDE >= 200 else felt.y
        return cls(shape, header, felt, ceiling, message, actions)

    @property
    def headroom(self) -> float:
        """The width between the header's two ends."""
        return self.header.w - 2 * HEADER_SIDE

    @property
    def rim(self) -> Rim:
        """The rail lies under the message, so it takes no room from the cards."""
        felt, foot = self.felt, self.felt.bottom + 1
        if self.shape is Shape.TALL:
            return Rim(felt.cx, foot - 140, felt.w * 0.85, 140, 2.4, self.actions.y - foot - 4, felt.y + 5)
        if self.shape is Shape.SHORT:
            return Rim(felt.cx, foot * 0.4, felt.w / 2 + 5, foot * 0.6, 4.2, 36)
        return Rim(felt.cx, foot * 0.22, min(felt.w / 2 + 18, 720), foot * 0.78, 3.3, 46)

    def buttons(self, main: int, extra: int = 0) -> list[Box]:
        """Places for the main buttons, which go nearest the thumb, and then for the others."""
        if self.shape is Shape.WIDE:
            return self.actions.narrowed((main + extra) * (176 if extra else 240)).columns(main + extra, 10)
        if self.shape is Shape.SHORT:
            return self.actions.cut_bottom(min(self.actions.h, 78 * (main + extra)))[0].rows(main + extra, GAP)[::-1]
        if not extra:  # alone, they take some of the upper row's room
            return self.actions.narrowed(560).inset(0, 20).columns(main, GAP)
        upper, lower = self.actions.narrowed(560).rows([52, 56], GAP)
        return lower.columns(main, GAP) + upper.columns(_EXTRA_SHARES if extra == 3 else extra, 6)
