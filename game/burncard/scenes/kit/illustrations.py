"""Still pictures made of the real cards and chips: fans, the help's examples, empty screens and swatches."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pygame

from burncard.locale import _
from burncard.presentation.lessons import lesson_of
from burncard.training.tour import Stop
from burncard.ui import theme, widgets
from burncard.ui.art import cards
from burncard.ui.art.chips import chip
from burncard.ui.form import ROW, Form
from burncard.ui.geometry import Box, Point, Shape
from burncard.ui.paint import encoded, sprite_cache
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import Colour
from burncard.ui.widgets import Button, button_row

BACK = "??"
TILT = 9  # degrees between neighbours in a fan
_SMALLEST = 30
_PAD = 10
_CAPTION = 22


class Laid(NamedTuple):
    """A card such as "AS", or BACK. Its centre is measured in card widths."""

    card: str
    x: float = 0
    y: float = 0
    sideways: bool = False
    tilt: float = 0  # degrees clockwise


def draw_cards(sheet: Sheet, laid: Iterable[Laid], origin: Point, width: float, back: Colour = theme.WINE) -> None:
    for card, x, y, sideways, tilt in laid:
        picture = _turned(card, sheet.px(width), sideways, tilt, sheet.four_colour, back)
        sheet.image(picture, (origin[0] + x * width, origin[1] + y * width))


def draw_fan(sheet: Sheet, box: Box, names: Sequence[str]) -> None:
    """Nothing is drawn in a box too small to do the cards justice."""
    width = min(170, box.w / (1.1 + 0.37 * (len(names) - 1)), box.h / 1.8)
    if width >= _SMALLEST:
        turns = [(name, place - (len(names) - 1) / 2) for place, name in enumerate(names)]
        laid = [Laid(name, 0.26 * turn, 0.024 * turn**2 - 0.04, tilt=TILT * turn) for name, turn in turns]
        draw_cards(sheet, laid, box.centre, width)


@sprite_cache(12)
def _turned(name: str, width: int, sideways: bool, tilt: float, four_colour: bool, back: Colour) -> pygame.Surface:
    sprite = cards.back(width, back) if name == BACK else cards.face(name[0], name[1], width, four_colour)
    if sideways:
        return encoded(pygame.transform.rotate(sprite.plain, 90))
    return encoded(pygame.transform.rotozoom(sprite.plain, -tilt, 1)) if tilt else sprite.image


class Group(NamedTuple):
    caption: str
    cards: tuple[Laid, ...]

    @property
    def span(self) -> tuple[float, float]:
        reaches = [(laid.x, (cards.ASPECT if laid.sideways else 1) / 2) for laid in self.cards]
        return min(x - half for x, half in reaches), max(x + half for x, half in reaches)


def fan(caption: str, hand: str, step: float = 0.42) -> Group:
    return Group(caption, tuple(Laid(card, place * step) for place, card in enumerate(hand.split())))


def picture(
    form: Form,
    groups: Sequence[Group],
    cloth: Colour = theme.CASINO_GREEN,
    widest: float = 0,
    back: Colour = theme.WINE,
) -> None:
    """A row of cloth with the groups side by side on it, each over its caption."""
    sheet = form.sheet
    caption_height = _CAPTION if any(group.caption for group in groups) else 0
    spans = [group.span[1] - group.span[0] for group in groups]
    width = min(widest or _card_width(sheet), (form.width - _PAD * (len(groups) + 1)) / sum(spans))

    def draw(box: Box) -> None:
        sheet.panel(box, cloth)
        needs = [
            max(span * width, sheet.measure(group.caption, theme.SMALL_BOLD)) + 20
            for span, group in zip(spans, groups, strict=True)
        ]
        for cell, group in zip(box.inset(4, _PAD).narrowed(1.5 * sum(needs)).columns(needs), groups, strict=True):
            caption, place = cell.cut_bottom(caption_height)
            draw_cards(sheet, group.cards, (place.cx - sum(group.span) / 2 * width, place.cy), width, back)
            sheet.text(group.caption, caption._replace(y=caption.y + 4), theme.SMALL_BOLD, spoken=False)
        if caption_height:
            sheet.spoken.append(_("Picture: {captions}.").format(captions="; ".join(group.caption for group in groups)))

    form.custom(width * cards.ASPECT + caption_height + 2 * _PAD, draw)


def chips_picture(form: Form, values: Sequence[int]) -> None:
    sheet = form.sheet
    size = min(_card_width(sheet) + 8, form.width / 5.6)

    def draw(box: Box) -> None:
        sheet.panel(box, theme.CASINO_GREEN)
        for cell, value in zip(box.narrowed(5.2 * size).columns(len(values)), values, strict=True):
            sheet.image(chip(value, sheet.px(size)), cell.centre)

    form.custom(_card_width(sheet) * cards.ASPECT + _CAPTION + 2 * _PAD, draw)


def solitaire_plan(form: Form, cloth: Colour) -> None:
    """The solitaire's table in miniature, with its marks."""
    sheet, width = form.sheet, min(48, _card_width(form.sheet) * 0.76)
    drop = 0.42
    upper = {"B": [Laid(BACK)], "D": [Laid("9C")], "W": [Laid(BACK), Laid(BACK, 0.2)]}
    hands = ("3", "KH", "7S"), ("2", "5D", "6C"), ("1", "AS", "8H")
    lower = {mark: [Laid(first), Laid(second, y=drop)] for mark, first, second in hands}
    heights = [cards.ASPECT * width, (cards.ASPECT + drop) * width]

    def draw(box: Box) -> None:
        sheet.panel(box, cloth)
        for row, spaces in zip(box.inset(_PAD).narrowed(7 * width).rows(heights, _PAD), (upper, lower), strict=True):
            for cell, (mark, stack) in zip(row.columns(3), spaces.items(), strict=True):
                centre = (cell.cx + 10, cell.y + heights[0] / 2)
                label = Box.around((centre[0] - width / 2 - 16, centre[1]), 28, 24)
                sheet.text(mark, label, theme.TITLE.sized(19).coloured(theme.FELT_GOLD), spoken=False)
                draw_cards(sheet, stack, centre, width)
        sheet.spoken.append(_("Picture: B, D and W in a row, above hands 3, 2 and 1."))

    form.custom(sum(heights) + 3 * _PAD, draw)


def empty_state(sheet: Sheet, body: Box, title: str, text: str, buttons: Sequence[Button]) -> None:
    """In the middle of a screen that has nothing to show yet: why, and the way to change that."""
    width, body = 52 if sheet.shape is Shape.SHORT else 84, body.narrowed(400)
    heights = [width * cards.ASPECT, 30, sheet.paragraph_height(text, body.w), ROW + 12]
    whole = Box.around(body.centre, body.w, sum(heights) + 3 * 12)
    art, heading, words, foot = whole._replace(y=body.y + (body.h - whole.h) * 0.4).rows(heights, 12)
    draw_cards(sheet, (Laid(BACK, -0.45), Laid("AS"), Laid("JH", 0.45)), art.centre, width)
    sheet.text(title, heading, theme.TITLE)
    sheet.paragraph(text, words, theme.BODY.coloured(theme.MUTED), Align.CENTRE)
    button_row(sheet, foot.cut_bottom(ROW)[0].narrowed(240 * len(buttons)), buttons)


def _card_width(sheet: Sheet) -> float:
    """As large as lets whole lessons fill a column."""
    if sheet.shape is Shape.TALL:
        return 62 if sheet.box.h > 760 else 54
    return 80 if sheet.box.h >= 380 else 54


def decor_of(stop: Stop | None) -> theme.Decor:
    return theme.Decor(lesson_of(stop).felt, lesson_of(stop).back) if stop else theme.Decor()


def add_decor_choice(form: Form, stop: Stop | None, control: Control) -> None:
    """A button that shows a stop's felt and card back beside its label, and any reason why it is locked."""
    sheet, decor = form.sheet, decor_of(stop)

    def draw(box: Box) -> None:
        ink = widgets.plate(sheet, box, control)
        swatch, words = box.inset(6).cut_left(100, 12)
        mark, words = words.cut_right(32)
        sheet.panel(swatch, decor.felt, None, 8)
        pair = Laid("AS", -0.3, tilt=-TILT), Laid(BACK, 0.3, tilt=TILT)
        draw_cards(sheet, pair, swatch.centre, swatch.h * 0.54, decor.back)
        if control.refusal:
            words, note = words.inset(0, 8).rows(2)
            sheet.text(control.refusal, note, theme.SMALL, Align.LEFT, spoken=False)
        if control.refusal or control.selected:
            sheet.icon("check" if control.selected else "lock", mark.centre, 22, ink)
        sheet.text(control.label, words, theme.LABEL.coloured(ink), Align.LEFT, spoken=False)

    form.custom(76, draw)
