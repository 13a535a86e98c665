"""What surrounds a table's felt: where everything goes, the header, the message line and the buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from burncard.locale import _
from burncard.ui import theme, widgets
from burncard.ui.assets import Font
from burncard.ui.backdrop import Rim
from burncard.ui.geometry import GAP, TARGET, Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, Figure, Look

HEADER_SIDE = 222
"""How much of each end of the header its buttons may fill."""
_RAIL = 160
_FIGURE_CELL = 40
_LEAST_STANDING = 62
_EXTRA_SHARES = (1, 0.84, 1.22)  # so that Surrender has room for its icon


class Frame(NamedTuple):
    """The places of a table's header, felt, message and buttons in one window."""

    shape: Shape
    header: Box
    felt: Box  # below the header
    ceiling: float  # how high the dealer's cards may reach, between the header's two ends
    message: Box
    actions: Box
    left_handed: bool

    @classmethod
    def of(cls, sheet: Sheet) -> "Frame":
        shape, left_handed = sheet.shape, sheet.left_handed
        inner = sheet.box.inset(14 if shape is Shape.WIDE else GAP)
        further_line = 20 if sheet.large_text else 0  # of the message
        if shape is Shape.SHORT:
            actions, inner = inner.handed(inner.cut_right(_RAIL, 2 * GAP), left_handed)
            message, inner = inner.cut_bottom((22 if inner.w >= 600 else 38) + further_line, 8)
        else:
            actions, inner = inner.cut_bottom(58 if shape is Shape.WIDE else 116, 6)
            message, inner = inner.cut_bottom(32 if shape is Shape.WIDE else 40 + further_line, 10)
        header, felt = inner.cut_top(TARGET, 6)
        ceiling = header.y if header.w - 2 * HEADER_SIDE >= 200 else felt.y
        return cls(shape, header, felt, ceiling, message, actions, left_handed)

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
        return self.actions.handed(self._right_handed_buttons(main, extra), self.left_handed)

    def _right_handed_buttons(self, main: int, extra: int) -> list[Box]:
        if self.shape is Shape.WIDE:
            return self.actions.narrowed((main + extra) * (176 if extra else 240)).columns(main + extra, 10)
        if self.shape is Shape.SHORT:
            return self.actions.cut_bottom(min(self.actions.h, 78 * (main + extra)))[0].rows(main + extra, GAP)[::-1]
        if not extra:  # alone, they take some of the upper row's room
            return self.actions.narrowed(560).inset(0, 20).columns(main, GAP)
        upper, lower = self.actions.narrowed(560).rows([52, 56], GAP)
        return lower.columns(main, GAP) + upper.columns(_EXTRA_SHARES if extra == 3 else extra, 6)


class Message(NamedTuple):
    """The line of text under the felt."""

    text: str
    important: bool = False  # on a panel, not just on the felt


class Standing(NamedTuple):
    """The figure in the header, such as the chips or the score."""

    value: str
    caption: str
    details: Sequence[str] = ()  # the first that there is room for follows the caption
    name: str = ""  # goes before the value where there is room
    counting: Callable[[], str] | None = None  # the value on each frame, while it is changing


class HeaderButton(NamedTuple):
    control: Control
    icon: str
    figures: tuple[Figure, ...] = ()  # shown instead of the icon

    @property
    def width(self) -> float:
        return max(TARGET, _FIGURE_CELL * len(self.figures))


def build_header(
    sheet: Sheet, bar: Box, buttons: Sequence[HeaderButton], standing: Standing, say_table: Callable[[], object]
) -> None:
    """The first button goes at the left and the rest at the right, where the first of them gives way if it must."""
    first, *others = buttons
    corner, bar = bar.cut_left(TARGET, GAP + 2)
    _header_button(sheet, corner, first)
    while sum(each.width + 6 for each in others) > bar.w - _LEAST_STANDING:
        dropped = others.pop(0).control
        sheet.keys |= {key: dropped.press for key in dropped.keys if not dropped.refusal}
    right, bar = bar.cut_right(sum(each.width + 6 for each in others) - 6, 6)
    figure = bar._replace(w=min(bar.w, max(HEADER_SIDE, bar.w * 0.26) - TARGET - GAP - 2))
    upper, lower = figure.rows([27, 17])
    named = f"{standing.name} {standing.value}".strip()
    if standing.counting:
        sheet.live(partial(_draw_counting, sheet, upper, standing))
    else:
        value = sheet.fitting((named, standing.value), theme.FIGURE, upper.w)
        sheet.text(value, upper, theme.FIGURE, Align.LEFT, spoken=False)
    captions = [f"{standing.caption} · {detail}" for detail in standing.details] + [standing.caption]
    caption = sheet.fitting(captions, theme.SMALL, lower.w)
    sheet.text(caption, lower, theme.SMALL.coloured(theme.FELT_GOLD), Align.LEFT, spoken=False)
    label = _("{figure}, {caption}. Read the table aloud").format(figure=named, caption=captions[0])
    sheet.add(Control("table", label, say_table), figure)
    for place, each in zip(right.columns([each.width for each in others], 6), others, strict=True):
        _header_button(sheet, place, each)


def _draw_counting(sheet: Sheet, box: Box, standing: Standing, surface: pygame.Surface) -> None:
    assert standing.counting
    fit = min(1, box.w / sheet.measure(standing.value, theme.FIGURE))
    face = Font(theme.FIGURE.face, sheet.px(theme.FIGURE.size * sheet.text_scale * fit))
    corner = sheet.px(box.x), round(box.cy * sheet.scale - face.middle)
    surface.blit(face.render(standing.counting(), theme.GOLD), corner, None, pygame.BLEND_ALPHA_SDL2)


def _header_button(sheet: Sheet, box: Box, button: HeaderButton) -> None:
    if not button.figures:
        widgets.icon_button(sheet, box, button.control, button.icon, Look.ON_FELT)
        return
    widgets.plate(sheet, box, button.control, Look.ON_FELT)
    for cell, figure in zip(box.inset(2, 5).columns(len(button.figures)), button.figures, strict=True):
        value, caption = cell.rows(2)
        sheet.text(figure.value, value, theme.SMALL_BOLD.sized(15), spoken=False)
        sheet.text(figure.caption, caption, theme.SMALL.sized(theme.SMALLEST_TEXT / sheet.text_scale), spoken=False)


def build_message(sheet: Sheet, frame: Frame, message: Message) -> None:
    """A message that does not fit its line is set smaller, and then grows upward."""
    if not message.text:
        return
    line = frame.message.narrowed(960)
    style = theme.BODY.sized(17 if frame.shape is Shape.WIDE else 15)
    if sheet.paragraph_height(message.text, line.w - 20, style) > line.h:
        style = style.sized(style.size - 2)
    height = sheet.paragraph_height(message.text, line.w - 20, style) + 8
    width = min(line.w, sheet.measure(message.text, style) + 28)
    box = Box(line.cx - width / 2, min(line.cy - height / 2, line.bottom + 4 - height), width, height)
    if message.important or height > line.h + 8:
        sheet.panel(box, theme.PANEL, theme.GOLD if message.important else None, min(14, height / 2))
    sheet.paragraph(message.text, box._replace(x=line.x + 10, w=line.w - 20), style, Align.CENTRE)


def build_buttons(sheet: Sheet, frame: Frame, buttons: Sequence[Button]) -> None:
    """Up to two buttons in the places of Hit and Stand."""
    for place, button in zip(frame.buttons(len(buttons)), buttons, strict=True):
        button.draw(sheet, place)
